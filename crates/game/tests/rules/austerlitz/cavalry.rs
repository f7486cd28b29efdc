//! Charges, flanks, squares, pursuit, reactions and reserves.

use serde_json::json;

use super::{Drill, Fight, drill, faces};

fn melee(ours: &str, his: &str) -> Drill {
    (drill().french("cavalry", [6, 5], ours)).allied("cavalry", [9, 5], his)
}

#[test]
fn cavalry_tests_morale_to_charge() {
    let fights = melee("", "").each_face("CHARGE", 20, |d| d.charge(1));
    let fought: Vec<_> = fights.iter().map(|fight| fight.has("combat")).collect();
    assert_eq!(fought, (1..=20).map(|face| face <= 15).collect::<Vec<_>>());
    assert_eq!(
        (&fights[19].unit(0)["at"], &fights[19].unit(0)["fresh"]),
        (&json!([6, 5]), &json!(true))
    );
}

#[test]
fn the_first_charge_is_at_double_strength_and_winning_disorders() {
    let need = |ours, his| melee(ours, his).charge(1).need("combat");
    assert_eq!(need("strength=350", ""), 5);
    assert_eq!(need("", ""), need("strength=1400 blown=true", "blown=true"));
    assert_eq!(need("", ""), 8);
    let blown = [
        ("", "blown=true"),
        ("blown=true", "blown=true"),
        ("blown=true", ""),
    ];
    assert_eq!(blown.map(|(ours, his)| need(ours, his)), [9, 5, 3]);
    let kills = |ours| 700 - melee(ours, "").die("COMBAT", 2).charge(1).men(1);
    assert_eq!(
        [kills(""), kills("blown=true")],
        [50 * (2 + 28 / 8), 50 * (2 + 14 / 8)]
    );
    let fight = melee("", "").charge(1);
    assert_eq!(
        (&fight.unit(0)["fresh"], &fight.unit(0)["state"]),
        (&json!(false), &json!("disordered"))
    );
}

#[test]
fn close_combat_is_a_d10_and_costs_the_winner_a_figure() {
    let fights = melee("blown=true", "blown=true")
        .die("RALLY", 1)
        .each_face("COMBAT", 10, |d| d.charge(1));
    let results: Vec<_> = fights.iter().map(|fight| fight.result("combat")).collect();
    assert_eq!(
        results,
        faces(&[(1, "overthrew"), (4, "won"), (4, "lost"), (1, "routed")])
    );
    for (face, winner, fate) in [
        (1, 0, "rout"),
        (5, 0, "withdraw"),
        (6, 1, "withdraw"),
        (10, 1, "rout"),
    ] {
        let fight = &fights[face - 1];
        assert_eq!(fight.first("winners-loss")["unit"], winner);
        assert_eq!(fight.first(fate)["unit"], 1 - winner);
        assert_eq!([fight.men(winner), fight.men(1 - winner)], [650, 550]);
    }
}

#[test]
fn an_attack_on_a_flank_or_the_rear_forces_a_very_hard_test_and_failing_routs() {
    for facing in ["north", "east"] {
        let fights =
            melee("", &format!("facing='{facing}'")).each_face("FLANK", 20, |d| d.charge(1));
        let fought: Vec<_> = fights.iter().map(|fight| fight.has("combat")).collect();
        assert_eq!(
            fought,
            (1..=20).map(|face| face <= 15 - 7).collect::<Vec<_>>()
        );
        assert!(fights[8].has("rout") && !fights[8].has("winners-loss"));
    }
    for (at, is_flank) in [
        ([8, 4], false),
        ([8, 6], false),
        ([9, 4], true),
        ([10, 4], true),
    ] {
        let facing = if at[1] == 4 { "facing='south'" } else { "" };
        let drill = drill()
            .french("cavalry", at, facing)
            .allied("cavalry", [9, 5], "");
        assert_eq!(drill.charge(1).has("flank"), is_flank, "{at:?}");
    }
    assert!(
        !on_foot("formation='square' facing='east'")
            .charge(1)
            .has("flank")
    );
}

#[test]
fn victorious_cavalry_pursues_unless_it_is_told_to_rein_in_and_passes_its_test() {
    let won = melee("", "").die("COMBAT", 8);
    let stops = won.each_face("REIN_IN", 20, |d| d.charge(1).unit(0)["at"][0].to_string());
    assert_eq!(stops, faces(&[(15 - 4, "9"), (9, "11")]));
    let mut told = won.begin().saying_yes("rein-in");
    told.play(json!([{"id": 0, "charge": 1}]));
    assert!(told.has("pursuit") && !told.has("rein-in"));
    assert_eq!(told.men(1), won.charge(1).men(1) - 100);
}

