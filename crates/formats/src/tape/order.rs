//! Follows jumps, loops and calls once, so that playing a tape is a walk down a finite list.

use std::collections::HashSet;

use super::block::{Generalised, Symbol, Timing};
use super::{Bits, Block, T_STATES_PER_MS, limits};

/// One playing of one block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub block: usize,
    /// T-states from the start of the tape.
    pub start: u64,
}

/// The blocks in the order in which they play.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Order {
    pub steps: Vec<Step>,
    pub total: Extent,
    /// The block at which playing had to end, and why.
    pub fault: Option<(usize, String)>,
}

/// Where the walk is. If this ever comes round again, the tape is endless.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Walk {
    block: usize,
    /// The loop's first block, and the passes still to begin. TZX forbids nested loops.
    repeat: Option<(usize, u16)>,
    /// The calling block, and which of its calls this is. TZX forbids nested calls.
    call: Option<(usize, usize)>,
    /// The loop that was running when the call was made.
    callers_repeat: Option<(usize, u16)>,
}

impl Order {
    pub fn of(blocks: &[Block], first: usize) -> Self {
        let extents: Vec<Extent> = blocks.iter().map(Extent::of).collect();
        let mut order = Self::default();
        let mut walk = Walk {
            block: first,
            ..Walk::default()
        };
        // A walk that has played a block once and is where it was then will do the same again.
        let mut seen = HashSet::new();
        let has_jumps = blocks
            .iter()
            .any(|block| matches!(block, Block::Jump(..=0) | Block::Call(_)));
        let mut last = first;
        while let Some(&extent) = extents.get(walk.block) {
            let outcome = if has_jumps && !seen.insert(walk) {
                Err("leads back to where the tape has been, and would repeat for ever".into())
            } else if order.steps.len() == limits::BLOCKS_PLAYED {
                Err(format!(
                    "repeats past the limit of {} blocks played",
                    limits::BLOCKS_PLAYED
                ))
            } else {
                last = walk.block;
                order.steps.push(Step {
                    block: last,
                    start: order.total.t_states,
                });
                order.total = order.total.plus(extent, 1);
                walk.advance(blocks)
            };
            if let Err(cause) = outcome {
                order.fault = Some((last, cause));
                break;
            }
        }
        order
    }
}

