//! Random fields, armies and orders, for what must hold in every battle.

use std::collections::BTreeSet;

use fastrand::Rng;
use zxw_game::battle::{Commander, Directive, Order, Orders, Report};
use zxw_game::scenario::{Arm, Cell, CorpsOrder, Morale, Side, Term};

use super::Drill;

const SIZE: Cell = [16, 10];

fn drill(rng: &mut Rng) -> Drill {
    let mut drill = Drill::eylau();
    let terrain: Vec<char> = "......~LrwV^".chars().collect();
    let mut row = |_| {
        (0..SIZE[0])
            .map(|_| terrain[rng.usize(..terrain.len())])
            .collect()
    };
    drill.map = (0..SIZE[1]).map(&mut row).collect();
    let mut cells: Vec<Cell> = (0..SIZE[0])
        .flat_map(|x| (0..SIZE[1]).map(move |y| [x, y]))
        .collect();
    rng.shuffle(&mut cells);
    for side in ["french", "allied"] {
        for _ in 0..rng.u8(1..=7) {
            let count = rng.usize(1..=6);
            let mut unit = |at| {
                let (arm, morale) = (Arm::ALL[rng.usize(..3)], Morale::ALL[rng.usize(..7)]);
                (arm.word(), 50 * rng.u32(1..=240), morale.word(), at)
            };
            let units: Vec<_> = cells.drain(..count).map(&mut unit).collect();
            drill = drill.corps(side, rng.u8(..5) == 0, &units);
        }
        if rng.u8(..4) == 0 {
            drill = drill.town(side, cells.pop().unwrap(), [1, 1]);
        }
    }
    drill.head = "defeat_below = 0\ndefeat_units = 0".into();
    drill.settings.allied = Commander::Computer;
    (drill.settings.level, drill.settings.seed) = (rng.u8(1..=3), rng.u64(..));
    drill.settings.turns = 12;
    drill
}

fn orders(rng: &mut Rng, report: &Report) -> Orders {
    let mut orders = Orders::default();
    for _ in 0..4 {
        let target = Some([rng.i64(-1..=16), rng.i64(-1..=10)]);
        let order = CorpsOrder::ALL[rng.usize(1..8)];
        let [id, answered] = [(); 2].map(|()| rng.usize(..report.corps.len()));
        let [sent, deleted, rested] = [(); 3].map(|()| rng.usize(..report.units.len()));
        orders.corps.push(Directive {
            id,
            order,
            target: target.filter(|_| order.takes_target()),
        });
        orders.orders.push(Order {
            id: sent,
            target,
            ..Order::default()
        });
        orders.accept.push(answered);
        orders.delete.push(deleted);
        orders.reorganise.push(rested);
    }
    orders
}

fn fight_and_check(seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let mut fight = drill(rng).start();
    let start = fight.report.units.clone();
    while fight.report.result.is_none() {
        if fight.battle.awaits_orders() == Some(Side::French) {
            fight.battle.give(&orders(rng, &fight.report)).unwrap();
        }
        let report = &fight.step().report;
        let mut taken = BTreeSet::new();
        for (unit, first) in report.units.iter().zip(&start) {
            let Some(at) = unit.at else { continue };
            assert!(
                taken.insert(at) && at[0] < SIZE[0] && at[1] < SIZE[1],
                "{seed}: {unit:?}"
            );
            assert!(
                (50..=first.strength).contains(&unit.strength),
                "{seed}: {unit:?}"
            );
            assert!(
                unit.eylau.unwrap().fatigue <= unit.morale as u8,
                "{seed}: {unit:?}"
            );
        }
        // A corps has a commander exactly when it has a division with no unit order.
        for corps in &report.corps {
            let units = report
                .units
                .iter()
                .filter(|unit| unit.corps == corps.id && unit.at.is_some());
            let free = units.filter(|unit| unit.arm != Arm::Artillery && unit.target.is_none());
            let free: Vec<_> = free.map(|unit| unit.id).collect();
            assert!(
                corps
                    .commander
                    .map_or(free.is_empty(), |id| free.contains(&id)),
                "{seed}: {corps:?}"
            );
        }
    }
}

#[test]
fn units_and_commanders_stay_sound_in_8_random_battles() {
    (0..8).for_each(fight_and_check);
}

#[test]
#[ignore = "long"]
fn and_in_150_more() {
    (8..158).for_each(fight_and_check);
}
