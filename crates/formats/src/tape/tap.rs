//! TAP files: standard blocks, each after its two-byte length.

use super::reader::read_blocks;
use super::{Block, STANDARD_PAUSE_MS, Tape, TapeError};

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

/// Writes a tape of standard blocks.
pub fn write(tape: &Tape) -> Result<Vec<u8>, TapeError> {
    let mut file = Vec::new();
    for (index, block) in tape.blocks().iter().enumerate() {
        let refuse = |reason: &str| TapeError::WouldLose {
            block: index + 1,
            description: "data".into(),
            format: "TAP",
            reason: reason.into(),
        };
        let Block::Standard { data, .. } = block else {
            return Err(refuse("it is not a standard block"));
        };
        let length = u16::try_from(data.len()).map_err(|_| refuse("it is too long"))?;
        file.extend(length.to_le_bytes());
        file.extend(data);
    }
    Ok(file)
}