impl Walk {
    fn advance(&mut self, blocks: &[Block]) -> Result<(), String> {
        let here = self.block;
        self.block += 1;
        match &blocks[here] {
            Block::Jump(offset) => self.block = target(blocks, here, *offset)?,
            Block::LoopStart(count) => self.repeat = Some((here + 1, count.saturating_sub(1))),
            Block::LoopEnd => {
                if let Some((first, passes @ 1..)) = self.repeat.take() {
                    self.repeat = Some((first, passes - 1));
                    self.block = first;
                }
            }
            Block::Call(_) if self.call.is_some() => {
                return Err("makes a call within a call, which TZX forbids".into());
            }
            Block::Call(_) => {
                self.callers_repeat = self.repeat.take();
                self.make_call(blocks, here, 0)?;
            }
            Block::Return => {
                if let Some((caller, number)) = self.call.take() {
                    self.make_call(blocks, caller, number + 1)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes the call of that `number` in the block `caller`, or goes on if it has no more.
    fn make_call(&mut self, blocks: &[Block], caller: usize, number: usize) -> Result<(), String> {
        match &blocks[caller] {
            Block::Call(offsets) if number < offsets.len() => {
                self.call = Some((caller, number));
                self.block = target(blocks, caller, offsets[number])?;
            }
            _ => {
                self.repeat = self.callers_repeat.take();
                self.block = caller + 1;
            }
        }
        Ok(())
    }
}

fn target(blocks: &[Block], from: usize, offset: i16) -> Result<usize, String> {
    let target = from
        .checked_add_signed(offset.into())
        .filter(|&block| block <= blocks.len());
    target.ok_or_else(|| {
        format!(
            "leads to block {}, which the tape lacks",
            from as i64 + 1 + i64::from(offset)
        )
    })
}

/// How much there is to play. It is worked out without playing, because a few bytes can ask for
/// billions of pulses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Extent {
    /// Pulses, those of no length included.
    pub pulses: u64,
    pub t_states: u64,
}

impl Extent {
    pub fn of(block: &Block) -> Self {
        let signal = match block {
            Block::Standard { data, .. } => {
                Self::encoded(&Timing::standard(data), &Bits::whole(data.clone()))
            }
            Block::Turbo { timing, bits, .. } => Self::encoded(timing, bits),
            Block::Tone { length, count } => Self::run(*length, *count),
            Block::Pulses(lengths) => Self::pattern(lengths),
            Block::PureData {
                zero, one, bits, ..
            } => Self::bits(bits, &[*zero; 2], &[*one; 2]),
            Block::Direct {
                sample_length,
                bits,
                ..
            } => Self::direct(*sample_length, bits),
            Block::Recording(recording) => Self::sum(
                recording
                    .samples
                    .iter()
                    .map(|&n| Self::run(recording.t_states(n), 1u8)),
            ),
            Block::Generalised(block) => Self::generalised(block),
            Block::PulseRuns(runs) => {
                Self::sum(runs.iter().map(|&(length, count)| Self::run(length, count)))
            }
            Block::PatternData(block) => {
                let [zero, one] = &block.patterns;
                Self::bits(&block.bits, zero, one).plus(Self::run(block.tail, 1u8), 1)
            }
            Block::Steady { length, .. } => Self::run(*length, 1u8),
            _ => Self::default(),
        };
        signal.plus(
            Self::run(u32::from(block.pause_ms()) * T_STATES_PER_MS, 1u8),
            1,
        )
    }

    fn plus(self, other: Self, times: u64) -> Self {
        Self {
            pulses: self
                .pulses
                .saturating_add(other.pulses.saturating_mul(times)),
            t_states: self
                .t_states
                .saturating_add(other.t_states.saturating_mul(times)),
        }
    }

    fn sum(parts: impl Iterator<Item = Self>) -> Self {
        parts.fold(Self::default(), |total, part| total.plus(part, 1))
    }

    fn run(length: impl Into<u64>, count: impl Into<u64>) -> Self {
        let pulses = count.into();
        // Even a run of no pulses takes a moment to pass over.
        Self {
            pulses: pulses.max(1),
            t_states: pulses * length.into(),
        }
    }

    fn pattern(lengths: &[u16]) -> Self {
        Self {
            pulses: lengths.len().max(1) as u64,
            t_states: lengths.iter().copied().map(u64::from).sum(),
        }
    }

    fn bits(bits: &Bits, zero: &[u16], one: &[u16]) -> Self {
        let whole_bytes = bits.len() / 8;
        let in_bytes: u64 = bits.bytes()[..whole_bytes]
            .iter()
            .map(|byte| u64::from(byte.count_ones()))
            .sum();
        let in_rest = (whole_bytes * 8..bits.len())
            .filter(|&at| bits.get(at) == Some(true))
            .count();
        let ones = in_bytes + in_rest as u64;
        Self::default()
            .plus(Self::pattern(zero), bits.len() as u64 - ones)
            .plus(Self::pattern(one), ones)
    }

    fn direct(sample_length: u16, bits: &Bits) -> Self {
        let mut last = 0;
        let edges = bits.bytes().iter().map(|&byte| {
            let delayed = byte >> 1 | std::mem::replace(&mut last, byte) << 7;
            u64::from((byte ^ delayed).count_ones())
        });
        let samples = bits.len() as u64;
        // A long level is one pulse, but takes longer to find.
        Self {
            pulses: edges.sum::<u64>() + samples / 32,
            t_states: samples * u64::from(sample_length),
        }
    }

    fn encoded(timing: &Timing, bits: &Bits) -> Self {
        Self::run(timing.pilot, timing.pilot_count)
            .plus(Self::pattern(&timing.sync), 1)
            .plus(Self::bits(bits, &[timing.zero; 2], &[timing.one; 2]), 1)
    }

    fn generalised(block: &Generalised) -> Self {
        let extents = |symbols: &[Symbol]| -> Vec<Self> {
            symbols.iter().map(|s| Self::pattern(&s.pulses)).collect()
        };
        let (pilot_symbols, data_symbols) =
            (extents(&block.pilot_symbols), extents(&block.data_symbols));
        let pilot = Self::sum(block.pilot.iter().map(|&(number, count)| {
            let symbol = pilot_symbols
                .get(usize::from(number))
                .copied()
                .unwrap_or_default();
            Self::run(0u8, 0u8).plus(symbol, count.into())
        }));
        // An alphabet of one needs no data, so the file's size does not bound its count.
        if let [only] = data_symbols[..] {
            return pilot.plus(only, block.data_count.into());
        }
        let data = (0..).map_while(|index| data_symbols.get(block.data_number(index)?).copied());
        pilot.plus(Self::sum(data), 1)
    }
}
