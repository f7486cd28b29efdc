//! A ZX Spectrum emulator, a Z80 toolchain and a Napoleonic wargame.

/// Runs the command line.
pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
