//! Fuse's core tests: the final state, and every bus event with its time.

use zxw_cpu::{Cpu, Registers, flag};

use crate::rig::{Cycle, Rig, testdata};

/// Cases that stop between two passes of a block instruction, and predate what is now known of
/// the flags and MEMPTR there. SingleStepTests covers those; all else is compared here.
const STOPPED_MID_BLOCK: [&str; 5] = ["edb2_1", "edb3_1", "edb9_2", "edba_1", "edbb_1"];

/// Cases with an untaken JR or DJNZ, where Fuse leaves the read of the offset out of its log.
const UNTAKEN_JUMP: [&str; 5] = ["10", "20_2", "28_1", "30_2", "38_1"];

struct Case {
    name: String,
    events: Vec<String>,
    cpu: Cpu,
    t_states: u32,
    memory: Vec<(u16, Vec<u8>)>,
}

fn hex(text: &str) -> u16 {
    u16::from_str_radix(text, 16).unwrap()
}

fn parse_case(text: &str) -> Case {
    let mut lines = text.lines().peekable();
    let name = lines.next().unwrap().to_owned();
    let events = std::iter::from_fn(|| lines.next_if(|line| line.starts_with(' ')));
    let events = events.map(|line| line.trim().to_owned()).collect();
    let words: Vec<_> = lines.next().unwrap().split_whitespace().map(hex).collect();
    let rest: Vec<_> = lines.next().unwrap().split_whitespace().collect();
    let mut cpu = Cpu {
        halted: rest[5] == "1",
        ..Cpu::default()
    };
    let r = &mut cpu.regs;
    r.set_af(words[0]);
    [r.bc, r.de, r.hl, r.af_alt, r.bc_alt, r.de_alt] = words[1..7].try_into().unwrap();
    [r.hl_alt, r.ix, r.iy, r.sp, r.pc, r.memptr] = words[7..].try_into().unwrap();
    [r.i, r.r, r.im] = [rest[0], rest[1], rest[4]].map(|field| hex(field) as u8);
    [r.iff1, r.iff2] = [rest[2] == "1", rest[3] == "1"];
    // Fuse keeps PC on a HALT.
    r.pc += u16::from(cpu.halted);
    let memory = lines.filter(|line| line.trim() != "-1").map(|line| {
        let mut fields = line
            .split_whitespace()
            .take_while(|field| *field != "-1")
            .map(hex);
        (
            fields.next().unwrap(),
            fields.map(|byte| byte as u8).collect(),
        )
    });
    Case {
        name,
        events,
        cpu,
        t_states: rest[6].parse().unwrap(),
        memory: memory.collect(),
    }
}

fn parse_file(name: &str) -> Vec<Case> {
    let text = String::from_utf8(testdata(name)).unwrap();
    let cases = text
        .split("\n\n")
        .map(str::trim)
        .filter(|case| !case.is_empty());
    cases.map(parse_case).collect()
}

/// Bus cycles in the notation of Fuse's log.
#[derive(Default)]
struct Log {
    time: u32,
    events: Vec<String>,
}

impl Log {
    fn contend(&mut self, kind: &str, addr: u16, t_states: u32) {
        self.events.push(format!("{} {kind} {addr:04x}", self.time));
        self.time += t_states;
    }

    fn transfer(&mut self, kind: &str, addr: u16, value: u8) {
        self.events
            .push(format!("{} {kind} {addr:04x} {value:02x}", self.time));
    }

    fn memory(&mut self, kind: &str, addr: u16, value: u8, t_states: u32) {
        self.contend("MC", addr, t_states);
        self.transfer(kind, addr, value);
    }

    /// Fuse logs the points at which a 48K could hold up a port access.
    fn port(&mut self, kind: &str, port: u16, value: u8) {
        let looks_contended = port >> 14 == 1;
        if looks_contended {
            self.contend("PC", port, 0);
        }
        self.time += 1;
        self.transfer(kind, port, value);
        match (port & 1, looks_contended) {
            (0, _) => self.contend("PC", port, 3),
            (_, true) => (0..3).for_each(|_| self.contend("PC", port, 1)),
            (_, false) => self.time += 3,
        }
    }

    fn step(&mut self, cycles: &[Cycle], omits_untaken_offset: bool) {
        let mut refreshing = false;
        for (place, &cycle) in cycles.iter().enumerate() {
            match cycle {
                Cycle::Fetch { addr, value, .. } => self.memory("MR", addr, value, 4),
                Cycle::Read(addr, _) if omits_untaken_offset && place + 1 == cycles.len() => {
                    self.contend("MC", addr, 3);
                }
                Cycle::Read(addr, value) => self.memory("MR", addr, value, 3),
                Cycle::Write(addr, value) => self.memory("MW", addr, value, 3),
                Cycle::Idle(addr, t_states) => {
                    // Fuse shows R after its increment.
                    let counted = (addr & 0xFF80) | (addr.wrapping_add(1) & 0x7F);
                    let addr = if refreshing { counted } else { addr };
                    (0..t_states).for_each(|_| self.contend("MC", addr, 1));
                }
                Cycle::Input(port, value) => self.port("PR", port, value),
                Cycle::Output(port, value) => self.port("PW", port, value),
                Cycle::Acknowledge => panic!("no case has an interrupt"),
            }
            refreshing = matches!(cycle, Cycle::Fetch { .. });
        }
    }
}

fn comparable(name: &str, mut regs: Registers) -> Registers {
    regs.q = 0;
    if STOPPED_MID_BLOCK.contains(&name) {
        regs.f &= flag::S | flag::Z | flag::N | flag::C;
        regs.memptr = 0;
    }
    regs
}

#[test]
#[ignore = "needs the CPU vectors in ZXW_TESTDATA"]
fn all_fuse_cases_pass() {
    let inputs = parse_file("fuse-z80/tests.in");
    let outputs = parse_file("fuse-z80/tests.expected");
    assert_eq!((inputs.len(), outputs.len()), (1356, 1356));
    for (input, expected) in inputs.into_iter().zip(outputs) {
        let name = input.name.as_str();
        assert_eq!(name, expected.name);
        let mut rig = Rig::new();
        rig.cpu = input.cpu;
        rig.bus.memory = [0xDE, 0xAD, 0xBE, 0xEF].repeat(0x4000);
        for (addr, bytes) in &input.memory {
            rig.load(*addr, bytes);
        }
        let mut memory = rig.bus.memory.clone();
        for (addr, bytes) in &expected.memory {
            memory[usize::from(*addr)..][..bytes.len()].copy_from_slice(bytes);
        }

        let mut log = Log::default();
        while log.time < input.t_states || rig.cpu.pending.is_some() {
            rig.bus.cycles.clear();
            rig.step();
            log.step(&rig.bus.cycles, UNTAKEN_JUMP.contains(&name));
        }

        assert_eq!(log.events, expected.events, "{name}");
        assert_eq!(log.time, expected.t_states, "{name}");
        assert_eq!(
            comparable(name, rig.cpu.regs),
            comparable(name, expected.cpu.regs),
            "{name}"
        );
        assert_eq!(rig.cpu.halted, expected.cpu.halted, "{name}");
        assert!(rig.bus.memory == memory, "{name}: memory differs");
    }
}
