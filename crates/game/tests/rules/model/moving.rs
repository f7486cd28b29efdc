//! The model's movement, retreats and advances.

use zxw_game::scenario::{Arm, Side};

use super::{Kind, Model, Point};

pub fn distance(a: Point, b: Point) -> i32 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

/// With a the larger offset and b the smaller: straight if b = 0, or if b = 1 and a > 1.
pub fn next_cell(from: Point, to: Point) -> Point {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let (a, b) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
    match b == 0 || (b == 1 && a > 1) {
        true if dx.abs() == a => (from.0 + dx.signum(), from.1),
        true => (from.0, from.1 + dy.signum()),
        false => (from.0 + dx.signum(), from.1 + dy.signum()),
    }
}

/// The neighbours to try on the way to a goal: ahead, at 45 degrees, at 90.
fn choices(from: Point, goal: Point) -> [Point; 5] {
    let ahead = next_cell(from, goal);
    let (dx, dy) = (ahead.0 - from.0, ahead.1 - from.1);
    // With y growing south, a positive cross product is a clockwise turn.
    let hand = if dx * (goal.1 - from.1) - dy * (goal.0 - from.0) < 0 {
        -1
    } else {
        1
    };
    let half = |hand: i32| ((dx - hand * dy).signum(), (dy + hand * dx).signum());
    let full = |hand: i32| (-hand * dy, hand * dx);
    [(dx, dy), half(hand), half(-hand), full(hand), full(-hand)]
        .map(|(x, y)| (from.0 + x, from.1 + y))
}

impl Model {
    /// The points for a unit to enter a cell, if it is free and the unit can.
    fn cost(&self, id: usize, cell: Point) -> Option<i32> {
        let [line, column, cavalry, guns] = match self.terrain(cell)? {
            _ if self.occupant(cell).is_some() => return None,
            b'.' | b'h' => [3, 2, 2, 2].map(Some),
            b'w' => [None, Some(3), Some(4), Some(4)],
            _ => [4, 3, 3, 4].map(Some),
        };
        match self.units[id].kind() {
            Kind::Line => line,
            Kind::Column => column,
            Kind::Square => None,
            Kind::Cavalry => cavalry,
            Kind::Guns => guns,
        }
    }

    pub(super) fn movement(&mut self, side: Side) {
        let mut moves = Vec::new();
        for (id, at) in self.army(side) {
            let hq = self.hq(self.units[id].corps).unwrap();
            let recall = (distance(at, hq) >= 5).then_some(hq);
            self.met.extend(recall.map(|_| "recall"));
            let unit = &mut self.units[id];
            let goal = unit.retreat.take().or(recall).or(unit.target).unwrap_or(at);
            moves.push((distance(at, goal), id, at, goal));
        }
        moves.sort();
        for (_, id, at, goal) in moves {
            self.walk(id, at, goal);
        }
    }

    fn walk(&mut self, id: usize, mut at: Point, goal: Point) {
        let (side, arm) = (self.units[id].side, self.units[id].arm);
        self.units[id].points = self.units[id].allowance();
        let mut visited = vec![at];
        if distance(at, goal) == 1 && self.occupant(goal).is_some_and(|unit| unit.side != side) {
            return;
        }
        let is_shy = arm == Arm::Artillery || self.touches_enemy(side, at);
        while at != goal && visited.len() <= 4 {
            let step = choices(at, goal).into_iter().find_map(|cell| {
                let is_barred =
                    visited.contains(&cell) || (is_shy && self.touches_enemy(side, cell));
                Some((cell, self.cost(id, cell).filter(|_| !is_barred)?))
            });
            let Some((cell, cost)) = step.filter(|&(_, cost)| cost <= self.units[id].points) else {
                return;
            };
            if cell != next_cell(at, goal) {
                self.met.insert("detour");
            }
            at = cell;
            visited.push(at);
            self.units[id].at = Some(at);
            self.units[id].points -= cost;
            if self.touches_enemy(side, at) {
                return;
            }
        }
    }

    /// Returns whether the unit has moved.
    pub(super) fn retreat(&mut self, id: usize, attacker: Point) -> bool {
        let unit = &self.units[id];
        let Some(at) = unit.at else { return false };
        if unit.arm == Arm::Artillery
            || (unit.arm == Arm::Infantry && self.terrain(at) == Some(b'C'))
        {
            return false;
        }
        let away = (2 * at.0 - attacker.0, 2 * at.1 - attacker.1);
        let cells = choices(at, away).into_iter().take(3);
        let mut cells = cells.filter(|&cell| !self.touches_enemy(unit.side, cell));
        let Some((cell, cost)) = cells.find_map(|cell| Some((cell, self.cost(id, cell)?))) else {
            return false;
        };
        let unit = &mut self.units[id];
        unit.target = Some(cell);
        let can_pay = unit.points >= cost;
        if can_pay {
            unit.points -= cost;
            unit.at = Some(cell);
        } else {
            unit.retreat = Some(cell);
        }
        self.met
            .insert(if can_pay { "retreat" } else { "retreat owed" });
        can_pay
    }

    pub(super) fn advance(&mut self, id: usize) {
        let unit = &self.units[id];
        if let (Some(at), Some(target)) = (unit.at, unit.target)
            && at != target
            && unit.arm != Arm::Artillery
            && let Some(&cell) = choices(at, target)[..3]
                .iter()
                .find(|&&cell| self.cost(id, cell).is_some())
        {
            self.units[id].at = Some(cell);
            self.met.insert("advance");
        }
    }
}
