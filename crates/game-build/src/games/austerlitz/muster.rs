//! Austerlitz's own keys of a scenario file, and the `Muster` of `defs.asm` that they become.

use super::{Facing, Formation};
use crate::Record;
use crate::description::Reading;
use crate::scenario::{
    Cell, Corps, Entry, Scenario, ScenarioError, Side, Table, Term, Unit, limits, list, quote,
};

pub(super) const UNIT_KEYS: &[&str] = &[
    "strength",
    "morale",
    "formation",
    "facing",
    "nation",
    "elite",
    "rifles",
    "untrained",
    "skirmishers",
    "lancers",
    "react",
    "blown",
    "guns",
    "horse",
    "disordered",
];

/// Each key that is true or false, the arm that may have it, and its bit in `Muster.units`.
const FLAGS: &[(&str, Option<&str>, u8)] = &[
    ("elite", Some("infantry"), 3),
    ("rifles", Some("infantry"), 4),
    ("untrained", Some("infantry"), 5),
    ("skirmishers", Some("infantry"), 6),
    ("lancers", Some("cavalry"), 3),
    ("horse", Some("artillery"), 3),
    ("disordered", None, 8),
    ("blown", Some("cavalry"), 10),
    ("react", Some("cavalry"), 11),
];

/// The rules tell the first five apart, and treat the rest alike.
const NATIONS: &[&str] = &[
    "french",
    "austrian",
    "russian",
    "british",
    "kgl",
    "prussian",
    "dutch-belgian",
    "brunswick",
    "hanoverian",
    "nassau",
    "other",
];
const NATION_OTHER: usize = 5;

const GENERAL_KEYS: &[&str] = &[
    "at",
    "span",
    "attack",
    "defence",
    "chief",
    "horseman",
    "react",
    "excellent",
];
const USUAL_SPAN: u32 = 4;
const AWAY_AWAITED: u8 = 3;
const AWAY_NONE: u8 = 4;
const SIDE_SLOTS: usize = limits::CORPS * limits::UNITS + 1;
const CORPS_SLOTS: usize = 2 * (limits::CORPS + 1);

pub(super) fn read_scenario(table: &Table) -> Reading {
    let free_rolls = table.get("free_rolls").map(|rolls| rolls.number(0..=99));
    Ok(Record::new()
        .with("defeat_below", table.defeat_below(30_000)?)
        .with("free_rolls", free_rolls.transpose()?))
}

/// A corps' `general`: what its commander is like.
pub(super) fn read_general(corps: &Table, scenario: &Scenario) -> Reading {
    // The other games colour a Prussian corps. Here each side has one colour, and a unit has a `nation`.
    corps.optional("prussian", Entry::flag);
    let table = match corps.get("general") {
        Some(general) if corps.get("commander").is_none() => {
            return general.fault("a corps with a `general` needs a `commander`, his name");
        }
        Some(general) => Some(general.section("this general", GENERAL_KEYS)?),
        None => None,
    };
    let get = |key| table.as_ref().and_then(|table| table.get(key));
    let number = |key, range, usual| get(key).map_or(Ok(usual), |n: Entry| n.number(range));
    let mut general = Record::new()
        .with("at", get("at").map(|at| at.cell(scenario)).transpose()?)
        .with("span", number("span", 1..=9, USUAL_SPAN)?)
        .with("attack", number("attack", 0..=5, 1)?)
        .with("defence", number("defence", 0..=5, 1)?);
    for key in ["chief", "horseman", "react", "excellent"] {
        general.set(key, get(key).map_or(Ok(false), Entry::flag)?);
    }
    Ok(general)
}

pub(super) fn read_unit(table: &Table, side: Side, arm: &str) -> Reading {
    let usual = usize::from(side == Side::Allied);
    let nation = (table.get("nation")).map_or(Ok(usual), |nation| nation.choice(NATIONS))?;
    let facing = table.get("facing").map(Entry::term::<Facing>);
    let mut own = (table.men_and_morale()?)
        .with("nation", NATIONS[nation])
        .with("facing", facing.transpose()?);
    let only = |key, owner| match table.get(key) {
        Some(given) if owner != arm => {
            given.fault(format!("only {owner} has `{key}`, and this is {arm}"))
        }
        given => Ok(given),
    };
    for &(key, owner, _) in FLAGS {
        let usual = key == "skirmishers" && arm == "infantry" && nation == 0;
        let given = only(key, owner.unwrap_or(arm))?;
        own.set(key, given.map_or(Ok(usual), Entry::flag)?);
    }
    own.set("guns", only("guns", "artillery")?.map(calibre).transpose()?);
    match formation(table, arm)? {
        Some(Formation::React) => own.set("react", true),
        Some(Formation::Screened) => {
            own.set("skirmishers", true);
            own.set("formation", Formation::Screened);
        }
        formation => own.set("formation", formation),
    }
    Ok(own)
}

