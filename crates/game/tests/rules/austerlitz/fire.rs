//! Volleys, cannonades, grand batteries and counter-battery fire.

use serde_json::json;

use super::{Drill, Fight, drill, faces};

pub fn firing(keys: &str, range: u8) -> Drill {
    (drill().french("infantry", [5, 5], &format!("formation='line' {keys}"))).allied(
        "infantry",
        [5 + range, 5],
        "",
    )
}

pub fn fire(drill: &Drill) -> Fight {
    drill.after(json!([]))
}

fn kills(drill: Drill) -> Vec<u64> {
    drill.each_face("VOLLEY", 6, |d| 700 - fire(&d).men(1))
}

#[test]
fn the_three_ranges_stand_as_60_40_25_and_700_men_can_kill_150() {
    let tables = [1, 2, 3].map(|range| kills(firing("", range)));
    assert_eq!(tables[0], [50, 50, 100, 100, 150, 150]);
    assert_eq!(
        tables.map(|table| table.iter().sum::<u64>()),
        [600, 400, 250]
    );
    assert!(!fire(&firing("", 4)).has("volley"));
}

#[test]
fn elite_british_and_rifles_add_to_the_die_and_the_untrained_have_a_weaker_table() {
    for keys in ["elite=true", "nation='british'", "rifles=true"] {
        assert_eq!(
            kills(firing(keys, 1)),
            [50, 100, 100, 150, 150, 200],
            "{keys}"
        );
    }
    let best = fire(&firing("elite=true nation='british' rifles=true", 1));
    assert_eq!(best.first("volley")["modifier"], 3);
    assert_eq!(
        kills(firing("untrained=true", 1)),
        [0, 50, 50, 100, 100, 100]
    );
}

#[test]
fn a_column_fires_a_third_of_its_muskets() {
    let column = drill()
        .french("infantry", [5, 5], "")
        .allied("infantry", [6, 5], "");
    assert_eq!(kills(column), [0, 0, 50, 50, 50, 50]);
}

#[test]
fn losses_that_reach_the_disorder_number_in_one_phase_disorder() {
    for (morale, number) in [
        ("poor", 2),
        ("low", 2),
        ("fair", 3),
        ("good", 3),
        ("very_good", 4),
        ("excellent", 4),
    ] {
        let drill = (drill().french("infantry", [5, 5], "formation='line' elite=true")).allied(
            "infantry",
            [6, 5],
            &format!("morale='{morale}'"),
        );
        for fight in drill.each_face("VOLLEY", 6, |d| fire(&d)) {
            assert_eq!(
                fight.unit(1)["state"] == "disordered",
                700 - fight.men(1) >= 50 * number,
                "{morale}"
            );
        }
    }
}

#[test]
fn fire_goes_to_the_nearest_in_front_unless_a_target_is_chosen() {
    let drill = firing("", 2)
        .allied("infantry", [8, 8], "")
        .allied("infantry", [5, 6], "");
    assert_eq!(fire(&drill).first("volley")["enemy"], 1);
    assert_eq!(
        drill.after(json!([{"id": 0, "fire": 2}])).first("volley")["enemy"],
        2
    );
    drill
        .after(json!([{"id": 0, "fire": 3}]))
        .assert_refused("not to its front");
}

#[test]
fn a_rout_by_fire_costs_the_winner_nothing_and_he_may_advance() {
    let drill = (drill().french("infantry", [5, 5], "formation='line'"))
        .allied("infantry", [6, 5], "disordered=true")
        .die("VOLLEY", 6);
    let results = drill.each_face("SHAKEN", 20, |d| fire(&d).result("shaken"));
    assert_eq!(results, faces(&[(15 + 2, "passed"), (3, "failed")]));
    let drill = drill.die("SHAKEN", 20);
    assert_eq!(fire(&drill).unit(0)["at"], json!([5, 5]));
    let mut fight = drill.begin().saying_yes("advance");
    fight.pass();
    assert!(fight.has("rout") && !fight.has("winners-loss"));
    assert_eq!((fight.men(0), &fight.unit(0)["at"]), (700, &json!([6, 5])));
}

pub fn battery(keys: &str, range: u8) -> Drill {
    (drill().french("artillery", [4, 5], keys)).allied(
        "infantry",
        [4 + range, 5],
        "formation='line' nation='british'",
    )
}

#[test]
fn guns_hit_by_range_and_calibre_and_only_a_hit_forces_a_test() {
    let shots = [
        ("", 1, 8),
        ("", 2, 8),
        ("", 4, 6),
        ("", 7, 4),
        ("guns=6", 6, 3),
        ("guns=12", 8, 5),
    ];
    for (keys, range, need) in shots {
        let fights = battery(keys, range).each_face("GUNFIRE", 10, |d| fire(&d));
        let tested: Vec<_> = fights.iter().map(|fight| fight.has("cannonade")).collect();
        assert_eq!(
            tested,
            (1..=10).map(|face| face <= need).collect::<Vec<_>>(),
            "{keys} at {range}"
        );
    }
    for (keys, range) in [
        ("", 8),
        ("guns=6", 7),
        ("guns=12", 9),
        ("formation='limbered'", 3),
    ] {
        assert!(
            !fire(&battery(keys, range)).has("gunfire"),
            "{keys} at {range}"
        );
    }
    assert_eq!(
        fire(&battery("", 5).die("CANNONADE", 16)).unit(1)["state"],
        "disordered"
    );
}

