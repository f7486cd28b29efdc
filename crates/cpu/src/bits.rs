//! Shifts and bit operations: the CB prefix, alone and after an index prefix.

use crate::dispatch::{dispatch, middle};
use crate::engine::Engine;
use crate::registers::{AT_HL, high};
use crate::{Bus, Registers};

const fn is_test(opcode: u8) -> bool {
    opcode >> 6 == 1
}

/// A shift, RES or SET.
#[inline(always)]
fn change(regs: &mut Registers, opcode: u8, value: u8) -> u8 {
    match opcode >> 6 {
        0 => regs.shift(middle(opcode), value),
        2 => value & !(1 << middle(opcode)),
        _ => value | (1 << middle(opcode)),
    }
}

impl Engine<'_> {
    #[inline(always)]
    pub(crate) fn execute_bits(&mut self, bus: &mut impl Bus) {
        let opcode = self.fetch_opcode(bus);
        if opcode & 7 == AT_HL {
            self.bits_in_memory(bus, opcode, self.regs.hl);
        } else {
            dispatch!(opcode, self.register_bits());
        }
    }

    #[inline(always)]
    fn register_bits<const OP: u8>(&mut self) {
        let value = self.regs.byte(OP & 7);
        if const { is_test(OP) } {
            self.regs.test_bit(middle(OP), value, value);
        } else {
            let new = change(self.regs, OP, value);
            self.regs.set_byte(OP & 7, new);
        }
    }

    /// Cycles: addr:3, addr:1, and addr:3 unless it is `BIT`. A register that the opcode names,
    /// as only the indexed forms can, gets a copy of the result.
    #[inline(always)]
    pub(crate) fn bits_in_memory(&mut self, bus: &mut impl Bus, opcode: u8, addr: u16) {
        if is_test(opcode) {
            let value = bus.read(addr);
            bus.idle(addr, 1);
            self.regs
                .test_bit(middle(opcode), value, high(self.regs.memptr));
            return;
        }
        let new = self.modify(bus, addr, |regs, old| change(regs, opcode, old));
        if opcode & 7 != AT_HL {
            self.regs.set_byte(opcode & 7, new);
        }
    }
}
