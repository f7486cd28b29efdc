//! Machines that run random programs full of what the shortcuts must get right.

use fastrand::Rng;
use zxw_machine::sound::{SoundFormat, Stereo};
use zxw_machine::{BANK_SIZE, Machine, Model};

/// A machine with this one's ROM, which does nothing but return from interrupts, and sound on.
pub fn switched_on(model: Model) -> Machine {
    let mut rom = [0; BANK_SIZE];
    rom[0x38..0x3A].copy_from_slice(&[0xFB, 0xC9]); // EI : RET
    let mut machine = Machine::new(model, &rom).unwrap();
    machine.set_sound_output(Some(SoundFormat {
        rate: 44_100,
        stereo: Stereo::Abc,
    }));
    machine
}

/// A machine in an endless loop of random fragments, in contended memory or not.
pub fn machine(model: Model, seed: u64) -> Machine {
    let mut rng = Rng::with_seed(seed);
    let mut machine = switched_on(model);
    let mut start = machine.snapshot();
    rng.fill(&mut start.ram[5]);
    if model.is_128k() {
        rng.fill(&mut start.ram[7]);
    }
    start.t_state = rng.u32(..model.timing().t_states_per_frame());
    let origin = rng.choice([0x7000, 0x7FF0, 0x9000]).unwrap();
    let cpu = &mut start.cpu;
    (cpu.pc, cpu.i, cpu.im) = (origin, rng.u8(..), 1);
    cpu.sp = rng.choice([0x6000, 0xB000]).unwrap();
    machine.restore(&start).unwrap();

    let mut code: Vec<u8> = (0..rng.usize(1..24))
        .flat_map(|_| fragment(&mut rng))
        .collect();
    code.extend([0xC3, origin as u8, (origin >> 8) as u8]); // JP origin
    machine.load(origin, &code);
    machine
}

fn fragment(rng: &mut Rng) -> Vec<u8> {
    let [a, b, c, _] = rng.u32(..).to_le_bytes();
    // A page of either screen, as often in the attributes as in the bitmap.
    let page = if rng.bool() {
        rng.u8(..0x18)
    } else {
        rng.u8(0x18..0x1B)
    };
    let screen = rng.choice([0x40, 0xC0]).unwrap() + page;
    // Never bank 2, which would put the program where the shadow screen is written.
    let paging = a & 0x18 | rng.choice([0, 1, 5, 7, 7]).unwrap();
    let ay = |value| {
        [
            0x01,
            0xFD,
            0xFF,
            0x3E,
            a % 14,
            0xED,
            0x79,
            0x06,
            0xBF,
            0x3E,
            value,
            0xED,
            0x79,
        ]
    };
    match rng.u8(..14) {
        0 => vec![0xFB, 0x76],                                           // EI : HALT
        1 => vec![0x06, a, 0x10, 0xFE],                                  // LD B,a : DJNZ $
        2 | 3 => vec![0xED, 0x5F, 0xD3, 0xFE],                           // LD A,R : OUT (254),A
        4 => vec![0x21, a, screen, 0x34],                                // LD HL,screen : INC (HL)
        5 | 6 => vec![0x21, a, screen, 0x06, b, 0x34, 0x2C, 0x10, 0xFC], // the same, along a page
        7 => vec![0x21, a, 0x50, 0x11, b, screen, 0x01, c | 1, 0, 0xED, 0xB0], // LDIR to the screen
        8 | 9 => vec![0x01, 0xFD, b & 0x7F, 0x3E, paging, 0xED, 0x79],   // paging
        10 => vec![0xDB, 0xFF, 0x32, a, screen], // the floating bus to the screen
        11 => vec![0xFB, 0xDD, 0xFD, 0xDD, 0x23, 0x37], // EI, a run of prefixes, SCF
        _ => ay(b).to_vec(),
    }
}
