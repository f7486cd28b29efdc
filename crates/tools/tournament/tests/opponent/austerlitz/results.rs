//! Whole battles: who wins them, how long the computer thinks, and what comes into play.

use std::collections::BTreeMap;
use std::sync::Mutex;

use rayon::prelude::*;
use zxw_game::driver::{Question, Report, UnitReport};
use zxw_game_build::Scenario;
use zxw_game_build::scenario::Side;
use zxw_tournament::austerlitz::{Commander, DOZEN, orders_in};
use zxw_tournament::matchup::Style;
use zxw_tournament::referee::{Reply, Script, T_STATES_A_SECOND};
use zxw_tournament::results::{Results, median, table};

use super::{LOADED, events, row};

const BATTLES: [&str; 3] = ["austerlitz", "wurzburg", "mont-st-jean"];

/// Fights some battles of a row, none of which may stall or keep a player waiting.
fn series(name: &str, level: u8, battles: u64) -> Results {
    let results = row(name).play(&LOADED, level, battles, || ()).unwrap();
    println!("{}", table(std::slice::from_ref(&results), false));
    assert!(
        median(results.thinking()) <= 3 * T_STATES_A_SECOND,
        "{name}"
    );
    assert!(
        results.thinking().max() <= Some(8 * T_STATES_A_SECOND),
        "{name}"
    );
    assert_eq!(results.stalls(), 0, "{name}");
    results
}

#[test]
fn the_master_beats_a_player_who_charges_on_either_side() {
    assert_eq!(series("austerlitz-charger", 3, 2).computer_wins(), 2);
}

fn the_opponents_keep_their_strengths(field: &str) {
    for (player, least) in [("idle", 90), ("charger", 90), ("sensible", 55)] {
        let wins = series(&format!("{field}-{player}"), 3, 100).computer_wins();
        assert!(wins >= least, "the master beats the {player} {wins} times");
    }
    let wins = series(&format!("{field}-beginner"), 1, 100).player_wins();
    assert!(wins >= 55, "the beginner wins {wins} times");
    let steady = series(&format!("{field}-steady"), 2, 100);
    let (master, steady) = (steady.player_wins(), steady.computer_wins());
    assert!(
        master > steady,
        "the master wins {master} times and the steady {steady}"
    );
}

#[test]
#[ignore = "500 whole battles"]
fn the_opponents_keep_their_strengths_at_austerlitz() {
    the_opponents_keep_their_strengths("austerlitz");
}

#[test]
#[ignore = "500 whole battles"]
fn the_opponents_keep_their_strengths_at_wurzburg() {
    the_opponents_keep_their_strengths("wurzburg");
}

#[test]
#[ignore = "500 whole battles"]
fn the_opponents_keep_their_strengths_at_mont_st_jean() {
    the_opponents_keep_their_strengths("mont-st-jean");
}

#[test]
#[ignore = "500 whole battles"]
fn the_opponents_keep_their_strengths_on_random_fields() {
    the_opponents_keep_their_strengths("random");
}

/// Whether a line has a friendly column at one of its ends, with the enemy near.
fn is_in_mixed_order(report: &Report, line: &UnitReport) -> bool {
    let Some([x, y]) = line.at.filter(|_| line.formation == Some("line")) else {
        return false;
    };
    let is_across = matches!(line.own["facing"].text(), Some("north" | "south"));
    let apart = |unit: &UnitReport| unit.at.map(|at| [at[0].abs_diff(x), at[1].abs_diff(y)]);
    let end = Some(if is_across { [1, 0] } else { [0, 1] });
    let (friends, enemies): (Vec<_>, Vec<_>) =
        report.units.iter().partition(|u| u.side == line.side);
    let is_column = |unit: &UnitReport| matches!(unit.formation, Some("column" | "screened"));
    friends
        .iter()
        .any(|unit| apart(unit) == end && is_column(unit))
        && (enemies.iter().filter_map(|unit| apart(unit))).any(|[x, y]| x.max(y) <= 4)
}

