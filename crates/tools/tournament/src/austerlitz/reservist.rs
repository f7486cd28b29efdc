//! The charger, but for one maxim of the cavalry: keep a reserve.

use serde_json::{Value, json};
use zxw_game::driver::{Question, Report, UnitReport};
use zxw_game_build::Scenario;
use zxw_game_build::scenario::Side;

use super::beginner::{Charger, headlong};
use super::field::{Field, Piece, distance};
use crate::referee::{Reply, Script};

/// How far off cavalry can charge.
const CHARGE: u8 = 6;

/// Charges as the charger does with all but the last regiment of each corps. While that is fresh it
/// follows the rest, and is kept for a blown enemy who has no fresh regiment near him.
#[derive(Clone, Copy, Debug)]
pub struct Reservist;

impl Script for Reservist {
    fn reply(&mut self, scenario: &Scenario, report: &Report, side: Side) -> Reply {
        let field = Field {
            scenario,
            report,
            side,
        };
        let orders = field.ours().filter_map(|piece| {
            Some(piece.order(match is_reserve(report, piece.unit) {
                true => in_reserve(&field, piece)?,
                false => headlong(&field, piece)?,
            }))
        });
        field.reply(orders)
    }

    fn answer(&mut self, report: &Report, question: &Question) -> &'static str {
        let named = |key| Some(&report.units[question.own[key].number::<usize>()?]);
        match (question.rule, named("unit"), named("enemy")) {
            ("reserve", Some(unit), Some(enemy))
                if is_reserve(report, unit) && is_supported(report, enemy) =>
            {
                "hold"
            }
            _ => Charger.answer(report, question),
        }
    }
}

fn is_fresh(unit: &UnitReport) -> bool {
    let piece = unit.at.map(|at| Piece { unit, at });
    piece.is_some_and(|piece| piece.has("fresh") && piece.is("formed"))
}

fn is_reserve(report: &Report, unit: &UnitReport) -> bool {
    let mut later = report.units[unit.id + 1..].iter();
    is_fresh(unit) && later.all(|other| other.corps != unit.corps)
}

/// Whether a unit is fresh, or has a fresh friend within a charge.
fn is_supported(report: &Report, unit: &UnitReport) -> bool {
    let friends = report.units.iter().filter(|other| other.side == unit.side);
    let mut cells = friends
        .filter(|other| is_fresh(other))
        .filter_map(|other| other.at.zip(unit.at));
    cells.any(|(friend, at)| distance(friend, at) <= CHARGE)
}

fn in_reserve(field: &Field, piece: Piece) -> Option<Value> {
    let prey = field
        .enemies()
        .filter(|enemy| !is_supported(field.report, enemy.unit));
    if let Some(prey) = prey.min_by_key(|&enemy| piece.range(enemy)) {
        return Some(match piece.range(prey) < CHARGE {
            true => json!({ "charge": prey.unit.id }),
            false => json!({ "target": piece.towards(prey.at, 3), "formation": "react" }),
        });
    }
    let enemy = field.nearest(piece)?;
    let spare = piece.range(enemy).saturating_sub(CHARGE - 1).min(4);
    Some(json!({ "target": piece.towards(enemy.at, spare), "formation": "react" }))
}
