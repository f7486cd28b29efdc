//! A cycle-accurate NMOS Z80.
//!
//! The core names every machine cycle on a [`Bus`] and never counts T-states itself, so
//! contention, and anything else that depends on time, belongs to the bus alone.

mod alu;
mod bits;
mod block;
mod bus;
mod cpu;
mod disassemble;
mod dispatch;
mod engine;
mod extended;
mod indexed;
mod registers;
mod unprefixed;

pub use bus::Bus;
pub use cpu::{Cpu, Previous};
pub use disassemble::{Instruction, disassemble};
pub use registers::{Registers, flag};
