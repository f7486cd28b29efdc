//! A sensible French player who gives corps orders only, and sees only what is reported.
//!
//! He takes the manual's advice. He holds Eylau, brings the rest of the army up beside it,
//! strikes at what comes near, and lets worn corps go. When the enemy is spent, he attacks.

use zxw_game::battle::{CorpsReport, Directive, Orders, Report, Seen, UnitReport};
use zxw_game::scenario::{Arm, Cell, CorpsOrder, Message, Morale, Side};

const EYLAU: Cell = [12, 10];
const KUTSCHITTEN: Cell = [23, 1];

/// Where each corps waits, in the scenario's order.
const POSTS: [Cell; 6] = [[17, 11], EYLAU, [9, 11], [15, 11], [12, 11], [13, 13]];
const GARRISON: usize = 1;

/// An enemy this near Eylau is attacked.
const PERIMETER: u8 = 3;
const OFFENSIVE_TURN: u32 = 16;

fn distance(a: Cell, b: Cell) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1]))
}

pub fn orders(report: &Report) -> Orders {
    let is_shown = |unit: &&UnitReport| unit.side == Side::Allied && unit.seen != Seen::Hidden;
    let enemies = report.units.iter().filter(is_shown);
    let enemies: Vec<Cell> = enemies
        .filter(|unit| unit.arm != Arm::Artillery)
        .filter_map(|unit| unit.at)
        .collect();
    let corps = report
        .corps
        .iter()
        .filter(|corps| corps.side == Side::French);
    let directives = corps.filter_map(|corps| {
        let (order, target) = decide(report, corps, &enemies)?;
        let target = order.takes_target().then_some(target.map(i64::from));
        Some(Directive {
            id: corps.id,
            order,
            target,
        })
    });
    Orders {
        corps: directives.collect(),
        ..Orders::default()
    }
}

fn decide(report: &Report, corps: &CorpsReport, enemies: &[Cell]) -> Option<(CorpsOrder, Cell)> {
    let here = report.units[corps.commander?].at?;
    let divisions = report
        .units
        .iter()
        .filter(|unit| unit.corps == corps.id && unit.at.is_some());
    let is_worn = divisions.clone().all(|unit| unit.morale <= Morale::Low);
    let asks = corps
        .report
        .is_some_and(|report| report.says == Message::AsksToRetreat);
    if corps.id == GARRISON {
        return Some((CorpsOrder::MoveAndHold, EYLAU));
    }
    if is_worn && (asks || corps.order == CorpsOrder::Withdraw) {
        return Some((CorpsOrder::Withdraw, corps.base));
    }
    let is_attacking = report.turn >= OFFENSIVE_TURN && !is_worn;
    let reach = if is_attacking { 4 } else { 0 };
    let wanted = |&&at: &&Cell| distance(at, EYLAU) <= PERIMETER || distance(at, here) <= reach;
    Some(
        match enemies
            .iter()
            .filter(wanted)
            .min_by_key(|&&at| distance(at, here))
        {
            Some(&at) if distance(at, here) <= 2 => (CorpsOrder::FullCommand, at),
            Some(&at) => (CorpsOrder::Move, at),
            None if is_attacking => (CorpsOrder::Move, KUTSCHITTEN),
            None => (CorpsOrder::MoveAndHold, POSTS[corps.id]),
        },
    )
}
