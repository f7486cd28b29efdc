//! A side's orders for one turn, and how a line of JSON becomes them.

use serde_json::{Map, Value};

use crate::scenario::{Formation, Term, list};

/// A turn's orders. They are carried out in the order of these fields. Units are named by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    /// Pairs of units to make one: the first absorbs the second.
    pub amalgamate: Vec<[usize; 2]>,
    /// Units to share out.
    pub disband: Vec<usize>,
    /// Targets and formations.
    pub orders: Vec<Order>,
}

/// An order to one unit. What it leaves out stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    /// The unit.
    pub id: usize,
    /// The cell to make for, as x and y.
    pub target: Option<[i64; 2]>,
    /// The formation to take.
    pub formation: Option<Formation>,
}

impl Orders {
    /// Reads a line of JSON. A blank line gives no orders. Each part that makes no sense is
    /// left out, and gives a reason; the others stand.
    pub fn parse(line: &str) -> (Self, Vec<String>) {
        let (mut orders, mut faults) = (Self::default(), Vec::new());
        let line = line.trim_start_matches('\u{feff}').trim();
        let object = match serde_json::from_str(line) {
            _ if line.is_empty() => Map::new(),
            Ok(Value::Object(object)) => object,
            Ok(other) => return (orders, vec![expected("the line", "an object", &other)]),
            Err(error) => return (orders, vec![format!("the line is not JSON: {error}")]),
        };
        for (key, value) in &object {
            match key.as_str() {
                "amalgamate" => orders.amalgamate = each(key, value, &mut faults, amalgamation),
                "disband" => orders.disband = each(key, value, &mut faults, id),
                "orders" => orders.orders = each(key, value, &mut faults, order),
                _ => faults.push(unknown(key, &["amalgamate", "disband", "orders"])),
            }
        }
        (orders, faults)
    }
}

/// The items of a list that `read` accepts.
fn each<T>(
    key: &str,
    value: &Value,
    faults: &mut Vec<String>,
    read: fn(&Value) -> Result<T, String>,
) -> Vec<T> {
    let mut accepted = Vec::new();
    match value {
        Value::Null => {}
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                match read(item) {
                    Ok(item) => accepted.push(item),
                    Err(cause) => faults.push(format!("{key}[{index}]: {cause}")),
                }
            }
        }
        _ => faults.push(expected(&format!("`{key}`"), "a list", value)),
    }
    accepted
}

fn amalgamation(value: &Value) -> Result<[usize; 2], String> {
    match value.as_array().map(Vec::as_slice) {
        Some([first, second]) => Ok([id(first)?, id(second)?]),
        _ => Err(expected("it", "a pair of ids", value)),
    }
}

fn order(value: &Value) -> Result<Order, String> {
    let keys = ["id", "target", "formation"];
    let object = (value.as_object()).ok_or_else(|| expected("it", "an object", value))?;
    if let Some(key) = object.keys().find(|key| !keys.contains(&key.as_str())) {
        return Err(unknown(key, &keys));
    }
    let given = |key| object.get(key).filter(|value| !value.is_null());
    Ok(Order {
        id: id(given("id").ok_or("it has no `id`")?)?,
        target: given("target").map(target).transpose()?,
        formation: given("formation").map(formation).transpose()?,
    })
}

fn id(value: &Value) -> Result<usize, String> {
    let id = whole(value).and_then(|id| id.try_into().ok());
    id.ok_or_else(|| expected("an id", "a whole number from 0", value))
}

fn target(value: &Value) -> Result<[i64; 2], String> {
    let cell = match value.as_array().map(Vec::as_slice) {
        Some([x, y]) => whole(x).zip(whole(y)).map(<[i64; 2]>::from),
        _ => None,
    };
    cell.ok_or_else(|| expected("`target`", "two whole numbers, [x, y]", value))
}

fn formation(value: &Value) -> Result<Formation, String> {
    let formation = value.as_str().and_then(Formation::from_word);
    formation.ok_or_else(|| expected("`formation`", &Formation::choices(), value))
}

/// A whole number, which some languages write as `8.0`.
fn whole(value: &Value) -> Option<i64> {
    let exact = |number: &f64| number.fract() == 0.0;
    (value.as_i64()).or_else(|| Some(value.as_f64().filter(exact)? as i64))
}

fn expected(subject: &str, wanted: &str, found: &Value) -> String {
    format!("{subject} must be {wanted}, not {}", brief(found))
}

fn unknown(key: &str, keys: &[&str]) -> String {
    format!("unknown key {}; use {}", brief(&key.into()), list(keys))
}

fn brief(value: &Value) -> String {
    let text = value.to_string();
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
