//! A battle at one moment. Serialised, these are the lines of `zxw battle`.

use serde::Serialize;

use super::{CorpsReport, UnitDetails};
use crate::scenario::{Arm, Cell, Ending, Formation, Morale, Side};

/// One line of `zxw battle`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The turn, from 1.
    pub turn: u32,
    /// The point in the turn.
    pub phase: Phase,
    /// The terrain, as in the scenario file.
    pub map: Vec<String>,
    /// On the line of the player's enemy, the frames that the computer took over its orders.
    pub think_frames: u64,
    /// Why each order that failed since the last line did so.
    pub refused: Vec<String>,
    /// On the last line, the verdict.
    pub result: Option<Verdict>,
    /// Every unit, by id.
    pub units: Vec<UnitReport>,
    /// At Eylau, every corps, by id.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub corps: Vec<CorpsReport>,
}

/// The points of a turn at which the battle is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Before the player's orders, with any reinforcements on the map.
    Orders,
    /// After Allied movement and combat; at Eylau, also after the turn's end.
    Allied,
    /// After French movement and combat; at Waterloo, also after the turn's end.
    French,
    /// The battle is over.
    Verdict,
}

impl Phase {
    /// The point after a side has moved and fought.
    pub fn of(side: Side) -> Self {
        match side {
            Side::Allied => Self::Allied,
            Side::French => Self::French,
        }
    }
}

/// One unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct UnitReport {
    /// Its place in the scenario file, from 0.
    pub id: usize,
    /// Whose it is.
    pub side: Side,
    /// Its corps' place in the scenario file, from 0.
    pub corps: usize,
    /// Its name.
    pub name: String,
    /// Its type.
    #[serde(rename = "type")]
    pub arm: Arm,
    /// Its formation, if it is infantry at Waterloo.
    pub formation: Option<Formation>,
    /// Its men; none once it has routed or been reorganised away.
    pub strength: u32,
    /// Its morale.
    pub morale: Morale,
    /// Its cell, if it is on the map.
    pub at: Option<Cell>,
    /// What the other side knows of it.
    pub seen: Seen,
    /// The target of its standing order, if it is on the map and has had one.
    pub target: Option<Cell>,
    /// What only Eylau has.
    #[serde(flatten)]
    pub eylau: Option<UnitDetails>,
}

/// The grades of intelligence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Seen {
    /// It is not shown.
    Hidden,
    /// Its cell is known.
    Position,
    /// Its cell, name, type and strength are known.
    Identified,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Verdict {
    /// Who won.
    pub winner: Winner,
    /// By how much; nothing in a draw.
    pub margin: Option<Margin>,
    /// Men lost on the field, which leaves out those who never arrived.
    pub losses: Losses,
    /// At Eylau, what ended it, if anything but the last turn asked for did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// The Allies.
    Allied,
    /// The French.
    French,
    /// Neither.
    Draw,
}

/// The size of a victory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Margin {
    /// From 2,000 men.
    Marginal,
    /// From 6,000.
    Substantial,
    /// From 12,000.
    Decisive,
}

/// Men lost by each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Losses {
    /// By the Allies.
    pub allied: u32,
    /// By the French.
    pub french: u32,
}
