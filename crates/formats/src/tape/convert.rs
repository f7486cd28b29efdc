//! Restates blocks in the terms of a format that lacks them, or says what would be lost.

use super::recording::{self, Part};
use super::{
    Bits, Block, CLOCK_HZ, Generalised, PatternData, Playhead, Polarity, Recording, Runs, Symbol,
    T_STATES_PER_MS, Tape, TapeError, Timing, limits,
};

/// The sample length that TZX recommends for direct recordings: 44,100 a second.
const DIRECT_SAMPLE: u32 = 79;

/// A run this long, in T-states, lies between blocks.
const GAP: u32 = 20_000;

/// The pulses that may follow a block's last bit: a tail, and the edge that ends it.
const TAIL_PULSES: usize = 2;

/// No standard block has this many pulses, so an unbroken signal that does is something else.
const LONGEST_EXACT_STRETCH: usize = 4_000_000;

pub(super) fn would_lose(
    tape: &Tape,
    index: usize,
    format: &'static str,
    reason: &str,
) -> TapeError {
    TapeError::WouldLose {
        block: index + 1,
        description: tape.blocks()[index].to_string(),
        format,
        reason: reason.into(),
    }
}

/// Refuses a tape with signal that plays only by a menu's choice, for a format with no menus.
pub(super) fn check_all_is_played(tape: &Tape, format: &'static str) -> Result<(), TapeError> {
    let mut unplayed: Vec<bool> = tape.blocks().iter().map(Block::has_signal).collect();
    tape.played_blocks()
        .for_each(|(index, _)| unplayed[index] = false);
    let is_menu = |block: &Block| matches!(block, Block::Select(_));
    let has_menu = tape.blocks().iter().any(is_menu);
    match (0..unplayed.len())
        .find(|&index| unplayed[index] && (has_menu || tape.blocks()[index].data().is_some()))
    {
        Some(index) => Err(would_lose(tape, index, format, "the tape jumps over it")),
        None => Ok(()),
    }
}

/// The data of each block, in playing order, if the tape plays nothing but standard blocks.
pub(super) fn standard_blocks(tape: &Tape) -> Result<Vec<Vec<u8>>, TapeError> {
    check_all_is_played(tape, "TAP")?;
    let signal = || tape.played_blocks().filter(|(_, block)| block.has_signal());
    if let Some((index, _)) = signal().find(|(_, block)| !could_be_standard(block)) {
        return Err(would_lose(
            tape,
            index,
            "TAP",
            "TAP holds only whole bytes at the ROM's speed; convert to TZX",
        ));
    }
    let Some((first_other, _)) =
        signal().find(|(_, block)| !matches!(block, Block::Standard { .. }))
    else {
        return Ok(signal()
            .filter_map(|(_, block)| block.data().map(Vec::from))
            .collect());
    };
    let blocks = decode_stream(tape)?;
    if blocks.is_empty() {
        return Err(would_lose(tape, first_other, "TAP", NOT_STANDARD));
    }
    Ok(blocks)
}

const NOT_STANDARD: &str = "it has a signal that is no standard block; convert to TZX";

fn could_be_standard(block: &Block) -> bool {
    let near = |length: u16, standard: u16| length.abs_diff(standard) <= standard / 20;
    match block {
        Block::Turbo {
            timing: Timing { zero, one, .. },
            bits,
            ..
        }
        | Block::PureData {
            zero, one, bits, ..
        } => near(*zero, Timing::DATA.zero) && near(*one, Timing::DATA.one) && bits.len() % 8 == 0,
        _ => true,
    }
}

/// Pulses with no gap among them, and the blocks that they came from.
#[derive(Default)]
struct Stretch {
    lengths: Vec<u32>,
    /// Each block's index, after the pulse with which it begins.
    sources: Vec<(usize, usize)>,
}

fn decode_stream(tape: &Tape) -> Result<Vec<Vec<u8>>, TapeError> {
    let (mut blocks, mut stretch) = (Vec::new(), Stretch::default());
    let mut runs = Runs::new(tape, Playhead::default());
    loop {
        let source = runs.rest().1.block(tape);
        match (runs.next(), source) {
            (Some(run), Some(source)) if run.length < GAP => {
                if stretch.sources.last().is_none_or(|last| last.1 != source) {
                    stretch.sources.push((stretch.lengths.len(), source));
                }
                stretch.lengths.push(run.length);
                if stretch.lengths.len() > LONGEST_EXACT_STRETCH
                    && !is_sampled(&tape.blocks()[source])
                {
                    return Err(would_lose(tape, source, "TAP", NOT_STANDARD));
                }
            }
            (run, _) => {
                blocks.extend(std::mem::take(&mut stretch).decode(tape)?);
                if run.is_none() {
                    return Ok(blocks);
                }
            }
        }
    }
}