fn calibre(guns: Entry) -> Result<u8, ScenarioError> {
    match guns.integer() {
        Some(3..=6) => Ok(0),
        Some(8 | 9) => Ok(1),
        Some(12) => Ok(2),
        None if guns.choice(&["howitzer"]).is_ok() => Ok(3),
        _ => guns.expected("a weight of shot, 3 to 6, 8, 9 or 12; or \"howitzer\""),
    }
}

fn formation(table: &Table, arm: &str) -> Result<Option<Formation>, ScenarioError> {
    use Formation::{Column, Deployed, Limbered, Line, React, Screened, Square, Unlimbered};
    let choices: &[Formation] = match arm {
        "infantry" => &[Column, Line, Screened, Square, Deployed],
        "artillery" => &[Unlimbered, Limbered],
        _ => &[React],
    };
    let Some(given) = table.get("formation") else {
        return Ok((arm != "cavalry").then_some(choices[0]));
    };
    match (given.term()?, arm) {
        (formation, _) if choices.contains(&formation) => Ok(Some(formation)),
        (Line, "artillery") => Ok(Some(Unlimbered)),
        (Column, "artillery") => Ok(Some(Limbered)),
        (Line | Column, _) => Ok(None),
        _ => {
            let words: Vec<_> = choices.iter().map(|choice| choice.word()).collect();
            given.expected(&format!("{} for {arm}", list(&words)))
        }
    }
}

pub(super) fn check(file: Entry, scenario: &Scenario) -> Result<(), ScenarioError> {
    for (_, corps, unit) in scenario.units() {
        let [x, y] = unit.at.map(usize::from);
        let is_built = b"VC".contains(&scenario.map[y].as_bytes()[x]) && !corps.reinforcement;
        if unit.own["formation"].term() == Some(Formation::Deployed) && !is_built {
            let (name, at) = (quote(&unit.name), unit.at);
            return file.fault(format!(
                "{name} is deployed, but does not start in a village or a chateau at {at:?}"
            ));
        }
        let mut enemies = (scenario.corps.iter()).filter(|enemy| enemy.side != corps.side);
        let is_here =
            |enemy: &&Corps| !enemy.reinforcement && enemy.own["at"].cell() == Some(unit.at);
        if let Some(enemy) = enemies.find(is_here).filter(|_| !corps.reinforcement) {
            let (general, name, at) = (quote(&enemy.commander), quote(&unit.name), unit.at);
            return file.fault(format!(
                "{general} starts at {at:?}, where the enemy's {name} is"
            ));
        }
    }
    Ok(())
}

pub(super) fn encode(scenario: &Scenario) -> Vec<u8> {
    let led = || (scenario.corps.iter()).filter(|corps| !corps.commander.is_empty());
    let sides = [Side::Allied, Side::French];
    let is_excellent = |side| led().any(|corps| corps.side == side && has(&corps.own, "excellent"));
    let mut bytes = vec![scenario.own["free_rolls"].number().unwrap_or(u8::MAX)];
    bytes.extend(sides.map(|side| u8::from(is_excellent(side))));
    bytes.extend(sides.map(|side| (front(scenario, side) as u8 * 2) ^ 4));
    bytes.push(u8::from(led().next().is_some()));

    let mut generals = [[0, 0, AWAY_NONE, 0, 0, 0, 0, 0]; CORPS_SLOTS];
    for (corps, number) in scenario.corps.iter().zip(scenario.corps_numbers()) {
        if !corps.commander.is_empty() {
            generals[usize::from(number)] = general(scenario, corps);
        }
    }
    let mut units = [[0; 2]; 2 * SIDE_SLOTS];
    for ((_, corps, unit), slot) in scenario.units().zip(scenario.unit_slots()) {
        units[usize::from(slot)] = traits(scenario, corps.side, unit).to_le_bytes();
    }
    [bytes, generals.concat(), units.concat()].concat()
}

