//! What only Eylau has: corps commanders, batteries that limber, and fatigue.

use serde::Serialize;

use super::memory::term;
use super::{Engine, EngineError};
use crate::Game;
use crate::scenario::{Arm, Cell, CorpsOrder, Message, Side};

/// More about a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct UnitDetails {
    /// The points of its morale that attacking can still wear away.
    pub fatigue: u8,
    /// Whether it has had its one reorganisation.
    pub reorganised: bool,
    /// For a battery, whether it must unlimber before it fires.
    pub limbered: Option<bool>,
    /// For a battery, what it fires at.
    pub fire: Option<Arm>,
}

/// One corps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CorpsReport {
    /// Its place in the scenario file, from 0.
    pub id: usize,
    /// Whose it is.
    pub side: Side,
    /// Its name.
    pub name: String,
    /// The id of the unit that commands it, if one does.
    pub commander: Option<usize>,
    /// Its standing order.
    pub order: CorpsOrder,
    /// That order's cell, if it takes one.
    pub target: Option<Cell>,
    /// Its base position.
    pub base: Cell,
    /// The gravest thing that its commander has said since his side last began to move.
    pub report: Option<Dispatch>,
}

/// A commander's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Dispatch {
    /// What he says.
    pub says: Message,
    /// The cell that he speaks of.
    pub at: Cell,
}

impl Engine {
    pub(super) fn is_eylau(&self) -> bool {
        self.scenario().game == Game::Eylau
    }

    /// Every corps as it now is, by id. Waterloo's have no such state, so it has none.
    ///
    /// # Errors
    /// If the code lacks a symbol, or a record is damaged.
    pub fn corps(&self) -> Result<Vec<CorpsReport>, EngineError> {
        if !self.is_eylau() {
            return Ok(Vec::new());
        }
        let scenario = self.scenario();
        let mut commanders = vec![None; scenario.corps.len()];
        for (id, ((corps, ..), address)) in scenario.units().zip(self.unit_addresses()?).enumerate()
        {
            if self.bit(address, "Unit.flags", "UNIT_COMMANDER_BIT")? {
                commanders[corps] = Some(id);
            }
        }

        let first = self.symbol("battle")? + self.symbol("Battle.commands")?;
        let mut reports = Vec::new();
        for (id, number) in scenario.corps_numbers().into_iter().enumerate() {
            let record = first + u16::from(number) * self.symbol("Command")?;
            let pair = |field| self.pair(record, field);
            let order: CorpsOrder = term(pair("Command.order")?[0], "Command.order")?;
            let says = pair("Command.report")?[0].checked_sub(1);
            let says = says.map(|says| term(says, "Command.report")).transpose()?;
            let at = pair("Command.report_x")?;
            reports.push(CorpsReport {
                id,
                side: scenario.corps[id].side,
                name: scenario.corps[id].name.clone(),
                commander: commanders[id],
                order,
                target: order.takes_target().then_some(pair("Command.target_x")?),
                base: pair("Command.base_x")?,
                report: says.map(|says| Dispatch { says, at }),
            });
        }
        Ok(reports)
    }

    pub(super) fn unit_details(&self, arm: Arm, record: u16) -> Result<UnitDetails, EngineError> {
        let has = |bit| self.bit(record, "Unit.traits", bit);
        let is_battery = arm == Arm::Artillery;
        let fire = if has("TRAIT_COUNTER_BIT")? {
            Arm::Artillery
        } else {
            Arm::Infantry
        };
        Ok(UnitDetails {
            fatigue: self.pair(record, "Unit.fatigue")?[0],
            reorganised: has("TRAIT_REORGANISED_BIT")?,
            limbered: is_battery.then_some(has("TRAIT_LIMBERED_BIT")?),
            fire: is_battery.then_some(fire),
        })
    }

    /// A field of a record, and the byte after it.
    fn pair(&self, record: u16, field: &str) -> Result<[u8; 2], EngineError> {
        let address = record + self.symbol(field)?;
        Ok(self.machine().peek_word(address).to_le_bytes())
    }

    fn bit(&self, record: u16, field: &str, bit: &str) -> Result<bool, EngineError> {
        Ok(self.pair(record, field)?[0] >> self.symbol(bit)? & 1 != 0)
    }
}
