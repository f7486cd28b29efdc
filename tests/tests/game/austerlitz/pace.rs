//! How long a player sits and watches.

use zxw_game::shipped;
use zxw_game_build::games::austerlitz::GAME;

use super::Loaded;

const FRAMES_A_MINUTE: u64 = 60 * 50;

/// The computer plays both sides, so this counts the marches of the player's army and a second
/// opponent's thinking too. No key is pressed, and the speed is the usual one.
#[test]
#[ignore = "plays three whole battles at the pace of the screens"]
fn the_longest_battle_is_shown_in_under_25_minutes() {
    let waterloo = Loaded::of(&shipped::scenario(GAME, "mont-st-jean").unwrap());
    for level in ["1", "2", "3"] {
        let player = &mut waterloo.player.clone();
        player.press(level).tap('W');
        let start = player.machine.frames();
        while !player.shows("THE VERDICT") {
            player.run(50);
            let frames = player.machine.frames() - start;
            assert!(frames < 25 * FRAMES_A_MINUTE, "{}", player.text());
        }
        // A battle that ends before nightfall is judged as if it had gone on at that pace,
        // unless it was a short and furious one.
        let turn = player.symbol("battle") + player.symbol("Battle.turn");
        let turns = u64::from(player.machine.peek(turn));
        let frames = player.machine.frames() - start;
        println!("level {level}: {turns} turns in {} s", frames / 50);
        assert!(turns < 12 || frames * 24 / turns < 25 * FRAMES_A_MINUTE);
    }
}
