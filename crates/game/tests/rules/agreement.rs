//! The tape and the Rust model fight the same battles, and must agree after every phase.

use std::collections::BTreeSet;
use std::ops::Range;

use fastrand::Rng;
use zxw_game::Game;
use zxw_game::battle::{Commander, Phase, Settings, UnitReport};
use zxw_game::scenario::Side;

use crate::drill::Fight;
use crate::model::Model;
use crate::random;

fn dice(fight: &Fight) -> [u8; 4] {
    fight.peek("dice", 4).try_into().unwrap()
}

/// Fights to the verdict. `command` gives both the same orders, and counts those to be refused.
fn compare(
    mut fight: Fight,
    settings: Settings,
    mut command: impl FnMut(&mut Fight, &mut Model, Side) -> usize,
) -> BTreeSet<&'static str> {
    let mut model = Model::new(
        fight.battle.engine().scenario(),
        settings.level,
        dice(&fight),
    );
    let mut refusals = 0;
    loop {
        let (turn, phase) = (fight.report.turn, fight.report.phase);
        let when = format!("{settings:?}, turn {turn}, {phase:?}");
        for unit in &fight.report.units {
            assert_eq!(*unit, model.expected(unit), "{when}");
        }
        assert_eq!(fight.battle.engine().hqs().unwrap(), model.hqs(), "{when}");
        assert_eq!(dice(&fight), model.dice, "{when}");
        assert_eq!(
            fight.report.refused.len(),
            std::mem::take(&mut refusals),
            "{when}"
        );

        let next = match phase {
            Phase::Orders => {
                refusals = command(&mut fight, &mut model, Side::Allied);
                model.phase(Side::Allied);
                Phase::Allied
            }
            Phase::Allied => {
                refusals = command(&mut fight, &mut model, Side::French);
                model.phase(Side::French);
                model.end_turn();
                Phase::French
            }
            Phase::French if model.is_decided() || turn == settings.turns => Phase::Verdict,
            Phase::French => {
                model.begin_turn(turn + 1);
                Phase::Orders
            }
            Phase::Verdict => {
                assert_eq!(fight.report.result, Some(model.verdict()), "{when}");
                return model.met;
            }
        };
        assert_eq!(fight.step().report.phase, next, "after {when}");
    }
}

fn random_battles(seeds: Range<u64>) {
    let mut met = BTreeSet::new();
    for seed in seeds {
        let mut rng = Rng::with_seed(seed);
        let drill = random::drill(&mut rng);
        met.extend(compare(
            drill.start(),
            drill.settings,
            |fight, model, side| {
                let orders = random::orders(&mut rng, side, &fight.report);
                fight.battle.give(&orders).unwrap();
                model.give(side, &orders)
            },
        ));
    }
    let all = [
        "advance",
        "amalgamation",
        "arrival",
        "detour",
        "disbandment",
        "domino",
        "fire",
        "guns overrun",
        "recall",
        "retreat",
        "retreat owed",
        "rout",
        "second combat",
    ];
    assert_eq!(met, all.into(), "the battles must reach every rule");
}

#[test]
fn on_200_random_battles() {
    random_battles(0..200);
}

#[test]
#[ignore = "long"]
fn on_1500_more() {
    random_battles(200..1700);
}

/// Lets the game's opponent give the orders, and passes them on to the model.
fn computer(fight: &mut Fight, model: &mut Model, side: Side) -> usize {
    let enemy = |fight: &Fight| {
        let mut units = fight.battle.engine().units().unwrap();
        units.retain(|unit| unit.side != side);
        let state = |unit: UnitReport| (unit.at, unit.strength, unit.morale, unit.target);
        units.into_iter().map(state).collect::<Vec<_>>()
    };
    let before = enemy(fight);
    fight.call("turn_computer", &[], |_| ());
    assert_eq!(enemy(fight), before);
    model.copy_orders(&fight.battle.engine().units().unwrap());
    model.dice = dice(fight);
    0
}

#[test]
fn at_waterloo_with_the_computer_on_both_sides() {
    let settings = Settings {
        level: 2,
        turns: 30,
        french: Commander::Caller,
        ..Settings::default()
    };
    let fight = Fight::new(&Game::Waterloo.built().scenario, settings);
    assert!(compare(fight, settings, computer).contains("rout"));
}

#[test]
#[ignore = "long"]
fn on_200_random_battlefields_with_the_computer_on_both_sides() {
    for seed in 0..200 {
        let drill = random::drill(&mut Rng::with_seed(seed));
        compare(drill.start(), drill.settings, computer);
    }
}
