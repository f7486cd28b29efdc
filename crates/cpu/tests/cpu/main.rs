//! The core against test vectors, a second core, and Zilog's manual.

mod disassembly;
mod fuse;
mod interrupts;
mod lockstep;
mod rig;
mod single_step;
