//! Z80 programs recorded with `zxw headless --wav`, and measured.

use std::f64::consts::TAU;

use zxw_formats::tape::tap;
use zxw_tests::{Sandbox, tape_of};

const CLOCK_48K: f64 = 3_500_000.0;
const CLOCK_128K: f64 = 3_546_900.0;

/// The left channel of a run's last second.
struct Recording {
    rate: f64,
    samples: Vec<f64>,
}

impl Recording {
    fn of(model: &str, code: &str) -> Self {
        let sandbox = Sandbox::new();
        let tape = tape_of(&format!(" org $8000\n di\n{code}"));
        sandbox.write("sound.tap", tap::write(&tape).unwrap());
        let options = format!("--rom builtin --model {model} --frames 200 --wav sound.wav");
        sandbox
            .run(&format!("headless sound.tap {options}"))
            .succeeds();
        let mut wav = hound::WavReader::open(sandbox.path("sound.wav")).unwrap();
        let spec = wav.spec();
        wav.seek(wav.duration() - spec.sample_rate).unwrap();
        let left = wav.samples::<i16>().step_by(spec.channels.into());
        let samples = left
            .map(|sample| f64::from(sample.unwrap()) / 32768.0)
            .collect();
        Self {
            rate: spec.sample_rate.into(),
            samples,
        }
    }

    /// Where the wave rises through zero.
    fn rises(&self) -> Vec<usize> {
        let rises = |&n: &usize| self.samples[n - 1] < 0.0 && self.samples[n] >= 0.0;
        (1..self.samples.len()).filter(rises).collect()
    }

    fn assert_pitch(&self, expected: f64) {
        let rises = self.rises();
        let seconds = (rises[rises.len() - 1] - rises[0]) as f64 / self.rate;
        let pitch = (rises.len() - 1) as f64 / seconds;
        assert!(
            (pitch / expected - 1.0).abs() < 0.002,
            "{pitch} Hz, not {expected} Hz"
        );
    }

    /// The strength of one frequency in decibels, through a Hann window of `len` samples.
    fn decibels(&self, hertz: f64, len: usize) -> f64 {
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (n, sample) in self.samples[..len].iter().enumerate() {
            let windowed = sample * (1.0 - (TAU * n as f64 / len as f64).cos());
            let (sine, cosine) = (TAU * hertz * n as f64 / self.rate).sin_cos();
            (real, imaginary) = (real + windowed * cosine, imaginary + windowed * sine);
        }
        20.0 * real.hypot(imaginary).log10()
    }
}

/// Flips the speaker every 28 + 4 * `nops` T-states.
fn beeper(nops: u32) -> String {
    format!(" xor a\nloop: out (254),a\n ds {nops}\n xor 16\n jp loop")
}

fn ay(registers: &[(u8, u8)]) -> String {
    let write = |&(register, value): &(u8, u8)| {
        format!(
            " ld bc,$FFFD\n ld a,{register}\n out (c),a\n ld b,$BF\n ld a,{value}\n out (c),a\n"
        )
    };
    registers.iter().map(write).collect::<String>() + " halt"
}

#[test]
fn the_beeper_has_the_right_pitch_and_no_offset_on_each_model() {
    for (model, clock) in [("48k", CLOCK_48K), ("128k", CLOCK_128K)] {
        let recording = Recording::of(model, &beeper(993));
        recording.assert_pitch(clock / 8000.0);
        let mean = recording.samples.iter().sum::<f64>() / recording.rate;
        assert!(mean.abs() < 0.001, "{model}: offset {mean}");
    }
}

#[test]
fn the_ay_has_the_right_pitch_on_each_channel() {
    for (channel, period) in [(0, 252u16), (1, 1000), (2, 57)] {
        let [low, high] = period.to_le_bytes();
        let tone = [(2 * channel, low), (2 * channel + 1, high)];
        let on = [(7, 0x3F ^ (1 << channel)), (8 + channel, 15)];
        let recording = Recording::of("128k", &ay(&[tone, on].concat()));
        recording.assert_pitch(CLOCK_128K / 2.0 / 16.0 / f64::from(period));
    }
}

#[test]
fn repeating_envelopes_have_the_right_pitch_and_slope() {
    // Falling saw, triangle, rising saw. A ramp lasts 256 periods of the chip's clock.
    for (shape, ramps, share_rising) in [(8, 1.0, 0.0), (10, 2.0, 0.5), (12, 1.0, 1.0)] {
        let recording = Recording::of("128k", &ay(&[(7, 0x3F), (8, 16), (11, 16), (13, shape)]));
        let expected = CLOCK_128K / 2.0 / 256.0 / 16.0 / ramps;
        let strength = |ratio: f64| recording.decibels(expected * ratio, recording.samples.len());
        assert!(
            strength(1.0) > strength(0.995).max(strength(1.005)) + 3.0,
            "shape {shape}"
        );
        let step = (recording.rate / expected / ramps / 16.0).round() as usize;
        let changes = recording
            .samples
            .windows(step + 1)
            .map(|pair| pair[step] - pair[0]);
        let rising: Vec<_> = changes
            .filter(|c| c.abs() > 0.004)
            .map(|c| c > 0.0)
            .collect();
        let share = rising.iter().filter(|&&up| up).count() as f64 / rising.len() as f64;
        assert!(
            (share - share_rising).abs() < 0.2,
            "shape {shape} rises {share} of the time"
        );
    }
}

#[test]
fn a_48k_has_no_ay() {
    let recording = Recording::of("48k", &ay(&[(0, 252), (7, 0x3E), (8, 15)]));
    assert!(recording.samples.iter().all(|&sample| sample == 0.0));
}

#[test]
fn aliases_of_a_10_khz_beeper_tone_are_60_db_down() {
    // 176 T-states a half wave. A multiple of 8 stays in step with contention, so it is pure.
    let recording = Recording::of("48k", &beeper(37));
    let (tone, len) = (CLOCK_48K / 352.0, 2048);
    let bins = (2..len / 2).map(|bin| bin as f64 * recording.rate / len as f64);
    let others = bins.filter(|hertz| (hertz - tone).abs() > 400.0);
    let worst = others
        .map(|hertz| recording.decibels(hertz, len))
        .fold(f64::MIN, f64::max);
    let margin = recording.decibels(tone, len) - worst;
    println!("the strongest alias is {margin:.1} dB down");
    assert!(margin > 60.0, "only {margin} dB");
}
