//! TAP files: standard blocks, each after its two-byte length.

use super::reader::read_blocks;
use super::{Block, STANDARD_PAUSE_MS, Tape, TapeError, convert};

/// Reads a TAP file. If whole blocks precede some damage, see [`Tape::damage`].
pub fn read(bytes: &[u8]) -> Result<Tape, TapeError> {
    if bytes.is_empty() {
        return Err(TapeError::Empty);
    }
    read_blocks(bytes, 0, |reader| {
        let data = reader.counted(2)?.to_vec();
        Ok(Block::Standard {
            data,
            pause_ms: STANDARD_PAUSE_MS,
        })
    })
}

/// Writes the standard blocks that a tape plays, whatever kind of block holds them. A tape that
/// plays any other data is refused. Pauses, stops and descriptions are left out.
pub fn write(tape: &Tape) -> Result<Vec<u8>, TapeError> {
    let mut file = Vec::new();
    for data in convert::standard_blocks(tape)? {
        let too_long = |_| {
            TapeError::TooBig(format!(
                "has a block of {} bytes, and TAP holds 65535 at most",
                data.len()
            ))
        };
        file.extend(u16::try_from(data.len()).map_err(too_long)?.to_le_bytes());
        file.extend(data);
    }
    Ok(file)
}
