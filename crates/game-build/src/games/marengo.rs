//! Marengo: the quick battle of odds, one die and a table of hits.

use crate::description::json::{self, Json, Object};
use crate::description::{
    Call, Command, EngineError, EventKind, Fields, Keys, Memory, Moment, Orders, Pace, Reading,
    UnitState,
};
use crate::scenario::{
    Cell, Entry, Part, Recruit, Scenario, ScenarioError, Side, Table, Term, Unit, limits, quote,
};
use crate::{Description, Game, Record};

/// The game.
pub const GAME: Game = Game::new(&Marengo);

/// The highest `value` of a unit.
pub const MOST_VALUE: u32 = 20;

/// Each `type`, in the Z80 code's order, and its usual value.
const KINDS: [&str; 4] = ["infantry", "light infantry", "cavalry", "artillery"];
const USUAL_VALUES: [u32; 4] = [4, 2, 3, 3];

/// The columns of the table.
const ODDS: [&str; 7] = ["1:3", "1:2", "1:1", "2:1", "3:1", "4:1", "5:1"];

/// The keys of [`Scenario::own`] for each side's `commander_at`, Allied then French.
const COMMANDERS: [&str; 2] = ["allied_commander_at", "french_commander_at"];
const NO_COMMANDER: u8 = 255;

struct Marengo;

