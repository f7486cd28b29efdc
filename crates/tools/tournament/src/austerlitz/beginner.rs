//! The two simple players. Neither can see the odds, so some of their orders are refused.

use serde_json::{Value, json};
use zxw_game::driver::{Question, Report};
use zxw_game_build::Scenario;
use zxw_game_build::scenario::Side;

use super::field::{Field, Piece};
use crate::referee::{Reply, Script};

/// Sends everything but its guns at the nearest enemy, and says yes to every question.
#[derive(Clone, Copy, Debug)]
pub struct Charger;

impl Script for Charger {
    fn reply(&mut self, scenario: &Scenario, report: &Report, side: Side) -> Reply {
        let field = Field {
            scenario,
            report,
            side,
        };
        let orders = field.ours().filter(|piece| !piece.is("artillery"));
        let orders = orders.filter_map(|piece| Some(piece.order(headlong(&field, piece)?)));
        field.reply(orders)
    }

    fn answer(&mut self, _: &Report, question: &Question) -> &'static str {
        question.answers[1]
    }
}

/// The charger's order to a unit.
pub fn headlong(field: &Field, piece: Piece) -> Option<Value> {
    let enemy = field.nearest(piece)?;
    Some(match piece.range(enemy) <= piece.reach() {
        true => json!({ "charge": enemy.unit.id }),
        false => json!({ "formation": "column", "target": enemy.at }),
    })
}

/// Follows the lesson: marches up in column, fights in line, rests the disordered, forms square
/// when cavalry is close, charges with cavalry whatever is not a square, and takes its free rolls.
#[derive(Clone, Copy, Debug)]
pub struct Beginner;

impl Script for Beginner {
    fn reply(&mut self, scenario: &Scenario, report: &Report, side: Side) -> Reply {
        let field = Field {
            scenario,
            report,
            side,
        };
        let formed = field.ours().filter(|piece| piece.is("formed"));
        let orders = formed.filter_map(|piece| Some(piece.order(lesson(&field, piece)?)));
        field.reply(orders)
    }

    fn answer(&mut self, _: &Report, question: &Question) -> &'static str {
        question.answers[usize::from(!matches!(question.rule, "rein-in" | "advance"))]
    }
}

fn lesson(field: &Field, piece: Piece) -> Option<Value> {
    let enemy = field.nearest(piece)?;
    let range = piece.range(enemy);
    let facing = (!piece.faces(enemy.at)).then(|| piece.facing(enemy.at));
    Some(match piece.unit.kind {
        "artillery" => json!({ "facing": facing, "formation": "unlimbered" }),
        "cavalry" if range > piece.reach() => json!({ "target": piece.towards(enemy.at, 2) }),
        "cavalry" if enemy.is("square") || field.stands_in(enemy, "owVC") => return None,
        "cavalry" => json!({ "charge": enemy.unit.id }),
        _ if field.stands_in(piece, "VC") => json!({ "formation": "deployed" }),
        _ if field.fears_horse(piece, 4) => json!({ "formation": "square" }),
        _ if range > 5 => json!({ "formation": "column", "target": piece.towards(enemy.at, 2) }),
        _ if range > 2 && piece.is("line") => json!({ "target": piece.towards(enemy.at, 1) }),
        _ => json!({ "facing": facing, "formation": "line" }),
    })
}