fn on_foot(keys: &str) -> Drill {
    (drill().french("cavalry", [6, 5], "")).allied("infantry", [9, 5], keys)
}

#[test]
fn a_hasty_square_is_easiest_for_british_and_kgl_and_hardest_for_russians() {
    // A column's morale is 15 + 2.
    for (nation, need) in [
        ("british", 16),
        ("kgl", 16),
        ("austrian", 14),
        ("prussian", 14),
        ("russian", 12),
    ] {
        let ends = on_foot(&format!("nation='{nation}'")).each_face("HASTY_SQUARE", 20, |d| {
            let fight = d.charge(1);
            assert_eq!(fight.has("ridden-down"), fight.men(1) == 0);
            if fight.has("square") {
                "square"
            } else {
                "ridden down"
            }
            .to_owned()
        });
        assert_eq!(
            ends,
            faces(&[(need, "square"), (20 - need, "ridden down")]),
            "{nation}"
        );
    }
}

#[test]
fn only_formed_enemy_infantry_beside_it_prevents_a_hasty_square() {
    let tries = |arm, at, keys| {
        on_foot("")
            .french(arm, at, keys)
            .charge(2)
            .has("hasty-square")
    };
    assert!(!tries("infantry", [8, 4], ""));
    assert!(tries("infantry", [7, 3], ""));
    assert!(tries("infantry", [8, 4], "disordered=true"));
    assert!(tries("cavalry", [8, 4], ""));
}

#[test]
fn woods_and_buildings_save_infantry_from_being_ridden_down() {
    for (ground, is_saved) in [
        ('.', false),
        ('h', false),
        ('^', false),
        ('o', true),
        ('w', true),
        ('V', true),
    ] {
        let fight = on_foot("")
            .ground([9, 5], ground)
            .die("HASTY_SQUARE", 20)
            .charge(1);
        assert_eq!(
            (fight.has("combat"), fight.has("ridden-down")),
            (is_saved, !is_saved),
            "{ground}"
        );
    }
}

#[test]
fn a_steady_square_repulses_75_routs_10_and_breaks_15_times_in_100() {
    let fights = on_foot("formation='square'").each_face("SQUARE", 20, |d| d.charge(1));
    let results: Vec<_> = fights.iter().map(|fight| fight.result("square")).collect();
    assert_eq!(
        results,
        faces(&[(15, "repulsed"), (2, "routed"), (3, "broken")])
    );
    assert_eq!([fights[0].men(0), fights[0].men(1)], [600, 700]);
    assert_eq!(
        [&fights[0].unit(0)["state"], &fights[15].unit(0)["state"]],
        ["disordered", "routed"]
    );
    let broken = &fights[19];
    assert_eq!((broken.men(1), &broken.unit(0)["at"]), (0, &json!([8, 5])));
    assert!(!broken.has("rein-in") && !broken.has("pursuit"));
}

#[test]
fn lancers_and_supporting_fire_break_squares_more_often() {
    let lancers = drill().french("cavalry", [6, 5], "lancers=true").allied(
        "infantry",
        [9, 5],
        "formation='square'",
    );
    let supported = on_foot("formation='square'").french("artillery", [4, 2], "");
    for (drill, square) in [(lancers, 1), (supported, 2)] {
        let results = drill.each_face("SQUARE", 20, |d| d.charge(square).result("square"));
        assert_eq!(
            results,
            faces(&[(13, "repulsed"), (2, "routed"), (5, "broken")])
        );
    }
}

fn reacting(drill: Drill, orders: serde_json::Value) -> Fight {
    let mut fight = drill.begin().saying_yes("react");
    fight.play(orders);
    fight
}

