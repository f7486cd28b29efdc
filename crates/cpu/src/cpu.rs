//! The processor as its users see it: running, and interrupts.

use crate::engine::{Engine, Outcome, read_word};
use crate::registers::word;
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
    /// This is compiled once, for any bus. For speed use [`Cpu::run`].
    #[inline(never)]
    pub fn step(&mut self, mut bus: &mut dyn Bus) {
        self.run(&mut bus, |_, _| false);
    }

    /// Takes steps for as long as `go_on`, given the bus and PC after each, says so. This is much
    /// faster than calling [`Cpu::step`], because PC and R stay in the host's registers.
    ///
    /// It also returns after any step that leaves the CPU halted, with an opcode pending, or with
    /// `previous` other than [`Previous::Ordinary`].
    ///
    /// The whole decoder is inlined here: call this from one place rather than from many.
    #[inline(always)]
    pub fn run<B: Bus>(&mut self, bus: &mut B, mut go_on: impl FnMut(&B, u16) -> bool) {
        if self.halted {
            // The fetch is repeated from the same address, and its byte is ignored.
            bus.fetch(self.regs.pc, self.regs.ir());
            return self.skip_halt(1);
        }
        self.previous = Previous::Ordinary;
        // Hiding the copy's address keeps it in the stack frame. Otherwise the compiler tries to
        // hold every register in the host's, and spills PC and the time instead.
        let mut regs = self.regs;
        std::hint::black_box(&mut regs);
        let mut engine = Engine::new(&mut regs);
        let mut opcode = match self.pending.take() {
            Some(opcode) => opcode,
            None => engine.fetch_opcode(bus),
        };
        loop {
            match engine.execute(bus, opcode) {
                Outcome::Done if go_on(bus, engine.pc) => {
                    opcode = engine.fetch_opcode(bus);
                    continue;
                }
                Outcome::Unprefixed(next) => {
                    opcode = next;
                    continue;
                }
                Outcome::Done => {}
                Outcome::Halted => self.halted = true,
                Outcome::Pending(prefix) => self.pending = Some(prefix),
                Outcome::Noted(kind) => self.previous = kind,
            }
            break;
        }
        engine.finish();
        self.regs = regs;
    }

    /// Accounts for `fetches` steps of a halted CPU whose time the caller has added itself.
    pub fn skip_halt(&mut self, fetches: u32) {
        self.regs.r = self.regs.r_after(fetches as u8);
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
        self.begin_response();
        let mut engine = Engine::new(&mut self.regs);
        let refresh = engine.refresh();
        let data = bus.acknowledge(engine.pc, refresh);
        match engine.regs.im {
            0 if data & 0xC7 == 0xC7 => engine.restart(bus, u16::from(data & 0x38)),
            0 => self.pending = Some(data),
            1 => engine.restart(bus, 0x0038),
            _ => {
                engine.internal(bus, 1);
                engine.push(bus, engine.pc);
                let handler = read_word(bus, word(engine.regs.i, data));
                engine.jump(handler);
            }
        }
        engine.finish();
        true
    }

    /// Offers a non-maskable interrupt between two steps. It is refused only in the middle of a
    /// run of prefixes: offer it again after the next step.
    pub fn nmi(&mut self, bus: &mut impl Bus) -> bool {
        if self.pending.is_some() {
            return false;
        }
        self.begin_response();
        let mut engine = Engine::new(&mut self.regs);
        bus.fetch(engine.pc, engine.refresh());
        engine.restart(bus, 0x0066);
        engine.finish();
        true
    }

    /// What both kinds of interrupt do first.
    fn begin_response(&mut self) {
        self.halted = false;
        self.previous = Previous::Ordinary;
        self.regs.iff1 = false;
        self.regs.q = 0;
    }
}
