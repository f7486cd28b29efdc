//! `zxw tape`, and what `zxw headless` says about bad tapes.

use zxw_formats::tape::{Block, Tape, code_file, tap, tzx};
use zxw_tests::{Sandbox, tape_of};

use crate::joined;

const HEADLESS: &str = "headless --rom builtin --frames 200";

fn demo() -> Tape {
    tape_of(" org $8000\n ld a,42\n ld ($9000),a\n jr $\n ds 93")
}

fn with_demo() -> (Sandbox, Vec<u8>) {
    let (sandbox, file) = (Sandbox::new(), tap::write(&demo()).unwrap());
    sandbox.write("demo.tap", &file);
    (sandbox, file)
}

#[test]
fn list_shows_names_sizes_checksums_and_times() {
    let mut blocks = vec![Block::Text("Side\x1B[31m A".into())];
    blocks.extend(code_file("zeros", 32768, &[0; 1000]));
    blocks.push(Block::Standard {
        data: vec![0x80, 1],
        pause_ms: 0,
    });
    let sandbox = Sandbox::new();
    sandbox.write("a.bin", tzx::write(&Tape::new(blocks)).unwrap());
    // A header is 5.0 s of pilot and a second's pause; data is 2.0 s of pilot and 3.9 ms a zero.
    let expected = "\
Block  Kind               Bytes  Checksum     Time  Contents
    1  text                                         Side?[31m A
    2  standard              19  ok         0:06.1  Bytes: \"zeros\" CODE 32768,1000
    3  standard            1002  ok         0:06.9  flag 0xff, 1000 bytes of data
    4  standard               2  bad        0:02.0  flag 0x80, 0 bytes of data
4 blocks, playing time 0:15.0
";
    assert_eq!(sandbox.run("tape list a.bin").succeeds().stdout, expected);
}

#[test]
fn pulses_prints_one_length_a_line() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.tzx",
        b"ZXTape!\x1A\x01\x14\x12\x64\0\x02\0\x20\0\0\x20\x02\0",
    );
    assert_eq!(
        sandbox.run("tape pulses a.tzx").succeeds().stdout,
        "100\n100\n7000\n"
    );
}

#[test]
fn convert_goes_round_every_format() {
    let (sandbox, file) = with_demo();
    for names in ["demo.tap a.WAV", "a.WAV b.tzx", "b.tzx c.tap"] {
        assert_eq!(
            sandbox
                .run(&format!("tape convert {names}"))
                .succeeds()
                .stderr,
            ""
        );
    }
    assert_eq!(sandbox.read("c.tap"), file);
    assert!(
        sandbox
            .run("tape list a.WAV")
            .succeeds()
            .stdout
            .contains("Bytes: \"test\" CODE 32768,100")
    );
}

#[test]
fn a_refused_conversion_names_the_block_and_leaves_the_output_alone() {
    let (sandbox, file) = with_demo();
    let tone = Block::Tone {
        length: 500,
        count: 100,
    };
    sandbox.write("tone.tzx", tzx::write(&joined(&demo(), [tone])).unwrap());
    sandbox
        .run("tape convert tone.tzx demo.tap")
        .fails(2, &["tone.tzx", "block 5 (tone"]);
    sandbox
        .run("tape convert demo.tap ./demo.tap")
        .fails(2, &["demo.tap"]);
    sandbox
        .run("tape convert demo.tap a.mp3")
        .fails(2, &["a.mp3", ".wav"]);
    sandbox.write("cut.tap", &file[..file.len() - 1]);
    sandbox
        .run("tape convert cut.tap demo.tap")
        .fails(2, &["cut.tap", "block 4", "--salvage"]);
    assert_eq!(sandbox.read("demo.tap"), file);
    sandbox
        .run("tape convert cut.tap rest.tap --salvage")
        .succeeds();
    assert_eq!(sandbox.read("rest.tap"), file[..file.len() - 104]);
}

#[test]
fn a_missing_empty_or_cut_off_tape_is_a_one_line_error() {
    let (sandbox, file) = with_demo();
    sandbox
        .write("empty.tap", "")
        .write("stub.tap", &file[..10]);
    for command in ["tape list", "tape pulses", HEADLESS] {
        sandbox
            .run(&format!("{command} gone.tap"))
            .fails(2, &["gone.tap"]);
        sandbox
            .run(&format!("{command} empty.tap"))
            .fails(2, &["empty.tap", "empty"]);
        sandbox
            .run(&format!("{command} stub.tap"))
            .fails(2, &["stub.tap", "block 1 at byte 0x0", "cut off"]);
    }
}

#[test]
fn a_program_that_cannot_load_whole_is_an_error() {
    let (sandbox, file) = with_demo();
    sandbox
        .write("cut.tap", &file[..file.len() - 50])
        .write("no-data.tap", &file[..file.len() - 104]);
    sandbox
        .run(&format!("{HEADLESS} cut.tap"))
        .fails(2, &["cut.tap", "block 4", "only 52 remain"]);
    sandbox
        .run(&format!("{HEADLESS} no-data.tap"))
        .fails(2, &["no-data.tap", "after block 3"]);
    sandbox
        .run("headless --rom builtin --load real --frames 1200 cut.tap")
        .fails(2, &["cut.tap", "block 4"]);
}

#[test]
fn a_program_before_the_damage_loads_with_a_warning() {
    let (sandbox, file) = with_demo();
    sandbox
        .write("tail.tap", [&file[..], &[9, 0, 0xFF]].concat())
        .write("script", "wait 150\nexpect-peek 0x9000 42");
    sandbox
        .run(&format!("{HEADLESS} tail.tap --script script"))
        .fails(0, &["warning", "tail.tap", "block 5"]);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("huge.tap"))
        .unwrap()
        .set_len(65 << 20)
        .unwrap();
    sandbox
        .run("tape list huge.tap")
        .fails(2, &["huge.tap", "64 MiB"]);
}

#[test]
fn saves_are_appended_and_never_to_the_opened_tape() {
    let saver = tape_of(" org $8000\n ld ix,$8000\n ld de,2\n ld a,$FF\n call $04C2\n jr $");
    let (sandbox, file) = (Sandbox::new(), tap::write(&saver).unwrap());
    sandbox.write("saver.tap", &file);
    let run = |more: &str| {
        sandbox.run(&format!(
            "headless --rom builtin --frames 1300 saver.tap {more}"
        ))
    };
    run("--save-tape out.tap").succeeds();
    run("--save-tape out.tap --load real").succeeds();
    assert_eq!(
        sandbox.read("out.tap"),
        [4, 0, 0xFF, 0xDD, 0x21, 0x03].repeat(2)
    );
    run("--save-tape ./saver.tap").fails(2, &["saver.tap"]);
    assert_eq!(sandbox.read("saver.tap"), file);
}