impl Description for Marengo {
    fn name(&self) -> &'static str {
        "marengo"
    }

    fn title(&self) -> &'static str {
        "Marengo, a battle in fifteen minutes"
    }

    fn battles(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("marengo", "14 June 1800: fall back until Desaix comes"),
            ("little-waterloo", "18 June 1815 on one screen"),
        ]
    }

    fn sides(&self) -> [Side; 2] {
        [Side::French, Side::Allied]
    }

    fn terrains(&self) -> &'static [(char, &'static str)] {
        &[
            ('.', "clear"),
            ('~', "stream"),
            ('w', "woods"),
            ('V', "town"),
            ('^', "hill"),
        ]
    }

    fn unit_types(&self) -> &'static [&'static str] {
        &KINDS
    }

    fn keys(&self) -> Keys {
        Keys {
            side: &["commander_at"],
            unit: &["value"],
            ..Keys::default()
        }
    }

    fn read_scenario(&self, table: &Table, scenario: &Scenario) -> Reading {
        let mut own = Record::new();
        for (&side, key) in Side::ALL.iter().zip(COMMANDERS) {
            let at = (table.side(GAME, side)).and_then(|side| side.get("commander_at"));
            let cell = at.map(|at| at.cell(scenario)).transpose()?;
            if let Some(at) = at.filter(|_| cell == own[COMMANDERS[0]].cell()) {
                return at.fault("both commanders are in this cell");
            }
            own.set(key, cell);
        }
        Ok(own)
    }

    fn read_corps(&self, table: &Table, _: &Scenario) -> Reading {
        match table.get("reinforcement") {
            Some(late) if late.flag() == Ok(true) && table.get("arrives").is_none() => {
                late.fault("in Marengo, a corps that comes later needs `arrives`, the turn")
            }
            _ => Ok(Record::new()),
        }
    }

    fn read_unit(&self, table: &Table, _: Side, kind: &str) -> Reading {
        let usual = USUAL_VALUES[usize::from(kind_number(kind))];
        let value = (table.get("value")).map_or(Ok(usual), |value| value.number(1..=MOST_VALUE))?;
        Ok(Record::new().with("value", value))
    }

    /// As if every move were on a road, and no stream stopped it.
    fn pace(&self, unit: &Unit) -> Option<Pace> {
        let cells = [3, 3, 5, 2][usize::from(kind_number(unit.kind))];
        let costs = match unit.kind {
            "light infantry" => &[1; 5],
            _ => &[1, 1, u8::MAX, 1, 1],
        };
        Some(Pace::new(cells, costs, cells))
    }

    fn check_scenario(&self, file: Entry, scenario: &Scenario) -> Result<(), ScenarioError> {
        for &side in Side::ALL {
            let mut units = scenario.units();
            let at = commander_at(scenario, side);
            let there = units.find(|(_, corps, unit)| !corps.reinforcement && Some(unit.at) == at);
            if let Some((_, _, unit)) = there {
                let (name, side) = (quote(&unit.name), side.word());
                return file.fault(format!(
                    "{name} is at {:?}, which is the {side} `commander_at`",
                    unit.at
                ));
            }
        }
        Ok(())
    }

    fn recruit(&self, unit: &Unit) -> Recruit {
        Recruit {
            kind: kind_number(unit.kind),
            strength: unit.own["value"].number().unwrap_or(1),
            ..Recruit::default()
        }
    }

    fn parts(&self, scenario: &Scenario) -> Vec<Part> {
        let mut roads = vec![0; limits::WIDTH.end() * limits::HEIGHT.end() / 8];
        for [x, y] in road_cells(scenario) {
            let bit = usize::from(y) * limits::WIDTH.end() + usize::from(x);
            roads[bit / 8] |= 1 << (bit % 8);
        }
        let commanders = Side::ALL.iter().flat_map(|&side| {
            let [x, y] = commander_at(scenario, side).unwrap_or([NO_COMMANDER, 0]);
            [x, y, 0]
        });
        vec![
            Part::new("roads.bin", "roads", roads),
            Part::new("commanders.bin", "commanders_given", commanders.collect()),
        ]
    }

    fn awaited_men_stand(&self) -> bool {
        true
    }

    fn read_orders(&self, line: &str) -> Orders {
        let (orders, faults) = json::read_orders(&[("orders", step), ("attacks", attack)], line);
        let has_attacks = orders.iter().any(|&(is_attack, _)| is_attack);
        let complete = Command::new("attacks").require(Call::new("order_attacks_complete"));
        let commands = orders.into_iter().map(|(_, command)| command);
        let commands: Vec<_> = commands.chain(has_attacks.then_some(complete)).collect();
        (commands, faults).into()
    }

    fn refusals(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("REFUSED_MOVED", "it has moved in this turn"),
            ("REFUSED_LOCKED", "it is locked in contact"),
            ("REFUSED_TOO_FAR", "it cannot get so far"),
            ("REFUSED_CROOKED", "no straight line or road leads there"),
            ("REFUSED_BLOCKED", "a unit or a commander is in the way"),
            ("REFUSED_WOODS", "only light infantry enters woods"),
            ("REFUSED_STILL_IN_CONTACT", "it must move out of contact"),
            (
                "REFUSED_NO_COMMANDER",
                "it cannot enter contact while its commander is away",
            ),
            ("REFUSED_DECIDED", "the battle is decided"),
            ("REFUSED_NO_ENEMY", "a defender is not an enemy on the map"),
            ("REFUSED_TWICE", "a unit would be in two combats"),
            (
                "REFUSED_SHAPE",
                "a combat is several on one, or one on several",
            ),
            ("REFUSED_OUT_OF_REACH", "a defender is out of reach"),
            (
                "REFUSED_LEFT_OUT",
                "they would leave a unit in contact out of every combat, so the game chose them all",
            ),
        ]
    }

    fn has_fog(&self) -> bool {
        false
    }

    fn unit_state(&self, fields: Fields, unit: &Unit) -> Result<UnitState, EngineError> {
        let own = Record::new().with("value", unit.own["value"].clone());
        Ok(UnitState {
            strength: fields.byte("Unit.strength")?.into(),
            own: own.with("hits", fields.byte("Unit.hits")?),
            ..UnitState::default()
        })
    }

    fn battle_state(&self, memory: &dyn Memory) -> Result<Record, EngineError> {
        let first = memory.battle()?.field("Battle.commanders")?;
        let mut commanders = Record::new();
        for (side, commander) in Side::ALL.iter().zip(first.array("Commander", vec![0, 1])?) {
            let at = commander.cell("Commander.x")?;
            let is_there = at[0] != NO_COMMANDER && commander.byte("Commander.absence")? == 0;
            commanders.set(side.word(), is_there.then_some(at));
        }
        Ok(Record::new().with("commanders", commanders))
    }

    fn events(&self) -> &'static [EventKind] {
        const {
            &[
                EventKind::new("EVENT_MARCH", "move", march),
                EventKind::new("EVENT_THROW", "combat", combat),
                EventKind::new("EVENT_ELIMINATED", "eliminated", eliminated),
                EventKind::new("EVENT_FOLLOW_UP", "advance", advance),
                EventKind::new("EVENT_RESOLVE", "resolve", side),
                EventKind::new("EVENT_DRIVEN_OFF", "commander removed", commander),
                EventKind::new("EVENT_RETURN", "commander returns", commander),
            ]
        }
    }

    fn endings(&self) -> &'static [&'static str] {
        &["beaten", "night"]
    }

    fn loss_scale(&self) -> u32 {
        1
    }
}

/// Where a side's commander starts, if it has one.
pub fn commander_at(scenario: &Scenario, side: Side) -> Option<Cell> {
    scenario.own[COMMANDERS[side as usize]].cell()
}

