//! A machine's state and its place on the tape, as an .szx file that any emulator can open.

use std::path::Path;

use anyhow::{Context, Result};
use zxw_formats::snapshot::{Format, Snapshot};

use crate::files;

/// The start of a last chunk of our own, whose four bytes are a block's index. Readers of .szx
/// skip the chunks that they do not know.
const TAPE_CHUNK: &[u8; 8] = b"ZXWT\x04\0\0\0";

/// What a quick-save slot or a session to resume holds.
#[derive(Clone)]
pub struct State {
    /// The machine.
    pub snapshot: Snapshot,
    /// The next block of the program's own tape, if that was in the deck and had one.
    pub block: Option<usize>,
}

impl State {
    /// Reads a state.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path, files::MIB)?;
        let snapshot = Snapshot::read_as(&bytes, Format::Szx);
        let last_chunk = bytes
            .split_last_chunk()
            .filter(|(rest, _)| rest.ends_with(TAPE_CHUNK));
        Ok(Self {
            snapshot: snapshot.with_context(|| path.display().to_string())?,
            block: last_chunk.map(|(_, index)| u32::from_le_bytes(*index) as usize),
        })
    }

    /// Writes the state, and makes its folder if need be.
    pub fn write(&self, path: &Path) -> Result<()> {
        let mut bytes = self.snapshot.write(Format::Szx)?;
        if let Some(block) = self.block {
            bytes.extend(TAPE_CHUNK);
            bytes.extend((block as u32).to_le_bytes());
        }
        super::write_with_folder(path, &bytes)
    }
}
