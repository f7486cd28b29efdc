//! Turns sound into pulses.
//!
//! Every filter is a centred moving average, which delays no frequency more than another and so
//! leaves the edges where they were.

use super::riff::Samples;
use crate::tape::CLOCK_HZ;

/// The sound is read this many samples at a time.
const CHUNK: usize = 1 << 16;

/// Loudness is averaged over this long, which follows a drop-out but not a single cycle.
const LOUDNESS_US: u32 = 5000;

/// An edge counts once the wave is this fraction of its loudness past the middle.
const HYSTERESIS: f32 = 0.25;

/// How sound is cleaned before its edges are found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Filter {
    /// The average over this long is taken away: offset, drift and hum.
    pub baseline_us: u32,
    /// What is left is averaged over this long, against hiss.
    pub smoothing_us: u32,
}

/// One reading of a recording.
pub(super) struct Pulses {
    pub starts_high: bool,
    /// In T-states.
    pub lengths: Vec<u32>,
    /// Whether the sound was a square wave, read with no filter.
    pub is_exact: bool,
}

fn chunks(samples: &Samples) -> impl Iterator<Item = std::ops::Range<usize>> {
    let len = samples.len();
    (0..len)
        .step_by(CHUNK)
        .map(move |start| start..len.min(start + CHUNK))
}

/// The weights of left and right that are worth trying, the likeliest first.
pub(super) fn mixes(samples: &Samples) -> Vec<[f32; 2]> {
    const LEFT: [f32; 2] = [1.0, 0.0];
    const RIGHT: [f32; 2] = [0.0, 1.0];
    if samples.channels == 1 {
        return vec![LEFT];
    }
    // Differences between samples, so that offset and hum count for little.
    let (mut left_power, mut right_power, mut shared) = (0.0, 0.0, 0.0);
    for chunk in chunks(samples).step_by(samples.len() / CHUNK / 64 + 1) {
        let (left, right) = (
            samples.read(chunk.clone(), LEFT),
            samples.read(chunk, RIGHT),
        );
        for (left, right) in left.windows(2).zip(right.windows(2)) {
            let (left, right) = (f64::from(left[1] - left[0]), f64::from(right[1] - right[0]));
            left_power += left * left;
            right_power += right * right;
            shared += left * right;
        }
    }
    let likeness = shared / (left_power * right_power).sqrt();
    let (louder, quieter) = if left_power >= right_power {
        (LEFT, RIGHT)
    } else {
        (RIGHT, LEFT)
    };
    let both = [0.5, 0.5_f32.copysign(shared as f32)];
    match likeness.abs() {
        0.999.. => vec![louder],
        0.5.. => vec![both, louder, quieter],
        0.0.. => vec![louder, quieter, both],
        // Not a number: a channel is silent.
        _ => vec![louder],
    }
}

fn values(samples: &Samples, mix: [f32; 2]) -> impl Iterator<Item = f32> {
    chunks(samples).flat_map(move |chunk| samples.read(chunk, mix))
}

/// The lowest and highest sample. `None` if all are the same.
pub(super) fn extremes(samples: &Samples, mix: [f32; 2]) -> Option<(f32, f32)> {
    let widen = |(low, high): (f32, f32), value| (low.min(value), high.max(value));
    let (low, high) = values(samples, mix).fold((f32::MAX, f32::MIN), widen);
    (low < high).then_some((low, high))
}

/// The exact pulses of a square wave, as programs make them. `None` if the sound is not one.
pub(super) fn square_wave(
    samples: &Samples,
    mix: [f32; 2],
    (low, high): (f32, f32),
) -> Option<Pulses> {
    let (middle, swing) = (low.midpoint(high), (high - low) / 2.0);
    let (mut at_limits, mut between) = (0usize, 0usize);
    let mut trigger = Trigger::default();
    values(samples, mix).enumerate().for_each(|(index, value)| {
        let height = (value - middle).abs() / swing;
        at_limits += usize::from(height > 0.9);
        between += usize::from((0.1..=0.9).contains(&height));
        trigger.feed(index, value - middle, swing * HYSTERESIS);
    });
    (at_limits > 2 * between).then(|| Pulses {
        is_exact: true,
        ..trigger.pulses(samples)
    })
}

