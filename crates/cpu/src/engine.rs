//! The CPU at work, and the cycles that instructions are made of.
//!
//! Everything here and in the instruction files is inlined into [`Cpu::run`](crate::Cpu::run). A
//! single call that took the engine's address would force it back into memory.

use crate::registers::{high, word};
use crate::{Bus, Previous, Registers};

/// The registers, with the two that every instruction changes held apart, where the compiler can
/// keep them in the host's own.
pub(crate) struct Engine<'a> {
    /// Their PC and R are out of date until [`Engine::finish`].
    pub regs: &'a mut Registers,
    pub pc: u16,
    refreshes: u8,
}

/// How an opcode ended.
#[derive(Clone, Copy)]
pub(crate) enum Outcome {
    /// As nearly all do.
    Done,
    /// It was an index prefix with no effect on this opcode after it, which is still to run.
    Unprefixed(u8),
    /// It was an index prefix, and this is another.
    Pending(u8),
    Halted,
    /// It changes how an interrupt would be taken now.
    Noted(Previous),
}

impl<'a> Engine<'a> {
    #[inline(always)]
    pub(crate) fn new(regs: &'a mut Registers) -> Self {
        Self {
            pc: regs.pc,
            regs,
            refreshes: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn finish(self) {
        self.regs.r = self.r();
        self.regs.pc = self.pc;
    }

    #[inline(always)]
    pub(crate) fn r(&self) -> u8 {
        self.regs.r_after(self.refreshes)
    }

    #[inline(always)]
    pub(crate) fn set_r(&mut self, value: u8) {
        (self.regs.r, self.refreshes) = (value, 0);
    }

    /// Counts a refresh cycle, and returns its address.
    #[inline(always)]
    pub(crate) fn refresh(&mut self) -> u16 {
        let addr = word(self.regs.i, self.r());
        self.refreshes = self.refreshes.wrapping_add(1);
        addr
    }

    #[inline(always)]
    fn advance_pc(&mut self) -> u16 {
        let addr = self.pc;
        self.pc = addr.wrapping_add(1);
        addr
    }

    #[inline(always)]
    pub(crate) fn fetch_opcode(&mut self, bus: &mut impl Bus) -> u8 {
        let refresh = self.refresh();
        bus.fetch(self.advance_pc(), refresh)
    }

    #[inline(always)]
    pub(crate) fn next_byte(&mut self, bus: &mut impl Bus) -> u8 {
        bus.read(self.advance_pc())
    }

    #[inline(always)]
    pub(crate) fn next_word(&mut self, bus: &mut impl Bus) -> u16 {
        let addr = self.pc;
        self.pc = addr.wrapping_add(2);
        read_word(bus, addr)
    }

    /// Internal T-states that follow an opcode fetch, whose refresh address stays on the bus.
    #[inline(always)]
    pub(crate) fn internal(&self, bus: &mut impl Bus, t_states: u8) {
        let r = self.regs.r_after(self.refreshes.wrapping_sub(1));
        bus.idle(word(self.regs.i, r), t_states);
    }

    /// Internal T-states that follow the read of an operand, whose address stays on the bus.
    #[inline(always)]
    pub(crate) fn internal_after_operand(&self, bus: &mut impl Bus, t_states: u8) {
        bus.idle(self.pc.wrapping_sub(1), t_states);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, bus: &mut impl Bus, value: u16) {
        let sp = self.regs.sp.wrapping_sub(2);
        self.regs.sp = sp;
        bus.write(sp.wrapping_add(1), high(value));
        bus.write(sp, value as u8);
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self, bus: &mut impl Bus) -> u16 {
        let sp = self.regs.sp;
        self.regs.sp = sp.wrapping_add(2);
        read_word(bus, sp)
    }

    #[inline(always)]
    pub(crate) fn jump(&mut self, addr: u16) {
        self.pc = addr;
        self.regs.memptr = addr;
    }

    /// `RET`. Cycles: sp:3, sp+1:3.
    #[inline(always)]
    pub(crate) fn ret(&mut self, bus: &mut impl Bus) {
        let addr = self.pop(bus);
        self.jump(addr);
    }

    /// `RST`. Cycles: ir:1, sp-1:3, sp-2:3.
    #[inline(always)]
    pub(crate) fn restart(&mut self, bus: &mut impl Bus, addr: u16) {
        self.internal(bus, 1);
        self.push(bus, self.pc);
        self.jump(addr);
    }

    /// `LD rr,(nn)`. Cycles: pc+1:3, pc+2:3, nn:3, nn+1:3.
    #[inline(always)]
    pub(crate) fn load_word(&mut self, bus: &mut impl Bus) -> u16 {
        let addr = self.next_word(bus);
        self.regs.memptr = addr.wrapping_add(1);
        read_word(bus, addr)
    }

    /// `LD (nn),rr`. Cycles: pc+1:3, pc+2:3, nn:3, nn+1:3.
    #[inline(always)]
    pub(crate) fn store_word(&mut self, bus: &mut impl Bus, value: u16) {
        let addr = self.next_word(bus);
        self.regs.memptr = addr.wrapping_add(1);
        bus.write(addr, value as u8);
        bus.write(addr.wrapping_add(1), high(value));
    }

    /// `EX (SP),rr`. Cycles: sp:3, sp+1:3, sp+1:1, sp+1:3, sp:3, sp:1 x2.
    #[inline(always)]
    pub(crate) fn exchange_top(&mut self, bus: &mut impl Bus, value: u16) -> u16 {
        let old = self.pop(bus);
        bus.idle(self.regs.sp.wrapping_sub(1), 1);
        self.push(bus, value);
        bus.idle(self.regs.sp, 2);
        self.regs.memptr = old;
        old
    }

    /// Reads, changes and writes back a byte, and returns it. Cycles: addr:3, addr:1, addr:3.
    #[inline(always)]
    pub(crate) fn modify(
        &mut self,
        bus: &mut impl Bus,
        addr: u16,
        change: impl FnOnce(&mut Registers, u8) -> u8,
    ) -> u8 {
        let old = bus.read(addr);
        bus.idle(addr, 1);
        let new = change(self.regs, old);
        bus.write(addr, new);
        new
    }
}

#[inline(always)]
pub(crate) fn read_word(bus: &mut impl Bus, addr: u16) -> u16 {
    let low = bus.read(addr);
    word(bus.read(addr.wrapping_add(1)), low)
}
