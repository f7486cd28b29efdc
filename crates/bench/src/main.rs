//! Runs ZX Waterloo and other emulators on the same workloads, and compares their CPU time.

mod cores;
mod game;
mod ours;
mod race;
mod rustzx;
mod spectrusty;
mod workload;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use race::{Entrant, Race};
use workload::{Name, Roms, Workload};

/// The rate at which every machine makes sound.
const SAMPLE_RATE: u32 = 44_100;

/// Compare ZX Waterloo's speed with other emulators'. Build with --release.
#[derive(Parser)]
struct Args {
    /// The workloads to run [default: all]
    #[arg(value_enum)]
    workloads: Vec<Name>,
    /// How many times each emulator runs each workload; its best time counts
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Frames in one run
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=30_000))]
    frames: u32,
    /// The folder with Sinclair's 48.rom, 128-0.rom and 128-1.rom [default: the built-in ROM]
    #[arg(long, env = "ZXW_ROM_DIR")]
    rom_dir: Option<PathBuf>,
    /// Run only the emulators whose names contain this, as when profiling
    #[arg(long, value_name = "NAME", default_value = "")]
    only: String,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build, so the figures mean nothing; use --release");
    }
    let roms = Roms::find(args.rom_dir.as_deref())?;
    println!(
        "Best of {} rounds of {} frames, with {}.",
        args.rounds, args.frames, roms.description
    );
    let names = match args.workloads.as_slice() {
        [] => <Name as clap::ValueEnum>::value_variants(),
        names => names,
    };
    for &name in names {
        let workload = Workload::prepare(name, &roms, args.frames)?;
        let mut entrants: Vec<Entrant> = match name {
            Name::Cpu => cores::ENTRANTS.to_vec(),
            _ => vec![ours::ENTRANT, spectrusty::ENTRANT, rustzx::ENTRANT],
        };
        entrants.retain(|entrant| entrant.name.contains(&args.only));
        let race = Race::run(&workload, &entrants, args.rounds)?;
        print!("\n{race}");
        race.check_equal_work()?;
    }
    Ok(())
}
