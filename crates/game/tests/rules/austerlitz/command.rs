//! Morale, command, rallying, generals and free rolls.

use serde_json::json;

use super::{Drill, Fight, drill, faces};

/// Guns on a British line, which has no bonus or penalty.
fn cannonade(keys: &str) -> Drill {
    (drill().french("artillery", [4, 5], "")).allied(
        "infantry",
        [9, 5],
        &format!("formation='line' nation='british' {keys}"),
    )
}

#[test]
fn morale_is_a_d20_at_or_under_the_rating() {
    let ratings = [
        ("excellent", 17),
        ("very_good", 16),
        ("good", 15),
        ("fair", 13),
        ("low", 11),
        ("poor", 9),
    ];
    for (morale, rating) in ratings {
        let drill = cannonade(&format!("morale='{morale}'"));
        let results = drill.each_face("CANNONADE", 20, |d| d.after(json!([])).result("cannonade"));
        assert_eq!(
            results,
            faces(&[(rating, "passed"), (20 - rating, "failed")]),
            "{morale}"
        );
    }
}

fn adrift(arm: &str, keys: &str) -> Drill {
    drill()
        .french(arm, [8, 5], keys)
        .unopposed()
        .general(0, "at=[3,5]")
        .general(1, "")
}

#[test]
fn a_unit_beyond_the_span_tests_its_response_less_3() {
    let results =
        adrift("infantry", "").each_face("SELF_COMMAND", 10, |d| d.begin().result("self-command"));
    assert_eq!(results, faces(&[(8 - 3, "passed"), (5, "failed")]));
    assert_eq!(
        adrift("infantry", "morale='poor'")
            .begin()
            .need("self-command"),
        5 - 3
    );
    for general in ["at=[4,5]", "at=[3,5],span=5"] {
        assert!(
            !adrift("infantry", "")
                .general(0, general)
                .begin()
                .has("self-command")
        );
    }
    assert!(
        !drill()
            .french("infantry", [8, 5], "")
            .unopposed()
            .begin()
            .has("self-command")
    );
}

#[test]
fn self_command_gives_a_whole_move_half_or_none() {
    let arms = [
        ("infantry", "", [30, 0]),
        ("artillery", "guns=12", [30, 0]),
        ("cavalry", "", [60, 30]),
        ("artillery", "horse=true guns=6", [60, 30]),
        ("artillery", "", [30, 30]),
    ];
    for (arm, keys, moves) in arms {
        let left = [1, 10].map(|face| {
            adrift(arm, keys).die("SELF_COMMAND", face).begin().unit(0)["move"].clone()
        });
        assert_eq!(left, moves, "{arm} {keys}");
    }
    let march = json!([{"id": 0, "target": [18, 5]}]);
    assert_eq!(
        adrift("cavalry", "")
            .die("SELF_COMMAND", 10)
            .after(march.clone())
            .unit(0)["at"],
        json!([10, 5])
    );
    adrift("infantry", "")
        .die("SELF_COMMAND", 10)
        .after(march)
        .assert_refused("too little of its move");
}

/// An Allied line is routed from the flank, and flees to [12, 5] with fair morale. Then it tries to rally.
fn routed(general: &str) -> Drill {
    (drill().french("infantry", [7, 5], ""))
        .allied("infantry", [9, 5], "facing='north' formation='line'")
        .general(0, "")
        .general(1, general)
        .die("FLANK", 20)
}

#[test]
fn a_general_rallies_the_routed_and_without_him_they_try_at_3_less() {
    for (general, need) in [("at=[14,5]", 7), ("at=[19,11]", 7 - 3)] {
        let fights = routed(general).each_face("RALLY", 10, |d| d.charge(1));
        let results: Vec<_> = fights.iter().map(|fight| fight.result("rally")).collect();
        assert_eq!(results, faces(&[(need, "passed"), (10 - need, "failed")]));
        assert_eq!(fights[0].unit(1)["state"], "disordered");
        assert_eq!(fights[0].unit(1)["morale"], "fair");
        assert_eq!(fights[8].unit(1)["state"], "routed");
        assert_eq!(fights[8].unit(1)["at"], json!([15, 5]));
        assert_eq!(
            fights[8].unit(1),
            fights[9].unit(1),
            "a 10 is no worse than a 9"
        );
    }
}

#[test]
fn with_no_generals_at_all_the_routed_rally_as_if_in_command() {
    let mut leaderless = routed("");
    leaderless.generals = Default::default();
    assert_eq!(leaderless.charge(1).need("rally"), 7);
}

fn melee() -> Drill {
    (drill().french("cavalry", [6, 5], "blown=true")).allied("cavalry", [9, 5], "blown=true")
}

#[test]
fn an_attached_general_helps_morale_and_combat_and_advances_with_his_unit() {
    let alone = melee().charge(1);
    assert_eq!([alone.need("charge"), alone.need("combat")], [15, 5]);
    let led = melee().general(0, "at=[6,5]").charge(1);
    assert_eq!([led.need("charge"), led.need("combat")], [17, 6]);
    assert_eq!(led.unit(0)["at"], json!([9, 5]));
    assert_eq!(led.line["generals"][0]["at"], json!([9, 5]));
}

#[test]
fn blucher_gives_3_in_attack_and_in_defence() {
    let blucher = |at| format!("at={at},attack=3,defence=3");
    assert_eq!(
        melee()
            .general(0, &blucher("[6,5]"))
            .charge(1)
            .need("combat"),
        5 + 3
    );
    assert_eq!(
        melee()
            .general(1, &blucher("[9,5]"))
            .charge(1)
            .need("combat"),
        5 - 3
    );
}