/// The rules of a report's events, and the formations that it shows.
fn happenings(report: &Report) -> Vec<String> {
    let rules = (report.events.iter().flatten()).filter_map(|event| event["rule"].text());
    let formations = report.units.iter().filter_map(|unit| unit.formation);
    let is_mixed = report
        .units
        .iter()
        .any(|unit| is_in_mixed_order(report, unit));
    let is_led = events(report, "general").any(|event| event["die"].number::<u8>().is_some());
    let others = [(is_mixed, "mixed-order"), (is_led, "leading")];
    let others = others
        .into_iter()
        .filter_map(|(is, word)| is.then_some(word));
    let formations = formations.map(|word| format!("in-{word}"));
    rules
        .chain(others)
        .map(String::from)
        .chain(formations)
        .collect()
}

#[test]
#[ignore = "300 whole battles"]
fn against_itself_each_side_wins_a_quarter_and_every_rule_and_tactic_comes_into_play() {
    let mut battles_with: BTreeMap<String, usize> = BTreeMap::new();
    for battle in BATTLES {
        let row = row(&format!("{battle}-computer"));
        let fights = (row.first_seed..row.first_seed + 100)
            .into_par_iter()
            .map(|seed| {
                let mut seen = Vec::new();
                let record = row.fight(&LOADED, 3, seed, |_, report| {
                    seen.extend(happenings(report))
                });
                seen.sort_unstable();
                seen.dedup();
                (record.unwrap(), seen)
            });
        let (records, seen): (Vec<_>, Vec<_>) = fights.unzip();
        for side in [Side::French, Side::Allied] {
            let wins = records.iter().filter(|r| r.winner == Some(side)).count();
            println!("{side:?} wins {battle} {wins} times");
            assert!(wins >= 25, "{side:?} wins {battle} {wins} times");
        }
        let bloodless = records
            .iter()
            .filter(|r| r.losses.iter().sum::<u32>() < 1000);
        assert_eq!(bloodless.count(), 0, "{battle}");
        for word in seen.concat() {
            *battles_with.entry(word).or_default() += 1;
        }
    }
    println!("{battles_with:#?}");
    let rules = "self-command rally general free-roll withdraw winners-loss react garrison blaze \
        breach charge flank rein-in reserve hasty-square square ridden-down volley \
        counter-battery cannonade grand-battery column-attack";
    let tactics = "mixed-order in-screened in-square leading panic";
    for word in rules.split_whitespace().chain(tactics.split_whitespace()) {
        assert!(battles_with.get(word) >= Some(&30), "{word} is rare");
    }
}

/// The commander, with a count of each turn's orders.
struct Counted(&'static Mutex<Vec<usize>>);

impl Script for Counted {
    fn reply(&mut self, scenario: &Scenario, report: &Report, side: Side) -> Reply {
        let reply = Commander.reply(scenario, report, side);
        if let Reply::Orders(line) = &reply {
            self.0.lock().unwrap().push(orders_in(line));
        }
        reply
    }

    fn answer(&mut self, report: &Report, question: &Question) -> &'static str {
        Commander.answer(report, question)
    }
}

#[test]
#[ignore = "80 whole battles"]
fn a_dozen_orders_a_turn_play_the_largest_battle_as_well_as_an_order_to_each_unit() {
    static COUNTS: Mutex<Vec<usize>> = Mutex::new(Vec::new());
    let mut few = row("mont-st-jean-commander");
    few.styles = vec![Style::new("counted", || Counted(&COUNTS))];
    let few = few.play(&LOADED, 1, 40, || ()).unwrap().player_wins();
    let many = series("mont-st-jean-sensible", 1, 40).player_wins();
    let counts = COUNTS.lock().unwrap();
    let usual = median(counts.iter().copied());
    println!("{usual} orders a turn win {few} battles; an order to each unit, {many}");
    assert!(0 < usual && usual <= DOZEN);
    assert!(few >= 30 && few + 4 >= many, "{few} wins against {many}");
}
