//! The games. Each is described in a module here, and is named in the list below.

pub mod austerlitz;
pub mod eylau;
mod fighting;
pub mod marengo;
pub mod waterloo;

/// Every game. The first is the one that a command plays if it names none.
pub const ALL: &[crate::Game] = &[waterloo::GAME, eylau::GAME, marengo::GAME, austerlitz::GAME];
