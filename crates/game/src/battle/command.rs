//! Passing orders to the game's own checks, and putting its refusals into words.

use zxw_cpu::{Registers, flag};

use super::{Directive, Engine, EngineError, Order, Orders};
use crate::scenario::Term;

/// Reasons for refusing an order, by the game's names for them.
type Reasons = &'static [(&'static str, &'static str)];

const COMMON_REASONS: Reasons = &[
    ("REFUSED_NOT_YOURS", "it belongs to the other side"),
    ("REFUSED_NOT_ARRIVED", "it has not arrived"),
    ("REFUSED_GONE", "it has left the battle"),
    ("REFUSED_OFF_MAP", "the target is off the map"),
];

const WATERLOO_REASONS: Reasons = &[
    ("REFUSED_NOT_INFANTRY", "only infantry has a formation"),
    (
        "REFUSED_IN_CONTACT",
        "it cannot change formation next to the enemy",
    ),
    ("REFUSED_WOODS", "it cannot form line in woods"),
    ("REFUSED_ENEMY_NEAR", "the HQ is within 3 of the enemy"),
    (
        "REFUSED_SCATTERED",
        "a unit of the corps is more than 4 from the HQ",
    ),
    (
        "REFUSED_ENGAGED",
        "a unit of the corps is next to the enemy",
    ),
    ("REFUSED_SAME_UNIT", "they are the same unit"),
    ("REFUSED_OTHER_CORPS", "they are of different corps"),
    ("REFUSED_OTHER_TYPE", "they are of different types"),
    (
        "REFUSED_TOO_STRONG",
        "too strong: the limit is 2000 men to amalgamate, 2500 to disband",
    ),
    (
        "REFUSED_NO_ROOM",
        "the corps' other units of its type have no room for its men",
    ),
];

const EYLAU_REASONS: Reasons = &[
    (
        "REFUSED_COMMANDER",
        "a corps commander takes only corps orders",
    ),
    ("REFUSED_NO_COMMANDER", "it has no commander"),
    ("REFUSED_NOT_ARTILLERY", "only artillery fires"),
    ("REFUSED_ARTILLERY", "it is artillery"),
    ("REFUSED_NO_ORDER", "it has no unit order"),
    ("REFUSED_REORGANISED", "it has reorganised once already"),
    ("REFUSED_TOO_STRONG", "it has not lost a third of its men"),
    ("REFUSED_ENEMY_NEAR", "it is within 3 of the enemy"),
    ("REFUSED_NO_QUESTION", "its commander has asked nothing"),
];

/// A cell as the game takes it. What no byte can hold is as far off the map as any.
fn cell(target: [i64; 2]) -> u16 {
    u16::from_le_bytes(target.map(|n| n.try_into().unwrap_or(u8::MAX)))
}

impl Engine {
    /// Gives orders for the side whose turn it is, and returns a reason for each that fails.
    ///
    /// # Errors
    /// If the game's code misbehaves.
    pub fn give(&mut self, orders: &Orders) -> Result<Vec<String>, EngineError> {
        let mut refused = Vec::new();
        for ids @ [first, second] in &orders.amalgamate {
            if let Some(reason) = self.command("order_amalgamate", ids, |_| ())? {
                refused.push(format!("amalgamate {first} and {second}: {reason}"));
            }
        }
        refused.extend(self.each_unit("disband", &orders.disband)?);
        for &id in &orders.accept {
            let reason = self.corps_command("order_accept", id, |_| ())?;
            refused.extend(reason.map(|reason| format!("accept {id}: {reason}")));
        }
        refused.extend(self.each_unit("delete", &orders.delete)?);
        for directive in &orders.corps {
            let reason = self.direct(directive)?;
            refused.extend(reason.map(|reason| format!("corps {}: {reason}", directive.id)));
        }
        for order in &orders.orders {
            let reasons = self.order(order)?;
            if !reasons.is_empty() {
                refused.push(format!("unit {}: {}", order.id, reasons.join("; ")));
            }
        }
        refused.extend(self.each_unit("reorganise", &orders.reorganise)?);
        Ok(refused)
    }

