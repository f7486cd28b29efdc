//! Taking and restoring snapshots.

use zxw_formats::snapshot::{CpuState, Format, Hardware, Snapshot};
use zxw_machine::{Machine, Model, Needs128k, PALETTE, Paging};

use crate::random;
use crate::rig::{MODELS, blank, run, write_port};

fn through_szx(machine: &Machine) -> Snapshot {
    Snapshot::read(&machine.snapshot().write(Format::Szx).unwrap()).unwrap()
}

#[test]
fn a_machine_restored_from_szx_in_mid_frame_continues_exactly() {
    for model in MODELS {
        for seed in 0..20 {
            let mut original = random::machine(model, seed);
            for _ in 0..seed {
                original.run_frame();
            }
            for _ in 0..fastrand::Rng::with_seed(seed).u32(..9000) {
                original.step();
            }
            // Restoring over a machine with a history of its own must leave none of it behind.
            let mut restored = random::machine(model, seed + 100);
            restored.run_frame();
            restored.frame();
            restored.restore(&through_szx(&original)).unwrap();
            for frame in 0..18 {
                let case = format!("{model}, seed {seed}, frame {frame}");
                original.run_frame();
                restored.run_frame();
                assert!(original.frame() == restored.frame(), "{case}: picture");
                assert!(original.snapshot() == restored.snapshot(), "{case}: state");
            }
        }
    }
}

#[test]
fn a_snapshot_between_two_prefixes_keeps_the_second() {
    let mut original = blank(Model::Spectrum48);
    original.load(0x8000, &[0xDD, 0xFD, 0x21, 0x34, 0x12]);
    original.jump(0x8000);
    original.step();
    let mut restored = blank(Model::Spectrum48);
    restored.restore(&through_szx(&original)).unwrap();
    restored.step();
    let regs = restored.cpu().regs;
    assert_eq!((regs.hl, regs.ix, regs.iy), (0, 0, 0x1234));
}

#[test]
fn each_register_lands_in_its_place() {
    let mut snapshot = Snapshot::blank(Hardware::Spectrum48);
    snapshot.cpu = CpuState {
        af: 0x0102,
        bc: 0x0304,
        de: 0x0506,
        hl: 0x0708,
        af_alt: 0x090A,
        bc_alt: 0x0B0C,
        de_alt: 0x0D0E,
        hl_alt: 0x0F10,
        ix: 0x1112,
        iy: 0x1314,
        sp: 0x1516,
        pc: 0x1718,
        i: 0x19,
        r: 0x1A,
        iff2: true,
        im: 2,
        memptr: 0x1B1C,
        ..CpuState::default()
    };
    let mut machine = blank(Model::Spectrum48);
    machine.restore(&snapshot).unwrap();
    let r = machine.cpu().regs;
    let main = [
        r.af(),
        r.bc,
        r.de,
        r.hl,
        r.af_alt,
        r.bc_alt,
        r.de_alt,
        r.hl_alt,
    ];
    let bytes = main
        .into_iter()
        .chain([r.ix, r.iy, r.sp, r.pc, r.ir(), r.memptr]);
    assert!(bytes.flat_map(u16::to_be_bytes).eq(1..=0x1C));
    assert_eq!((r.iff1, r.iff2, r.im), (false, true, 2));
    assert_eq!(machine.snapshot().cpu, snapshot.cpu);
}

#[test]
fn a_restored_screen_shows_before_any_frame_runs() {
    let mut snapshot = Snapshot::blank(Hardware::Spectrum128);
    (snapshot.paging, snapshot.ula) = (0x08, 3);
    snapshot.ram[7][6144] = 0x20;
    let mut machine = blank(Model::Spectrum128);
    machine.restore(&snapshot).unwrap();
    assert_eq!(machine.frame()[0], PALETTE[3]);
    assert_eq!(machine.frame()[32 * 320 + 32], PALETTE[4]);
}

#[test]
fn a_128k_runs_a_48k_snapshot_locked_in_48k_mode_but_not_the_reverse() {
    let mut small = blank(Model::Spectrum48);
    run(&mut small, "ld a,7 : ld ($C000),a");
    let mut large = blank(Model::Spectrum128);
    large.restore(&small.snapshot()).unwrap();
    write_port(&mut large, 0x7FFD, 1);
    assert_eq!((large.paging(), large.peek(0xC000)), (Paging(0x30), 7));

    let before = small.snapshot();
    assert_eq!(small.restore(&large.snapshot()), Err(Needs128k));
    assert!(small.snapshot() == before);
}

#[test]
fn damaged_private_bytes_never_stop_a_snapshot_from_running() {
    let mut rng = fastrand::Rng::with_seed(1);
    for model in MODELS {
        let good = random::machine(model, 3).snapshot();
        for _ in 0..200 {
            let mut snapshot = good.clone();
            for _ in 0..4 {
                snapshot.private[rng.usize(1..8)] = rng.u8(..4);
                snapshot.private[rng.usize(1..44).min(good.private.len() - 1)] = rng.u8(..);
            }
            snapshot
                .private
                .truncate(rng.usize(..2 * good.private.len()));
            let mut machine = random::switched_on(model);
            machine.restore(&snapshot).unwrap();
            assert_eq!(machine.cpu().regs.pc, good.cpu.pc);
            machine.run_frame();
            machine.frame();
        }
    }
}
