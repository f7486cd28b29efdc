//! Tapes in every format: reading, playing, converting, and what damage does.

mod cassette;
mod convert;
mod damage;
mod open;
mod playing;
mod recordings;
mod samples;

use zxw_formats::tape::{Block, Program, Tape, tzx};

/// Bytes with no pattern, the same for the same seed.
fn noise(seed: u64, len: usize) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(|| rng.u8(..)).take(len).collect()
}

/// A small self-starting tape of four standard blocks.
fn program_tape() -> Tape {
    let program = Program {
        name: "demo",
        picture: None,
        code: &noise(1, 200),
        origin: 0x8000,
        entry: 0x8000,
    };
    program.tape().unwrap()
}

/// A TZX file of these blocks, each written out as the specification gives it.
fn tzx_file(blocks: &[&[u8]]) -> Vec<u8> {
    [b"ZXTape!\x1A\x01\x14", &blocks.concat()[..]].concat()
}

fn read_tzx(blocks: &[&[u8]]) -> Tape {
    tzx::read(&tzx_file(blocks)).unwrap()
}

fn lengths(tape: &Tape) -> Vec<u32> {
    tape.lengths().collect()
}

/// The bytes of each data block, whether it is stored as data or as a recording.
fn all_data(tape: &Tape) -> Vec<Vec<u8>> {
    let data = |block: &Block| {
        block
            .data()
            .map_or_else(|| block.decoded(), |data| vec![data.into()])
    };
    tape.blocks().iter().flat_map(data).collect()
}

/// A TZX tone block: two pulses of `length` T-states.
const fn tone(length: u8) -> [u8; 5] {
    [0x12, length, 0, 2, 0]
}

/// A PZX file with a block of each kind.
fn pzx_file() -> Vec<u8> {
    let block = |tag: &str, body: &[u8]| {
        [tag.as_bytes(), &(body.len() as u32).to_le_bytes(), body].concat()
    };
    [
        block("PZXT", b"\x01\x00Game\0Author\0Ann"),
        // No length, to start high; 3 x 100; 0x12345 once; 200.
        block(
            "PULS",
            &[0, 0, 3, 0x80, 100, 0, 1, 0x80, 1, 0x80, 0x45, 0x23, 200, 0],
        ),
        // Three bits, starting low, with a tail of 9; 0 is 10 and 1 is 20, 30.
        block(
            "DATA",
            &[3, 0, 0, 0, 9, 0, 1, 2, 10, 0, 20, 0, 30, 0, 0b1010_0000],
        ),
        block("mine", b"ignored"),
        block("PAUS", &[0xE8, 3, 0, 0x80]),
        block("BRWS", b"Level 2"),
        block("STOP", &[1, 0]),
    ]
    .concat()
}

/// A CSW 2.0 file at 35,000 samples a second, which makes a sample 100 T-states.
fn csw_file(compression: u8, pulse_count: u8, data: &[u8]) -> Vec<u8> {
    let header = [0xB8, 0x88, 0, 0, pulse_count, 0, 0, 0, compression, 1, 0];
    [
        &b"Compressed Square Wave\x1A\x02\x00"[..],
        &header,
        &[0; 16],
        data,
    ]
    .concat()
}
