//! A Spectrum with the game loaded, whose routines can be called by name.

use std::sync::Arc;

use zxw_cpu::Registers;
use zxw_machine::autoload::Autoload;
use zxw_machine::{Machine, Model, Stop};

use crate::{Build, Scenario, Symbols};

/// Ten minutes: longer than the tape would take pulse by pulse.
const LOAD_FRAMES: u64 = 30_000;

/// One minute, where the slowest routine is meant to take three seconds.
const CALL_FRAMES: u64 = 3_000;

/// The Z80 code did not behave as the game's does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    /// It lacks a label or a constant.
    #[error("the game's code has no symbol `{0}`")]
    NoSymbol(String),
    /// It never came to the level prompt.
    #[error("the game's tape did not load")]
    NotLoaded,
    /// A routine hung, or unbalanced the stack.
    #[error("the game's routine `{0}` did not return")]
    NoReturn(String),
    /// A field of the battle has a value that means nothing.
    #[error("the game's memory holds an impossible `{0}`")]
    Corrupt(&'static str),
}

/// A 48K Spectrum that has loaded a game's tape and stopped just before the level prompt.
/// Cloning it is the quick way to many battles.
#[derive(Clone)]
pub struct Engine {
    machine: Machine,
    symbols: Arc<Symbols>,
    scenario: Arc<Scenario>,
}

impl Engine {
    /// Boots our ROM and loads the tape of `build`, as a player would.
    ///
    /// # Errors
    /// If the game does not start.
    pub fn load(build: &Build) -> Result<Self, EngineError> {
        let machine = Machine::new(Model::Spectrum48, zxw_rom::ROM);
        let mut engine = Self {
            machine: machine.expect("our ROM is 16K"),
            symbols: Arc::new(build.symbols.clone()),
            scenario: Arc::new(build.scenario.clone()),
        };
        let ready = engine.symbol("game_ready")?;
        let machine = &mut engine.machine;
        machine.deck_mut().insert(build.tape());
        machine.add_breakpoint(ready);
        let mut autoload = Autoload::new(Model::Spectrum48);
        while machine.frames() < LOAD_FRAMES {
            autoload.step(machine);
            if machine.run_frame() == Stop::Breakpoint(ready) {
                machine.release_keys();
                machine.deck_mut().eject();
                engine.machine.poke(engine.symbol("rules_quiet")?, 1);
                return Ok(engine);
            }
        }
        Err(EngineError::NotLoaded)
    }

    /// The same machine with another scenario's bytes where its tape would have put them.
    /// That spares assembling the game again; only the painted landscape stays as it was.
    ///
    /// # Errors
    /// If the code lacks a label.
    pub fn with_scenario(&self, scenario: &Scenario) -> Result<Self, EngineError> {
        let mut engine = self.clone();
        for part in scenario.encode() {
            engine.machine.load(self.symbol(part.label)?, &part.bytes);
        }
        engine.scenario = Arc::new(scenario.clone());
        Ok(engine)
    }

    /// The scenario that it holds.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The code's symbols.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// The value of a label or a constant.
    ///
    /// # Errors
    /// If there is none.
    pub fn symbol(&self, name: &str) -> Result<u16, EngineError> {
        let value = self.symbols.address(name);
        value.ok_or_else(|| EngineError::NoSymbol(name.to_owned()))
    }

    /// The machine.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The machine, for poking.
    pub fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }

    /// Runs a routine, with interrupts as the game has them, and gives the registers that it
    /// returns. `arguments` sets those that it takes.
    ///
    /// # Errors
    /// If there is no such routine, or it does not return.
    pub fn call(
        &mut self,
        routine: &str,
        arguments: impl FnOnce(&mut Registers),
    ) -> Result<Registers, EngineError> {
        let (entry, ready) = (self.symbol(routine)?, self.symbol("game_ready")?);
        let machine = &mut self.machine;
        arguments(&mut machine.cpu_mut().regs);
        let stack = machine.cpu().regs.sp;
        machine.cpu_mut().regs.sp = stack.wrapping_sub(2);
        machine.poke_word(stack.wrapping_sub(2), ready);
        machine.jump(entry);
        if machine.run_until(ready, CALL_FRAMES) && machine.cpu().regs.sp == stack {
            Ok(machine.cpu().regs)
        } else {
            Err(EngineError::NoReturn(routine.to_owned()))
        }
    }
}
