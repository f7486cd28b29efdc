//! One file a subcommand, each with a clap `Args` and a `run`.

pub mod build;
pub mod completions;
pub mod roms;
