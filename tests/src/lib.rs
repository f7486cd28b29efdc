//! What the end-to-end tests share.
//!
//! A [`Rig`] drives an emulator in this process. A [`Sandbox`] runs the real `zxw` program, and a
//! [`desktop::Desktop`] gives that a display and a keyboard.

pub mod desktop;
pub mod outside;
mod rig;
mod sandbox;

pub use rig::{Rig, builtin_rom, sinclair_rom, tape_of};
pub use sandbox::{Outcome, Sandbox};
