//! Breakpoints, steps and the NMI.

use zxw_machine::{AccessKind, Fence, Machine, Model, StepKind, Stop};

use crate::rig::{ORIGIN, blank, loaded, snippet};

fn machine_with(source: &str) -> Machine {
    loaded(blank(Model::Spectrum48), &snippet(source))
}

#[test]
fn a_breakpoint_stops_before_its_instruction_on_every_visit() {
    let mut machine = machine_with("inc b : jr $-1");
    machine.add_breakpoint(ORIGIN);
    for visits in 0..3 {
        assert_eq!(machine.run_frame(), Stop::Breakpoint(ORIGIN));
        assert_eq!(
            (machine.cpu().regs.b(), machine.t_state()),
            (visits, 16 * u32::from(visits))
        );
    }
    assert!(machine.remove_breakpoint(ORIGIN));
    assert_eq!(machine.run_frame(), Stop::FrameEnd);
}

#[test]
fn a_clone_has_breakpoints_of_its_own() {
    let mut machine = machine_with("nop : jr $-1");
    machine.add_breakpoint(ORIGIN + 1);
    let mut clone = machine.clone();
    clone.remove_breakpoint(ORIGIN + 1);
    assert_eq!(clone.run_frame(), Stop::FrameEnd);
    assert_eq!(machine.run_frame(), Stop::Breakpoint(ORIGIN + 1));
}

#[test]
fn clearing_the_breakpoints_leaves_the_fence_standing() {
    let mut machine = machine_with("nop : jp $1000");
    machine.set_fence(Fence {
        private: &[0x0800..0x2000, 0x3000..0x3800],
        on_call: 0x0100,
        first_vector: 0,
        on_vector: 0,
    });
    machine.add_breakpoint(ORIGIN + 1);
    machine.clear_breakpoints();
    machine.add_breakpoint(0x0100);
    assert_eq!(machine.run_frame(), Stop::Breakpoint(0x0100));
}

#[test]
fn a_breakpoint_after_halt_waits_for_the_interrupt() {
    let mut machine = machine_with("halt : nop");
    assert!(!machine.run_until(ORIGIN + 1, 3));
    assert_eq!(machine.frames(), 3);
    assert_eq!(machine.breakpoints().count(), 0);
}

#[test]
fn a_breakpoint_on_the_handler_stops_once_the_interrupt_is_taken() {
    let mut machine = machine_with("im 1 : ld b,9 : djnz $ : ei : halt");
    assert!(machine.run_until(0x0038, 2));
    // 8 + 7 + 112 + 4 leaves HALT three T-states out of step with the frame, and IM 1 takes 13.
    assert_eq!((machine.frames(), machine.t_state()), (1, 3 + 13));
}

#[test]
fn a_short_handler_is_interrupted_again_while_the_line_is_low() {
    let mut rom = [0; 0x4000];
    rom[0x38..0x3B].copy_from_slice(&[0x04, 0xFB, 0x76]); // INC B : EI : HALT
    let mut machine = Machine::new(Model::Spectrum48, &rom).unwrap();
    machine.jump(0x0039);
    machine.cpu_mut().regs.im = 1;
    machine.run_frame();
    // Taken at T-state 8; the next chance, at 33, is just too late. Next frame: at 1 and at 26.
    assert_eq!(machine.cpu().regs.b(), 1);
    machine.run_frame();
    assert_eq!(machine.cpu().regs.b(), 3);
}

#[test]
fn an_nmi_wakes_a_cpu_that_halted_with_interrupts_off() {
    let mut machine = machine_with("halt");
    assert_eq!(machine.step().kind, StepKind::Instruction);
    assert_eq!(machine.step().kind, StepKind::Halted);
    machine.nmi();
    assert_eq!(machine.step().kind, StepKind::Nmi);
    let regs = machine.cpu().regs;
    assert_eq!((regs.pc, machine.peek_word(regs.sp)), (0x0066, ORIGIN + 1));
    assert_eq!(machine.t_state(), 4 + 4 + 11);
}

#[test]
fn an_observer_sees_every_cycle() {
    let mut machine = machine_with("inc (hl)");
    machine.cpu_mut().regs.hl = 0x9000;
    let mut cycles = Vec::new();
    machine.step_observed(&mut |a| cycles.push((a.t_state, a.kind, a.addr, a.value)));
    let expected = [
        (0, AccessKind::Fetch, ORIGIN, 0x34),
        (4, AccessKind::Read, 0x9000, 0),
        (7, AccessKind::Idle, 0x9000, 1),
        (8, AccessKind::Write, 0x9000, 1),
    ];
    assert_eq!(cycles, expected);
}
