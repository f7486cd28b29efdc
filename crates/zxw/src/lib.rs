//! A ZX Spectrum emulator, a Z80 toolchain and a Napoleonic wargame.

mod cli;
mod commands;
pub mod exit;
pub mod files;
pub mod options;
pub mod roms;
pub mod terminal;

/// Runs the command line.
pub fn main() -> std::process::ExitCode {
    exit::status(cli::run())
}
