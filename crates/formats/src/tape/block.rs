//! The blocks that a tape is made of: those of TZX 1.20, and three that PZX adds.

use super::Header;

/// The lengths, in T-states, of the pulses of a block in the ROM's encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// Each pulse of the pilot tone.
    pub pilot: u16,
    /// How many pulses the pilot tone has.
    pub pilot_count: u16,
    /// The two pulses that end the pilot tone.
    pub sync: [u16; 2],
    /// Each of the two pulses of a 0 bit.
    pub zero: u16,
    /// Each of the two pulses of a 1 bit.
    pub one: u16,
}

impl Timing {
    /// What the ROM writes for a flag byte below 128 (TZX 1.20, block 0x11).
    pub const HEADER: Self = Self {
        pilot: 2168,
        pilot_count: 8063,
        sync: [667, 735],
        zero: 855,
        one: 1710,
    };

    /// What the ROM writes for any other flag byte.
    pub const DATA: Self = Self {
        pilot_count: 3223,
        ..Self::HEADER
    };

    /// What the ROM writes for `data`, which begins with its flag byte.
    pub fn standard(data: &[u8]) -> Self {
        match data.first() {
            Some(0..128) => Self::HEADER,
            _ => Self::DATA,
        }
    }
}

/// A string of bits, the most significant of each byte first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits {
    bytes: Vec<u8>,
    len: usize,
}

impl Bits {
    /// The first `len` bits of `bytes`, or all of them if there are fewer.
    pub fn new(mut bytes: Vec<u8>, len: usize) -> Self {
        let len = len.min(bytes.len() * 8);
        bytes.truncate(len.div_ceil(8));
        Self { bytes, len }
    }

    /// Every bit of `bytes`.
    pub fn whole(bytes: Vec<u8>) -> Self {
        Self::new(bytes, usize::MAX)
    }

    /// The bytes that hold the bits. The last may be only partly used.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The number of bits.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no bits.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The bit at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> Option<bool> {
        (index < self.len).then(|| bit(&self.bytes, index))
    }

    /// Adds a bit at the end.
    pub fn push(&mut self, value: bool) {
        let (byte, mask) = (self.len / 8, 0x80 >> (self.len % 8));
        self.bytes.resize(byte + 1, 0);
        self.bytes[byte] = self.bytes[byte] & !mask | if value { mask } else { 0 };
        self.len += 1;
    }
}

#[inline]
pub(super) fn bit(bytes: &[u8], index: usize) -> bool {
    bytes[index / 8] & (0x80 >> (index % 8)) != 0
}

/// The level at which a symbol's first pulse plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    /// The opposite of the last pulse.
    Edge,
    /// The same as the last pulse.
    NoEdge,
    /// Low.
    Low,
    /// High.
    High,
}

impl Polarity {
    /// In the order of TZX's codes.
    pub(super) const ALL: [Self; 4] = [Self::Edge, Self::NoEdge, Self::Low, Self::High];
}

/// One letter of a generalised block's alphabet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// How it joins what came before.
    pub polarity: Polarity,
    /// Its pulses, in T-states.
    pub pulses: Vec<u16>,
}

/// TZX block 0x19: a pilot and data, each spelt in an alphabet of pulse patterns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generalised {
    /// The pilot's alphabet.
    pub pilot_symbols: Vec<Symbol>,
    /// The pilot: which symbol, and how many times.
    pub pilot: Vec<(u8, u16)>,
    /// The data's alphabet.
    pub data_symbols: Vec<Symbol>,
    /// How many symbols `data` holds.
    pub data_count: u32,
    /// Symbol numbers, each of [`Self::bits_per_symbol`] bits.
    pub data: Vec<u8>,
    /// The silence afterwards.
    pub pause_ms: u16,
}

impl Generalised {
    /// The width of each symbol number in `data`.
    pub fn bits_per_symbol(&self) -> usize {
        self.data_symbols.len().next_power_of_two().ilog2() as usize
    }

    /// The number of the data symbol at `index`.
    pub(super) fn data_number(&self, index: usize) -> Option<usize> {
        let width = self.bits_per_symbol();
        let end = (index + 1) * width;
        if index >= self.data_count as usize || end > self.data.len() * 8 {
            return None;
        }
        Some((end - width..end).fold(0, |n, at| n * 2 + usize::from(bit(&self.data, at))))
    }
}

/// Pulses measured in samples: TZX block 0x18, a CSW file, or a stretch of a WAV file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// Samples a second.
    pub rate: u32,
    /// The first pulse's level, if it does not follow from the block before.
    pub starts_high: Option<bool>,
    /// The length of each pulse.
    pub samples: Vec<u32>,
    /// The silence afterwards.
    pub pause_ms: u16,
}

impl Recording {
    /// `samples` samples in T-states, to the nearest.
    #[inline]
    pub(super) fn t_states(&self, samples: u32) -> u32 {
        if self.rate == super::CLOCK_HZ {
            return samples;
        }
        let rate = u64::from(self.rate.max(1));
        let t_states = (u64::from(samples) * u64::from(super::CLOCK_HZ) + rate / 2) / rate;
        t_states.try_into().unwrap_or(u32::MAX)
    }
}

