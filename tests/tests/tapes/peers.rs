//! Other programs read our tapes, and we read theirs.

use std::process::Command;

use zxw_formats::snapshot::Snapshot;
use zxw_formats::tape::{Program, Tape, tap, tzx, wav};
use zxw_game::Game;
use zxw_tests::{Outcome, Sandbox, outside, tape_of};

use crate::fast::{EYLAU, WATERLOO, WORST, worst};

const SOURCE: &str = " org 32768\nbegin: ld a,42\n ld (36864),a\n jr $\n end begin\n";

fn run(sandbox: &Sandbox, program: &str, arguments: &[&str]) -> String {
    let mut command = Command::new("timeout");
    command
        .args(["--signal=KILL", "300", program])
        .args(arguments)
        .current_dir(sandbox.path(""))
        .env("HOME", sandbox.path(""));
    let output = command
        .env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_AUDIODRIVER", "dummy")
        .output()
        .unwrap();
    Outcome::from(output).succeeds().stdout
}

fn run_line(sandbox: &Sandbox, line: &str) -> String {
    let words: Vec<&str> = line.split(' ').collect();
    run(sandbox, words[0], &words[1..])
}

#[test]
#[ignore = "needs pasmo, SkoolKit and Fuse's utilities"]
fn tapes_from_pasmo_skoolkit_and_tape2wav_load() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.asm", SOURCE)
        .write("script", "wait 250\nexpect-peek 36864 42");
    for line in [
        "pasmo --bin a.asm a.bin",
        "pasmo --tapbas a.asm pasmo.tap",
        "pasmo --tzxbas a.asm pasmo.tzx",
        "bin2tap.py -o 32768 a.bin skool.tap",
        "bin2tap.py -o 32768 -c 32767 a.bin skool.pzx",
        "tape2wav pasmo.tap a.wav",
        "tape2wav -r 11025 skool.tap b.wav",
        "tapeconv pasmo.tap a.csw",
    ] {
        run_line(&sandbox, line);
    }
    let sinclair = outside::sinclair_rom_dir().join("48.rom");
    for tape in [
        "pasmo.tap",
        "pasmo.tzx",
        "skool.tap",
        "skool.pzx",
        "a.wav",
        "b.wav",
        "a.csw",
    ] {
        for rom in ["builtin".as_ref(), sinclair.as_os_str()] {
            let mut command = sandbox.command(&format!("headless {tape} --script script --rom"));
            assert_eq!(
                Outcome::from(command.arg(rom).output().unwrap())
                    .succeeds()
                    .stderr,
                "",
                "{tape}"
            );
        }
    }
    for (recording, original) in [
        ("a.wav", "pasmo.tap"),
        ("b.wav", "skool.tap"),
        ("a.csw", "pasmo.tap"),
    ] {
        sandbox
            .run(&format!("tape convert {recording} back.tap"))
            .succeeds();
        assert_eq!(
            sandbox.read("back.tap"),
            sandbox.read(original),
            "{recording}"
        );
    }
    sandbox
        .run("tape convert skool.pzx from-pzx.tzx")
        .succeeds();
    assert_eq!(
        in_skoolkit(&sandbox, "from-pzx.tzx", 32773).peek(36864),
        Some(42)
    );
}

fn in_skoolkit(sandbox: &Sandbox, tape: &str, until: u16) -> Snapshot {
    run_line(
        sandbox,
        &format!("tap2sna.py --start {until} -c finish-tape=0 {tape} loaded.z80"),
    );
    Snapshot::read(&sandbox.read("loaded.z80")).unwrap()
}

#[test]
#[ignore = "needs SkoolKit and Fuse's utilities"]
fn skoolkit_and_fuses_utilities_read_our_tapes() {
    let (sandbox, tape) = (Sandbox::new(), tape_of(SOURCE));
    let file = tap::write(&tape).unwrap();
    sandbox
        .write("a.tap", &file)
        .write("a.tzx", tzx::write(&tape).unwrap())
        .write("a.wav", wav::write(&tape).unwrap());
    for name in ["a.tap", "a.tzx"] {
        assert_eq!(in_skoolkit(&sandbox, name, 32773).peek(36864), Some(42));
        run_line(&sandbox, &format!("tape2pulses {name} pulses"));
        let rows = String::from_utf8(sandbox.read("pulses")).unwrap();
        let lengths = rows
            .lines()
            .map(|row| row.split(' ').next().unwrap().parse::<u32>().unwrap());
        assert!(lengths.eq(tape.lengths()), "{name}");
    }
    let report = run_line(&sandbox, "audio2tape -r a.wav heard.tzx");
    assert_eq!(report.matches("Checksum:PASS").count(), 4, "{report}");
}

fn fast_tapes() -> [(Program<'static>, &'static Tape); 3] {
    [
        (Game::Waterloo.built().program(), &WATERLOO),
        (Game::Eylau.built().program(), &EYLAU),
        (worst(), &WORST),
    ]
}

#[test]
#[ignore = "needs SkoolKit"]
fn fast_tapes_load_in_skoolkit() {
    for (program, tape) in fast_tapes() {
        let sandbox = Sandbox::new();
        sandbox.write("fast.tzx", tzx::write(tape).unwrap());
        let loaded = in_skoolkit(&sandbox, "fast.tzx", program.entry);
        let holds = |address: u16, bytes: &[u8]| {
            (address..=0xFFFF)
                .zip(bytes)
                .all(|(at, &byte)| loaded.peek(at) == Some(byte))
        };
        assert_eq!(loaded.cpu.pc, program.entry);
        assert!(
            holds(program.origin, program.code) && holds(0x4000, program.picture.unwrap()),
            "{}",
            program.name
        );
    }
}

#[test]
#[ignore = "needs Fuse and Sinclair's ROMs"]
fn fast_tapes_load_in_fuse() {
    for ((program, tape), machine) in fast_tapes()
        .into_iter()
        .flat_map(|case| [(case, "48"), (case, "128")])
    {
        let sandbox = Sandbox::new();
        sandbox.write("fast.tzx", tzx::write(tape).unwrap());
        // Fuse starts a tape only if its ROMs go by their usual names.
        for name in ["48.rom", "128-0.rom", "128-1.rom"] {
            std::fs::copy(outside::sinclair_rom_dir().join(name), sandbox.path(name)).unwrap();
        }
        let places: Vec<usize> = (0..program.code.len()).rev().step_by(499).collect();
        let prints: String = places
            .iter()
            .map(|place| format!("print [{}]\n", usize::from(program.origin) + place))
            .collect();
        let script = format!(
            "breakpoint {}\ncommands 1\n{prints}exit 0\nend",
            program.entry
        );
        let settings = [
            "--no-sound",
            "--speed",
            "100000",
            "--machine",
            machine,
            "--auto-load",
            "--debugger-command",
            &script,
            "fast.tzx",
        ];
        let printed = run(&sandbox, "fuse-sdl", &settings);
        let bytes: Vec<u8> = printed
            .lines()
            .filter_map(|line| u8::from_str_radix(line.strip_prefix("0x")?, 16).ok())
            .collect();
        assert_eq!(
            bytes,
            places
                .iter()
                .map(|&place| program.code[place])
                .collect::<Vec<_>>(),
            "{} on {machine}",
            program.name
        );
    }
}
