//! Instructions after a DD or FD prefix, where IX or IY stands for HL.

use crate::dispatch::{dispatch, middle, pair_field};
use crate::engine::{Engine, Outcome};
use crate::registers::{AT_HL, high, word};
use crate::unprefixed::HALT;
use crate::{Bus, Registers};

/// What the prefix makes of an opcode.
#[derive(Clone, Copy)]
enum Family {
    Load,
    Accumulate,
    Count,
    LoadImmediate,
    Other,
}

const fn family(opcode: u8) -> Family {
    const fn names_hl(field: u8) -> bool {
        matches!(field, 4..=6)
    }
    let (to, from) = (middle(opcode), opcode & 7);
    match (opcode >> 6, from) {
        (0, 4 | 5) if names_hl(to) => Family::Count,
        (0, 6) if names_hl(to) => Family::LoadImmediate,
        (1, _) if opcode != HALT && (names_hl(to) || names_hl(from)) => Family::Load,
        (2, _) if names_hl(from) => Family::Accumulate,
        _ => Family::Other,
    }
}

impl Engine<'_> {
    /// Runs the opcode after `prefix`, unless the prefix does not affect it.
    #[inline(always)]
    pub(crate) fn execute_indexed(&mut self, bus: &mut impl Bus, prefix: u8) -> Outcome {
        let opcode = self.fetch_opcode(bus);
        let Registers { ix, iy, .. } = *self.regs;
        let mut index = if prefix == 0xDD { ix } else { iy };
        let outcome = dispatch!(opcode, self.indexed(bus, &mut index));
        (self.regs.ix, self.regs.iy) = if prefix == 0xDD {
            (index, iy)
        } else {
            (ix, index)
        };
        outcome
    }

    #[inline(always)]
    fn indexed<const OP: u8>(&mut self, bus: &mut impl Bus, index: &mut u16) -> Outcome {
        // SCF and CCF see Q through a prefix, as SingleStepTests' DD 37 cases show.
        if OP != 0x37 && OP != 0x3F {
            self.regs.q = 0;
        }
        let (to, from) = (middle(OP), OP & 7);
        match const { family(OP) } {
            // Beside (IX+d), H and L are themselves.
            Family::Load if from == AT_HL => {
                let addr = self.displaced(bus, *index);
                self.regs.set_byte(to, bus.read(addr));
            }
            Family::Load if to == AT_HL => {
                let addr = self.displaced(bus, *index);
                bus.write(addr, self.regs.byte(from));
            }
            Family::Load => {
                let value = self.index_byte(*index, from);
                self.set_index_byte(index, to, value);
            }
            Family::Accumulate => {
                let value = if from == AT_HL {
                    let addr = self.displaced(bus, *index);
                    bus.read(addr)
                } else {
                    self.index_byte(*index, from)
                };
                self.regs.accumulate(to, value);
            }
            Family::Count if to == AT_HL => {
                let addr = self.displaced(bus, *index);
                self.modify(bus, addr, |regs, old| regs.count(OP, old));
            }
            Family::Count => {
                let old = self.index_byte(*index, to);
                let new = self.regs.count(OP, old);
                self.set_index_byte(index, to, new);
            }
            Family::LoadImmediate if to == AT_HL => {
                let (addr, value) = self.displaced_with_byte(bus, *index);
                bus.write(addr, value);
            }
            Family::LoadImmediate => {
                let value = self.next_byte(bus);
                self.set_index_byte(index, to, value);
            }
            Family::Other => return self.indexed_word::<OP>(bus, index),
        }
        Outcome::Done
    }

    #[inline(always)]
    fn indexed_word<const OP: u8>(&mut self, bus: &mut impl Bus, index: &mut u16) -> Outcome {
        let value = *index;
        match OP {
            0x09 | 0x19 | 0x29 | 0x39 => {
                self.internal(bus, 7);
                let other = if OP == 0x29 {
                    value
                } else {
                    *self.regs.pair(pair_field(OP))
                };
                *index = self.regs.add_words(value, other);
            }
            0x21 => *index = self.next_word(bus),
            0x22 => self.store_word(bus, value),
            0x2A => *index = self.load_word(bus),
            0x23 | 0x2B => {
                self.internal(bus, 2);
                *index = value.wrapping_add_signed(if OP == 0x23 { 1 } else { -1 });
            }
            0xCB => {
                let (addr, opcode) = self.displaced_with_byte(bus, *index);
                self.bits_in_memory(bus, opcode, addr);
            }
            0xDD | 0xFD => return Outcome::Pending(OP),
            0xE1 => *index = self.pop(bus),
            0xE3 => *index = self.exchange_top(bus, value),
            0xE5 => {
                self.internal(bus, 1);
                self.push(bus, value);
            }
            0xE9 => self.pc = value,
            0xF9 => {
                self.internal(bus, 2);
                self.regs.sp = value;
            }
            _ => return Outcome::Unprefixed(OP),
        }
        Outcome::Done
    }

    /// A register by its opcode field, with the halves of the index register for H and L.
    #[inline(always)]
    fn index_byte(&self, index: u16, field: u8) -> u8 {
        match field {
            4 => high(index),
            5 => index as u8,
            _ => self.regs.byte(field),
        }
    }

    #[inline(always)]
    fn set_index_byte(&mut self, index: &mut u16, field: u8, value: u8) {
        let old = *index;
        match field {
            4 => *index = word(value, old as u8),
            5 => *index = word(high(old), value),
            _ => self.regs.set_byte(field, value),
        }
    }

    #[inline(always)]
    fn read_displacement(&mut self, bus: &mut impl Bus, index: u16) -> u16 {
        let displacement = self.next_byte(bus) as i8;
        self.regs.memptr = index.wrapping_add_signed(displacement.into());
        self.regs.memptr
    }

    /// The address IX+d. Cycles: pc+2:3, pc+2:1 x5.
    #[inline(always)]
    fn displaced(&mut self, bus: &mut impl Bus, index: u16) -> u16 {
        let addr = self.read_displacement(bus, index);
        self.internal_after_operand(bus, 5);
        addr
    }

    /// The address IX+d and the byte after d. Cycles: pc+2:3, pc+3:3, pc+3:1 x2.
    #[inline(always)]
    fn displaced_with_byte(&mut self, bus: &mut impl Bus, index: u16) -> (u16, u8) {
        let addr = self.read_displacement(bus, index);
        let byte = self.next_byte(bus);
        self.internal_after_operand(bus, 2);
        (addr, byte)
    }
}
