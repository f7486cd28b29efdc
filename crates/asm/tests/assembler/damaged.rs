//! Damaged sources must give a program or printable errors, never a panic.

use fastrand::Rng;
use zxw_asm::Options;

use crate::support::*;

const SAMPLE: &[u8] = include_bytes!("sample.asm");

const FRAGMENTS: [&str; 40] = [
    "\n",
    " ",
    ":",
    "::",
    ",",
    ";",
    "\"",
    "'",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "<",
    ">",
    "/*",
    "*/",
    "\\\n",
    ".",
    "@",
    "!",
    "$",
    "$$",
    "_",
    " _ ",
    "=",
    "+*",
    "-",
    "0",
    "65535",
    "-2147483648",
    "\u{E9}",
    "\u{1F600}",
    "\x1b",
    " endm\n",
    " else\n",
    " ends\n",
    " savesna a,",
    " savetap a,",
];

fn damage(source: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.usize(..source.len());
    let stretch = at..source.len().min(at + rng.usize(1..24));
    match rng.u8(..5) {
        0 => source[at] = rng.u8(1..),
        1 => _ = source.drain(stretch),
        2 => {
            let (copy, to) = (source[stretch].to_vec(), rng.usize(..source.len()));
            source.splice(to..to, copy);
        }
        _ => _ = source.splice(at..at, FRAGMENTS[rng.usize(..FRAGMENTS.len())].bytes()),
    }
}

/// Whether it assembled.
fn survives(source: &[u8]) -> bool {
    let files: [(&str, &[u8]); 3] = [
        ("a.asm", source),
        ("more.asm", b"more: ret"),
        ("data.bin", b"\0\x01\x02"),
    ];
    let result = project(
        &files,
        &Options {
            listing: true,
            ..Options::default()
        },
    );
    let shown = match &result {
        Ok(assembly) => {
            assert!(usize::from(assembly.origin) + assembly.bytes.len() <= 0x1_0000);
            _ = (assembly.tape("a"), assembly.snapshot());
            assembly
                .warnings
                .iter()
                .map(|warning| warning.to_string())
                .collect::<String>()
                + &assembly.listing
        }
        Err(errors) => {
            assert!(errors.errors().next().is_some());
            errors.to_string()
        }
    };
    assert!(
        !shown.contains(|c: char| c.is_control() && c != '\n' && c != '\t'),
        "{shown:?}"
    );
    result.is_ok()
}

fn try_seeds(seeds: std::ops::Range<u64>) {
    let mut assembled = 0;
    for seed in seeds.clone() {
        let (mut source, mut rng) = (SAMPLE.to_vec(), Rng::with_seed(seed));
        (0..rng.u8(1..5)).for_each(|_| damage(&mut source, &mut rng));
        let outcome = std::panic::catch_unwind(|| survives(&source));
        assembled += u64::from(
            outcome
                .unwrap_or_else(|_| panic!("seed {seed}:\n{}", String::from_utf8_lossy(&source))),
        );
    }
    assert!(
        (1..seeds.end - seeds.start).contains(&assembled),
        "both outcomes must be exercised"
    );
}

#[test]
fn the_sample_assembles() {
    assert!(survives(SAMPLE));
}

#[test]
fn damaged_sources_never_panic() {
    try_seeds(0..300);
}

#[test]
#[ignore = "long"]
fn many_damaged_sources_never_panic() {
    try_seeds(300..4000);
}

#[test]
fn a_line_cut_anywhere_never_panics() {
    for line in SAMPLE.split(|&byte| byte == b'\n') {
        (0..line.len()).for_each(|length| _ = survives(&line[..length]));
    }
}
