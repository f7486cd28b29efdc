//! Orders to units, to generals and to whole commands, as JSON gives them.

use super::{Facing, Formation};
use crate::description::json::{self, Json, Object};
use crate::description::{Call, Command, Orders};
use crate::scenario::Term;

pub(super) const REFUSALS: &[(&str, &str)] = &[
    ("REFUSED_ROUTED", "it is routed"),
    ("REFUSED_DISORDERED", "it is disordered"),
    ("REFUSED_SPENT", "it has too little of its move left"),
    ("REFUSED_NO_WAY", "it can get no nearer"),
    ("REFUSED_CONTACT", "it cannot wheel next to the enemy"),
    ("REFUSED_FORMATION", "that is not an order that it can take"),
    ("REFUSED_GROUND", "it cannot form so on this ground"),
    (
        "REFUSED_PROVOKED",
        "it must fire back at the guns that hit it",
    ),
    ("REFUSED_NO_ENEMY", "that is not an enemy on the field"),
    (
        "REFUSED_CANNOT_CHARGE",
        "only cavalry, lines and columns charge, and only cavalry charges cavalry",
    ),
    ("REFUSED_TOO_FAR", "the enemy is out of reach"),
    ("REFUSED_NOT_AHEAD", "the enemy is not to its front"),
    ("REFUSED_CANNOT_FIRE", "it cannot fire"),
    ("REFUSED_UNSEEN", "it cannot see the enemy"),
    (
        "REFUSED_SCREENED",
        "skirmishers screen the enemy beyond short range",
    ),
    ("REFUSED_NO_GENERAL", "it has no general on the field"),
];

pub(super) fn read(line: &str) -> Orders {
    let lists: [json::OrderList<Command>; 3] = [
        ("commands", to_command),
        ("orders", to_unit),
        ("generals", to_general),
    ];
    json::read_orders(&lists, line).into()
}

/// The march and the change of formation. A marching order is taken up first, and any other last.
fn march(target: Option<Call>, formation: Option<Formation>, change: Call) -> [Option<Call>; 2] {
    let change = formation.map(|formation| change.number(formation as u8));
    match formation {
        Some(Formation::Column | Formation::Screened | Formation::Limbered) => [change, target],
        _ => [target, change],
    }
}

fn to_unit(item: &Json) -> Result<Command, String> {
    let keys = ["id", "target", "facing", "formation", "charge", "fire"];
    let order = Object::new(item, &keys)?;
    let id = order.id()?;
    let call = |routine| Call::new(routine).unit(id);
    let at_enemy = |key, routine| -> Result<_, String> {
        let enemy = order.get(key).map(json::id).transpose()?;
        Ok(enemy.map(|enemy| call(routine).other(enemy)))
    };
    let (charge, fire) = (
        at_enemy("charge", "order_charge")?,
        at_enemy("fire", "order_fire")?,
    );
    if charge.is_some() && fire.is_some() {
        return Err("a unit may `charge` or `fire`, but not both".into());
    }
    let formation = order.term("formation", Formation::ALL)?;
    let target = order.target()?.map(|cell| Call::target(id, cell));
    let facing = order.term("facing", Facing::ALL)?;
    let facing = facing.map(|facing| call("order_facing").number(facing as u8));

    // A column turns more cheaply than a line, so it turns before it deploys.
    let mut calls = Vec::from(march(target, formation, call("order_formation")));
    let ends_with_change = (calls[1].as_ref()).is_some_and(|last| last.cell.is_none());
    calls.insert(2 - usize::from(ends_with_change), facing);
    calls.push(charge.or(fire));
    Ok(calls
        .into_iter()
        .fold(Command::to_unit(id), Command::attempt))
}

fn to_command(item: &Json) -> Result<Command, String> {
    let order = Object::new(item, &["id", "target", "formation", "fire"])?;
    let id = order.id()?;
    let call = |routine| Call::new(routine).corps(id);
    let target = order.target()?.map(|cell| call("order_command").cell(cell));
    let formation = order.term("formation", Formation::ALL)?;
    let calls = march(target, formation, call("order_command_formation"));
    let enemy = order.get("fire").map(json::id).transpose()?;
    let fire = enemy.map(|enemy| call("order_command_fire").other(enemy));
    let command = Command::new(format!("command {id}"));
    Ok(calls
        .into_iter()
        .chain([fire])
        .fold(command, Command::attempt))
}

fn to_general(item: &Json) -> Result<Command, String> {
    let order = Object::new(item, &["id", "target", "react"])?;
    let id = order.id()?;
    let call = |routine| Call::new(routine).corps(id);
    let reacts = order.flag("react")? == Some(true);
    Ok(Command::new(format!("general {id}"))
        .require(call("order_check_general"))
        .attempt(order.target()?.map(|cell| call("order_general").cell(cell)))
        .attempt(reacts.then(|| call("order_general_react"))))
}
