//! Tunes the weights of Austerlitz's opponent on the tape's own code, by simultaneous perturbation:
//! every weight is nudged one way or the other at random, the two opposite nudges fight the same
//! battle, and the weights move towards whichever did better.

mod weights;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use fastrand::Rng;
use indicatif::ProgressIterator;
use rayon::prelude::*;
use zxw_game::driver::{Commander, Engine, Opponent};
use zxw_game_build::games::austerlitz::GAME;
use zxw_game_build::scenario::{Side, Term};
use zxw_game_build::{Build, Scenario, Sources};
use zxw_tournament::austerlitz::{Beginner, Charger, random_field};
use zxw_tournament::matchup::settings;
use zxw_tournament::referee::{self, NoOrders, Script};

use weights::Weights;

/// How far a nudge goes, as a logarithm: about a third.
const NUDGE: f64 = 0.3;
const BOUTS_A_ROUND: u64 = 16;
/// A lead of this share of both armies counts as most of a win.
const CLEAR_LEAD: f64 = 0.075;
/// Nothing draws in these battles, so the nudged weights can lie in the screen.
const SCREEN: u16 = 0x4000;
/// The tournament's seeds are far below this.
const FIRST_SEED: u64 = 1 << 32;

/// Tune the weights of Austerlitz's master, and rewrite its master.asm after every round.
#[derive(Parser)]
struct Args {
    /// A copy of crates/game
    source: PathBuf,
    /// Fight only this battle [default: the three full battles, and random fields]
    #[arg(long, value_name = "NAME")]
    battle: Option<String>,
    /// Rounds of 32 battles
    #[arg(long, default_value_t = 500)]
    rounds: u32,
    /// How far a won bout moves the weights
    #[arg(long, default_value_t = 0.004)]
    rate: f64,
    /// The seed of the battles and the nudges
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// Whom the nudged weights fight. The sensible player and the commander are kept out of it, to
/// measure the result.
#[derive(Clone, Copy)]
enum Enemy<'a> {
    Weights(&'a Weights),
    Rash,
    Charger,
    Beginner,
    Idle,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let sources = Sources::Folder(&args.source);
    let engine = Engine::load(&Build::new(GAME, sources, None)?)?;
    let usual = ["wurzburg", "wurzburg", "austerlitz", "mont-st-jean"];
    let names = args
        .battle
        .as_deref()
        .map_or(usual.to_vec(), |name| vec![name]);
    let read = |name| {
        let battle = GAME
            .battle(name)
            .with_context(|| format!("no battle is named {name}"))?;
        sources.scenario(GAME, battle).map_err(anyhow::Error::msg)
    };
    let mut battles: Vec<_> = names
        .into_iter()
        .map(|name| read(name).map(Some))
        .collect::<Result<_>>()?;
    if args.battle.is_none() {
        battles.resize(2 * usual.len(), None);
    }
    let path = args.source.join("z80/austerlitz/ai/master.asm");
    let named = || path.display().to_string();
    let mut weights = Weights::parse(&fs::read_to_string(&path).with_context(named)?)?;

    for round in (0..args.rounds).progress() {
        let first = FIRST_SEED * (1 + u64::from(args.seed)) + u64::from(round) * BOUTS_A_ROUND;
        let seeds = (first..first + BOUTS_A_ROUND).into_par_iter();
        let bouts = seeds.map(|seed| bout(&engine, &battles, &weights, seed));
        for (nudges, gain) in bouts.collect::<Result<Vec<_>>>()? {
            weights.shift(&nudges, gain * args.rate / NUDGE);
        }
        fs::write(&path, weights.text()).with_context(named)?;
    }
    Ok(())
}

/// Two battles on one of the fields, where `None` is a random one: the nudges, and by how much they did better than their opposites.
fn bout(
    engine: &Engine,
    battles: &[Option<Scenario>],
    weights: &Weights,
    seed: u64,
) -> Result<(Vec<f64>, f64)> {
    let mut rng = Rng::with_seed(seed);
    let engine = match &battles[rng.usize(..battles.len())] {
        Some(battle) => engine.with_scenario(battle),
        None => engine.with_scenario(&random_field(seed)),
    }?;
    let nudge = |_| if rng.bool() { NUDGE } else { -NUDGE };
    let nudges: Vec<f64> = weights.sizes.iter().map(nudge).collect();
    let [up, down] = [1.0, -1.0].map(|way| {
        let mut nudged = weights.clone();
        nudged.shift(&nudges, way);
        nudged
    });
    let side = Side::ALL[rng.usize(..2)];
    let enemies = match rng.u8(..20) {
        0..9 => [Enemy::Weights(&down), Enemy::Weights(&up)],
        9..11 => [Enemy::Rash; 2],
        11..16 => [Enemy::Charger; 2],
        16..19 => [Enemy::Beginner; 2],
        _ => [Enemy::Idle; 2],
    };
    let gain = fight(&engine, &up, side, enemies[0], seed)?
        - fight(&engine, &down, side, enemies[1], seed)?;
    Ok((nudges, gain))
}

/// How well the weights do with a side, from -1 to 1.
fn fight(engine: &Engine, weights: &Weights, side: Side, enemy: Enemy, seed: u64) -> Result<f64> {
    let mut engine = engine.clone();
    install(&mut engine, "master_temper", SCREEN, weights)?;
    if let Enemy::Weights(theirs) = enemy {
        install(&mut engine, "steady_temper", SCREEN + 256, theirs)?;
    }
    let (mut rules, mut script): (_, Box<dyn Script>) = (
        settings(side, Commander::Caller, 3, seed),
        Box::new(NoOrders),
    );
    match enemy {
        Enemy::Charger => script = Box::new(Charger),
        Enemy::Beginner => script = Box::new(Beginner),
        Enemy::Idle => {}
        // When the computer has both sides, the player's is the master's.
        Enemy::Weights(_) | Enemy::Rash => {
            rules = settings(side.other(), Commander::Computer, 3, seed);
            rules.opponent = Some(match enemy {
                Enemy::Rash => Opponent::Rash,
                _ => Opponent::Steady,
            });
        }
    }
    let mut held = [0; 2];
    let record = referee::play(&engine, rules, side, &mut *script, |_, report| {
        if let Some(verdict) = report.result {
            held = [verdict.held.allied, verdict.held.french];
        }
    })?;
    let places = f64::from(held[side as usize]) - f64::from(held[side.other() as usize]);
    let units = engine.scenario().units();
    let men: u32 = units
        .filter_map(|(.., unit)| unit.own["strength"].number::<u32>())
        .sum();
    Ok(((record.lead() as f64 + places) / f64::from(men) / CLEAR_LEAD).tanh())
}

/// Puts weights at an address, and has an opponent heed them all.
fn install(engine: &mut Engine, temper: &str, address: u16, weights: &Weights) -> Result<()> {
    let bytes: Vec<u8> = weights.values().iter().map(|w| w.cast_unsigned()).collect();
    let temper = engine.symbol(temper)?;
    let pointer = temper + engine.symbol("Temper.weights")?;
    let last_sign = temper + engine.symbol("Temper.last_sign")?;
    let machine = engine.machine_mut();
    machine.load(address, &bytes);
    machine.poke_word(pointer, address);
    machine.poke(last_sign, bytes.len() as u8 - 1);
    Ok(())
}
