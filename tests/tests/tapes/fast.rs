//! The packed tape for real machines, and its loader.

use std::sync::LazyLock;

use zxw::options::{LoadName, MachineOptions};
use zxw_formats::tape::{Bits, Block, CLOCK_HZ, Program, ProgramError, Recording, Tape, wav};
use zxw_game::Game;
use zxw_game::fast_tape::{FastTapeError, fast_tape};
use zxw_machine::{Machine, Model};
use zxw_tests::{Rig, builtin_rom, outside, sinclair_rom};

use crate::cassette::{Cassette, GOOD};
use crate::{noise, options};

/// Over 105 seconds.
const PATIENCE: u64 = 5600;

pub static WATERLOO: LazyLock<Tape> =
    LazyLock::new(|| fast_tape(&Game::Waterloo.built().program()).unwrap());

pub static EYLAU: LazyLock<Tape> =
    LazyLock::new(|| fast_tape(&Game::Eylau.built().program()).unwrap());

/// The worst case: all memory from 0x5E00, and a picture, with nothing to pack in either.
static NOISE: LazyLock<[Vec<u8>; 2]> =
    LazyLock::new(|| [noise(1, 6912), noise(2, 0x10000 - 0x5E00)]);

pub fn worst() -> Program<'static> {
    Program {
        name: "worst",
        picture: Some(&NOISE[0]),
        code: &NOISE[1],
        origin: 0x5E00,
        entry: 0xFFFE,
    }
}

pub static WORST: LazyLock<Tape> = LazyLock::new(|| fast_tape(&worst()).unwrap());

/// The same pulses from a player that runs at `percent` of the right speed.
pub fn at_speed(tape: &Tape, percent: u32) -> Tape {
    let samples = tape.lengths().collect();
    let recording = Recording {
        rate: CLOCK_HZ / 100 * percent,
        starts_high: Some(percent > 100),
        samples,
        pause_ms: 0,
    };
    Tape::new(vec![Block::Recording(recording)])
}

/// Runs until the program starts, and checks that every byte is in its place.
#[track_caller]
fn assert_loads(program: &Program, tape: Tape, options: &MachineOptions) -> Machine {
    let mut rig = Rig::with_tape(tape, options);
    rig.script(&format!("wait-until {} {PATIENCE}", program.entry));
    let machine = rig.machine();
    assert!(
        machine.peek_bytes(program.origin, program.code.len()) == program.code,
        "the code differs, with {options:?}"
    );
    assert!(
        program
            .picture
            .is_none_or(|picture| machine.screen() == picture),
        "the picture differs, with {options:?}"
    );
    machine.clone()
}

#[test]
fn eylau_plays_for_100_seconds_or_less() {
    assert!(EYLAU.duration() <= 100 * u64::from(CLOCK_HZ));
}

#[test]
fn waterloo_plays_for_100_seconds_or_less_and_reaches_its_prompt() {
    assert!(WATERLOO.duration() <= 100 * u64::from(CLOCK_HZ));
    let program = Game::Waterloo.built().program();
    let mut rig = Rig::with_tape(WATERLOO.clone(), &options(LoadName::Real));
    assert!(
        rig.wait(30 * 50).machine().screen() == program.picture.unwrap(),
        "the picture is up within 30 seconds"
    );
    rig.wait_text("LEVEL", PATIENCE);
}

#[test]
fn it_loads_when_the_edges_into_silence_come_late() {
    let mut samples: Vec<u32> = WATERLOO.lengths().collect();
    let is_pause = |&index: &usize| samples[index] > CLOCK_HZ / 10;
    let pauses: Vec<usize> = (0..samples.len()).filter(is_pause).collect();
    // The first two follow the BASIC loader, which the ROM reads.
    assert_eq!(pauses.len(), 4);
    for pause in &pauses[2..] {
        samples[pause - 1] += 20_000;
    }
    let tape = Tape::new(vec![Block::Recording(Recording {
        rate: CLOCK_HZ,
        starts_high: None,
        samples,
        pause_ms: 0,
    })]);
    let program = Game::Waterloo.built().program();
    assert_loads(&program, tape, &options(LoadName::Real));
}

#[test]
fn the_worst_case_fits_the_time_and_loads_5_per_cent_fast_or_slow() {
    assert!(WORST.duration() <= 100 * u64::from(CLOCK_HZ));
    // The 128K's clock is 1.3% faster, which makes a slow tape slower still.
    for (percent, model) in [(105, Model::Spectrum48), (94, Model::Spectrum128)] {
        assert_loads(&worst(), at_speed(&WORST, percent), &builtin_rom(model));
    }
}

