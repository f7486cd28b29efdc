//! Wellington at Waterloo.

use crate::description::json::{self, Json, Object, OrderList};
use crate::description::{
    Call, Command, EngineError, EventKind, Fields, Keys, Memory, Orders, Pace, Reading, UnitState,
};
use crate::scenario::{
    Arm, Cell, Entry, Formation, Recruit, Scenario, Side, Table, Term, Unit, limits,
};
use crate::{Description, Game, Record};

/// The game.
pub const GAME: Game = Game::new(&Waterloo);

/// The battle that teaches the game.
pub const LESSON: &str = "first-command";

struct Waterloo;

/// `Unit.kind`, after infantry's three formations.
const KIND_CAVALRY: u8 = 3;
const KIND_ARTILLERY: u8 = 4;

impl Description for Waterloo {
    fn name(&self) -> &'static str {
        "waterloo"
    }

    fn title(&self) -> &'static str {
        "Wellington at Waterloo"
    }

    fn battles(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("waterloo", "18 June 1815: hold until the Prussians come"),
            (LESSON, "New to wargames? A ten-minute lesson"),
            ("quatre-bras", "16 June 1815: a race for the crossroads"),
            ("ligny", "16 June 1815: Napoleon against Blucher"),
            ("wavre", "18 June 1815: a rearguard holds the river"),
        ]
    }

    fn sides(&self) -> [Side; 2] {
        [Side::Allied, Side::French]
    }

    fn terrains(&self) -> &'static [(char, &'static str)] {
        &[
            ('.', "clear"),
            ('~', "stream"),
            ('w', "woods"),
            ('V', "village"),
            ('^', "ridge"),
            ('h', "hamlet"),
            ('C', "chateau"),
        ]
    }

    fn unit_types(&self) -> &'static [&'static str] {
        Arm::WORDS
    }

    fn keys(&self) -> Keys {
        Keys {
            scenario: &["defeat_below"],
            corps: &["prussian"],
            unit: &["formation", "strength", "morale"],
            ..Keys::default()
        }
    }

    fn read_scenario(&self, table: &Table, _: &Scenario) -> Reading {
        Ok(Record::new().with("defeat_below", table.defeat_below(30_000)?))
    }

    fn read_corps(&self, table: &Table, _: &Scenario) -> Reading {
        Ok(Record::new().with("prussian", table.optional("prussian", Entry::flag)))
    }

    fn read_unit(&self, table: &Table, _: Side, kind: &str) -> Reading {
        let formation = match (kind, table.get("formation")) {
            ("infantry", given) => {
                let given = given.and_then(|word| word.kept(word.term()));
                Some(given.unwrap_or(Formation::Column))
            }
            (_, Some(given)) => given
                .kept(given.fault(format!("only infantry has a formation, and this is {kind}"))),
            (_, None) => None,
        };
        Ok(table.men_and_morale()?.with("formation", formation))
    }

    fn pace(&self, unit: &Unit) -> Option<Pace> {
        Some(match unit.kind {
            "cavalry" => Pace::new(10, &[2, 3, 4, 3, 3, 2, 3], 4),
            "artillery" => Pace::new(4, &[2, 4, 4, 4, 4, 2, 4], 4),
            _ => Pace::new(6, &[2, 3, 3, 3, 3, 2, 3], 4),
        })
    }

    fn command_radius(&self) -> Option<u8> {
        Some(4)
    }

    fn reinforcement_turn(&self) -> u8 {
        11
    }

    fn recruit(&self, unit: &Unit) -> Recruit {
        let kind = match (unit.own["formation"].term::<Formation>(), unit.kind) {
            (Some(formation), _) => formation as u8,
            (None, "artillery") => KIND_ARTILLERY,
            (None, _) => KIND_CAVALRY,
        };
        Recruit::with_men_and_morale(kind, unit)
    }

    /// A bit for each Allied corps that has black counters. Those that come by the manual's
    /// rule have, unless they say otherwise.
    fn condition_bytes(&self, scenario: &Scenario) -> [u8; 2] {
        let allies = (scenario.corps.iter()).filter(|corps| corps.side == Side::Allied);
        let bits = allies.take(limits::CORPS).enumerate().map(|(bit, corps)| {
            let is_late = corps.reinforcement && corps.arrival.is_none();
            u8::from(corps.own["prussian"].flag().unwrap_or(is_late)) << bit
        });
        [bits.sum(), 0]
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
        let mut state = UnitState::with_men_and_morale(fields)?;
        if unit.own["formation"].text().is_some() {
            state.formation = Some(fields.term::<Formation>("Unit.kind")?.word());
        }
        Ok(state)
    }
}

