//! Bounds-checked reading of little-endian fields, and the block loop that all formats share.

use super::{Block, Damage, Tape, TapeError, limits};

/// What is wrong with a block, as the rest of a sentence about it.
pub(super) type Fault = String;

/// A position in some bytes.
pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    pub fn remaining(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    pub fn is_empty(&self) -> bool {
        self.remaining().is_empty()
    }

    /// The next `len` bytes, where the file itself gave that length.
    pub fn declared(&mut self, len: usize) -> Result<&'a [u8], Fault> {
        let left = self.remaining().len();
        let bytes = self.remaining().get(..len);
        let bytes = bytes.ok_or_else(|| {
            format!("declares {len} bytes, but only {left} remain (it is cut off)")
        })?;
        self.at += len;
        Ok(bytes)
    }

    /// The next `len` bytes, where the format fixes that length.
    pub fn bytes(&mut self, len: usize) -> Result<&'a [u8], Fault> {
        self.declared(len).map_err(|_| "is cut off".into())
    }

    /// An unsigned number of `width` bytes.
    pub fn number(&mut self, width: usize) -> Result<usize, Fault> {
        let bytes = self.bytes(width)?;
        Ok(bytes
            .iter()
            .rfold(0, |value, &byte| value << 8 | usize::from(byte)))
    }

    pub fn u8(&mut self) -> Result<u8, Fault> {
        Ok(self.number(1)? as u8)
    }

    pub fn u16(&mut self) -> Result<u16, Fault> {
        Ok(self.number(2)? as u16)
    }

    pub fn u32(&mut self) -> Result<u32, Fault> {
        Ok(self.number(4)? as u32)
    }

    /// Bytes that follow their own length, which is `width` bytes wide.
    pub fn counted(&mut self, width: usize) -> Result<&'a [u8], Fault> {
        let len = self.number(width)?;
        self.declared(len)
    }

    /// Items that follow their own count, which is `width` bytes wide.
    pub fn counted_list<T>(
        &mut self,
        width: usize,
        item: impl FnMut(&mut Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let count = self.number(width)?;
        self.list(count, item)
    }

    /// `count` items, each read by `item`.
    pub fn list<T>(
        &mut self,
        count: usize,
        mut item: impl FnMut(&mut Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        (0..count).map(|_| item(self)).collect()
    }
}

/// Reads blocks from `start` until the file ends or one is damaged.
pub(super) fn read_blocks<'a>(
    bytes: &'a [u8],
    start: usize,
    mut read_block: impl FnMut(&mut Reader<'a>) -> Result<Block, Fault>,
) -> Result<Tape, TapeError> {
    let mut reader = Reader { bytes, at: start };
    let (mut blocks, mut offsets, mut damage) = (Vec::new(), Vec::new(), None);
    while !reader.is_empty() && damage.is_none() {
        if blocks.len() == limits::BLOCKS {
            return Err(TapeError::TooBig(format!(
                "has more than {} blocks, the limit",
                limits::BLOCKS
            )));
        }
        let offset = reader.at;
        match read_block(&mut reader) {
            Ok(block) => {
                blocks.push(block);
                offsets.push(offset);
            }
            Err(cause) => {
                damage = Some(Damage {
                    block: blocks.len() + 1,
                    offset,
                    cause,
                })
            }
        }
    }
    Tape::from_file(blocks, offsets, damage)
}
