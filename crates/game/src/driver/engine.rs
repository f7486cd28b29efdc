//! A Spectrum with the game loaded, whose routines can be called by name.

use std::sync::Arc;

use zxw_cpu::Registers;
use zxw_game_build::scenario::Side;
use zxw_game_build::{Build, Game, Record, Scenario, Symbols};
use zxw_machine::autoload::Autoload;
use zxw_machine::{Machine, Model, Stop};

use super::Opponent;
use super::{Commander, EngineError, Question, Settings};

/// Ten minutes: longer than the tape would take pulse by pulse.
const LOAD_FRAMES: u64 = 30_000;

/// One minute, where the slowest routine is meant to take three seconds.
const CALL_FRAMES: u64 = 3_000;

/// A routine that has been called, and has not yet returned.
#[derive(Clone)]
pub(super) struct Running {
    name: String,
    /// The stack pointer that it must leave.
    stack: u16,
    /// When it was called, in T-states.
    pub began: u64,
}

/// Why a routine has stopped.
pub(super) enum Pause {
    Returned(Registers),
    Asked(Question),
}

/// A Spectrum that has loaded a game's tape and stopped just before the level prompt.
/// Cloning it is the quick way to many battles.
#[derive(Clone)]
pub struct Engine {
    machine: Machine,
    symbols: Arc<Symbols>,
    scenario: Arc<Scenario>,
    pub(super) events: Vec<Record>,
    /// How the computer fights for the Allies and for the French, once a battle has said.
    opponents: Option<[Opponent; 2]>,
}

