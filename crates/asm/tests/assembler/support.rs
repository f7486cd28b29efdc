//! Shorthand for the tests. In their sources `\n` is a line end, as usual.

use std::path::Path;

use zxw_asm::{Assembly, Errors, Files, Options, assemble, assemble_text};

/// Bytes from pairs of hexadecimal digits.
pub fn hex(digits: &str) -> Vec<u8> {
    digits
        .split_whitespace()
        .map(|pair| u8::from_str_radix(pair, 16).unwrap())
        .collect()
}

/// A source that must assemble with no warning.
#[track_caller]
pub fn program(source: &str) -> Assembly {
    let assembly = assemble_text(source).unwrap_or_else(|errors| panic!("{source}\n{errors}"));
    assert!(
        assembly.warnings.is_empty(),
        "{source}\n{}",
        assembly.warnings[0]
    );
    assembly
}

#[track_caller]
pub fn gives(source: &str, expected: &str) {
    assert_eq!(program(source).bytes, hex(expected), "{source}");
}

#[track_caller]
pub fn same_bytes(source: &str, plainly: &str) {
    let expected = program(plainly).bytes;
    assert!(!expected.is_empty());
    assert_eq!(program(source).bytes, expected, "{source}");
}

/// Checks that there is exactly one error, with these words in it.
#[track_caller]
pub fn fails(source: &str, words: &str) {
    let Err(errors) = assemble_text(source) else {
        panic!("this assembled:\n{source}")
    };
    let messages: Vec<_> = errors.errors().map(|error| &error.message).collect();
    assert!(
        messages.len() == 1 && messages[0].contains(words),
        "wanted `{words}`, got\n{errors}"
    );
}

/// Checks that there is exactly one warning, with these words in it, and returns the bytes.
#[track_caller]
pub fn warns(source: &str, words: &str) -> Vec<u8> {
    let Assembly {
        warnings, bytes, ..
    } = assemble_text(source).unwrap();
    assert!(
        warnings.len() == 1 && warnings[0].message.contains(words),
        "wanted `{words}`, got {warnings:?}"
    );
    bytes
}

/// Assembles the first of these files.
pub fn project(files: &[(&str, &[u8])], options: &Options) -> Result<Assembly, Errors> {
    let mut sources = Files::new();
    for (path, content) in files {
        sources.insert(path, *content);
    }
    assemble(Path::new(files[0].0), &sources, options)
}

/// The text of the instruction that `bytes` start with, at address 0, and its length.
pub fn disassembled(bytes: &[u8]) -> (String, usize) {
    let read = |address: u16| bytes.get(usize::from(address)).copied().unwrap_or(0);
    let instruction = zxw_cpu::disassemble(0, read, |_| None);
    (instruction.text, instruction.len.into())
}

/// Every instruction that has its own spelling, with the shortest and lowest of its encodings.
pub fn every_instruction() -> Vec<(String, Vec<u8>)> {
    let pages: [&[u8]; 7] = [
        &[],
        &[0xCB],
        &[0xED],
        &[0xDD],
        &[0xFD],
        &[0xDD, 0xCB, 0x05],
        &[0xFD, 0xCB, 0xFB],
    ];
    let mut forms: Vec<(String, Vec<u8>)> = Vec::new();
    let mut seen = std::collections::HashSet::new();
    for page in pages {
        for opcode in 0..=255 {
            let is_prefix =
                matches!(page, [] | [0xDD] | [0xFD]) && matches!(opcode, 0xCB | 0xDD | 0xED | 0xFD);
            // BIT ignores its register field after an index prefix, and assemblers put 6 there.
            let is_odd_bit = page.len() == 3 && opcode & 0xC0 == 0x40 && opcode & 7 != 6;
            let bytes = [page, &[opcode, 0x34, 0x12]].concat();
            let (text, length) = disassembled(&bytes);
            let is_idle_prefix =
                matches!(page, [0xDD] | [0xFD]) && !text.contains("ix") && !text.contains("iy");
            let is_data =
                text.starts_with("db") || text.starts_with("defb") || length <= page.len();
            if !(is_prefix || is_odd_bit || is_idle_prefix || is_data) && seen.insert(text.clone())
            {
                forms.push((text, bytes[..length].to_vec()));
            }
        }
    }
    forms
}
