//! Reads bytes from a tape's pulses by the thresholds of the ROM's loader, but in no time.
//!
//! Working from pulses means that every format loads instantly, recordings too, and that a block
//! which the ROM could not load does not load here either.

use std::ops::Range;

use zxw_formats::tape::{Playhead, Pulse, Runs, Tape};

/// The cycles, in T-states, that the ROM takes for a pilot tone.
const PILOT_CYCLE: Range<u32> = 3500..6800;

/// It wants 256 such cycles.
const PILOT_PULSES: u32 = 512;

/// A pulse shorter than this ends the pilot.
const SYNC_PULSE: u32 = 1080;

/// A cycle longer than this is a 1 bit.
const ONE_CYCLE: u32 = 2480;

/// It gives up on a bit whose cycle is longer than this.
const LONGEST_CYCLE: u32 = 5600;

/// A cycle longer than this belongs to the next pilot or a pause, not to the data.
const LONGEST_DATA_CYCLE: u32 = 3900;

/// A tape being read as the ROM reads it.
pub(super) struct RomReader<'a> {
    runs: Runs<'a>,
    /// How many edges have gone by.
    pub edges: usize,
}

impl<'a> RomReader<'a> {
    pub fn new(tape: &'a Tape, head: Playhead) -> Self {
        Self {
            runs: Runs::new(tape, head),
            edges: 0,
        }
    }

    /// Passes the next pilot tone and its sync pulses. Returns false if the tape has none left.
    pub fn find_block(&mut self) -> bool {
        let (mut heard, mut previous) = (0, 0);
        while let Some(length) = self.pulse() {
            if heard >= PILOT_PULSES && length < SYNC_PULSE {
                return self.pulse().is_some();
            }
            let is_pilot = PILOT_CYCLE.contains(&length.saturating_add(previous));
            heard = if is_pilot { heard + 1 } else { 0 };
            previous = length;
        }
        false
    }

    /// The next byte. If the signal fails first, the error holds the bits read, under a marker bit.
    pub fn byte(&mut self) -> Result<u8, u8> {
        let mut bits: u8 = 1;
        for _ in 0..8 {
            bits = bits << 1 | u8::from(self.cycle(LONGEST_CYCLE).ok_or(bits)? > ONE_CYCLE);
        }
        Ok(bits)
    }

    /// Passes the rest of a block that the program does not want.
    pub fn skip_data(&mut self) {
        while self.cycle(LONGEST_DATA_CYCLE).is_some() {}
    }

    /// The pulse now under the head, and the place after it.
    pub fn rest(&self) -> (Option<Pulse>, Playhead) {
        self.runs.rest()
    }

    /// The length of the next two pulses. It stops short of one that would pass `longest`.
    fn cycle(&mut self, longest: u32) -> Option<u32> {
        let mut total = 0;
        for _ in 0..2 {
            self.rest()
                .0
                .filter(|next| next.length <= longest - total)?;
            total = total.saturating_add(self.pulse()?);
            if total > longest {
                return None;
            }
        }
        Some(total)
    }

    fn pulse(&mut self) -> Option<u32> {
        self.edges += 1;
        self.runs.next().map(|run| run.length)
    }
}
