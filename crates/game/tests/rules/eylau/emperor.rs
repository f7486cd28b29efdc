//! A second sensible French player, who also gives corps orders only and sees only what is
//! reported. Where the marshal fights by a timetable, this one listens to his commanders.
//!
//! He follows section 11 of the manual: he begins on the defensive, commits a reserve only
//! where a corps is in trouble, and goes over to the attack once the enemy has had the worst of it.

use zxw_game::battle::{CorpsReport, Directive, Orders, Report, Seen, UnitReport};
use zxw_game::scenario::{Arm, Cell, CorpsOrder, Message, Morale, Side};

const EYLAU: Cell = [12, 10];

const DAVOUT: usize = 0;
const SOULT: usize = 1;
const NEY: usize = 2;
const AUGEREAU: usize = 3;
const GUARD: usize = 4;
const MURAT: usize = 5;

/// A corps of the line goes no farther than this from its post to meet an enemy.
const SECTOR: u8 = 3;
/// He attacks when he has this many more men than the enemy, or has waited this long.
const ADVANTAGE: u32 = 2000;
const PATIENCE: u32 = 20;

type Order = (CorpsOrder, Cell);

fn post(corps: usize) -> Cell {
    match corps {
        DAVOUT => [18, 10],
        NEY => [9, 11],
        AUGEREAU => [15, 11],
        GUARD => [12, 12],
        MURAT => [15, 13],
        _ => EYLAU,
    }
}

fn distance(a: Cell, b: Cell) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1]))
}

fn nearest(cells: impl Iterator<Item = Cell>, to: Cell) -> Option<Cell> {
    cells.min_by_key(|&at| distance(at, to))
}

pub fn orders(report: &Report) -> Orders {
    let directives = french_corps(report).filter_map(|corps| {
        let (order, target) = decide(report, corps)?;
        Some(Directive {
            id: corps.id,
            order,
            target: order.takes_target().then_some(target.map(i64::from)),
        })
    });
    Orders {
        corps: directives.collect(),
        ..Orders::default()
    }
}

fn french_corps(report: &Report) -> impl Iterator<Item = &CorpsReport> {
    (report.corps.iter()).filter(|corps| corps.side == Side::French)
}

fn on_the_field(report: &Report) -> impl Iterator<Item = &UnitReport> {
    report.units.iter().filter(|unit| unit.at.is_some())
}

/// The figure on the bar under the map.
fn men(report: &Report, side: Side) -> u32 {
    let army = on_the_field(report).filter(|unit| unit.side == side);
    army.map(|unit| unit.strength).sum()
}

fn enemies(report: &Report) -> impl Iterator<Item = Cell> {
    on_the_field(report)
        .filter(|unit| unit.side == Side::Allied && unit.seen != Seen::Hidden)
        .filter(|unit| unit.arm != Arm::Artillery)
        .filter_map(|unit| unit.at)
}

/// The cells of the commanders who are losing ground or want to retreat.
fn troubles(report: &Report) -> impl Iterator<Item = Cell> {
    let is_bad = |says| matches!(says, Message::Losing | Message::AsksToRetreat);
    french_corps(report)
        .filter(move |corps| corps.report.is_some_and(|news| is_bad(news.says)))
        .filter_map(|corps| report.units[corps.commander?].at)
}

/// The corps that must go into Eylau, if its garrison is down to one unit: the nearest.
fn relief(report: &Report) -> Option<usize> {
    let is_in_town = |[x, y]: Cell| (11..=13).contains(&x) && (10..=11).contains(&y);
    let garrison = on_the_field(report)
        .filter(|unit| unit.side == Side::French && unit.at.is_some_and(is_in_town));
    if garrison.count() > 1 {
        return None;
    }
    let marches = french_corps(report)
        .filter(|corps| corps.id != SOULT)
        .filter_map(|corps| {
            Some((
                distance(report.units[corps.commander?].at?, EYLAU),
                corps.id,
            ))
        });
    marches.min().map(|(_, id)| id)
}

/// An order for one corps, or none to let its last one stand.
fn decide(report: &Report, corps: &CorpsReport) -> Option<Order> {
    let here = report.units[corps.commander?].at?;
    if corps.id == SOULT || relief(report) == Some(corps.id) {
        return Some((CorpsOrder::MoveAndHold, EYLAU));
    }
    let attack = |at| match distance(at, here) {
        ..=2 => (CorpsOrder::FullCommand, at),
        _ => (CorpsOrder::Move, at),
    };
    let at_the_gates = enemies(report).filter(|&at| distance(at, EYLAU) <= 2);
    if let (GUARD, Some(at)) = (corps.id, nearest(at_the_gates, EYLAU)) {
        return Some(attack(at));
    }
    match corps.report.map(|news| (news.says, news.at)) {
        Some((Message::AsksToRetreat, base)) => return Some((CorpsOrder::Withdraw, base)),
        Some((Message::SuggestsHolding, at)) => return Some((CorpsOrder::Hold, at)),
        Some((Message::SuggestsAttack, at)) => return Some((CorpsOrder::Move, at)),
        _ if corps.order == CorpsOrder::Withdraw => return None,
        _ => {}
    }

    let mut divisions = on_the_field(report).filter(|unit| unit.corps == corps.id);
    let is_fresh = divisions.any(|unit| unit.morale >= Morale::Fair);
    let has_the_upper_hand = men(report, Side::French) >= men(report, Side::Allied) + ADVANTAGE;
    let is_attacking = is_fresh && (has_the_upper_hand || report.turn > PATIENCE);
    let station = post(corps.id);
    let is_wanted = |&at: &Cell| match corps.id {
        GUARD => distance(at, here) <= 1,
        _ if is_attacking => true,
        MURAT => distance(at, here) <= 2 || troubles(report).any(|there| distance(at, there) <= 2),
        _ => distance(at, station) <= SECTOR || distance(at, EYLAU) <= SECTOR,
    };
    let quarry = nearest(enemies(report).filter(is_wanted), here);
    Some(quarry.map_or((CorpsOrder::MoveAndHold, station), attack))
}
