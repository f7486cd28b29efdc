//! Whole battles of Eylau against the computer. `--ignored --nocapture` prints the table.

use std::collections::BTreeMap;

use zxw_game::battle::{Commander, Phase, Verdict, Winner};
use zxw_game::scenario::{Ending, Term};

use super::{eylau, marshal};

/// Three seconds, in frames.
pub const THINKING_LIMIT: u64 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Player {
    Idle,
    Sensible,
    Computer,
}

struct Outcome {
    verdict: Verdict,
    turns: u32,
    think_frames: u64,
}

fn fight(player: Player, level: u8, seed: u64) -> Outcome {
    let french = if player == Player::Computer {
        Commander::Computer
    } else {
        Commander::Caller
    };
    let mut fight = eylau(level, seed, french);
    let mut think_frames = 0;
    loop {
        if player == Player::Sensible && fight.report.phase == Phase::Orders {
            fight.battle.give(&marshal::orders(&fight.report)).unwrap();
        }
        let report = &fight.step().report;
        assert!(report.refused.is_empty(), "{:?}", report.refused);
        think_frames = think_frames.max(report.think_frames);
        if let Some(verdict) = report.result {
            assert!(report.turn <= 60 && verdict.ending.is_some());
            assert!(think_frames <= THINKING_LIMIT);
            return Outcome {
                verdict,
                turns: report.turn,
                think_frames,
            };
        }
    }
}

/// Fights the first seeds, prints a row of the table, and returns the French wins.
fn series(player: Player, level: u8, seeds: u64) -> usize {
    let mut outcomes: Vec<_> = (0..seeds).map(|seed| fight(player, level, seed)).collect();
    outcomes.sort_by_key(|outcome| outcome.turns);
    let [won, drawn, lost] = [Winner::French, Winner::Draw, Winner::Allied].map(|winner| {
        outcomes
            .iter()
            .filter(|outcome| outcome.verdict.winner == winner)
            .count()
    });
    let mut endings: BTreeMap<Ending, u32> = BTreeMap::new();
    for ending in outcomes.iter().filter_map(|outcome| outcome.verdict.ending) {
        *endings.entry(ending).or_default() += 1;
    }
    let endings: Vec<_> = endings
        .iter()
        .map(|(ending, count)| format!("{} {count}", ending.word()))
        .collect();
    let [median, longest] = [outcomes.len() / 2, outcomes.len() - 1].map(|n| outcomes[n].turns);
    let frames = outcomes.iter().map(|outcome| outcome.think_frames).max();
    let seconds = frames.unwrap() as f64 / 50.0;
    println!(
        "| {player:?} | {level} | {won} | {drawn} | {lost} | {median}, {longest} | {} | {seconds:.2} s |",
        endings.join(", ")
    );
    won
}

#[test]
fn a_few_battles_end_by_themselves_and_sense_does_better_than_idleness() {
    assert_eq!(series(Player::Idle, 2, 4), 0);
    assert!(series(Player::Sensible, 2, 6) > 0);
}

#[test]
#[ignore = "200 whole battles"]
fn at_level_2_an_idle_player_seldom_wins_and_a_sensible_one_about_half_the_time() {
    let [idle, sensible] = [Player::Idle, Player::Sensible].map(|player| series(player, 2, 100));
    assert!(idle <= 10);
    assert!((30..=70).contains(&sensible));
}

#[test]
#[ignore = "90 whole battles"]
fn each_level_is_harder_and_the_computer_can_play_either_side() {
    let [first, third] = [1, 3].map(|level| series(Player::Sensible, level, 30));
    assert!(first > 15 && third < 15);
    assert!(series(Player::Computer, 2, 30) > 0);
}
