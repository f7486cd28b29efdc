//! ZX Spectrum tapes and snapshots: bytes to plain data and back.
