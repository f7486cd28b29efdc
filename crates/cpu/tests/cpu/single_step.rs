//! SingleStepTests: the state after each instruction, and the pins at every T-state.

use std::io::{BufRead, BufReader};

use serde::Deserialize;
use zxw_cpu::{Cpu, Previous, Registers};

use crate::rig::{Cycle, Rig, testdata};

type Pins = (u16, Option<u8>, String);

#[derive(Deserialize)]
struct Case {
    name: String,
    initial: State,
    r#final: State,
    cycles: Vec<Pins>,
    #[serde(default)]
    ports: Vec<(u16, u8, String)>,
}

#[derive(Deserialize)]
struct State {
    pc: u16,
    sp: u16,
    a: u8,
    f: u8,
    b: u8,
    c: u8,
    d: u8,
    e: u8,
    h: u8,
    l: u8,
    i: u8,
    r: u8,
    ix: u16,
    iy: u16,
    af_: u16,
    bc_: u16,
    de_: u16,
    hl_: u16,
    im: u8,
    iff1: u8,
    iff2: u8,
    wz: u16,
    ei: u8,
    p: u8,
    q: u8,
    ram: Vec<(u16, u8)>,
}

impl State {
    fn registers(&self) -> Registers {
        Registers {
            a: self.a,
            f: self.f,
            bc: u16::from_be_bytes([self.b, self.c]),
            de: u16::from_be_bytes([self.d, self.e]),
            hl: u16::from_be_bytes([self.h, self.l]),
            ix: self.ix,
            iy: self.iy,
            sp: self.sp,
            pc: self.pc,
            af_alt: self.af_,
            bc_alt: self.bc_,
            de_alt: self.de_,
            hl_alt: self.hl_,
            i: self.i,
            r: self.r,
            iff1: self.iff1 != 0,
            iff2: self.iff2 != 0,
            im: self.im,
            memptr: self.wz,
            q: self.q,
        }
    }
}

fn pins(cycle: Cycle) -> Vec<Pins> {
    let quiet = |addr| (addr, None, "----".to_owned());
    let data = |addr, value| (addr, Some(value), "----".to_owned());
    let strobe = |addr, value, pins: &str| (addr, value, pins.to_owned());
    match cycle {
        Cycle::Fetch {
            addr,
            refresh,
            value,
        } => {
            vec![
                quiet(addr),
                strobe(addr, None, "r-m-"),
                data(refresh, value),
                quiet(refresh),
            ]
        }
        Cycle::Read(a, value) => vec![quiet(a), strobe(a, None, "r-m-"), data(a, value)],
        Cycle::Write(a, value) => vec![quiet(a), strobe(a, Some(value), "-wm-"), quiet(a)],
        Cycle::Idle(addr, t_states) => vec![quiet(addr); t_states.into()],
        Cycle::Input(p, value) => vec![quiet(p), quiet(p), strobe(p, None, "r--i"), data(p, value)],
        Cycle::Output(p, v) => vec![quiet(p), quiet(p), strobe(p, Some(v), "-w-i"), quiet(p)],
        Cycle::Acknowledge => panic!("no case has an interrupt"),
    }
}

#[test]
#[ignore = "needs the CPU vectors in ZXW_TESTDATA"]
fn all_single_step_cases_pass() {
    let packed = testdata("singlestep-z80/sample25.jsonl.gz");
    let mut count = 0;
    for line in BufReader::new(flate2::read::GzDecoder::new(&packed[..])).lines() {
        let case: Case = serde_json::from_str(&line.unwrap()).unwrap();
        let (name, expected) = (&case.name, &case.r#final);
        let mut rig = Rig::new();
        rig.cpu = Cpu {
            regs: case.initial.registers(),
            ..Cpu::default()
        };
        rig.cpu.previous = match (case.initial.ei, case.initial.p) {
            (0, 0) => Previous::Ordinary,
            (0, _) => Previous::ReadIff2,
            _ => Previous::Ei,
        };
        rig.bus.data = case.ports.first().map(|port| port.1);
        for &(addr, value) in &case.initial.ram {
            rig.load(addr, &[value]);
        }

        rig.step();

        assert_eq!(rig.cpu.regs, expected.registers(), "{name}");
        assert_eq!(rig.cpu.previous == Previous::Ei, expected.ei != 0, "{name}");
        assert_eq!(
            rig.cpu.previous == Previous::ReadIff2,
            expected.p != 0,
            "{name}"
        );
        for &(addr, value) in &expected.ram {
            assert_eq!(
                rig.bus.memory[usize::from(addr)],
                value,
                "{name}: at {addr:04x}"
            );
        }
        let seen: Vec<_> = rig.bus.cycles.iter().copied().flat_map(pins).collect();
        assert_eq!(seen, case.cycles, "{name}");
        count += 1;
    }
    assert_eq!(count, 40_100);
}
