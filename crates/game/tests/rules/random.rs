//! Seeded random battlefields, armies and orders.

use fastrand::Rng;
use zxw_game::battle::{Order, Orders, Report};
use zxw_game::scenario::{Cell, Formation, Morale, Side, Term};

use crate::drill::{Drill, KINDS};

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

/// Mostly small, crowded battles. One in twenty has every corps and unit that there can be.
pub fn drill(rng: &mut Rng) -> Drill {
    let is_full = rng.u8(..20) == 0;
    let sizes = [[16, 10], [16, 10], [19, 13], [32, 10], [16, 24], [32, 24]];
    let size: Cell = if is_full { [32, 24] } else { pick(rng, &sizes) };
    let mut drill = Drill::new();
    let roughness = rng.u8(..70);
    let mut terrain = || match rng.u8(..100) < roughness {
        true => pick(rng, &['~', 'w', 'V', '^', 'h', 'C']),
        false => '.',
    };
    drill.map = (0..size[1])
        .map(|_| (0..size[0]).map(|_| terrain()).collect())
        .collect();
    let defeat_below = pick(rng, &[0, 0, 0, 2510]);
    drill.head = format!("luck = {}\ndefeat_below = {defeat_below}", rng.u8(..5) > 0);
    drill.settings.level = rng.u8(1..=3);
    drill.settings.seed = rng.u64(..);
    drill.settings.turns = pick(rng, &[5, 8, 14]);

    let mut sides = Vec::new();
    for side in ["allied", "french"] {
        sides.extend(vec![side; if is_full { 7 } else { rng.usize(1..=3) }]);
    }
    rng.shuffle(&mut sides);
    let mut taken = Vec::new();
    for side in sides {
        let (centre, spread) = (
            size.map(|length| rng.u8(..length)),
            pick(rng, &[1, 2, 2, 6]),
        );
        let mut units = Vec::new();
        for _ in 0..if is_full { 6 } else { rng.u8(1..=6) } {
            let mut at = near(rng, centre, spread, size);
            while taken.contains(&at) {
                at = near(rng, at, 1, size);
            }
            taken.push(at);
            let most = pick(rng, &[10, 50, 80, 80, 80, 240]);
            let lowest = pick(rng, &[0, 2, 4, 4, 4]);
            let morale = pick(rng, &Morale::ALL[lowest..]).word();
            units.push((pick(rng, &KINDS), 50 * rng.u32(1..=most), morale, at));
        }
        drill = drill.corps(side, rng.u8(..7) == 0, &units);
    }
    drill
}

fn near(rng: &mut Rng, centre: Cell, spread: u8, size: Cell) -> Cell {
    [0, 1].map(|axis| {
        (centre[axis] + rng.u8(..=2 * spread))
            .saturating_sub(spread)
            .min(size[axis] - 1)
    })
}

/// Orders that mostly seek a fight, with some that must be refused.
pub fn orders(rng: &mut Rng, side: Side, report: &Report) -> Orders {
    let units = &report.units;
    let enemies = units.iter().filter(|unit| unit.side != side);
    let enemies: Vec<Cell> = enemies.filter_map(|unit| unit.at).collect();
    let mut orders = Orders::default();
    for unit in units {
        if rng.u8(..20) >= if unit.side == side { 10 } else { 1 } {
            continue;
        }
        let target = match rng.choice(&enemies) {
            Some(at) if rng.u8(..4) > 0 => at.map(|n| i64::from(n) + rng.i64(-1..=1)),
            _ => [rng.i64(-1..33), rng.i64(-1..25)],
        };
        orders.orders.push(Order {
            id: unit.id,
            target: (rng.u8(..5) > 0).then_some(target),
            formation: (rng.u8(..3) == 0).then(|| pick(rng, Formation::ALL)),
            fire: None,
        });
        match rng.u8(..12) {
            0 => orders.disband.push(unit.id),
            1..=3 => {
                let other = (unit.id + rng.usize(..5)).saturating_sub(2);
                orders.amalgamate.push([unit.id, other % units.len()]);
            }
            _ => {}
        }
    }
    orders
}
