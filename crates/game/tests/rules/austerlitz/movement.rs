//! Marching, turning, the ground, disorder and withdrawal.

use serde_json::{Value, json};

use super::{Drill, Fight, drill};

fn lone(arm: &str, keys: &str) -> Drill {
    drill().french(arm, [4, 5], keys).unopposed()
}

fn east(drill: &Drill) -> Fight {
    drill.after(json!([{"id": 0, "target": [18, 5]}]))
}

fn cells(drill: &Drill) -> u64 {
    east(drill).unit(0)["at"][0].as_u64().unwrap() - 4
}

fn state(fight: &Fight) -> &Value {
    &fight.unit(0)["state"]
}

#[test]
fn each_formation_has_its_pace_and_rough_ground_halves_it() {
    let paces = [
        ("cavalry", "", 5, 2),
        ("infantry", "", 3, 1),
        ("infantry", "formation='line'", 2, 1),
        ("infantry", "formation='screened'", 2, 1),
        ("infantry", "formation='square'", 1, 1),
        ("artillery", "", 1, 1),
        ("artillery", "formation='limbered'", 3, 1),
        ("artillery", "formation='limbered' guns=12", 2, 1),
        ("artillery", "formation='limbered' horse=true", 5, 2),
    ];
    for (arm, keys, open, rough) in paces {
        assert_eq!(cells(&lone(arm, keys)), open, "{arm} {keys}");
        for woods in ['w', 'o'] {
            let wooded = (5..12).fold(lone(arm, keys), |drill, x| drill.belt(x, woods));
            assert_eq!(cells(&wooded), rough, "{arm} {keys} in {woods}");
        }
    }
}

#[test]
fn passing_through_friends_costs_nothing_but_a_march_ends_in_a_free_cell() {
    let behind = lone("infantry", "")
        .french("infantry", [5, 5], "")
        .french("cavalry", [6, 5], "");
    assert_eq!(cells(&behind), 3);
    assert_eq!(state(&east(&behind)), "formed");
    assert_eq!(
        cells(&lone("infantry", "").french("infantry", [7, 5], "")),
        2
    );
}

#[test]
fn a_march_stops_on_touching_the_enemy() {
    assert_eq!(
        cells(&lone("cavalry", "").allied("infantry", [7, 4], "")),
        2
    );
}

#[test]
fn wheeling_is_at_half_speed_and_a_column_turns_as_a_change_of_formation() {
    let north = json!([{"id": 0, "facing": "north"}, {"id": 0, "target": [4, 0]}]);
    for (arm, keys, marched) in [
        ("cavalry", "", 5 - 2),
        ("infantry", "formation='line'", 2 - 2),
        ("infantry", "", 3 - 1),
    ] {
        let fight = lone(arm, keys).after(north.clone());
        assert_eq!(fight.unit(0)["facing"], "north");
        assert_eq!(fight.unit(0)["at"], json!([4, 5 - marched]), "{arm} {keys}");
    }
    let deploys = json!([{"id": 0, "target": [18, 5], "formation": "column"}]);
    assert_eq!(
        lone("infantry", "formation='line'").after(deploys).unit(0)["at"],
        json!([6, 5])
    );
}

#[test]
fn next_to_an_enemy_nobody_wheels_but_a_column_may_turn() {
    let turn = |arm, keys| {
        lone(arm, keys)
            .allied("cavalry", [5, 6], "")
            .after(json!([{"id": 0, "facing": "south"}]))
    };
    turn("infantry", "formation='line'").assert_refused("cannot wheel next to the enemy");
    turn("cavalry", "").assert_refused("cannot wheel next to the enemy");
    assert_eq!(turn("infantry", "").unit(0)["facing"], "south");
}

