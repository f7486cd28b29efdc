//! Damaged and hostile files.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use zxw_formats::snapshot::Format;
use zxw_formats::tape::{Block, Header, Tape, TapeError, tap, tzx, wav};
use zxw_formats::{Content, open, open_named};

use crate::open::{gzip, snapshot, zip};
use crate::{
    all_data, convert, csw_file, lengths, program_tape, pzx_file, read_tzx, tone, tzx_file,
};

#[test]
fn a_tape_cut_at_any_byte_keeps_its_whole_blocks_and_says_where() {
    let tape = program_tape();
    for (file, header_len, overhead) in [
        (tap::write(&tape).unwrap(), 0, 2),
        (tzx::write(&tape).unwrap(), 10, 5),
    ] {
        let mut starts = vec![header_len];
        for data in all_data(&tape) {
            starts.push(starts[starts.len() - 1] + overhead + data.len());
        }
        for len in header_len + 1..file.len() {
            let whole = starts.partition_point(|&start| start <= len) - 1;
            let place = format!("block {} at byte {:#x} ", whole + 1, starts[whole]);
            let opened = match open(&file[..len]) {
                Ok(opened) => opened,
                Err(error) => {
                    assert!(
                        whole == 0 && error.to_string().starts_with(&place),
                        "{len}: {error}"
                    );
                    continue;
                }
            };
            assert!(
                matches!(&opened.content, Content::Tape(cut) if cut.blocks() == &tape.blocks()[..whole])
            );
            match &opened.warnings[..] {
                [warning] if len > starts[whole] => {
                    assert!(warning.starts_with(&place), "{warning}")
                }
                [warning] => assert!(warning.contains("the data of"), "{warning}"),
                warnings => assert!(
                    warnings.is_empty() && len == starts[2],
                    "{len}: {warnings:?}"
                ),
            }
        }
    }
}

#[test]
fn a_bad_checksum_is_reported() {
    let mut file = tap::write(&program_tape()).unwrap();
    *file.last_mut().unwrap() ^= 1;
    let expected = "block 4 (flag 0xff, 200 bytes of data) has a bad checksum, and may not load";
    assert_eq!(open(&file).unwrap().warnings, [expected]);
}

#[test]
fn endless_jumps_and_calls_play_once_and_are_reported() {
    let endings: [(&[u8], &str); 5] = [
        (&[0x23, 0, 0], "for ever"),
        (&[0x23, 0xFF, 0xFF], "for ever"),
        (&[0x26, 1, 0, 0, 0], "call within a call"),
        (&[0x23, 9, 0], "leads to block 11"),
        (&[0x23, 0xF0, 0xFF], "leads to block -14"),
    ];
    for (ending, cause) in endings {
        let tape = read_tzx(&[&tone(1), ending]);
        let damage = tape.damage().unwrap();
        assert_eq!(
            (lengths(&tape), damage.block, damage.offset),
            (vec![1, 1], 2, 15)
        );
        assert!(damage.cause.contains(cause), "{damage}");
    }
    assert!(matches!(
        tzx::read(&tzx_file(&[&[0x23, 0, 0]])),
        Err(TapeError::Damaged(_))
    ));
}

#[test]
fn nested_loops_are_reported() {
    let (start, end) = ([0x24, 2, 0], [0x25]);
    let nested = read_tzx(&[&start, &start, &tone(1), &end, &end]);
    assert_eq!(lengths(&nested), [1; 4]);
    assert!(nested.warnings()[0].starts_with("block 2 is a loop within a loop"));
    assert!(
        read_tzx(&[&start, &tone(1), &end, &start, &end])
            .warnings()
            .is_empty()
    );
}

#[test]
fn a_few_bytes_cannot_ask_for_endless_work() {
    let error = |blocks: &[&[u8]]| tzx::read(&tzx_file(blocks)).unwrap_err().to_string();
    let (start, end) = ([0x24, 0xFF, 0xFF], [0x25]);
    assert!(error(&[&start, &[0x12, 0, 0, 0xFF, 0xFF], &end]).contains("million pulses"));
    assert!(error(&[&start, &[0x20, 0xFF, 0xFF], &end]).contains("hours"));
    assert!(error(&[&start, &[0x22; 20], &end]).contains("blocks played"));
    assert!(error(&[&[0x22; 100_001]]).contains("100000 blocks"));
    let one_letter_four_billion_times = [
        0x19, 15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 0, 1, 0,
    ];
    assert!(error(&[&one_letter_four_billion_times]).contains("million pulses"));
}

#[test]
fn an_hour_of_direct_recording_is_within_the_limits() {
    let minute = [
        &[0x15, 79, 0, 0, 0, 8, 0xFE, 0x0B, 0x05][..],
        &[0xFF, 0].repeat(165_375),
    ]
    .concat();
    let tape = read_tzx(&[&[0x24, 60, 0], &minute, &[0x25]]);
    assert_eq!(tape.duration(), 3600 * 44_100 * 79);
}

#[test]
fn control_characters_never_leave_a_name() {
    let mut header = Header::code("", 0, 0);
    header.name = *b"\x1B[2J\x07\r\n\x9B\x60\x7F";
    assert_eq!(header.block().details(), "Bytes: \"?[2J????£©\" CODE 0,0");
    let tape = read_tzx(&[b"\x30\x06a\x1B\x9B\r\x7Fb"]);
    assert_eq!(tape.blocks()[0].to_string(), "text: a?? ?b");
}

fn good_files() -> Vec<Vec<u8>> {
    let tape = tap::write(&program_tape()).unwrap();
    let sound = wav::write(&Tape::new(vec![Block::Tone {
        length: 300,
        count: 300,
    }]))
    .unwrap();
    let mut files = vec![
        convert::every_block(),
        pzx_file(),
        csw_file(1, 3, &[9, 0, 1, 1, 0, 0, 7]),
        sound,
    ];
    files.extend([gzip(&tape), zip(&[("a.tap", &tape)]), tape]);
    files.extend([Format::Sna, Format::Z80, Format::Szx].map(snapshot));
    files
}

static GOOD_FILES: std::sync::LazyLock<Vec<Vec<u8>>> = std::sync::LazyLock::new(good_files);

fn is_one_plain_line(text: &str) -> bool {
    !text.is_empty() && !text.contains(char::is_control)
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1815), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_opens_or_is_refused_in_one_line(
        file: Index,
        changes in prop::collection::vec(any::<(Index, u8)>(), 0..4),
        cut: Option<Index>,
        name in prop::sample::select(&["", "a.tap", "a.z80", "a.sna"]),
    ) {
        let mut bytes = file.get(&GOOD_FILES).clone();
        for (place, value) in changes {
            // Structure is near the start.
            let place = place.index(bytes.len().min(400));
            bytes[place] = value;
        }
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));
        match open_named(&bytes, name) {
            Err(error) => prop_assert!(is_one_plain_line(&error.to_string())),
            Ok(opened) => {
                prop_assert!(opened.warnings.iter().all(|warning| is_one_plain_line(warning)));
                if let Content::Tape(tape) = opened.content {
                    prop_assert!(tape.blocks().iter().all(|block| is_one_plain_line(&block.to_string())));
                    prop_assert_eq!(tape.lengths().map(u64::from).sum::<u64>(), tape.duration());
                }
            }
        }
    }
}
