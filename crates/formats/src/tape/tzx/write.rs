//! Writes TZX files.

use super::{SIGNATURE, id};
use crate::tape::convert::{tzx_equivalent, would_lose};
use crate::tape::{Bits, Block, Generalised, Symbol, Tape, TapeError, csw, limits};

/// Writes a TZX 1.20 file. Standard blocks in a WAV or CSW recording are decoded, and PZX's own
/// blocks become those that play the same.
pub fn write(tape: &Tape) -> Result<Vec<u8>, TapeError> {
    let mut file = Fields([SIGNATURE, &[1, 20]].concat());
    let mut count = 0;
    for (index, block) in tape.blocks().iter().enumerate() {
        let equivalent = tzx_equivalent(block);
        for block in equivalent.as_deref().unwrap_or(std::slice::from_ref(block)) {
            count += 1;
            if count > limits::BLOCKS {
                return Err(would_lose(
                    tape,
                    index,
                    "TZX",
                    &format!("it would need more than {} blocks", limits::BLOCKS),
                ));
            }
            let too_long =
                || would_lose(tape, index, "TZX", "it is too long for its kind of block");
            file.block(block).ok_or_else(too_long)?;
        }
    }
    Ok(file.0)
}

/// Bytes being written. A method that returns `None` has met a length too big for its field.
#[derive(Default)]
struct Fields(Vec<u8>);

