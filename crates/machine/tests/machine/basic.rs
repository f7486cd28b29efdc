//! Sinclair's ROMs boot and run what is typed.

use zxw_machine::{Key, KeySet, Machine, Model};

use crate::rig::sinclair;

const FONT: usize = 0x3D00;

fn wait(machine: &mut Machine, frames: u32) {
    for _ in 0..frames {
        machine.run_frame();
    }
}

fn press(machine: &mut Machine, keys: KeySet) {
    machine.set_keys(keys);
    wait(machine, 4);
    machine.release_keys();
    wait(machine, if keys.contains(Key::Enter) { 60 } else { 10 });
}

fn type_text(machine: &mut Machine, text: &str) {
    for keys in text.chars().flat_map(|c| Key::presses_for_char(c).unwrap()) {
        press(machine, keys);
    }
}

fn expect_text(machine: &Machine, text: &str) {
    let glyphs = machine.rom(1)[FONT..].chunks(8);
    let character = |cell: usize| {
        let row = |line: usize| machine.screen()[cell / 256 * 2048 + line * 256 + cell % 256];
        let shape: [u8; 8] = std::array::from_fn(row);
        let code = glyphs.clone().position(|glyph| glyph == shape);
        code.map_or('?', |code| char::from(b' ' + code as u8))
    };
    let screen: String = (0..768).map(character).collect();
    assert!(screen.contains(text), "{text:?} is not in {screen:?}");
}

#[test]
#[ignore = "needs Sinclair's ROMs"]
fn basic_48_runs_a_typed_program() {
    let mut machine = sinclair(Model::Spectrum48);
    wait(&mut machine, 120);
    expect_text(&machine, "1982 Sinclair Research Ltd");
    // The keywords are single keys: L is LET, P is PRINT and R is RUN.
    let symbols = "!@#$%&'()_<>;^-+=:?/*,.[]~|\\{}";
    type_text(
        &mut machine,
        &format!("10la=6\n20pa*7;\"Aa{symbols}\"\nr\n"),
    );
    expect_text(&machine, &format!("42Aa{symbols}"));
    expect_text(&machine, "0 OK, 20:1");
}

#[test]
#[ignore = "needs Sinclair's ROMs"]
fn the_128_menu_leads_to_a_basic_that_runs_a_typed_program() {
    let mut machine = sinclair(Model::Spectrum128);
    wait(&mut machine, 120);
    expect_text(&machine, "Tape Loader");
    press(&mut machine, Key::CapsShift | Key::Num6);
    type_text(
        &mut machine,
        "\n10 for i=1 to 3:print i*111;:next i\n20 play \"c\"\nrun\n",
    );
    wait(&mut machine, 100);
    expect_text(&machine, "111222333");
    expect_text(&machine, "0 OK, 20:1");
}
