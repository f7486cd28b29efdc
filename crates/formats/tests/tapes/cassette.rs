//! A model of a cassette, its player and a sound card, for making bad recordings.

use std::f32::consts::TAU;
use std::io::Cursor;

use zxw_formats::tape::{Playhead, Runs, Tape};

/// The rate at which the model works, before the sound card samples it.
const MODEL_RATE: f32 = 88_200.0;

/// What happens to a signal on its way to a file. Levels are relative to the signal's.
#[derive(Clone, Copy, Debug)]
pub struct Cassette {
    pub rate: u32,
    pub bits: u16,
    pub float: bool,
    /// Of full scale.
    pub volume: f32,
    /// The signal's weight in each channel. Hiss and hum are in all of them.
    pub channels: &'static [f32],
    pub speed: f32,
    /// How far the speed wanders, four times a second.
    pub wow: f32,
    /// The corner of two low-pass stages, in Hz.
    pub treble: f32,
    /// The corner of one high-pass stage.
    pub bass: f32,
    /// Root mean square.
    pub hiss: f32,
    /// At 50 Hz, with a third as much at 150.
    pub hum: f32,
    /// An offset that wanders.
    pub drift: f32,
    /// How much of the signal is lost, for a moment, twice a second.
    pub dropouts: f32,
}

/// A decent cassette.
pub const GOOD: Cassette = Cassette {
    rate: 44_100,
    bits: 16,
    float: false,
    volume: 0.2,
    channels: &[1.0],
    speed: 1.0,
    wow: 0.003,
    treble: 9000.0,
    bass: 80.0,
    hiss: 0.02,
    hum: 0.0,
    drift: 0.0,
    dropouts: 0.0,
};

impl Cassette {
    /// A WAV file of `tape`, with a little blank tape before it.
    pub fn record(&self, tape: &Tape) -> Vec<u8> {
        let spec = hound::WavSpec {
            channels: self.channels.len() as u16,
            sample_rate: self.rate,
            bits_per_sample: self.bits,
            sample_format: if self.float {
                hound::SampleFormat::Float
            } else {
                hound::SampleFormat::Int
            },
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        let mut rng = fastrand::Rng::with_seed(7);
        let signal = self.play(tape);
        let step = f64::from(MODEL_RATE) / f64::from(self.rate);
        for index in 0..((signal.len() - 20) as f64 / step) as usize {
            let window = &signal[(index as f64 * step) as usize..][..step.ceil() as usize];
            let value = window.iter().sum::<f32>() / window.len() as f32;
            let phase = TAU * index as f32 / self.rate as f32;
            let hum = self.hum * ((50.0 * phase).sin() + (150.0 * phase).sin() / 3.0);
            let offset = self.drift * (0.5 + (0.7 * phase).sin() / 2.0);
            let level = 1.0 - self.dropouts * (2.0 * phase).sin().max(0.0).powi(16);
            for weight in self.channels {
                let hiss = self.hiss * (rng.f32() + rng.f32() + rng.f32() - 1.5) * 2.0;
                let sample = ((value * weight * level + hiss + hum + offset) * self.volume)
                    .clamp(-1.0, 0.99);
                match self.float {
                    true => writer.write_sample(sample),
                    false => {
                        writer.write_sample(
                            (sample * 2f32.powi(i32::from(self.bits) - 1)).round() as i32
                        )
                    }
                }
                .unwrap();
            }
        }
        writer.finalize().unwrap();
        file.into_inner()
    }

    fn play(&self, tape: &Tape) -> Vec<f32> {
        let mut signal = vec![0.0; MODEL_RATE as usize / 5];
        let mut left = 0.0;
        for run in Runs::new(tape, Playhead::default()) {
            let seconds = signal.len() as f32 / MODEL_RATE;
            let speed = self.speed * (1.0 + self.wow * (TAU * 4.0 * seconds).sin());
            left += run.length as f32 / 3_500_000.0 * MODEL_RATE / speed;
            // A long steady level is not recorded.
            let level = if run.length > 50_000 {
                0.0
            } else {
                f32::from(run.high) * 2.0 - 1.0
            };
            signal.extend(std::iter::repeat_n(level, left as usize));
            left = left.fract();
        }
        let weight = |corner: f32| 1.0 - (-TAU * corner / MODEL_RATE).exp();
        let (treble, bass) = (weight(self.treble), weight(self.bass));
        let mut stages = [0.0; 3];
        for value in &mut signal {
            stages[0] += (*value - stages[0]) * treble;
            stages[1] += (stages[0] - stages[1]) * treble;
            stages[2] += (stages[1] - stages[2]) * bass;
            *value = stages[1] - stages[2];
        }
        signal
    }
}
