//! Machines with programs in them.

use std::path::{Path, PathBuf};

use zxw_asm::{Assembly, Disk, Options};
use zxw_machine::{BANK_SIZE, FRAME_WIDTH, Machine, Model, PALETTE};

pub const MODELS: [Model; 2] = [Model::Spectrum48, Model::Spectrum128];
/// The paging that a 128K program finds when BASIC starts it.
pub const BASIC_PAGED: u8 = 0x10;
pub const ORIGIN: u16 = 0x8000;

/// A machine whose ROM is all zeros.
pub fn blank(model: Model) -> Machine {
    Machine::new(model, &[0; BANK_SIZE]).unwrap()
}

/// A machine with Sinclair's ROMs.
pub fn sinclair(model: Model) -> Machine {
    let folder = PathBuf::from(std::env::var_os("ZXW_TEST_ROMS").expect("ZXW_TEST_ROMS is set"));
    let names: &[&str] = match model {
        Model::Spectrum48 => &["48.rom"],
        Model::Spectrum128 => &["128-0.rom", "128-1.rom"],
    };
    let read = |name| std::fs::read(folder.join(name)).expect("the ROM is there");
    Machine::new(model, &names.iter().flat_map(read).collect::<Vec<_>>()).unwrap()
}

/// One of the programs in `tests/programs`.
pub fn program(name: &str) -> Assembly {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/{name}.asm"));
    zxw_asm::assemble(&path, &Disk, &Options::default()).unwrap_or_else(|e| panic!("{e}"))
}

/// Instructions separated by ` : `, assembled at [`ORIGIN`].
pub fn snippet(source: &str) -> Assembly {
    let text = format!(" org {ORIGIN}\n {}\n", source.replace(" : ", "\n "));
    zxw_asm::assemble_text(&text).unwrap_or_else(|e| panic!("{e}"))
}

pub fn symbol(program: &Assembly, name: &str) -> u16 {
    program
        .symbols
        .address(name)
        .expect("the symbol is defined")
}

/// `machine`, about to run `program`.
pub fn loaded(mut machine: Machine, program: &Assembly) -> Machine {
    let mut snapshot = machine.snapshot();
    snapshot.paging = BASIC_PAGED;
    machine.restore(&snapshot).unwrap();
    machine.load(program.origin, &program.bytes);
    machine.jump(program.origin);
    machine
}

/// Runs a [`snippet`] to its end.
pub fn run(machine: &mut Machine, source: &str) {
    let program = snippet(source);
    machine.load(ORIGIN, &program.bytes);
    machine.jump(ORIGIN);
    let end = ORIGIN + program.bytes.len() as u16;
    assert!(machine.run_until(end, 10), "{source} did not end");
}

/// Lets time pass until T-state `t` of this frame.
pub fn wait_until(machine: &mut Machine, t: u32) {
    machine.spend(t - machine.t_state());
}

pub fn read_port(machine: &mut Machine, port: u16) -> u8 {
    run(machine, &format!("ld bc,{port} : in a,(c)"));
    machine.cpu().regs.a
}

pub fn write_port(machine: &mut Machine, port: u16, value: u8) {
    run(machine, &format!("ld bc,{port} : ld a,{value} : out (c),a"));
}

/// Ends the frame with the CPU halted.
pub fn finish_frame(machine: &mut Machine) {
    machine.cpu_mut().halted = true;
    machine.run_frame();
}

/// The number in [`PALETTE`] of a pixel's colour. Bright black is black.
pub fn colour_at(frame: &[u32], x: usize, y: usize) -> usize {
    let pixel = frame[y * FRAME_WIDTH + x];
    PALETTE.iter().position(|&colour| colour == pixel).unwrap()
}

/// What one of the programs built on `measure.asm` prints.
pub fn measurements(machine: Machine, program: &Assembly) -> Vec<u8> {
    let mut machine = loaded(machine, program);
    assert!(machine.run_until(symbol(program, "finished"), 20_000));
    let start = symbol(program, "results");
    let end = machine.peek_word(symbol(program, "results_end"));
    machine.peek_bytes(start, usize::from(end - start))
}
