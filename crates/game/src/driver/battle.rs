//! The course of a battle: which routine runs next, and when the caller hears of it.

use std::borrow::BorrowMut;
use std::collections::VecDeque;

use zxw_cpu::{Registers, flag};
use zxw_game_build::Game;
use zxw_game_build::description::Command;
use zxw_game_build::scenario::Side;

use super::command::Giving;
use super::engine::{Pause, Running};
use super::{
    Commander, Engine, EngineError, Losses, Margin, Phase, Question, Report, Settings, Verdict,
    Winner,
};

/// A battle in progress. `E` is its engine, or something that holds one.
#[derive(Clone)]
pub struct Battle<E = Engine> {
    engine: E,
    course: Course,
}

/// All of a battle that is not in the machine.
#[derive(Clone)]
struct Course {
    settings: Settings,
    turn: u32,
    /// That of the last report that was not a question.
    reported: Option<Phase>,
    /// The phase that `tasks` lead to.
    coming: Option<Phase>,
    /// Orders still to give, which come before any task.
    giving: Giving,
    tasks: VecDeque<Task>,
    /// The routine that a question has stopped.
    stopped: Option<Stopped>,
    verdict_is_due: bool,
    ending: Option<&'static str>,
    result: Option<Verdict>,
    think_t_states: u64,
}

/// A routine of the turn.
#[derive(Clone, Copy)]
enum Task {
    Think(Side),
    Play(&'static str),
    EndTurn,
    NextTurn,
    Judge,
}

#[derive(Clone)]
struct Stopped {
    routine: Running,
    question: Question,
    is_reported: bool,
    answer: u8,
}

impl<E: BorrowMut<Engine> + Clone> Battle<E> {
    /// Starts a battle on a copy of `engine`.
    ///
    /// # Errors
    /// If the game's code misbehaves, as for every method here.
    pub fn new(engine: &E, settings: Settings) -> Result<Self, EngineError> {
        let mut engine = engine.clone();
        // Fibonacci hashing, so that all 64 bits of the seed matter to the game's 32.
        let seed = settings.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let core: &mut Engine = engine.borrow_mut();
        core.take_events();
        core.call("battle_new", |regs| {
            regs.a = settings.level.clamp(1, 3);
            (regs.de, regs.hl) = ((seed >> 16) as u16, seed as u16);
        })?;
        core.name_opponents(settings);
        core.name_players(settings)?;
        let course = Course {
            settings,
            turn: 1,
            reported: None,
            coming: None,
            giving: Giving::default(),
            tasks: VecDeque::new(),
            stopped: None,
            verdict_is_due: settings.turns == 0,
            ending: None,
            result: None,
            think_t_states: 0,
        };
        Ok(Self { engine, course })
    }

    /// Plays on to the next point of the turn, or to a question for the caller, and reports it.
    /// After the verdict there is none.
    pub fn step(&mut self) -> Result<Option<Report>, EngineError> {
        let (engine, course): (&mut Engine, _) = (self.engine.borrow_mut(), &mut self.course);
        let game = engine.game();
        let coming = match course.coming {
            Some(phase) => phase,
            None if course.reported == Some(Phase::Verdict) => return Ok(None),
            None => course.plan(game),
        };
        course.coming = Some(coming);
        // An order may have raised a question that the caller has yet to hear.
        if (course.stopped.as_ref()).is_none_or(|stopped| stopped.is_reported) {
            course.work(engine)?;
        }

        let question = course.stopped.as_mut().map(|stopped| {
            stopped.is_reported = true;
            stopped.question.clone()
        });
        let (mut phase, mut events) = (Phase::Question, None);
        if question.is_none() {
            (phase, events) = (coming, engine.take_events());
            course.reported = course.coming.take();
        }
        let frame = u64::from(engine.machine().model().timing().t_states_per_frame());
        Ok(Some(Report {
            turn: course.turn,
            phase,
            map: engine.scenario().map.clone(),
            think_frames: match phase == Phase::of(course.settings.player(game).other()) {
                true => (course.think_t_states + frame / 2) / frame,
                false => 0,
            },
            refused: std::mem::take(&mut course.giving.refused),
            result: course.result.take(),
            units: engine.units()?,
            own: engine.state()?,
            events,
            question,
        }))
    }

