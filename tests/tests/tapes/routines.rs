//! The ROM's tape routines, trapped and played: the two must leave the same behind.

use zxw::options::{LoadName, MachineOptions};
use zxw_cpu::flag;
use zxw_formats::tape::{Block, Tape, Timing};
use zxw_machine::{Machine, Model};
use zxw_tests::{Rig, builtin_rom, outside, sinclair_rom};

use crate::{LOADS, noise, options, start, turbo};

const BUFFER: u16 = 0x9000;
const FINISHED: u16 = 0x8100;
const LOAD_FRONT: &str = " call $0556";
const LOAD_SIDE: &str = " inc d\n ex af,af'\n dec d\n di\n call $0562";
const SAVE_DOORS: [&str; 2] = [" call $04C2", " call $04C6"];

/// Boots, and makes one call with `length` in DE, `flag` in A and [`BUFFER`] in IX.
fn call(
    options: &MachineOptions,
    blocks: &[Block],
    door: &str,
    flag: u8,
    length: u16,
    carry: bool,
) -> Machine {
    let mut rig = Rig::new(None, options);
    let mut machine = rig.wait(120).machine().clone();
    machine.load(BUFFER, &noise(1, 40));
    machine.deck_mut().insert(Tape::new(blocks.into()));
    let carry = if carry { "scf" } else { "or a" };
    start(
        &mut machine,
        &format!(
            " org $8000\n ld ix,{BUFFER}\n ld de,{length}\n ld a,{flag}\n {carry}\n{door}\n jp {FINISHED}"
        ),
    );
    machine.poke_word(FINISHED, 0xFE18);
    assert!(
        machine.run_until(FINISHED, 600),
        "the routine did not return"
    );
    machine
}

/// A call of the loader, and what its contract says comes back.
struct Case {
    name: &'static str,
    block: Block,
    length: u16,
    is_load: bool,
    succeeds: bool,
    /// How far IX moves.
    moved: u16,
}

fn cases() -> Vec<Case> {
    let load = |name, block, length, succeeds, moved| Case {
        name,
        block,
        length,
        is_load: true,
        succeeds,
        moved,
    };
    let verify = |name, block, succeeds, moved| Case {
        is_load: false,
        ..load(name, block, 40, succeeds, moved)
    };
    let good = || Block::standard(0xFF, &noise(2, 40));
    let mut differs = noise(1, 40);
    differs[7] ^= 0x21;
    let off_speed = Timing {
        pilot: 2000,
        zero: 780,
        one: 1560,
        ..Timing::DATA
    };
    vec![
        load("a good block", good(), 40, true, 40),
        load(
            "no pause at the tape's end",
            turbo(Timing::DATA, 0xFF, &noise(2, 40), 0),
            40,
            true,
            40,
        ),
        load(
            "a little fast",
            turbo(off_speed, 0xFF, &noise(2, 40), 9),
            40,
            true,
            40,
        ),
        load(
            "the wrong flag",
            Block::standard(0x91, &[1, 2]),
            2,
            false,
            0,
        ),
        load(
            "a bad checksum",
            Block::Standard {
                data: vec![0xFF, 1, 2, 0x7C],
                pause_ms: 9,
            },
            2,
            false,
            2,
        ),
        load("a longer block", good(), 30, false, 30),
        load("a shorter block", good(), 50, false, 41),
        verify(
            "the same bytes",
            Block::standard(0xFF, &noise(1, 40)),
            true,
            40,
        ),
        verify(
            "a different byte",
            Block::standard(0xFF, &differs),
            false,
            7,
        ),
    ]
}

