//! The AY chip and the mixer, against General Instrument's AY-3-8910/8912 data manual.

use zxw_machine::sound::{Sound, SoundFormat, Stereo};

const CLOCK: u32 = 3_546_900;
const FRAME: u32 = 70_908;
const RATE: u32 = 48_000;
const ALL_OFF: u8 = 0x3F;

fn chip(stereo: Stereo, registers: &[(u8, u8)]) -> Sound {
    let mut sound = Sound::new(CLOCK, true);
    sound.set_output(Some(SoundFormat { rate: RATE, stereo }));
    registers
        .iter()
        .for_each(|&(register, value)| write(&mut sound, 0, register, value));
    sound
}

fn write(sound: &mut Sound, t: u32, register: u8, value: u8) {
    sound.ay_select(register);
    sound.ay_write(t, value);
}

fn record(sound: &mut Sound, frames: u32) -> Vec<[f32; 2]> {
    let frame = |_| {
        sound.end_frame(FRAME);
        sound.samples().to_vec()
    };
    (0..frames).flat_map(frame).collect()
}

/// The left side with the 12 Hz DC filter undone, as a share of one channel's full volume.
fn levels(samples: &[[f32; 2]]) -> Vec<f32> {
    let unfiltered = |samples: &[[f32; 2]]| -> Vec<f32> {
        let leak = 1.0 - (-std::f32::consts::TAU * 12.0 / RATE as f32).exp();
        let mut leaked = 0.0;
        let restore = |&[left, _]: &[f32; 2]| {
            let level = left + leaked;
            leaked += left * leak;
            level
        };
        samples.iter().map(restore).collect()
    };
    let full = unfiltered(&record(
        &mut chip(Stereo::Mono, &[(7, ALL_OFF), (8, 15)]),
        1,
    ))[100];
    unfiltered(samples)
        .iter()
        .map(|level| level / full)
        .collect()
}

fn level_of(volume: u8) -> f32 {
    levels(&record(
        &mut chip(Stereo::Mono, &[(7, ALL_OFF), (8, volume)]),
        1,
    ))[100]
}

#[test]
fn volumes_are_logarithmic() {
    assert_eq!(level_of(0), 0.0);
    for volume in 2..16 {
        let step = 20.0 * (level_of(volume) / level_of(volume - 1)).log10();
        assert!(
            (1.2..4.5).contains(&step),
            "volume {volume} is {step} dB up"
        );
    }
}

#[test]
fn all_sixteen_envelopes_have_their_shapes() {
    // Four ramps of each: d falls, u rises, 0 stays silent, 1 stays at full volume.
    let shapes = "d000 d000 d000 d000 u000 u000 u000 u000 dddd d000 dudu d111 uuuu u111 udud u000";
    let volumes: Vec<_> = (0..16).map(level_of).collect();
    // A ramp of 16 steps lasts 256 times the period, in cycles of the chip's clock.
    let samples_per_step = 16.0 * 200.0 / (CLOCK as f32 / 2.0) * RATE as f32;
    for (shape, ramps) in (0..).zip(shapes.split(' ')) {
        let mut sound = chip(
            Stereo::Mono,
            &[(7, ALL_OFF), (8, 0x10), (11, 200), (13, shape)],
        );
        let heard = levels(&record(&mut sound, 6));
        for step in 0..64 {
            let expected = match ramps.as_bytes()[step / 16] {
                b'd' => 15 - step % 16,
                b'u' => step % 16,
                b'1' => 15,
                _ => 0,
            };
            let level = heard[((step as f32 + 0.5) * samples_per_step) as usize];
            assert!(
                (level - volumes[expected]).abs() < 0.002,
                "shape {shape}, step {step}"
            );
        }
    }
}

#[test]
fn noise_is_the_17_bit_sequence_at_its_period() {
    let heard = levels(&record(
        &mut chip(Stereo::Mono, &[(7, 0x37), (6, 31), (8, 15)]),
        5,
    ));
    let samples_per_bit = 16.0 * 31.0 / (CLOCK as f32 / 2.0) * RATE as f32;
    let bit = |n: usize| heard[((n as f32 + 0.5) * samples_per_bit + 7.0) as usize] > 0.5;
    assert!((0..320).all(|n| bit(n + 17) == (bit(n) != bit(n + 3))));
    assert!((60..260).contains(&(0..320).filter(|&n| bit(n)).count()));
}

