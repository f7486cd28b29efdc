//! Garrisons, fires and breaches.

use serde_json::json;

use super::{Drill, Fight, drill, faces};

/// A line attacks the cell [9, 5], so that no test but its own comes before the combat.
fn assault(ground: char, formation: &str) -> Drill {
    (drill().french("infantry", [7, 5], "formation='line'"))
        .allied(
            "infantry",
            [9, 5],
            &format!("formation='{formation}' untrained=true"),
        )
        .ground([9, 5], ground)
}

#[test]
fn buildings_give_a_garrison_1_a_chateau_2_and_a_hamlet_nothing() {
    let need = |ground, formation| assault(ground, formation).charge(1).need("combat");
    assert_eq!([need('.', "line"), need('h', "line")], [5, 5]);
    let deployed = 5 - 2;
    let cover = need('V', "line");
    assert_eq!(
        [cover, need('C', "line")],
        [4, 4],
        "until it deploys it has only cover"
    );
    assert_eq!(
        [need('V', "deployed"), need('C', "deployed")],
        [deployed - 1, deployed - 2]
    );
}

#[test]
fn infantry_enters_and_then_deploys_but_guns_cannot() {
    let at = |arm, keys, ground| {
        drill()
            .french(arm, [4, 5], keys)
            .unopposed()
            .ground([5, 5], ground)
    };
    let enter = |formation| json!([{"id": 0, "target": [5, 5], "formation": formation}]);
    assert_eq!(
        at("infantry", "", 'V').after(enter(None)).unit(0)["formation"],
        "column"
    );
    for word in ["deployed", "line"] {
        let fight = at("infantry", "", 'V').after(enter(Some(word)));
        assert_eq!(
            (fight.result("garrison"), &fight.unit(0)["formation"]),
            ("deployed".into(), &json!("deployed"))
        );
    }
    at("infantry", "", 'h')
        .after(enter(Some("deployed")))
        .assert_refused("on this ground");
    at("artillery", "formation='limbered'", 'V')
        .after(enter(Some("unlimbered")))
        .assert_refused("on this ground");
}

#[test]
fn a_garrison_loses_one_figure_for_two_hits_and_its_disorder_number_is_one_higher() {
    let firing = |strength, formation| {
        (drill().french(
            "infantry",
            [8, 5],
            &format!("formation='line' strength={strength}"),
        ))
        .allied("infantry", [9, 5], &format!("formation='{formation}'"))
        .ground([9, 5], 'V')
        .die("VOLLEY", 6)
        .after(json!([]))
    };
    let seen = |fight: Fight| {
        (
            fight.first("volley")["hits"].clone(),
            fight.men(1),
            fight.unit(1)["state"] == "formed",
        )
    };
    assert_eq!(seen(firing(700, "line")), (json!(3), 550, false));
    assert_eq!(seen(firing(1500, "deployed")), (json!(6), 550, true));
    let mut odd = firing(700, "deployed");
    assert_eq!(odd.men(1), 650);
    assert_eq!(
        odd.load("VOLLEY", 1).pass().load("VOLLEY", 6).pass().men(1),
        550,
        "the odd hit is carried over"
    );
}

#[test]
fn nobody_passes_through_a_garrison_and_it_has_no_flank() {
    let through = |formation| {
        let drill = (drill()
            .french("infantry", [4, 5], "")
            .french("infantry", [5, 5], formation))
        .unopposed();
        let walled = drill
            .ground([5, 5], 'V')
            .french("infantry", [5, 4], "formation='deployed'")
            .ground([5, 4], 'V');
        let walled = walled
            .french("infantry", [5, 6], "formation='deployed'")
            .ground([5, 6], 'V');
        walled.after(json!([{"id": 0, "target": [7, 5]}])).unit(0)["at"].clone()
    };
    assert_eq!(
        [through(""), through("formation='deployed'")],
        [json!([7, 5]), json!([4, 5])]
    );
    let behind = drill().french("infantry", [7, 5], "").allied(
        "infantry",
        [9, 5],
        "formation='deployed' facing='east'",
    );
    assert!(!behind.ground([9, 5], 'V').charge(1).has("flank"));
}

