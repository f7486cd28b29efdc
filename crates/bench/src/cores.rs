//! Bare Z80 cores in a flat 64K, with no ports and no interrupts.

use z80emu::Cpu as _;
use zxw_machine::TIMING_48K;

use crate::race::{Emulator, Entrant};
use crate::workload::{ORIGIN, Workload};

const FRAME: u32 = TIMING_48K.t_states_per_frame();

pub const ENTRANTS: [Entrant; 3] = [
    Entrant {
        name: "zxw-cpu",
        start: |workload| {
            let mut cpu = zxw_cpu::Cpu::new();
            cpu.regs.pc = ORIGIN;
            Ok(Box::new((cpu, Flat::new(workload))))
        },
        tolerance: 0.0,
    },
    Entrant {
        name: "z80emu",
        start: |workload| {
            let mut cpu = z80emu::Z80NMOS::default();
            cpu.set_pc(ORIGIN);
            Ok(Box::new((cpu, Flat::new(workload))))
        },
        tolerance: 0.0,
    },
    Entrant {
        name: "z80",
        start: |workload| {
            let mut cpu = z80::Z80::new();
            cpu.init();
            cpu.pc = ORIGIN;
            Ok(Box::new((cpu, Flat::new(workload))))
        },
        tolerance: 0.0,
    },
];

struct Flat {
    memory: [u8; 0x1_0000],
    /// T-states into the frame.
    t: u32,
}

impl Flat {
    fn new(workload: &Workload) -> Self {
        let memory = std::array::from_fn(|addr| workload.start.peek(addr as u16));
        Self { memory, t: 0 }
    }

    #[inline]
    fn peek(&self, addr: u16) -> u8 {
        self.memory[usize::from(addr)]
    }
}

/// Our core's view of a [`Flat`].
struct FlatBus<'a> {
    memory: &'a mut [u8; 0x1_0000],
    t: u32,
}

impl zxw_cpu::Bus for FlatBus<'_> {
    fn fetch(&mut self, addr: u16, _refresh: u16) -> u8 {
        self.t += 4;
        self.memory[usize::from(addr)]
    }

    fn read(&mut self, addr: u16) -> u8 {
        self.t += 3;
        self.memory[usize::from(addr)]
    }

    fn write(&mut self, addr: u16, value: u8) {
        self.t += 3;
        self.memory[usize::from(addr)] = value;
    }

    fn idle(&mut self, _addr: u16, t_states: u8) {
        self.t += u32::from(t_states);
    }

    fn input(&mut self, _port: u16) -> u8 {
        self.t += 4;
        0xFF
    }

    fn output(&mut self, _port: u16, _value: u8) {
        self.t += 4;
    }

    fn acknowledge(&mut self, _addr: u16, _refresh: u16) -> u8 {
        self.t += 6;
        0xFF
    }
}

impl Emulator for (zxw_cpu::Cpu, Flat) {
    fn run_frame(&mut self) {
        let (cpu, Flat { memory, t }) = self;
        let mut bus = FlatBus { memory, t: *t };
        while bus.t < FRAME {
            cpu.run(&mut bus, |bus, _| bus.t < FRAME);
        }
        *t = bus.t - FRAME;
    }

    fn peek(&self, addr: u16) -> u8 {
        self.1.peek(addr)
    }
}

impl z80emu::Memory for Flat {
    type Timestamp = i32;

    #[inline]
    fn read_mem16(&self, addr: u16, _t: i32) -> u16 {
        u16::from_le_bytes([self.peek(addr), self.peek(addr.wrapping_add(1))])
    }

    #[inline]
    fn read_debug(&self, addr: u16) -> u8 {
        self.peek(addr)
    }

    #[inline]
    fn write_mem(&mut self, addr: u16, value: u8, _t: i32) {
        self.memory[usize::from(addr)] = value;
    }
}

impl z80emu::Io for Flat {
    type Timestamp = i32;
    type WrIoBreak = ();
    type RetiBreak = ();
}

impl Emulator for (z80emu::Z80NMOS, Flat) {
    fn run_frame(&mut self) {
        let (cpu, flat) = self;
        let mut clock = z80emu::host::TsCounter::from(flat.t as i32);
        let outcome = cpu.execute_with_limit(flat, &mut clock, FRAME as i32);
        assert!(outcome.is_ok(), "the workload never halts");
        flat.t = z80emu::Clock::as_timestamp(&clock) as u32 - FRAME;
    }

    fn peek(&self, addr: u16) -> u8 {
        self.1.peek(addr)
    }
}

impl z80::Z80_io for Flat {
    #[inline]
    fn read_byte(&self, addr: u16) -> u8 {
        self.peek(addr)
    }

    #[inline]
    fn write_byte(&mut self, addr: u16, value: u8) {
        self.memory[usize::from(addr)] = value;
    }
}

impl Emulator for (z80::Z80, Flat) {
    fn run_frame(&mut self) {
        let (cpu, flat) = self;
        let mut t = flat.t;
        while t < FRAME {
            t += cpu.step(flat);
        }
        flat.t = t - FRAME;
    }

    fn peek(&self, addr: u16) -> u8 {
        self.1.peek(addr)
    }
}