/// The pulses heard through a filter, with the hiss between blocks left out.
pub(super) fn filtered(samples: &Samples, mix: [f32; 2], filter: Filter) -> Pulses {
    let width = |us: u32| (u64::from(samples.rate) * u64::from(us) + 500_000) as usize / 1_000_000;
    let span = width(LOUDNESS_US);
    let margin = span + 2 * width(filter.baseline_us);
    let mut trigger = Trigger::default();
    let mut loudness_by_span = Vec::new();
    for chunk in chunks(samples) {
        let first = chunk.start.saturating_sub(margin);
        let mut wave = samples.read(first..samples.len().min(chunk.end + margin), mix);
        // Odd, so that the baseline is not half a sample late.
        let baseline_width = width(filter.baseline_us) | 1;
        let baseline = moving_average(&moving_average(&wave, baseline_width), baseline_width);
        wave.iter_mut()
            .zip(baseline)
            .for_each(|(value, baseline)| *value -= baseline);
        let wave = moving_average(&wave, width(filter.smoothing_us));
        let loudness = moving_average(
            &wave.iter().map(|value| value.abs()).collect::<Vec<_>>(),
            span,
        );
        for index in chunk.clone() {
            trigger.feed(
                index,
                wave[index - first],
                loudness[index - first] * HYSTERESIS,
            );
        }
        let span_starts = (chunk.start.next_multiple_of(span)..chunk.end).step_by(span);
        loudness_by_span.extend(span_starts.map(|index| loudness[index - first]));
    }
    let gate = gate(&loudness_by_span);
    trigger.keep_edges(|time| {
        loudness_by_span[time as usize / span..]
            .iter()
            .take(2)
            .any(|&loudness| loudness > gate)
    });
    trigger.pulses(samples)
}

/// The loudness below which there is only hiss: above the quiet parts, well below the loud ones.
fn gate(loudness: &[f32]) -> f32 {
    let mut sorted = loudness.to_vec();
    sorted.sort_unstable_by(f32::total_cmp);
    // Half a second in from each end, past any clicks and digital silence.
    let rank = (sorted.len() / 20).min(100);
    match (sorted.get(rank), sorted.iter().nth_back(rank)) {
        (Some(quiet), Some(loud)) => (quiet * 2.5).max(loud * 0.01).min(loud * 0.35),
        _ => 0.0,
    }
}

/// The mean of the `width` values around each value. The ends are taken to go on as they are.
fn moving_average(values: &[f32], width: usize) -> Vec<f32> {
    let (Some(&first), Some(&last), 2..) = (values.first(), values.last(), width) else {
        return values.to_vec();
    };
    let padded = [&vec![first; width / 2], values, &vec![last; width]].concat();
    let mut sum: f64 = padded[..width].iter().copied().map(f64::from).sum();
    let scale = 1.0 / width as f64;
    let slide = |(&leaving, &entering): (&f32, &f32)| {
        let mean = sum * scale;
        sum += f64::from(entering) - f64::from(leaving);
        mean as f32
    };
    padded[..values.len()]
        .iter()
        .zip(&padded[width..])
        .map(slide)
        .collect()
}

/// A Schmitt trigger that dates each edge by where the wave crossed the middle, between samples.
#[derive(Default)]
struct Trigger {
    starts_high: bool,
    high: Option<bool>,
    previous: f32,
    crossing: f64,
    /// In samples.
    edges: Vec<f64>,
}

impl Trigger {
    #[inline]
    fn feed(&mut self, index: usize, value: f32, threshold: f32) {
        if (value > 0.0) != (self.previous > 0.0) || self.previous == 0.0 {
            let fraction = if value == 0.0 {
                0.0
            } else {
                value / (value - self.previous)
            };
            self.crossing = (index as f64 + 0.5 - f64::from(fraction)).max(0.0);
        }
        self.previous = value;
        let high = value > 0.0;
        if self.high != Some(high) && value.abs() > threshold {
            match self.high.replace(high) {
                Some(_) => self.edges.push(self.crossing),
                None => self.starts_high = high,
            }
        }
    }

    /// Drops edges in pairs, so that those which remain keep their direction.
    fn keep_edges(&mut self, wanted: impl Fn(f64) -> bool) {
        let mut kept = Vec::new();
        for (index, &time) in self.edges.iter().enumerate() {
            if kept.len() % 2 == index % 2 && wanted(time) {
                kept.push(time);
            }
        }
        self.edges = kept;
    }

    fn pulses(self, samples: &Samples) -> Pulses {
        let t_states =
            |time: f64| (time * f64::from(CLOCK_HZ) / f64::from(samples.rate)).round() as u64;
        let mut last = 0;
        let ends = self
            .edges
            .into_iter()
            .chain([samples.len() as f64])
            .map(t_states);
        let lengths = ends.map(|end| {
            end.saturating_sub(std::mem::replace(&mut last, end))
                .try_into()
                .unwrap_or(u32::MAX)
        });
        Pulses {
            starts_high: self.starts_high,
            lengths: lengths.collect(),
            is_exact: false,
        }
    }
}
