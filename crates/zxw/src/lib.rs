//! A ZX Spectrum emulator, a Z80 toolchain and a Napoleonic wargame.

mod cli;
mod commands;
pub mod emulator;
pub mod exit;
pub mod files;
pub mod headless;
mod interrupt;
pub mod options;
pub mod picture;
mod probe;
pub mod program;
pub mod roms;
mod saved_tape;
pub mod screen_text;
mod snapshots;
pub mod source;
pub mod symbols;
pub mod terminal;
mod typing;
mod watch;
pub mod wav;
#[cfg(feature = "window")]
mod window;

/// Runs the command line.
pub fn main() -> std::process::ExitCode {
    let status = exit::status(cli::run());
    interrupt::pass_on();
    status
}
