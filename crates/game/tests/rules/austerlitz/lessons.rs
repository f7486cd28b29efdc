//! The sources' lessons come out of the rules, with real dice over many seeds.

use serde_json::{Value, json};

use super::{Drill, Fight, drill};

const SEEDS: u64 = 100;

/// In how many of a hundred battles something comes about.
fn per_cent(drill: &Drill, happens: impl Fn(Fight) -> bool) -> usize {
    let engine = drill.engine();
    let count = (0..SEEDS)
        .filter(|&seed| happens(Fight::new(&engine, seed)))
        .count();
    println!("{count}%");
    count
}

fn holds(fight: &Fight, id: usize, at: [u8; 2]) -> bool {
    fight.unit(id)["at"] == json!(at)
}

#[test]
fn fresh_cavalry_beats_blown_cavalry_of_half_as_much_again() {
    let drill = (drill().french("cavalry", [6, 5], "strength=600")).allied(
        "cavalry",
        [9, 5],
        "strength=900 blown=true",
    );
    let wins = per_cent(&drill, |mut fight| {
        while !fight.play(json!([{"id": 0, "charge": 1}])).has("combat") {
            fight.pass();
        }
        !holds(&fight, 1, [9, 5])
    });
    assert!(wins >= 70, "{wins}%");
}

#[test]
fn the_side_with_the_last_reserve_wins_the_cavalry_fight() {
    let french = [4, 5, 6]
        .iter()
        .fold(drill(), |drill, &y| drill.french("cavalry", [6, y], ""));
    let drill = french
        .allied("cavalry", [9, 4], "")
        .allied("cavalry", [9, 6], "")
        .allied("cavalry", [13, 5], "");
    let holds_the_field = |charges: Value| {
        per_cent(&drill, |fight| {
            let mut fight = fight.saying_yes("reserve");
            fight.play(charges.clone());
            let men = |ids: [usize; 3]| ids.map(|id| fight.men(id)).iter().sum::<u64>();
            let last = fight
                .events
                .iter()
                .rfind(|event| event["rule"] == "winners-loss");
            men([0, 1, 2]) >= men([3, 4, 5])
                && last.is_some_and(|won| won["unit"].as_u64() < Some(3))
        })
    };
    let charge = |id, enemy| json!({"id": id, "charge": enemy});
    let all_in = holds_the_field(json!([charge(0, 3), charge(2, 4), {"id": 1, "target": [8, 5]}]));
    let one_back = holds_the_field(json!([charge(0, 3), charge(2, 4)]));
    assert!(one_back > all_in, "{one_back}% against {all_in}%");
}

#[test]
fn a_steady_british_line_stops_a_naked_column() {
    let drill = (drill().french("infantry", [6, 5], "strength=1000")).allied(
        "infantry",
        [9, 5],
        "formation='line' nation='british'",
    );
    let stopped = per_cent(&drill, |mut fight| {
        holds(fight.play(json!([{"id": 0, "charge": 1}])), 1, [9, 5])
    });
    assert!(stopped >= 85, "{stopped}%");
}

#[test]
fn a_screened_column_breaks_a_poor_line_with_open_flanks() {
    let drill = (drill().french("infantry", [6, 5], "formation='screened'")).allied(
        "infantry",
        [9, 5],
        "formation='line' morale='poor'",
    );
    let broken = per_cent(&drill, |mut fight| {
        !holds(fight.play(json!([{"id": 0, "charge": 1}])), 1, [9, 5])
    });
    assert!(broken >= 80, "{broken}%");
}

#[test]
fn massed_guns_open_a_gap_that_scattered_ones_do_not() {
    let gaps = |rows: [u8; 3]| {
        let guns = rows
            .iter()
            .fold(drill(), |drill, &y| drill.french("artillery", [4, y], ""));
        let drill = [4, 5, 6].iter().fold(guns, |drill, &y| {
            drill.allied("infantry", [9, y], "formation='line' nation='prussian'")
        });
        per_cent(&drill, |mut fight| {
            let orders: Value = (0..3).map(|id| json!({"id": id, "fire": 3 + id})).collect();
            fight.play(orders.clone()).pass().play(orders);
            (3..6).any(|id| !holds(&fight, id, [9, id as u8 + 1]))
        })
    };
    let (massed, scattered) = (gaps([4, 5, 6]), gaps([2, 5, 8]));
    assert!(
        massed >= 70 && scattered <= 10,
        "{massed}% and {scattered}%"
    );
}

#[test]
fn a_garrison_holds_against_twice_its_number_for_four_turns() {
    let drill = (drill()
        .french("infantry", [7, 4], "")
        .french("infantry", [7, 6], ""))
    .allied("infantry", [9, 5], "formation='deployed'")
    .ground([9, 5], 'V');
    let held = per_cent(&drill, |mut fight| {
        for _ in 0..4 {
            fight
                .play(json!([{"id": 0, "charge": 2}, {"id": 1, "charge": 2}]))
                .pass();
        }
        holds(&fight, 2, [9, 5])
    });
    assert!(held >= 60, "{held}%");
}

#[test]
fn a_charge_wins_about_as_often_as_its_forecast_says() {
    let charges = [
        ("cavalry", "", "cavalry", "facing='north'"),
        ("cavalry", "lancers=true", "infantry", "formation='line'"),
        ("infantry", "", "infantry", "formation='line'"),
        ("infantry", "formation='screened'", "infantry", ""),
        ("infantry", "", "artillery", ""),
        (
            "infantry",
            "formation='screened' morale='low'",
            "artillery",
            "",
        ),
        ("cavalry", "morale='low'", "artillery", ""),
    ];
    for (arm, ours, enemy, his) in charges {
        let drill = drill().french(arm, [6, 5], ours).allied(enemy, [9, 5], his);
        let mut fight = drill.begin();
        let engine = fight.battle.engine_mut();
        let units = engine.unit_addresses().unwrap();
        let forecast = engine.call("charge_odds", |regs| {
            (regs.ix, regs.iy) = (units[0], units[1])
        });
        let wins = per_cent(&drill, |mut fight| {
            !holds(fight.play(json!([{"id": 0, "charge": 1}])), 1, [9, 5])
        });
        let forecast = usize::from(forecast.unwrap().a);
        assert!(
            wins.abs_diff(forecast) <= 12,
            "{arm} on {enemy}: {wins}% and not {forecast}%"
        );
    }
}
