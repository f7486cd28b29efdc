//! Battles fought by the game's own code in the emulator, with no screens or keys.
//!
//! Rust only calls the routines of a turn in order, as the game's main loop does, and reads
//! the result.
//!
//! ```
//! use zxw_game::Game;
//! use zxw_game::battle::{Battle, Engine, Order, Orders, Settings};
//!
//! let engine = Engine::load(Game::Waterloo.built())?;
//! let mut battle = Battle::new(&engine, Settings { turns: 1, ..Settings::default() })?;
//! while let Some(report) = battle.step()? {
//!     if battle.awaits_orders().is_some() {
//!         let order = Order { id: 4, target: Some([10, 3]), ..Order::default() };
//!         battle.give(&Orders { orders: vec![order], ..Orders::default() })?;
//!     } else {
//!         assert_eq!(report.units[4].at, Some([10, 3]));
//!     }
//! }
//! # Ok::<(), zxw_game::battle::EngineError>(())
//! ```

mod command;
mod engine;
mod eylau;
mod memory;
mod orders;
mod report;

use zxw_cpu::flag;

use crate::Game;
use crate::scenario::{Ending, MEN, Side};
pub use engine::{Engine, EngineError};
pub use eylau::{CorpsReport, Dispatch, UnitDetails};
pub use orders::{Directive, Order, Orders};
pub use report::{Losses, Margin, Phase, Report, Seen, UnitReport, Verdict, Winner};

/// The turn after which a battle is judged, unless its settings say otherwise.
pub const DEFAULT_TURNS: u32 = 200;

/// Who gives a side's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commander {
    /// The game's opponent. It leaves the player's enemy alone if the scenario says `enemy = "hold"`.
    Computer,
    /// Whoever calls [`Battle::give`]. With no orders, the side holds.
    Caller,
}

/// How a battle is to be fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The level, 1 to 3.
    pub level: u8,
    /// Equal seeds and equal orders give equal battles.
    pub seed: u64,
    /// The turn after which the verdict is called for, if no army is beaten first.
    pub turns: u32,
    /// Who commands the Allies.
    pub allied: Commander,
    /// Who commands the French.
    pub french: Commander,
}

impl Settings {
    /// Level 1 and seed 0, with `player` in command of the side that the player has in `game`,
    /// and the computer against it.
    pub fn against_computer(game: Game, player: Commander) -> Self {
        let commander = |side| {
            if side == game.player() {
                player
            } else {
                Commander::Computer
            }
        };
        Self {
            level: 1,
            seed: 0,
            turns: DEFAULT_TURNS,
            allied: commander(Side::Allied),
            french: commander(Side::French),
        }
    }

    fn commander(self, side: Side) -> Commander {
        match side {
            Side::Allied => self.allied,
            Side::French => self.french,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::against_computer(Game::Waterloo, Commander::Caller)
    }
}

/// A battle in progress.
#[derive(Clone)]
pub struct Battle {
    engine: Engine,
    settings: Settings,
    turn: u32,
    /// That of the last report.
    phase: Option<Phase>,
    verdict_is_due: bool,
    ending: Option<Ending>,
    refused: Vec<String>,
    think_t_states: u64,
}

impl Battle {
    /// Starts a battle on a copy of `engine`.
    ///
    /// # Errors
    /// If the game's code misbehaves, as for every method here.
    pub fn new(engine: &Engine, settings: Settings) -> Result<Self, EngineError> {
        let mut engine = engine.clone();
        // Fibonacci hashing, so that all 64 bits of the seed matter to the game's 32.
        let seed = settings.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        engine.call("battle_new", |regs| {
            regs.a = settings.level.clamp(1, 3);
            (regs.de, regs.hl) = ((seed >> 16) as u16, seed as u16);
        })?;
        Ok(Self {
            engine,
            settings,
            turn: 1,
            phase: None,
            verdict_is_due: settings.turns == 0,
            ending: None,
            refused: Vec::new(),
            think_t_states: 0,
        })
    }