fn has(own: &Record, key: &str) -> bool {
    own[key].flag() == Some(true)
}

fn general(scenario: &Scenario, corps: &Corps) -> [u8; 8] {
    let own = &corps.own;
    let [x, y] = (own["at"].cell()).unwrap_or_else(|| behind(scenario, corps));
    let away = if corps.reinforcement { AWAY_AWAITED } else { 0 };
    let bits = (0..).zip(["chief", "horseman", "react"]);
    let traits = bits.map(|(bit, key)| u8::from(has(own, key)) << bit).sum();
    let [span, attack, defence] = ["span", "attack", "defence"].map(|key| own[key].number());
    let [span, attack, defence] = [span, attack, defence].map(|figure| figure.unwrap_or(1));
    [x, y, away, traits, span, attack, defence, 0]
}

/// The empty cell nearest to a point just behind the middle of a corps.
fn behind(scenario: &Scenario, corps: &Corps) -> Cell {
    let [x, y] = middle(corps.units.iter());
    let (dx, dy) = [(0, 1), (-1, 0), (0, -1), (1, 0)][front(scenario, corps.side) as usize];
    let [width, height] = scenario.size();
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
    let empty = cells.filter(|&cell| scenario.units().all(|(_, _, unit)| unit.at != cell));
    let nearest = empty.min_by_key(|&cell| remoteness(point(cell), [x + dx, y + dy]));
    nearest.unwrap_or_default()
}

fn traits(scenario: &Scenario, side: Side, unit: &Unit) -> u16 {
    let own = &unit.own;
    let nation = NATIONS
        .iter()
        .position(|&n| own["nation"].text() == Some(n));
    let calibre = (own["guns"].number()).unwrap_or(u16::from(unit.kind == "artillery"));
    let facing = own["facing"].term().unwrap_or_else(|| {
        let enemies = army(scenario, side.other()).map(|enemy| point(enemy.at));
        let nearest = enemies.min_by_key(|&at| remoteness(at, point(unit.at)));
        let front = front(scenario, side);
        nearest.map_or(front, |at| towards(point(unit.at), at, front))
    });
    let flags = (FLAGS.iter()).map(|&(key, _, bit)| u16::from(has(own, key)) << bit);
    let nation = nation.unwrap_or(0).min(NATION_OTHER) as u16;
    flags.sum::<u16>() | nation | calibre << 6 | (facing as u16) << 14
}

type Point = [i32; 2];

fn point(cell: Cell) -> Point {
    cell.map(i32::from)
}

fn remoteness(a: Point, b: Point) -> i32 {
    (a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2)
}

/// The units with which a side starts, or all of them if it starts with none.
fn army(scenario: &Scenario, side: Side) -> impl Iterator<Item = &Unit> {
    let corps = move || scenario.corps.iter().filter(move |c| c.side == side);
    let is_absent = corps().all(|corps| corps.reinforcement);
    let present = corps().filter(move |corps| is_absent || !corps.reinforcement);
    present.flat_map(|corps| &corps.units)
}

fn middle<'a>(units: impl Iterator<Item = &'a Unit>) -> Point {
    let cells: Vec<_> = units.map(|unit| point(unit.at)).collect();
    let count = cells.len().max(1) as i32;
    [0, 1].map(|axis| (cells.iter().map(|cell| cell[axis]).sum::<i32>() + count / 2) / count)
}

/// The way from the middle of a side's army to the middle of its enemy's.
fn front(scenario: &Scenario, side: Side) -> Facing {
    let [ours, theirs] = [side, side.other()].map(|side| middle(army(scenario, side)));
    towards(ours, theirs, Facing::North)
}

/// The facing that looks most nearly from one point to another. A diagonal goes by `usual`'s axis.
fn towards(from: Point, to: Point, usual: Facing) -> Facing {
    let [east, south] = [to[0] - from[0], to[1] - from[1]];
    let is_across = east.abs() + i32::from(usual as u8 % 2) > south.abs();
    match (is_across, east > 0, south > 0) {
        (true, true, _) => Facing::East,
        (true, false, _) => Facing::West,
        (false, _, true) => Facing::South,
        (false, _, false) => Facing::North,
    }
}
