//! Loaders with the habits of commercial and homebrew tapes.

use zxw_formats::tape::{Block, Header, code_file, program_file};
use zxw_machine::tape::LoadMode;
use zxw_machine::{Model, SCREEN_SIZE};
use zxw_rom::ROM;

use crate::rig::{CODE, Rig, assemble, basic, five_bytes, loader, sinclair};

fn spin() -> Vec<u8> {
    assemble("jr $")
}

fn as_line(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{{{byte:02X}}}")).collect()
}

fn a_silent_loader_keeps_its_picture(rig: Rig) {
    let picture = [0x47; SCREEN_SIZE];
    let text = "10 BORDER NOT PI: PAPER NOT PI: INK NOT PI: CLEAR VAL \"24575\"\n\
                20 LOAD \"\"SCREEN$: POKE VAL \"23739\",CODE \"o\": LOAD \"\"CODE\n\
                30 PRINT USR 0{=32768}";
    let blocks = loader(text, &[(40000, &picture), (CODE, &spin())]);
    let rig = rig.start(&blocks).until(CODE);
    assert!(rig.machine.screen() == &picture);
    assert_eq!(rig.machine.border(), 0);
}

fn machine_code_finds_the_usual_registers(rig: Rig) {
    let text = "CLEAR 24999: LOAD \"\"CODE: RANDOMIZE USR 32768";
    let rig = rig.start(&loader(text, &[(CODE, &spin())])).until(CODE);
    let regs = rig.machine.cpu().regs;
    assert_eq!((regs.bc, regs.iy, regs.hl_alt), (CODE, 23610, 0x2758));
    assert_eq!((regs.i, regs.im, regs.iff1), (0x3F, 1, true));
    assert_eq!(regs.sp, 24999 - 23);
    assert_eq!(rig.machine.peek_word(regs.sp), 0x2D2B);
    assert_eq!(rig.machine.peek_word(23613), 24996);
    assert_eq!(
        rig.machine.peek_bytes(24994, 6),
        [0x76, 0x1B, 0x03, 0x13, 0, 0x3E]
    );
}

fn each_way_to_call_has_its_stack_pointer(rig: Rig) {
    for (statement, depth) in [("PRINT", 23), ("LET a=", 23), ("RUN", 23), ("GO TO", 21)] {
        let text = format!("CLEAR 24999: LOAD \"\"CODE: {statement} USR 32768");
        let blocks = loader(&text, &[(CODE, &spin())]);
        let machine = rig.clone().start(&blocks).until(CODE).machine;
        assert_eq!(machine.cpu().regs.sp, 24999 - depth, "{statement}");
    }
}

fn code_in_a_rem_in_line_0_loads_a_headerless_block(rig: Rig) {
    let code = assemble("ld ix,32768: ld de,13: ld a,0x3A: scf: call 0x0556: jp 32768");
    let text = format!(
        "0 REM {}\n1 RANDOMIZE USR (PEEK 23635+256*PEEK 23636+5)",
        as_line(&code)
    );
    let mut blocks = loader(&text, &[]);
    blocks.push(Block::standard(0x3A, b"\x18\xFE and others"));
    let rig = rig.start(&blocks).until(CODE);
    assert_eq!(rig.machine.peek_bytes(CODE + 3, 10), b"and others");
}

fn code_poked_from_data_returns_a_value(rig: Rig) {
    let text = "10 CLS: FOR a=40000 TO 40003: READ b: POKE a,b: NEXT a\n\
                20 LET x=USR 40000+1: PRINT x\n30 DATA 1,57,48,201";
    assert_eq!(rig.run(&loader(text, &[])).text(), "12346");
}

fn one_program_loads_another_with_its_variables(rig: Rig) {
    let program = basic("10 STOP\n20 CLS: PRINT a;b$;go");
    let variables = [
        &b"\x83\x08\x00\x01\x01\x00\0\0\0\0\0"[..], // an array, to step over
        b"\x42\x02\x00hi\xA7\xEF",
        &five_bytes(1.5),
        b"a",
        &five_bytes(7.0),
    ];
    let whole = [program.clone(), variables.concat()].concat();
    let mut header = Header::program("second", Some(15), whole.len() as u16);
    header.program_length = program.len() as u16;
    let mut blocks = loader("LET a=1: LOAD \"second\": PRINT 0", &[]);
    blocks.extend(program_file("decoy", Some(0), &basic("STOP")));
    blocks.extend([header.block(), Block::standard(0xFF, &whole)]);
    assert_eq!(rig.run(&blocks).text(), "7hi1.5");
}

