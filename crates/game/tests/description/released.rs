//! The released types say the same as the general ones that now stand behind them.

use serde_json::Value;
use zxw_game::battle::{self, Directive, Order, Orders};
use zxw_game::scenario::{Arm, CorpsOrder, Formation};
use zxw_game::{Game, driver, shipped};

#[test]
fn a_line_of_orders_fills_the_released_fields() {
    let line = r#"{"orders":[{"id":1,"formation":"square"},7],"disband":[3],"amalgamate":[[0,2]]}"#;
    let orders = Orders {
        amalgamate: vec![[0, 2]],
        disband: vec![3],
        orders: vec![Order {
            id: 1,
            formation: Some(Formation::Square),
            ..Order::default()
        }],
        ..Orders::default()
    };
    let fault = "orders[1]: it must be an object, not 7".to_owned();
    assert_eq!(Orders::parse(Game::Waterloo, line), (orders, vec![fault]));

    let line = r#"{"accept":[1],"delete":[2],"reorganise":[3],
        "corps":[{"id":4,"order":"move","target":[5,6],"hold":true}],
        "orders":[{"id":7,"target":[8,9],"fire":"artillery"}]}"#;
    let orders = Orders {
        accept: vec![1],
        delete: vec![2],
        corps: vec![Directive {
            id: 4,
            order: CorpsOrder::MoveAndHold,
            target: Some([5, 6]),
        }],
        orders: vec![Order {
            id: 7,
            target: Some([8, 9]),
            formation: None,
            fire: Some(Arm::Artillery),
        }],
        reorganise: vec![3],
        ..Orders::default()
    };
    assert_eq!(Orders::parse(Game::Eylau, line), (orders, Vec::new()));
}

/// The released structs cannot gain fields.
fn without_new_keys(mut value: Value) -> Value {
    if let Some(object) = value.as_object_mut() {
        object.retain(|key, _| !["events", "blocked", "held"].contains(&key.as_str()));
    }
    match value {
        Value::Array(items) => items.into_iter().map(without_new_keys).collect(),
        Value::Object(keys) => (keys.into_iter())
            .map(|(key, value)| (key, without_new_keys(value)))
            .collect(),
        other => other,
    }
}

/// The keys of a line of JSON, in the order in which they are written.
fn keys(line: &str) -> impl Iterator<Item = &str> {
    let before_colons = line.split_inclusive("\":");
    before_colons.filter_map(|part| part.strip_suffix("\":")?.rsplit('"').next())
}

#[test]
fn both_drivers_write_the_same_lines_but_for_the_new_keys() {
    for game in Game::ALL {
        let mut settings = battle::Settings::against_computer(game, battle::Commander::Computer);
        settings.turns = 4;
        let engine = battle::Engine::load(game.built()).unwrap();
        let mut released = battle::Battle::new(&engine, settings).unwrap();
        let engine = driver::Engine::load(shipped::build(game.into())).unwrap();
        let mut general = driver::Battle::new(&engine, settings.into()).unwrap();
        for _ in 0..4 * 3 + 1 {
            let (old, new) = (
                released.step().unwrap().unwrap(),
                general.step().unwrap().unwrap(),
            );
            let old_line = serde_json::to_value(&old).unwrap();
            let new_line = serde_json::to_value(&new).unwrap();
            assert_eq!(old_line, without_new_keys(new_line));
            let texts = [serde_json::to_string(&old), serde_json::to_string(&new)];
            let [old_text, new_text] = texts.map(Result::unwrap);
            let mut new_keys = keys(&new_text);
            assert!(keys(&old_text).all(|old| new_keys.any(|new| new == old)));
            let converted = serde_json::to_value(driver::Report::from(old)).unwrap();
            assert_eq!(old_line, without_new_keys(converted));
        }
        assert_eq!(released.step(), Ok(None));
    }
}

#[test]
fn a_change_to_a_released_scenario_reaches_the_tape() {
    let mut scenario = Game::Eylau.built().scenario.clone();
    let mut place = scenario.defended[1].take().unwrap();
    (place.at, place.size) = ((1, 2), (3, 4));
    (scenario.defended[0], scenario.defeat_units) = (Some(place), 9);
    let stakes = scenario.encode().pop().unwrap();
    assert_eq!(stakes.label, "stakes");
    assert_eq!(stakes.bytes, [1, 2, 3, 4, 0, 0, 0, 0, 9]);
}
