//! The tape deck, and instant loading and saving on top of it.
//!
//! The deck does nothing per bus cycle: it catches up when the EAR port is read, and at the end of
//! each frame. It starts when a program listens to it and stops when none does.

mod deck;
mod listener;
mod load;
mod probe;
mod recorder;
mod traps;

pub use deck::{Deck, Progress};
pub use traps::LoadMode;
pub(crate) use traps::TRAP_ADDRESSES;
