//! The model's fire, adjacent combat, morale and rout.

use std::collections::{BTreeMap, BTreeSet};

use zxw_game::scenario::{Arm, Side};

use super::Kind::{self, Cavalry, Column, Guns, Line, Square};
use super::{Model, distance};

fn fire_percent(firer: Kind, target: Kind, range: i32) -> Option<i32> {
    let at_range = |percents: [i32; 4]| Some(percents[range as usize - 2]);
    match (firer, range, target) {
        (Line, 1..=2, Column | Square) => Some(20),
        (Line, 1..=2, Cavalry) => Some(30),
        (Line, 1..=2, _) => Some(0),
        (Guns, 2..=5, Line) => at_range([10, 5, 0, 0]),
        (Guns, 2..=5, Column) => at_range([15, 10, 5, 0]),
        (Guns, 2..=5, Cavalry) => at_range([20, 15, 10, 5]),
        (Guns, 2..=5, Square | Guns) => at_range([25, 20, 15, 10]),
        _ => None,
    }
}

/// A unit's extra losses when attacking, and when defending.
fn extra_losses(sufferer: Kind, enemy: Kind) -> (i32, i32) {
    match (sufferer, enemy) {
        (Line, Column | Cavalry) | (Square, Column) => (100, 100),
        (Line, Guns) | (Guns, Line) => (150, 200),
        (Column, Cavalry) | (Square, Line) => (100, 50),
        (Column, Guns) => (200, 200),
        (Cavalry, Square) => (150, 150),
        (Cavalry, Guns) | (Guns, Column) => (250, 250),
        (Guns, Cavalry) => (250, 300),
        _ => (0, 0),
    }
}

impl Model {
    fn die(&mut self) -> i32 {
        if self.scenario.luck { self.roll() } else { 128 }
    }

    fn effect(&self, id: usize, has_fought: bool) -> i32 {
        let s = self.units[id].men / 50;
        (if has_fought { s - (s >> 2) } else { s }) + 2 * self.units[id].morale
    }

    fn suffer(&mut self, id: usize, men: i32, totals: &mut BTreeMap<usize, i32>) -> i32 {
        let unit = &mut self.units[id];
        let men = men.clamp(0, unit.men);
        unit.men -= men;
        unit.lost_this_turn += men;
        *totals.entry(id).or_default() += men;
        men
    }

    pub(super) fn fire(&mut self, side: Side) {
        let mut totals = BTreeMap::new();
        for (id, at) in self.army(side) {
            let kind = self.units[id].kind();
            let enemies = self.army(side.other());
            let is_held = enemies.iter().any(|&(enemy, cell)| {
                distance(at, cell) == 1 && (kind == Guns || self.units[enemy].kind() == Cavalry)
            });
            let targets = enemies.into_iter().filter_map(|(enemy, cell)| {
                let range = distance(at, cell);
                let percent = fire_percent(kind, self.units[enemy].kind(), range)?;
                self.can_see(side, at, cell)
                    .then_some((range, -percent, enemy))
            });
            if let Some((_, less_percent, enemy)) = targets.min().filter(|_| !is_held) {
                let loss = (self.effect(id, false) * (20 - less_percent / 5) + self.die()) >> 8;
                self.suffer(enemy, loss * 50, &mut totals);
                self.met.insert("fire");
            }
        }
        for (id, men) in totals {
            self.units[id].morale -= i32::from(men >= 400);
        }
        self.routs(Vec::new());
    }

    pub(super) fn adjacent_combat(&mut self, side: Side) {
        let mut pairs = Vec::new();
        for (attacker, from) in self.army(side) {
            let enemies = self.army(side.other()).into_iter();
            let touched = enemies.filter(|&(_, at)| distance(from, at) == 1);
            pairs.extend(touched.map(|(defender, at)| (attacker, from, defender, at)));
        }

        let (mut totals, mut beaten) = (BTreeMap::new(), BTreeMap::new());
        for &(attacker, from, defender, at) in &pairs {
            let [ea, ed] = [attacker, defender].map(|id| self.effect(id, totals.contains_key(&id)));
            let [ka, kd] = [attacker, defender].map(|id| self.units[id].kind());
            let shift = if ka == Guns || kd == Guns { 4 } else { 2 };
            let [attack_base, defence_base] = [2 * ed - ea, 2 * ea - ed]
                .map(|pressure| 50 * (((pressure.max(0) << shift) + self.die()) >> 8));
            let stream = if self.terrain(from) == Some(b'~') {
                100
            } else {
                0
            };
            let cover = match self.terrain(at).unwrap() {
                b'w' | b'V' | b'^' => 100,
                b'h' => 50,
                b'C' if self.units[defender].arm == Arm::Infantry => 200,
                _ => 0,
            };
            let cost = self.suffer(
                attacker,
                attack_base + extra_losses(ka, kd).0 + stream,
                &mut totals,
            );
            let harm = self.suffer(
                defender,
                defence_base + extra_losses(kd, ka).1 - cover,
                &mut totals,
            );
            if harm >= cost + 100 {
                beaten.entry(defender).or_insert(from);
            }
        }
        if totals.len() < 2 * pairs.len() {
            self.met.insert("second combat");
        }
        for (id, men) in totals {
            let unit = &mut self.units[id];
            unit.morale -= i32::from(men >= 100 * unit.morale);
        }
        self.routs(Vec::new());

        let mut advancing = BTreeSet::new();
        for (defender, attacker) in beaten {
            if self.retreat(defender, attacker) {
                let opposed = pairs.iter().filter(|pair| pair.2 == defender);
                advancing.extend(opposed.map(|pair| pair.0));
            }
        }
        for id in advancing {
            self.advance(id);
        }
    }

    /// Routs these units and all that are broken, wave after wave.
    fn routs(&mut self, mut wave: Vec<usize>) {
        loop {
            let is_sequel = !wave.is_empty();
            for id in wave.drain(..) {
                self.remove(id, "rout");
                for (fellow, _) in self.members(self.units[id].corps) {
                    self.units[fellow].morale -= 1;
                }
            }
            let units = self.units.iter().enumerate();
            let broken = units.filter(|(_, u)| u.at.is_some() && (u.morale <= 0 || u.men == 0));
            wave.extend(broken.map(|(id, _)| id));
            if wave.is_empty() {
                return;
            }
            self.met.extend(is_sequel.then_some("domino"));
        }
    }

    pub fn end_turn(&mut self) {
        let mut overrun = Vec::new();
        for (id, unit) in self.units.iter_mut().enumerate() {
            let lost = std::mem::take(&mut unit.lost_this_turn);
            if unit.at.is_some() && unit.arm == Arm::Artillery && lost >= 1000 {
                overrun.push(id);
                self.met.insert("guns overrun");
            }
        }
        self.routs(overrun);
    }
}