/// A PZX `DATA` block: bits, each played as one of two pulse patterns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternData {
    /// The first pulse's level.
    pub starts_high: bool,
    /// The pulses of a 0 bit and of a 1 bit.
    pub patterns: [Vec<u16>; 2],
    /// The data.
    pub bits: Bits,
    /// One more pulse, after the last bit.
    pub tail: u16,
}

/// One block of a tape. Lengths are in T-states; offsets count blocks from this one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Block {
    /// A block as the ROM saves it. `data` has the flag byte first and the checksum last.
    Standard { data: Vec<u8>, pause_ms: u16 },
    /// The ROM's encoding at other timings.
    Turbo {
        timing: Timing,
        bits: Bits,
        pause_ms: u16,
    },
    /// `count` pulses of one length.
    Tone { length: u16, count: u16 },
    /// Up to 255 pulses of any lengths.
    Pulses(Vec<u16>),
    /// Bits of two pulses each, with no pilot or sync.
    PureData {
        zero: u16,
        one: u16,
        bits: Bits,
        pause_ms: u16,
    },
    /// The level itself, sampled every `sample_length`.
    Direct {
        sample_length: u16,
        bits: Bits,
        pause_ms: u16,
    },
    /// See [`Recording`].
    Recording(Recording),
    /// See [`Generalised`].
    Generalised(Box<Generalised>),
    /// A PZX `PULS` block: lengths with their repeat counts, starting low.
    PulseRuns(Vec<(u32, u16)>),
    /// See [`PatternData`].
    PatternData(Box<PatternData>),
    /// A PZX `PAUS` block: one steady level.
    Steady { length: u32, high: bool },
    /// Silence, in milliseconds.
    Pause(u16),
    /// Stops the tape.
    Stop,
    /// Stops the tape on a 48K machine.
    StopIf48k,
    /// Sets the next pulse's level; true is high.
    SetLevel(bool),
    /// Begins a named group of blocks.
    GroupStart(String),
    /// Ends a group.
    GroupEnd,
    /// Goes on from another block.
    Jump(i16),
    /// Plays the blocks up to [`Block::LoopEnd`] this many times.
    LoopStart(u16),
    /// Ends a loop.
    LoopEnd,
    /// Plays from each of these blocks in turn, as far as a [`Block::Return`].
    Call(Vec<i16>),
    /// Ends a called sequence.
    Return,
    /// A menu of places to start from. Left alone, the tape plays on.
    Select(Vec<(i16, String)>),
    /// A description of this place on the tape.
    Text(String),
    /// A message to show for some seconds.
    Message { seconds: u8, text: String },
    /// Title, publisher and the like, each under its TZX field number.
    ArchiveInfo(Vec<(u8, String)>),
    /// Hardware type, hardware number and what the tape makes of it, in TZX's codes.
    Hardware(Vec<[u8; 3]>),
    /// A TZX block that plays nothing, kept as it was: custom data, glue, or a kind we do not know.
    Other { id: u8, body: Vec<u8> },
}

/// The silence that follows each block of a TAP file.
pub const STANDARD_PAUSE_MS: u16 = 1000;

/// The flag byte of a header block.
pub const HEADER_FLAG: u8 = 0x00;

/// The flag byte of the block that a header describes.
pub const DATA_FLAG: u8 = 0xFF;

/// The exclusive-or of `bytes`. Over a whole sound block, checksum included, it is 0.
pub fn parity(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, byte| sum ^ byte)
}

impl Block {
    /// A standard block of `payload`, with a flag byte before it and a checksum after.
    pub fn standard(flag: u8, payload: &[u8]) -> Self {
        let data = [&[flag], payload, &[flag ^ parity(payload)]].concat();
        Self::Standard {
            data,
            pause_ms: STANDARD_PAUSE_MS,
        }
    }

    /// The bytes of a data block, flag byte first. `None` for tones, recordings and the rest.
    pub fn data(&self) -> Option<&[u8]> {
        match self {
            Self::Standard { data, .. } => Some(data),
            Self::Turbo { bits, .. } | Self::PureData { bits, .. } => Some(bits.bytes()),
            Self::PatternData(block) => Some(block.bits.bytes()),
            Self::Generalised(block) if block.data_symbols.len() == 2 => Some(&block.data),
            _ => None,
        }
    }

    /// The file header that this block holds, if it holds one.
    pub fn header(&self) -> Option<Header> {
        Header::parse(self.data()?)
    }

    /// The silence with which the block ends.
    pub fn pause_ms(&self) -> u16 {
        match self {
            Self::Standard { pause_ms, .. }
            | Self::Turbo { pause_ms, .. }
            | Self::PureData { pause_ms, .. }
            | Self::Direct { pause_ms, .. }
            | Self::Recording(Recording { pause_ms, .. })
            | Self::Pause(pause_ms) => *pause_ms,
            Self::Generalised(block) => block.pause_ms,
            _ => 0,
        }
    }

    /// Whether the block plays more than silence.
    pub fn has_signal(&self) -> bool {
        matches!(
            self,
            Self::Standard { .. }
                | Self::Turbo { .. }
                | Self::Tone { .. }
                | Self::Pulses(_)
                | Self::PureData { .. }
                | Self::Direct { .. }
                | Self::Recording(_)
                | Self::Generalised(_)
                | Self::PulseRuns(_)
                | Self::PatternData(_)
        )
    }
}