#[test]
#[ignore = "needs Sinclair's ROMs and OpenSE"]
fn it_loads_off_speed_under_every_rom() {
    let opense = MachineOptions {
        rom: vec![outside::opense_rom()],
        ..builtin_rom(Model::Spectrum48)
    };
    for rom in [
        sinclair_rom(Model::Spectrum48),
        sinclair_rom(Model::Spectrum128),
        opense,
    ] {
        let options = MachineOptions {
            load: LoadName::Real,
            ..rom
        };
        for percent in [94, 105] {
            assert_loads(
                &Game::Waterloo.built().program(),
                at_speed(&WATERLOO, percent),
                &options,
            );
        }
        assert_loads(&worst(), WORST.clone(), &options);
    }
}

#[test]
#[ignore = "records 100 seconds of sound, twice"]
fn it_loads_from_its_wav_file_and_from_a_cassette() {
    let cheap = Cassette {
        speed: 0.96,
        wow: 0.01,
        treble: 6000.0,
        hiss: 0.05,
        hum: 0.1,
        ..GOOD
    };
    for file in [wav::write(&WATERLOO).unwrap(), cheap.record(&WATERLOO)] {
        assert_loads(
            &Game::Waterloo.built().program(),
            wav::read(&file).unwrap(),
            &options(LoadName::Real),
        );
    }
}

/// Bytes with runs, repeats near and far, and stretches of noise.
fn mixture(seed: u64, len: usize) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut bytes = vec![rng.u8(..)];
    while bytes.len() < len {
        let (scale, distance) = (rng.u32(1..10), rng.usize(1..=bytes.len()));
        let distance = rng.choice([0, 1, distance]).unwrap();
        for _ in 0..rng.usize(1..1 << scale) {
            bytes.push(if distance == 0 {
                rng.u8(..)
            } else {
                bytes[bytes.len() - distance]
            });
        }
    }
    bytes.truncate(len);
    bytes
}

#[test]
fn any_program_unpacks_to_itself_wherever_it_lies() {
    let mut codes = vec![
        (vec![7], 0xFFFF),
        (vec![0; 0xA200], 0x5E00),
        (
            [noise(3, 300), vec![0; 0x9000], noise(3, 300)].concat(),
            0x5E00,
        ),
    ];
    codes.extend((0..8).map(|seed| {
        (
            mixture(seed, 300 * seed as usize + 2),
            0x5E00 + 0x1100 * seed as u16,
        )
    }));
    for (code, origin) in codes {
        let program = Program {
            name: "any",
            picture: None,
            code: &code,
            origin,
            entry: origin,
        };
        let machine = assert_loads(
            &program,
            fast_tape(&program).unwrap(),
            &options(LoadName::Instant),
        );
        let regs = machine.cpu().regs;
        assert_eq!(
            (regs.sp, regs.bc, regs.iy, regs.iff1),
            (origin, origin, 0x5C3A, true)
        );
    }
}

#[test]
fn the_lowest_origin_that_is_allowed_works() {
    // Noise at the bottom is unpacked last, when the output is about to overtake the input.
    let code = [noise(4, 2000), vec![0; 5000]].concat();
    let at = |origin| Program {
        name: "low",
        picture: None,
        code: &code,
        origin,
        entry: origin + 3000,
    };
    let Err(FastTapeError::Program(ProgramError::OverlapsLoader { lowest, .. })) =
        fast_tape(&at(0x5CCB))
    else {
        panic!("code over the unpacker was allowed");
    };
    assert!(lowest < 0x5D50 && fast_tape(&at(lowest - 1)).is_err());
    let mut rig = Rig::with_tape(fast_tape(&at(lowest)).unwrap(), &options(LoadName::Instant));
    rig.script(&format!("wait-until {} 1000", lowest + 3000));
    assert!(rig.machine().peek_bytes(lowest, code.len()) == code);
}

#[test]
fn after_a_loading_error_the_border_is_red_and_a_second_try_succeeds() {
    let code = noise(5, 500);
    let program = Program {
        name: "again",
        picture: None,
        code: &code,
        origin: 0x8000,
        entry: 0x8000,
    };
    let good = fast_tape(&program).unwrap();
    let mut blocks = good.blocks().to_vec();
    let Block::Turbo { bits, .. } = &mut blocks[2] else {
        panic!("the third block is the code");
    };
    let mut bytes = bits.bytes().to_vec();
    bytes[99] ^= 4;
    *bits = Bits::whole(bytes);
    let mut rig = Rig::with_tape(Tape::new(blocks), &options(LoadName::Instant));
    let machine = rig.wait(400).machine();
    assert!(machine.deck().is_starved() && matches!(machine.border(), 2 | 3));
    machine.deck_mut().insert(good);
    assert!(machine.run_until(0x8000, 1000));
    assert_eq!(machine.peek_bytes(0x8000, 500), code);
}
