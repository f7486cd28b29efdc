//! The prompts and messages of saving and loading.

use zxw_formats::tape::{Block, Tape, code_file};
use zxw_machine::Key;
use zxw_machine::tape::LoadMode;
use zxw_tests::Player;

use crate::{DRILL, WATERLOO, battle, end_turn};

fn save(player: &mut Player) -> Vec<Block> {
    player.sees("S to save").tap('S');
    player.run_until(|p| p.shows("is saved"));
    player.machine.deck_mut().take_saved()
}

fn load(player: &mut Player, blocks: Vec<Block>) -> &mut Player {
    player.machine.deck_mut().insert(Tape::new(blocks));
    player.sees("L load").press("L")
}

fn hold_break(player: &mut Player) -> &mut Player {
    player.machine.set_key(Key::CapsShift, true);
    player.machine.set_key(Key::Space, true);
    // A save looks for BREAK only after its five seconds of pilot tone.
    player.run(300);
    player.machine.release_keys();
    player.run(1);
    player.settle()
}

/// A block with one byte of its payload changed, and its parity still right.
fn altered(block: &Block, at: usize) -> Block {
    let data = block.data().unwrap();
    let mut payload = data[1..data.len() - 1].to_vec();
    payload[at] ^= 0x10;
    Block::standard(data[0], &payload)
}

#[test]
fn a_save_keeps_the_level_the_turn_and_the_side_that_is_played() {
    let saver = &mut DRILL.after("3F ");
    end_turn(saver);
    let before = battle(saver);
    let tape = save(saver);
    let loader = &mut DRILL.after("1");
    load(loader, tape).sees("is loaded").sees("S to save");
    assert_eq!(battle(loader), before);
    loader.press(" AO").sees("1 VAN").press("EEG");
    loader.sees("Turn 2, level 3");
}

#[test]
fn a_bad_tape_gets_a_message_and_leaves_the_battle_whole() {
    let good = save(&mut DRILL.after("2 "));
    let with_data = |data| vec![good[0].clone(), data];
    let cut = Block::standard(0xFF, &good[1].data().unwrap()[1..500]);
    let cases = [
        (with_data(altered(&good[1], 300)), "is damaged"),
        (with_data(cut), "is damaged"),
        (with_data(good[0].clone()), "is damaged"),
        (with_data(altered(&good[1], 2)), "not a saved battle"),
        (vec![altered(&good[0], 11)], "another version"),
        (save(&mut WATERLOO.after("1 ")), "another scenario"),
        (code_file("picture", 16384, &[0; 99]).into(), "not a saved"),
    ];
    for mode in [LoadMode::Instant, LoadMode::Real] {
        for (blocks, message) in cases.clone() {
            let player = &mut DRILL.after("1");
            player.machine.set_load_mode(mode);
            let before = battle(player);
            load(player, blocks).sees(message);
            assert_eq!(battle(player), before);
            player.press(" ").sees("Turn 1");
        }
    }
}

#[test]
fn break_stops_a_load_and_a_save_and_is_not_taken_as_an_answer() {
    let player = &mut DRILL.after("1");
    player.machine.set_load_mode(LoadMode::Real);
    let before = battle(player);
    player.tap('L').run(50);
    player.sees("Play the tape");
    hold_break(player).sees("BREAK").sees("L load");
    player.golden("waterloo/break").press(" ").tap('S').run(50);
    player.sees("Start recording");
    hold_break(player).sees("BREAK").sees("S to save");
    assert_eq!(battle(player), before);
    assert_eq!(player.machine.border(), 0);
}
