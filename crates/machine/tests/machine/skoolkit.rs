//! Random programs, here and in SkoolKit's contention-exact simulator.

use std::collections::HashSet;
use std::process::Command;

use fastrand::Rng;
use zxw_formats::snapshot::{Format, Snapshot};
use zxw_machine::{AccessKind, BANK_SIZE, Machine, Model, Paging};

use crate::rig::{MODELS, loaded, sinclair, snippet};

const PROGRAMS_PER_MODEL: u64 = 40;
const INSTRUCTIONS: usize = 1500;
const LONGEST_INSTRUCTION: u16 = 4;
const MOST_REPEATS: usize = 40;

/// Runs `start` in SkoolKit until PC is `stop`.
fn trace(start: &Snapshot, stop: u16, options: &[&str]) -> Snapshot {
    let folder = tempfile::tempdir().unwrap();
    let [from, to] = ["start.szx", "end.szx"].map(|name| folder.path().join(name));
    std::fs::write(&from, start.write(Format::Szx).unwrap()).unwrap();
    let output = Command::new("trace.py")
        .args([
            "--cmio",
            "--max-operations",
            "1000000",
            "--stop",
            &stop.to_string(),
        ])
        .args(options)
        .args([&from, &to])
        .output()
        .expect("SkoolKit is installed");
    assert!(output.status.success(), "{output:?}");
    Snapshot::read(&std::fs::read(to).unwrap()).unwrap()
}

fn assert_same(machine: &Machine, theirs: &Snapshot, case: &str) {
    let mut ours = machine.snapshot();
    // SkoolKit keeps neither of these.
    (ours.cpu.flags_computed, ours.cpu.after_ei) = (theirs.cpu.flags_computed, theirs.cpu.after_ei);
    assert_eq!(ours.cpu, theirs.cpu, "{case}");
    assert_eq!(ours.t_state, theirs.t_state, "{case}");
    assert_eq!(ours.paging, theirs.paging, "{case}");
    assert!(ours.ram == theirs.ram, "{case}: the memory differs");
}

/// The bank and offset of an address in RAM.
fn place(paging: Paging, addr: u16) -> Option<(usize, usize)> {
    let quarter = usize::from(addr) / BANK_SIZE;
    let bank = [5, 2, paging.top_bank()][quarter.checked_sub(1)?];
    Some((bank, usize::from(addr) % BANK_SIZE))
}

/// The places that the next instruction may fill, if they are all in RAM.
fn room_at_pc(machine: &Machine) -> Option<Vec<(usize, usize)>> {
    let pc = machine.cpu().regs.pc;
    (0..LONGEST_INSTRUCTION)
        .map(|n| place(machine.paging(), pc.wrapping_add(n)))
        .collect()
}

/// Writes a program as it runs. Each instruction goes where nothing has yet been read or written,
/// so jumps, calls, returns and paging may lead anywhere.
struct Author {
    rng: Rng,
    start: Snapshot,
    machine: Machine,
    used: HashSet<(usize, usize)>,
}

impl Author {
    fn new(model: Model, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut machine = sinclair(model);
        let mut start = machine.snapshot();
        for bank in (0..8).filter(|bank| model.is_128k() || [5, 2, 0].contains(bank)) {
            rng.fill(&mut start.ram[bank]);
        }
        let cpu = &mut start.cpu;
        [cpu.af, cpu.bc, cpu.de, cpu.hl, cpu.ix, cpu.iy, cpu.sp] = [(); 7].map(|()| rng.u16(..));
        (cpu.pc, cpu.i, cpu.r) = (rng.u16(0x4000..0xFF00), rng.u8(..), rng.u8(..));
        start.paging = if model.is_128k() { rng.u8(..0x20) } else { 0 };
        start.t_state = rng.u32(..model.timing().t_states_per_frame());
        machine.restore(&start).unwrap();
        Self {
            rng,
            start,
            machine,
            used: HashSet::new(),
        }
    }

