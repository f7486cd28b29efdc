//! The beeper on the 48K, and the AY chip on the 128K.

use zxw_game::Game;
use zxw_machine::Model;
use zxw_machine::sound::{SoundFormat, Stereo};
use zxw_machine::tape::LoadMode;
use zxw_tests::Player;

use crate::{BEGIN, DRILL, WATERLOO, battle, end_turn};

const AY_CLOCK_HZ: f64 = 1_773_450.0;

fn on_the_128k() -> Player {
    Player::load(
        Game::Waterloo.built(),
        Model::Spectrum128,
        LoadMode::Instant,
    )
}

/// In how many of the next `frames` there is something to hear.
pub fn loud_frames(player: &mut Player, frames: u32) -> usize {
    let format = SoundFormat {
        rate: 44_100,
        stereo: Stereo::Mono,
    };
    player.machine.set_sound_output(Some(format));
    let loud = |_: &u32| {
        player.run(1);
        let samples = player.machine.samples();
        (samples.windows(2)).any(|pair| (pair[0][0] - pair[1][0]).abs() > 0.01)
    };
    (0..frames).filter(loud).count()
}

/// Asserts that the fife's next pitches, in hertz, are those of `tune`.
pub fn assert_plays(player: &mut Player, tune: &[f64]) {
    let mut notes = Vec::new();
    for _ in 0..130 {
        let (_, registers) = player.machine.sound().ay_registers().unwrap();
        let period = u16::from_le_bytes([registers[0], registers[1]]);
        let hertz = AY_CLOCK_HZ / 16.0 / f64::from(period);
        if period != 0 && notes.last() != Some(&hertz) {
            notes.push(hertz);
        }
        player.run(1);
    }
    assert!(notes.len() >= tune.len(), "{notes:?}");
    for (played, written) in notes.iter().zip(tune) {
        assert!((played / written - 1.0).abs() < 0.005, "{notes:?}");
    }
}

#[test]
fn a_battle_is_heard_on_the_beeper_unless_sound_is_off() {
    assert!(loud_frames(DRILL.begun("").tap('0'), 200) > 15);
    assert_eq!(loud_frames(DRILL.begun("GXE").tap('0'), 200), 0);
}

#[test]
fn the_128k_plays_the_british_grenadiers_in_tune() {
    let mut player = on_the_128k();
    // D G D G A B A B C D, in equal temperament.
    let tune = [
        587.3, 784.0, 587.3, 784.0, 880.0, 987.8, 880.0, 987.8, 1046.5, 1174.7,
    ];
    assert_plays(&mut player, &tune);
    assert!(loud_frames(&mut player.clone(), 50) > 40);
    player.press("X").run(25);
    assert_eq!(loud_frames(&mut player, 50), 0);
}

#[test]
fn the_128k_has_its_effects_on_the_ay_and_is_quiet_between_them() {
    let player = &mut on_the_128k();
    player.press(BEGIN).run(50);
    assert_eq!(loud_frames(player, 50), 0);
    player.tap('U');
    assert!(loud_frames(player, 20) > 5);
    let tone_c = player.machine.sound().ay_registers().unwrap().1[4];
    assert_ne!(tone_c, 0);
}

#[test]
fn the_128k_fights_the_same_battle_as_the_48k() {
    let (small, large) = (&mut WATERLOO.begun(""), &mut on_the_128k());
    let dice = small.symbol("dice");
    large.press(BEGIN);
    large.machine.load(dice, &small.machine.peek_bytes(dice, 4));
    for _ in 0..3 {
        end_turn(small).press(" ");
        large.press("0 ");
    }
    assert_eq!(battle(small), battle(large));
}
