//! Whole battles: their screens, saves, and random keys.

use zxw_formats::tape::Tape;
use zxw_game::shipped;
use zxw_game_build::games::austerlitz::GAME;
use zxw_tests::Player;

use super::{AUSTERLITZ, DRILL, Loaded, aim, end_turn};
use crate::battle;
use crate::fuzz::fuzz;

/// The keys that give orders and answer questions come up more often than the rest.
const LIKELY: &str = "\n\n\n\n\nNNNCCAZXLSKDRTUEHP<<<>>>^^^vvv00 ";

#[test]
fn the_title_the_briefing_the_field_the_map_and_the_help() {
    let player = &mut AUSTERLITZ.player.clone();
    player
        .golden("austerlitz/title")
        .press("2")
        .golden("austerlitz/sides");
    player.press("F").golden("austerlitz/briefing");
    player.press("C").golden("austerlitz/objectives");
    player
        .press("C")
        .sees("Turn 1: French to move")
        .sees("Rolls 6")
        .golden("austerlitz/turn");
    player.press("M").golden("austerlitz/overview");
    player.press("EG").golden("austerlitz/game").press("EH");
    for page in 1..=8 {
        player.golden(&format!("austerlitz/help-{page}")).press("N");
    }
}

#[test]
fn the_lesson_tells_what_to_do_and_ends_in_a_verdict() {
    let lesson = Loaded::of(&shipped::scenario(GAME, "tellnitz").unwrap());
    let player = &mut lesson.player.clone();
    player
        .press("1FCC")
        .sees("Click Deploy")
        .golden("austerlitz/lesson");
    man_the_village(player.press("C"));
    while end_turn(player) {}
    player.run(100);
    player.golden("austerlitz/verdict");
}

/// Does as the lesson's first message says, with each column.
fn man_the_village(player: &mut Player) {
    aim(player, [4, 5], [5, 5]).press("\nDE");
    aim(player, [4, 3], [5, 4]).press("\nDE");
}

#[test]
fn the_lesson_is_won_by_manning_the_village_and_lost_by_doing_nothing() {
    let lesson = Loaded::of(&shipped::scenario(GAME, "tellnitz").unwrap());
    let wins = |orders: fn(&mut Player)| {
        let is_won = |&seed: &u32| {
            // The dice are seeded by the time that the player takes over the title.
            let player = &mut lesson.player.clone();
            player.run(seed);
            super::to_orders(player.press("1F"));
            orders(player);
            while end_turn(player) {}
            player.shows("French victory")
        };
        (0..10).filter(is_won).count()
    };
    assert!(wins(man_the_village) >= 8);
    assert!(wins(|_| ()) <= 2);
}

#[test]
fn a_player_who_moves_second_is_briefed_before_the_enemy_moves() {
    let player = &mut AUSTERLITZ.player.clone();
    player.press("3A").sees("Soult is to storm it");
    assert_eq!(AUSTERLITZ.unit(player, "10e LEGERE").at, Some([7, 12]));
}

#[test]
fn each_side_begins_with_its_own_army_in_view() {
    let waterloo = Loaded::of(&shipped::scenario(GAME, "mont-st-jean").unwrap());
    // Wellington's ridge is in the north, and the French are in the south.
    let top = |keys| waterloo.begun(keys).pair("view_corner")[1];
    assert!(top("1A") + 5 < top("1F"));
}

#[test]
fn a_battle_saved_among_the_orders_and_loaded_goes_on_the_same() {
    let saver = &mut AUSTERLITZ.begun("3A");
    end_turn(saver);
    super::to_orders(saver.press("NC<\n"));
    saver.tap('S').run_until(|p| p.shows("is saved"));
    let tape = Tape::new(saver.settle().machine.deck_mut().take_saved());

    let loader = &mut AUSTERLITZ.begun("1F");
    loader.machine.deck_mut().insert(tape);
    loader.press("LY");
    super::to_orders(loader);
    for _ in 0..4 {
        assert_eq!(battle(loader), battle(saver));
        end_turn(saver);
        end_turn(loader);
    }
    assert_eq!(battle(loader), battle(saver));
}

#[test]
fn a_save_of_the_first_version_loads() {
    let player = &mut AUSTERLITZ.begun("1F");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/austerlitz-1.tap");
    let save = zxw_formats::tape::tap::read(&std::fs::read(path).unwrap());
    player.machine.deck_mut().insert(save.unwrap());
    player.press("LY");
    super::to_orders(player);
    player.misses("to move");
    player.press("G").sees("Turn 2, level 3");
}

#[test]
fn a_thousand_random_keys_and_clicks_do_no_harm() {
    let mut player = DRILL.begun("1T");
    player.mouse();
    assert!(fuzz(player, LIKELY, 1, 1_000) > 1);
}

/// Twenty runs of 10,000, half with a mouse, which start as each choice of players on each field.
#[test]
#[ignore = "takes about two minutes"]
fn two_hundred_thousand_random_keys_and_clicks_do_no_harm() {
    let starts = ["1F", "2A", "3T", "3F", "1W"].into_iter().cycle();
    let furthest = (0..20).zip(starts).map(|(seed, start)| {
        let mut player = [&AUSTERLITZ, &DRILL][seed as usize % 2].player.clone();
        if seed % 4 > 1 {
            player.mouse();
        }
        for key in start.chars() {
            player.tap(key).run(50);
        }
        fuzz(player, LIKELY, 100 + seed, 10_000)
    });
    assert!(furthest.max() > Some(15), "no battle got far");
}
