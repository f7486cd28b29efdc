//! What one battle teaches: each choice that the twin made by chance, and what followed from it.

use fastrand::Rng;
use zxw_game::scenario::Side;
use zxw_tournament::field::{Cell, Kind};

use crate::bout::Observer;
use crate::fit::Evidence;
use crate::rules::{Battle, Unit};
use crate::twin::{Chooser, Move, Parts};
use crate::worths::COUNT;

/// What each of a unit's men is worth, by its morale. The nearer to rout, the less.
const STEADINESS: [f32; 7] = [0.0, 0.5, 0.68, 0.81, 0.9, 0.96, 1.0];
/// What a loss counts for, for each phase by which it is put off.
const DISCOUNT: f32 = 0.88;
/// What the enemy's losses count for against one's own. Over 1, an even exchange is welcome.
const ZEAL: f32 = 1.1;
/// What another unit's fate has to do with a choice, by its distance from the chooser.
const CONCERN: [f32; 9] = [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.8, 0.5, 0.25];
/// A move less likely than this is not tried.
const LEAST_CHANCE: f32 = 0.01;
/// Worths are in quarters of a fifty.
const QUARTERS: f32 = 4.0;
const PLIGHTS: usize = 2 * 3 * 4 * 8 * 5 * 3;

fn value(unit: &Unit) -> f32 {
    unit.strength as f32 * STEADINESS[unit.morale.max(0) as usize]
}

/// What becomes of a unit on average, by its plight. Taking this from what did become of it
/// leaves less that no choice caused.
#[derive(Clone)]
pub struct Expectation(Vec<(f32, f32)>);

impl Default for Expectation {
    fn default() -> Self {
        Self(vec![(0.0, 0.0); PLIGHTS])
    }
}

impl Expectation {
    /// By how much `fate` is better than was expected. It then counts towards the mean.
    fn surprise(&mut self, plight: usize, fate: f32) -> f32 {
        let (mean, count) = &mut self.0[plight];
        let surprise = fate - *mean;
        *count = (*count + 1.0).min(2000.0);
        *mean += surprise / *count;
        surprise
    }
}

/// A class for a unit's situation, which none of the orders just given has a part in.
fn plight(battle: &Battle, unit: &Unit, mover: Side) -> usize {
    let (mut range, mut enemies, mut friends) = (8, 0, -1);
    for other in battle.units.iter().filter(|other| other.is_present()) {
        let distance = other.at.distance(unit.at);
        if other.side == unit.side {
            friends += i32::from(distance <= 2);
        } else {
            range = range.min(distance);
            enemies += i32::from(distance <= 4);
        }
    }
    let steps = [
        (2, i32::from(unit.side == mover)),
        (3, (unit.kind as i32 - Kind::Square as i32).max(0)),
        (4, unit.morale - 1),
        (8, range - 1),
        (5, enemies),
        (3, friends / 2),
    ];
    steps
        .iter()
        .fold(0, |index, &(size, step)| index * size + step.min(size - 1)) as usize
}

/// One unit in one phase.
#[derive(Clone, Copy)]
struct Standing {
    side: Side,
    corps: usize,
    /// Its cell and plight, if it is on the map.
    place: Option<(Cell, usize)>,
    before: f32,
    after: f32,
}

/// A choice: by how much the move made has more of each entry than the likely moves have.
struct Choice {
    phase: usize,
    id: usize,
    contrast: Vec<(u16, f32)>,
}

/// Makes each move with a chance that grows with its worth, and keeps the record of a battle.
pub struct Lesson {
    rng: Rng,
    /// A move that is worth this much less than another is made `e` times less often.
    temperature: f32,
    phases: Vec<Vec<Standing>>,
    choices: Vec<Choice>,
    sums: Vec<f32>,
}

impl Lesson {
    /// An empty record.
    pub fn new(rng: Rng, temperature: f32) -> Lesson {
        Lesson {
            rng,
            temperature,
            phases: Vec::new(),
            choices: Vec::new(),
            sums: vec![0.0; COUNT],
        }
    }

