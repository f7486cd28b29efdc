//! rustzx-core, with its precise border and its sound.

use std::hint::black_box;
use std::time::Duration;

use anyhow::{Result, anyhow};
use rustzx_core::host::{
    BufferCursor, FrameBuffer, FrameBufferSource, Host, HostContext, RomFormat, RomSet, Snapshot,
    Stopwatch, StubDebugInterface, StubIoExtender,
};
use rustzx_core::zx::keys::ZXKey;
use rustzx_core::zx::machine::ZXMachine;
use rustzx_core::zx::sound::ay::ZXAYMode;
use rustzx_core::zx::video::colors::{ZXBrightness, ZXColor};
use rustzx_core::{EmulationMode, IterableEnum, RustzxSettings};
use zxw_machine::{Key, KeySet, Model, PALETTE};

use crate::SAMPLE_RATE;
use crate::race::{Emulator, Entrant};
use crate::workload::Workload;

pub const ENTRANT: Entrant = Entrant {
    name: "rustzx-core",
    start,
    // It starts from a .sna, which has no T-state counter.
    tolerance: 0.005,
};

type Rustzx = rustzx_core::Emulator<Bench>;
type Bytes = BufferCursor<Vec<u8>>;

fn start(workload: &Workload) -> Result<Box<dyn Emulator>> {
    let from = &workload.start;
    let settings = RustzxSettings {
        machine: match from.model() {
            Model::Spectrum48 => ZXMachine::Sinclair48K,
            Model::Spectrum128 => ZXMachine::Sinclair128K,
        },
        emulation_mode: EmulationMode::FrameCount(1),
        tape_fastload_enabled: false,
        kempston_enabled: true,
        mouse_enabled: false,
        ay_mode: ZXAYMode::Mono,
        ay_enabled: from.model().is_128k(),
        beeper_enabled: true,
        sound_enabled: true,
        sound_volume: 100,
        sound_sample_rate: SAMPLE_RATE as usize,
    };
    let failed = |error| anyhow!("{error:?}");
    let mut emulator = Rustzx::new(settings, Bench).map_err(failed)?;
    let roms = vec![from.rom(0).to_vec(), from.rom(1).to_vec()];
    emulator.load_rom(Roms(roms.into_iter())).map_err(failed)?;
    let sna = Bytes::new(workload.sna()?);
    emulator.load_snapshot(Snapshot::Sna(sna)).map_err(failed)?;
    Ok(Box::new(emulator))
}

impl Emulator for Rustzx {
    fn run_frame(&mut self) {
        let outcome = self.emulate_frames(Duration::MAX);
        assert!(outcome.is_ok(), "with no tape, nothing can fail");
        while let Some(sample) = self.next_audio_sample() {
            black_box(sample);
        }
        black_box((self.screen_buffer(), self.border_buffer()));
    }

    fn set_keys(&mut self, keys: KeySet) {
        // Both list the keys in the order of the matrix.
        for (theirs, ours) in ZXKey::iter().zip(Key::ALL) {
            self.send_key(theirs, keys.contains(ours));
        }
    }

    fn peek(&self, addr: u16) -> u8 {
        Rustzx::peek(self, addr)
    }
}

struct Bench;

impl Host for Bench {
    type Context = Bench;
    type TapeAsset = Bytes;
    type FrameBuffer = Pixels;
    type EmulationStopwatch = Bench;
    type IoExtender = StubIoExtender;
    type DebugInterface = StubDebugInterface;
}

impl HostContext<Bench> for Bench {
    fn frame_buffer_context(&self) {}
}

impl Stopwatch for Bench {
    fn new() -> Self {
        Bench
    }

    fn measure(&self) -> Duration {
        Duration::ZERO
    }
}

struct Pixels {
    width: usize,
    pixels: Vec<u32>,
}

impl FrameBuffer for Pixels {
    type Context = ();

    fn new(width: usize, height: usize, _source: FrameBufferSource, (): ()) -> Self {
        let pixels = vec![0; width * height];
        Self { width, pixels }
    }

    fn set_color(&mut self, x: usize, y: usize, colour: ZXColor, brightness: ZXBrightness) {
        self.pixels[y * self.width + x] = PALETTE[colour as usize + 8 * brightness as usize];
    }
}

struct Roms(std::vec::IntoIter<Vec<u8>>);

impl RomSet for Roms {
    type Asset = Bytes;

    fn format(&self) -> RomFormat {
        RomFormat::Binary16KPages
    }

    fn next_asset(&mut self) -> Option<Bytes> {
        self.0.next().map(Bytes::new)
    }
}
