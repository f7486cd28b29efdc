//! Files as users stored them with the first version of each format. They are never made anew:
//! every later release must open them whole.

use zxw_formats::snapshot::Snapshot;
use zxw_machine::{FRAME_WIDTH, Machine, Model, PALETTE};
use zxw_tests::Sandbox;

fn play(game: &str, save: &[u8], script: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("save.tap", save).write("script", script);
    let command = format!("headless {game} --rom builtin --script script");
    sandbox.run(&command).succeeds();
}

/// Saved at level 2, after two turns with no orders.
#[test]
fn a_version_1_save_of_waterloo_loads_and_plays_on() {
    let script = r#"
        wait-text "LEVEL"
        key 1
        wait-text "load a saved"
        tape save.tap
        key l
        wait-text "is loaded"
        expect-text "Allied  60,750  French  68,000"
        key space g
        wait-text "Turn 3, level 2"
        key e 0
        wait-text "Turn 4"
    "#;
    play("waterloo", include_bytes!("waterloo-1.tap"), script);
}

/// Saved at level 2, after two turns with no orders.
#[test]
fn a_version_1_save_of_eylau_loads_and_plays_on() {
    let script = r#"
        wait-text "LEVEL"
        key 1
        wait-text "Turn 1"
        tape save.tap
        key l
        wait-text "is loaded"
        key space
        wait-text "Turn 3"
        key 0
        wait-text "Turn 4"
    "#;
    play("eylau", include_bytes!("eylau-1.tap"), script);
}

/// A 128K halfway down a frame, which has just turned its border from red to cyan. Only our own
/// part of the file knows that the top was red.
#[test]
fn a_version_1_snapshot_continues_its_frame() {
    let snapshot = Snapshot::read(include_bytes!("snapshot-1.szx")).unwrap();
    let mut machine = Machine::new(Model::Spectrum128, zxw_rom::ROM).unwrap();
    machine.restore(&snapshot).unwrap();
    let regs = machine.cpu().regs;
    assert_eq!(
        (regs.pc, regs.hl, machine.t_state()),
        (0x8024, 0x1815, 36_164)
    );
    assert_eq!(machine.sound().ay_read(), 0x5A);
    machine.run_frame();
    let border = [10, 250].map(|y| machine.frame()[y * FRAME_WIDTH]);
    assert_eq!(border, [PALETTE[2], PALETTE[5]]);
}
