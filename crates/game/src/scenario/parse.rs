//! From a TOML document to a checked [`Scenario`].

use std::collections::HashMap;

use super::document::{self, Result, Table, Value, quote};
use super::{
    Arm, Cell, Corps, Enemy, Formation, MEN, Scenario, ScenarioError, Side, Term, Unit, limits,
    list,
};
use crate::art::Place;
use crate::builder::Game;

const DEFAULT_DEFEAT_UNITS: u32 = 6;

fn default_defeat_below(game: Game) -> u32 {
    match game {
        Game::Waterloo => 30_000,
        Game::Eylau => 20_000,
    }
}

/// Those of `keys` that `game` knows.
fn keys_of(game: Game, keys: &[&'static str]) -> Vec<&'static str> {
    let foreign: &[&str] = match game {
        Game::Waterloo => &["defeat_units", "prussian", "defended_by"],
        Game::Eylau => &["formation"],
    };
    let known = keys.iter().filter(|key| !foreign.contains(key));
    known.copied().collect()
}

pub fn scenario(game: Game, source: &str) -> Result<Scenario> {
    document::read(source, |top| {
        let keys = [
            "name",
            "defeat_below",
            "defeat_units",
            "luck",
            "enemy",
            "map",
            "roads",
            "corps",
            "place",
        ];
        let top = top.table("the scenario", &keys_of(game, &keys))?;
        let map = map(game, top.require("map")?)?;
        let mut reader = Reader {
            game,
            defended: [None, None],
            size: [map[0].len() as u8, map.len() as u8],
            taken: HashMap::new(),
        };
        let title = |value| name(value, limits::TITLE);
        let men = |value: Value| value.number(0..=limits::DEFEAT_BELOW);
        let units = |value: Value| value.number(0..=(limits::CORPS * limits::UNITS) as u32);
        Ok(Scenario {
            game,
            name: top.get("name").map_or(Ok("Battle".into()), title)?,
            defeat_below: (top.get("defeat_below")).map_or(Ok(default_defeat_below(game)), men)?,
            defeat_units: (top.get("defeat_units")).map_or(Ok(DEFAULT_DEFEAT_UNITS), units)? as u8,
            luck: top.get("luck").map_or(Ok(true), Value::flag)?,
            enemy: top.get("enemy").map_or(Ok(Enemy::Computer), Value::term)?,
            corps: reader.armies(top.require("corps")?)?,
            places: reader.places(&top)?,
            roads: reader.roads(&top)?,
            defended: reader.defended,
            map,
        })
    })
}

/// The rows of the map, less the blank lines and the spaces round them.
fn map(game: Game, value: Value) -> Result<Vec<String>> {
    // A line end straight after the opening quotes is not part of the text.
    let written = value.written();
    let opening = written.lines().next().unwrap_or_default();
    let first_line = value.line() + usize::from(matches!(opening, "\"\"\"" | "'''"));
    let last_line = value.line() + written.matches('\n').count();

    let mut rows: Vec<(usize, String)> = Vec::new();
    for (line, text) in (first_line..).zip(value.text()?.trim_end().lines()) {
        let (line, text) = (line.min(last_line), text.trim());
        let fault = |cause| ScenarioError { line, cause };
        if rows.is_empty() && text.is_empty() {
            continue;
        }
        if rows.len() == *limits::HEIGHT.end() {
            let limit = limits::HEIGHT.end();
            return Err(fault(format!(
                "the map has more than {limit} rows, the limit"
            )));
        }
        let letters = text.chars().enumerate().map(|(x, letter)| {
            let mut known = game.terrains().into_iter().map(|(letter, _)| letter);
            known
                .find(|known| known.eq_ignore_ascii_case(&letter))
                .ok_or_else(|| {
                    let legend = game
                        .terrains()
                        .map(|(letter, name)| format!("{letter} {name}"));
                    let (y, legend) = (rows.len(), list(&legend.each_ref().map(String::as_str)));
                    fault(format!(
                        "unknown terrain {letter:?} at [{x}, {y}]; use {legend}"
                    ))
                })
        });
        rows.push((line, letters.collect::<Result<_>>()?));
    }

    // The odd row out is the one to blame, even if it is the first.
    let widths = || rows.iter().map(|(_, row)| row.len());
    let commonest = |width: &usize| widths().filter(|other| other == width).count();
    let width = widths().rev().max_by_key(commonest).unwrap_or(0);
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != width) {
        let cells = row.len();
        return Err(ScenarioError {
            line: *line,
            cause: format!("ragged map: this row has {cells} cells, but the others have {width}"),
        });
    }
    let height = rows.len();
    if !limits::WIDTH.contains(&width) || !limits::HEIGHT.contains(&height) {
        let (across, down) = (limits::WIDTH, limits::HEIGHT);
        return value.fault(format!(
            "the map is {width}x{height}, but the limits are {}x{} to {}x{}",
            across.start(),
            down.start(),
            across.end(),
            down.end()
        ));
    }
    Ok(rows.into_iter().map(|(_, row)| row).collect())
}

fn name(value: Value, limit: usize) -> Result<String> {
    let name = value.text()?.trim_matches(' ');
    let shown = quote(name);
    if let Some(stranger) = name.chars().find(|letter| !(' '..='~').contains(letter)) {
        return value.fault(format!(
            "the name {shown} has {stranger:?}, which is not in the game's font; use plain ASCII"
        ));
    }
    match name.len() {
        0 => value.fault("the name is empty"),
        length if length > limit => value.fault(format!(
            "the name {shown} is too long: {length} characters, and the limit is {limit}"
        )),
        _ => Ok(name.to_owned()),
    }
}

/// The items of a list that may have at most `limit` of `what`.
fn at_most<'a>(list: Value<'a>, limit: usize, what: &str) -> Result<Vec<Value<'a>>> {
    let items = list.items(&format!("a list of {what}"))?;
    match items.get(limit) {
        Some(extra) => extra.fault(format!("more than {limit} {what}, the limit")),
        None => Ok(items),
    }
}

