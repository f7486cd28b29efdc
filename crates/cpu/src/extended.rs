//! Instructions after the ED prefix. An opcode that means nothing is two fetches and no more.

use crate::alu::{flag_if, logic_flags, result_flags};
use crate::dispatch::{dispatch, middle, pair_field};
use crate::engine::{Engine, Outcome};
use crate::registers::AT_HL;
use crate::{Bus, Previous, flag};

/// The interrupt mode that an `IM` opcode selects, mirrors included.
pub(crate) const fn interrupt_mode(opcode: u8) -> u8 {
    (middle(opcode) & 3).saturating_sub(1)
}

pub(crate) const fn is_block(opcode: u8) -> bool {
    opcode & 0xE4 == 0xA0
}

impl Engine<'_> {
    #[inline(always)]
    pub(crate) fn execute_extended(&mut self, bus: &mut impl Bus) -> Outcome {
        let opcode = self.fetch_opcode(bus);
        dispatch!(opcode, self.extended(bus))
    }

    #[inline(always)]
    fn extended<const OP: u8>(&mut self, bus: &mut impl Bus) -> Outcome {
        if const { is_block(OP) } {
            self.block::<OP>(bus);
        } else if const { OP >> 6 == 1 } {
            return self.extended_quarter::<OP>(bus);
        }
        Outcome::Done
    }

    /// ED 40 to ED 7F.
    #[inline(always)]
    fn extended_quarter<const OP: u8>(&mut self, bus: &mut impl Bus) -> Outcome {
        match const { OP & 7 } {
            0 => self.input_to(bus, middle(OP)),
            1 => self.output_from(bus, middle(OP)),
            2 => {
                self.internal(bus, 7);
                let value = *self.regs.pair(pair_field(OP));
                self.regs.carry_words(value, OP & 8 == 0);
            }
            3 if OP & 8 == 0 => {
                let value = *self.regs.pair(pair_field(OP));
                self.store_word(bus, value);
            }
            3 => *self.regs.pair(pair_field(OP)) = self.load_word(bus),
            4 => self.regs.a = self.regs.subtract(0, self.regs.a, 0),
            5 => return self.return_from_interrupt(bus),
            6 => self.regs.im = interrupt_mode(OP),
            _ => match OP {
                0x47 => {
                    self.internal(bus, 1);
                    self.regs.i = self.regs.a;
                }
                0x4F => {
                    self.internal(bus, 1);
                    self.set_r(self.regs.a);
                }
                0x57 => return self.load_a_special(bus, self.regs.i),
                0x5F => return self.load_a_special(bus, self.r()),
                0x67 | 0x6F => self.rotate_digit(bus, OP == 0x6F),
                _ => {}
            },
        }
        Outcome::Done
    }

    /// `IN r,(C)`. In the place of (HL) it only sets the flags.
    #[inline(always)]
    fn input_to(&mut self, bus: &mut impl Bus, field: u8) {
        let value = bus.input(self.regs.bc);
        self.regs.memptr = self.regs.bc.wrapping_add(1);
        self.regs
            .set_flags(logic_flags(value) | (self.regs.f & flag::C));
        if field != AT_HL {
            self.regs.set_byte(field, value);
        }
    }

    /// `OUT (C),r`. In the place of (HL) an NMOS part sends 0.
    #[inline(always)]
    fn output_from(&mut self, bus: &mut impl Bus, field: u8) {
        let value = if field == AT_HL {
            0
        } else {
            self.regs.byte(field)
        };
        bus.output(self.regs.bc, value);
        self.regs.memptr = self.regs.bc.wrapping_add(1);
    }

    /// `RETN` and `RETI` alike copy IFF2 to IFF1.
    #[inline(always)]
    fn return_from_interrupt(&mut self, bus: &mut impl Bus) -> Outcome {
        let switches_on = self.regs.iff2 && !self.regs.iff1;
        self.regs.iff1 = self.regs.iff2;
        self.ret(bus);
        if switches_on {
            Outcome::Noted(Previous::RestoredIff1)
        } else {
            Outcome::Done
        }
    }

    /// `LD A,I` and `LD A,R`. Cycles: ir:1.
    #[inline(always)]
    fn load_a_special(&mut self, bus: &mut impl Bus, value: u8) -> Outcome {
        self.internal(bus, 1);
        self.regs.a = value;
        let enabled = flag_if(self.regs.iff2, flag::PV);
        self.regs
            .set_flags(result_flags(value) | enabled | (self.regs.f & flag::C));
        Outcome::Noted(Previous::ReadIff2)
    }

    /// `RLD` and `RRD`. Cycles: hl:3, hl:1 x4, hl:3.
    #[inline(always)]
    fn rotate_digit(&mut self, bus: &mut impl Bus, left: bool) {
        let (addr, a) = (self.regs.hl, self.regs.a);
        let old = bus.read(addr);
        bus.idle(addr, 4);
        let (new, digit) = if left {
            ((old << 4) | (a & 0x0F), old >> 4)
        } else {
            ((a << 4) | (old >> 4), old & 0x0F)
        };
        bus.write(addr, new);
        self.regs.a = (a & 0xF0) | digit;
        self.regs.memptr = addr.wrapping_add(1);
        self.regs
            .set_flags(logic_flags(self.regs.a) | (self.regs.f & flag::C));
    }
}
