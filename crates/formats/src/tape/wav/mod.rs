//! WAV files: recordings of cassettes, and tapes to play to a real machine.

mod detect;
mod riff;
mod write;

pub use write::{SAMPLE_RATE, write};

use super::recording::{self, Part, WINDOW};
use super::{CLOCK_HZ, Tape, TapeError, limits};
use detect::{Filter, Pulses};
use riff::Samples;

/// The filters to try, the gentlest first, with lengths in microseconds. No one filter suits
/// every tape: the smoothing that rescues a hissy standard block wipes out a turbo block.
const FILTERS: [Filter; 5] = [
    Filter {
        baseline_us: 2500,
        smoothing_us: 45,
    },
    Filter {
        baseline_us: 2500,
        smoothing_us: 110,
    },
    Filter {
        baseline_us: 2500,
        smoothing_us: 200,
    },
    // A short baseline lifts the treble of a muffled tape, and takes out more hum.
    Filter {
        baseline_us: 1240,
        smoothing_us: 160,
    },
    Filter {
        baseline_us: 500,
        smoothing_us: 90,
    },
];

/// Whether a file that begins with `start` is a WAV file.
pub fn has_signature(start: &[u8]) -> bool {
    matches!(start.get(..4), Some(b"RIFF" | b"RF64")) && start.get(8..12) == Some(b"WAVE")
}

/// Reads a recording. It tries several filters on each channel and on their mixture, until one
/// gives a flawless tape, and otherwise keeps the best.
pub fn read(bytes: &[u8]) -> Result<Tape, TapeError> {
    let samples = Samples::parse(bytes).map_err(TapeError::Unreadable)?;
    if samples.len() as u64 > limits::HOURS * 3600 * u64::from(samples.rate) {
        return Err(TapeError::TooBig(format!(
            "plays for more than {} hours, the limit",
            limits::HOURS
        )));
    }
    let best = best_reading(&samples);
    let damage = samples.cut_off.clone().map(|cause| (bytes.len(), cause));
    match best {
        Some((quality, pulses))
            if quality.regular > 0 || pulses.is_exact && pulses.lengths.len() > 1 =>
        {
            recording::tape(CLOCK_HZ, pulses.starts_high, &pulses.lengths, damage)
        }
        _ if damage.is_some() => recording::tape(CLOCK_HZ, false, &[], damage),
        _ => Err(TapeError::Unreadable(
            "no Spectrum tape signal can be heard in the recording".into(),
        )),
    }
}

fn best_reading(samples: &Samples) -> Option<(Quality, Pulses)> {
    let mut best: Option<(Quality, Pulses)> = None;
    for mix in detect::mixes(samples) {
        let Some(extremes) = detect::extremes(samples, mix) else {
            continue;
        };
        let square = detect::square_wave(samples, mix, extremes);
        let filtered = FILTERS
            .iter()
            .map(|&filter| detect::filtered(samples, mix, filter));
        for pulses in square.into_iter().chain(filtered) {
            let quality = Quality::of(&pulses);
            if quality.is_flawless() && best.as_ref().is_none_or(|(best, _)| !best.beats(&quality))
            {
                return Some((quality, pulses));
            }
            if best.as_ref().is_none_or(|(best, _)| quality.beats(best)) {
                best = Some((quality, pulses));
            }
        }
        // Another channel would bring only different noise between the same blocks.
        if best
            .as_ref()
            .is_some_and(|(best, _)| best.sound_bytes > 0 && best.unsound_blocks == 0)
        {
            break;
        }
    }
    best
}

/// How much like a good tape some pulses are.
#[derive(Clone, Copy, Debug, Default)]
struct Quality {
    /// Bytes in standard blocks with a right checksum.
    sound_bytes: usize,
    unsound_blocks: usize,
    /// Pulses of the usual lengths, where there is a signal.
    regular: usize,
    /// Pulses of other lengths among them, outside sound blocks.
    stray: usize,
    /// Windows of pulses that are no signal at all.
    noise: usize,
}

impl Quality {
    fn of(pulses: &Pulses) -> Self {
        let mut quality = Self::default();
        for part in recording::parts(&pulses.lengths) {
            let range = match part {
                Part::Block(block) if block.is_sound() => {
                    quality.sound_bytes += block.data.len();
                    quality.regular += block.pulses.len();
                    continue;
                }
                Part::Block(block) => {
                    quality.unsound_blocks += 1;
                    block.pulses
                }
                Part::Other(range) => range,
            };
            for window in pulses.lengths[range].chunks_exact(WINDOW) {
                let regular = recording::regular_pulses(window, 2);
                if regular >= WINDOW * 7 / 8 {
                    quality.regular += regular;
                    quality.stray += WINDOW - regular;
                } else {
                    quality.noise += 1;
                }
            }
        }
        quality
    }

    /// Where a pilot turns to data there are a few stray pulses even on a perfect tape.
    fn is_flawless(&self) -> bool {
        self.regular > 0
            && self.unsound_blocks == 0
            && self.stray + self.noise * WINDOW / 8 <= self.regular / 4000
    }

    fn beats(&self, other: &Self) -> bool {
        // A stray pulse ruins a block, so it outweighs many good ones.
        let score = |quality: &Self| quality.regular as i64 - 16 * quality.stray as i64;
        (self.sound_bytes, score(self))
            > (other.sound_bytes, score(other) + score(other).abs() / 200)
    }
}