    /// Calls the routine `order_VERB` for each unit.
    fn each_unit(&mut self, verb: &str, ids: &[usize]) -> Result<Vec<String>, EngineError> {
        let mut refused = Vec::new();
        for &id in ids {
            let reason = self.command(&format!("order_{verb}"), &[id], |_| ())?;
            refused.extend(reason.map(|reason| format!("{verb} {id}: {reason}")));
        }
        Ok(refused)
    }

    fn direct(&mut self, directive: &Directive) -> Result<Option<String>, EngineError> {
        let Directive { id, order, target } = *directive;
        if order.takes_target() != target.is_some() {
            let verb = if target.is_some() {
                "takes no"
            } else {
                "needs a"
            };
            return Ok(Some(format!("`{}` {verb} `target`", order.word())));
        }
        self.corps_command("order_corps", id, |regs| {
            (regs.a, regs.de) = (order as u8, target.map_or(0, cell));
        })
    }

    /// Calls a routine with the corps `id` in C, and returns its reason if it refuses.
    fn corps_command(
        &mut self,
        routine: &str,
        id: usize,
        arguments: impl FnOnce(&mut Registers),
    ) -> Result<Option<String>, EngineError> {
        let numbers = self.scenario().corps_numbers();
        let Some(&number) = numbers.get(id) else {
            let last = numbers.len() - 1;
            return Ok(Some(format!("no corps has id {id}; the last is {last}")));
        };
        self.command(routine, &[], |regs| {
            regs.bc = number.into();
            arguments(regs);
        })
    }

    /// As in the menus, a target stands even if the formation is refused.
    fn order(&mut self, order: &Order) -> Result<Vec<String>, EngineError> {
        let unit = &[order.id];
        let mut reasons = Vec::new();
        reasons.extend(self.command("order_check_unit", unit, |_| ())?);
        if !reasons.is_empty() {
            return Ok(reasons);
        }
        // A fire order halts a battery, so it comes before any new target.
        if let Some(arm) = order.fire {
            reasons.extend(self.command("order_fire", unit, |regs| regs.a = arm as u8)?);
        }
        if let Some(cell) = order.target.map(cell) {
            reasons.extend(self.command("order_target", unit, |regs| regs.de = cell)?);
        }
        if let Some(formation) = order.formation {
            let kind = formation as u8;
            reasons.extend(self.command("order_formation", unit, |regs| regs.a = kind)?);
        }
        Ok(reasons)
    }

    /// Calls a routine with the units `ids` in IX and IY, and returns its reason if it refuses.
    fn command(
        &mut self,
        routine: &str,
        ids: &[usize],
        arguments: impl FnOnce(&mut Registers),
    ) -> Result<Option<String>, EngineError> {
        let addresses = self.unit_addresses()?;
        if let Some(id) = ids.iter().find(|&&id| id >= addresses.len()) {
            let last = addresses.len() - 1;
            return Ok(Some(format!("no unit has id {id}; the last is {last}")));
        }
        let regs = self.call(routine, |regs| {
            for (register, &id) in [&mut regs.ix, &mut regs.iy].into_iter().zip(ids) {
                *register = addresses[id];
            }
            arguments(regs);
        })?;
        if regs.f & flag::C == 0 {
            return Ok(None);
        }
        let given = |name| self.symbols().get(name) == Some(regs.a.into());
        let own = if self.is_eylau() {
            EYLAU_REASONS
        } else {
            WATERLOO_REASONS
        };
        let reason = COMMON_REASONS
            .iter()
            .chain(own)
            .find(|(name, _)| given(name));
        let (_, words) = reason.ok_or(EngineError::Corrupt("reason"))?;
        Ok(Some((*words).to_owned()))
    }
}
