//! The rule routines run on the `z80` crate too, and must leave the same battle there.

use fastrand::Rng;
use z80::{Z80, Z80_io};
use zxw_cpu::{Registers, flag};
use zxw_game::Game;
use zxw_game::battle::Settings;
use zxw_game::scenario::Side;

use crate::drill::Fight;
use crate::random;

struct Memory(Vec<u8>);

impl Z80_io for Memory {
    fn read_byte(&self, addr: u16) -> u8 {
        self.0[usize::from(addr)]
    }

    fn write_byte(&mut self, addr: u16, value: u8) {
        self.0[usize::from(addr)] = value;
    }
}

/// Our machine, and the other CPU with its own copy of the memory.
struct Twins {
    ours: Fight,
    theirs: Memory,
}

impl Twins {
    fn new(ours: Fight) -> Self {
        let theirs = Memory(ours.battle.engine().machine().peek_bytes(0, 0x10000));
        Self { ours, theirs }
    }

    /// Calls a routine on both, with A, DE and HL given, and compares what it returns and leaves.
    fn call(&mut self, routine: &str, ids: &[usize], [a, de, hl]: [u16; 3]) {
        let mut given = Registers::default();
        let mut ours = self.ours.call(routine, ids, |regs| {
            (regs.a, regs.f, regs.bc, regs.de, regs.hl) = (a as u8, 0, 0, de, hl);
            given = *regs;
        });

        // That crate keeps its main registers private, so they pass through the stack.
        let [low, high] = self.ours.symbol(routine).to_le_bytes();
        let (pops, pushes) = ([0xF1, 0xC1, 0xD1, 0xE1], [0xE5, 0xD5, 0xC5, 0xF5]);
        let stub = [&pops[..], &[0xCD, low, high], &pushes].concat();
        let words = |r: Registers| [r.af(), r.bc, r.de, r.hl].map(u16::to_le_bytes).concat();
        let stack = 0x4100..0x4108;
        self.theirs.0[..stub.len()].copy_from_slice(&stub);
        self.theirs.0[stack.clone()].copy_from_slice(&words(given));
        let mut cpu = Z80::new();
        cpu.init();
        (cpu.pc, cpu.sp, cpu.ix, cpu.iy) = (0, stack.start as u16, given.ix, given.iy);
        let has_returned = (0..20_000_000).any(|_| {
            cpu.step(&mut self.theirs);
            usize::from(cpu.pc) == stub.len()
        });
        assert!(has_returned, "{routine}");

        // That crate has no Q register, so its SCF differs in the two undocumented flags.
        ours.f &= !(flag::X | flag::Y);
        self.theirs.0[stack.start] &= !(flag::X | flag::Y);
        assert_eq!(
            self.theirs.0[stack],
            words(ours),
            "registers after {routine}"
        );
        for (label, length) in [
            ("battle", self.ours.symbol("Battle")),
            ("map", 768),
            ("corps_table", 64),
        ] {
            let theirs = &self.theirs.0[self.ours.symbol(label).into()..][..length.into()];
            assert_eq!(
                theirs,
                self.ours.peek(label, length),
                "{label} after {routine}"
            );
        }
    }

    fn end_turn(&mut self) {
        for routine in ["turn_end", "battle_verdict", "turn_next"] {
            self.call(routine, &[], [0; 3]);
        }
    }
}

#[test]
fn random_orders_and_phases() {
    for seed in 0..6 {
        let mut rng = Rng::with_seed(seed);
        let drill = random::drill(&mut rng);
        let mut twins = Twins::new(drill.start());
        twins.call("battle_new", &[], [1, rng.u16(..), rng.u16(..)]);
        for _ in 0..12 {
            for side in [Side::Allied, Side::French] {
                twins.ours.report.units = twins.ours.battle.engine().units().unwrap();
                let orders = random::orders(&mut rng, side, &twins.ours.report);
                for ids in orders.amalgamate {
                    twins.call("order_amalgamate", &ids, [0; 3]);
                }
                for id in orders.disband {
                    twins.call("order_disband", &[id], [0; 3]);
                }
                for order in orders.orders {
                    if let Some(target) = order.target {
                        let cell = u16::from_le_bytes(target.map(|n| n as u8));
                        twins.call("order_target", &[order.id], [0, cell, 0]);
                    }
                    if let Some(formation) = order.formation {
                        twins.call("order_formation", &[order.id], [formation as u16, 0, 0]);
                    }
                }
                twins.call("turn_phase", &[], [0; 3]);
            }
            twins.end_turn();
        }
        twins.call("save_seal", &[], [0; 3]);
    }
}

#[test]
fn the_opening_of_waterloo() {
    let mut twins = Twins::new(Fight::new(
        &Game::Waterloo.built().scenario,
        Settings::default(),
    ));
    for _ in 0..5 {
        for routine in ["turn_computer", "turn_phase", "turn_computer", "turn_phase"] {
            twins.call(routine, &[], [0; 3]);
        }
        twins.end_turn();
    }
}