/// Runs each case at each door, both ways, and gives `compare` the instant and the real outcome.
fn each_load(rom: &MachineOptions, compare: impl Fn(&Machine, &Machine, &str)) {
    for (case, door) in cases()
        .iter()
        .flat_map(|case| [(case, LOAD_FRONT), (case, LOAD_SIDE)])
    {
        let name = format!("{}, by {door:?}", case.name);
        let [instant, real] = LOADS.map(|load| {
            let options = MachineOptions {
                load,
                ..rom.clone()
            };
            let machine = call(
                &options,
                std::slice::from_ref(&case.block),
                door,
                0xFF,
                case.length,
                case.is_load,
            );
            let regs = machine.cpu().regs;
            let outcome = (
                regs.f & flag::C != 0,
                regs.ix - BUFFER,
                case.length - regs.de,
                regs.iff1,
            );
            assert_eq!(
                outcome,
                (case.succeeds, case.moved, case.moved, door == LOAD_FRONT),
                "{name}, {load:?}"
            );
            machine
        });
        let mut expected = noise(1, 40);
        if case.is_load {
            expected.splice(
                ..usize::from(case.moved).min(40),
                case.block.data().unwrap()[1..][..case.moved.into()]
                    .iter()
                    .copied(),
            );
        }
        for machine in [&instant, &real] {
            assert_eq!(
                machine.peek_bytes(BUFFER, expected.len()),
                expected,
                "{name}"
            );
        }
        assert!(instant.frames() < 123 && real.frames() > 200, "{name}");
        compare(&instant, &real, &name);
    }
}

/// The same for saving.
fn each_save(rom: &MachineOptions, compare: impl Fn(&Machine, &Machine, &str)) {
    for (door, flag, length) in [
        (SAVE_DOORS[0], 0, 17),
        (SAVE_DOORS[0], 0xFF, 0),
        (SAVE_DOORS[1], 0x9A, 40),
    ] {
        let [instant, real] = LOADS.map(|load| {
            let machine = call(
                &MachineOptions {
                    load,
                    ..rom.clone()
                },
                &[],
                door,
                flag,
                length,
                false,
            );
            let mut later = machine.clone();
            later.run_frame();
            later.run_frame();
            let expected = Block::standard(flag, &noise(1, length.into()));
            assert_eq!(
                later.deck_mut().take_saved(),
                [expected],
                "{door:?}, {load:?}"
            );
            machine
        });
        compare(&instant, &real, door);
    }
}

#[test]
fn our_roms_routines_keep_their_contract_both_ways() {
    let same_stack = |instant: &Machine, real: &Machine, name: &str| {
        assert_eq!(instant.cpu().regs.sp, real.cpu().regs.sp, "{name}");
    };
    each_load(&builtin_rom(Model::Spectrum48), same_stack);
    each_save(&builtin_rom(Model::Spectrum48), same_stack);
}

#[test]
#[ignore = "needs Sinclair's ROM and OpenSE"]
fn the_traps_leave_the_registers_as_sinclairs_rom_does() {
    let same_registers = |instant: &Machine, real: &Machine, name: &str| {
        let [instant, real] = [instant, real].map(|machine| {
            let regs = machine.cpu().regs;
            [
                regs.af(),
                regs.bc,
                regs.de,
                regs.hl,
                regs.ix,
                regs.iy,
                regs.sp,
                regs.iff1.into(),
                machine.border().into(),
            ]
        });
        assert_eq!(format!("{instant:04X?}"), format!("{real:04X?}"), "{name}");
    };
    each_load(&sinclair_rom(Model::Spectrum48), same_registers);
    each_save(&sinclair_rom(Model::Spectrum48), same_registers);
    let opense = MachineOptions {
        rom: vec![outside::opense_rom()],
        ..builtin_rom(Model::Spectrum48)
    };
    each_load(&opense, |_, _, _| {});
    each_save(&opense, |_, _, _| {});
}

#[test]
fn the_loader_passes_over_what_is_not_a_standard_block() {
    let fast = Timing {
        pilot: 1200,
        zero: 300,
        one: 600,
        ..Timing::DATA
    };
    let blocks = [
        turbo(fast, 0xFF, &[1, 2], 100),
        Block::Stop,
        Block::Pause(2000),
        Block::standard(0xFF, &[3, 4]),
    ];
    for load in LOADS {
        assert_eq!(
            call(&options(load), &blocks, LOAD_FRONT, 0xFF, 2, true).peek_word(BUFFER),
            0x0403
        );
    }
}

#[test]
fn a_rom_without_the_routines_is_not_trapped() {
    // All NOPs, so the CPU runs through both doors.
    let mut machine = Machine::new(Model::Spectrum48, &[0; 0x4000]).unwrap();
    machine.set_load_mode(LoadName::Instant.into());
    machine
        .deck_mut()
        .insert(Tape::new(vec![Block::standard(0, &[1])]));
    assert!(machine.run_until(0x0600, 1));
    assert_eq!(
        (
            machine.deck().progress().played,
            machine.deck_mut().take_saved()
        ),
        (0, vec![])
    );
}