fn is_sampled(block: &Block) -> bool {
    matches!(block, Block::Recording(_) | Block::Direct { .. })
}

impl Stretch {
    fn decode(&self, tape: &Tape) -> Result<Vec<Vec<u8>>, TapeError> {
        let source = |pulse: usize| {
            self.sources[self.sources.partition_point(|source| source.0 <= pulse) - 1].1
        };
        let mut blocks = Vec::new();
        for part in recording::parts(&self.lengths) {
            let (index, fault) = match part {
                Part::Block(block) => {
                    let index = source(block.pulses.end - 1);
                    let misread = is_sampled(&tape.blocks()[index]) && !block.is_sound();
                    blocks.push(block.data);
                    (index, misread.then_some("it has a block that does not read with a right checksum; TZX can keep it as it sounds"))
                }
                Part::Other(pulses) => {
                    let index = source(pulses.start.midpoint(pulses.end - 1));
                    let matters = if is_sampled(&tape.blocks()[index]) {
                        recording::holds_data(&self.lengths[pulses])
                    } else {
                        pulses.len() > TAIL_PULSES
                    };
                    (index, matters.then_some(NOT_STANDARD))
                }
            };
            if let Some(reason) = fault {
                return Err(would_lose(tape, index, "TAP", reason));
            }
        }
        Ok(blocks)
    }
}

/// TZX blocks that play as `block` does. `None` if it is a TZX block already.
pub(super) fn tzx_equivalent(block: &Block) -> Option<Vec<Block>> {
    Some(match block {
        Block::Recording(recording) if recording.starts_high.is_some() => from_recording(recording),
        Block::PulseRuns(runs) => from_runs(false, runs.iter().copied()),
        Block::PatternData(data) => from_pattern_data(data),
        Block::Steady { length, high } => from_runs(*high, [(*length, 1)].into_iter()),
        _ => return None,
    })
}

/// Sound standard blocks are decoded, noise beside them becomes silence, and the rest is kept.
fn from_recording(recording: &Recording) -> Vec<Block> {
    let lengths = recording.lengths();
    let parts = recording::parts(&lengths);
    let has_blocks = parts.iter().any(|part| matches!(part, Part::Block(_)));
    let sample_length = if recording.rate == CLOCK_HZ {
        DIRECT_SAMPLE
    } else {
        recording.t_states(1).clamp(1, 2 * DIRECT_SAMPLE)
    };
    let direct = |pulses: std::ops::Range<usize>| {
        let high = (recording.starts_high == Some(true)) ^ (pulses.start % 2 == 1);
        direct_recording(&lengths[pulses], high, sample_length)
    };
    let mut blocks = Vec::new();
    for part in parts {
        match part {
            Part::Block(block) if block.is_sound() && block.data.len() <= usize::from(u16::MAX) => {
                blocks.push(Block::Standard {
                    data: block.data,
                    pause_ms: 0,
                });
            }
            Part::Block(block) => blocks.extend(direct(block.pulses)),
            Part::Other(pulses)
                if !has_blocks || recording::holds_data(&lengths[pulses.clone()]) =>
            {
                // Whatever the level was, the block before needs an edge to end it.
                if let Some(Block::Standard { pause_ms, .. }) = blocks.last_mut() {
                    *pause_ms = 1;
                }
                blocks.extend(direct(pulses));
            }
            Part::Other(pulses) => {
                let t_states: u64 = lengths[pulses].iter().copied().map(u64::from).sum();
                let silence = u16::try_from(t_states / u64::from(T_STATES_PER_MS))
                    .unwrap_or(u16::MAX)
                    .max(1);
                match blocks.last_mut() {
                    Some(Block::Standard { pause_ms, .. }) => *pause_ms = silence,
                    _ => blocks.push(Block::Pause(silence)),
                }
            }
        }
    }
    blocks
}

