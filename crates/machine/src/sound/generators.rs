//! The AY's dividers, noise and envelope. Each can leap any number of ticks at once.

/// Counts up, and fires on reaching its period. Lowering the period below the count therefore
/// fires at the next tick, and a period of 0 acts as 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Divider {
    pub(super) count: u32,
}

impl Divider {
    pub(super) fn ticks_to_fire(self, period: u32) -> u32 {
        period.saturating_sub(self.count).max(1)
    }

    /// Returns how many times it fired.
    #[inline]
    pub(super) fn advance(&mut self, ticks: u32, period: u32) -> u32 {
        let Some(rest) = ticks.checked_sub(self.ticks_to_fire(period)) else {
            self.count += ticks;
            return 0;
        };
        let period = period.max(1);
        if rest < period {
            self.count = rest;
            return 1;
        }
        self.count = rest % period;
        1 + rest / period
    }
}

/// Shifts the 17-bit noise register, whose new top bit is bit 0 XOR bit 3.
pub(super) fn shift_noise(mut register: u32, mut shifts: u32) -> u32 {
    while shifts > 0 {
        // A new bit needs 14 shifts to reach bit 3, so that many can be made together.
        let batch = shifts.min(14);
        let new_bits = (register ^ (register >> 3)) & ((1 << batch) - 1);
        register = (register >> batch) | (new_bits << (17 - batch));
        shifts -= batch;
    }
    register
}

const HOLD: u8 = 1;
const ALTERNATE: u8 = 2;
const ATTACK: u8 = 4;
const CONTINUE: u8 = 8;
const RAMP_STEPS: u32 = 16;

/// A place in the envelope: 0 to 15 on the first ramp, 16 to 31 on the second.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Envelope {
    pub(super) step: u32,
}

impl Envelope {
    fn repeats(shape: u8) -> bool {
        shape & (CONTINUE | HOLD) == CONTINUE
    }

    pub(super) fn is_moving(self, shape: u8) -> bool {
        Self::repeats(shape) || self.step < RAMP_STEPS
    }

    pub(super) fn advance(&mut self, steps: u32, shape: u8) {
        self.step = if Self::repeats(shape) {
            (self.step + steps) % (2 * RAMP_STEPS)
        } else {
            (self.step + steps).min(RAMP_STEPS)
        };
    }

    pub(super) fn volume(self, shape: u8) -> u8 {
        let reversed = self.step >= RAMP_STEPS && shape & ALTERNATE != 0;
        let rising = (shape & ATTACK != 0) != reversed;
        let along = (self.step % RAMP_STEPS) as u8;
        match (self.is_moving(shape), rising) {
            (true, true) => along,
            (true, false) => 15 - along,
            (false, true) if shape & CONTINUE != 0 => 15,
            (false, _) => 0,
        }
    }
}