    fn random_instruction(&mut self) -> [u8; 4] {
        let [a, b, c, d] = self.rng.u32(..).to_le_bytes();
        let index = 0xDD | a & 0x20;
        match self.rng.u8(..20) {
            0 => [0x01, a & 7, 0, d],               // LD BC, so that LDIR ends
            1 => [0x06, a & 3, c, d],               // LD B, so that OTIR and DJNZ end
            2 => [0xC3, b, c, d],                   // JP
            3 | 4 => [0xED, 0xA0 | a & 0x1B, c, d], // a block instruction
            5 | 6 => [0xED, 0x40 | a & 0x3F, c, d],
            7 => [0xCB, b, c, d],
            8 => [index, 0xCB, c, d],
            9..=11 => [index, b, c, d],
            _ => [a, b, c, d],
        }
    }

    /// Adds a random instruction, unless it is one to leave out or leads to a dead end.
    fn try_instruction(&mut self) -> Option<()> {
        let bytes = self.random_instruction();
        let is_prefix = |byte| byte == 0xDD || byte == 0xFD;
        let opcode = bytes[usize::from(is_prefix(bytes[0]))];
        // SCF and CCF, which SkoolKit does not model fully; HALT and EI; a prefix after a prefix.
        if [0x37, 0x3F, 0x76, 0xFB].contains(&opcode) || is_prefix(bytes[0]) && is_prefix(bytes[1])
        {
            return None;
        }
        let pc = self.machine.cpu().regs.pc;
        let mut next = self.machine.clone();
        next.load(pc, &bytes);
        let mut touched = Vec::new();
        let mut reads_a_port = false;
        for _ in 0..MOST_REPEATS {
            let paging = next.paging();
            next.step_observed(&mut |access| match access.kind {
                AccessKind::Input => reads_a_port = true,
                AccessKind::Idle | AccessKind::Output => {}
                _ => touched.extend(place(paging, access.addr)),
            });
            let is_intact = next.peek_bytes(pc, 2) == bytes[..2];
            if next.cpu().regs.pc != pc || !is_intact {
                break;
            }
        }
        let is_free = |at| !self.used.contains(at) && !touched.contains(at);
        if reads_a_port || !room_at_pc(&next)?.iter().all(is_free) {
            return None;
        }
        for ((bank, offset), byte) in room_at_pc(&self.machine)?.into_iter().zip(bytes) {
            self.start.ram[bank][offset] = byte;
        }
        self.used.extend(touched);
        self.machine = next;
        Some(())
    }
}

#[test]
#[ignore = "needs SkoolKit and Sinclair's ROMs"]
fn random_programs_end_as_in_skoolkit() {
    for model in MODELS {
        for seed in 0..PROGRAMS_PER_MODEL {
            let mut author = Author::new(model, seed);
            let mut written = 0;
            while written < INSTRUCTIONS {
                written += usize::from(author.try_instruction().is_some());
            }
            let (start, stop) = (&author.start, author.machine.cpu().regs.pc);
            let mut machine = sinclair(model);
            machine.restore(start).unwrap();
            assert!(machine.run_until(stop, 10));
            let theirs = trace(start, stop, &["--no-interrupts"]);
            assert_same(&machine, &theirs, &format!("{model}, seed {seed}"));
        }
    }
}

/// A halted CPU fetches from the address after the HALT, so at 0x7FFF it waits uncontended, and at
/// 0xBFFF it waits as the bank at 0xC000 is. Fuse 1.6 uses the HALT's own address.
#[test]
#[ignore = "needs SkoolKit and Sinclair's ROMs"]
fn halt_at_a_contention_boundary_is_as_in_skoolkit() {
    const HANDLER: u16 = 0x9000;
    for model in MODELS {
        for halt in [0x7FFE, 0x7FFF, 0xBFFE, 0xBFFF] {
            let program = snippet(&format!(
                "ld bc,$7FFD : ld a,$11 : out (c),a : ld sp,$A000 : ld a,$90 : ld i,a : im 2 : \
                 ld hl,{HANDLER} : ld ($90FF),hl : ld hl,{halt} : ld (hl),$76 : ei : jp (hl)"
            ));
            let mut machine = loaded(sinclair(model), &program);
            let theirs = trace(&machine.snapshot(), HANDLER, &[]);
            assert!(machine.run_until(HANDLER, 2));
            assert_same(&machine, &theirs, &format!("{model}, HALT at {halt:#x}"));
        }
    }
}
