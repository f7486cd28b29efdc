//! Our test programs, here and in Fuse.

use std::path::Path;
use std::process::Command;

use zxw_formats::snapshot::Format;
use zxw_machine::{FRAME_WIDTH, Machine};

use crate::rig::{MODELS, colour_at, loaded, measurements, program, sinclair, symbol};

/// Fuse's picture has eight lines less of border at the top and at the bottom.
const FUSE_TOP: usize = 8;
const FUSE_HEIGHT: usize = 240;

fn output_of(command: &mut Command) -> String {
    let output = command.output().expect("the program is installed");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// The command that runs `machine` in Fuse, and gives its debugger `commands` at `breakpoint`.
fn fuse(folder: &Path, machine: &Machine, breakpoint: &str, commands: &str) -> Command {
    let snapshot = machine.snapshot().write(Format::Szx).unwrap();
    std::fs::write(folder.join("start.szx"), snapshot).unwrap();
    std::fs::write(folder.join("0.rom"), machine.rom(0)).unwrap();
    std::fs::write(folder.join("1.rom"), machine.rom(1)).unwrap();
    let script = format!("{breakpoint}\ncommands 1\n{commands}exit 0\nend");
    let mut fuse = Command::new("timeout");
    fuse.current_dir(folder)
        .env("HOME", folder)
        .env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_AUDIODRIVER", "dummy")
        .args([
            "--signal=KILL",
            "60",
            "fuse-sdl",
            "--no-sound",
            "--speed",
            "50000",
        ])
        .args([
            "--machine",
            if machine.model().is_128k() {
                "128"
            } else {
                "48"
            },
        ])
        .args([
            "--rom-48",
            "0.rom",
            "--rom-128-0",
            "0.rom",
            "--rom-128-1",
            "1.rom",
        ])
        .args(["--snapshot", "start.szx", "--debugger-command", &script]);
    fuse
}

/// The first result that Fuse gives twice. On a busy host, one of its runs now and then differs
/// from the others in a single measurement.
fn settled<T: PartialEq>(run: impl Fn() -> T) -> T {
    let mut seen = Vec::new();
    let repeated = (0..4).map(|_| run()).find_map(|result| {
        if seen.contains(&result) {
            return Some(result);
        }
        seen.push(result);
        None
    });
    repeated.expect("Fuse agrees with itself")
}

fn prints_the_same(name: &str) {
    let program = program(name);
    for model in MODELS {
        let ours = measurements(sinclair(model), &program);
        let results = usize::from(symbol(&program, "results"));
        let print = |index| format!("print [{}]\n", results + index);
        let commands: String = (0..ours.len()).map(print).collect();
        let breakpoint = format!("breakpoint {}", symbol(&program, "finished"));
        let folder = tempfile::tempdir().unwrap();
        let start = loaded(sinclair(model), &program);
        let theirs: Vec<u8> = settled(|| {
            output_of(&mut fuse(folder.path(), &start, &breakpoint, &commands))
                .lines()
                .filter_map(|line| u8::from_str_radix(line.strip_prefix("0x")?, 16).ok())
                .collect()
        });
        assert_eq!(ours, theirs, "{name} on the {model}");
    }
}

/// The last frame of a film that Fuse makes, as numbers in our palette.
fn last_frame_in_fuse(start: &Machine, breakpoint: &str) -> Vec<usize> {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    output_of(fuse(folder, start, breakpoint, "").args(["--movie-start", "film.fmf"]));
    let convert = ["--ppm", "film.fmf", "frame-%05d.ppm"];
    output_of(Command::new("fmfconv").current_dir(folder).args(convert));
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|f| f.unwrap().path());
    let last = files
        .filter(|path| path.extension() == Some("ppm".as_ref()))
        .max();
    let image = std::fs::read(last.expect("the film has frames")).unwrap();
    let pixels = &image[image.len() - FRAME_WIDTH * FUSE_HEIGHT * 3..];
    let number = |rgb: &[u8]| {
        let [r, g, b] = [0, 1, 2].map(|n| usize::from(rgb[n] > 0x60));
        let bright = rgb.iter().any(|&level| level > 0xF0);
        b + 2 * r + 4 * g + 8 * usize::from(bright)
    };
    pixels.chunks(3).map(number).collect()
}

fn looks_the_same(name: &str) {
    let program = program(name);
    for model in MODELS {
        let mut machine = loaded(sinclair(model), &program);
        let frame = symbol(&program, "frame");
        for _ in 0..4 {
            assert!(machine.run_until(frame, 200));
        }
        let ours = machine.screenshot();
        machine.run_frame();
        assert!(machine.frame() == ours, "{name} moves on the {model}");

        let theirs = last_frame_in_fuse(&machine, &format!("breakpoint {frame}\nignore 1 6"));
        let differences: Vec<_> = (0..theirs.len())
            .map(|index| (index % FRAME_WIDTH, index / FRAME_WIDTH + FUSE_TOP))
            .zip(&theirs)
            .filter(|&((x, y), &colour)| colour_at(&ours, x, y) != colour)
            .map(|(at, _)| at)
            .take(20)
            .collect();
        assert_eq!(differences, [], "{name} on the {model}");
    }
}

#[test]
#[ignore = "needs Fuse and Sinclair's ROMs"]
fn contention_is_as_in_fuse() {
    prints_the_same("contention");
}

#[test]
#[ignore = "needs Fuse and Sinclair's ROMs"]
fn the_floating_bus_is_as_in_fuse() {
    prints_the_same("floating_bus");
}

#[test]
#[ignore = "needs Fuse and Sinclair's ROMs"]
fn frames_and_interrupts_are_as_in_fuse() {
    prints_the_same("interrupts");
}

#[test]
#[ignore = "needs Fuse and Sinclair's ROMs"]
fn border_stripes_are_as_in_fuse() {
    looks_the_same("border");
}

#[test]
#[ignore = "needs Fuse and Sinclair's ROMs"]
fn multicolour_is_as_in_fuse() {
    looks_the_same("multicolour");
}
