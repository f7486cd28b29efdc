//! How long the player is kept waiting, in the emulated machine's own time.

use zxw_game::battle::{Battle, Commander, Phase, Settings};
use zxw_game::scenario::{Morale, Side};
use zxw_tournament::drill::{Drill, Recruit};
use zxw_tournament::field::Kind::{self, Artillery, Cavalry, Column, Line};
use zxw_tournament::referee::T_STATES_A_SECOND;
use zxw_tournament::table::{SOUND, median};

use crate::waterloo;

#[test]
fn at_waterloo_the_median_wait_is_a_second_or_less() {
    let score = SOUND.play(&waterloo(), 2, 3, 1, &|| ()).unwrap();
    let (median, longest) = (median(score.thinking()), score.thinking().max().unwrap());
    assert!(
        median <= T_STATES_A_SECOND && longest <= 3 * T_STATES_A_SECOND,
        "{median} and {longest} T-states"
    );
}

/// Seven corps of six a side, `spacing` cells apart in each corps, with the armies' first ranks
/// `gap` apart. With a negative gap they are mixed together.
fn full_armies(kinds: &[Kind], men: u32, morale: Morale, spacing: i32, gap: i32) -> Drill {
    let mut drill = Drill::new(32, 24);
    for (side, front, back, shift) in [
        (Side::Allied, 11 - gap / 2, -1, 0),
        (Side::French, 11 - gap / 2 + gap, 1, spacing - 1),
    ] {
        for corps in 0..7 {
            let unit = |place: i32| {
                let kind = kinds[(corps + place) as usize % kinds.len()];
                Recruit::new(
                    kind,
                    men,
                    2 + 4 * corps + spacing * (place % 2) + shift,
                    front + back * spacing * (place / 2),
                )
                .with(morale)
            };
            drill.corps(side, &(0..6).map(unit).collect::<Vec<_>>());
        }
    }
    drill
}

/// The time that each side takes over its orders, turn by turn.
fn waits(drill: &Drill, turns: u32) -> Vec<u64> {
    let engine = waterloo().with_scenario(&drill.scenario()).unwrap();
    let settings = Settings {
        turns,
        allied: Commander::Computer,
        ..Settings::default()
    };
    let mut battle = Battle::new(&engine, settings).unwrap();
    let mut waits = Vec::new();
    while let Some(report) = battle.step().unwrap() {
        if matches!(report.phase, Phase::Allied | Phase::French) {
            waits.push(battle.think_t_states());
        }
    }
    waits
}

#[test]
fn with_42_units_a_side_it_never_takes_three_seconds() {
    let mut longest = Vec::new();
    for kinds in [
        &[Column][..],
        &[Cavalry],
        &[Artillery],
        &[Line, Cavalry, Artillery],
    ] {
        for (men, morale, spacing, gap) in [
            (4000, Morale::Excellent, 2, 5),
            (4000, Morale::Excellent, 2, -3),
            (1000, Morale::Fair, 1, 6),
        ] {
            let waits = waits(&full_armies(kinds, men, morale, spacing, gap), 2);
            longest.push(waits.into_iter().max().unwrap());
        }
    }
    assert!(
        longest.iter().all(|&wait| wait <= 3 * T_STATES_A_SECOND),
        "{longest:?}"
    );
}
