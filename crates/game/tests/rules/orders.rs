//! Orders that the game refuses, and lines of JSON that make no sense.

use zxw_game::battle::Phase;
use zxw_game::scenario::Formation;

use crate::drill::{Drill, Fight};

fn field() -> Fight {
    let mut drill = Drill::new()
        .ground('w', &[[2, 2]])
        .allied(&[
            ("column", 1000, "good", [2, 2]),
            ("cavalry", 1000, "good", [3, 2]),
        ])
        .allied(&[("square", 4000, "good", [10, 8])])
        .corps("allied", true, &[("line", 1000, "good", [0, 0])])
        .french(&[("square", 4000, "good", [11, 8])])
        .allied(&[("line", 1000, "abysmal", [5, 5])]);
    drill.map = drill.map[..10]
        .iter()
        .map(|row| row[..16].to_vec())
        .collect();
    let mut fight = drill.start();
    fight.until(Phase::Orders);
    fight
}

#[test]
fn each_failed_order_gives_one_reason_and_changes_nothing() {
    let order = |fields| format!(r#"{{"orders":[{{{fields}}}]}}"#);
    let cases = [
        (
            order(r#""id":0,"formation":"line""#),
            "unit 0: it cannot form line in woods",
        ),
        (
            order(r#""id":1,"formation":"square""#),
            "unit 1: only infantry has a formation",
        ),
        (
            order(r#""id":2,"formation":"line""#),
            "unit 2: it cannot change formation next to the enemy",
        ),
        (
            order(r#""id":3,"target":[1,1],"formation":"line""#),
            "unit 3: it has not arrived",
        ),
        (
            order(r#""id":4,"target":[1,1]"#),
            "unit 4: it belongs to the other side",
        ),
        (
            order(r#""id":5,"target":[1,1]"#),
            "unit 5: it has left the battle",
        ),
        (
            order(r#""id":6"#),
            "unit 6: no unit has id 6; the last is 5",
        ),
        (
            order(r#""id":0,"target":[16,0]"#),
            "unit 0: the target is off the map",
        ),
        (
            order(r#""id":0,"target":[0,10]"#),
            "unit 0: the target is off the map",
        ),
        (
            order(r#""id":0,"target":[-1,0]"#),
            "unit 0: the target is off the map",
        ),
        (
            order(r#""id":0,"target":[257,1e30]"#),
            "unit 0: the target is off the map",
        ),
        (
            order(r#""id":-1"#),
            "orders[0]: an id must be a whole number from 0, not -1",
        ),
        (order(r#""target":[1,1]"#), "orders[0]: it has no `id`"),
        (
            order(r#""id":0,"target":[1.5,1]"#),
            "orders[0]: `target` must be two whole numbers, [x, y], not [1.5,1]",
        ),
        (
            order(r#""id":0,"formation":"wedge""#),
            r#"orders[0]: `formation` must be line, column or square, not "wedge""#,
        ),
        (
            order(r#""id":0,"to":[1,1]"#),
            r#"orders[0]: unknown key "to"; use id, target or formation"#,
        ),
        (r#"{"disband":[3]}"#.into(), "disband 3: it has not arrived"),
        (r#"{"disband":3}"#.into(), "`disband` must be a list, not 3"),
        (
            r#"{"amalgamate":[[0]]}"#.into(),
            "amalgamate[0]: it must be a pair of ids, not [0]",
        ),
        (
            r#"{"order":[]}"#.into(),
            r#"unknown key "order"; use amalgamate, disband or orders"#,
        ),
        ("[]".into(), "the line must be an object, not []"),
        (
            "{".into(),
            "the line is not JSON: EOF while parsing an object at line 1 column 1",
        ),
    ];
    let field = field();
    for (json, reason) in cases {
        let mut fight = field.clone();
        assert!(fight.give(&json).image() == field.image(), "{json}");
        assert_eq!(fight.step().report.refused, [reason]);
        assert!(fight.step().report.refused.is_empty());
    }
}

#[test]
fn good_orders_stand_beside_bad_ones() {
    let mut fight = field();
    fight.give(concat!(
        r#"{"disband":null,"orders":[7,{"id":0,"target":[2.0,4],"formation":"LINE"},"#,
        r#"{"id":1,"target":[4,2],"formation":null},{"id":2,"formation":"square"}]}"#
    ));
    assert_eq!(fight.step().report.refused.len(), 2);
    assert_eq!(fight.unit(0).formation, Some(Formation::Column));
    assert_eq!([fight.at(0), fight.at(1)], [[2, 4], [4, 2]]);
}

#[test]
fn an_empty_line_gives_no_orders() {
    for line in ["", " \r\n", "{}", "\u{feff}{}"] {
        assert!(
            field().give(line).step().report.refused.is_empty(),
            "{line:?}"
        );
    }
}
