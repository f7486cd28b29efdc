//! The course of learning: which battles are fought, and how their lessons add up.

use fastrand::Rng;
use zxw_game::Scenario;
use zxw_game::scenario::Side;
use zxw_tournament::players::{CHARGING, CORNERED, IDLE, SOUND, Style, TRICKS, WAITING};

use crate::bout::{self, General};
use crate::fields;
use crate::fit::Evidence;
use crate::lesson::{Expectation, Lesson};
use crate::rules::Battle;
use crate::twin::Brain;
use crate::worths::Worths;

/// The classes that fight side by side, each on a thread. The result does not depend on the cores.
const CLASSES: u64 = 2;
/// The battles that each fights in a round.
const BATTLES: u64 = 500;
const FIELDS: u64 = 1500;
/// The styles of sound play that it learns against. The others are kept to measure it by.
const SPARRING: [&str; 4] = ["crest", "reverse-slope", "by-the-book", "active"];

/// The battles that a round of learning fights.
pub const ROUND: u64 = CLASSES * BATTLES;

/// Four dice that are not all zero.
pub fn dice(rng: &mut Rng) -> [u8; 4] {
    rng.u32(1..).to_le_bytes()
}

/// The state of the learning.
pub struct School {
    /// The twin as it now judges.
    pub brain: Brain,
    values: Vec<f64>,
    waterloo: Scenario,
    fields: Vec<Scenario>,
    evidence: Evidence,
    classes: Vec<(Rng, Expectation)>,
}

impl School {
    /// Begin from the worths that `brain` has.
    pub fn new(brain: Brain, waterloo: Scenario, seed: u64) -> School {
        School {
            values: brain.worths.0.iter().map(|&worth| worth.into()).collect(),
            brain,
            waterloo,
            fields: (0..FIELDS).map(fields::scenario).collect(),
            evidence: Evidence::default(),
            classes: (0..CLASSES)
                .map(|class| {
                    (
                        Rng::with_seed(seed * CLASSES + class),
                        Expectation::default(),
                    )
                })
                .collect(),
        }
    }

    /// Fight a round of battles and learn from them. As `progress` goes from 0 to 1, the twin
    /// tries fewer doubtful moves, and old evidence is kept for longer.
    pub fn round(&mut self, progress: f32) {
        let temperature = 6.0 - 3.0 * progress;
        let mut classes = std::mem::take(&mut self.classes);
        let gathered: Vec<Evidence> = std::thread::scope(|scope| {
            let school = &*self;
            let threads: Vec<_> = classes
                .iter_mut()
                .map(|(rng, expectation)| {
                    scope.spawn(move || school.gather(rng, expectation, temperature))
                })
                .collect();
            let join = |thread: std::thread::ScopedJoinHandle<Evidence>| {
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            threads.into_iter().map(join).collect()
        });
        self.classes = classes;
        let mut share = 1.0 - 0.25 / (1.0 + 15.0 * progress);
        for evidence in &gathered {
            self.evidence
                .absorb(std::mem::replace(&mut share, 1.0), evidence);
        }
        self.evidence.fit(&mut self.values);
        self.brain.worths = Worths::round(&self.values);
    }

    fn gather(&self, rng: &mut Rng, expectation: &mut Expectation, temperature: f32) -> Evidence {
        let mut evidence = Evidence::default();
        for _ in 0..BATTLES {
            let (mut battle, mut generals) = self.draw(rng);
            let mut lesson = Lesson::new(rng.fork(), temperature);
            bout::fight(&mut battle, &mut generals, &mut lesson);
            lesson.conclude(expectation, &mut evidence);
        }
        evidence
    }

    /// A battle to learn from, and its generals.
    fn draw(&self, rng: &mut Rng) -> (Battle, [General<'_>; 2]) {
        let is_waterloo = rng.u8(..10) < 4;
        let (scenario, level, player) = if is_waterloo {
            (&self.waterloo, [1, 1, 2, 3][rng.usize(..4)], Side::Allied)
        } else {
            (
                &self.fields[rng.usize(..self.fields.len())],
                1,
                [Side::Allied, Side::French][rng.usize(..2)],
            )
        };
        let sparring: Vec<Style> = SOUND
            .iter()
            .copied()
            .filter(|style| SPARRING.contains(&style.0))
            .collect();
        let styles = match rng.u8(..20) {
            0..4 => &sparring[..],
            4..6 => CHARGING,
            6..9 if is_waterloo => TRICKS,
            6..8 => CHARGING,
            9 => [IDLE, CORNERED, WAITING][rng.usize(..3)],
            _ => &[],
        };
        let mut generals = [
            General::computer(&self.brain),
            General::computer(&self.brain),
        ];
        if let Some(style) = rng.choice(styles) {
            generals[player as usize] = General::Scripted(style.1());
        }
        (Battle::new(scenario, level, dice(rng)), generals)
    }
}
