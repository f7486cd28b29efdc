//! ZX Waterloo, through the calls that its window makes.

use std::hint::black_box;

use zxw_machine::sound::{SoundFormat, Stereo};
use zxw_machine::{KeySet, Machine};

use crate::SAMPLE_RATE;
use crate::race::{Emulator, Entrant};

pub const ENTRANT: Entrant = Entrant {
    name: "zxw",
    start: |workload| {
        let mut machine = workload.start.clone();
        machine.set_sound_output(Some(SoundFormat {
            rate: SAMPLE_RATE,
            stereo: Stereo::Mono,
        }));
        Ok(Box::new(machine))
    },
    tolerance: 0.0,
};

impl Emulator for Machine {
    fn run_frame(&mut self) {
        Machine::run_frame(self);
        black_box(self.frame());
        black_box(self.samples());
    }

    fn set_keys(&mut self, keys: KeySet) {
        Machine::set_keys(self, keys);
    }

    fn peek(&self, addr: u16) -> u8 {
        Machine::peek(self, addr)
    }
}
