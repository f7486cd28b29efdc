//! Everything that the CPU is wired to, and the memory cycles that reach it.
//!
//! Uncontended cycles are a few host instructions, inlined into the CPU. The picture, the sound and
//! the tape hear of time only when a cycle concerns them.

use zxw_cpu::Bus;

use crate::contention::Contention;
use crate::input::Input;
use crate::memory::Memory;
use crate::model::Model;
use crate::sound::Sound;
use crate::tape::Deck;
use crate::video::Beam;

/// What the data bus reads when nothing drives it.
pub(crate) const IDLE_BUS: u8 = 0xFF;

/// The machine, less its CPU.
#[derive(Clone)]
pub(crate) struct Board {
    /// T-states since this frame's interrupt began.
    pub t: u32,
    /// The run loop looks up from its work at the first instruction boundary at or after this time.
    pub deadline: u32,
    /// T-states from power-on to the start of this frame.
    pub frame_start: u64,
    pub model: Model,
    pub contention: Contention,
    pub memory: Memory,
    pub beam: Beam,
    pub input: Input,
    pub sound: Sound,
    pub deck: Deck,
    /// The last value written to the ULA's port.
    pub ula_out: u8,
    pub has_kempston: bool,
}

impl Board {
    pub fn new(model: Model, rom: &[u8]) -> Box<Self> {
        let timing = model.timing();
        Box::new(Self {
            t: 0,
            deadline: 0,
            frame_start: 0,
            model,
            contention: Contention::new(model),
            memory: Memory::new(rom),
            beam: Beam::new(timing),
            input: Input::default(),
            sound: Sound::new(timing.clock_hz, model.is_128k()),
            deck: Deck::new(timing.clock_hz, !model.is_128k()),
            ula_out: 0,
            has_kempston: true,
        })
    }

    /// T-states since power-on.
    pub fn now(&self) -> u64 {
        self.frame_start + u64::from(self.t)
    }

    /// Changes a byte of memory at once, taking no time.
    #[inline]
    pub fn store(&mut self, addr: u16, value: u8) {
        if let Some(offset) = self.memory.screen_offset(addr)
            && self.memory.read(addr) != value
        {
            let screen = self.memory.screen();
            self.beam
                .before_write(self.t.saturating_sub(1), offset, screen);
        }
        self.memory.write(addr, value);
    }

    /// Closes the frame that has just run out.
    pub fn end_frame(&mut self) {
        let length = self.model.timing().t_states_per_frame();
        let frame_end = self.frame_start + u64::from(length);
        self.beam.end_frame(self.memory.screen());
        self.deck
            .end_frame(self.frame_start, frame_end, &mut self.sound);
        self.sound.end_frame(length);
        self.frame_start = frame_end;
        self.t -= length;
    }

    #[inline(always)]
    fn read_cycle(&mut self, addr: u16, t_states: u32) -> u8 {
        if self.memory.is_contended(addr) {
            self.t = self.contention.wait(self.t);
        }
        self.t += t_states;
        self.memory.read(addr)
    }

    /// Both screens are in contended banks, so only this path need think of the picture.
    #[inline(never)]
    fn write_contended(&mut self, addr: u16, value: u8) {
        self.t = self.contention.wait(self.t) + 3;
        self.store(addr, value);
    }

    /// The ULA looks only at the address lines, so it takes each T-state for the start of a cycle.
    #[inline(never)]
    pub fn idle_contended(&mut self, t_states: u8) {
        for _ in 0..t_states {
            self.t = self.contention.wait(self.t) + 1;
        }
    }
}

impl Bus for Board {
    #[inline(always)]
    fn fetch(&mut self, addr: u16, _refresh: u16) -> u8 {
        self.read_cycle(addr, 4)
    }

    #[inline(always)]
    fn read(&mut self, addr: u16) -> u8 {
        self.read_cycle(addr, 3)
    }

    #[inline(always)]
    fn write(&mut self, addr: u16, value: u8) {
        if self.memory.is_contended(addr) {
            self.write_contended(addr, value);
        } else {
            self.t += 3;
            self.memory.write(addr, value);
        }
    }

    #[inline(always)]
    fn idle(&mut self, addr: u16, t_states: u8) {
        if self.memory.is_contended(addr) {
            self.idle_contended(t_states);
        } else {
            self.t += u32::from(t_states);
        }
    }

    #[inline(always)]
    fn input(&mut self, port: u16) -> u8 {
        self.read_port(port)
    }

    #[inline(always)]
    fn output(&mut self, port: u16, value: u8) {
        self.write_port(port, value);
    }

    /// The interrupt comes in the top border, where the ULA neither contends nor drives the bus.
    fn acknowledge(&mut self, _addr: u16, _refresh: u16) -> u8 {
        self.t += 6;
        IDLE_BUS
    }
}
