//! PZX 1.0 files.

use super::describe::ARCHIVE_FIELDS;
use super::reader::{Fault, Reader, read_blocks};
use super::{Bits, Block, PatternData, Tape, TapeError};

/// How a PZX file begins.
pub const SIGNATURE: &[u8] = b"PZXT";

/// The top bit of a length or count, which holds a level.
const HIGH: u32 = 1 << 31;

/// TZX's number for a comment, under which goes any key that it lacks.
const COMMENT: u8 = 0xFF;

/// Reads a PZX file. If whole blocks precede some damage, see [`Tape::damage`].
pub fn read(bytes: &[u8]) -> Result<Tape, TapeError> {
    if !bytes.starts_with(SIGNATURE) {
        return Err(TapeError::Unreadable("the PZX header is missing".into()));
    }
    let tape = read_blocks(bytes, 0, |reader| {
        let tag = reader.bytes(4)?;
        block(tag, &mut Reader::new(reader.counted(4)?))
    })?;
    match tape.blocks() {
        [_header] => Err(TapeError::NoBlocks),
        _ => Ok(tape),
    }
}

fn block(tag: &[u8], r: &mut Reader) -> Result<Block, Fault> {
    Ok(match tag {
        SIGNATURE => header(r)?,
        b"PULS" => pulse_runs(r)?,
        b"DATA" => data(r)?,
        b"PAUS" => r.u32().map(|word| Block::Steady {
            length: word & !HIGH,
            high: word & HIGH != 0,
        })?,
        b"BRWS" => Block::Text(String::from_utf8_lossy(r.remaining()).into()),
        b"STOP" if r.u16()? == 1 => Block::StopIf48k,
        b"STOP" => Block::Stop,
        _ => Block::Text(format!("PZX block {}, skipped", tag.escape_ascii())),
    })
}

fn header(r: &mut Reader) -> Result<Block, Fault> {
    let (major, minor) = (r.u8()?, r.u8()?);
    if major > 1 {
        return Err(format!(
            "is of PZX version {major}.{minor}; only version 1 can be read"
        ));
    }
    let text = String::from_utf8_lossy(r.remaining());
    let mut strings = text.split_terminator('\0').take(255);
    let mut fields: Vec<(u8, String)> = strings
        .next()
        .map(|title| (0, title.into()))
        .into_iter()
        .collect();
    while let Some(key) = strings.next() {
        let value = strings.next().unwrap_or_default();
        fields.push(match ARCHIVE_FIELDS.iter().position(|&name| name == key) {
            Some(field) => (field as u8, value.into()),
            None if key == "Comment" => (COMMENT, value.into()),
            None => (COMMENT, format!("{key}: {value}")),
        });
    }
    Ok(Block::ArchiveInfo(fields))
}

fn pulse_runs(r: &mut Reader) -> Result<Block, Fault> {
    let mut runs = Vec::new();
    while !r.is_empty() {
        let (count, first) = match r.u16()? {
            word @ 0x8001.. => (word & 0x7FFF, r.u16()?),
            word => (1, word),
        };
        let length = match first {
            0x8000.. => u32::from(first & 0x7FFF) << 16 | u32::from(r.u16()?),
            _ => first.into(),
        };
        runs.push((length, count));
    }
    Ok(Block::PulseRuns(runs))
}

fn data(r: &mut Reader) -> Result<Block, Fault> {
    let (word, tail, zero_count, one_count) = (r.u32()?, r.u16()?, r.number(1)?, r.number(1)?);
    let patterns = [
        r.list(zero_count, Reader::u16)?,
        r.list(one_count, Reader::u16)?,
    ];
    let bit_count = (word & !HIGH) as usize;
    let bits = Bits::new(r.declared(bit_count.div_ceil(8))?.to_vec(), bit_count);
    Ok(Block::PatternData(Box::new(PatternData {
        starts_high: word & HIGH != 0,
        patterns,
        bits,
        tail,
    })))
}
