//! Napoleon at War: the battle of Eylau.

use crate::description::json::{self, Json, Object, OrderList};
use crate::description::{
    Call, Command, EngineError, EventKind, Fields, Keys, Memory, Orders, Pace, Reading, UnitState,
};
use crate::scenario::{
    Arm, Corps, Entry, Part, Place, Recruit, Scenario, Side, Table, Term, Unit, limits, quote,
};
use crate::{Description, Game, Record, terms};

/// The game.
pub const GAME: Game = Game::new(&Eylau);

/// An army with no more units than this is beaten, unless it is small or its scenario has
/// `defeat_units`.
pub const DEFEAT_UNITS: u8 = 6;

struct Eylau;

impl Description for Eylau {
    fn name(&self) -> &'static str {
        "eylau"
    }

    fn title(&self) -> &'static str {
        "Napoleon at War: the battle of Eylau"
    }

    fn battles(&self) -> &'static [(&'static str, &'static str)] {
        &[("eylau", "8 February 1807: command by corps, in the snow")]
    }

    fn sides(&self) -> [Side; 2] {
        [Side::French, Side::Allied]
    }

    fn terrains(&self) -> &'static [(char, &'static str)] {
        &[
            ('.', "clear"),
            ('~', "stream"),
            ('L', "frozen lake"),
            ('r', "rough ground"),
            ('w', "woods"),
            ('V', "town"),
            ('^', "hill"),
        ]
    }

    fn unit_types(&self) -> &'static [&'static str] {
        Arm::WORDS
    }

    fn keys(&self) -> Keys {
        Keys {
            scenario: &["defeat_below", "defeat_units"],
            side: &[],
            corps: &["prussian"],
            unit: &["strength", "morale"],
            place: &["defended_by"],
        }
    }

    fn read_scenario(&self, table: &Table, _: &Scenario) -> Reading {
        let own = Record::new().with("defeat_below", table.defeat_below(20_000)?);
        let read = |units: Entry| units.number(0..=(limits::CORPS * limits::UNITS) as u32);
        Ok(own.with("defeat_units", table.optional("defeat_units", read)))
    }

    fn read_corps(&self, table: &Table, _: &Scenario) -> Reading {
        let is_prussian = table.get("prussian").map_or(Ok(false), Entry::flag)?;
        Ok(Record::new().with("prussian", is_prussian))
    }

    fn read_unit(&self, table: &Table, _: Side, _: &str) -> Reading {
        table.men_and_morale()
    }

    fn read_place(&self, table: &Table, scenario: &Scenario) -> Reading {
        let Some(defender) = table.get("defended_by") else {
            return Ok(Record::new());
        };
        let side: Side = defender.term()?;
        if let Some(other) = defended_place(scenario, side) {
            let (side, other) = (side.word(), quote(&other.name));
            return defender.fault(format!(
                "the {side} side already defends {other}; it can have only one such place"
            ));
        }
        Ok(Record::new().with("defended_by", side))
    }

    fn pace(&self, unit: &Unit) -> Option<Pace> {
        let points = if unit.kind == "cavalry" { 10 } else { 6 };
        Some(Pace::new(points, &[2, 3, 3, 2, 3, 2, 3], points))
    }

    fn reinforcement_turn(&self) -> u8 {
        4
    }

    fn recruit(&self, unit: &Unit) -> Recruit {
        let kind = Arm::from_word(unit.kind).unwrap_or(Arm::Infantry);
        Recruit::with_men_and_morale(kind as u8, unit)
    }

    /// How its counters look: whether they are white, and their mark.
    fn corps_bytes(&self, corps: &Corps) -> [u8; 2] {
        let known_by = match corps.side {
            Side::Allied if !corps.commander.is_empty() => &corps.commander,
            _ => &corps.name,
        };
        // The counters' font has only letters and digits.
        let mut characters = known_by.bytes().chain(corps.name.bytes());
        let mark = characters.find(u8::is_ascii_alphanumeric).unwrap_or(b'X');
        let is_prussian = corps.own["prussian"].flag() == Some(true);
        [is_prussian.into(), mark.to_ascii_uppercase()]
    }

    /// What ends the battle: each side's place, and the fewest units.
    fn parts(&self, scenario: &Scenario) -> Vec<Part> {
        let rectangle = |place: &Place| [place.at.0, place.at.1, place.size.0, place.size.1];
        let places = Side::ALL.iter().map(|&side| defended_place(scenario, side));
        let stakes = places.flat_map(|place| place.map_or([0; 4], rectangle));
        let units = scenario.own["defeat_units"].number();
        let stakes = stakes.chain([units.unwrap_or(DEFEAT_UNITS)]);
        vec![Part::new("stakes.bin", "stakes", stakes.collect())]
    }

    /// The units at which each army is beaten. By default a small one may lose half.
    fn condition_bytes(&self, scenario: &Scenario) -> [u8; 2] {
        [Side::Allied, Side::French].map(|side| {
            let units = scenario.units().filter(|(_, corps, _)| corps.side == side);
            let under_half = (units.count().saturating_sub(1) / 2) as u8;
            (scenario.own["defeat_units"].number()).unwrap_or(DEFEAT_UNITS.min(under_half))
        })
    }

    fn awaited_men_stand(&self) -> bool {
        true
    }

    fn read_orders(&self, line: &str) -> Orders {
        Order::read(line).into()
    }

    fn refusals(&self) -> &'static [(&'static str, &'static str)] {
        REFUSALS
    }

    fn events(&self) -> &'static [EventKind] {
        super::fighting::EVENTS
    }

    fn unit_state(&self, fields: Fields, unit: &Unit) -> Result<UnitState, EngineError> {
        let has = |bit| fields.bit("Unit.traits", bit);
        let is_battery = unit.kind == Arm::Artillery.word();
        let fire = match has("TRAIT_COUNTER_BIT")? {
            true => Arm::Artillery,
            false => Arm::Infantry,
        };
        let own = Record::new()
            .with("fatigue", fields.byte("Unit.fatigue")?)
            .with("reorganised", has("TRAIT_REORGANISED_BIT")?)
            .with("limbered", is_battery.then_some(has("TRAIT_LIMBERED_BIT")?))
            .with("fire", is_battery.then_some(fire));
        Ok(UnitState {
            own,
            ..UnitState::with_men_and_morale(fields)?
        })
    }

    fn battle_state(&self, memory: &dyn Memory) -> Result<Record, EngineError> {
        let scenario = memory.scenario();
        let mut commanders = vec![None; scenario.corps.len()];
        for (id, ((corps, ..), unit)) in scenario.units().zip(memory.units()?).enumerate() {
            if unit.bit("Unit.flags", "UNIT_COMMANDER_BIT")? {
                commanders[corps] = Some(id);
            }
        }
        let commands = memory.battle()?.field("Battle.commands")?;
        let commands = commands.array("Command", scenario.corps_numbers())?;
        let mut reports = Vec::new();
        for (id, (corps, command)) in scenario.corps.iter().zip(commands).enumerate() {
            let order: CorpsOrder = command.term("Command.order")?;
            let target = command.cell("Command.target_x")?;
            let report = Record::new()
                .with("id", id)
                .with("side", corps.side)
                .with("name", corps.name.clone())
                .with("commander", commanders[id])
                .with("order", order)
                .with("target", order.takes_target().then_some(target))
                .with("base", command.cell("Command.base_x")?)
                .with("report", dispatch(command)?);
            reports.push(report);
        }
        Ok(Record::new().with("corps", reports))
    }

    fn endings(&self) -> &'static [&'static str] {
        &["eylau", "kutschitten", "units", "men", "night"]
    }
}