#[test]
fn guns_that_hit_a_charger_force_its_test_and_failing_stops_the_charge() {
    for (arm, keys, need) in [
        ("cavalry", "", 15),
        ("infantry", "formation='screened'", 17),
    ] {
        let drill = (drill().french(arm, [6, 5], keys)).allied("artillery", [9, 5], "");
        let closes = drill.each_face("CANNONADE", 20, |d| d.charge(1).has("combat"));
        let expected: Vec<_> = (1..=20).map(|face| face <= need).collect();
        assert_eq!(closes, expected, "{arm}");
        let missed = drill.die("GUNFIRE", 10).charge(1);
        assert!(missed.has("combat") && !missed.has("cannonade"), "{arm}");
    }
}

fn three_batteries(keys: &str, rows: [u8; 3]) -> Drill {
    let guns = rows
        .iter()
        .fold(drill(), |drill, &y| drill.french("artillery", [4, y], keys));
    [4, 5, 6].iter().fold(guns, |drill, &y| {
        drill.allied("infantry", [10, y], "formation='line' nation='british'")
    })
}

fn aimed(drill: &Drill, targets: [u8; 3]) -> Fight {
    drill.after(
        (0..3)
            .map(|id| json!({"id": id, "fire": targets[id]}))
            .collect(),
    )
}

#[test]
fn a_grand_battery_adds_6_so_a_rating_of_15_passes_45_times_in_100_and_not_75() {
    for targets in [[4, 4, 4], [3, 4, 5]] {
        let massed = three_batteries("", [4, 5, 6]).each_face("GRAND_BATTERY", 20, |d| {
            aimed(&d, targets).result("grand-battery")
        });
        assert_eq!(massed, faces(&[(9, "passed"), (11, "failed")]));
    }
    let fight = aimed(&three_batteries("", [4, 5, 6]), [3, 4, 5]);
    assert_eq!(
        (fight.all("grand-battery").len(), fight.has("cannonade")),
        (3, false)
    );
    let scattered = aimed(&three_batteries("", [2, 5, 8]), [3, 4, 5]);
    assert_eq!(
        (scattered.need("cannonade"), scattered.has("grand-battery")),
        (15, false)
    );
    assert!(!aimed(&three_batteries("", [4, 5, 8]), [4, 4, 4]).has("grand-battery"));
    assert!(
        fire(&three_batteries("", [4, 5, 6])).has("grand-battery"),
        "with no orders"
    );
}

#[test]
fn one_order_aims_every_battery_of_a_command() {
    let guns = three_batteries("", [4, 5, 6]).allied("infantry", [19, 0], "");
    let fight = guns.after(json!({"commands": [{"id": 0, "fire": 5}]}));
    let targets: Vec<_> = fight
        .all("gunfire")
        .iter()
        .map(|shot| &shot["enemy"])
        .collect();
    assert_eq!(targets, [5, 5, 5]);
    (guns.after(json!({"commands": [{"id": 0, "fire": 6}]}))).assert_refused("cannot fire");
}

#[test]
fn only_french_russians_and_austrians_form_grand_batteries() {
    let nations = [
        "french", "russian", "austrian", "british", "kgl", "prussian",
    ];
    let massed = nations.map(|nation| {
        fire(&three_batteries(&format!("nation='{nation}'"), [4, 5, 6])).has("grand-battery")
    });
    assert_eq!(massed, [true, true, true, false, false, false]);
}

/// Battery 1 fires at battery 3, while battery 0 fires at infantry, and unit 2 is nearer to battery 3.
fn duel() -> Drill {
    (drill()
        .french("artillery", [4, 1], "")
        .french("artillery", [4, 7], ""))
    .french("infantry", [6, 9], "")
    .allied("artillery", [10, 7], "")
    .allied("infantry", [9, 1], "")
}

fn counter(drill: &Drill) -> Fight {
    drill.after(json!([{"id": 1, "fire": 3}]))
}

#[test]
fn counter_battery_fire_comes_first_and_its_d12_withdraws_on_11_and_destroys_on_12() {
    let mut fights = duel().each_face("COUNTER_BATTERY", 12, |d| counter(&d));
    let results: Vec<_> = fights
        .iter()
        .map(|fight| fight.result("counter-battery"))
        .collect();
    assert_eq!(
        results,
        faces(&[(10, "unharmed"), (1, "withdrawn"), (1, "destroyed")])
    );
    assert_eq!(fights[0].first("gunfire")["unit"], 1);
    assert_eq!([fights[0].men(3), fights[11].men(3)], [700, 0]);
    assert!(!counter(&duel().die("GUNFIRE", 10)).has("counter-battery"));

    let withdrawn = &mut fights[10];
    assert_eq!(
        (&withdrawn.unit(3)["at"], &withdrawn.unit(3)["formation"]),
        (&json!([12, 7]), &json!("limbered"))
    );
    let unlimber = json!([{"id": 3, "formation": "unlimbered"}]);
    withdrawn
        .play(unlimber.clone())
        .assert_refused("disordered");
    assert!(withdrawn.pass().play(unlimber).refused.is_empty());
}

#[test]
fn a_battery_that_is_hit_and_fails_its_morale_must_fire_back() {
    let replies = duel().each_face("RETURN_FIRE", 20, |d| {
        counter(&d)
            .play(json!([{"id": 3, "fire": 2}]))
            .first("gunfire")["enemy"]
            .to_string()
    });
    assert_eq!(replies, faces(&[(15, "2"), (5, "1")]));
}
