//! Files are known by their content, also inside archives.

use std::io::{Cursor, Write};

use zxw_formats::snapshot::{Format, Hardware, Snapshot};
use zxw_formats::tape::{Block, Tape, tap, tzx};
use zxw_formats::{Content, MAX_FILE_LEN, OpenError, open, open_named, size_limit};

use crate::{all_data, csw_file, noise, program_tape, pzx_file};

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn snapshot(format: Format) -> Vec<u8> {
    let mut snapshot = Snapshot::blank(Hardware::Spectrum48);
    (snapshot.cpu.sp, snapshot.cpu.pc, snapshot.cpu.i) = (0xFF00, 0x8000, 0x3F);
    snapshot.write(format).unwrap()
}

fn kind(bytes: &[u8], name: &str) -> &'static str {
    match open_named(bytes, name).unwrap().content {
        Content::Tape(_) => "tape",
        Content::Snapshot(_) => "snapshot",
        Content::Screen(_) => "screen",
    }
}

#[test]
fn every_kind_is_known_under_any_name_and_in_any_wrapping() {
    let headerless = |len: usize| {
        tap::write(&Tape::new(vec![Block::standard(0xFF, &noise(4, len - 4))])).unwrap()
    };
    let files = [
        (tap::write(&program_tape()).unwrap(), "tape"),
        (tzx::write(&program_tape()).unwrap(), "tape"),
        (pzx_file(), "tape"),
        (csw_file(1, 1, &[9]), "tape"),
        // As long as a SCR file and a 48K SNA file.
        (headerless(6912), "tape"),
        (headerless(49179), "tape"),
        (snapshot(Format::Sna), "snapshot"),
        (snapshot(Format::Z80), "snapshot"),
        (snapshot(Format::Szx), "snapshot"),
        (noise(5, 6912), "screen"),
        (vec![0; 6912], "screen"),
    ];
    for (index, (bytes, expected)) in files.iter().enumerate() {
        for name in ["", "GAME.TAP", "game.z80", "download (1)"] {
            let zipped = zip(&[
                ("read me.txt", b"Press any key."),
                (&format!("folder/x{name}"), bytes),
            ]);
            for file in [bytes, &gzip(bytes), &gzip(&zipped), &zipped] {
                assert_eq!(kind(file, name), *expected, "file {index} as {name:?}");
            }
        }
    }
}

#[test]
fn a_zip_gives_its_first_tape_and_names_the_rest() {
    let (side_a, side_b) = (program_tape(), Tape::new(vec![Block::standard(0xFF, b"B")]));
    let file = zip(&[
        ("__MACOSX/._a.tzx", b"\0\x05\x16\x07"),
        ("a.scr", &[0; 6912]),
        ("Side B\x1B[2J.TZX", &tzx::write(&side_b).unwrap()),
        ("side a.tzx", &tzx::write(&side_a).unwrap()),
    ]);
    let opened = open(&file).unwrap();
    assert!(matches!(&opened.content, Content::Tape(tape) if all_data(tape) == all_data(&side_a)));
    assert_eq!(
        opened.warnings,
        ["opened side a.tzx; unpack the archive to use Side B?[2J.TZX"]
    );
}

#[test]
fn what_cannot_be_opened_says_why() {
    let error = |bytes: &[u8], name| open_named(bytes, name).unwrap_err().to_string();
    assert_eq!(error(b"", "a.tap"), "the file is empty");
    for header in [
        &b"ZXTape!\x1A\x01\x14"[..],
        b"PZXT\x02\0\0\0\x01\0",
        &csw_file(1, 0, &[]),
    ] {
        assert!(error(header, "").starts_with("the tape is empty"));
    }
    assert!(error(b"<!DOCTYPE html><title>Not found</title>", "a.tap").starts_with("not a tape"));
    assert!(error(&[0; 1000], "a.tap").starts_with("not a tape"));
    assert!(error(b"ID3\x04 an MP3", "a.wav").contains("convert it to WAV"));
    assert!(error(b"ZXTa", "").contains("TZX header is cut off"));
    assert!(error(b"ZXTape!\x1A\x02\x00", "").contains("version 2.00"));
    assert!(error(&snapshot(Format::Sna)[..30_000], "a.sna").contains("cut off"));
    assert_eq!(
        error(&zip(&[("a.txt", b"some text")]), ""),
        "the zip file holds no tape, snapshot or screen"
    );
    assert!(
        error(&zip(&[("a.tap", &[19, 0, 0, 3])]), "")
            .starts_with("a.tap: block 1 at byte 0x0 declares 19 bytes")
    );
    assert!(
        error(&zip(&[("a.tap", b"x")])[..40], "").starts_with("the zip file cannot be unpacked")
    );
    assert!(error(&gzip(&gzip(&gzip(&gzip(b"x")))), "").contains("nested"));
}

#[test]
fn a_cut_off_gz_gives_its_whole_blocks_with_a_warning() {
    let file = gzip(&tap::write(&program_tape()).unwrap());
    let opened = open(&file[..file.len() - 60]).unwrap();
    assert!(matches!(&opened.content, Content::Tape(tape) if tape.blocks().len() == 3));
    assert!(opened.warnings[0].starts_with("the archive is cut off"));
}

#[test]
fn a_file_that_unpacks_past_the_limit_is_refused() {
    let bomb = gzip(&[0; 1 << 20]).repeat(4096);
    assert_eq!(open(&bomb), Err(OpenError::TooLarge(MAX_FILE_LEN)));
    let hour_at_96_khz_in_24_bit_stereo = 3600 * 96_000 * 6;
    assert!(size_limit(b"RIFF\0\0\0\0WAVE") > hour_at_96_khz_in_24_bit_stereo);
    assert_eq!(size_limit(b"ZXTape!\x1A\x01\x14"), MAX_FILE_LEN);
}
