//! Reading a battle out of the Spectrum's memory, by the assembler's own symbols.

use super::{Engine, EngineError, Seen, UnitReport};
use crate::scenario::{Cell, Formation, MEN, Morale, Term};

impl Engine {
    /// The address of each unit's record, by id.
    ///
    /// # Errors
    /// If the code lacks a symbol.
    pub fn unit_addresses(&self) -> Result<Vec<u16>, EngineError> {
        let first = self.symbol("battle")? + self.symbol("Battle.allied_units")?;
        let size = self.symbol("Unit")?;
        let slots = self.scenario().unit_slots().into_iter();
        Ok(slots.map(|slot| first + u16::from(slot) * size).collect())
    }

    /// Every unit as it now is, by id.
    ///
    /// # Errors
    /// If the code lacks a symbol, or a record is damaged.
    pub fn units(&self) -> Result<Vec<UnitReport>, EngineError> {
        let offset = |name| self.symbol(name);
        let (x, target_x) = (offset("Unit.x")?, offset("Unit.target_x")?);
        let (strength, morale) = (offset("Unit.strength")?, offset("Unit.morale")?);
        let (kind, flags) = (offset("Unit.kind")?, offset("Unit.flags")?);
        let bit = |name| self.symbol(name).map(|bit| 1 << bit);
        let (identified, located) = (bit("UNIT_IDENTIFIED_BIT")?, bit("UNIT_LOCATED_BIT")?);
        let ordered = bit("UNIT_ORDERED_BIT")?;
        let sides = self.symbol("SIDE_BOTH")? as u8;

        let mut reports = Vec::new();
        let units = self.scenario().units().zip(self.unit_addresses()?);
        for (id, ((number, corps, unit), address)) in units.enumerate() {
            let byte = |offset: u16| self.machine().peek(address + offset);
            let cell = |offset: u16| [byte(offset), byte(offset + 1)];
            let has = |mask: u8| byte(flags) & sides != 0 && byte(flags) & mask != 0;
            reports.push(UnitReport {
                id,
                side: corps.side,
                corps: number,
                name: unit.name.clone(),
                arm: unit.arm,
                formation: (unit.formation.is_some())
                    .then(|| term::<Formation>(byte(kind), "Unit.kind"))
                    .transpose()?,
                strength: u32::from(byte(strength)) * MEN,
                morale: term::<Morale>(byte(morale), "Unit.morale")?,
                at: has(sides).then(|| cell(x)),
                seen: match (has(identified), has(located)) {
                    (true, _) => Seen::Identified,
                    (_, true) => Seen::Position,
                    _ => Seen::Hidden,
                },
                target: has(ordered).then(|| cell(target_x)),
                eylau: self
                    .is_eylau()
                    .then(|| self.unit_details(unit.arm, address))
                    .transpose()?,
            });
        }
        Ok(reports)
    }

    /// At Waterloo, each corps' HQ, which both sides know, in the scenario's order. A corps with nothing on
    /// the map has none.
    ///
    /// # Errors
    /// If the code lacks a symbol.
    pub fn hqs(&self) -> Result<Vec<Option<Cell>>, EngineError> {
        let first = self.symbol("corps_table")? + self.symbol("Corps.hq_x")?;
        let (size, none) = (self.symbol("Corps")?, self.symbol("NO_HQ")? as u8);
        let hq = |number| {
            let address = first + u16::from(number) * size;
            Some(self.machine().peek_word(address).to_le_bytes()).filter(|&[x, _]| x != none)
        };
        let numbers = self.scenario().corps_numbers();
        Ok(numbers.into_iter().map(hq).collect())
    }
}

pub(super) fn term<T: Term>(number: u8, field: &'static str) -> Result<T, EngineError> {
    let term = T::ALL.get(usize::from(number));
    term.copied().ok_or(EngineError::Corrupt(field))
}
