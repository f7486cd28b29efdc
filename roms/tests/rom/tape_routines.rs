//! The tape routines' signal, timing and side doors, with every pulse played.

use zxw_formats::tape::{Block, Tape};
use zxw_machine::tape::LoadMode;

use crate::rig::{CODE, REPORT_HANDLER, RESULTS, Rig, assemble, loader};

/// Machine code about to run, with these blocks next on the tape and no instant loading.
fn at_code(booted: &Rig, source: &str, blocks: &[Block]) -> Rig {
    let text = "CLEAR 32767: LOAD \"\"CODE: RANDOMIZE USR 32768";
    let tape = loader(text, &[(CODE, &assemble(source))]);
    let mut rig = booted.clone().start(&tape).until(CODE);
    rig.machine.set_load_mode(LoadMode::Real);
    rig.machine.deck_mut().insert(Tape::new(blocks.to_vec()));
    rig
}

fn loads_and_verifies(booted: &Rig) {
    let side_door = |address| format!("inc d: ex af,af': dec d: di: {address}: ei");
    let good = Block::standard(0x42, b"abc");
    let read = |setup: &str, call: &str| {
        let source = format!(
            "ld ix,results+5: ld de,3: ld a,0x42: {setup}: {call}\n \
             sbc a,a: ld (results),a: ld (results+1),ix: ld (results+3),de: ret"
        );
        let rig = at_code(booted, &source, std::slice::from_ref(&good));
        rig.until(REPORT_HANDLER).results(8)
    };
    let loaded = *b"\xFF\x08\x90\0\0abc";
    assert_eq!(read("scf", "call 0x0556"), loaded);
    assert_eq!(read("scf", &side_door("call 0x0562")), loaded);
    assert_eq!(read("scf", &side_door("ld c,2: cp a: call 0x056B")), loaded);
    assert_eq!(read("scf", &side_door("call 0x055A")), loaded);
    assert_eq!(read("scf", &side_door("ld a,2: call 0x0569")), loaded);
    assert_eq!(read("scf", &side_door("ld c,2: call 0x056A")), loaded);
    assert_eq!(
        read("inc a: scf", "call 0x0556"),
        *b"\0\x05\x90\x03\0\0\0\0"
    );
    assert_eq!(read("dec e: scf", "call 0x0556"), *b"\0\x07\x90\0\0ab\0");
    assert_eq!(
        read("ld e,9: scf", "call 0x0556")[..5],
        *b"\0\x09\x90\x05\0"
    );
    let two_match = "ld (ix+0),'a': ld (ix+1),'b': or a";
    assert_eq!(read(two_match, "call 0x0556"), *b"\0\x07\x90\x01\0ab\0");
    let all_match = format!("ld (ix+2),'c': {two_match}");
    assert_eq!(read(&all_match, "call 0x0556"), loaded);
}

/// The times between MIC's edges, less the waits that the ULA adds.
fn saved_pulses(booted: &Rig, door: u16, flag: u8) -> Vec<u64> {
    let source = format!("ld ix,t: ld de,2: ld a,{flag}: call {door}: jp results\nt db 0x0F,0x81");
    let mut machine = at_code(booted, &source, &[]).machine;
    let (mut edges, mut mic, mut time) = (Vec::new(), 0, 0);
    while machine.cpu().regs.pc != RESULTS {
        let (regs, before) = (machine.cpu().regs, machine.now());
        let is_out = machine.peek_word(regs.pc) == 0xFED3;
        if is_out && regs.a & 8 != mic {
            mic = regs.a & 8;
            edges.push(time);
        }
        machine.step();
        time += if is_out { 11 } else { machine.now() - before };
    }
    edges.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn reads_tapes_that_run_fast_or_slow(booted: &Rig) {
    let source = "ld ix,results: ld de,3: ld a,0xFF: scf: jp 0x0556";
    let standard = Tape::new(vec![Block::standard(0xFF, b"\x00\xFFz")]);
    for percent in [90, 112] {
        let lengths = standard
            .lengths()
            .map(|length| (length * percent / 100).min(60_000) as u16);
        let rig = at_code(booted, source, &[Block::Pulses(lengths.collect())]);
        assert_eq!(
            rig.until(REPORT_HANDLER).results(3),
            b"\x00\xFFz",
            "{percent}%"
        );
    }
}

/// A turbo loader's measure of a tone: the mean count of 64 calls.
fn mean_count(booted: &Rig, door: u16, pulse: u16) -> f64 {
    let source = format!(
        "di: ld c,2: ld e,200\nsettle ld b,0: call 0x05E7: jr nc,settle: dec e: jr nz,settle\n \
         ld hl,results\nnext ld b,0: call {door}: ld (hl),b: inc l: bit 6,l: jr z,next: ei: ret"
    );
    let rig = at_code(booted, &source, &[Block::Pulses(vec![pulse; 3000])]);
    let counts = rig.until(REPORT_HANDLER).results(64);
    counts.iter().map(|&count| f64::from(count)).sum::<f64>() / 64.0
}

fn edges_take_the_documented_time(booted: &Rig) {
    // An edge takes 465 T-states, and 59 more for each further look; our loop adds the rest, and
    // contention slows the looks a little.
    for pulse in [855, 1710, 2168] {
        let looks =
            |calls: f64, ours: f64| (calls * (f64::from(pulse) - 465.0) - ours) / 59.0 + calls;
        for (door, expected) in [(0x05E7, looks(1.0, 55.0)), (0x05E3, looks(2.0, 77.0))] {
            let count = mean_count(booted, door, pulse);
            assert!(
                (count - expected).abs() < 0.5 + expected * 0.03,
                "{count}, not {expected}"
            );
        }
    }
}

#[test]
fn our_rom_loads_through_every_door() {
    let booted = Rig::ours();
    loads_and_verifies(&booted);
    reads_tapes_that_run_fast_or_slow(&booted);
    edges_take_the_documented_time(&booted);
}

#[test]
#[ignore = "needs Sinclair's ROMs"]
fn sinclairs_rom_loads_alike() {
    let booted = Rig::sinclair();
    loads_and_verifies(&booted);
    reads_tapes_that_run_fast_or_slow(&booted);
    edges_take_the_documented_time(&booted);
    for pulse in [600, 855, 1710, 2168] {
        let [ours, theirs] = [&Rig::ours(), &booted].map(|rig| mean_count(rig, 0x05E3, pulse));
        assert!((ours - theirs).abs() < 0.4, "{ours}, not {theirs}");
    }
}

#[test]
fn saving_gives_the_standard_pulses() {
    for (door, flag, pilot) in [(0x04C2, 0x00, 8063), (0x04C6, 0xFF, 3223)] {
        let mut expected = vec![2168; pilot];
        expected.extend([667, 735]);
        for byte in [flag, 0x0F, 0x81, flag ^ 0x0F ^ 0x81] {
            for bit in (0..8).rev() {
                expected.extend([855 << (byte >> bit & 1); 2]);
            }
        }
        let pulses = saved_pulses(&Rig::ours(), door, flag);
        assert_eq!(pulses.len(), expected.len());
        // The look at SPACE between bytes may be contended.
        let is_off = |&at: &usize| pulses[at].abs_diff(expected[at]) > 6;
        let fault = (0..pulses.len()).find(is_off);
        assert_eq!(fault.map(|at| (at, pulses[at])), None);
    }
}

#[test]
fn space_breaks_into_loading() {
    let rig = Rig::ours().start(&[]).wait(20).press("space");
    assert!(rig.text().ends_with("D BREAK, 0:1"), "{}", rig.text());
}
