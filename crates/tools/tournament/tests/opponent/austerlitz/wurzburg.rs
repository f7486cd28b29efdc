//! Battles at Wurzburg, whose lesson is that the side with the last reserve wins.

use rayon::prelude::*;
use zxw_game::driver::{Commander, Phase, Question, Report};
use zxw_game::shipped;
use zxw_game_build::Scenario;
use zxw_game_build::games::austerlitz::GAME;
use zxw_game_build::scenario::Side;
use zxw_tournament::austerlitz::{Charger, Reservist};
use zxw_tournament::matchup::settings;
use zxw_tournament::referee::{self, Reply, Script};

use super::{LOADED, events};

const SEEDS: u64 = 400;

/// The French throw everything in, and this commands the Austrians.
struct AgainstTheCharger<S>(S);

impl<S: Script> Script for AgainstTheCharger<S> {
    fn reply(&mut self, scenario: &Scenario, report: &Report, side: Side) -> Reply {
        match side {
            Side::French => Charger.reply(scenario, report, side),
            Side::Allied => self.0.reply(scenario, report, side),
        }
    }

    fn answer(&mut self, report: &Report, question: &Question) -> &'static str {
        match question.side {
            Side::French => Charger.answer(report, question),
            Side::Allied => self.0.answer(report, question),
        }
    }
}

/// For each battle that is not drawn, its winner, and the last side to send a fresh regiment in.
fn battles(austrian: impl Script + Copy + Sync) -> Vec<[Side; 2]> {
    let wurzburg = shipped::scenario(GAME, "wurzburg").unwrap();
    let engine = LOADED.with_scenario(&wurzburg).unwrap();
    let fights = (0..SEEDS).into_par_iter().filter_map(|seed| {
        let mut rules = settings(Side::Allied, Commander::Caller, 3, seed);
        rules.allied = Commander::Caller;
        let (mut spent, mut last) = (Vec::new(), None);
        let script = &mut AgainstTheCharger(austrian);
        let record = referee::play(&engine, rules, Side::Allied, script, |_, report| {
            let charges = events(report, "charge");
            let gone_in = charges.filter(|test| test["result"].text() == Some("passed"));
            for id in gone_in.filter_map(|test| test["unit"].number::<usize>()) {
                if !spent.contains(&id) {
                    spent.push(id);
                    last = Some(report.units[id].side);
                }
            }
        });
        Some([record.unwrap().winner?, last?])
    });
    fights.collect()
}

fn per_cent(battles: &[[Side; 2]], holds: impl Fn(&[Side; 2]) -> bool) -> usize {
    100 * battles.iter().filter(|battle| holds(battle)).count() / battles.len()
}

#[test]
#[ignore = "400 whole battles"]
fn the_side_that_sends_in_the_last_fresh_regiment_wins_two_battles_in_three() {
    let wins = per_cent(&battles(Charger), |[winner, last]| winner == last);
    println!("the last reserve wins {wins}%");
    assert!(wins >= 66, "{wins}%");
}

#[test]
#[ignore = "800 whole battles"]
fn the_austrians_win_by_keeping_a_reserve_and_lose_by_throwing_everything_in() {
    let wins = |battles: Vec<[Side; 2]>| per_cent(&battles, |[winner, _]| *winner == Side::Allied);
    let all_in = wins(battles(Charger));
    let kept = wins(battles(Reservist));
    println!("{kept}% against {all_in}%");
    assert!(kept >= 60 && all_in <= 50, "{kept}% against {all_in}%");
}

/// The rash never throw a die again, and the master does so in their turn as well as its own.
#[test]
fn with_the_computer_on_both_sides_each_answers_in_its_own_manner() {
    let wurzburg = shipped::scenario(GAME, "wurzburg").unwrap();
    let engine = LOADED.with_scenario(&wurzburg).unwrap();
    let mut thrown = Vec::new();
    for seed in 0..3 {
        let rules = settings(Side::Allied, Commander::Computer, 1, seed);
        let watch = |_: &_, report: &Report| {
            let sides = events(report, "free-roll").map(|roll| roll["side"].term::<Side>());
            thrown.extend(sides.map(|side| (report.phase, side)));
        };
        referee::play(&engine, rules, Side::Allied, &mut Charger, watch).unwrap();
    }
    assert!(thrown.contains(&(Phase::Allied, Some(Side::French))));
    assert!(thrown.iter().all(|&(_, side)| side == Some(Side::French)));
}