#[test]
fn a_victor_enters_in_disordered_column_and_needs_two_turns_to_deploy() {
    let mut fight = assault('V', "deployed").die("COMBAT", 2).charge(1);
    assert_eq!(fight.result("garrison"), "stormed");
    let unit = fight.unit(0);
    assert_eq!(
        json!([unit["at"], unit["formation"], unit["state"]]),
        json!([[9, 5], "column", "disordered"])
    );
    let deploy = json!([{"id": 0, "formation": "deployed"}]);
    fight
        .pass()
        .play(deploy.clone())
        .assert_refused("disordered");
    assert_eq!(fight.pass().play(deploy).unit(0)["formation"], "deployed");
}

fn bombardment(guns: &str) -> Drill {
    (drill().french("artillery", [5, 5], &format!("guns={guns}")))
        .allied("infantry", [9, 5], "formation='deployed'")
        .ground([9, 5], 'C')
}

#[test]
fn a_hit_starts_a_fire_on_1_or_1_to_2_or_1_to_3() {
    for (guns, most) in [("6", 1), ("9", 1), ("12", 2), ("'howitzer'", 3)] {
        let results =
            bombardment(guns).each_face("BLAZE", 10, |d| d.after(json!([])).result("blaze"));
        assert_eq!(
            results,
            faces(&[(most, "started"), (10 - most, "none")]),
            "{guns}"
        );
    }
    assert!(
        !bombardment("9")
            .die("GUNFIRE", 10)
            .after(json!([]))
            .has("blaze")
    );
}

#[test]
fn a_garrison_puts_a_fire_out_on_1_to_5_or_it_burns_all_day_is_rough_and_disorders() {
    let drill = bombardment("9")
        .allied("infantry", [10, 5], "")
        .die("BLAZE", 1);
    let mut fights = drill.each_face("QUENCH", 10, |d| d.after(json!([])));
    let burns: Vec<_> = fights
        .iter()
        .map(|fight| fight.line["buildings"][0]["burning"] == true)
        .collect();
    assert_eq!(burns, (1..=10).map(|face| face > 5).collect::<Vec<_>>());

    let fight = fights[9].load("GUNFIRE", 10);
    assert_eq!(
        [&fight.unit(1)["formation"], &fight.unit(1)["state"]],
        ["column", "disordered"]
    );
    assert_eq!(
        fight.pass().pass().pass().pass().unit(1)["state"],
        "disordered",
        "it cannot rest there"
    );
    fight.play(json!([{"id": 2, "target": [6, 5]}]));
    assert_eq!(
        (&fight.unit(2)["at"], &fight.unit(2)["state"]),
        (&json!([8, 5]), &json!("disordered"))
    );
}

#[test]
fn a_unit_that_rallies_among_flames_does_not_re_form_there() {
    let drill = (drill().french("artillery", [4, 5], ""))
        .allied("infantry", [9, 5], "")
        .ground([9, 5], 'V')
        .die("BLAZE", 1)
        .die("QUENCH", 10);
    let mut fight = drill.after(json!([]));
    let engine = fight.load("GUNFIRE", 10).battle.engine_mut();
    let symbol = |name| engine.symbol(name).unwrap();
    let state = engine.unit_addresses().unwrap()[1] + symbol("Unit.state");
    let routed = 1 << symbol("STATE_ROUTED") | 1 << symbol("STATE_DISORDERED");
    engine.machine_mut().poke(state, routed);
    assert_eq!(fight.pass().pass().result("rally"), "passed");
    assert_eq!(fight.pass().unit(1)["state"], "disordered");
}

#[test]
fn a_12_pounder_hit_lowers_the_factor_by_1_on_a_1_and_never_below_0() {
    let results =
        bombardment("12").each_face("BREACH", 10, |d| d.after(json!([])).result("breach"));
    assert_eq!(results, faces(&[(1, "breached"), (9, "none")]));
    assert!(!bombardment("9").after(json!([])).has("breach"));

    let drill = bombardment("12")
        .french("infantry", [9, 1], "formation='line' facing='south'")
        .die("BREACH", 1);
    let mut fight = drill.begin();
    let breaches = [0; 3].map(|_| fight.pass().pass().line["buildings"][0]["breaches"].clone());
    assert_eq!(breaches, [1, 2, 2]);
    fight
        .play(json!([{"id": 1, "target": [9, 3]}]))
        .pass()
        .play(json!([{"id": 1, "charge": 2}]));
    assert_eq!(fight.need("combat"), 5 - 2, "only the cover is left");
}