#[test]
fn cavalry_on_react_may_charge_in_the_enemys_movement_as_the_attacker() {
    let drill = |keys| {
        drill()
            .french("cavalry", [3, 5], "")
            .allied("cavalry", [9, 5], keys)
    };
    let march = |x| json!([{"id": 0, "target": [x, 5]}]);
    let fight = reacting(drill("react=true"), march(5));
    assert_eq!(
        [
            &fight.first("react")["unit"],
            &fight.first("combat")["unit"]
        ],
        [1, 1]
    );
    assert_eq!(fight.need("combat"), 8);
    assert!(reacting(drill("react=true"), march(4)).questions.is_empty());
    assert!(reacting(drill(""), march(5)).questions.is_empty());
    assert!(!drill("react=true").after(march(5)).has("react"));

    let met = reacting(drill("react=true"), json!([{"id": 0, "charge": 1}]));
    assert_eq!(
        (met.all("combat").len(), &met.first("combat")["unit"]),
        (1, &json!(1))
    );
    assert_eq!(met.need("combat"), 5, "each is at double strength");
    let is_fresh = [&met, &fight].map(|fight| fight.unit(0)["fresh"] == true);
    assert_eq!(
        is_fresh,
        [false, true],
        "only a charge is spent by being met"
    );

    let mut ordered = drill("").begin().saying_yes("react");
    ordered
        .pass()
        .play(json!([{"id": 1, "formation": "react"}]));
    assert!(ordered.play(march(6)).has("react"));
}

/// Unit 0 charges unit 2. Units 1 and 3 are the reserves.
fn two_lines(generals: [&str; 2], orders: serde_json::Value) -> Fight {
    let drill = (melee("", "")
        .french("cavalry", [6, 7], "")
        .allied("cavalry", [13, 7], ""))
    .general(0, generals[0])
    .general(1, generals[1])
    .die("COMBAT", 7);
    let mut fight = drill.begin().saying_yes("reserve");
    fight.play(orders);
    fight
}

#[test]
fn each_side_may_commit_a_reserve_that_is_with_a_general_who_led_no_charge() {
    let committed = |generals, orders| -> Vec<_> {
        two_lines(generals, orders)
            .all("reserve")
            .iter()
            .map(|event| event["unit"].clone())
            .collect()
    };
    let charge = json!([{"id": 0, "charge": 2}]);
    assert_eq!(committed(["at=[5,6]", "at=[14,6]"], charge.clone()), [1, 3]);
    assert_eq!(
        committed(["at=[6,5]", "at=[14,6]"], charge.clone()),
        [3],
        "he led the charge"
    );
    assert_eq!(
        committed(["at=[5,6]", "at=[19,0]"], charge),
        [1],
        "he is far away"
    );
    let stirred = json!([{"id": 0, "charge": 2}, {"id": 1, "target": [7, 7]}]);
    assert_eq!(committed(["at=[5,6]", "at=[14,6]"], stirred), [3]);
    assert!(committed(["at=[5,6]", "at=[14,6]"], json!([])).is_empty());
}

#[test]
fn blown_cavalry_is_no_reserve() {
    let is_offered = |keys| {
        let fight = melee("", "")
            .allied("cavalry", [13, 7], keys)
            .die("COMBAT", 7)
            .charge(1);
        fight
            .questions
            .iter()
            .any(|asked| asked["rule"] == "reserve")
    };
    assert_eq!([is_offered(""), is_offered("blown=true")], [true, false]);
}

#[test]
fn a_general_who_led_the_charge_cannot_rally() {
    let need = |at| {
        melee("blown=true", "strength=1400")
            .general(0, at)
            .general(1, "")
            .die("COMBAT", 10)
            .charge(1)
            .pass()
            .need("rally")
    };
    assert_eq!([need("at=[4,4]"), need("at=[6,5]")], [7, 7 - 3]);
}

/// Unit 0 beats unit 1. Unit 2 is blown and 6 cells from where he stood, and unit 3 is blown and 7.
fn sweep(ours: &str) -> Drill {
    (melee(ours, "blown=true").allied("cavalry", [15, 2], "blown=true")).allied(
        "cavalry",
        [16, 8],
        "blown=true",
    )
}

#[test]
fn blown_cavalry_near_a_fresh_victor_panics_unless_it_has_a_fresh_reserve() {
    let tested = |fight: &Fight| fight.all("panic").iter().any(|test| test["unit"] == 2);
    let fights = sweep("").each_face("PANIC", 20, |d| d.charge(1));
    for (face, fight) in (1..).zip(&fights) {
        assert!(tested(fight));
        assert_eq!(
            [fight.men(2), fight.men(3)],
            [if face <= 15 - 7 { 700 } else { 550 }, 700]
        );
        assert_eq!(
            fight.all("rout").iter().any(|rout| rout["unit"] == 2),
            face > 15 - 7
        );
    }
    let with_reserve = |at, keys| sweep("").allied("cavalry", at, keys).charge(1);
    assert!(!with_reserve([15, 9], "").has("panic"));
    assert!(tested(&with_reserve([16, 9], "")));
    assert!(tested(&with_reserve([15, 9], "disordered=true")));
    assert!(!sweep("blown=true").charge(1).has("panic"));
}