fn pair(value: Value, wanted: &str) -> Result<[i64; 2]> {
    let items = value.items(wanted)?;
    let numbers: Vec<_> = items.into_iter().map(Value::integer).collect();
    match numbers[..] {
        [Some(x), Some(y)] => Ok([x, y]),
        _ => value.expected(wanted),
    }
}

/// What the later parts of a file are checked against.
struct Reader {
    game: Game,
    /// The place that each side defends.
    defended: [Option<Place>; 2],
    size: Cell,
    /// The name and line of the unit that starts in a cell.
    taken: HashMap<Cell, (String, usize)>,
}

impl Reader {
    fn armies(&mut self, list: Value) -> Result<Vec<Corps>> {
        let mut armies: Vec<Corps> = Vec::new();
        for value in list.items("a list of tables, each headed [[corps]]")? {
            let keys = [
                "side",
                "name",
                "commander",
                "reinforcement",
                "prussian",
                "units",
            ];
            let table = value.table("this corps", &keys_of(self.game, &keys))?;
            let side: Side = table.require("side")?.term()?;
            if armies.iter().filter(|corps| corps.side == side).count() == limits::CORPS {
                let (limit, side) = (limits::CORPS, side.word());
                return value.fault(format!("more than {limit} {side} corps, the limit"));
            }
            armies.push(self.corps(&table, side)?);
        }
        for side in Side::ALL {
            if !armies.iter().any(|corps| corps.side == *side) {
                let side = side.word();
                return list.fault(format!("there is no {side} corps; each side needs one"));
            }
        }
        Ok(armies)
    }

    fn corps(&mut self, table: &Table, side: Side) -> Result<Corps> {
        let short_name = |value| name(value, limits::NAME);
        let name = short_name(table.require("name")?)?;
        let commander = table.get("commander").map(short_name);
        let reinforcement = table.get("reinforcement").map_or(Ok(false), Value::flag)?;
        let list = table.require("units")?;
        let units = at_most(list, limits::UNITS, "units in a corps")?;
        if units.is_empty() {
            return list.fault("this corps has no units");
        }
        Ok(Corps {
            side,
            name,
            commander: commander.transpose()?.unwrap_or_default(),
            reinforcement,
            prussian: table.get("prussian").map_or(Ok(false), Value::flag)?,
            units: (units.into_iter())
                .map(|unit| self.unit(unit, reinforcement))
                .collect::<Result<_>>()?,
        })
    }