    /// The side that the caller may give orders for now: the first to move after an `orders`
    /// report, and the other after the next.
    pub fn awaits_orders(&self) -> Option<Side> {
        let course = &self.course;
        let side = course.side_to_move(self.game())?;
        let is_free = course.stopped.is_none() && !course.verdict_is_due;
        (is_free && course.settings.commander(side) == Commander::Caller).then_some(side)
    }

    /// Gives orders through the game's own checks. The next report lists those refused. If one
    /// raises a question, the next report asks it, and the rest wait for the answer.
    pub fn give(
        &mut self,
        orders: impl IntoIterator<Item: Into<Command>>,
    ) -> Result<(), EngineError> {
        if self.awaits_orders().is_none() {
            self.refuse("no orders are being taken now");
            return Ok(());
        }
        self.course.giving.add(orders);
        self.course.work(self.engine.borrow_mut())
    }

    /// The same for a line of JSON. Each part of it that makes no sense is refused alone.
    pub fn give_json(&mut self, line: &str) -> Result<(), EngineError> {
        let orders = self.game().read_orders(line);
        self.course.giving.refused.extend(orders.faults);
        self.give(orders.commands)
    }

    /// The question in the last report. Unless it is answered before the next step, it gets its
    /// first answer, which is the cautious one.
    pub fn awaits_answer(&self) -> Option<&Question> {
        let stopped = self.course.stopped.as_ref()?;
        stopped.is_reported.then_some(&stopped.question)
    }

    /// Answers that question with one of its words. Any other is refused.
    pub fn answer(&mut self, word: &str) {
        self.answer_json(&serde_json::json!({ "answer": word }).to_string());
    }

    /// The same for a line of JSON, `{"answer":"WORD"}`. A blank line is the cautious answer.
    pub fn answer_json(&mut self, line: &str) {
        match &mut self.course.stopped {
            Some(stopped) if stopped.is_reported => match stopped.question.read_answer(line) {
                Ok(answer) => stopped.answer = answer,
                Err(cause) => self.refuse(cause),
            },
            _ => self.refuse("no question is being asked now"),
        }
    }

    /// Calls for the verdict, which the next report gives. Only the player may, at his orders.
    pub fn call_verdict(&mut self) {
        if self.awaits_orders() == Some(self.course.settings.player(self.game())) {
            self.course.verdict_is_due = true;
        } else {
            self.refuse("only the player may call for the verdict, at his orders");
        }
    }

    /// Adds a reason of the caller's own to the next report's refusals.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.course.giving.refused.push(reason.into());
    }

    /// How long the computer took over the orders for the last phase, for either side.
    pub fn think_t_states(&self) -> u64 {
        self.course.think_t_states
    }

    /// The machine on which the battle runs.
    pub fn engine(&self) -> &E {
        &self.engine
    }

    /// The same, for poking and calling.
    pub fn engine_mut(&mut self) -> &mut E {
        &mut self.engine
    }

    /// The same battle, with its engine in another holder.
    pub(crate) fn try_map<F, X>(
        self,
        hold: impl FnOnce(E) -> Result<F, X>,
    ) -> Result<Battle<F>, X> {
        Ok(Battle {
            engine: hold(self.engine)?,
            course: self.course,
        })
    }

    fn game(&self) -> Game {
        let engine: &Engine = self.engine.borrow();
        engine.game()
    }
}

impl Course {
    /// Whose phase follows the last report, within its turn.
    fn side_to_move(&self, game: Game) -> Option<Side> {
        let [first, second] = game.sides();
        match self.reported? {
            Phase::Orders => Some(first),
            phase => (phase == Phase::of(first)).then_some(second),
        }
    }