/// The place that a side must defend.
pub fn defended_place(scenario: &Scenario, side: Side) -> Option<&Place> {
    (scenario.places.iter()).find(|place| place.own["defended_by"].term() == Some(side))
}

/// The gravest thing that a commander has said since his side last began to move.
fn dispatch(command: Fields) -> Result<Option<Record>, EngineError> {
    let Some(number) = command.byte("Command.report")?.checked_sub(1) else {
        return Ok(None);
    };
    // The report after the last word is a corps that is blocked, which also suggests holding.
    let is_blocked = usize::from(number) == Message::ALL.len();
    let says = match is_blocked {
        true => Message::SuggestsHolding,
        false => Message::numbered(number).ok_or(EngineError::Corrupt("Command.report"))?,
    };
    let at = command.cell("Command.report_x")?;
    let report = Record::new().with("says", says).with("at", at);
    Ok(Some(report.with("blocked", is_blocked)))
}

terms! {
    /// What a corps is doing.
    #[non_exhaustive]
    CorpsOrder {
        None = "none",
        Hold = "hold",
        Engage = "engage",
        FullCommand = "full command",
        Move = "move",
        MoveAndHold = "move and hold",
        Withdraw = "withdraw",
        Regroup = "regroup",
    }
}

impl CorpsOrder {
    /// Whether it is given with a cell.
    pub fn takes_target(self) -> bool {
        self >= Self::Move
    }
}

