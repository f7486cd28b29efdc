//! The processor: stepping, interrupts, and the cycles that instructions are made of.

use crate::registers::{high, word};
use crate::{Bus, Registers, flag};

/// What the last instruction was, where that changes how an interrupt is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Previous {
    /// Nothing that matters.
    #[default]
    Ordinary,
    /// `EI`: no maskable interrupt until one more instruction has run.
    Ei,
    /// A `RETN` or `RETI` that switched IFF1 on, which it does too late for the interrupt check.
    RestoredIff1,
    /// `LD A,I` or `LD A,R`: an interrupt now clears the P/V flag that they copied from IFF2.
    ReadIff2,
}

/// A Z80. `Default` has every register zero; [`Cpu::new`] is the state at power-on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cpu {
    /// The registers.
    pub regs: Registers,
    /// Waiting in `HALT`. PC is then the address after the opcode.
    pub halted: bool,
    /// An opcode that has been read and runs at the next step: a prefix that followed another
    /// prefix, or the byte that a device supplied in interrupt mode 0. Nothing interrupts it.
    pub pending: Option<u8>,
    /// The kind of the last instruction.
    pub previous: Previous,
}

impl Cpu {
    /// A Z80 that has just been switched on.
    pub fn new() -> Self {
        let mut cpu = Self::default();
        cpu.regs.set_af(0xFFFF);
        cpu.regs.sp = 0xFFFF;
        cpu
    }

    /// The RESET line. The general registers keep their values.
    pub fn reset(&mut self) {
        let old = self.regs;
        *self = Self::new();
        let new = &mut self.regs;
        (new.bc, new.de, new.hl, new.ix, new.iy) = (old.bc, old.de, old.hl, old.ix, old.iy);
        (new.af_alt, new.bc_alt) = (old.af_alt, old.bc_alt);
        (new.de_alt, new.hl_alt) = (old.de_alt, old.hl_alt);
    }

    /// Runs one instruction, one pass of a repeating block instruction, or one fetch of a `HALT`.
    /// A run of index prefixes takes several steps, so a step always ends.
    ///
    /// The whole decoder is inlined here: call this from one loop rather than from many places.
    #[inline(always)]
    pub fn step(&mut self, bus: &mut impl Bus) {
        let mut opcode = match self.pending {
            None => self.fetch_opcode(bus),
            Some(opcode) => {
                self.pending = None;
                opcode
            }
        };
        if self.halted {
            // The fetch is repeated from the same address, and its byte is ignored.
            self.regs.pc = self.regs.pc.wrapping_sub(1);
            return;
        }
        self.previous = Previous::Ordinary;
        while let Some(unaffected_by_prefix) = self.execute(bus, opcode) {
            opcode = unaffected_by_prefix;
        }
    }

    /// Accounts for `fetches` steps of a halted CPU whose time the caller has added itself.
    pub fn skip_halt(&mut self, fetches: u32) {
        self.regs.count_refreshes(fetches as u8);
    }

    /// Whether [`Cpu::interrupt`] would be accepted now.
    #[inline]
    pub fn accepts_interrupt(&self) -> bool {
        self.regs.iff1
            && self.pending.is_none()
            && !matches!(self.previous, Previous::Ei | Previous::RestoredIff1)
    }

    /// Offers a maskable interrupt between two steps, and returns whether it was accepted.
    ///
    /// In mode 0 the device supplies one opcode; any operands are read from memory.
    pub fn interrupt(&mut self, bus: &mut impl Bus) -> bool {
        if !self.accepts_interrupt() {
            return false;
        }
        if self.previous == Previous::ReadIff2 {
            self.regs.f &= !flag::PV;
        }
        self.regs.iff2 = false;
        let refresh = self.begin_response();
        let data = bus.acknowledge(self.regs.pc, refresh);
        match self.regs.im {
            0 if data & 0xC7 == 0xC7 => self.restart(bus, u16::from(data & 0x38)),
            0 => self.pending = Some(data),
            1 => self.restart(bus, 0x0038),
            _ => {
                self.internal(bus, 1);
                self.push(bus, self.regs.pc);
                let handler = read_word(bus, word(self.regs.i, data));
                self.jump(handler);
            }
        }
        true
    }

    /// Offers a non-maskable interrupt between two steps. It is refused only in the middle of a
    /// run of prefixes: offer it again after the next step.
    pub fn nmi(&mut self, bus: &mut impl Bus) -> bool {
        if self.pending.is_some() {
            return false;
        }
        let refresh = self.begin_response();
        bus.fetch(self.regs.pc, refresh);
        self.restart(bus, 0x0066);
        true
    }

    /// What both kinds of interrupt do first. Returns the refresh address of their first cycle.
    fn begin_response(&mut self) -> u16 {
        self.halted = false;
        self.previous = Previous::Ordinary;
        self.regs.iff1 = false;
        self.regs.q = 0;
        let refresh = self.regs.ir();
        self.regs.count_refreshes(1);
        refresh
    }

    #[inline(always)]
    fn advance_pc(&mut self) -> u16 {
        let addr = self.regs.pc;
        self.regs.pc = addr.wrapping_add(1);
        addr
    }

    #[inline(always)]
    pub(crate) fn fetch_opcode(&mut self, bus: &mut impl Bus) -> u8 {
        let refresh = self.regs.ir();
        self.regs.count_refreshes(1);
        bus.fetch(self.advance_pc(), refresh)
    }

    #[inline(always)]
    pub(crate) fn next_byte(&mut self, bus: &mut impl Bus) -> u8 {
        bus.read(self.advance_pc())
    }

    #[inline(always)]
    pub(crate) fn next_word(&mut self, bus: &mut impl Bus) -> u16 {
        let addr = self.regs.pc;
        self.regs.pc = addr.wrapping_add(2);
        read_word(bus, addr)
    }

    /// Internal T-states that follow an opcode fetch, whose refresh address stays on the bus.
    #[inline(always)]
    pub(crate) fn internal(&self, bus: &mut impl Bus, t_states: u8) {
        let Registers { i, r, .. } = self.regs;
        bus.idle(word(i, (r & 0x80) | (r.wrapping_sub(1) & 0x7F)), t_states);
    }

    /// Internal T-states that follow the read of an operand, whose address stays on the bus.
    #[inline(always)]
    pub(crate) fn internal_after_operand(&self, bus: &mut impl Bus, t_states: u8) {
        bus.idle(self.regs.pc.wrapping_sub(1), t_states);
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
        self.regs.pc = addr;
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
        self.push(bus, self.regs.pc);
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
        let new = change(&mut self.regs, old);
        bus.write(addr, new);
        new
    }
}

#[inline(always)]
fn read_word(bus: &mut impl Bus, addr: u16) -> u16 {
    let low = bus.read(addr);
    word(bus.read(addr.wrapping_add(1)), low)
}
