//! Spreads key presses over frames, so that a program's keyboard scan sees each of them.

use std::collections::VecDeque;

use zxw_machine::{Key, KeySet};

use super::HostKey;

/// The fewest frames for which a key is down, however briefly it was tapped.
pub const HOLD_FRAMES: u32 = 3;
/// Sinclair's ROM takes a second press for the first until the key has been up this long.
const SAME_KEY_GAP_FRAMES: u8 = 5;
/// More than anyone types ahead; a stuck source of keys cannot queue up minutes of them.
const MOST_WAITING: usize = 256;

struct Press {
    /// The host's key, until it is released.
    held_by: Option<HostKey>,
    is_keyless: bool,
    keys: KeySet,
    shifts: KeySet,
    /// The modifiers that were down with it.
    modifiers: KeySet,
    frames: u32,
}

impl Press {
    fn was_seen(&self) -> bool {
        self.frames >= HOLD_FRAMES
    }
}

/// The presses that are down, and those that wait their turn.
#[derive(Default)]
pub struct Presses {
    waiting: VecDeque<Press>,
    down: Vec<Press>,
    shifts: KeySet,
    /// Keys that were down lately, and how many more frames each must stay up.
    resting: Vec<(Key, u8)>,
}

impl Presses {
    /// Adds a chord, which stays down until `source` is released. With no source it is a tap.
    pub fn push(&mut self, source: Option<HostKey>, chord: KeySet, modifiers: KeySet) {
        let is_shift = |key: &Key| matches!(key, Key::CapsShift | Key::SymbolShift);
        let keys: KeySet = chord.iter().filter(|key| !is_shift(key)).collect();
        let (keys, shifts) = match keys.is_empty() {
            true => (chord, KeySet::EMPTY),
            false => (keys, chord.iter().filter(is_shift).collect()),
        };
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(Press {
                held_by: source,
                is_keyless: source.is_none(),
                keys,
                shifts,
                modifiers,
                frames: 0,
            });
        }
    }

    /// The host's key has come up.
    pub fn release(&mut self, key: HostKey) {
        for press in self.waiting.iter_mut().chain(&mut self.down) {
            press.held_by.take_if(|held| *held == key);
        }
    }

    /// The host is repeating a character that has no key, so the finger is still on it.
    pub fn prolong_keyless(&mut self) {
        for press in self.down.iter_mut().filter(|press| press.is_keyless) {
            press.frames = 0;
        }
    }

    /// The keys for the next frame, for typing: each press has its own shifts, and is seen in turn.
    ///
    /// Shifts change only in a frame with no other key down. A scan that straddles two frames
    /// could otherwise see a cursor key as its digit.
    pub fn next_typed(&mut self, modifiers: KeySet) -> KeySet {
        if !self.lift_finished() {
            self.start_typed(modifiers);
        }
        self.resting.retain_mut(|(_, frames)| {
            *frames -= 1;
            *frames > 0
        });
        let mut keys = self.shifts;
        for press in &mut self.down {
            press.frames = press.frames.saturating_add(1);
            keys |= press.keys;
            (self.resting).extend(press.keys.iter().map(|key| (key, SAME_KEY_GAP_FRAMES)));
        }
        keys
    }

    /// The keys for the next frame, for games: all that are held, at once, and the modifiers too.
    pub fn next_raw(&mut self, modifiers: KeySet) -> KeySet {
        if !self.lift_finished() {
            while self.waiting.front().is_some_and(|next| self.may_join(next)) {
                self.down.extend(self.waiting.pop_front());
            }
        }
        let mut keys = modifiers;
        for press in &mut self.down {
            keys |= press.keys | press.shifts;
            if !press.was_seen() {
                keys |= press.modifiers;
            }
            press.frames = press.frames.saturating_add(1);
        }
        keys
    }

    fn may_join(&self, next: &Press) -> bool {
        let both_held = |press: &Press| press.held_by.is_some() && next.held_by.is_some();
        (self.down.iter()).all(|press| press.was_seen() || both_held(press))
    }

    /// Lifts the keys that were released and have been seen, and says whether there were any.
    fn lift_finished(&mut self) -> bool {
        let mut lifted = false;
        self.down.retain_mut(|press| {
            let finished = press.held_by.is_none() && press.was_seen();
            // The ROM ignores two keys at once, so a later key's time starts when it is alone.
            if lifted && (!finished || press.frames == HOLD_FRAMES) {
                press.frames = 0;
                return true;
            }
            lifted |= finished;
            !finished
        });
        lifted
    }

    fn start_typed(&mut self, modifiers: KeySet) {
        let Some(next) = self.waiting.front() else {
            if self.down.is_empty() {
                self.shifts = modifiers;
            }
            return;
        };
        if !self.down.iter().all(Press::was_seen) {
            return;
        }
        let clashes = next.shifts != self.shifts;
        if self
            .down
            .iter()
            .any(|press| clashes || press.keys == next.keys)
        {
            self.down.clear();
        } else if clashes {
            self.shifts = next.shifts;
        } else if !self.resting.iter().any(|&(key, _)| next.keys.contains(key)) {
            self.down.extend(self.waiting.pop_front());
        }
    }
}