terms! {
    /// What a corps commander has to say. The last four are questions.
    #[non_exhaustive]
    Message {
        Sighted = "sighted",
        Arrived = "arrived",
        Engaged = "engaged",
        Gaining = "gaining",
        Losing = "losing",
        TakesOver = "takes over",
        Declines = "declines",
        SuggestsAttack = "suggests attack",
        SuggestsSupport = "suggests support",
        SuggestsHolding = "suggests holding",
        AsksToRetreat = "asks to retreat",
    }
}

/// An order. Units and corps are named by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// A corps commander's question is answered with yes.
    Accept(usize),
    /// A unit returns to corps command.
    Delete(usize),
    /// A corps, what it is to do, and where, for the orders that take a cell.
    Corps(usize, CorpsOrder, Option<[i64; 2]>),
    /// A unit, the cell that it is to make for, and for a battery what it is to fire at.
    Unit(usize, Option<[i64; 2]>, Option<Arm>),
    /// A unit reorganises.
    Reorganise(usize),
}

impl Order {
    const LISTS: &[OrderList<Self>] = &[
        ("accept", |item| json::id(item).map(Self::Accept)),
        ("delete", |item| json::id(item).map(Self::Delete)),
        ("corps", Self::to_corps),
        ("orders", Self::to_unit),
        ("reorganise", |item| json::id(item).map(Self::Reorganise)),
    ];

    /// The orders in a line of JSON, and its faults.
    pub fn read(line: &str) -> (Vec<Self>, Vec<String>) {
        json::read_orders(Self::LISTS, line)
    }

    fn to_corps(item: &Json) -> Result<Self, String> {
        let given = Object::new(item, &["id", "order", "target", "hold"])?;
        let (id, target) = (given.id()?, given.target()?);
        let order = given.term("order", &CorpsOrder::ALL[1..])?;
        let order = match (order.ok_or("it has no `order`")?, given.flag("hold")?) {
            (order, None | Some(false)) => order,
            (CorpsOrder::Move | CorpsOrder::MoveAndHold, _) => CorpsOrder::MoveAndHold,
            _ => return Err("only `move` takes `hold`".into()),
        };
        Ok(Self::Corps(id, order, target))
    }

    fn to_unit(item: &Json) -> Result<Self, String> {
        let order = Object::new(item, &["id", "target", "fire"])?;
        let (id, target) = (order.id()?, order.target()?);
        let fire = order.term("fire", &[Arm::Infantry, Arm::Artillery])?;
        Ok(Self::Unit(id, target, fire))
    }
}

impl From<Order> for Command {
    fn from(order: Order) -> Self {
        match order {
            Order::Accept(id) => {
                Self::new(format!("accept {id}")).require(Call::new("order_accept").corps(id))
            }
            Order::Delete(id) => Self::simple("delete", "order_delete", id),
            Order::Corps(id, order, target) => {
                let (command, word) = (Self::new(format!("corps {id}")), order.word());
                let call = Call::new("order_corps").corps(id).number(order as u8);
                match (order.takes_target(), target) {
                    (true, None) => command.refuse(format!("`{word}` needs a `target`")),
                    (false, Some(_)) => command.refuse(format!("`{word}` takes no `target`")),
                    _ => command.require(call.cell(target.unwrap_or_default())),
                }
            }
            // A fire order halts a battery, so it comes before any new target.
            Order::Unit(id, target, fire) => Self::to_unit(id)
                .attempt(fire.map(|arm| Call::new("order_fire").unit(id).number(arm as u8)))
                .attempt(target.map(|cell| Call::target(id, cell))),
            Order::Reorganise(id) => Self::simple("reorganise", "order_reorganise", id),
        }
    }
}

const REFUSALS: &[(&str, &str)] = &[
    (
        "REFUSED_COMMANDER",
        "a corps commander takes only corps orders",
    ),
    ("REFUSED_NO_COMMANDER", "it has no commander"),
    ("REFUSED_NOT_ARTILLERY", "only artillery fires"),
    ("REFUSED_ARTILLERY", "it is artillery"),
    ("REFUSED_NO_ORDER", "it has no unit order"),
    ("REFUSED_REORGANISED", "it has reorganised once already"),
    ("REFUSED_TOO_STRONG", "it has not lost a third of its men"),
    ("REFUSED_ENEMY_NEAR", "it is within 3 of the enemy"),
    ("REFUSED_NO_QUESTION", "its commander has asked nothing"),
];