    /// Add each choice, with the losses that followed near it, to the evidence.
    pub fn conclude(self, expectation: &mut Expectation, evidence: &mut Evidence) {
        let mut fates = vec![0.0; self.phases.first().map_or(0, Vec::len)];
        let mut choices = self.choices.iter().rev().peekable();
        for (phase, standings) in self.phases.iter().enumerate().rev() {
            let mut surprises = Vec::new();
            for (fate, unit) in fates.iter_mut().zip(standings) {
                *fate = unit.after - unit.before + DISCOUNT * *fate;
                surprises.extend(
                    unit.place
                        .map(|(at, plight)| (unit.side, at, expectation.surprise(plight, *fate))),
                );
            }
            while let Some(choice) = choices.next_if(|choice| choice.phase == phase) {
                let chooser = standings[choice.id];
                let gains = surprises.iter().filter_map(|&(side, at, surprise)| {
                    let concern = CONCERN.get(at.distance(chooser.place?.0) as usize)?;
                    Some(concern * surprise * if side == chooser.side { 1.0 } else { -ZEAL })
                });
                evidence.add(&choice.contrast, QUARTERS * gains.sum::<f32>());
            }
        }
    }
}

impl Chooser for Lesson {
    fn choose(&mut self, id: usize, moves: &[Move], parts: Parts) -> usize {
        let best = moves.iter().map(|one| one.worth).max().unwrap_or(0);
        let least = best + (self.temperature * LEAST_CHANCE.ln()) as i32;
        let likely: Vec<(usize, f32)> = (0..moves.len())
            .filter(|&index| moves[index].worth >= least)
            .map(|index| {
                (
                    index,
                    ((moves[index].worth - best) as f32 / self.temperature).exp(),
                )
            })
            .collect();
        let total: f32 = likely.iter().map(|&(_, odds)| odds).sum();
        let mut left = self.rng.f32() * total;
        let drawn = likely.iter().find(|&&(_, odds)| {
            left -= odds;
            left < 0.0
        });
        let chosen = drawn.unwrap_or(&likely[0]).0;

        let mut entries = Vec::new();
        for &(index, odds) in &likely {
            let share = f32::from(index == chosen) - odds / total;
            parts(&moves[index], &mut |entry, sign| {
                if self.sums[entry] == 0.0 {
                    entries.push(entry);
                }
                self.sums[entry] += share * sign as f32;
            });
        }
        let sums = entries
            .iter()
            .map(|&entry| (entry as u16, std::mem::take(&mut self.sums[entry])));
        let mut contrast: Vec<(u16, f32)> = sums.filter(|&(_, sum)| sum.abs() > 0.03).collect();
        contrast.sort_unstable_by_key(|&(entry, _)| entry);
        self.choices.push(Choice {
            phase: self.phases.len(),
            id,
            contrast,
        });
        chosen
    }
}

impl Observer for Lesson {
    fn ordered(&mut self, battle: &Battle, mover: Side) {
        // What reorganisation has gained is shared among those who were in the corps.
        for standings in self
            .phases
            .last_mut()
            .into_iter()
            .flat_map(|last| last.chunk_by_mut(|a, b| a.corps == b.corps))
        {
            let units = &battle.units[battle.corps[standings[0].corps].units.clone()];
            let gain = units.iter().map(value).sum::<f32>()
                - standings.iter().map(|unit| unit.after).sum::<f32>();
            let count = standings.iter().filter(|unit| unit.after > 0.0).count();
            for unit in standings.iter_mut().filter(|unit| unit.after > 0.0) {
                unit.after += gain / count as f32;
            }
        }
        let standing = |unit: &Unit| Standing {
            side: unit.side,
            corps: unit.corps,
            place: unit
                .is_present()
                .then(|| (unit.at, plight(battle, unit, mover))),
            before: value(unit),
            after: 0.0,
        };
        self.phases
            .push(battle.units.iter().map(standing).collect());
    }

    fn fought(&mut self, battle: &Battle) {
        for (standing, unit) in self
            .phases
            .last_mut()
            .into_iter()
            .flatten()
            .zip(&battle.units)
        {
            standing.after = value(unit);
        }
    }
}