impl Fields {
    fn byte(&mut self, value: u8) -> &mut Self {
        self.bytes(&[value])
    }

    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend(bytes);
        self
    }

    fn words(&mut self, words: &[u16]) -> &mut Self {
        self.0
            .extend(words.iter().flat_map(|word| word.to_le_bytes()));
        self
    }

    fn number(&mut self, width: usize, value: usize) -> Option<&mut Self> {
        let value = value as u64;
        (value >> (8 * width) == 0).then(|| self.bytes(&value.to_le_bytes()[..width]))
    }

    fn counted(&mut self, width: usize, bytes: &[u8]) -> Option<&mut Self> {
        Some(self.number(width, bytes.len())?.bytes(bytes))
    }

    /// As much of `text` as fits, in Latin-1.
    fn text(&mut self, text: &str) -> &mut Self {
        let latin1: Vec<u8> = text
            .chars()
            .take(255)
            .map(|c| c.try_into().unwrap_or(b'?'))
            .collect();
        self.byte(latin1.len() as u8).bytes(&latin1)
    }

    fn block(&mut self, block: &Block) -> Option<&mut Self> {
        let mut body = Self::default();
        Some(match block {
            Block::Standard { data, pause_ms } => self
                .byte(id::STANDARD)
                .words(&[*pause_ms])
                .counted(2, data)?,
            Block::Turbo {
                timing: t,
                bits,
                pause_ms,
            } => self
                .byte(id::TURBO)
                .words(&[t.pilot, t.sync[0], t.sync[1], t.zero, t.one, t.pilot_count])
                .byte(used_bits(bits))
                .words(&[*pause_ms])
                .counted(3, bits.bytes())?,
            Block::Tone { length, count } => self.byte(id::TONE).words(&[*length, *count]),
            Block::Pulses(lengths) => self
                .byte(id::PULSES)
                .number(1, lengths.len())?
                .words(lengths),
            Block::PureData {
                zero,
                one,
                bits,
                pause_ms,
            } => self
                .byte(id::PURE_DATA)
                .words(&[*zero, *one])
                .byte(used_bits(bits))
                .words(&[*pause_ms])
                .counted(3, bits.bytes())?,
            Block::Direct {
                sample_length,
                bits,
                pause_ms,
            } => self
                .byte(id::DIRECT)
                .words(&[*sample_length, *pause_ms])
                .byte(used_bits(bits))
                .counted(3, bits.bytes())?,
            Block::Recording(recording) => {
                body.words(&[recording.pause_ms])
                    .number(3, recording.rate as usize)?;
                body.byte(csw::RLE)
                    .number(4, recording.samples.len())?
                    .bytes(&csw::pack(&recording.samples));
                self.byte(id::CSW).counted(4, &body.0)?
            }
            Block::Generalised(block) => self
                .byte(id::GENERALISED)
                .counted(4, &body.generalised(block)?.0)?,
            Block::Pause(0) => self.byte(id::TEXT).text(""),
            Block::Pause(pause_ms) => self.byte(id::PAUSE).words(&[*pause_ms]),
            Block::Stop => self.byte(id::PAUSE).words(&[0]),
            Block::StopIf48k => self.byte(id::STOP_IF_48K).counted(4, &[])?,
            Block::SetLevel(high) => self.byte(id::SET_LEVEL).counted(4, &[u8::from(*high)])?,
            Block::GroupStart(name) => self.byte(id::GROUP_START).text(name),
            Block::GroupEnd => self.byte(id::GROUP_END),
            Block::Jump(offset) => self.byte(id::JUMP).words(&[offset.cast_unsigned()]),
            Block::LoopStart(count) => self.byte(id::LOOP_START).words(&[*count]),
            Block::LoopEnd => self.byte(id::LOOP_END),
            Block::Call(offsets) => {
                let offsets: Vec<u16> = offsets
                    .iter()
                    .map(|offset| offset.cast_unsigned())
                    .collect();
                self.byte(id::CALL)
                    .number(2, offsets.len())?
                    .words(&offsets)
            }
            Block::Return => self.byte(id::RETURN),
            Block::Select(choices) => {
                body.number(1, choices.len())?;
                for (offset, text) in choices {
                    body.words(&[offset.cast_unsigned()]).text(text);
                }
                self.byte(id::SELECT).counted(2, &body.0)?
            }
            Block::Text(text) => self.byte(id::TEXT).text(text),
            Block::Message { seconds, text } => self.byte(id::MESSAGE).byte(*seconds).text(text),
            Block::ArchiveInfo(fields) => {
                body.number(1, fields.len())?;
                for (field, text) in fields {
                    body.byte(*field).text(text);
                }
                self.byte(id::ARCHIVE_INFO).counted(2, &body.0)?
            }
            Block::Hardware(entries) => self
                .byte(id::HARDWARE)
                .number(1, entries.len())?
                .bytes(entries.as_flattened()),
            Block::Other { id, body } => self.byte(*id).bytes(body),
            Block::PulseRuns(_) | Block::PatternData(_) | Block::Steady { .. } => return None,
        })
    }

    fn generalised(&mut self, block: &Generalised) -> Option<&mut Self> {
        let width = |symbols: &[Symbol]| {
            symbols
                .iter()
                .map(|symbol| symbol.pulses.len())
                .max()
                .unwrap_or(0)
        };
        let (pilot_width, data_width) = (width(&block.pilot_symbols), width(&block.data_symbols));
        // An alphabet of 256 is written as 0.
        self.words(&[block.pause_ms]);
        self.number(4, block.pilot.len())?
            .number(1, pilot_width)?
            .byte(block.pilot_symbols.len() as u8);
        self.number(4, block.data_count as usize)?
            .number(1, data_width)?
            .byte(block.data_symbols.len() as u8);
        if !block.pilot.is_empty() {
            self.alphabet(&block.pilot_symbols, pilot_width);
        }
        for &(number, count) in &block.pilot {
            self.byte(number).words(&[count]);
        }
        if block.data_count > 0 {
            self.alphabet(&block.data_symbols, data_width)
                .bytes(&block.data);
        }
        Some(self)
    }

    fn alphabet(&mut self, symbols: &[Symbol], width: usize) -> &mut Self {
        for symbol in symbols {
            self.byte(symbol.polarity as u8)
                .words(&symbol.pulses)
                .words(&vec![0; width - symbol.pulses.len()]);
        }
        self
    }
}

fn used_bits(bits: &Bits) -> u8 {
    (bits.len().wrapping_sub(1) % 8 + 1) as u8
}
