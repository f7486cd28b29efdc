//! Tells a loader from a wait for a key, by experiment.
//!
//! A copy of the CPU runs on for a moment with EAR low, and another with EAR high. If the two read
//! the port at different times or places, the program cares about EAR. No loader's code need be known.

use zxw_cpu::{Bus, Cpu};

use crate::Machine;
use crate::board::IDLE_BUS;

/// The ULA's port with no key down and EAR low.
const QUIET: u8 = 0xBF;
const EAR: u8 = 0x40;

/// A bit of that port which never changes on a real machine.
const UNUSED: u8 = 0x80;

/// How long each copy runs, in T-states: a few pulses.
const TRIAL_LENGTH: u32 = 4000;

/// The pulses with which a copy is tried, in T-states.
const TRIAL_PULSE: u32 = 600;

impl Machine {
    /// Called after the instruction that made the deck ask for attention.
    pub(crate) fn attend_to_deck(&mut self) {
        let (pc, now) = (self.cpu.regs.pc, self.now());
        let listens = self.board.deck.listener.recall(pc, now).unwrap_or_else(|| {
            let listens = self.program_listens();
            self.board.deck.listener.remember(pc, now, listens);
            listens
        });
        self.board.deck.listener.answer(now, listens);
        if listens {
            self.board.deck.start_for_listener(now);
        }
    }

    fn program_listens(&self) -> bool {
        let low = self.trial([QUIET; 2]);
        if low == self.trial([QUIET | EAR; 2]) {
            return false;
        }
        if low == self.trial([QUIET & !UNUSED; 2]) {
            return true;
        }
        // It looks at the whole byte. Some loaders do, by its parity, but so does a wait for any
        // key that compares with 191. Only a loader is still there after several edges.
        let reads = self.trial([QUIET, QUIET | EAR]);
        let late_reads = reads
            .iter()
            .filter(|&&(time, _)| time > TRIAL_LENGTH - 2 * TRIAL_PULSE);
        late_reads.count() >= 4
    }

    /// When and where the program would read the ULA's port, if that alternated between `values`.
    fn trial(&self, values: [u8; 2]) -> Vec<(u32, u16)> {
        let mut cpu: Cpu = self.cpu.clone();
        let mut bus = Trial {
            machine: self,
            values,
            t: 0,
            pc: 0,
            writes: Vec::new(),
            reads: Vec::new(),
        };
        while bus.t < TRIAL_LENGTH {
            cpu.step(&mut bus);
        }
        bus.reads
    }
}

/// A bus that leaves the machine as it is.
struct Trial<'a> {
    machine: &'a Machine,
    values: [u8; 2],
    t: u32,
    writes: Vec<(u16, u8)>,
    /// The address of the last opcode.
    pc: u16,
    reads: Vec<(u32, u16)>,
}

// None of this is hot, and the decoder is much smaller with calls.
impl Bus for Trial<'_> {
    #[inline(never)]
    fn fetch(&mut self, addr: u16, _refresh: u16) -> u8 {
        self.t += 1;
        self.pc = addr;
        self.read(addr)
    }

    #[inline(never)]
    fn read(&mut self, addr: u16) -> u8 {
        self.t += 3;
        let written = self.writes.iter().rfind(|write| write.0 == addr);
        written.map_or_else(|| self.machine.peek(addr), |write| write.1)
    }

    #[inline(never)]
    fn write(&mut self, addr: u16, value: u8) {
        self.t += 3;
        self.writes.push((addr, value));
    }

    fn idle(&mut self, _addr: u16, t_states: u8) {
        self.t += u32::from(t_states);
    }

    #[inline(never)]
    fn input(&mut self, port: u16) -> u8 {
        self.t += 4;
        if port & 1 != 0 {
            return IDLE_BUS;
        }
        self.reads.push((self.t, self.pc));
        self.values[(self.t / TRIAL_PULSE % 2) as usize]
    }

    fn output(&mut self, _port: u16, _value: u8) {
        self.t += 4;
    }

    fn acknowledge(&mut self, _addr: u16, _refresh: u16) -> u8 {
        IDLE_BUS
    }
}
