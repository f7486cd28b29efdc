//! Austerlitz's scripted players and rows.

mod beginner;
mod commander;
mod field;
mod random_field;
mod reservist;
mod sensible;

pub use beginner::{Beginner, Charger};
pub use commander::{Commander, DOZEN, orders_in};
pub use random_field::random_field;
pub use reservist::Reservist;
pub use sensible::Sensible;

use zxw_game::shipped;
use zxw_game_build::Scenario;
use zxw_game_build::games::austerlitz::GAME;
use zxw_game_build::scenario::Side;

use crate::matchup::{Matchup, Style};
use crate::referee::NoOrders;

/// The armies were balanced on lower seeds than this, so these measure them afresh.
const FIRST_SEED: u64 = 9000;

fn battle(name: &str) -> Scenario {
    shipped::scenario(GAME, name).expect("the game ships it")
}

/// The name and the title of each row of a field, in the order of `rows`.
macro_rules! names {
    ($name:literal, $title:literal) => {
        [
            (concat!($name, "-idle"), concat!($title, ": no orders")),
            (concat!($name, "-charger"), concat!($title, ": charger")),
            (concat!($name, "-beginner"), concat!($title, ": beginner")),
            (concat!($name, "-sensible"), concat!($title, ": sensible")),
            (concat!($name, "-commander"), concat!($title, ": commander")),
            (
                concat!($name, "-steady"),
                concat!($title, ": the master, against the steady"),
            ),
            (
                concat!($name, "-computer"),
                concat!($title, ": itself, as the French"),
            ),
        ]
    };
}

/// The rows of one field. Each enemy takes the two sides in turn, and then the master plays itself.
fn rows(names: [(&'static str, &'static str); 7], field: fn(u64) -> Scenario) -> Vec<Matchup> {
    let styles = [
        Style::new("idle", || NoOrders),
        Style::new("charger", || Charger),
        Style::new("beginner", || Beginner),
        Style::new("sensible", || Sensible),
        Style::new("commander", || Commander),
        Style::computer(),
        Style::computer(),
    ];
    let row = |((name, title), style)| Matchup {
        first_seed: FIRST_SEED,
        computer: None,
        scenario: Some(field),
        ..Matchup::new(GAME, name, title, vec![style])
    };
    let mut rows: Vec<Matchup> = names.into_iter().zip(styles).map(row).collect();
    if let [.., steady, itself] = &mut rows[..] {
        steady.only_level = Some(2);
        (itself.only_level, itself.computer) = (Some(3), Some(Side::Allied));
    }
    rows
}

/// Austerlitz's rows.
pub fn matchups() -> Vec<Matchup> {
    [
        rows(names!("austerlitz", "Austerlitz"), |_| battle("austerlitz")),
        rows(names!("wurzburg", "Wurzburg"), |_| battle("wurzburg")),
        rows(names!("mont-st-jean", "Mont St Jean"), |_| {
            battle("mont-st-jean")
        }),
        rows(names!("random", "Random fields"), random_field),
    ]
    .concat()
}
