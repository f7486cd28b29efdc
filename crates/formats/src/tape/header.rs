//! The 17-byte header that the ROM saves before each file.

use super::{Block, HEADER_FLAG, text};

/// A header block's length, with its flag and checksum.
pub(super) const HEADER_BLOCK_LEN: usize = 19;

/// What stands in a parameter that has no value, such as the line of a program that does not run.
const UNUSED: u16 = 0x8000;

/// What a file on tape holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// BASIC.
    Program = 0,
    /// An array of numbers.
    Numbers = 1,
    /// An array of characters.
    Characters = 2,
    /// Memory: `CODE` or `SCREEN$`.
    Bytes = 3,
}

/// A file's header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// What the file holds.
    pub kind: FileKind,
    /// Its name in the Spectrum's character set, padded with spaces.
    pub name: [u8; 10],
    /// The length of its data, without flag and checksum.
    pub length: u16,
    /// A program's first line (32768 or more for none), or the address of bytes.
    pub start: u16,
    /// A program's length without its variables.
    pub program_length: u16,
}

impl Header {
    /// The header of `length` bytes that load at `address`.
    pub fn code(name: &str, address: u16, length: u16) -> Self {
        Self {
            kind: FileKind::Bytes,
            name: tape_name(name),
            length,
            start: address,
            program_length: UNUSED,
        }
    }

    /// The header of a program with no variables, which runs from `line` if one is given.
    pub fn program(name: &str, line: Option<u16>, length: u16) -> Self {
        Self {
            kind: FileKind::Program,
            name: tape_name(name),
            length,
            start: line.unwrap_or(UNUSED),
            program_length: length,
        }
    }

    /// Reads a whole block, flag and checksum included. The checksum is not checked.
    pub fn parse(block: &[u8]) -> Option<Self> {
        if block.len() != HEADER_BLOCK_LEN || block[0] != HEADER_FLAG {
            return None;
        }
        let kinds = [
            FileKind::Program,
            FileKind::Numbers,
            FileKind::Characters,
            FileKind::Bytes,
        ];
        let word = |at: usize| u16::from_le_bytes([block[at], block[at + 1]]);
        Some(Self {
            kind: *kinds.get(usize::from(block[1]))?,
            name: block[2..12].try_into().ok()?,
            length: word(12),
            start: word(14),
            program_length: word(16),
        })
    }

    /// The header as a standard block.
    pub fn block(&self) -> Block {
        let mut payload = vec![self.kind as u8];
        payload.extend(self.name);
        for word in [self.length, self.start, self.program_length] {
            payload.extend(word.to_le_bytes());
        }
        Block::standard(HEADER_FLAG, &payload)
    }

    /// The name without its padding, safe to print.
    pub fn printable_name(&self) -> String {
        text::from_spectrum(self.name.trim_ascii_end())
    }
}

impl std::fmt::Display for Header {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let name = self.printable_name();
        match self.kind {
            FileKind::Program if self.start < UNUSED => {
                write!(f, "Program: \"{name}\" LINE {}", self.start)
            }
            FileKind::Program => write!(f, "Program: \"{name}\""),
            FileKind::Numbers => write!(f, "Number array: \"{name}\""),
            FileKind::Characters => write!(f, "Character array: \"{name}\""),
            FileKind::Bytes => write!(f, "Bytes: \"{name}\" CODE {},{}", self.start, self.length),
        }
    }
}

/// The first ten characters of `name`, with `?` for any that the Spectrum lacks.
pub fn tape_name(name: &str) -> [u8; 10] {
    let mut padded = [b' '; 10];
    for (slot, character) in padded.iter_mut().zip(name.chars()) {
        *slot = match character {
            ' '..='~' => character as u8,
            '£' => text::POUND,
            '©' => text::COPYRIGHT,
            _ => b'?',
        };
    }
    padded
}
