//! Whole battles of Eylau against the computer. `--ignored --nocapture` prints the table.

use std::collections::BTreeMap;

use zxw_game::battle::{Commander, Phase, Verdict, Winner};
use zxw_game::scenario::{Ending, Term};

use super::{emperor, eylau, marshal};

/// Three seconds, in frames.
pub const THINKING_LIMIT: u64 = 150;

/// The field was balanced on lower seeds than this, so these measure it afresh.
const FIRST_SEED: u64 = 9000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Player {
    Idle,
    Marshal,
    Emperor,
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
        let orders = match (fight.report.phase, player) {
            (Phase::Orders, Player::Marshal) => Some(marshal::orders(&fight.report)),
            (Phase::Orders, Player::Emperor) => Some(emperor::orders(&fight.report)),
            _ => None,
        };
        if let Some(orders) = orders {
            fight.battle.give(&orders).unwrap();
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

/// Fights some battles, prints a row of the table, and returns the French wins.
fn series(player: Player, level: u8, battles: u64) -> usize {
    let seeds = FIRST_SEED..FIRST_SEED + battles;
    let mut outcomes: Vec<_> = seeds.map(|seed| fight(player, level, seed)).collect();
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
    assert!(series(Player::Marshal, 2, 6) > 0);
}

#[test]
#[ignore = "100 whole battles"]
fn at_level_2_an_idle_player_seldom_wins() {
    assert!(series(Player::Idle, 2, 100) <= 10);
}

#[test]
#[ignore = "100 whole battles"]
fn at_level_2_the_marshal_wins_about_half_the_time() {
    assert!((30..=70).contains(&series(Player::Marshal, 2, 100)));
}

#[test]
#[ignore = "100 whole battles"]
fn at_level_2_the_emperor_wins_about_half_the_time() {
    assert!((30..=70).contains(&series(Player::Emperor, 2, 100)));
}

#[test]
#[ignore = "120 whole battles"]
fn level_1_is_mostly_won_and_level_3_mostly_lost_but_can_be_won() {
    for player in [Player::Marshal, Player::Emperor] {
        let [first, third] = [1, 3].map(|level| series(player, level, 30));
        assert!(first > 15 && (1..15).contains(&third));
    }
}

#[test]
#[ignore = "30 whole battles"]
fn the_computer_can_play_either_side() {
    assert!(series(Player::Computer, 2, 30) > 0);
}