fn direct_recording(lengths: &[u32], mut high: bool, sample_length: u32) -> Vec<Block> {
    /// Well within what a block's three-byte length can count.
    const SAMPLES_A_BLOCK: usize = 100_000_000;
    let block = |bits| Block::Direct {
        sample_length: sample_length as u16,
        bits,
        pause_ms: 0,
    };
    let (mut blocks, mut bits) = (Vec::new(), Bits::default());
    let mut owed = i64::from(sample_length / 2);
    for &length in lengths {
        owed += i64::from(length);
        while owed >= sample_length.into() {
            bits.push(high);
            owed -= i64::from(sample_length);
        }
        high = !high;
        if bits.len() >= SAMPLES_A_BLOCK {
            blocks.push(block(std::mem::take(&mut bits)));
        }
    }
    blocks.extend((!bits.is_empty()).then(|| block(bits)));
    blocks
}

/// `runs` are lengths and counts; as in PZX, a pulse of no length only turns the level over.
fn from_runs(mut high: bool, runs: impl Iterator<Item = (u32, u16)>) -> Vec<Block> {
    let (mut blocks, mut level_follows) = (Vec::new(), false);
    for (length, count) in runs {
        // The writer refuses this many, so there is no need to make the rest.
        if blocks.len() > limits::BLOCKS {
            break;
        }
        match u16::try_from(length) {
            Ok(0) => level_follows &= count % 2 == 0,
            Ok(length) => {
                if !std::mem::replace(&mut level_follows, true) {
                    blocks.push(Block::SetLevel(high));
                }
                match blocks.last_mut() {
                    _ if count > 1 => blocks.push(Block::Tone { length, count }),
                    Some(Block::Pulses(lengths)) if lengths.len() < 255 => lengths.push(length),
                    _ => blocks.push(Block::Pulses(vec![length])),
                }
            }
            Err(_) => {
                blocks.extend((0..count).map(|pulse| long_pulse(length, high ^ (pulse % 2 == 1))));
                level_follows = false;
            }
        }
        high ^= count % 2 == 1;
    }
    blocks
}

/// A level held for too long for a 16-bit length, to within a thousandth.
fn long_pulse(length: u32, high: bool) -> Block {
    let sample_length = (length / 1000).clamp(1, u16::MAX.into());
    let samples = (length / sample_length) as usize;
    let bytes = vec![if high { 0xFF } else { 0 }; samples.div_ceil(8)];
    Block::Direct {
        sample_length: sample_length as u16,
        bits: Bits::new(bytes, samples),
        pause_ms: 0,
    }
}

fn from_pattern_data(data: &PatternData) -> Vec<Block> {
    let PatternData {
        starts_high,
        patterns,
        bits,
        tail,
    } = data;
    let block = match (&patterns[0][..], &patterns[1][..]) {
        (&[zero @ 1..=u16::MAX, zero_again], &[one @ 1..=u16::MAX, one_again])
            if zero == zero_again && one == one_again =>
        {
            Block::PureData {
                zero,
                one,
                bits: bits.clone(),
                pause_ms: 0,
            }
        }
        _ if !patterns.concat().contains(&0) => Block::Generalised(Box::new(Generalised {
            pilot_symbols: Vec::new(),
            pilot: Vec::new(),
            data_symbols: patterns
                .clone()
                .map(|pulses| Symbol {
                    polarity: Polarity::Edge,
                    pulses,
                })
                .into(),
            data_count: bits.len() as u32,
            data: bits.bytes().into(),
            pause_ms: 0,
        })),
        _ => {
            let pulses = (0..)
                .map_while(|index| bits.get(index))
                .flat_map(|bit| &patterns[usize::from(bit)]);
            return from_runs(
                *starts_high,
                joined(pulses.chain([tail]).copied()).map(|length| (length, 1)),
            );
        }
    };
    let tail = (*tail > 0).then(|| Block::Pulses(vec![*tail]));
    [Block::SetLevel(*starts_high), block]
        .into_iter()
        .chain(tail)
        .collect()
}

/// Joins the pulses on either side of each pulse of no length, since they are at one level.
fn joined(pulses: impl Iterator<Item = u16>) -> impl Iterator<Item = u32> {
    let mut pulses = pulses.map(u32::from).peekable();
    std::iter::from_fn(move || {
        let mut length = pulses.next()?;
        while length < u32::MAX / 2 && pulses.next_if_eq(&0).is_some() {
            length += pulses.next().unwrap_or(0);
        }
        Some(length)
    })
}
