//! Scenario files and orders: their defaults, and their faults.

use serde_json::json;
use zxw_game::driver::{Battle, Commander, Settings};
use zxw_game::shipped;
use zxw_game_build::Scenario;
use zxw_game_build::games::austerlitz::GAME;

use super::{Drill, Fight, LOADED, drill};

#[test]
fn a_unit_needs_only_the_usual_keys() {
    let text = drill()
        .french("artillery", [4, 9], "")
        .allied("infantry", [5, 2], "")
        .text();
    let text = text
        .replace(",facing='east'", "")
        .replace(",facing='west'", "")
        .replace("side='allied'", "side='allied'\nprussian=true");
    let fight = Fight::new(
        &LOADED
            .with_scenario(&Scenario::parse(GAME, &text).unwrap())
            .unwrap(),
        0,
    );
    let seen =
        [0, 1].map(|id| ["facing", "nation", "formation"].map(|key| fight.unit(id)[key].clone()));
    assert_eq!(
        seen,
        [
            ["north", "french", "unlimbered"],
            ["south", "austrian", "column"]
        ]
    );
}

#[test]
fn a_fault_in_one_of_its_own_keys_is_named() {
    let unit = |arm, keys| drill().french(arm, [4, 5], keys).unopposed();
    let faults: [(Drill, &str); 8] = [
        (
            unit("infantry", "lancers=true"),
            "only cavalry has `lancers`",
        ),
        (
            unit("infantry", "nation='martian'"),
            "`nation` must be french, austrian",
        ),
        (
            unit("artillery", "guns=7"),
            "`guns` must be a weight of shot",
        ),
        (
            unit("artillery", "formation='square'"),
            "unlimbered or limbered for artillery",
        ),
        (
            unit("infantry", "formation='deployed'"),
            "does not start in a village",
        ),
        (
            unit("infantry", "").general(0, "span=0"),
            "`span` must be a whole number from 1 to 9",
        ),
        (
            unit("infantry", "").general(0, "at=[19,0]"),
            "starts at [19, 0], where the enemy's",
        ),
        (
            unit("infantry", "").top("free_rolls=-1"),
            "`free_rolls` must be a whole number",
        ),
    ];
    for (drill, words) in faults {
        let fault = Scenario::parse(GAME, &drill.text())
            .unwrap_err()
            .to_string();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn an_order_that_cannot_be_obeyed_says_why() {
    let drill = (drill()
        .french("infantry", [6, 5], "")
        .french("cavalry", [0, 0], ""))
    .allied("cavalry", [8, 5], "");
    let orders = [
        (
            json!({"id": 0, "charge": 2}),
            "only cavalry charges cavalry",
        ),
        (json!({"id": 1, "charge": 2}), "out of reach"),
        (json!({"id": 1, "charge": 0}), "not an enemy"),
        (json!({"id": 1, "fire": 2}), "cannot fire"),
        (json!({"id": 1, "charge": 9}), "no unit has id 9"),
        (json!({"id": 1, "charge": 2, "fire": 2}), "not both"),
        (json!({"id": 0, "target": [20, 5]}), "off the map"),
        (json!({"id": 2, "facing": "north"}), "the other side"),
    ];
    for (order, words) in orders {
        drill.after(json!([order])).assert_refused(words);
    }
    drill
        .after(json!({"generals": [{"id": 0, "target": [1, 1]}]}))
        .assert_refused("no general");
}

#[test]
fn an_enemy_that_holds_gives_no_orders_but_reacts_and_fires() {
    let drill = (drill()
        .french("cavalry", [3, 5], "")
        .french("infantry", [6, 9], ""))
    .allied("cavalry", [9, 5], "react=true")
    .allied("infantry", [9, 9], "formation='line'")
    .top("enemy='hold'\nluck=false");
    let mut battle = Battle::new(
        &drill.engine(),
        Settings::against_computer(GAME, Commander::Caller),
    )
    .unwrap();
    battle.step().unwrap();
    battle
        .give_json(r#"{"orders":[{"id":0,"target":[6,5]}]}"#)
        .unwrap();
    let [french, allied] = [0; 2].map(|_| json!(battle.step().unwrap()));
    assert_eq!(french["events"][0]["rule"], "react");
    assert_eq!(
        [&allied["events"][0]["rule"], &allied["units"][3]["at"]],
        [&json!("volley"), &json!([9, 9])]
    );
}

#[test]
fn mont_st_jean_has_24_turns_eight_free_rolls_a_side_and_the_british_horse_on_react() {
    let scenario = shipped::scenario(GAME, "mont-st-jean").unwrap();
    let fight = Fight::new(&LOADED.with_scenario(&scenario).unwrap(), 0);
    assert_eq!(scenario.conditions.turns, Some(24));
    assert_eq!(fight.line["free_rolls"], json!({"french": 8, "allied": 8}));
    let units = fight.line["units"].as_array().unwrap().iter();
    let horse: Vec<_> = units.filter(|unit| unit["type"] == "cavalry").collect();
    for unit in &horse {
        assert_eq!(
            unit["react"],
            unit["nation"] == "british" || unit["nation"] == "kgl",
            "{unit}"
        );
    }
    for nation in ["british", "dutch-belgian", "brunswick", "hanoverian"] {
        assert!(horse.iter().any(|unit| unit["nation"] == nation));
    }
}
