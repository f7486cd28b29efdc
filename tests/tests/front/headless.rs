use std::io::Cursor;

use zxw::picture;
use zxw_formats::snapshot::{Format, Hardware, Snapshot};
use zxw_tests::Sandbox;

use crate::{TYPEWRITER, sandbox_with};

const RUN: &str = "headless test.tap --rom builtin";

/// A red border, white paper, and one black pixel in the paper's top left corner.
const ONE_PIXEL: &str = " org $8000
    di : ld a,2 : out (254),a
    ld hl,$4000 : ld de,$4001 : ld bc,6144 : ld (hl),0 : ldir
    ld bc,767 : ld (hl),$78 : ldir
    ld a,128 : ld ($4000),a
    jr $";

#[test]
fn the_game_reaches_its_prompt_by_name_on_both_models() {
    for model in ["48k", "128k"] {
        let arguments = "headless waterloo --rom builtin --until-text LEVEL --frames 100 --text";
        let run = Sandbox::new()
            .run(&format!("{arguments} --model {model}"))
            .succeeds();
        assert_eq!((run.stdout.lines().count(), run.stderr.as_str()), (24, ""));
        assert!(run.stdout.contains("LEVEL"));
    }
}

#[test]
fn a_screenshot_is_320_by_256_with_the_paper_at_32_32() {
    let sandbox = sandbox_with(ONE_PIXEL);
    sandbox.run(&format!("{RUN} --screenshot s.png")).succeeds();
    let mut reader = png::Decoder::new(Cursor::new(sandbox.read("s.png")))
        .read_info()
        .unwrap();
    assert_eq!(reader.info().size(), (320, 256));
    let mut rgb = vec![0; 320 * 256 * 3];
    reader.next_frame(&mut rgb).unwrap();
    let lit = |x: usize, y: usize| [0, 1, 2].map(|part| rgb[(y * 320 + x) * 3 + part] > 128);
    assert_eq!(
        [lit(32, 32), lit(33, 32), lit(287, 223)],
        [[false; 3], [true; 3], [true; 3]]
    );
    assert_eq!(
        [lit(31, 32), lit(32, 31), lit(288, 223), lit(287, 224)],
        [[true, false, false]; 4]
    );
}

#[test]
fn a_golden_frame_is_accepted_matched_and_then_shown_to_differ() {
    let sandbox = sandbox_with(ONE_PIXEL);
    let expect = format!("{RUN} --expect golden/a.png");
    sandbox.run(&expect).fails(2, &["golden/a.png", "--accept"]);
    sandbox.run(&format!("{expect} --accept")).succeeds();
    assert_eq!(sandbox.run(&expect).succeeds().stderr, "");

    let golden = sandbox.read("golden/a.png");
    sandbox.write("s", "wait 200\npoke 0x4022 3\nwait 2");
    let words = [
        "2 pixels differ",
        "(54,40)",
        "(55,40)",
        "row 1, column 2",
        "a.actual.png",
        "a.diff.png",
    ];
    sandbox
        .run(&format!("{expect} --script s --screenshot now.png"))
        .fails(1, &words);
    assert_eq!(sandbox.read("golden/a.png"), golden);
    assert_eq!(sandbox.read("golden/a.actual.png"), sandbox.read("now.png"));
    let diff = picture::load(&sandbox.path("golden/a.diff.png")).unwrap();
    let coloured = (0..diff.len()).filter(|&at| diff[at] >> 16 != diff[at] & 255);
    assert_eq!(coloured.collect::<Vec<_>>(), [40 * 320 + 54, 40 * 320 + 55]);

    sandbox
        .run(&format!("{expect} --script s --accept"))
        .succeeds();
    assert_eq!(sandbox.read("golden/a.png"), sandbox.read("now.png"));
    assert!(!sandbox.path("golden/a.diff.png").exists());
}

