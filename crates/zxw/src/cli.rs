//! The list of subcommands. Each lives in its own file under `commands/`.

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::commands;

/// A ZX Spectrum 48K/128K emulator, a Z80 toolchain, and the battle of Waterloo.
#[derive(Parser)]
#[command(name = "zxw", bin_name = "zxw", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Build a game's tape, with its own battle or with yours
    Build(commands::build::Args),
    /// Fight a battle in the emulator, and report it as lines of JSON
    Battle(commands::battle::Args),
    /// Show which ROMs are in use, or import Sinclair's
    Roms(commands::roms::Args),
    /// Print a completion script for a shell
    Completions(commands::completions::Args),
}

/// Reads the command line and does what it says.
pub fn run() -> Result<()> {
    match Cli::parse().command {
        Command::Battle(args) => commands::battle::run(args),
        Command::Build(args) => commands::build::run(args),
        Command::Roms(args) => commands::roms::run(args),
        Command::Completions(args) => commands::completions::run(args),
    }
}
