//! The deck starts, stops and fast-forwards by what the program does.

use zxw::options::{LoadName, MachineOptions};
use zxw_formats::tape::{Block, Tape, Timing, code_file, wav};
use zxw_machine::{Key, Machine, Model};
use zxw_tests::{Rig, builtin_rom, tape_of};

use crate::cassette::{Cassette, GOOD};
use crate::{LOADS, joined, noise, options, start, turbo};

const FAST: Timing = Timing {
    pilot: 1500,
    pilot_count: 1500,
    sync: [500; 2],
    zero: 500,
    one: 1000,
};

/// Loads 256 bytes at [`FAST`] to 0x9000, waits for a key, loads 256 more to 0x9100, and stops.
const MULTI_LOAD: &str = "
        org $8000
        di
        ld hl,$9000
        call part
key:    xor a
        in a,($FE)
        cpl
        and 31
        jr z,key
        call part
        jr $
part:   ld e,0
.pilot: call pulse
        cp 22
        jr c,part
        dec e
        jr nz,.pilot
.sync:  call pulse
        cp 22
        jr nc,.sync
        call pulse
        call byte
.data:  call byte
        ld (hl),e
        inc l
        jr nz,.data
        inc h
        ret
byte:   ld e,1
.bit:   call pulse
        call edge
        cp 28
        ccf
        rl e
        jr nc,.bit
        ret
pulse:  ld b,0
edge:   inc b
        ld a,$7F
        in a,($FE)
        xor c
        and $40
        jr z,edge
        xor c
        ld c,a
        ld a,b
        ret
";

fn multi_load(pause_ms: u16) -> Tape {
    joined(
        &tape_of(MULTI_LOAD),
        [1, 2].map(|seed| turbo(FAST, 0xFF, &noise(seed, 256), pause_ms)),
    )
}

/// Runs `frames`, and counts those after which the deck says that it is loading.
fn loading_frames(rig: &mut Rig, frames: usize) -> usize {
    (0..frames)
        .filter(|_| rig.wait(1).machine().deck().is_loading())
        .count()
}

#[test]
fn a_multi_load_stops_between_its_parts_and_starts_when_the_program_listens() {
    // With no pause the second part, which is short, has played out before the deck gives up.
    for (load, pause_ms) in LOADS.into_iter().flat_map(|load| [(load, 0), (load, 1000)]) {
        let mut rig = Rig::with_tape(multi_load(pause_ms), &options(load));
        rig.wait(if load == LoadName::Real { 1300 } else { 250 });
        assert_eq!(
            rig.machine().peek_bytes(0x9000, 256),
            noise(1, 256),
            "{load:?}"
        );
        let stopped_at = rig.machine().deck().progress();
        assert_eq!(
            loading_frames(&mut rig, 200),
            0,
            "a wait for a key is not loading"
        );
        assert!(!rig.machine().deck().is_playing() && !rig.machine().deck().is_starved());
        assert_eq!(rig.machine().deck().progress(), stopped_at);
        rig.keys("space").wait(200);
        assert_eq!(
            rig.machine().peek_bytes(0x9100, 256),
            noise(2, 256),
            "{load:?} after {pause_ms} ms"
        );
    }
}

#[test]
fn fast_forward_follows_the_loader_and_not_the_motor() {
    let mut rig = Rig::with_tape(multi_load(1000), &options(LoadName::Instant));
    while !rig.wait(1).machine().deck().is_loading() {
        assert!(rig.machine().frames() < 200);
    }
    // The pause after the code, then the first part: 3.5 + 2.25 + 3.1 million T-states.
    assert!((124..=130).contains(&loading_frames(&mut rig, 140)));
    assert!(rig.machine().deck().is_playing() && !rig.machine().deck().is_loading());
}

#[test]
fn the_roms_loader_is_fast_forwarded_from_first_to_last() {
    let tape = tape_of(" org $8000\n jr $");
    let frames = (tape.duration() / 69_888) as usize - 50;
    let loading = loading_frames(
        &mut Rig::with_tape(tape, &options(LoadName::Real)),
        frames + 200,
    );
    assert!(loading.abs_diff(frames) < 25, "{loading} of {frames}");
}

/// A machine that runs `code` with a tape in its deck.
fn running(code: &str) -> Machine {
    let mut machine = Machine::new(Model::Spectrum48, zxw_rom::ROM).unwrap();
    machine.deck_mut().insert(Tape::new(vec![
        Block::Text(String::new()),
        Block::standard(0, &[1]),
    ]));
    start(
        &mut machine,
        &format!(
            " org $8000\n ld sp,0\ntop:\n {}",
            code.replace(" / ", "\n ")
        ),
    );
    run(&mut machine, 10);
    machine
}

fn run(machine: &mut Machine, frames: usize) {
    for _ in 0..frames {
        machine.run_frame();
    }
}

