//! Seeded random programs on our core and on the `z80` crate, compared after every instruction.

use z80::{Z80, Z80_io};
use zxw_cpu::{Registers, flag};

use crate::rig::{Cycle, Rig};

/// The other core's main registers are private, so small programs move them through the stack.
const PUSH_ALL: [u8; 12] = [
    0xF5, 0xC5, 0xD5, 0xE5, 0x08, 0xD9, 0xF5, 0xC5, 0xD5, 0xE5, 0x08, 0xD9,
];
const POP_ALL: [u8; 12] = [
    0x08, 0xD9, 0xE1, 0xD1, 0xC1, 0xF1, 0x08, 0xD9, 0xE1, 0xD1, 0xC1, 0xF1,
];
const STUB_STACK: u16 = 16;

struct Memory {
    bytes: Vec<u8>,
    /// Ports by their low byte: in block output the `z80` crate counts B down too late.
    outputs: Vec<(u8, u8)>,
}

impl Z80_io for Memory {
    fn read_byte(&self, addr: u16) -> u8 {
        self.bytes[usize::from(addr)]
    }

    fn write_byte(&mut self, addr: u16, value: u8) {
        self.bytes[usize::from(addr)] = value;
    }

    fn port_in(&self, port: u16) -> u8 {
        (port >> 8) as u8
    }

    fn port_out(&mut self, port: u16, value: u8) {
        self.outputs.push((port as u8, value));
    }
}

/// Runs a stub in a memory of its own, leaving the core's public state as it was.
fn run_stub(core: &mut Z80, stub: [u8; 12], sp: u16, stack: [u16; 8]) -> [u16; 8] {
    let mut bytes: Vec<u8> = stack.iter().flat_map(|word| word.to_le_bytes()).collect();
    bytes.extend(stub);
    let mut memory = Memory {
        bytes,
        outputs: Vec::new(),
    };
    let kept = (core.pc, core.sp, core.r, core.halted);
    (core.pc, core.sp, core.halted) = (STUB_STACK, sp, false);
    stub.iter().for_each(|_| _ = core.step(&mut memory));
    (core.pc, core.sp, core.r, core.halted) = kept;
    std::array::from_fn(|n| u16::from_le_bytes([memory.bytes[2 * n], memory.bytes[2 * n + 1]]))
}

fn set_registers(core: &mut Z80, r: &Registers) {
    let stack = [
        r.hl_alt,
        r.de_alt,
        r.bc_alt,
        r.af_alt,
        r.hl,
        r.de,
        r.bc,
        r.af(),
    ];
    run_stub(core, POP_ALL, 0, stack);
    (core.pc, core.sp, core.ix, core.iy, core.mem_ptr) = (r.pc, r.sp, r.ix, r.iy, r.memptr);
    (core.i, core.r, core.interrupt_mode, core.iff1, core.iff2) = (r.i, r.r, r.im, r.iff1, r.iff2);
}

fn registers(core: &mut Z80) -> Registers {
    let mut r = Registers::default();
    let af;
    [r.hl_alt, r.de_alt, r.bc_alt, r.af_alt, r.hl, r.de, r.bc, af] =
        run_stub(core, PUSH_ALL, STUB_STACK, [0; 8]);
    r.set_af(af);
    (r.pc, r.sp, r.ix, r.iy, r.memptr) = (core.pc, core.sp, core.ix, core.iy, core.mem_ptr);
    (r.i, r.r, r.im, r.iff1, r.iff2) = (core.i, core.r, core.interrupt_mode, core.iff1, core.iff2);
    r
}