    /// Plays on to the next point of the turn, and reports it. After the verdict there is none.
    pub fn step(&mut self) -> Result<Option<Report>, EngineError> {
        let mut result = None;
        let phase = match self.phase {
            None => Phase::Orders,
            Some(Phase::Verdict) => return Ok(None),
            Some(_) if self.verdict_is_due => {
                result = Some(self.verdict()?);
                Phase::Verdict
            }
            Some(_) => match self.side_to_move() {
                Some(side) => self.fight(side)?,
                None => {
                    self.engine.call("turn_next", |_| ())?;
                    self.turn += 1;
                    Phase::Orders
                }
            },
        };
        self.phase = Some(phase);
        let frame = self.engine.machine().model().timing().t_states_per_frame();
        Ok(Some(Report {
            turn: self.turn,
            phase,
            map: self.engine.scenario().map.clone(),
            think_frames: match phase {
                _ if phase == Phase::of(self.player().other()) => {
                    (self.think_t_states + u64::from(frame / 2)) / u64::from(frame)
                }
                _ => 0,
            },
            refused: std::mem::take(&mut self.refused),
            result,
            units: self.engine.units()?,
            corps: self.engine.corps()?,
        }))
    }

    /// The side that the caller may give orders for now: the player's after an `orders` report,
    /// and its enemy after the next.
    pub fn awaits_orders(&self) -> Option<Side> {
        let side = self.side_to_move()?;
        (self.settings.commander(side) == Commander::Caller && !self.verdict_is_due).then_some(side)
    }

    /// Gives orders through the game's own checks. The next report lists those refused.
    pub fn give(&mut self, orders: &Orders) -> Result<(), EngineError> {
        if self.awaits_orders().is_some() {
            self.refused.extend(self.engine.give(orders)?);
        } else {
            self.refuse("no orders are being taken now");
        }
        Ok(())
    }

    /// The same for a line of JSON, as [`Orders::parse`] reads it.
    pub fn give_json(&mut self, line: &str) -> Result<(), EngineError> {
        let (orders, faults) = Orders::parse(self.engine.scenario().game, line);
        self.refused.extend(faults);
        self.give(&orders)
    }

    /// Calls for the verdict, which the next report gives. Only the player may, at his orders.
    pub fn call_verdict(&mut self) {
        if self.awaits_orders() == Some(self.player()) {
            self.verdict_is_due = true;
        } else {
            self.refuse("only the player may call for the verdict, at his orders");
        }
    }

    /// Adds a reason of the caller's own to the next report's refusals.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.refused.push(reason.into());
    }

    /// How long the computer took over the orders for the last phase, for either side.
    pub fn think_t_states(&self) -> u64 {
        self.think_t_states
    }

    /// The machine on which the battle runs.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// The same, for poking and calling.
    pub fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    fn player(&self) -> Side {
        self.engine.scenario().game.player()
    }

    /// Whose phase follows the last report, within its turn.
    fn side_to_move(&self) -> Option<Side> {
        match self.phase? {
            Phase::Orders => Some(self.player()),
            phase => (phase == Phase::of(self.player())).then(|| self.player().other()),
        }
    }

    /// Plays a side's phase, and after the second the turn's end.
    fn fight(&mut self, side: Side) -> Result<Phase, EngineError> {
        let start = self.engine.machine().now();
        if self.settings.commander(side) == Commander::Computer {
            self.engine.call("turn_computer", |_| ())?;
        }
        self.think_t_states = self.engine.machine().now() - start;
        self.engine.call("turn_phase", |_| ())?;
        if side != self.player() {
            let regs = self.engine.call("turn_end", |_| ())?;
            let is_over = regs.f & flag::C != 0;
            if is_over && self.engine.is_eylau() {
                self.ending = Some(memory::term(regs.a, "ending")?);
            }
            self.verdict_is_due = is_over || self.turn >= self.settings.turns;
        }
        Ok(Phase::of(side))
    }

    fn verdict(&mut self) -> Result<Verdict, EngineError> {
        let regs = self.engine.call("battle_verdict", |_| ())?;
        let margins = [Margin::Marginal, Margin::Substantial, Margin::Decisive];
        Ok(Verdict {
            winner: match u16::from(regs.c()) {
                0 => Winner::Draw,
                side if side == self.engine.symbol("SIDE_ALLIED")? => Winner::Allied,
                _ => Winner::French,
            },
            margin: margins.get(usize::from(regs.a).wrapping_sub(1)).copied(),
            ending: self.ending,
            losses: Losses {
                allied: u32::from(regs.hl) * MEN,
                french: u32::from(regs.de) * MEN,
            },
        })
    }
}
