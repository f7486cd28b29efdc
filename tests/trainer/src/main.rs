//! The trainer's command line.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use zxw_game::{Build, Game, Sources};
use zxw_tournament::table::ROWS;
use zxw_trainer::doctrine::Doctrine;
use zxw_trainer::school::{ROUND, School};
use zxw_trainer::trial::trial;
use zxw_trainer::twin::Brain;
use zxw_trainer::worths::{COUNT, Worths};

const WORTHS_FILE: &str = "z80/waterloo/ai/worths.asm";

/// Learns the tables by which the computer opponent weighs a move, and tries out changes to it.
#[derive(Parser)]
struct Args {
    /// The game's sources
    #[arg(long, global = true, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/game"), hide_default_value = true)]
    source: PathBuf,
    /// Another value for a figure of weights.asm, such as GUN_LURE=10 or stances+3=4
    #[arg(long, global = true, value_delimiter = ',', value_parser = setting)]
    set: Vec<(String, i32)>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Learn the tables, and write them to worths.asm in the sources
    Learn {
        /// The rounds, each of 1,000 battles
        #[arg(long, default_value_t = 300)]
        rounds: u64,
        /// Go on from the tables in the sources, not from nothing
        #[arg(long)]
        resume: bool,
        /// The same seed and sources give the same tables
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Play the opponent's twin against each style of the tournament's players
    Try {
        /// The rows to play [default: all]
        #[arg(long, value_delimiter = ',', value_parser = ROWS.map(|row| row.name))]
        rows: Vec<String>,
        /// The levels to play
        #[arg(long, value_delimiter = ',', default_value = "1", value_parser = clap::value_parser!(u8).range(1..=3))]
        levels: Vec<u8>,
        /// The battles against each style
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
        seeds: u64,
    },
}

fn setting(text: &str) -> Result<(String, i32)> {
    let (name, value) = text.split_once('=').context("it should be NAME=VALUE")?;
    Ok((name.to_owned(), value.parse::<u16>()?.into()))
}

fn main() -> Result<()> {
    let args = Args::parse();
    let build = Build::new(Game::Waterloo, Sources::Folder(&args.source), None)?;
    let mut brain = Brain {
        doctrine: Doctrine::read(&build, &args.set.into_iter().collect())?,
        worths: Worths::read(&build)?,
    };
    match args.command {
        Command::Learn {
            rounds,
            resume,
            seed,
        } => {
            if !resume {
                brain.worths = Worths(vec![0; COUNT]);
            }
            let mut school = School::new(brain, build.scenario, seed.into());
            let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} battles, {eta} left")?;
            let bar = ProgressBar::new(rounds * ROUND).with_style(style);
            for round in 0..rounds {
                school.round(round as f32 / rounds as f32);
                bar.inc(ROUND);
            }
            bar.finish_and_clear();
            let path = args.source.join(WORTHS_FILE);
            std::fs::write(&path, school.brain.worths.source())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Command::Try {
            rows,
            levels,
            seeds,
        } => {
            for row in ROWS
                .iter()
                .filter(|row| rows.is_empty() || rows.iter().any(|name| name == row.name))
            {
                for &level in if row.mirrored.is_some() {
                    &[1][..]
                } else {
                    &levels
                } {
                    for &style in row.styles {
                        println!(
                            "{}",
                            trial(&brain, &build.scenario, row, style, level, seeds)
                        );
                    }
                }
            }
        }
    }
    Ok(())
}
