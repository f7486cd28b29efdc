//! Interrupts, HALT and R. Lengths are those of Zilog's Z80 CPU User Manual.

use zxw_cpu::flag;

use crate::rig::{Cycle, Rig};

const EI: u8 = 0xFB;

fn running(mode: u8, code: &[u8]) -> Rig {
    let mut rig = Rig::new();
    rig.load(0x8000, code);
    let regs = &mut rig.cpu.regs;
    (regs.pc, regs.sp, regs.im, regs.iff1, regs.iff2) = (0x8000, 0xC000, mode, true, true);
    rig
}

fn interrupt(rig: &mut Rig) -> bool {
    rig.bus.cycles.clear();
    rig.cpu.interrupt(&mut rig.bus)
}

fn stacked(rig: &Rig) -> u16 {
    assert_eq!(rig.cpu.regs.sp, 0xBFFE);
    u16::from_le_bytes([rig.bus.memory[0xBFFE], rig.bus.memory[0xBFFF]])
}

#[test]
fn each_mode_reaches_its_handler_in_its_time() {
    for (mode, data, handler, t_states) in [
        (0, 0xFF, 0x0038, 13),
        (0, 0xD7, 0x0010, 13),
        (1, 0xD7, 0x0038, 13),
        (2, 0xFF, 0x1234, 19),
    ] {
        let mut rig = running(mode, &[]);
        rig.cpu.regs.i = 0x90;
        rig.load(0x90FF, &[0x34, 0x12]);
        rig.bus.data = Some(data);
        assert!(interrupt(&mut rig));
        let regs = rig.cpu.regs;
        assert_eq!(
            (regs.pc, regs.memptr, rig.bus.t_states()),
            (handler, handler, t_states)
        );
        assert_eq!((regs.iff1, regs.iff2, regs.r), (false, false, 1));
        assert_eq!(stacked(&rig), 0x8000);
    }
}

#[test]
fn mode_0_runs_any_opcode_with_two_more_t_states() {
    let mut rig = running(0, &[]);
    rig.bus.data = Some(0x3C); // INC A
    assert!(interrupt(&mut rig));
    rig.step();
    assert_eq!(
        (rig.cpu.regs.a, rig.cpu.regs.pc, rig.bus.t_states()),
        (1, 0x8000, 6)
    );
}

#[test]
fn nothing_is_accepted_after_di_or_directly_after_ei() {
    let mut rig = running(1, &[0xF3, EI, EI, 0x00]);
    for _ in 0..3 {
        rig.step();
        assert!(!interrupt(&mut rig));
        assert_eq!(rig.bus.cycles, []);
    }
    rig.step();
    assert!(interrupt(&mut rig));
    assert_eq!(stacked(&rig), 0x8004);
}

#[test]
fn a_run_of_prefixes_is_not_interrupted_and_the_last_one_counts() {
    let mut rig = running(1, &[0xDD, 0xDD, 0xFD, 0x21, 0x34, 0x12]);
    for _ in 0..2 {
        rig.step();
        assert!(!interrupt(&mut rig));
        assert!(!rig.cpu.nmi(&mut rig.bus));
    }
    rig.step();
    assert_eq!(
        (rig.cpu.regs.ix, rig.cpu.regs.iy, rig.cpu.regs.r),
        (0, 0x1234, 4)
    );
    assert!(interrupt(&mut rig));
}

#[test]
fn halt_repeats_the_fetch_after_it_until_an_interrupt() {
    let mut rig = running(1, &[0x76, 0x3C]);
    (0..3).for_each(|_| rig.step());
    let fetch = |refresh| Cycle::Fetch {
        addr: 0x8001,
        refresh,
        value: 0x3C,
    };
    assert_eq!(rig.bus.cycles[1..], [fetch(1), fetch(2)]);
    assert!(interrupt(&mut rig));
    assert_eq!(
        (stacked(&rig), rig.cpu.halted, rig.cpu.regs.a),
        (0x8001, false, 0)
    );
}

#[test]
fn skipping_a_halt_equals_stepping_it_and_keeps_bit_7_of_r() {
    let mut rig = running(1, &[0x76]);
    rig.cpu.regs.r = 0xF0;
    rig.step();
    let mut skipped = rig.cpu.clone();
    skipped.skip_halt(1000);
    (0..1000).for_each(|_| rig.step());
    assert_eq!(skipped, rig.cpu);
    assert_eq!(skipped.regs.r, 0x80 | ((0x70 + 1001) % 128) as u8);
}

#[test]
fn nmi_keeps_iff2_and_retn_restores_it_one_instruction_late() {
    let mut rig = running(1, &[]);
    rig.load(0x0066, &[0xED, 0x45]);
    assert!(rig.cpu.nmi(&mut rig.bus));
    let regs = rig.cpu.regs;
    assert_eq!(
        (regs.pc, regs.iff1, regs.iff2, regs.r),
        (0x0066, false, true, 1)
    );
    assert_eq!((stacked(&rig), rig.bus.t_states()), (0x8000, 11));
    rig.step();
    assert_eq!((rig.cpu.regs.pc, rig.cpu.regs.iff1), (0x8000, true));
    assert!(!interrupt(&mut rig));
    rig.step();
    assert!(interrupt(&mut rig));
}

#[test]
fn an_interrupt_after_ld_a_i_clears_its_parity_flag() {
    let mut rig = running(1, &[0xED, 0x57]);
    rig.step();
    assert_eq!(rig.cpu.regs.f & flag::PV, flag::PV);
    assert!(interrupt(&mut rig));
    assert_eq!(rig.cpu.regs.f & flag::PV, 0);
}

#[test]
fn an_interrupted_ldir_shows_its_address_in_the_flags() {
    let mut rig = running(1, &[]);
    rig.load(0xA800, &[0xED, 0xB0]);
    (rig.cpu.regs.pc, rig.cpu.regs.bc) = (0xA800, 2);
    rig.step();
    assert!(interrupt(&mut rig));
    assert_eq!(
        (stacked(&rig), rig.cpu.regs.f),
        (0xA800, flag::Y | flag::X | flag::PV)
    );
}

#[test]
fn reset_restarts_with_interrupts_off_and_keeps_the_general_registers() {
    let mut rig = running(2, &[0x76]);
    (rig.cpu.regs.hl, rig.cpu.regs.i) = (0x1234, 0x3F);
    rig.step();
    rig.cpu.reset();
    let regs = rig.cpu.regs;
    assert_eq!((regs.pc, regs.ir(), regs.im, regs.hl), (0, 0, 0, 0x1234));
    assert_eq!(
        (regs.iff1, regs.iff2, rig.cpu.halted),
        (false, false, false)
    );
}

#[test]
fn an_unassigned_ed_opcode_is_two_fetches_and_no_more() {
    for opcode in (0x00..0x40)
        .chain(0x80..0xA0)
        .chain(0xC0..=0xFF)
        .chain([0x77, 0xA4, 0xBF])
    {
        let mut rig = running(1, &[0xED, opcode]);
        let expected = zxw_cpu::Registers {
            pc: 0x8002,
            r: 2,
            ..rig.cpu.regs
        };
        rig.step();
        assert_eq!((rig.cpu.regs, rig.bus.t_states()), (expected, 8));
    }
}
