//! The tape deck.

use crate::Machine;
use crate::sound::Sound;

/// The ROM addresses at which a tape routine may be replaced.
pub(crate) const TRAP_ADDRESSES: [u16; 0] = [];

/// An empty cassette recorder.
#[derive(Clone, Debug)]
pub struct Deck;

impl Deck {
    pub(crate) fn new(_clock_hz: u32, _is_48k: bool) -> Self {
        Self
    }

    pub(crate) fn read_ear(&mut self, _now: u64) -> Option<bool> {
        None
    }

    pub(crate) fn wants_attention(&self) -> bool {
        false
    }

    pub(crate) fn set_mic(&mut self, _now: u64, _level: bool) {}

    pub(crate) fn end_frame(&mut self, _start: u64, _end: u64, _sound: &mut Sound) {}
}

impl Machine {
    pub(crate) fn attend_to_deck(&mut self) {}

    pub(crate) fn tape_trap(&mut self) -> bool {
        false
    }
}
