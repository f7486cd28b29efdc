//! A player who knows the rules. It was written from the manual, and not tuned against the computer.

use serde_json::{Value, json};
use zxw_game::driver::{Question, Report};
use zxw_game_build::Scenario;
use zxw_game_build::scenario::{Cell, Side};

use super::field::{Field, Piece, distance};
use crate::referee::{Reply, Script};

/// Holds its ground if it began with the objectives, and else attacks them. It garrisons buildings,
/// forms square in time, keeps cavalry on react for a good chance, and attacks behind skirmishers.
#[derive(Clone, Copy, Debug)]
pub struct Sensible;

impl Script for Sensible {
    fn reply(&mut self, scenario: &Scenario, report: &Report, side: Side) -> Reply {
        let field = Field {
            scenario,
            report,
            side,
        };
        let orders = (field.ours()).filter_map(|piece| Some(piece.order(wish(&field, piece)?)));
        field.reply(orders)
    }

    fn answer(&mut self, _: &Report, question: &Question) -> &'static str {
        let is_likely = question.own["chance"].number::<u8>() >= Some(40);
        question.answers[usize::from(is_likely || question.rule == "free-roll")]
    }
}

/// The keys of its order to a unit. It leaves the disordered to rest.
pub fn wish(field: &Field, piece: Piece) -> Option<Value> {
    let enemy = field.nearest(piece).filter(|_| piece.is("formed"))?;
    Some(match piece.unit.kind {
        "artillery" => guns(field, piece, enemy),
        "cavalry" => horse(field, piece, enemy),
        _ => foot(field, piece, enemy),
    })
}

/// The nearest objective that it did not begin with, if it began with less than half their worth.
fn objective(field: &Field, piece: Piece) -> Option<Cell> {
    let places = || field.scenario.objectives();
    let wanted = || places().filter(|place| place.held_by != Some(field.side));
    let attacks = 2 * wanted().map(|p| p.worth).sum::<u32>() > places().map(|p| p.worth).sum();
    let cells = wanted().map(|place| [place.at.0, place.at.1]);
    let free = cells.filter(|&at| field.ours().all(|ours| ours.at != at));
    (free.min_by_key(|&at| distance(at, piece.at))).filter(|_| attacks)
}

fn turn(piece: Piece, enemy: Piece) -> Option<&'static str> {
    (!piece.faces(enemy.at)).then(|| piece.facing(enemy.at))
}

fn guns(field: &Field, piece: Piece, enemy: Piece) -> Value {
    match objective(field, piece) {
        Some(_) if piece.range(enemy) > 6 => {
            json!({ "formation": "limbered", "target": piece.towards(enemy.at, 2) })
        }
        _ => json!({ "facing": turn(piece, enemy), "formation": "unlimbered" }),
    }
}

fn horse(field: &Field, piece: Piece, nearest: Piece) -> Value {
    let is_prey = |enemy: &Piece| match enemy.unit.kind {
        _ if field.stands_in(*enemy, "owVC") || enemy.is("square") => false,
        "cavalry" => enemy.is("disordered") || piece.has("fresh") && !enemy.has("react"),
        "infantry" => enemy.is("disordered") || enemy.is("line") || !enemy.faces(piece.at),
        _ => true,
    };
    let within = field
        .enemies()
        .filter(|&e| piece.range(e) <= 5 && piece.faces(e.at));
    let prey = within.filter(is_prey).min_by_key(|&e| piece.range(e));
    match (prey, objective(field, piece)) {
        (Some(prey), _) => json!({ "charge": prey.unit.id }),
        (_, Some(goal)) if piece.range(nearest) > 6 => {
            json!({ "target": piece.towards(goal, 2), "formation": "react" })
        }
        _ => json!({ "facing": turn(piece, nearest), "formation": "react" }),
    }
}

fn foot(field: &Field, piece: Piece, enemy: Piece) -> Value {
    let range = piece.range(enemy);
    let goal = objective(field, piece);
    let is_weaker = enemy.is("disordered") || enemy.unit.morale < piece.unit.morale;
    let is_prey = !enemy.is("cavalry") && (is_weaker || enemy.is("artillery"));
    let (_, _, unit) = field
        .scenario
        .units()
        .nth(piece.unit.id)
        .expect("it is its own id");
    let screens = goal.is_some() && unit.own["skirmishers"].flag() == Some(true);
    match goal {
        _ if field.stands_in(piece, "VC") => json!({ "formation": "deployed" }),
        _ if is_prey && piece.is("screened") && range <= piece.reach() => {
            json!({ "charge": enemy.unit.id })
        }
        _ if field.fears_horse(piece, 5) && (range > 2 || enemy.is("cavalry")) => {
            json!({ "formation": "square" })
        }
        Some(goal) if range > 5 => json!({ "formation": "column", "target": goal }),
        Some(_) if screens && is_prey => {
            json!({ "formation": "screened", "target": piece.towards(enemy.at, range - 1) })
        }
        Some(_) if range > 2 => {
            json!({ "target": piece.towards(enemy.at, range.min(4) - 2), "formation": "line" })
        }
        _ => json!({ "facing": turn(piece, enemy), "formation": "line" }),
    }
}
