//! Band-limited steps: from level changes at exact T-states to samples without aliases.
//!
//! A change is spread over a few samples' differences in the shape of a low-pass filter's
//! response. Summing the differences gives the wave, and a slight leak in that sum removes any
//! DC offset, as the coupling capacitor does in the machine.

use std::f64::consts::{PI, TAU};
use std::sync::LazyLock;

/// Left and right.
pub(super) type Level = [f32; 2];

/// How many samples one step touches.
const TAPS: usize = 16;
/// A step's time is rounded to 1/512 of a sample, which is under a sixth of a T-state.
const PHASE_BITS: u32 = 9;
const PHASES: usize = 1 << PHASE_BITS;
/// Sample positions are fixed-point numbers with this many bits after the point.
const FRACTION_BITS: u32 = 32;
/// The filter's corner, in cycles a sample.
const CUTOFF: f64 = 0.42;
const DC_CORNER_HZ: f64 = 12.0;
/// A level below a quarter of a 16-bit sample's last bit counts as silence.
const INAUDIBLE: f32 = 1.0 / 131_072.0;

/// For each phase, the share of a step that arrives within each sample.
static SHAPES: LazyLock<Vec<[f32; TAPS]>> = LazyLock::new(|| {
    let width = (TAPS - 1) as f64;
    // A Blackman-windowed sinc, integrated into the rising edge of a step.
    let mut total = 0.0;
    let mut edge = vec![0.0];
    edge.extend((0..(TAPS - 1) * PHASES).map(|point| {
        let x = (point as f64 + 0.5) / PHASES as f64 - width / 2.0;
        let window = 0.42 + 0.5 * (TAU * x / width).cos() + 0.08 * (2.0 * TAU * x / width).cos();
        total += window * (TAU * CUTOFF * x).sin() / (PI * x);
        total
    }));
    let shape = |phase: usize| {
        let risen = |tap: usize| edge[(tap * PHASES).saturating_sub(phase).min(edge.len() - 1)];
        std::array::from_fn(|tap| ((risen(tap + 1) - risen(tap)) / total) as f32)
    };
    (0..PHASES).map(shape).collect()
});

#[derive(Clone, Debug, Default)]
pub(super) struct Steps {
    samples_per_t_state: u64,
    /// The position within a sample at which this frame began.
    origin: u64,
    /// The share of the level that one sample keeps.
    retention: f32,
    /// From this frame's first sample to the last one that a step has touched.
    differences: Vec<Level>,
    level: Level,
    samples: Vec<Level>,
    /// Whether `samples` is all zeros, so that more silence need not be written.
    silent: bool,
}

impl Steps {
    pub(super) fn set_rates(&mut self, clock_hz: u32, sample_rate: u32) {
        self.samples_per_t_state = (u64::from(sample_rate) << FRACTION_BITS) / u64::from(clock_hz);
        self.retention = (-TAU * DC_CORNER_HZ / f64::from(sample_rate)).exp() as f32;
    }

    fn position(&self, t: u32) -> u64 {
        self.origin + u64::from(t) * self.samples_per_t_state
    }

    /// Changes the level at T-state `t`. Steps may come in any order.
    pub(super) fn add(&mut self, t: u32, change: Level) {
        if change == [0.0; 2] {
            return;
        }
        let position = self.position(t);
        let first = (position >> FRACTION_BITS) as usize;
        let phase = (position >> (FRACTION_BITS - PHASE_BITS)) as usize % PHASES;
        if self.differences.len() < first + TAPS {
            self.differences.resize(first + TAPS, [0.0; 2]);
        }
        let touched = &mut self.differences[first..first + TAPS];
        for (difference, share) in touched.iter_mut().zip(&SHAPES[phase]) {
            difference[0] += change[0] * share;
            difference[1] += change[1] * share;
        }
    }

    pub(super) fn end_frame(&mut self, t_states: u32) {
        let end = self.position(t_states);
        let count = (end >> FRACTION_BITS) as usize;
        self.origin = end % (1 << FRACTION_BITS);
        self.samples.resize(count, [0.0; 2]);

        let was_silent = self.silent;
        self.silent = self.differences.is_empty() && self.level.iter().all(|v| v.abs() < INAUDIBLE);
        if self.silent {
            self.level = [0.0; 2];
            if !was_silent {
                self.samples.fill([0.0; 2]);
            }
            return;
        }

        self.differences
            .resize(self.differences.len().max(count), [0.0; 2]);
        // One side may fall silent alone; left to decay, it would reach slow denormal numbers.
        let mut level = self
            .level
            .map(|v| if v.abs() < INAUDIBLE { 0.0 } else { v });
        for (sample, difference) in self.samples.iter_mut().zip(&self.differences) {
            level = [0, 1].map(|side| level[side] * self.retention + difference[side]);
            *sample = level;
        }
        self.level = level;
        self.differences.drain(..count);
    }

    pub(super) fn samples(&self) -> &[Level] {
        &self.samples
    }
}
