//! Runs a machine with no window and no sound device, as fast as it will go.

mod runner;
mod script;

pub use runner::{Probe, Runner, WAV_RATE};
pub use script::{Command, Script, chord};
