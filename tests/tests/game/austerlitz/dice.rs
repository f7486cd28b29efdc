//! What makes each die's number, before it is thrown and after; and the report of a hurried turn.

use std::collections::BTreeSet;

use zxw_game::shipped;
use zxw_game_build::games::austerlitz::GAME;
use zxw_tests::Player;

use super::{AUSTERLITZ, DRILL, Loaded, SIGNS, aim, end_turn};
use crate::{ALLIED_COUNTER, FRENCH_COUNTER, point};

#[test]
fn a_forecast_of_fire_names_all_that_helps_and_hinders() {
    let player = &mut SIGNS.begun("1F");
    aim(player, [5, 7], [7, 7])
        .sees("VOLLEY Range 2 cover-1 British+1 elite+1 rifles+1 Die")
        .golden("austerlitz/volley-reasons")
        .press("E");
    aim(player, [5, 9], [7, 9])
        .press("A")
        .sees("Range 2 cover-1 untrained column/3 disorder/2 walls/2")
        .press("E");
    aim(player, [4, 0], [8, 1])
        .sees("to hit 70% Gunnery 8 range-2 calibre+1 A hit kills 50,")
        .press("E");
    aim(player, [5, 5], [8, 5])
        .sees("Then you break the square 45% Needs 18 disorder-4 lancers-2")
        .golden("austerlitz/square-forecast");
}

/// The figure that the reasons over a die add up to, and the names of those reasons.
fn reasons(lines: &[&str]) -> Option<(i32, Vec<String>)> {
    let bases = ["Response", "Morale", "Needs", "Even odds", "Gunnery"];
    let is_base = |line: &&str| bases.iter().any(|base| line.starts_with(base));
    let text = lines[lines[..21].iter().rposition(is_base)?..21].join(" ");
    let (mut sum, mut names) = (0, Vec::new());
    let mut name = String::new();
    for word in text.split_whitespace() {
        let figure = word.find(|c: char| "+-".contains(c) || c.is_ascii_digit());
        let (letters, figure) = word.split_at(figure.unwrap_or(word.len()));
        name += letters;
        if !figure.is_empty() {
            sum += figure.parse::<i32>().unwrap();
            names.push(std::mem::take(&mut name));
        }
    }
    Some((sum, names))
}

/// The screens work the reasons out apart from the rules, so each die of some battles is checked.
#[test]
fn the_reasons_over_each_die_add_up_to_what_it_needs() {
    let waterloo = Loaded::of(&shipped::scenario(GAME, "mont-st-jean").unwrap());
    let mut seen = BTreeSet::new();
    for (field, level) in [(&*AUSTERLITZ, "1"), (&*AUSTERLITZ, "3"), (&waterloo, "1")] {
        let player = &mut field.player.clone();
        player.press(level).tap('W');
        let speed = player.symbol("speed_setting");
        player.machine.load(speed, &[1]);
        // Each die's outcome is printed once its reasons are up.
        let outcome = player.symbol("field_outcome");
        while player.machine.run_until(outcome, 2_000) {
            player.machine.step();
            let text = player.text();
            let lines: Vec<_> = text.lines().collect();
            let Some((sum, names)) = reasons(&lines) else {
                continue;
            };
            let words: Vec<_> = lines[22].split_whitespace().collect();
            let number = |word: &str| word.trim_start_matches('d').parse::<i32>().unwrap();
            let (sides, need) = (number(words[0]), number(words[3]));
            assert_eq!(need, sum.clamp(1, sides - 1), "\n{text}");
            seen.extend(names);
        }
    }
    for name in ["Morale", "Response", "Gunnery", "Evenodds", "hard", "cover"] {
        assert!(seen.contains(name), "no {name} in {seen:?}");
    }
}

fn attribute(player: &Player, row: usize, column: usize) -> u8 {
    player.machine.screen()[6144 + row * 32 + column]
}

#[test]
fn a_die_names_both_units_in_their_colours_and_a_volley_says_what_it_needed() {
    let player = &mut DRILL.begun("1F");
    player
        .tap('0')
        .run_until(|p| p.shows("LINE fires a volley d6 3 needs 2 or more It hits MUSKETEERS"));
    player
        .sees("Range 2")
        .golden_at_pause(1, "austerlitz/volley");
    let colours = [attribute(player, 21, 0), attribute(player, 23, 8)];
    assert_eq!(colours, [FRENCH_COUNTER, ALLIED_COUNTER]);
}

#[test]
fn a_die_that_changes_nothing_passes_quickly_and_one_that_matters_stays() {
    let frames_of = |player: &mut Player, words: &str| {
        player.run_until(|p| p.shows(words));
        player.run_until(|p| !p.shows(words))
    };
    let player = &mut DRILL.begun("1F");
    aim(player, [5, 1], [9, 1]).press("\n").tap('0');
    assert!(frames_of(player, "It misses") < 35);
    assert!(frames_of(player, "It routs UHLANS") > 75);
}

#[test]
fn a_hurried_turn_is_reported_unit_by_unit_and_a_watched_one_by_its_totals() {
    let watcher = &mut SIGNS.begun("1F");
    let hurrier = &mut watcher.clone();
    watcher.tap('0').settle();
    watcher.sees("Turn 2: lost").misses("While you hurried");
    end_turn(hurrier);
    hurrier
        .sees("While you hurried: men lost")
        .sees("Turn 2: lost")
        .golden("austerlitz/report");
    let before = SIGNS.begun("1F");
    for name in ["RIFLES", "TARGET", "SKULKERS"] {
        let loss = SIGNS.unit(&before, name).strength - SIGNS.unit(hurrier, name).strength;
        hurrier.sees(&format!("{name} {loss}"));
    }
    hurrier.misses("STRAYS").press(" ").misses("While you");
}

#[test]
fn a_unit_that_is_lost_or_routed_is_reported_and_the_next_key_does_its_usual_work() {
    let player = &mut DRILL.begun("1F");
    aim(player, [5, 2], [9, 4]).press("\n");
    end_turn(player);
    player.sees("MUSKETEERS 700 is lost");
    player.press("H").sees("GIVING ORDERS").press("E");
    point(player, [0, 0]).misses("While you");
}

#[test]
fn a_volley_that_cannot_miss_says_so_and_a_march_wipes_its_outcome_away() {
    let player = &mut SIGNS.begun("1F");
    player.tap('0');
    player.run_until(|p| p.shows("RIFLES fires a volley d6 3 cannot miss"));

    let player = &mut DRILL.begun("1F");
    aim(player, [6, 4], [9, 4]).press("\n").tap('0');
    player.run_until(|p| p.shows("It hits"));
    player.run_until(|p| p.shows("COLUMN marches"));
    player.misses("It hits").sees("SPACE hurries");
}