/// Each corps' HQ, which both sides know, by id. A corps with nothing on the map has none.
pub fn hqs(memory: &dyn Memory) -> Result<Vec<Option<Cell>>, EngineError> {
    let table = memory.at(memory.symbol("corps_table")?);
    let none = memory.symbol("NO_HQ")? as u8;
    let hq = |corps: Fields| Ok(Some(corps.cell("Corps.hq_x")?).filter(|&[x, _]| x != none));
    let corps = table.array("Corps", memory.scenario().corps_numbers())?;
    corps.into_iter().map(hq).collect()
}

/// An order. Units are named by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The first unit absorbs the second.
    Amalgamate([usize; 2]),
    /// A unit is shared out.
    Disband(usize),
    /// A unit, the cell that it is to make for, and the formation that it is to take. As in the
    /// menus, the target stands even if the formation is refused.
    Unit(usize, Option<[i64; 2]>, Option<Formation>),
}

impl Order {
    const LISTS: &[OrderList<Self>] = &[
        ("amalgamate", Self::amalgamation),
        ("disband", |item| json::id(item).map(Self::Disband)),
        ("orders", Self::to_unit),
    ];

    /// The orders in a line of JSON, and its faults.
    pub fn read(line: &str) -> (Vec<Self>, Vec<String>) {
        json::read_orders(Self::LISTS, line)
    }

    fn amalgamation(item: &Json) -> Result<Self, String> {
        match item.as_array().map(Vec::as_slice) {
            Some([first, second]) => Ok(Self::Amalgamate([json::id(first)?, json::id(second)?])),
            _ => Err(json::expected("it", "a pair of ids", item)),
        }
    }

    fn to_unit(item: &Json) -> Result<Self, String> {
        let order = Object::new(item, &["id", "target", "formation"])?;
        let (id, target) = (order.id()?, order.target()?);
        Ok(Self::Unit(
            id,
            target,
            order.term("formation", Formation::ALL)?,
        ))
    }
}

impl From<Order> for Command {
    fn from(order: Order) -> Self {
        match order {
            Order::Amalgamate([first, second]) => {
                let call = Call::new("order_amalgamate").unit(first).other(second);
                Self::new(format!("amalgamate {first} and {second}")).require(call)
            }
            Order::Disband(id) => Self::simple("disband", "order_disband", id),
            Order::Unit(id, target, formation) => Self::to_unit(id)
                .attempt(target.map(|cell| Call::target(id, cell)))
                .attempt(formation.map(|formation| form(id, formation))),
        }
    }
}

/// The call that changes a unit's formation.
pub fn form(id: usize, formation: Formation) -> Call {
    Call::new("order_formation")
        .unit(id)
        .number(formation as u8)
}

const REFUSALS: &[(&str, &str)] = &[
    ("REFUSED_NOT_INFANTRY", "only infantry has a formation"),
    (
        "REFUSED_IN_CONTACT",
        "it cannot change formation next to the enemy",
    ),
    ("REFUSED_WOODS", "it cannot form line in woods"),
    ("REFUSED_ENEMY_NEAR", "the HQ is within 3 of the enemy"),
    (
        "REFUSED_SCATTERED",
        "a unit of the corps is more than 4 from the HQ",
    ),
    (
        "REFUSED_ENGAGED",
        "a unit of the corps is next to the enemy",
    ),
    ("REFUSED_SAME_UNIT", "they are the same unit"),
    ("REFUSED_OTHER_CORPS", "they are of different corps"),
    ("REFUSED_OTHER_TYPE", "they are of different types"),
    (
        "REFUSED_TOO_STRONG",
        "too strong: the limit is 2000 men to amalgamate, 2500 to disband",
    ),
    (
        "REFUSED_NO_ROOM",
        "the corps' other units of its type have no room for its men",
    ),
];
