//! A cycle-accurate Z80 core.

mod bus;

pub use bus::Bus;
