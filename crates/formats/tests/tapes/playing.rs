//! What each kind of block plays. The expected pulses are worked out from the specifications.

use std::io::Write;

use zxw_formats::tape::{
    Block, Event, Playhead, Program, ProgramError, Pulse, Signal, Tape, csw, pzx, tap,
};

use crate::{csw_file, lengths, pzx_file, read_tzx, tone};

const STOP: (u32, bool) = (0, false);

/// The levels on the wire, with [`STOP`] where the tape stops.
fn wire(tape: &Tape, is_48k: bool) -> Vec<(u32, bool)> {
    let mut head = Playhead::new(is_48k);
    let pair = |signal| match signal {
        Signal::Pulse(Pulse { length, high }) => (length, high),
        Signal::Stop => STOP,
    };
    std::iter::from_fn(|| head.next(tape)).map(pair).collect()
}

#[test]
fn a_tap_block_plays_at_the_roms_timings() {
    for (flag, pilot) in [(0x7F, 8063), (0x80, 3223)] {
        let bits = (0..8)
            .rev()
            .flat_map(|bit| [if flag >> bit & 1 == 1 { 1710 } else { 855 }; 2]);
        let expected: Vec<u32> = vec![2168; pilot]
            .into_iter()
            .chain([667, 735])
            .chain(bits)
            .chain([3_500_000])
            .collect();
        let tape = tap::read(&[1, 0, flag]).unwrap();
        assert_eq!(lengths(&tape), expected);
        assert_eq!(tape.duration(), expected.into_iter().map(u64::from).sum());
    }
}

#[test]
fn turbo_and_pure_data_play_only_their_used_bits() {
    let turbo = [
        0x11,
        50,
        0,
        1,
        0,
        2,
        0,
        10,
        0,
        20,
        0,
        3,
        0,
        2,
        0,
        0,
        1,
        0,
        0,
        0b1011_1111,
    ];
    let pure = [0x14, 30, 0, 40, 0, 1, 2, 0, 1, 0, 0, 0b0111_1111];
    let expected = [50, 50, 50, 1, 2, 20, 20, 10, 10, 30, 30, 7000];
    assert_eq!(lengths(&read_tzx(&[&turbo, &pure])), expected);
}

#[test]
fn with_no_pause_nothing_comes_between_blocks_and_the_last_pulse_ends_in_an_edge() {
    let one_bit = [0x14, 30, 0, 40, 0, 1, 0, 0, 1, 0, 0, 0x80];
    let expected = [
        (40, false),
        (40, true),
        (40, false),
        (40, true),
        (3500, false),
    ];
    assert_eq!(wire(&read_tzx(&[&one_bit, &one_bit]), true), expected);
    let ends_low = read_tzx(&[&[0x13, 1, 99, 0]]);
    assert_eq!(wire(&ends_low, true), [(99, false), (3500, true)]);
}

#[test]
fn a_pause_ends_the_last_pulse_and_then_falls_low() {
    let tape = read_tzx(&[&[0x13, 1, 99, 0], &[0x20, 3, 0], &tone(7)]);
    let expected = [
        (99, false),
        (3500, true),
        (7000, false),
        (7, false),
        (7, true),
    ];
    assert_eq!(wire(&tape, true)[..5], expected);
}

#[test]
fn a_direct_recording_sets_the_level_and_leaves_it_there() {
    let tape = read_tzx(&[
        &[0x15, 10, 0, 0, 0, 3, 2, 0, 0, 0b1110_0001, 0b1010_0000],
        &tone(7),
    ]);
    let expected = [
        (30, true),
        (40, false),
        (20, true),
        (10, false),
        (10, true),
        (7, true),
        (7, false),
    ];
    assert_eq!(wire(&tape, true)[..7], expected);
}

#[test]
fn generalised_symbols_keep_their_polarity() {
    // No pilot, and four data symbols of up to two pulses: edge, no edge, low, high.
    let header = [0x19, 35, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 2, 4];
    let alphabet = [
        0, 10, 0, 11, 0, 1, 20, 0, 0, 0, 2, 30, 0, 0, 0, 3, 40, 0, 0, 0,
    ];
    let tape = read_tzx(&[&[0x2B, 1, 0, 0, 0, 1], &header, &alphabet, &[0b00_01_10_11]]);
    let expected = [
        (10, true),
        (11, false),
        (20, false),
        (30, false),
        (40, true),
    ];
    assert_eq!(wire(&tape, true)[..5], expected);
    assert_eq!(tape.duration(), 111);
}

#[test]
fn jumps_loops_and_calls_are_followed() {
    let tape = read_tzx(&[
        &[0x24, 2, 0],
        &[0x26, 2, 0, 4, 0, 6, 0],
        &[0x25],
        &tone(3),
        &[0x23, 7, 0],
        &tone(1),
        &[0x27],
        &[0x24, 3, 0],
        &[0x13, 1, 2, 0],
        &[0x25],
        &[0x27],
        &tone(4),
    ]);
    assert_eq!(lengths(&tape), [1, 1, 2, 2, 2, 1, 1, 2, 2, 2, 3, 3, 4, 4]);
    assert_eq!(tape.damage(), None);
}

