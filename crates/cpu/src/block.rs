//! Block transfer, search and I/O.
//!
//! A repeating instruction is its single form, then five more T-states that move PC back. Those
//! T-states also disturb the flags, which only an interrupt between two passes can see.

use crate::Bus;
use crate::alu::{flag_if, logic_flags, result_flags};
use crate::engine::Engine;
use crate::flag::{C, H, N, PV, S, X, Y, Z};
use crate::registers::high;

/// Transfers and searches copy bit 1 of an internal sum to Y, and bit 3 to X.
#[inline(always)]
fn leaked_flags(sum: u8) -> u8 {
    (sum & X) | ((sum << 4) & Y)
}

impl Engine<'_> {
    #[inline(always)]
    pub(crate) fn block<const OP: u8>(&mut self, bus: &mut impl Bus) {
        let step = if OP & 0x08 == 0 { 1 } else { -1 };
        let repeats = OP & 0x10 != 0;
        let hl = self.regs.hl;
        self.regs.hl = hl.wrapping_add_signed(step);
        match const { OP & 3 } {
            0 => self.transfer(bus, hl, step, repeats),
            1 => self.search(bus, hl, step, repeats),
            2 => self.block_input(bus, hl, step, repeats),
            _ => self.block_output(bus, hl, step, repeats),
        }
    }

    /// `LDI`. Cycles: hl:3, de:3, de:1 x2, and to repeat de:1 x5.
    #[inline(always)]
    fn transfer(&mut self, bus: &mut impl Bus, hl: u16, step: i16, repeats: bool) {
        let de = self.regs.de;
        let value = bus.read(hl);
        bus.write(de, value);
        bus.idle(de, 2);
        self.regs.de = de.wrapping_add_signed(step);
        self.regs.bc = self.regs.bc.wrapping_sub(1);
        let more = self.regs.bc != 0;
        let leaked = leaked_flags(value.wrapping_add(self.regs.a));
        self.regs
            .set_flags((self.regs.f & (S | Z | C)) | flag_if(more, PV) | leaked);
        if repeats && more {
            self.repeat(bus, de);
        }
    }

    /// `CPI`. Cycles: hl:3, hl:1 x5, and to repeat hl:1 x5.
    #[inline(always)]
    fn search(&mut self, bus: &mut impl Bus, hl: u16, step: i16, repeats: bool) {
        let value = bus.read(hl);
        bus.idle(hl, 5);
        self.regs.bc = self.regs.bc.wrapping_sub(1);
        self.regs.memptr = self.regs.memptr.wrapping_add_signed(step);
        let more = self.regs.bc != 0;
        let carry = self.regs.f & C;
        let difference = self.regs.subtract(self.regs.a, value, 0);
        let outcome = self.regs.f & (S | Z | H | N);
        let leaked = leaked_flags(difference.wrapping_sub(u8::from(outcome & H != 0)));
        self.regs
            .set_flags(outcome | carry | flag_if(more, PV) | leaked);
        if repeats && more && difference != 0 {
            self.repeat(bus, hl);
        }
    }

    /// `INI`. Cycles: ir:1, port, hl:3, and to repeat hl:1 x5.
    #[inline(always)]
    fn block_input(&mut self, bus: &mut impl Bus, hl: u16, step: i16, repeats: bool) {
        self.internal(bus, 1);
        let value = bus.input(self.regs.bc);
        bus.write(hl, value);
        self.regs.memptr = self.regs.bc.wrapping_add_signed(step);
        self.regs.bc = self.regs.bc.wrapping_sub(0x100);
        self.io_flags(value, self.regs.memptr as u8);
        if repeats && self.regs.b() != 0 {
            self.repeat_io(bus, hl);
        }
    }

    /// `OUTI`. Cycles: ir:1, hl:3, port, and to repeat bc:1 x5.
    #[inline(always)]
    fn block_output(&mut self, bus: &mut impl Bus, hl: u16, step: i16, repeats: bool) {
        self.internal(bus, 1);
        let value = bus.read(hl);
        self.regs.bc = self.regs.bc.wrapping_sub(0x100);
        bus.output(self.regs.bc, value);
        self.regs.memptr = self.regs.bc.wrapping_add_signed(step);
        self.io_flags(value, self.regs.hl as u8);
        if repeats && self.regs.b() != 0 {
            self.repeat_io(bus, self.regs.bc);
        }
    }

    /// Block I/O adds the byte moved to the new C or L, and its flags show that sum.
    #[inline(always)]
    fn io_flags(&mut self, value: u8, addend: u8) {
        let (sum, carry) = value.overflowing_add(addend);
        let b = self.regs.b();
        let parity = logic_flags((sum & 7) ^ b) & PV;
        let carries = flag_if(carry, H | C) | flag_if(value & 0x80 != 0, N);
        self.regs.set_flags(result_flags(b) | parity | carries);
    }

    /// Moves PC back to the instruction, whose high byte shows in Y and X.
    #[inline(always)]
    fn repeat(&mut self, bus: &mut impl Bus, addr: u16) {
        bus.idle(addr, 5);
        self.pc = self.pc.wrapping_sub(2);
        self.regs.memptr = self.pc.wrapping_add(1);
        self.regs
            .set_flags((self.regs.f & !(Y | X)) | (high(self.pc) & (Y | X)));
    }

    /// While I/O repeats, B passes through the ALU once more: counted up or down, as N says, if
    /// the sum carried. H is that count's half carry, and its low three bits join the parity.
    #[inline(always)]
    fn repeat_io(&mut self, bus: &mut impl Bus, addr: u16) {
        self.repeat(bus, addr);
        let (b, flags) = (self.regs.b(), self.regs.f);
        let counted = match (flags & C, flags & N) {
            (0, _) => b,
            (_, 0) => b.wrapping_add(1),
            _ => b.wrapping_sub(1),
        };
        let odd = !logic_flags(counted & 7) & PV;
        self.regs
            .set_flags(((flags & !H) ^ odd) | ((b ^ counted) & H));
    }
}
