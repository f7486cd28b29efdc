//! The options that say which machine to run, shared by every command that runs one.

use std::path::PathBuf;

use clap::ValueEnum;

/// Which Spectrum, with which ROMs, loading in which way.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Machine options")]
pub struct MachineOptions {
    /// Which Spectrum [default: what the file asks for, else 48k]
    #[arg(long, value_enum, ignore_case = true)]
    pub model: Option<ModelName>,

    /// A ROM image, or `builtin` for ours; give it twice for the 128K's two
    #[arg(long, value_name = "FILE|builtin")]
    pub rom: Vec<PathBuf>,

    /// A folder that holds 48.rom, 128-0.rom and 128-1.rom [env: ZXW_ROM_DIR]
    #[arg(long, value_name = "DIR")]
    pub rom_dir: Option<PathBuf>,

    /// How tapes load
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub load: LoadName,
}

/// The values of `--model`.
#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModelName {
    /// The 48K Spectrum
    #[value(name = "48k", alias = "48")]
    Spectrum48,
    /// The 128K Spectrum
    #[value(name = "128k", alias = "128")]
    Spectrum128,
}

/// The values of `--load`.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LoadName {
    /// Standard blocks load at once
    #[default]
    Instant,
    /// Every pulse is played, with no traps
    Real,
}