#[test]
fn a_period_of_0_acts_as_1() {
    for (register, mixer, volume) in [(0, 0x3E, 15), (6, 0x37, 15), (11, ALL_OFF, 0x10)] {
        let [zero, one, two] = [0, 1, 2].map(|period| {
            let registers = [(7, mixer), (8, volume), (register, period), (13, 10)];
            record(&mut chip(Stereo::Mono, &registers), 1)
        });
        assert!(zero == one && one != two, "register {register}");
    }
}

#[test]
fn registers_read_back_only_the_bits_they_have() {
    let mut sound = chip(Stereo::Mono, &[]);
    let widths = [8, 4, 8, 4, 8, 4, 5, 8, 5, 5, 5, 8, 8, 4, 8, 8];
    for (register, bits) in (0..).zip(widths) {
        write(&mut sound, 0, register, 0xFF);
        assert_eq!(
            u32::from(sound.ay_read()),
            (1 << bits) - 1,
            "register {register}"
        );
    }
    write(&mut sound, 0, 0x11, 0x00);
    assert_eq!(sound.ay_read(), 0xFF, "another chip's address");
    sound.ay_select(1);
    assert_eq!(sound.ay_read(), 0x0F);
}

#[test]
fn volume_writes_play_samples_at_their_time() {
    let mut sound = chip(Stereo::Mono, &[(7, ALL_OFF)]);
    let volumes = [3, 15, 0, 9, 12, 1];
    (0..)
        .zip(volumes)
        .for_each(|(n, volume)| write(&mut sound, n * 7389, 8, volume));
    let heard = levels(&record(&mut sound, 1));
    for (n, volume) in volumes.into_iter().enumerate() {
        assert!(
            (heard[100 * n + 50] - level_of(volume)).abs() < 0.002,
            "write {n}"
        );
    }
}

#[test]
fn channels_stand_where_the_stereo_mode_names_them() {
    for (stereo, places) in [
        (Stereo::Mono, "MMM"),
        (Stereo::Abc, "LMR"),
        (Stereo::Acb, "LRM"),
    ] {
        let place = |channel: u8| match record(
            &mut chip(stereo, &[(7, ALL_OFF), (8 + channel, 15)]),
            1,
        )[50]
        {
            [0.1..1.0, 0.0] => 'L',
            [0.0, 0.1..1.0] => 'R',
            [left @ 0.1..1.0, right] if left == right => 'M',
            other => panic!("{other:?}"),
        };
        assert_eq!((0..3).map(place).collect::<String>(), places);
    }
}

#[test]
fn the_chip_keeps_its_place_while_unheard_and_through_a_restore() {
    let mut rng = fastrand::Rng::with_seed(8912);
    let (mut heard, mut unheard) = (chip(Stereo::Abc, &[]), Sound::new(CLOCK, true));
    for _ in 0..300 {
        let mut t = 0;
        for _ in 0..rng.u8(..8) {
            t += rng.u32(..10_000);
            let (register, value) = (rng.u8(..14), rng.u8(..) >> rng.u8(..8));
            write(&mut heard, t, register, value);
            write(&mut unheard, t, register, value);
        }
        heard.end_frame(FRAME);
        unheard.end_frame(FRAME);
        assert_eq!(heard.ay_state(), unheard.ay_state());
        let ((selected, registers), state) = (unheard.ay_registers().unwrap(), unheard.ay_state());
        unheard = Sound::new(CLOCK, true);
        unheard.restore_ay(selected, registers, state);
    }
}

#[test]
fn a_held_level_fades_to_silence_and_samples_keep_time() {
    let mut sound = chip(Stereo::Mono, &[]);
    sound.set_beeper(100, true, true);
    let samples = record(&mut sound, 500);
    assert!(samples[30][0] > 0.3);
    assert!(
        samples[RATE as usize / 2..]
            .iter()
            .all(|sample| *sample == [0.0; 2])
    );
    assert_eq!(
        samples.len() as u64,
        500 * u64::from(FRAME) * u64::from(RATE) / u64::from(CLOCK)
    );
}
