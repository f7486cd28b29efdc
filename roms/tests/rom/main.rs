//! Tests of the boot ROM. Those in `oracle` compare it with Sinclair's, run as a black box.

mod autoload;
mod rig;