#[test]
fn wellington_moves_as_cavalry_and_from_react_gives_3_in_defence() {
    let ride = json!({"generals": [{"id": 1, "target": [9, 5]}]});
    for (keys, reached) in [("", 14), (",horseman=true", 13)] {
        let mut fight = melee()
            .general(1, &format!("at=[18,5]{keys}"))
            .after(json!([]));
        assert_eq!(
            fight.play(ride.clone()).line["generals"][0]["at"],
            json!([reached, 5])
        );
    }
    let react = json!({"generals": [{"id": 1, "react": true}]});
    let mut plain = melee().general(1, "at=[13,5]").after(json!([]));
    plain
        .play(react.clone())
        .assert_refused("not an order that it can take");

    let wellington = "at=[14,5],span=6,react=true,horseman=true,defence=3";
    let mut fight = melee()
        .general(0, "")
        .general(1, wellington)
        .after(json!([]));
    fight.play(react).play(json!([{"id": 0, "charge": 1}]));
    assert_eq!(
        (fight.result("general"), fight.need("combat")),
        ("reacted".into(), 5 - 3)
    );
}

/// How many of its side's rally and command steps a unit goes without its general.
fn steps_missed(fight: &mut Fight, unit: usize) -> usize {
    let mut missed = 0;
    for _ in 0..8 {
        missed += fight
            .all("self-command")
            .iter()
            .filter(|test| test["unit"] == unit)
            .count();
        fight.pass();
    }
    missed
}

#[test]
fn a_general_in_a_fight_is_killed_on_1_and_hurt_on_2_and_then_misses_two_steps() {
    let drill = melee().general(0, "at=[6,5],attack=3");
    let mut fights = drill.each_face("GENERAL", 10, |d| d.charge(1));
    let results: Vec<_> = fights.iter().map(|fight| fight.result("general")).collect();
    assert_eq!(results, faces(&[(1, "killed"), (1, "hurt"), (8, "unhurt")]));
    let missed = [0, 1, 2].map(|face| steps_missed(&mut fights[face], 0));
    assert_eq!(missed, [2, 2, 0]);
}

#[test]
fn an_overrun_general_misses_one_step_and_is_back_for_his_movement() {
    let drill = (drill()
        .french("cavalry", [6, 5], "")
        .allied("infantry", [12, 9], ""))
    .general(0, "")
    .general(1, "at=[8,5]");
    let mut fight = drill.after(json!([{"id": 0, "target": [9, 5]}]));
    let told: Vec<_> = fight
        .all("general")
        .iter()
        .map(|event| &event["result"])
        .collect();
    assert_eq!(told, ["overrun", "returned"]);
    assert_eq!(fight.line["generals"][1]["at"], json!([12, 9]));
    assert_eq!(steps_missed(&mut fight, 1), 1);
}

#[test]
fn free_rolls_are_one_for_4_turns_and_2_more_for_an_excellent_commander() {
    let rolls =
        |top| melee().general(0, "excellent=true").top(top).begin().line["free_rolls"].clone();
    assert_eq!(rolls("turns=24"), json!({"french": 8, "allied": 6}));
    assert_eq!(rolls("turns=11"), json!({"french": 4, "allied": 2}));
    assert_eq!(
        rolls("turns=24\nfree_rolls=1"),
        json!({"french": 1, "allied": 1})
    );
}

#[test]
fn a_free_roll_is_offered_only_to_the_side_that_a_grave_die_goes_against() {
    let drill =
        (drill()
            .french("cavalry", [6, 5], "")
            .allied("infantry", [9, 5], "formation='square'"))
        .top("free_rolls=1");
    let asked = drill.each_face("SQUARE", 20, |d| {
        let fight = d.charge(1);
        fight
            .questions
            .first()
            .map_or("nobody".into(), |q| q["side"].as_str().unwrap().to_owned())
    });
    assert_eq!(
        asked,
        faces(&[(15, "nobody"), (2, "french"), (3, "allied")])
    );
    assert!(
        drill
            .clone()
            .die("CHARGE", 20)
            .charge(1)
            .questions
            .is_empty()
    );
    assert!(
        drill
            .clone()
            .top("free_rolls=0")
            .die("SQUARE", 20)
            .charge(1)
            .questions
            .is_empty()
    );

    let mut fight = drill.die("SQUARE", 20).begin().saying_yes("free-roll");
    fight
        .battle
        .give_json(r#"{"orders":[{"id":0,"charge":1}]}"#)
        .unwrap();
    assert!(fight.battle.step().unwrap().unwrap().question.is_some());
    fight.load("SQUARE", 3).battle.answer("throw");
    fight.run_to_orders();
    let thrown: Vec<_> = fight
        .all("square")
        .iter()
        .map(|die| &die["result"])
        .collect();
    assert_eq!(thrown, ["broken", "repulsed"]);
    assert_eq!(fight.first("free-roll")["side"], "allied");
    assert_eq!(fight.men(1), 700);
    assert_eq!(fight.line["free_rolls"], json!({"french": 1, "allied": 0}));
}

#[test]
fn every_face_of_the_real_dice_comes_up_about_as_often() {
    let mut engine = melee().engine();
    engine
        .call("battle_new", |regs| {
            (regs.a, regs.de, regs.hl) = (1, 12, 34)
        })
        .unwrap();
    for sides in [6, 10, 12, 20] {
        let mut counts = vec![0; sides];
        for _ in 0..200 * sides {
            let face = engine
                .call("die_face", |regs| regs.bc = sides as u16)
                .unwrap()
                .a;
            counts[usize::from(face) - 1] += 1;
        }
        assert!(
            counts.iter().all(|count| (150..250).contains(count)),
            "{counts:?}"
        );
    }
}
