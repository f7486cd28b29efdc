//! A quick measure of the twin against the tournament's players, for trying out a change.

use fastrand::Rng;
use zxw_game::Scenario;
use zxw_game::scenario::Side;
use zxw_tournament::players::Style;
use zxw_tournament::referee::LAST_TURN;
use zxw_tournament::table::{Row, median};

use crate::bout::{self, General};
use crate::rules::Battle;
use crate::school::dice;
use crate::twin::{Best, Brain};

/// One line of results: the computer against one style.
pub fn trial(
    brain: &Brain,
    waterloo: &Scenario,
    row: &Row,
    style: Style,
    level: u8,
    seeds: u64,
) -> String {
    let side = row.mirrored.unwrap_or(Side::French);
    let fight = |seed| {
        let mirror = row.mirrored.map(|_| zxw_tournament::mirror::scenario(seed));
        let mut battle = Battle::new(
            mirror.as_ref().unwrap_or(waterloo),
            level,
            dice(&mut Rng::with_seed(seed)),
        );
        let mut generals = [General::computer(brain), General::computer(brain)];
        generals[side.other() as usize] = General::Scripted(style.1());
        bout::fight(&mut battle, &mut generals, &mut Best);
        battle
    };
    let battles: Vec<Battle> = (1..=seeds).map(fight).collect();
    let mean = |measure: &dyn Fn(&Battle) -> i32| {
        battles.iter().map(measure).sum::<i32>() as f64 / seeds as f64
    };
    let wins = |battle: &Battle| {
        bout::has_won(battle, side) && (!row.on_the_field || bout::lead(battle, side) > 0)
    };
    format!(
        "{:13} {:14} level {level}  won {:3.0}%  lost {:3.0}%  lead {:6.0} men  median {:2} turns  stalled {:.0}%",
        row.name,
        style.0,
        100.0 * mean(&|battle| wins(battle).into()),
        100.0 * mean(&|battle| bout::has_won(battle, side.other()).into()),
        50.0 * mean(&|battle| bout::lead(battle, side)),
        median(battles.iter().map(|battle| battle.turn)),
        100.0 * mean(&|battle| (battle.turn >= LAST_TURN).into()),
    )
}