#[test]
fn no_way_of_waiting_for_a_key_starts_the_tape() {
    for wait in [
        "xor a / in a,($FE) / or $E0 / inc a / jr z,top / halt",
        "inc b / ld a,$7F / in a,($FE) / rra / jr c,top / halt",
        "ld bc,$BFFE / in a,(c) / bit 0,a / jr nz,top / halt",
        "inc hl / xor a / in a,($FE) / cp 191 / jr z,top / halt",
        "ld bc,$FEFE / in a,(c) / ld ($9000),a / push af / pop af / jr top",
        "ld a,$F7 / in a,($FE) / cp 190 / jr nz,top / halt",
    ] {
        let mut machine = running(wait);
        assert_eq!(machine.deck().progress().played, 0, "{wait}");
        machine.deck_mut().eject();
        run(&mut machine, 10);
        assert!(!machine.deck().is_starved(), "{wait}");
    }
}

const LISTENERS: [&str; 6] = [
    "inc b / ld a,$7F / in a,($FE) / rra / xor c / and $20 / jr z,top / ld a,c / cpl / ld c,a / jr top",
    "dec de / in a,($FE) / bit 6,a / jr z,top / nop / jr top",
    "ld bc,$7FFE / in l,(c) / jp po,$-2 / in l,(c) / jp pe,$-2 / jr top",
    "in a,($FE) / rla / rla / call c,$+5 / jr top / ret",
    "in a,($FE) / and $40 / ld ($9000),a / jr top",
    "in a,($FE) / and $40 / rrca / rrca / out ($FE),a / jr top",
];

#[test]
fn any_way_of_listening_starts_the_tape() {
    for listener in LISTENERS {
        let mut machine = running(listener);
        assert!(
            machine.deck().is_loading() && !machine.deck().is_starved(),
            "{listener}"
        );
        run(&mut machine, 310);
        assert!(
            !machine.deck().is_loading() && machine.deck().is_starved(),
            "{listener}"
        );
    }
}

#[test]
fn the_controls_overrule_the_program() {
    let mut machine = running(LISTENERS[0]);
    machine.deck_mut().stop();
    let held_at = machine.deck().progress();
    run(&mut machine, 100);
    assert_eq!(
        (machine.deck().progress(), machine.deck().block()),
        (held_at, Some(1))
    );
    machine.deck_mut().play();
    run(&mut machine, 1);
    assert!((machine.deck().progress().played - held_at.played).abs_diff(69_888) < 30);
    machine.deck_mut().seek_time(1_000_001);
    assert_eq!(machine.deck().progress().played, 1_000_001);
    machine.deck_mut().seek_time(u64::MAX);
    assert_eq!(machine.deck().block(), None);
    machine.deck_mut().rewind();
    assert_eq!(machine.deck().progress().played, 0);

    let mut deaf = running("jr top");
    deaf.deck_mut().play();
    run(&mut deaf, 200);
    assert!(deaf.deck().is_playing() && !deaf.deck().is_loading());
}

#[test]
fn the_deck_winds_to_a_part_that_only_a_menu_reaches() {
    let part = |value| joined(&tape_of(&format!(" org $8000\n jr $\n db {value}")), []);
    let menu = [Block::Select(vec![(1, "One".into()), (6, "Two".into())])];
    let blocks = [&menu, part(1).blocks(), &[Block::Jump(5)], part(2).blocks()].concat();
    for (block, value) in [(0, 1), (6, 2)] {
        let mut rig = Rig::with_tape(Tape::new(blocks.clone()), &options(LoadName::Instant));
        assert!(rig.machine().deck_mut().seek(block) && !rig.machine().deck_mut().seek(10));
        assert_eq!(rig.wait(150).machine().peek(0x8002), value);
    }
}

#[test]
fn a_clone_made_in_mid_load_goes_on_exactly_as_the_original() {
    let mut rig = Rig::with_tape(multi_load(0), &options(LoadName::Instant));
    let machine = rig.wait(120).machine();
    assert!(machine.deck().is_loading());
    let mut pair = [machine.clone(), machine.clone()];
    for machine in &mut pair {
        machine.set_key(Key::Space, true);
        run(machine, 250);
    }
    assert_eq!(pair[0].cpu(), pair[1].cpu());
    assert_eq!(pair[1].peek_bytes(0x9100, 256), noise(2, 256));
}

#[test]
fn a_worn_recording_loads_instantly_or_in_real_time() {
    let tape = tape_of(" org $8000\n jr $\n db 18,15");
    let worn = Cassette {
        rate: 11_025,
        bits: 8,
        volume: -0.1,
        speed: 1.04,
        treble: 3000.0,
        hiss: 0.15,
        hum: 0.5,
        ..GOOD
    };
    let heard = wav::read(&worn.record(&tape)).unwrap();
    for (load, frames) in [(LoadName::Instant, 100), (LoadName::Real, 1100)] {
        let mut rig = Rig::with_tape(heard.clone(), &options(load));
        assert_eq!(
            rig.wait(frames).machine().peek_bytes(0x8002, 2),
            [18, 15],
            "{load:?}"
        );
    }
}

#[test]
fn a_tape_of_only_a_screen_or_only_code_loads() {
    for (address, length) in [(0x4000, 6912), (0xC000, 100)] {
        let bytes = noise(3, length);
        let tape = Tape::new(code_file("alone", address, &bytes).into());
        let options: MachineOptions = builtin_rom(Model::Spectrum48);
        assert_eq!(
            Rig::with_tape(tape, &options)
                .wait(250)
                .machine()
                .peek_bytes(address, length),
            bytes
        );
    }
}
