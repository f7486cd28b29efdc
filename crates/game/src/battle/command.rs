//! Passing orders to the game's own checks, and putting its refusals into words.

use zxw_cpu::{Registers, flag};

use super::{Engine, EngineError, Order, Orders};

/// Each of the game's reasons for refusing an order.
const REASONS: [(&str, &str); 15] = [
    ("REFUSED_NOT_YOURS", "it belongs to the other side"),
    ("REFUSED_NOT_ARRIVED", "it has not arrived"),
    ("REFUSED_GONE", "it has left the battle"),
    ("REFUSED_OFF_MAP", "the target is off the map"),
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
        for &id in &orders.disband {
            if let Some(reason) = self.command("order_disband", &[id], |_| ())? {
                refused.push(format!("disband {id}: {reason}"));
            }
        }
        for order in &orders.orders {
            let reasons = self.order(order)?;
            if !reasons.is_empty() {
                refused.push(format!("unit {}: {}", order.id, reasons.join("; ")));
            }
        }
        Ok(refused)
    }

    /// As in the menus, a target stands even if the formation is refused.
    fn order(&mut self, order: &Order) -> Result<Vec<String>, EngineError> {
        let unit = &[order.id];
        let mut reasons = Vec::new();
        reasons.extend(self.command("order_check_unit", unit, |_| ())?);
        if !reasons.is_empty() {
            return Ok(reasons);
        }
        if let Some(target) = order.target {
            let cell = target.map(|n| n.try_into().unwrap_or(u8::MAX));
            let cell = u16::from_le_bytes(cell);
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
        let reason = REASONS.iter().find(|(name, _)| given(name));
        let (_, words) = reason.ok_or(EngineError::Corrupt("reason"))?;
        Ok(Some((*words).to_owned()))
    }
}