    /// Lists the tasks that lead to the next point of the turn, and names it.
    fn plan(&mut self, game: Game) -> Phase {
        if self.reported.is_none() {
            return Phase::Orders;
        }
        if self.verdict_is_due {
            self.tasks.push_back(Task::Judge);
            return Phase::Verdict;
        }
        let Some(side) = self.side_to_move(game) else {
            self.turn += 1;
            self.tasks.push_back(Task::NextTurn);
            return Phase::Orders;
        };
        self.think_t_states = 0;
        if self.settings.commander(side) == Commander::Computer {
            self.tasks.push_back(Task::Think(side));
        }
        let routines = game.phase_routines().iter();
        self.tasks
            .extend(routines.map(|routine| Task::Play(routine)));
        if side == game.sides()[1] {
            self.tasks.push_back(Task::EndTurn);
        }
        Phase::of(side)
    }

    /// Runs the orders and the tasks until none is left, or a question stops one.
    fn work(&mut self, engine: &mut Engine) -> Result<(), EngineError> {
        while let Some(routine) = self.next_routine(engine)? {
            let is_asked = |side| self.settings.commander(side) == Commander::Caller;
            match engine.run(&routine, is_asked)? {
                Pause::Returned(regs) if self.giving.is_busy() => {
                    self.giving.note(engine, &regs)?
                }
                Pause::Returned(regs) => self.finish_task(engine, &routine, &regs)?,
                Pause::Asked(question) => {
                    self.stopped = Some(Stopped {
                        routine,
                        question,
                        is_reported: false,
                        answer: 0,
                    });
                    break;
                }
            }
        }
        Ok(())
    }

    /// Leaves the machine ready to run the stopped routine, the next order or the next task.
    fn next_routine(&mut self, engine: &mut Engine) -> Result<Option<Running>, EngineError> {
        if let Some(stopped) = self.stopped.take() {
            engine.answer(stopped.answer)?;
            return Ok(Some(stopped.routine));
        }
        if let Some(order) = self.giving.begin(engine)? {
            return Ok(Some(order));
        }
        if let Some(&Task::Think(side)) = self.tasks.front() {
            engine.think_for(side);
        }
        let routine = self.tasks.front().map(|task| match task {
            Task::Think(_) => "turn_computer",
            Task::Play(routine) => routine,
            Task::EndTurn => "turn_end",
            Task::NextTurn => "turn_next",
            Task::Judge => "battle_verdict",
        });
        routine.map(|name| engine.begin(name, |_| ())).transpose()
    }

    fn finish_task(
        &mut self,
        engine: &Engine,
        routine: &Running,
        regs: &Registers,
    ) -> Result<(), EngineError> {
        match self.tasks.pop_front() {
            Some(Task::Think(_)) => self.think_t_states = engine.machine().now() - routine.began,
            Some(Task::EndTurn) => {
                let (is_over, endings) = (regs.f & flag::C != 0, engine.game().endings());
                if is_over && !endings.is_empty() {
                    let ending = endings.get(usize::from(regs.a));
                    self.ending = Some(ending.ok_or(EngineError::Corrupt("ending"))?);
                }
                self.verdict_is_due = is_over || self.turn >= self.settings.turns;
            }
            Some(Task::Judge) => self.result = Some(self.verdict(engine, regs)?),
            _ => {}
        }
        Ok(())
    }

    /// What `battle_verdict` has returned.
    fn verdict(&self, engine: &Engine, regs: &Registers) -> Result<Verdict, EngineError> {
        let margins = [Margin::Marginal, Margin::Substantial, Margin::Decisive];
        let scale = engine.game().loss_scale();
        Ok(Verdict {
            winner: match regs.c() {
                0 => Winner::Draw,
                mask if engine.side(mask)? == Side::Allied => Winner::Allied,
                _ => Winner::French,
            },
            margin: margins.get(usize::from(regs.a).wrapping_sub(1)).copied(),
            ending: self.ending,
            held: engine.held()?,
            losses: Losses {
                allied: u32::from(regs.hl) * scale,
                french: u32::from(regs.de) * scale,
            },
        })
    }
}
