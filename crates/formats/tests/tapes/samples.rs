//! Sample tapes from outside the project, against the pulses that libspectrum gives for them.

use std::path::PathBuf;

use zxw_formats::tape::{Event, Tape, tzx};
use zxw_formats::{Content, open};

use crate::lengths;

fn testdata(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("ZXW_TESTDATA").expect("ZXW_TESTDATA is not set")).join(name)
}

fn sample(name: &str) -> Tape {
    match open(&std::fs::read(testdata(name)).unwrap())
        .unwrap()
        .content
    {
        Content::Tape(tape) if tape.damage().is_none() => tape,
        other => panic!("{name} opened as {other:?}"),
    }
}

#[test]
#[ignore = "needs the sample files"]
fn libspectrums_tapes_give_libspectrums_pulses() {
    let lists: Vec<_> = testdata("libspectrum-formats/pulses")
        .read_dir()
        .unwrap()
        .map(|list| list.unwrap().path())
        .collect();
    assert_eq!(lists.len(), 10);
    for list in lists {
        let text = std::fs::read_to_string(&list).unwrap();
        let rows = text
            .lines()
            .map(|row| row.split(' ').next().unwrap().parse().unwrap());
        let expected: Vec<u32> = rows.filter(|&length| length > 0).collect();
        let name = format!(
            "libspectrum-formats/{}",
            list.file_stem().unwrap().display()
        );
        let tape = sample(&name);
        assert_eq!(lengths(&tape), expected, "{name}");
        assert_eq!(
            tape.duration(),
            expected.iter().copied().map(u64::from).sum(),
            "{name}"
        );
        assert_eq!(
            lengths(&tzx::read(&tzx::write(&tape).unwrap()).unwrap()),
            expected,
            "{name} as TZX"
        );
    }
}

#[test]
#[ignore = "needs the sample files"]
fn tapes_made_from_the_specifications_give_their_pulses() {
    let made = |name: &str| sample(&format!("made-formats/{name}"));
    let twice =
        |lengths: &[u32]| -> Vec<u32> { lengths.iter().flat_map(|&length| [length; 2]).collect() };
    for name in [
        "v1.csw",
        "v2-rle.csw",
        "v2-zrle.csw",
        "csw-block-rle.tzx",
        "csw-block-zrle.tzx",
    ] {
        assert_eq!(
            lengths(&made(name)),
            [1000, 2000, 3000, 25500, 25600, 100_000, 500, 700],
            "{name}"
        );
    }
    assert_eq!(
        lengths(&made("gdb-rom.tzx")),
        lengths(&made("gdb-rom-equivalent.tzx"))
    );
    assert_eq!(
        lengths(&made("call-return.tzx")),
        twice(&[100, 200, 300, 200, 400, 500])
    );
    assert_eq!(lengths(&made("select.tzx")), twice(&[100, 200]));
    let stops = made("stop-glue.tzx");
    assert_eq!(lengths(&stops), twice(&[100, 200, 300, 400]));
    let events: Vec<Event> = stops.events().collect();
    assert_eq!([events[2], events[5]], [Event::Stop, Event::StopIf48k]);
}

#[test]
#[ignore = "needs the sample files"]
fn snapshots_are_recognised_without_their_names() {
    let folders = ["made-formats", "libspectrum-formats"].map(testdata);
    let files = folders
        .iter()
        .flat_map(|folder| folder.read_dir().unwrap())
        .map(|file| file.unwrap().path());
    let snapshots: Vec<_> = files
        .filter(|path| {
            ["sna", "z80", "szx"]
                .iter()
                .any(|&kind| path.extension() == Some(kind.as_ref()))
        })
        .collect();
    assert_eq!(snapshots.len(), 14);
    for path in snapshots {
        let opened = open(&std::fs::read(&path).unwrap()).unwrap();
        assert!(
            matches!(opened.content, Content::Snapshot(_)),
            "{}",
            path.display()
        );
    }
}
