//! What a script reads from a report.

use serde_json::{Value, json};
use zxw_game::driver::{Report, UnitReport};
use zxw_game_build::Scenario;
use zxw_game_build::scenario::{Cell, Side};

use crate::referee::Reply;

pub fn distance(a: Cell, b: Cell) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1]))
}

/// A unit on the map.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub unit: &'a UnitReport,
    pub at: Cell,
}

impl Piece<'_> {
    /// Whether that is its type, its formation or its state.
    pub fn is(self, word: &str) -> bool {
        let unit = self.unit;
        unit.kind == word || unit.formation == Some(word) || unit.own["state"].text() == Some(word)
    }

    pub fn has(self, flag: &str) -> bool {
        self.unit.own[flag].flag() == Some(true)
    }

    pub fn range(self, other: Piece) -> u8 {
        distance(self.at, other.at)
    }

    /// How far off an enemy may be for it to charge him over open ground.
    pub fn reach(self) -> u8 {
        match self.unit.formation {
            None => 6,
            Some("column") => 4,
            Some("line" | "screened") => 3,
            _ => 0,
        }
    }

    /// The facing that looks at a cell.
    pub fn facing(self, to: Cell) -> &'static str {
        let [east, south] = [0, 1].map(|axis| i32::from(to[axis]) - i32::from(self.at[axis]));
        match (east.abs() > south.abs(), east > 0, south > 0) {
            (true, true, _) => "east",
            (true, false, _) => "west",
            (false, _, true) => "south",
            (false, _, false) => "north",
        }
    }

    /// Whether a cell is within 45 degrees of its facing.
    pub fn faces(self, to: Cell) -> bool {
        let [east, south] = [0, 1].map(|axis| i32::from(to[axis]) - i32::from(self.at[axis]));
        match self.unit.own["facing"].text() {
            Some("north") => -south >= east.abs(),
            Some("south") => south >= east.abs(),
            Some("east") => east >= south.abs(),
            _ => -east >= south.abs(),
        }
    }

    /// The cell that is `steps` along the way to another.
    pub fn towards(self, to: Cell, steps: u8) -> Cell {
        let near = |from: u8, to: u8| to.clamp(from.saturating_sub(steps), from + steps);
        [near(self.at[0], to[0]), near(self.at[1], to[1])]
    }

    /// An order to it, with these keys.
    pub fn order(self, mut keys: Value) -> Value {
        keys["id"] = json!(self.unit.id);
        keys
    }
}

/// The battle, as one side sees it.
pub struct Field<'a> {
    pub scenario: &'a Scenario,
    pub report: &'a Report,
    pub side: Side,
}

impl<'a> Field<'a> {
    pub fn army(&self, side: Side) -> impl Iterator<Item = Piece<'a>> + use<'a> {
        let units = self.report.units.iter().filter(move |u| u.side == side);
        units.filter_map(|unit| Some(Piece { unit, at: unit.at? }))
    }

    /// Its units that can take orders.
    pub fn ours(&self) -> impl Iterator<Item = Piece<'a>> + use<'a> {
        self.army(self.side).filter(|piece| !piece.is("routed"))
    }

    /// The enemy's units that stand.
    pub fn enemies(&self) -> impl Iterator<Item = Piece<'a>> + use<'a> {
        (self.army(self.side.other())).filter(|piece| !piece.is("routed"))
    }

    pub fn nearest(&self, piece: Piece) -> Option<Piece<'a>> {
        self.enemies().min_by_key(|&enemy| piece.range(enemy))
    }

    /// Whether the ground under a unit has one of these letters.
    pub fn stands_in(&self, piece: Piece, letters: &str) -> bool {
        let [x, y] = piece.at.map(usize::from);
        letters.contains(&self.report.map[y][x..=x])
    }

    /// Whether formed enemy cavalry is within some cells of a unit that has no cover.
    pub fn fears_horse(&self, piece: Piece, cells: u8) -> bool {
        let mut horse = self.enemies().filter(|e| e.is("cavalry") && e.is("formed"));
        !self.stands_in(piece, "owVC") && horse.any(|enemy| piece.range(enemy) <= cells)
    }

    /// A turn's reply: these orders for units, and each general kept in the middle of his command.
    pub fn reply(&self, orders: impl Iterator<Item = Value>) -> Reply {
        let orders: Value = orders.collect();
        let generals = self.generals_present();
        let generals: Value =
            (generals.filter_map(|(id, at)| self.general_to_middle(id, at))).collect();
        Reply::Orders(json!({ "orders": orders, "generals": generals }))
    }

    /// The corps and the cell of each of its generals on the field.
    pub fn generals_present(&self) -> impl Iterator<Item = (usize, Cell)> {
        let generals = self.report.own["generals"].items().iter();
        let ours = generals.filter(|general| general["side"].term() == Some(self.side));
        ours.filter_map(|general| Some((general["id"].number()?, general["at"].cell()?)))
    }

    /// The order that takes a general to the middle of his command, if he is not there.
    pub fn general_to_middle(&self, corps: usize, at: Cell) -> Option<Value> {
        let cells: Vec<_> = (self.army(self.side).filter(|p| p.unit.corps == corps)).collect();
        let sum = |axis: usize| cells.iter().map(|p| usize::from(p.at[axis])).sum::<usize>();
        let middle = [sum(0).checked_div(cells.len())?, sum(1) / cells.len()];
        (at.map(usize::from) != middle).then(|| json!({ "id": corps, "target": middle }))
    }
}
