//! How long a player sits and watches.

use zxw_game_build::Scenario;
use zxw_game_build::games::austerlitz::GAME;
use zxw_tests::Player;

use super::{AUSTERLITZ, Loaded};

const FRAMES_A_MINUTE: u64 = 60 * 50;

/// The computer plays both sides, so this counts the marches of the player's army and a second
/// opponent's thinking too. No key is pressed, and the speed is the usual one. Neither army may
/// give up, so that the battle goes on until nightfall.
#[test]
#[ignore = "plays three whole battles at the pace of the screens"]
fn the_longest_battle_is_shown_in_under_25_minutes() {
    let text = include_str!("../../../../crates/game/scenarios/mont-st-jean.toml");
    let text = text.replace("defeat_below = 5000", "defeat_below = 0");
    let waterloo = Loaded::of(&Scenario::parse(GAME, &text).unwrap());
    for level in ["1", "2", "3"] {
        let player = &mut waterloo.player.clone();
        player.press(level).tap('W');
        let start = player.machine.frames();
        let frames = |player: &Player| player.machine.frames() - start;
        while !player.shows("THE VERDICT") && frames(player) < 60 * FRAMES_A_MINUTE {
            player.run(50);
        }
        let turn = player.symbol("battle") + player.symbol("Battle.turn");
        let turns = player.machine.peek(turn);
        println!("level {level}: {turns} turns in {} s", frames(player) / 50);
        assert!(frames(player) < 25 * FRAMES_A_MINUTE);
        assert_eq!(turns, 24);
    }
}

/// Taking up a unit is the slowest key, since it plans a march to every cell near it.
#[test]
fn any_unit_is_taken_up_within_a_second() {
    let player = &mut AUSTERLITZ.begun("1F");
    for _ in 0..20 {
        let frames = player.tap('\n').run_until(|p| p.is_waiting());
        assert!(frames < 50, "{frames} frames for\n{}", player.text());
        player.sees("Exit").press("EN");
    }
}
