//! Fixed headers, each described once for both reading and writing.

use super::{CpuState, Error};

/// The part of a file that is still to be read.
pub(super) struct Reader<'a> {
    pub(super) rest: &'a [u8],
    /// Where `rest` starts in the file.
    pub(super) offset: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(file: &'a [u8]) -> Self {
        Self {
            rest: file,
            offset: 0,
        }
    }

    pub(super) fn take(&mut self, needed: usize, part: &'static str) -> Result<&'a [u8], Error> {
        let cut_off = Error::CutOff {
            part,
            offset: self.offset,
            needed,
            left: self.rest.len(),
        };
        let taken = self.rest.split_off(..needed).ok_or(cut_off)?;
        self.offset += needed;
        Ok(taken)
    }

    pub(super) fn array<const N: usize>(&mut self, part: &'static str) -> Result<[u8; N], Error> {
        Ok(self.take(N, part)?.try_into().expect("N bytes were taken"))
    }
}

pub(super) fn word_at(bytes: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([bytes[offset], bytes[offset + 1]])
}

/// A register's place in a header.
pub(super) enum Field<'a> {
    Word(&'a mut u16),
    /// AF as .z80 holds it, with A first.
    HighFirst(&'a mut u16),
    Byte(&'a mut u8),
    Flag(&'a mut bool),
    /// A byte that the format's own code deals with.
    Skip,
}

/// Lists the fields of a header in order.
pub(super) type Layout = for<'a> fn(&'a mut CpuState) -> Vec<Field<'a>>;

/// `header` must be as long as the layout.
pub(super) fn read_registers(layout: Layout, header: &[u8]) -> CpuState {
    let mut cpu = CpuState::default();
    let mut bytes = header.iter().copied();
    let mut next = || bytes.next().expect("the header holds its layout");
    for field in layout(&mut cpu) {
        match field {
            Field::Word(word) => *word = u16::from_le_bytes([next(), next()]),
            Field::HighFirst(word) => *word = u16::from_be_bytes([next(), next()]),
            Field::Byte(byte) => *byte = next(),
            Field::Flag(flag) => *flag = next() != 0,
            Field::Skip => _ = next(),
        }
    }
    cpu
}

pub(super) fn write_registers(layout: Layout, mut cpu: CpuState) -> Vec<u8> {
    let mut header = Vec::new();
    for field in layout(&mut cpu) {
        match field {
            Field::Word(word) => header.extend(word.to_le_bytes()),
            Field::HighFirst(word) => header.extend(word.to_be_bytes()),
            Field::Byte(byte) => header.push(*byte),
            Field::Flag(flag) => header.push(u8::from(*flag)),
            Field::Skip => header.push(0),
        }
    }
    header
}
