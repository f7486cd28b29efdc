//! Amalgamation and disbandment, from the worked examples in section 12 of the manual.

use zxw_game::battle::Phase;
use zxw_game::scenario::Morale::{self, Excellent, Fair, Good, VeryGood};

use crate::drill::{Drill, Fight, Recruit};

fn corps(units: &[(&str, u32, &str)]) -> Fight {
    let place = |(&(kind, men, morale), x)| (kind, men, morale, [x, 5]);
    let units: Vec<Recruit> = units.iter().zip(5..).map(place).collect();
    Drill::new().allied(&units).distant_enemy().start()
}

fn orange() -> Fight {
    corps(&[
        ("line", 1700, "excellent"),
        ("line", 3500, "excellent"),
        ("column", 1100, "poor"),
        ("square", 2100, "fair"),
        ("cavalry", 2800, "good"),
    ])
}

/// The id, men and morale of the Allied units that are left.
fn roll_call(fight: &mut Fight) -> Vec<(usize, u32, Morale)> {
    let (_, units) = fight.step().report.units.split_last().unwrap();
    let present = units.iter().filter(|unit| unit.at.is_some());
    present
        .map(|unit| (unit.id, unit.strength, unit.morale))
        .collect()
}

#[test]
fn the_manuals_amalgamation() {
    assert_eq!(
        roll_call(orange().give(r#"{"amalgamate":[[0,2]]}"#)),
        [
            (0, 2800, Good),
            (1, 3500, Excellent),
            (3, 2100, Fair),
            (4, 2800, Good)
        ]
    );
}

#[test]
fn the_manuals_disbandment() {
    assert_eq!(
        roll_call(orange().give(r#"{"disband":[2]}"#)),
        [
            (0, 2100, Excellent),
            (1, 3900, Excellent),
            (3, 2400, Fair),
            (4, 2800, Good)
        ]
    );
}

#[test]
fn the_manuals_second_disbandment_needs_400_more_losses() {
    let after = |first: u32, third: u32| {
        let mut fight = corps(&[
            ("line", 2100 - first, "excellent"),
            ("line", 3900 - third, "excellent"),
            ("line", 2400, "fair"),
            ("cavalry", 2800, "good"),
        ]);
        roll_call(fight.give(r#"{"disband":[2]}"#))
    };
    for (first, third) in [(400, 0), (0, 400), (150, 250)] {
        let expected = [(0, 4000, Excellent), (1, 4000, Excellent), (3, 2800, Good)];
        assert_eq!(after(first, third), expected);
    }
    assert_eq!(after(200, 150)[2], (2, 2400, Fair), "350 is not enough");
}

#[test]
fn an_odd_fifty_is_a_short_lot() {
    let line = |men| ("line", men, "good");
    let mut fight = corps(&[line(3950), line(1000), line(400), line(1000)]);
    let men = roll_call(fight.give(r#"{"disband":[2]}"#));
    assert_eq!(men, [(0, 4000, Good), (1, 1200, Good), (3, 1150, Good)]);
}

#[test]
fn the_first_unit_keeps_its_cell_and_order_with_the_mean_morale() {
    let mut fight = corps(&[("line", 2000, "very good"), ("column", 2000, "excellent")]);
    fight.send(1, [6, 2]).give(r#"{"amalgamate":[[1,0]]}"#);
    assert_eq!(roll_call(&mut fight), [(1, 4000, VeryGood)]);
    assert_eq!(fight.at(1), [6, 2]);
    let lost = fight.call("battle_verdict", &[], |_| ()).hl;
    assert_eq!(lost, 0, "men who change units are not lost");
}

fn refusal(mut fight: Fight, json: &str) -> String {
    let before = fight.image();
    assert!(
        fight.give(json).image() == before,
        "a refusal changes nothing"
    );
    fight.until(Phase::Allied).report.refused.concat()
}

#[test]
fn unsuitable_units_are_refused() {
    let fight = corps(&[
        ("line", 2000, "good"),
        ("line", 2050, "good"),
        ("line", 2550, "good"),
        ("cavalry", 500, "good"),
        ("artillery", 500, "good"),
    ]);
    for (json, reason) in [
        (r#"{"amalgamate":[[0,1]]}"#, "too strong"),
        (r#"{"amalgamate":[[1,0]]}"#, "too strong"),
        (r#"{"amalgamate":[[0,0]]}"#, "the same unit"),
        (r#"{"amalgamate":[[0,3]]}"#, "different types"),
        (r#"{"amalgamate":[[3,4]]}"#, "different types"),
        (r#"{"amalgamate":[[0,5]]}"#, "the other side"),
        (r#"{"disband":[2]}"#, "too strong"),
        (r#"{"disband":[3]}"#, "no room"),
        (r#"{"disband":[5]}"#, "the other side"),
    ] {
        let given = refusal(fight.clone(), json);
        assert!(given.contains(reason), "{json}: {given}");
    }
    let unit = |at| [("line", 500, "good", at)];
    let apart = Drill::new().allied(&unit([1, 1])).allied(&unit([2, 1]));
    let given = refusal(apart.distant_enemy().start(), r#"{"amalgamate":[[0,1]]}"#);
    assert!(given.contains("different corps"), "{given}");
}

#[test]
fn the_corps_must_be_together_and_clear_of_the_enemy() {
    let unit = |at| ("square", 500, "good", at);
    let start = |left, right, enemy| {
        let drill = Drill::new().allied(&[unit([left, 5]), unit([right, 5])]);
        drill.french(&[unit(enemy)]).start()
    };
    // The HQ is at [10, 5] each time.
    for json in [r#"{"amalgamate":[[0,1]]}"#, r#"{"disband":[1]}"#] {
        assert!(refusal(start(9, 11, [10, 8]), json).contains("within 3 of the enemy"));
        assert!(refusal(start(5, 14, [30, 5]), json).contains("more than 4 from the HQ"));
        assert!(refusal(start(6, 14, [15, 5]), json).contains("next to the enemy"));
        assert_eq!(start(6, 14, [10, 9]).give(json).unit(0).strength, 1000);
    }
}
