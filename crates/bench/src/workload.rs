//! The programs that are timed, and the state that each starts from.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use zxw_asm::{Files, Options};
use zxw_formats::snapshot::Format;
use zxw_machine::{KeySet, Machine, Model};

/// Where the assembled workloads start.
pub const ORIGIN: u16 = 0x8000;

const STACK: u16 = 0xBB00;
const BASIC_PAGED: u8 = 0x10;

const SOURCES: [(&str, &str); 4] = [
    ("busy.asm", include_str!("../workloads/busy.asm")),
    ("cpu.asm", include_str!("../workloads/cpu.asm")),
    ("idle.asm", include_str!("../workloads/idle.asm")),
    ("im2.inc", include_str!("../workloads/im2.inc")),
];

/// Long enough for a ROM to test the memory and start waiting for a key.
const BOOT_FRAMES: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Name {
    /// A game-like loop that never halts: sprites, screen copies, attributes, border, beeper
    Busy,
    /// The same on the 128K, with paging and AY writes
    Busy128,
    /// The 48K ROM waiting for a key
    Basic,
    /// Waterloo in play: scrolling the map, ending turns, watching the fighting
    Game,
    /// HALT under IM 2
    Idle,
    /// An instruction mix for a bare core in a flat 64K
    Cpu,
}

/// A number in memory that shows how much work was done.
pub struct Counter {
    pub name: &'static str,
    pub addr: u16,
    /// The bits of the word there that belong to it.
    pub mask: u16,
}

pub const fn counter(name: &'static str, addr: u16) -> Counter {
    Counter {
        name,
        addr,
        mask: 0xFFFF,
    }
}

const INTERRUPTS: Counter = counter("interrupts", 0xBC08);
const LOOPS: Counter = counter("loops", 0xBC0C);
const CHECKSUM: Counter = counter("checksum", 0xBC0E);
const ROM_FRAMES: Counter = counter("interrupts", 23672);

/// The ROM images for each model.
pub struct Roms {
    pub description: &'static str,
    for_48k: Vec<u8>,
    for_128k: Vec<u8>,
}

impl Roms {
    pub fn find(folder: Option<&Path>) -> Result<Self> {
        let Some(folder) = folder else {
            return Ok(Self {
                description: "the built-in ROM",
                for_48k: zxw_rom::ROM.to_vec(),
                for_128k: zxw_rom::ROM.to_vec(),
            });
        };
        let read = |name| {
            let path = folder.join(name);
            std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
        };
        Ok(Self {
            description: "Sinclair's ROMs",
            for_48k: read("48.rom")?,
            for_128k: [read("128-0.rom")?, read("128-1.rom")?].concat(),
        })
    }

    fn machine(&self, model: Model) -> Result<Machine> {
        let rom = match model {
            Model::Spectrum48 => &self.for_48k,
            Model::Spectrum128 => &self.for_128k,
        };
        Ok(Machine::new(model, rom)?)
    }
}

/// A machine to start from, and what happens to it.
pub struct Workload {
    pub name: Name,
    pub start: Machine,
    pub frames: u32,
    /// The keys that are down from each of these frames on.
    pub keys: BTreeMap<u32, KeySet>,
    pub counters: Vec<Counter>,
}

impl Workload {
    pub fn prepare(name: Name, roms: &Roms, frames: u32) -> Result<Self> {
        let program = |model, file| assembled(roms.machine(model)?, file);
        let (start, counters) = match name {
            Name::Busy => (
                program(Model::Spectrum48, "busy.asm")?,
                vec![INTERRUPTS, LOOPS],
            ),
            Name::Busy128 => (
                program(Model::Spectrum128, "busy.asm")?,
                vec![INTERRUPTS, LOOPS],
            ),
            Name::Basic => (booted(roms.machine(Model::Spectrum48)?), vec![ROM_FRAMES]),
            Name::Game => return crate::game::workload(frames),
            Name::Idle => (
                program(Model::Spectrum48, "idle.asm")?,
                vec![INTERRUPTS, LOOPS],
            ),
            Name::Cpu => (
                program(Model::Spectrum48, "cpu.asm")?,
                vec![LOOPS, CHECKSUM],
            ),
        };
        Ok(Self {
            name,
            start,
            frames,
            keys: BTreeMap::new(),
            counters,
        })
    }

    /// The starting state as a .sna file.
    pub fn sna(&self) -> Result<Vec<u8>> {
        Ok(self.start.snapshot().write(Format::Sna)?)
    }
}

fn booted(mut machine: Machine) -> Machine {
    for _ in 0..BOOT_FRAMES {
        machine.run_frame();
    }
    machine
}

fn assembled(mut machine: Machine, file: &str) -> Result<Machine> {
    let mut files = Files::new();
    for (name, text) in SOURCES {
        files.insert(name, text);
    }
    let has_ay = u8::from(machine.model().is_128k());
    let options = Options {
        defines: vec![("AY".into(), has_ay.to_string())],
        ..Options::default()
    };
    let program =
        zxw_asm::assemble(Path::new(file), &files, &options).map_err(|e| anyhow!("{e}"))?;
    let mut start = machine.snapshot();
    (start.cpu.pc, start.cpu.sp, start.paging) = (ORIGIN, STACK, BASIC_PAGED);
    machine.restore(&start)?;
    machine.load(program.origin, &program.bytes);
    Ok(machine)
}
