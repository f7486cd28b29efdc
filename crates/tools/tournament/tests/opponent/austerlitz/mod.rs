//! Austerlitz's computer opponents.

mod drills;
mod results;
mod wurzburg;

use std::sync::LazyLock;

use zxw_game::driver::{Engine, Report};
use zxw_game::shipped;
use zxw_game_build::Record;
use zxw_game_build::games::austerlitz::GAME;
use zxw_tournament::matchup::Matchup;

static LOADED: LazyLock<Engine> = LazyLock::new(|| Engine::load(shipped::build(GAME)).unwrap());

fn row(name: &str) -> Matchup {
    Matchup::named(GAME, name).unwrap()
}

/// A report's events of one rule.
fn events<'a>(report: &'a Report, rule: &'a str) -> impl Iterator<Item = &'a Record> {
    let events = report.events.iter().flatten();
    events.filter(move |event| event["rule"].text() == Some(rule))
}
