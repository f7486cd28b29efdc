//! ZX Spectrum tapes and snapshots: bytes to plain data and back.

pub mod snapshot;
pub mod tape;

/// The size of the screen's memory, and of a SCR file.
pub const SCREEN_LEN: usize = 6912;