    fn unit(&mut self, value: Value, reinforcement: bool) -> Result<Unit> {
        let keys = ["name", "type", "formation", "strength", "morale", "at"];
        let table = value.table("this unit", &keys_of(self.game, &keys))?;
        let name = name(table.require("name")?, limits::NAME)?;
        let arm: Arm = table.require("type")?.term()?;
        let formation = match (arm, table.get("formation")) {
            _ if self.game == Game::Eylau => None,
            (Arm::Infantry, given) => Some(given.map_or(Ok(Formation::Column), Value::term)?),
            (_, Some(given)) => {
                let arm = arm.word();
                return given.fault(format!("only infantry has a formation, and this is {arm}"));
            }
            (_, None) => None,
        };
        let men = table.require("strength")?;
        let strength = men.number(MEN..=limits::STRENGTH)?;
        if strength % MEN != 0 {
            return men.fault(format!("strength {strength} is not a multiple of {MEN}"));
        }
        let place = table.require("at")?;
        let at = self.cell(place)?;
        // Reinforcements take the nearest free cells, so they may name any.
        if !reinforcement
            && let Some((other, line)) = self.taken.insert(at, (name.clone(), place.line()))
        {
            let (name, other) = (quote(&name), quote(&other));
            return place.fault(format!(
                "two units in a cell: {name} is at {at:?}, and so is {other} on line {line}"
            ));
        }
        Ok(Unit {
            name,
            arm,
            formation,
            strength,
            morale: table.require("morale")?.term()?,
            at,
        })
    }

    fn places(&mut self, top: &Table) -> Result<Vec<Place>> {
        let Some(list) = top.get("place") else {
            return Ok(Vec::new());
        };
        let places = at_most(list, limits::PLACES, "places")?;
        places.into_iter().map(|place| self.place(place)).collect()
    }

    fn place(&mut self, value: Value) -> Result<Place> {
        let keys = ["name", "at", "size", "label", "defended_by"];
        let table = value.table("this place", &keys_of(self.game, &keys))?;
        let [x, y] = self.cell(table.require("at")?)?;
        let mut size = (1, 1);
        if let Some(value) = table.get("size") {
            let [width, height] = pair(value, "two numbers, [width, height]")?;
            let fits = |length, room: u8| (1..=i64::from(room)).contains(&length);
            if !fits(width, self.size[0] - x) || !fits(height, self.size[1] - y) {
                return value.fault(format!(
                    "a place of size [{width}, {height}] at [{x}, {y}] does not lie on the map"
                ));
            }
            size = (width as u8, height as u8);
        }
        let place = Place {
            name: name(table.require("name")?, limits::PLACE_NAME)?,
            at: (x, y),
            size,
            label: table.get("label").map_or(Ok(true), Value::flag)?,
        };
        if let Some(defender) = table.get("defended_by") {
            let side: Side = defender.term()?;
            if let Some(other) = self.defended[side as usize].replace(place.clone()) {
                let (side, other) = (side.word(), quote(&other.name));
                return defender.fault(format!(
                    "the {side} side already defends {other}; it can have only one such place"
                ));
            }
        }
        Ok(place)
    }

    fn roads(&self, top: &Table) -> Result<Vec<Vec<Cell>>> {
        let Some(list) = top.get("roads") else {
            return Ok(Vec::new());
        };
        let road = |road| {
            let points = at_most(road, limits::ROADS, "points on a road")?;
            points.into_iter().map(|point| self.cell(point)).collect()
        };
        let roads = at_most(list, limits::ROADS, "roads")?;
        roads.into_iter().map(road).collect()
    }

    fn cell(&self, value: Value) -> Result<Cell> {
        let [x, y] = pair(value, "two numbers, [x, y]")?;
        let [width, height] = self.size.map(i64::from);
        if !(0..width).contains(&x) || !(0..height).contains(&y) {
            let (right, bottom) = (width - 1, height - 1);
            return value.fault(format!(
                "[{x}, {y}] is off the map, which runs from [0, 0] to [{right}, {bottom}]"
            ));
        }
        Ok([x as u8, y as u8])
    }
}