#[test]
fn a_golden_frame_may_have_been_through_an_optimiser() {
    let sandbox = sandbox_with(ONE_PIXEL);
    sandbox.run(&format!("{RUN} --screenshot s.png")).succeeds();
    let frame = picture::load(&sandbox.path("s.png")).unwrap();
    let colours = [frame[0], frame[32 * 320 + 32], frame[32 * 320 + 33]];
    let index = |pixel| colours.iter().position(|colour| colour == pixel).unwrap() as u8;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 320, 256);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(
        colours
            .map(|colour| colour.to_be_bytes()[1..].to_vec())
            .concat(),
    );
    let indices: Vec<_> = frame.iter().map(index).collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&indices)
        .unwrap();
    sandbox
        .write("indexed.png", &bytes)
        .write("cut.png", &bytes[..80]);
    sandbox
        .run(&format!("{RUN} --expect indexed.png"))
        .succeeds();
    sandbox
        .run(&format!("{RUN} --expect cut.png"))
        .fails(2, &["cut.png", "not a readable PNG"]);
}

#[test]
fn until_stops_before_the_instruction_and_the_snapshot_carries_on() {
    let sandbox = sandbox_with(" org $8000\n ld a,1\n ld a,2\n ld a,3\n jr $");
    sandbox.write("test.sym", "third: EQU 0x00008004\r\n");
    let state = |name| {
        let cpu = Snapshot::read(&sandbox.read(name)).unwrap().cpu;
        (cpu.pc, cpu.af >> 8)
    };
    for name in ["a.z80", "a.SZX", "a.sna"] {
        sandbox
            .run(&format!("{RUN} --until 0x8002 --snapshot {name}"))
            .succeeds();
        assert_eq!(state(name), (0x8002, 1));
        let onward =
            format!("headless {name} --sym test.sym --until third --frames 1 --snapshot b.z80");
        sandbox.run(&onward).succeeds();
        assert_eq!(state("b.z80"), (0x8004, 2));
    }
    sandbox
        .run(&format!("{RUN} --until third"))
        .fails(2, &["third", "--sym"]);
    sandbox
        .run("headless waterloo --rom builtin --until game_ready --frames 100")
        .succeeds();
}

