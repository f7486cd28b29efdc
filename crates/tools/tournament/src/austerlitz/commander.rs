//! A player who gives few orders, by giving them to whole commands.

use serde_json::{Value, json};
use zxw_game::driver::{Question, Report};
use zxw_game_build::Scenario;
use zxw_game_build::scenario::{Cell, Side};

use super::field::{Field, Piece};
use super::sensible::{self, Sensible};
use crate::referee::{Reply, Script};

/// The most orders that it gives in a turn.
pub const DOZEN: usize = 12;

/// The keys that each cost a player at the keyboard one order.
const DEEDS: [&str; 5] = ["target", "formation", "facing", "charge", "fire"];

/// Wants what the sensible player wants, but marches a command with one order while the enemy is far
/// off, orders nothing that is already so, and stops at a dozen orders.
#[derive(Clone, Copy, Debug)]
pub struct Commander;

impl Script for Commander {
    fn reply(&mut self, scenario: &Scenario, report: &Report, side: Side) -> Reply {
        let field = Field {
            scenario,
            report,
            side,
        };
        let (mut commands, mut orders, mut generals) = (Vec::new(), Vec::new(), Vec::new());
        for (corps, at) in field.generals_present() {
            let pieces = field.ours().filter(|piece| piece.unit.corps == corps);
            let wishes: Vec<_> = pieces.filter_map(|piece| wish(&field, piece)).collect();
            if let Some(target) = common_march(&wishes, at) {
                commands.push(json!({ "id": corps, "target": target }));
                let rest = wishes.into_iter().filter(|(_, wish)| !marches(wish));
                orders.extend(rest.filter(|(_, wish)| wish["formation"] != "react"));
                continue;
            }
            orders.extend(wishes);
            let mut command = field.army(side).filter(|piece| piece.unit.corps == corps);
            if command.any(|piece| !piece.has("in_command")) {
                generals.extend(field.general_to_middle(corps, at));
            }
        }
        orders.sort_by_key(|(piece, wish)| urgency(&field, *piece, wish));
        let mut given = commands.len() + generals.len();
        let orders = orders.into_iter().filter_map(|(piece, wish)| {
            given += deeds(&wish);
            (given <= DOZEN).then(|| piece.order(wish))
        });
        let orders: Value = orders.collect();
        Reply::Orders(json!({ "commands": commands, "orders": orders, "generals": generals }))
    }

    fn answer(&mut self, report: &Report, question: &Question) -> &'static str {
        Sensible.answer(report, question)
    }
}

/// How many orders a line of JSON would take at the keyboard: one for each march, turn, change of
/// formation or attack.
pub fn orders_in(line: &Value) -> usize {
    let lists = ["commands", "orders", "generals"].map(|list| line[list].as_array());
    lists.into_iter().flatten().flatten().map(deeds).sum()
}

fn deeds(order: &Value) -> usize {
    DEEDS.iter().filter(|&&key| !order[key].is_null()).count()
}

/// What the sensible player would tell a unit, less what is so already.
fn wish<'a>(field: &Field, piece: Piece<'a>) -> Option<(Piece<'a>, Value)> {
    let mut wish = sensible::wish(field, piece)?;
    let is_so = |word| piece.is(word) || word == "react" && piece.has("react") && deeds(&wish) == 1;
    if wish["formation"].as_str().is_some_and(is_so) {
        wish["formation"] = Value::Null;
    }
    (deeds(&wish) > 0).then_some((piece, wish))
}

/// Whether it is only a march, perhaps to end on react.
fn marches(wish: &Value) -> bool {
    !wish["target"].is_null() && (deeds(wish) == 1 || wish["formation"] == "react")
}

/// Where to send the general, if three or more of his units only want to march.
fn common_march(wishes: &[(Piece, Value)], general: Cell) -> Option<Cell> {
    let shifts: Vec<[i64; 2]> = (wishes.iter().filter(|(_, wish)| marches(wish)))
        .map(|(piece, wish)| {
            let to = |axis: usize| wish["target"][axis].as_i64().unwrap_or_default();
            [0, 1].map(|axis| to(axis) - i64::from(piece.at[axis]))
        })
        .collect();
    let count = shifts.len() as i64;
    let mean = |axis: usize| shifts.iter().map(|shift| shift[axis]).sum::<i64>() / count;
    let goal = |axis: usize| (i64::from(general[axis]) + mean(axis)).max(0) as u8;
    (count >= 3 && 2 * shifts.len() > wishes.len()).then(|| [0, 1].map(goal))
}

/// Squares and charges come first, and then the units that are nearest to the enemy.
fn urgency(field: &Field, piece: Piece, wish: &Value) -> u8 {
    match wish["formation"] == "square" || !wish["charge"].is_null() {
        true => 0,
        false => field.nearest(piece).map_or(u8::MAX, |e| piece.range(e)),
    }
}