#[test]
fn stop_if_48k_stops_only_a_48k() {
    let tape = read_tzx(&[&tone(1), &[0x2A, 0, 0, 0, 0], &tone(2), &[0x20, 0, 0]]);
    let stops = |is_48k| {
        wire(&tape, is_48k)
            .iter()
            .filter(|&&signal| signal == STOP)
            .count()
    };
    assert_eq!((stops(true), stops(false)), (2, 1));
    assert_eq!(
        wire(&tape, true)[..4],
        [(1, false), (1, true), (3500, false), STOP]
    );
}

#[test]
fn blocks_that_play_nothing_are_passed_and_unknown_ones_are_reported() {
    let tape = read_tzx(&[
        b"\x21\x01G",
        b"\x30\x02hi",
        b"\x31\x05\x01m",
        b"\x32\x04\x00\x01\x00\x01T",
        b"\x35POKEs           \x01\0\0\0x",
        b"\x5AXTape!\x1A\x01\x14",
        b"\x4B\x02\0\0\0\x12\x12",
        b"\x22",
        &tone(5),
    ]);
    assert_eq!(lengths(&tape), [5, 5]);
    assert_eq!(tape.blocks()[3], Block::ArchiveInfo(vec![(0, "T".into())]));
    assert_eq!(
        tape.warnings(),
        ["block 7 is of an unknown kind (type 0x4b, skipped)"]
    );
}

#[test]
fn archive_info_may_leave_its_count_out_of_its_length() {
    let tape = read_tzx(&[b"\x32\x03\x00\x01\x00\x01T", &tone(5)]);
    assert_eq!((lengths(&tape), tape.damage()), (vec![5, 5], None));
}

#[test]
fn the_hardware_list_chooses_the_model() {
    let wants_128k = |entry: [u8; 3]| read_tzx(&[&[0x33, 1], &entry]).wants_128k();
    assert!(wants_128k([0, 3, 1]), "uses the 128K");
    assert!(wants_128k([0, 1, 3]), "does not run on the 48K");
    assert!(
        !wants_128k([0, 3, 2]),
        "runs on the 128K, but makes no use of it"
    );
    assert!(!wants_128k([0, 1, 1]), "uses the 48K");
}

#[test]
fn pzx_blocks_play_at_their_own_levels() {
    let tape = pzx::read(&pzx_file()).unwrap();
    let pulses = [
        (100, 1),
        (100, 0),
        (100, 1),
        (0x12345, 0),
        (200, 1),
        (20, 0),
        (30, 1),
        (10, 0),
        (20, 1),
        (30, 0),
        (9, 1),
        (1000, 1),
    ];
    let events = pulses.map(|(length, level)| {
        Event::Pulse(Pulse {
            length,
            high: level == 1,
        })
    });
    assert_eq!(
        tape.events().collect::<Vec<_>>(),
        [&events[..], &[Event::StopIf48k]].concat()
    );
    assert_eq!(tape.blocks()[0].details(), "Title: Game; Author: Ann");
}

#[test]
fn csw_plays_plain_or_compressed_in_a_file_or_a_tzx_block() {
    let data = [10, 255, 0, 0, 1, 0, 0];
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    zlib.write_all(&data).unwrap();
    let version_1 = [
        b"Compressed Square Wave\x1A\x01\x01\xB8\x88\x01\x01\0\0\0",
        &data[..],
    ]
    .concat();
    for file in [
        version_1,
        csw_file(1, 3, &data),
        csw_file(2, 3, &zlib.finish().unwrap()),
    ] {
        assert_eq!(
            wire(&csw::read(&file).unwrap(), true)[..3],
            [(1000, true), (25500, false), (25600, true)]
        );
    }
    let block = read_tzx(&[
        &[0x18, 17, 0, 0, 0, 1, 0, 0xB8, 0x88, 0, 1, 3, 0, 0, 0],
        &data,
    ]);
    assert_eq!(lengths(&block), [1000, 25500, 25600, 3500]);
}

#[test]
fn a_programs_tape_has_a_tokenised_loader_and_its_code() {
    let program = Program {
        name: "a long name here",
        picture: None,
        code: &[0xC9, 0, 0],
        origin: 32768,
        entry: 32769,
    };
    let data = crate::all_data(&program.tape().unwrap());
    // 10 CLEAR 32767: LOAD ""CODE : RANDOMIZE USR 32769
    let line =
        b"\0\x0A\x20\0\xFD32767\x0E\0\0\xFF\x7F\0:\xEF\"\"\xAF:\xF9\xC032769\x0E\0\0\x01\x80\0\r";
    assert_eq!(data[0][..18], *b"\0\0a long nam\x24\0\x0A\0\x24\0");
    assert_eq!(data[1][1..37], *line);
    assert_eq!(data[2][..18], *b"\0\x03a long nam\x03\0\0\x80\0\x80");
    assert_eq!(data[3], [0xFF, 0xC9, 0, 0, 0x36]);
}

#[test]
fn code_that_would_load_over_its_loader_is_refused() {
    let at = |origin| {
        Program {
            name: "x",
            picture: None,
            code: &[0; 2],
            origin,
            entry: origin,
        }
        .tape()
        .err()
    };
    assert!(matches!(
        at(23760),
        Some(ProgramError::OverlapsLoader { .. })
    ));
    assert_eq!(at(0), Some(ProgramError::InRom(0)));
    assert_eq!(at(0xFFFF), Some(ProgramError::TooLong(1)));
    assert_eq!([at(24000), at(0xFFFE), at(23296)], [None, None, None]);
}