#[test]
fn dense_woods_but_not_orchards_disorder_lines_unlimbered_guns_and_changes_of_formation() {
    let marches = [
        ("infantry", "formation='line'", "disordered"),
        ("artillery", "", "disordered"),
        ("cavalry", "", "disordered"),
        ("infantry", "", "formed"),
        ("artillery", "formation='limbered'", "formed"),
    ];
    for (arm, keys, in_woods) in marches {
        assert_eq!(
            state(&east(&lone(arm, keys).belt(5, 'w'))),
            in_woods,
            "{arm} {keys}"
        );
        assert_eq!(
            state(&east(&lone(arm, keys).belt(5, 'o'))),
            "formed",
            "{arm} {keys}"
        );
    }
    let leaving = |arm, keys, ground| state(&east(&lone(arm, keys).belt(4, ground))).clone();
    assert_eq!(leaving("infantry", "formation='line'", 'w'), "disordered");
    assert_eq!(leaving("cavalry", "", '~'), "disordered");
    assert_eq!(leaving("infantry", "", 'w'), "formed");
    let change = |ground| {
        lone("infantry", "formation='line'")
            .belt(4, ground)
            .after(json!([{"id": 0, "formation": "column"}]))
    };
    assert_eq!(
        [state(&change('w')), state(&change('o'))],
        ["disordered", "formed"]
    );
}

#[test]
fn streams_are_forded_only_in_column_and_guns_need_a_bridge() {
    // The cells that it goes, by the ford and by the bridge.
    let crossings = [
        ("infantry", "", 2, 3),
        ("infantry", "formation='line'", 0, 0),
        ("infantry", "formation='square'", 0, 0),
        ("cavalry", "", 4, 5),
        ("artillery", "formation='limbered'", 0, 3),
        ("artillery", "", 0, 0),
    ];
    for (arm, keys, ford, bridge) in crossings {
        let stream = lone(arm, keys).belt(5, '~');
        assert_eq!(
            [cells(&stream), cells(&stream.ground([5, 5], '='))],
            [ford, bridge],
            "{arm} {keys}"
        );
    }
    let stream = |arm| lone(arm, "").belt(5, '~');
    assert_eq!(state(&east(&stream("cavalry"))), "disordered");
    assert_eq!(
        state(&east(&stream("cavalry").ground([5, 5], '='))),
        "formed"
    );
    assert_eq!(state(&east(&stream("infantry"))), "formed");
}

#[test]
fn a_disordered_unit_re_forms_only_by_resting_for_a_turn() {
    let disordered = lone("infantry", "disordered=true");
    assert_eq!(state(&disordered.after(json!([]))), "formed");
    assert_eq!(
        (cells(&disordered), state(&east(&disordered)).clone()),
        (1, json!("disordered"))
    );
    disordered
        .after(json!([{"id": 0, "formation": "line"}]))
        .assert_refused("disordered");
    disordered
        .allied("infantry", [6, 5], "")
        .charge(2)
        .assert_refused("disordered");
}

#[test]
fn a_unit_withdraws_as_a_disordered_column_and_disorders_friends_directly_behind() {
    let drill = (drill().french("infantry", [6, 5], ""))
        .allied("infantry", [8, 5], "formation='line'")
        .allied("infantry", [9, 5], "")
        .allied("infantry", [9, 6], "")
        .die("COLUMN_ATTACK", 12);
    let fight = drill.charge(1);
    assert_eq!(fight.first("withdraw")["unit"], 1);
    assert_eq!(
        (&fight.unit(1)["at"], &fight.unit(1)["formation"]),
        (&json!([10, 5]), &json!("column"))
    );
    let states = [1, 2, 3].map(|id| fight.unit(id)["state"].clone());
    assert_eq!(states, ["disordered", "disordered", "formed"]);
}

#[test]
fn one_order_moves_a_whole_command_with_its_general() {
    let drill =
        (lone("infantry", "")
            .french("infantry", [5, 5], "")
            .french("infantry", [4, 6], ""))
        .french("artillery", [4, 7], "")
        .general(0, "at=[3,5]");
    let fight =
        drill.after(json!({"commands": [{"id": 0, "target": [4, 5], "formation": "line"}]}));
    let cells = [0, 1, 2, 3].map(|id| fight.unit(id)["at"].clone());
    assert_eq!(
        json!(cells),
        json!([[5, 5], [6, 5], [5, 6], [4, 7]]),
        "unlimbered guns stay"
    );
    assert_eq!(fight.line["generals"][0]["at"], json!([4, 5]));
    assert_eq!(fight.unit(2)["formation"], "line");
}
