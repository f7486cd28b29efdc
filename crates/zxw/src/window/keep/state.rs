//! A machine's state as an .szx file that any emulator can open, and its place on the tape.

use std::path::Path;

use anyhow::{Context, Result};
use zxw_formats::snapshot::{Format, Snapshot};

use crate::files;

/// The place on the tape has a file of its own, because Fuse stops at a chunk that it does not
/// know. That file begins with the snapshot's checksum, so a stale one is never believed.
const PLACE_EXTENSION: &str = "place";

/// What a quick-save slot or a session to resume holds.
#[derive(Clone)]
pub struct State {
    /// The machine.
    pub snapshot: Snapshot,
    /// How far the program's own tape had played, in T-states, if it may be wanted again.
    pub played: Option<u64>,
}

impl State {
    /// Reads a state.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path, files::MIB)?;
        let snapshot = Snapshot::read_as(&bytes, Format::Szx);
        let place =
            files::read_text(&path.with_extension(PLACE_EXTENSION), 100).unwrap_or_default();
        let played = place.strip_prefix(&checksum(&bytes));
        Ok(Self {
            snapshot: snapshot.with_context(|| path.display().to_string())?,
            played: played.and_then(|played| played.trim().parse().ok()),
        })
    }

    /// Writes the state, and makes its folder if need be.
    pub fn write(&self, path: &Path) -> Result<()> {
        let bytes = self.snapshot.write(Format::Szx)?;
        path.parent().map_or(Ok(()), files::create_folder)?;
        files::write(path, &bytes)?;
        let Some(played) = self.played else {
            return Ok(());
        };
        let place = format!("{} {played}\n", checksum(&bytes));
        files::write(&path.with_extension(PLACE_EXTENSION), place.as_bytes())
    }
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}