/// The cells that roads run through: diagonally from each bend, and then straight to the next.
pub fn road_cells(scenario: &Scenario) -> Vec<Cell> {
    let towards = |from: u8, to: u8| to.clamp(from.saturating_sub(1), from + 1);
    let mut cells = Vec::new();
    for road in &scenario.roads {
        let Some(&(mut at)) = road.first() else {
            continue;
        };
        cells.push(at);
        for &bend in road {
            while at != bend {
                at = [towards(at[0], bend[0]), towards(at[1], bend[1])];
                cells.push(at);
            }
        }
    }
    cells
}

fn kind_number(kind: &str) -> u8 {
    KINDS.iter().position(|&known| known == kind).unwrap_or(0) as u8
}

/// Whether an order is an attack, and the order.
type Order = Result<(bool, Command), String>;

fn step(item: &Json) -> Order {
    let order = Object::new(item, &["id", "target", "advance"])?;
    let (id, target, advances) = (order.id()?, order.target()?, order.flag("advance")?);
    let advance = advances.map(|yes| Call::new("order_advance").unit(id).number(yes.into()));
    let command = Command::to_unit(id).attempt(target.map(|cell| Call::target(id, cell)));
    Ok((false, command.attempt(advance)))
}

fn attack(item: &Json) -> Order {
    let order = Object::new(item, &["by", "on"])?;
    let (by, on) = (order.ids("by")?, order.ids("on")?);
    let calls =
        |routine, ids: Vec<usize>| ids.into_iter().map(move |id| Call::new(routine).unit(id));
    let command = Command::new(format!("attack by {by:?} on {on:?}"));
    let command = std::iter::once(Call::new("order_attack_begin"))
        .chain(calls("order_attack_by", by))
        .chain(calls("order_attack_on", on))
        .chain([Call::new("order_attack_end")])
        .fold(command, Command::require);
    Ok((true, command))
}

type Described = Result<(), EngineError>;

fn march(moment: Moment, event: &mut Record) -> Described {
    let unit = moment.unit()?;
    event.set("unit", unit);
    event.set("at", moment.memory.units()?[unit].cell("Unit.x")?);
    event.set("to", moment.cell());
    Ok(())
}

fn combat(moment: Moment, event: &mut Record) -> Described {
    let memory = moment.memory;
    let combat = memory.at(memory.symbol("combat")?);
    for (key, list) in [("by", "Combat.attackers"), ("on", "Combat.defenders")] {
        event.set(key, unit_ids(memory, combat.field(list)?.address())?);
    }
    let odds = ODDS.get(usize::from(combat.byte("Combat.column")?));
    event.set("odds", *odds.ok_or(EngineError::Corrupt("odds"))?);
    event.set("roll", combat.byte("Combat.die")?);
    let result = combat.byte("Combat.result")?;
    let hits = [('A', result >> 4), ('D', result & 15)].into_iter();
    let hits = hits.filter(|&(_, hits)| hits > 0);
    let hits = hits.map(|(side, hits)| format!("{side}{hits}"));
    event.set("result", hits.collect::<Vec<_>>().join("/"));
    Ok(())
}

/// The ids of a list of the Z80 code's own: a side's mask plus a place in its roster, until a 0.
fn unit_ids(memory: &dyn Memory, list: u16) -> Result<Vec<usize>, EngineError> {
    let (french, slots) = (memory.symbol("SIDE_FRENCH")?, memory.symbol("SIDE_SLOTS")?);
    let (place, known) = (memory.symbol("ID_INDEX")?, memory.scenario().unit_slots());
    let items = (list..).map(|address| u16::from(memory.peek(address)));
    let id = |item: u16| {
        let slot = (item & place) + u16::from(item & french != 0) * slots;
        let id = known.iter().position(|&known| u16::from(known) == slot);
        id.ok_or(EngineError::Corrupt("unit"))
    };
    items.take_while(|&item| item != 0).map(id).collect()
}

fn eliminated(moment: Moment, event: &mut Record) -> Described {
    event.set("unit", moment.unit()?);
    event.set("at", moment.cell());
    Ok(())
}

fn advance(moment: Moment, event: &mut Record) -> Described {
    eliminated(moment, event)?;
    event.set("to", moment.memory.units()?[moment.unit()?].cell("Unit.x")?);
    Ok(())
}

fn side(moment: Moment, event: &mut Record) -> Described {
    let is_french = u16::from(moment.c) == moment.memory.symbol("SIDE_FRENCH")?;
    event.set("side", Side::WORDS[usize::from(is_french)]);
    Ok(())
}

fn commander(moment: Moment, event: &mut Record) -> Described {
    side(moment, event)?;
    event.set("at", moment.cell());
    Ok(())
}
