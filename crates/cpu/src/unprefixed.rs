//! Instructions without a prefix. The cycles listed are those after the opcode fetch.

use std::mem::{replace, swap};

use crate::dispatch::{dispatch, middle, pair_field};
use crate::engine::{Engine, Outcome};
use crate::registers::{AT_HL, word};
use crate::{Bus, Previous, flag};

pub(crate) const HALT: u8 = 0x76;

impl Engine<'_> {
    #[inline(always)]
    pub(crate) fn execute(&mut self, bus: &mut impl Bus, opcode: u8) -> Outcome {
        // Both index prefixes share one copy of their instructions.
        match dispatch!(opcode, self.unprefixed(bus)) {
            Some(outcome) => outcome,
            None => self.execute_indexed(bus, opcode),
        }
    }

    /// `None` for an index prefix.
    #[inline(always)]
    fn unprefixed<const OP: u8>(&mut self, bus: &mut impl Bus) -> Option<Outcome> {
        if const { OP == 0xDD || OP == 0xFD } {
            return None;
        }
        let previous_q = replace(&mut self.regs.q, 0);
        match const { OP } {
            0xCB => self.execute_bits(bus),
            0xED => return Some(self.execute_extended(bus)),
            HALT => return Some(Outcome::Halted),
            0xFB => {
                (self.regs.iff1, self.regs.iff2) = (true, true);
                return Some(Outcome::Noted(Previous::Ei));
            }
            _ => match const { OP >> 6 } {
                0 => self.first_quarter::<OP>(bus, previous_q),
                1 => {
                    let value = self.operand(bus, OP & 7);
                    self.set_operand(bus, middle(OP), value);
                }
                2 => {
                    let value = self.operand(bus, OP & 7);
                    self.regs.accumulate(middle(OP), value);
                }
                _ => self.last_quarter::<OP>(bus),
            },
        }
        Some(Outcome::Done)
    }

    #[inline(always)]
    fn operand(&mut self, bus: &mut impl Bus, field: u8) -> u8 {
        match field {
            AT_HL => bus.read(self.regs.hl),
            _ => self.regs.byte(field),
        }
    }

    #[inline(always)]
    fn set_operand(&mut self, bus: &mut impl Bus, field: u8, value: u8) {
        match field {
            AT_HL => bus.write(self.regs.hl, value),
            _ => self.regs.set_byte(field, value),
        }
    }

    /// Opcodes 0x00 to 0x3F.
    #[inline(always)]
    fn first_quarter<const OP: u8>(&mut self, bus: &mut impl Bus, previous_q: u8) {
        match const { OP & 0x0F } {
            0x0 | 0x8 => match OP {
                0x00 => {}
                0x08 => {
                    let af = self.regs.af();
                    self.regs.set_af(self.regs.af_alt);
                    self.regs.af_alt = af;
                }
                0x10 => self.djnz(bus),
                0x18 => self.jump_relative(bus, true),
                _ => self.jump_relative(bus, self.regs.condition(middle(OP) & 3)),
            },
            0x1 => *self.regs.pair(pair_field(OP)) = self.next_word(bus),
            0x9 => {
                self.internal(bus, 7);
                let value = *self.regs.pair(pair_field(OP));
                self.regs.hl = self.regs.add_words(self.regs.hl, value);
            }
            0x2 | 0xA => self.load_indirect::<OP>(bus),
            0x3 | 0xB => {
                self.internal(bus, 2);
                let pair = self.regs.pair(pair_field(OP));
                *pair = pair.wrapping_add_signed(if OP & 8 == 0 { 1 } else { -1 });
            }
            0x4 | 0x5 | 0xC | 0xD => match const { middle(OP) } {
                AT_HL => _ = self.modify(bus, self.regs.hl, |regs, old| regs.count(OP, old)),
                field => {
                    let new = self.regs.count(OP, self.regs.byte(field));
                    self.regs.set_byte(field, new);
                }
            },
            0x6 | 0xE => {
                let value = self.next_byte(bus);
                self.set_operand(bus, middle(OP), value);
            }
            _ => match OP {
                0x27 => self.regs.decimal_adjust(),
                0x2F => self.regs.complement(),
                0x37 => self.regs.set_carry(flag::C, previous_q),
                0x3F => {
                    let carries = if self.regs.f & flag::C == 0 {
                        flag::C
                    } else {
                        flag::H
                    };
                    self.regs.set_carry(carries, previous_q);
                }
                _ => self.regs.rotate_a(middle(OP)),
            },
        }
    }

    /// Loads and stores of A and HL through BC, DE or an address in the instruction.
    #[inline(always)]
    fn load_indirect<const OP: u8>(&mut self, bus: &mut impl Bus) {
        let addr = match OP {
            0x22 => return self.store_word(bus, self.regs.hl),
            0x2A => return self.regs.hl = self.load_word(bus),
            0x32 | 0x3A => self.next_word(bus),
            _ => *self.regs.pair(pair_field(OP)),
        };
        if OP & 8 == 0 {
            bus.write(addr, self.regs.a);
            self.regs.memptr = word(self.regs.a, addr.wrapping_add(1) as u8);
        } else {
            self.regs.a = bus.read(addr);
            self.regs.memptr = addr.wrapping_add(1);
        }
    }

    /// `DJNZ`. Cycles: ir:1, then as `JR`.
    #[inline(always)]
    fn djnz(&mut self, bus: &mut impl Bus) {
        self.internal(bus, 1);
        self.regs.bc = self.regs.bc.wrapping_sub(0x100);
        self.jump_relative(bus, self.regs.b() != 0);
    }

    /// `JR`. Cycles: pc+1:3, and if taken pc+1:1 x5.
    #[inline(always)]
    fn jump_relative(&mut self, bus: &mut impl Bus, taken: bool) {
        let offset = self.next_byte(bus) as i8;
        if taken {
            self.internal_after_operand(bus, 5);
            self.jump(self.pc.wrapping_add_signed(offset.into()));
        }
    }

    /// Opcodes 0xC0 to 0xFF.
    #[inline(always)]
    fn last_quarter<const OP: u8>(&mut self, bus: &mut impl Bus) {
        match const { OP & 0x0F } {
            0x0 | 0x8 => {
                self.internal(bus, 1);
                if self.regs.condition(middle(OP)) {
                    self.ret(bus);
                }
            }
            0x1 => {
                let value = self.pop(bus);
                match OP {
                    0xF1 => self.regs.set_af(value),
                    _ => *self.regs.pair(pair_field(OP)) = value,
                }
            }
            0x2 | 0xA => self.jump_absolute(bus, self.regs.condition(middle(OP))),
            0x4 | 0xC => self.call(bus, self.regs.condition(middle(OP))),
            0x5 => {
                self.internal(bus, 1);
                let value = match OP {
                    0xF5 => self.regs.af(),
                    _ => *self.regs.pair(pair_field(OP)),
                };
                self.push(bus, value);
            }
            0x6 | 0xE => {
                let value = self.next_byte(bus);
                self.regs.accumulate(middle(OP), value);
            }
            0x7 | 0xF => self.restart(bus, u16::from(OP & 0x38)),
            _ => self.singleton::<OP>(bus),
        }
    }

    /// The opcodes of the last quarter that belong to no family.
    #[inline(always)]
    fn singleton<const OP: u8>(&mut self, bus: &mut impl Bus) {
        match OP {
            0xC3 => self.jump_absolute(bus, true),
            0xC9 => self.ret(bus),
            0xCD => self.call(bus, true),
            0xD3 => {
                let low = self.next_byte(bus);
                bus.output(word(self.regs.a, low), self.regs.a);
                self.regs.memptr = word(self.regs.a, low.wrapping_add(1));
            }
            0xD9 => {
                swap(&mut self.regs.bc, &mut self.regs.bc_alt);
                swap(&mut self.regs.de, &mut self.regs.de_alt);
                swap(&mut self.regs.hl, &mut self.regs.hl_alt);
            }
            0xDB => {
                let port = word(self.regs.a, self.next_byte(bus));
                self.regs.a = bus.input(port);
                self.regs.memptr = port.wrapping_add(1);
            }
            0xE3 => self.regs.hl = self.exchange_top(bus, self.regs.hl),
            0xE9 => self.pc = self.regs.hl,
            0xEB => swap(&mut self.regs.de, &mut self.regs.hl),
            0xF3 => (self.regs.iff1, self.regs.iff2) = (false, false),
            0xF9 => {
                self.internal(bus, 2);
                self.regs.sp = self.regs.hl;
            }
            _ => unreachable!("prefixes and EI are decoded first"),
        }
    }

    /// `JP`. Cycles: pc+1:3, pc+2:3, taken or not.
    #[inline(always)]
    fn jump_absolute(&mut self, bus: &mut impl Bus, taken: bool) {
        let addr = self.next_word(bus);
        self.regs.memptr = addr;
        if taken {
            self.pc = addr;
        }
    }

    /// `CALL`. Cycles: pc+1:3, pc+2:3, and if taken pc+2:1, sp-1:3, sp-2:3.
    #[inline(always)]
    fn call(&mut self, bus: &mut impl Bus, taken: bool) {
        let addr = self.next_word(bus);
        self.regs.memptr = addr;
        if taken {
            self.internal_after_operand(bus, 1);
            self.push(bus, self.pc);
            self.pc = addr;
        }
    }
}