impl Engine {
    /// Boots our ROM and loads the tape of `build`, as a player would.
    ///
    /// # Errors
    /// If the game does not start.
    pub fn load(build: &Build) -> Result<Self, EngineError> {
        let model = match build.game.needs_128k() {
            true => Model::Spectrum128,
            false => Model::Spectrum48,
        };
        let machine = Machine::new(model, zxw_rom::ROM).expect("our ROM fits either model");
        let mut engine = Self::around(build, machine);
        let ready = engine.symbol("game_ready")?;
        let machine = &mut engine.machine;
        machine.deck_mut().insert(build.tape());
        machine.add_breakpoint(ready);
        let mut autoload = Autoload::new(model);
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

    /// A machine that is running `build` already, such as a battle of the campaign, to be read.
    pub fn around(build: &Build, machine: Machine) -> Self {
        Self {
            machine,
            symbols: Arc::new(build.symbols.clone()),
            scenario: Arc::new(build.scenario.clone()),
            events: Vec::new(),
            opponents: None,
        }
    }

    /// Has the machine stop where a routine returns, and where the game reports or asks anything
    /// that it describes.
    fn listen(&mut self) -> Result<(), EngineError> {
        self.machine.add_breakpoint(self.symbol("game_ready")?);
        if !self.game().events().is_empty() {
            self.machine.add_breakpoint(self.symbol("rules_event")?);
        }
        if !self.game().questions().is_empty() {
            self.machine.add_breakpoint(self.symbol("rules_ask")?);
        }
        Ok(())
    }

    /// The same machine with another scenario's bytes where its tape would have put them.
    /// That spares assembling the game again; only the screens and the landscape stay as they were.
    ///
    /// # Errors
    /// If the code lacks a label.
    pub fn with_scenario(&self, scenario: &Scenario) -> Result<Self, EngineError> {
        let mut engine = self.clone();
        for part in scenario.encode() {
            // The first release's sources have no such record, and most battles can do without.
            let is_spare = part.label == "conditions" && !scenario.has_conditions();
            if is_spare && self.symbol(part.label).is_err() {
                continue;
            }
            engine.machine.load(self.symbol(part.label)?, &part.bytes);
        }
        // The longer scenario has covered the music, which the interrupt must no longer call.
        if let Ok(call) = self.symbol("interrupt.music") {
            engine.machine.load(call, &[0; 3]);
        }
        engine.scenario = Arc::new(scenario.clone());
        Ok(engine)
    }

    /// The game that it runs.
    pub fn game(&self) -> Game {
        self.scenario.game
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
        self.memory().symbol(name)
    }

    /// Whether the game has more than one [`Opponent`].
    pub fn has_opponents(&self) -> bool {
        self.symbol("Battle.opponent").is_ok()
    }

    /// Has the computer fight for each side as a battle's settings say, if the game has a choice.
    pub(super) fn name_opponents(&mut self, settings: Settings) {
        let sides = [Side::Allied, Side::French];
        self.opponents = Some(sides.map(|side| settings.opponent_for(self.game(), side)));
        self.think_for(settings.player(self.game()).other());
    }

    /// Makes the game's opponent the one that fights for a side.
    pub(super) fn think_for(&mut self, side: Side) {
        if let (Some(address), Some(opponents)) = (self.opponent_address(), self.opponents) {
            self.machine.poke(address, opponents[side as usize] as u8);
        }
    }

    fn opponent_address(&self) -> Option<u16> {
        Some(self.symbols.address("battle")? + self.symbols.address("Battle.opponent")?)
    }

    /// Tells a game whose verdict depends on who called for it which sides the caller commands.
    pub(super) fn name_players(&mut self, settings: Settings) -> Result<(), EngineError> {
        if self.symbol("verdict_review").is_err() {
            return Ok(());
        }
        // As `players_get` reads it.
        let mut players = self.symbol("SIDE_PLAYER")?;
        for (side, mask) in [(Side::Allied, "SIDE_ALLIED"), (Side::French, "SIDE_FRENCH")] {
            if settings.commander(side) == Commander::Caller {
                players ^= self.symbol(mask)?;
            }
        }
        let address = self.symbol("battle")? + self.symbol("Battle.players")?;
        self.machine.poke(address, players as u8);
        Ok(())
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
    /// returns. `arguments` sets those that it takes. The game's opponent answers any question.
    ///
    /// # Errors
    /// If there is no such routine, or it does not return.
    pub fn call(
        &mut self,
        routine: &str,
        arguments: impl FnOnce(&mut Registers),
    ) -> Result<Registers, EngineError> {
        let routine = self.begin(routine, arguments)?;
        self.finish(&routine)
    }

    /// Leaves the machine at the start of a routine that will return to `game_ready`.
    pub(super) fn begin(
        &mut self,
        routine: &str,
        arguments: impl FnOnce(&mut Registers),
    ) -> Result<Running, EngineError> {
        let (entry, ready) = (self.symbol(routine)?, self.symbol("game_ready")?);
        let machine = &mut self.machine;
        arguments(&mut machine.cpu_mut().regs);
        let stack = machine.cpu().regs.sp;
        machine.cpu_mut().regs.sp = stack.wrapping_sub(2);
        machine.poke_word(stack.wrapping_sub(2), ready);
        machine.jump(entry);
        Ok(Running {
            name: routine.to_owned(),
            stack,
            began: machine.now(),
        })
    }

    /// Runs a routine until it returns.
    pub(super) fn finish(&mut self, routine: &Running) -> Result<Registers, EngineError> {
        match self.run(routine, |_| false)? {
            Pause::Returned(regs) => Ok(regs),
            Pause::Asked(_) => unreachable!("no side is asked"),
        }
    }

    /// Runs a routine until it returns, or has a question for a side that `is_asked`.
    pub(super) fn run(
        &mut self,
        routine: &Running,
        is_asked: impl Fn(Side) -> bool,
    ) -> Result<Pause, EngineError> {
        self.listen()?;
        let pause = self.run_listening(routine, is_asked);
        // A caller who runs the machine himself must not find it stopping there.
        if let Some(event) = self.symbols.address("rules_event") {
            self.machine.remove_breakpoint(event);
        }
        pause
    }

    fn run_listening(
        &mut self,
        routine: &Running,
        is_asked: impl Fn(Side) -> bool,
    ) -> Result<Pause, EngineError> {
        let ready = self.symbol("game_ready")?;
        let [event, ask] = ["rules_event", "rules_ask"].map(|name| self.symbols.address(name));
        let answered = self.symbols.address("rules_answered");
        // One side may be asked in the middle of the other's orders, and each has its own opponent.
        let mut interrupted = None;
        let last_frame = self.machine.frames() + CALL_FRAMES;
        while self.machine.frames() < last_frame {
            let Stop::Breakpoint(address) = self.machine.run_frame() else {
                continue;
            };
            let regs = self.machine.cpu().regs;
            if address == ready && regs.sp == routine.stack {
                return Ok(Pause::Returned(regs));
            } else if address == ready {
                break;
            } else if Some(address) == event {
                self.note_event()?;
            } else if Some(address) == ask {
                let side = self.side(regs.c())?;
                if is_asked(side) {
                    return Ok(Pause::Asked(self.question(side)?));
                }
                if let (Some(opponent), Some(answered)) = (self.opponent_address(), answered) {
                    interrupted = Some((opponent, self.machine.peek(opponent)));
                    self.think_for(side);
                    self.machine.add_breakpoint(answered);
                }
            } else if let Some((opponent, was)) = interrupted.take_if(|_| Some(address) == answered)
            {
                self.machine.poke(opponent, was);
                self.machine.remove_breakpoint(address);
            }
        }
        Err(EngineError::NoReturn(routine.name.clone()))
    }
}