/// An instruction with random operands. Prefixed ones come far more often than in random bytes.
fn random_instruction(rng: &mut fastrand::Rng) -> [u8; 4] {
    let mut code = rng.u32(..).to_le_bytes();
    match rng.u8(..10) {
        0 => code[0] = 0xCB,
        1 => code[..2].copy_from_slice(&[0xED, rng.u8(0x40..0xC0)]),
        2 | 3 => code[0] = [0xDD, 0xFD][rng.usize(..2)],
        4 => code[..2].copy_from_slice(&[[0xDD, 0xFD][rng.usize(..2)], 0xCB]),
        _ => {}
    }
    // The `z80` crate mistimes unassigned ED opcodes, and takes two mirrors of IM 0 for them.
    let unassigned = |opcode: u8| match opcode {
        0x4E | 0x6E | 0x77 | 0x7F => true,
        0x40..0x80 => false,
        _ => opcode & 0xE4 != 0xA0,
    };
    match code {
        [0xDD | 0xFD, 0xDD | 0xED | 0xFD, ..] => random_instruction(rng),
        [0xED, opcode, ..] if unassigned(opcode) => random_instruction(rng),
        _ => code,
    }
}

/// Where the `z80` crate departs from the test vectors, which cover these instead: the flags
/// to leave out of the comparison, and whether to leave out MEMPTR.
fn known_differences(code: [u8; 4], repeating: bool) -> (u8, bool) {
    use flag::{C, H, PV, X, Y};
    match code {
        [0x37 | 0x3F, ..] | [0xDD | 0xFD, 0x37 | 0x3F, ..] => (Y | X, false),
        [0xDD | 0xFD, 0x22 | 0x2A | 0xE9, ..] => (0, true),
        [0xED, 0x57 | 0x5F, ..] => (Y | X, false),
        [0xED, input, ..] if input & 0xC7 == 0x40 => (Y | X, true),
        [0xED, 0xB0 | 0xB8, ..] if repeating => (Y | X, false),
        [0xED, 0xB1 | 0xB9, ..] => (if repeating { Y | X } else { 0 }, true),
        [0xED, 0xB2 | 0xB3 | 0xBA, ..] if repeating => (Y | X | H | PV, true),
        [0xED, 0xAB | 0xBB, ..] => (Y | X | H | PV | C, true),
        _ => (0, false),
    }
}

#[test]
fn random_programs_agree_with_the_z80_crate() {
    for seed in 0..200 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut rig = Rig::new();
        rng.fill(&mut rig.bus.memory);
        let r = &mut rig.cpu.regs;
        r.set_af(rng.u16(..));
        [r.bc, r.de, r.hl, r.ix, r.iy, r.sp, r.pc] = [(); 7].map(|()| rng.u16(..));
        let mut memory = Memory {
            bytes: rig.bus.memory.clone(),
            outputs: Vec::new(),
        };
        let mut other = Z80::new();
        for step in 0..2000 {
            set_registers(&mut other, &rig.cpu.regs);
            let (code, start) = (random_instruction(&mut rng), rig.cpu.regs.pc);
            for (offset, byte) in (0..).zip(code) {
                rig.load(start.wrapping_add(offset), &[byte]);
                memory.write_byte(start.wrapping_add(offset), byte);
            }
            rig.bus.cycles.clear();
            memory.outputs.clear();

            rig.step();
            let t_states = other.step(&mut memory);

            let mut theirs = registers(&mut other);
            let repeating = matches!(rig.bus.cycles.last(), Some(Cycle::Idle(_, 5)))
                && rig.cpu.regs.pc.wrapping_sub(start) < 2;
            let (ours, context) = (rig.cpu.regs, (seed, step, code));
            let (flags, memptr) = known_differences(code, repeating);
            theirs.f = (theirs.f & !flags) | (ours.f & flags);
            theirs.memptr = if memptr { ours.memptr } else { theirs.memptr };
            theirs.q = ours.q;
            assert_eq!(ours, theirs, "{context:02x?}");
            assert_eq!(rig.bus.t_states(), t_states, "{context:02x?}");
            assert_eq!(rig.cpu.halted, other.halted, "{context:02x?}");
            let outputs = rig.bus.cycles.iter().filter_map(|cycle| match *cycle {
                Cycle::Output(port, value) => Some((port as u8, value)),
                _ => None,
            });
            assert_eq!(
                outputs.collect::<Vec<_>>(),
                memory.outputs,
                "{context:02x?}"
            );
            (rig.cpu.halted, other.halted) = (false, false);
        }
        assert!(
            rig.bus.memory == memory.bytes,
            "seed {seed}: memory differs"
        );
    }
}
