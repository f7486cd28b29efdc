//! Conversions keep everything, or refuse.

use zxw_formats::tape::{Block, Event, Tape, TapeError, csw, pzx, tap, tzx, wav};

use crate::{all_data, csw_file, lengths, program_tape, pzx_file, read_tzx, tone, tzx_file};

const STANDARD: &[u8] = &[0x10, 0xE8, 3, 3, 0, 0xFF, 1, 0xFE];

/// A TZX file with a block of every kind.
pub fn every_block() -> Vec<u8> {
    tzx_file(&[
        STANDARD,
        &[
            0x11, 50, 0, 1, 0, 2, 0, 10, 0, 20, 0, 3, 0, 2, 9, 0, 1, 0, 0, 0x80,
        ],
        &tone(9),
        &[0x13, 2, 1, 0, 2, 0],
        &[0x14, 30, 0, 40, 0, 8, 2, 0, 1, 0, 0, 0x7F],
        &[0x15, 10, 0, 4, 0, 3, 1, 0, 0, 0xA0],
        &[
            0x18, 16, 0, 0, 0, 1, 0, 0xB8, 0x88, 0, 1, 2, 0, 0, 0, 7, 0, 0, 1, 0, 0,
        ],
        &[0x19, 36, 0, 0, 0, 5, 0, 1, 0, 0, 0, 1, 1, 2, 0, 0, 0, 2, 3],
        &[
            2, 9, 0, 0, 4, 0, 0, 1, 0, 2, 0, 1, 3, 0, 0, 0, 3, 4, 0, 0, 0, 0x90,
        ],
        &[0x20, 5, 0, 0x20, 0, 0],
        b"\x21\x01G\x22\x23\x01\0\x24\x02\0\x25\x26\x01\0\x02\0\x23\x02\0\x27",
        b"\x28\x05\0\x01\x01\0\x01A\x2A\0\0\0\0\x2B\x01\0\0\0\x01",
        b"\x30\x02\xA3i\x31\x05\x01m\x32\x04\x00\x01\x00\x01T\x33\x01\0\x03\x01",
        b"\x35POKEs           \x01\0\0\0x\x5AXTape!\x1A\x01\x14\x4B\x01\0\0\0x",
    ])
}

fn refused_block(written: Result<Vec<u8>, TapeError>) -> usize {
    match written {
        Err(TapeError::WouldLose { block, .. }) => block,
        other => panic!("not refused: {other:?}"),
    }
}

#[test]
fn tzx_is_written_back_byte_for_byte() {
    let tape = tzx::read(&every_block()).unwrap();
    assert_eq!(tape.damage(), None);
    assert_eq!(tzx::write(&tape).unwrap(), every_block());
}

#[test]
fn tap_comes_back_from_tzx_and_from_wav() {
    let file = tap::write(&program_tape()).unwrap();
    let tape = tap::read(&file).unwrap();
    assert_eq!(
        tap::write(&tzx::read(&tzx::write(&tape).unwrap()).unwrap()).unwrap(),
        file
    );
    let heard = wav::read(&wav::write(&tape).unwrap()).unwrap();
    assert_eq!(tap::write(&heard).unwrap(), file);
    assert_eq!(
        heard.first_header().unwrap().to_string(),
        "Program: \"demo\" LINE 10"
    );
    assert_eq!(
        heard.blocks().len(),
        4,
        "one for each stretch between silences"
    );
}

#[test]
fn pzx_and_csw_become_tzx_with_the_same_levels() {
    let coarse = |tape: &Tape| -> Vec<_> {
        let event = |event| match event {
            Event::Pulse(pulse) if pulse.length > 0xFFFF => Some((pulse.length / 1000, pulse.high)),
            Event::Pulse(pulse) => Some((pulse.length, pulse.high)),
            _ => None,
        };
        tape.events().map(event).collect()
    };
    for tape in [
        pzx::read(&pzx_file()).unwrap(),
        csw::read(&csw_file(1, 3, &[10, 3, 255])).unwrap(),
    ] {
        assert_eq!(
            coarse(&tzx::read(&tzx::write(&tape).unwrap()).unwrap()),
            coarse(&tape)
        );
    }
}

#[test]
fn a_standard_block_in_pieces_becomes_tap() {
    let pilot = [0x12, 0x78, 8, 0x97, 0x0C];
    let sync = [0x13, 2, 0x9B, 2, 0xDF, 2];
    let data = [0x14, 0x57, 3, 0xAE, 6, 8, 0, 0, 3, 0, 0, 0xFF, 2, 0xFD];
    let tape = read_tzx(&[b"\x30\x02hi", &pilot, &sync, &data, STANDARD]);
    assert_eq!(
        tap::write(&tape).unwrap(),
        [3, 0, 0xFF, 2, 0xFD, 3, 0, 0xFF, 1, 0xFE]
    );
}

#[test]
fn tap_unrolls_loops() {
    let tape = read_tzx(&[&[0x24, 2, 0], STANDARD, &[0x25]]);
    assert_eq!(
        all_data(&tap::read(&tap::write(&tape).unwrap()).unwrap()).len(),
        2
    );
}

#[test]
fn what_tap_cannot_hold_is_refused_by_its_block() {
    let fast = [
        0x11, 0x78, 8, 0x9B, 2, 0xDF, 2, 0, 2, 0, 4, 0x97, 0x0C, 8, 0, 0, 2, 0, 0, 1, 1,
    ];
    let seven_bits = [
        0x11, 0x78, 8, 0x9B, 2, 0xDF, 2, 0x57, 3, 0xAE, 6, 0x97, 0x0C, 7, 0, 0, 2, 0, 0, 1, 2,
    ];
    let long_tone = [0x12, 200, 0, 100, 0];
    for block in [&fast[..], &seven_bits, &long_tone] {
        assert_eq!(
            refused_block(tap::write(&read_tzx(&[STANDARD, block, STANDARD]))),
            2
        );
    }
    let jumped_over = read_tzx(&[STANDARD, &[0x23, 2, 0], STANDARD]);
    assert_eq!(refused_block(tap::write(&jumped_over)), 3);
    assert_eq!(refused_block(wav::write(&jumped_over)), 3);
}

#[test]
fn a_pulse_shorter_than_a_sample_is_refused_for_wav() {
    assert_eq!(
        refused_block(wav::write(&read_tzx(&[&tone(200), &tone(20)]))),
        2
    );
}

#[test]
fn a_pause_of_nothing_is_not_written_as_a_stop() {
    let tape = Tape::new(vec![Block::Pause(0), Block::Pulses(vec![5])]);
    let written = tzx::read(&tzx::write(&tape).unwrap()).unwrap();
    assert_eq!((written.events().count(), lengths(&written)), (1, vec![5]));
}

#[test]
fn a_pzx_direct_recording_becomes_a_few_tzx_blocks() {
    // 0 is a sample of low and 1 a sample of high, as the PZX specification suggests.
    let data = b"DATA\x11\0\0\0\x08\0\0\0\0\0\x02\x02\x4F\0\0\0\0\0\x4F\0\xE4";
    let tape = pzx::read(&[b"PZXT\x02\0\0\0\x01\0", &data[..]].concat()).unwrap();
    let expected = [
        Block::SetLevel(true),
        Block::Pulses(vec![237, 158, 79, 158]),
    ];
    assert_eq!(
        tzx::read(&tzx::write(&tape).unwrap()).unwrap().blocks()[1..],
        expected
    );
}