fn names_addresses_and_lengths_are_obeyed(rig: Rig) {
    let mut blocks = loader("LOAD \"two\"CODE 50000: LOAD \"\"CODE 51000,2", &[]);
    for (name, bytes) in [("twofold", b"one"), ("two", b"two"), ("long", b"333")] {
        blocks.extend(code_file(name, 40000, bytes));
    }
    let rig = rig.run(&blocks);
    assert_eq!(rig.machine.peek_bytes(50000, 3), b"two");
    assert_eq!((rig.machine.peek(40000), rig.machine.peek(51000)), (0, 0));
    assert_eq!(rig.report(), 'R');
    let names = "\nProgram: loader\n\nBytes: twofold\nBytes: two\n\nBytes: long";
    assert_eq!(rig.text(), names);
}

fn a_block_starts_itself_by_loading_over_the_stack(mut rig: Rig) {
    rig.machine.set_load_mode(LoadMode::Real);
    // Under RAMTOP lie the report handler, the statement's return, and the loader's two.
    let code: [(u16, &[u8]); 2] = [(CODE, &spin()), (29999 - 9, &CODE.to_le_bytes())];
    let text = "CLEAR 29999: LOAD \"\"CODE: LOAD \"\"CODE";
    rig.start(&loader(text, &code)).until(CODE);
}

fn an_error_leaves_through_a_poked_handler(rig: Rig) {
    let text = "LOAD \"\"CODE: LET e=PEEK 23613+256*PEEK 23614: POKE e,0: POKE e+1,128: STOP";
    rig.start(&loader(text, &[(CODE, &spin())])).until(CODE);
}

fn a_line_with_a_false_length_runs(rig: Rig) {
    let mut program = basic("0 LOAD \"\"CODE: RANDOMIZE USR 32768");
    program[2..4].copy_from_slice(&[0xFF, 0xFF]);
    let blocks = [
        program_file("\x16\x01\x00\x10\x02GAME", Some(0), &program),
        code_file("", CODE, &spin()),
    ];
    let rig = rig.start(&blocks.concat()).until(CODE);
    assert!(rig.text().contains("Bytes:"), "{}", rig.text());
}

fn a_program_that_does_not_start_itself_waits_for_run(rig: Rig) {
    let blocks = program_file("idle", None, &basic("PRINT 5*5"));
    let rig = rig.run(&blocks).wait(20);
    assert!(!rig.text().contains("25"));
    assert!(rig.press("r enter").wait(20).text().starts_with("25\n"));
}

const HABITS: [fn(Rig); 11] = [
    each_way_to_call_has_its_stack_pointer,
    a_silent_loader_keeps_its_picture,
    machine_code_finds_the_usual_registers,
    code_in_a_rem_in_line_0_loads_a_headerless_block,
    code_poked_from_data_returns_a_value,
    one_program_loads_another_with_its_variables,
    names_addresses_and_lengths_are_obeyed,
    a_block_starts_itself_by_loading_over_the_stack,
    an_error_leaves_through_a_poked_handler,
    a_line_with_a_false_length_runs,
    a_program_that_does_not_start_itself_waits_for_run,
];

fn blocks_load_into_the_banks_of_a_128k(rom: &[u8]) {
    let text = "10 CLEAR 32767: POKE 23388,17: OUT 32765,17: LOAD \"\"CODE\n\
                20 POKE 23388,19: LOAD \"\"CODE: POKE 23388,16: LOAD \"\"CODE: RANDOMIZE USR 32768";
    let blocks = loader(text, &[(0xC000, b"1"), (0xC000, b"3"), (CODE, &spin())]);
    let rig = Rig::new(Model::Spectrum128, rom).start(&blocks).until(CODE);
    assert_eq!(
        [0, 1, 3].map(|bank| rig.machine.ram_bank(bank)[0]),
        *b"\x0013"
    );
    assert_eq!(
        (rig.machine.paging().0, rig.machine.peek(23388)),
        (0x10, 0x10)
    );
}

#[test]
fn our_rom_runs_loaders_on_both_models() {
    for habit in HABITS {
        habit(Rig::ours());
        habit(Rig::new(Model::Spectrum128, ROM));
    }
    blocks_load_into_the_banks_of_a_128k(ROM);
}

#[test]
#[ignore = "needs Sinclair's ROMs"]
fn sinclairs_roms_run_them_alike() {
    let booted = Rig::sinclair();
    for habit in HABITS {
        habit(booted.clone());
    }
    blocks_load_into_the_banks_of_a_128k(&[sinclair("128-0.rom"), sinclair("128-1.rom")].concat());
}