#[test]
fn a_wait_that_runs_out_is_status_1_and_everything_is_still_written() {
    let sandbox = sandbox_with(TYPEWRITER);
    let outputs = "--frames 100 --text --screenshot s.png --snapshot s.szx --wav s.wav";
    let run = sandbox.run(&format!("{RUN} --until-text NEVER {outputs}"));
    assert!(
        run.fails(1, &["NEVER", "100 frames", "READY"])
            .stdout
            .starts_with("READY\n")
    );
    let wav = hound::WavReader::open(sandbox.path("s.wav")).unwrap();
    // 100 frames of 69,888 T-states at 3.5 MHz.
    assert_eq!(wav.spec().sample_rate, 44_100);
    assert!(wav.duration().abs_diff(88_059) <= 1);
    assert!(sandbox.path("s.png").exists() && sandbox.path("s.szx").exists());
    sandbox
        .run(&format!("{RUN} --until 0xA000 --frames 100"))
        .fails(1, &["0xa000"]);
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_run() {
    let sandbox = sandbox_with(TYPEWRITER);
    let tape = sandbox.read("test.tap");
    sandbox.write("notes.tap", "my notes");
    for (option, cause) in [
        ("--screenshot nowhere/s.png", "its folder does not exist"),
        ("--snapshot s.png", ".z80, .szx or .sna"),
        ("--wav test.tap", "would be overwritten"),
        ("--save-tape ./test.tap", "is the tape being loaded"),
        ("--save-tape notes.tap", "not a whole TAP file"),
    ] {
        sandbox
            .run(&format!("{RUN} --frames 99999999999 {option}"))
            .fails(2, &[cause]);
    }
    assert_eq!(sandbox.read("test.tap"), tape);
}

#[test]
fn the_stereo_options_place_the_second_channel() {
    // Channel B alone, at full volume.
    let sandbox = sandbox_with(
        " org $8000
        ld hl,settings
next:   ld bc,$FFFD : ld a,(hl) : inc hl : out (c),a
        ld b,$BF : ld a,(hl) : inc hl : out (c),a
        cp 15 : jr nz,next
        jr $
settings: db 2,200, 7,%111101, 9,15",
    );
    let loudness = |stereo: &str| {
        sandbox
            .run(&format!(
                "{RUN} --model 128k --frames 70 --wav s.wav --stereo {stereo}"
            ))
            .succeeds();
        let wav = hound::WavReader::open(sandbox.path("s.wav")).unwrap();
        let channels = usize::from(wav.spec().channels);
        let samples: Vec<i16> = wav.into_samples().map(Result::unwrap).collect();
        let end = &samples[samples.len() - 2000..];
        let is_loud = |channel| {
            end.iter()
                .skip(channel)
                .step_by(channels)
                .any(|level| *level > 1000)
        };
        (0..channels).map(is_loud).collect::<Vec<_>>()
    };
    assert_eq!(loudness("mono"), [true]);
    assert_eq!(loudness("abc"), [true, true]);
    assert_eq!(loudness("ACB"), [false, true]);
}

#[test]
fn a_picture_file_stays_on_the_screen() {
    let mut screen = [0; 6912];
    screen[6144..].fill(0x60);
    let sandbox = Sandbox::new();
    sandbox
        .write("green.scr", screen)
        .run("headless green.scr --screenshot s.png")
        .succeeds();
    assert_eq!(
        picture::load(&sandbox.path("s.png")).unwrap()[100 * 320 + 100],
        0x00_FF_00
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_that_is_told_to_stop_finishes_its_files() {
    use std::io::Read;
    use std::process::{Command, Stdio};

    let sandbox = sandbox_with(TYPEWRITER);
    sandbox.write("s", "wait 5\ntext\nwait 99999999999");
    let mut command = sandbox.command(&format!("{RUN} --script s --wav s.wav"));
    let mut zxw = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    zxw.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let stop = format!("kill {}", zxw.id());
    assert!(
        Command::new("sh")
            .args(["-c", &stop])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(zxw.wait().unwrap().code(), None);
    assert!(
        hound::WavReader::open(sandbox.path("s.wav"))
            .unwrap()
            .duration()
            > 4400
    );
}

#[test]
fn a_foreign_snapshot_taken_inside_a_rom_gets_a_warning_with_ours() {
    let sandbox = Sandbox::new();
    let mut snapshot = Snapshot::blank(Hardware::Spectrum48);
    for (pc, is_warned) in [(0x10A8, true), (0x38, false), (0x8000, false)] {
        (snapshot.cpu.pc, snapshot.cpu.sp) = (pc, 0xFF00);
        sandbox.write("s.z80", snapshot.write(Format::Z80).unwrap());
        let run = sandbox
            .run("headless s.z80 --rom builtin --frames 1")
            .succeeds();
        assert_eq!(run.stderr.contains("inside a ROM"), is_warned, "{run:?}");
    }
}

#[test]
fn until_at_a_snapshots_own_address_stops_before_the_interrupt_that_is_due() {
    let sandbox = Sandbox::new();
    let mut snapshot = Snapshot::blank(Hardware::Spectrum48);
    let cpu = &mut snapshot.cpu;
    (cpu.pc, cpu.sp, cpu.im, cpu.iff1, cpu.iff2) = (0x8123, 0xFF00, 1, true, true);
    let file = snapshot.write(Format::Z80).unwrap();
    sandbox.write("in.z80", &file);
    for limit in ["", "--frames 0"] {
        let run = format!("headless in.z80 --until 0x8123 --snapshot out.z80 {limit}");
        sandbox.run(&run).succeeds();
        assert!(sandbox.read("out.z80") == file, "{limit}");
    }
}

#[test]
fn a_halted_program_is_said_to_be_at_its_halt() {
    sandbox_with(" org $8000\n di : halt : nop")
        .run(&format!("{RUN} --until 0x8002 --frames 100"))
        .fails(1, &["did not reach 0x8002", "it is at 0x8001"]);
}
