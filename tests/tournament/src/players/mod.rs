//! The scripted players, in the rows of the tournament's table.

mod charge;
mod judgement;
mod maxims;
mod reorganise;
mod shelter;
mod sound;
mod tactics;

pub use charge::Charge;
pub use shelter::{Refuge, Shelter};
pub use sound::{Defence, Sound};

use crate::view::{Commands, Player, View};

/// A player who gives no orders.
#[derive(Clone, Copy, Debug)]
pub struct Idle;

impl Player for Idle {
    fn command(&mut self, _: &View) -> Commands {
        Commands::default()
    }
}

/// A way of playing, with its name in reports.
pub type Style = (&'static str, fn() -> Box<dyn Player>);

/// Giving no orders.
pub const IDLE: &[Style] = &[("idle", || Box::new(Idle))];

/// Charging with everything at once.
pub const CHARGING: &[Style] = &[
    ("columns", || Box::new(Charge::Columns)),
    ("as-formed", || Box::new(Charge::AsFormed)),
    ("deploying", || Box::new(Charge::Deploying)),
    ("wedge", || Box::new(Charge::Wedge)),
];

/// Running for a corner.
pub const CORNERED: &[Style] = &[
    ("west", || Box::new(Shelter::new(Refuge::WestCorner, false))),
    ("east", || Box::new(Shelter::new(Refuge::EastCorner, false))),
    ("west-sally", || {
        Box::new(Shelter::new(Refuge::WestCorner, true))
    }),
    ("east-sally", || {
        Box::new(Shelter::new(Refuge::EastCorner, true))
    }),
];

/// Waiting in woods or squares.
pub const WAITING: &[Style] = &[
    ("woods", || Box::new(Shelter::new(Refuge::Woods, false))),
    ("squares", || Box::new(Shelter::new(Refuge::Squares, false))),
    ("woods-sally", || {
        Box::new(Shelter::new(Refuge::Woods, true))
    }),
    ("squares-sally", || {
        Box::new(Shelter::new(Refuge::Squares, true))
    }),
];

/// Sound play.
pub const SOUND: &[Style] = &[
    ("crest", || Box::new(Sound::new(Defence::Crest))),
    ("reverse-slope", || {
        Box::new(Sound::new(Defence::ReverseSlope))
    }),
    ("by-the-book", || Box::new(Sound::new(Defence::ByTheBook))),
    ("active", || Box::new(Sound::new(Defence::Active))),
];
