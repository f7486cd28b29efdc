//! Tells a loader from a wait for a key, by experiment.
//!
//! A copy of the CPU runs on for a moment with EAR low, and another with EAR high. If the two
//! behave differently, the program cares about EAR. No loader's code need be known.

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
        let (low, high) = (self.trial([QUIET; 2]), self.trial([QUIET | EAR; 2]));
        if low == high {
            return false;
        }
        if low == self.trial([QUIET & !UNUSED; 2]) {
            return true;
        }
        // It looks at the whole byte. So does a scan that stores what it reads, but that takes the
        // same path either way. So does a wait for any key that compares with 191, but only a
        // loader, testing the byte's parity, is still there after several edges.
        let reads = self.trial([QUIET, QUIET | EAR]).reads;
        let is_late = |read: &&(u32, u16)| read.0 > TRIAL_LENGTH - 2 * TRIAL_PULSE;
        low.reads != high.reads && reads.iter().filter(is_late).count() >= 4
    }

    /// What the program would do if the ULA's port alternated between `values`.
    fn trial(&self, values: [u8; 2]) -> Conduct {
        let mut cpu: Cpu = self.cpu.clone();
        let mut bus = Trial {
            machine: self,
            values,
            t: 0,
            pc: 0,
            conduct: Conduct::default(),
        };
        while bus.t < TRIAL_LENGTH {
            cpu.step(&mut bus);
        }
        bus.conduct
    }
}

/// What a program was seen to do.
#[derive(Default, PartialEq, Eq)]
struct Conduct {
    /// When it read the ULA's port, and with which instruction.
    reads: Vec<(u32, u16)>,
    writes: Vec<(u16, u8)>,
    outputs: Vec<u8>,
}

/// A bus that leaves the machine as it is.
struct Trial<'a> {
    machine: &'a Machine,
    values: [u8; 2],
    t: u32,
    /// The address of the last opcode.
    pc: u16,
    conduct: Conduct,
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
        let written = self.conduct.writes.iter().rfind(|write| write.0 == addr);
        written.map_or_else(|| self.machine.peek(addr), |write| write.1)
    }

    #[inline(never)]
    fn write(&mut self, addr: u16, value: u8) {
        self.t += 3;
        self.conduct.writes.push((addr, value));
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
        self.conduct.reads.push((self.t, self.pc));
        self.values[(self.t / TRIAL_PULSE % 2) as usize]
    }

    #[inline(never)]
    fn output(&mut self, _port: u16, value: u8) {
        self.conduct.outputs.push(value);
        self.t += 4;
    }

    fn acknowledge(&mut self, _addr: u16, _refresh: u16) -> u8 {
        IDLE_BUS
    }
}
