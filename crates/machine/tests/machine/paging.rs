//! The 128K's memory and ports.

use zxw_machine::{BANK_SIZE, Machine, Model, Paging};

use crate::rig::{blank, read_port, run, wait_until, write_port};

#[test]
fn each_bank_appears_at_the_top_and_banks_5_and_2_also_lower_down() {
    let mut machine = blank(Model::Spectrum128);
    for bank in 0..8 {
        write_port(&mut machine, 0x7FFD, bank);
        run(&mut machine, &format!("ld a,{} : ld ($FFFF),a", 10 + bank));
    }
    let last_bytes: Vec<u8> = (0..8)
        .map(|bank| machine.ram_bank(bank)[BANK_SIZE - 1])
        .collect();
    assert_eq!(last_bytes, [10, 11, 12, 13, 14, 15, 16, 17]);
    assert_eq!((machine.peek(0x7FFF), machine.peek(0xBFFF)), (15, 12));
}

#[test]
fn bit_4_chooses_the_rom_and_neither_can_be_written() {
    let roms = [[1; BANK_SIZE], [2; BANK_SIZE]].concat();
    let mut machine = Machine::new(Model::Spectrum128, &roms).unwrap();
    for (paging, byte, is_basic) in [(0x00, 1, false), (0x10, 2, true)] {
        write_port(&mut machine, 0x7FFD, paging);
        run(&mut machine, "ld hl,$3FFF : ld (hl),9 : ld a,(hl)");
        assert_eq!(machine.cpu().regs.a, byte);
        assert_eq!(machine.basic_rom_is_paged(), is_basic);
    }
}

#[test]
fn the_port_is_any_with_a15_and_a1_low() {
    for (port, pages) in [
        (0x7FFD, true),
        (0x1FFD, true),
        (0x00F1, true),
        (0x7FFF, false),
        (0xFFFD, false),
    ] {
        let mut machine = blank(Model::Spectrum128);
        write_port(&mut machine, port, 3);
        assert_eq!(machine.paging() == Paging(3), pages, "port {port:#06x}");
    }
}

#[test]
fn the_lock_holds_until_reset() {
    let mut machine = blank(Model::Spectrum128);
    write_port(&mut machine, 0x7FFD, 0x24);
    write_port(&mut machine, 0x7FFD, 0x01);
    assert_eq!(machine.paging(), Paging(0x24));
    machine.reset();
    assert_eq!((machine.paging(), machine.cpu().regs.pc), (Paging(0), 0));
    write_port(&mut machine, 0x7FFD, 0x01);
    assert_eq!(machine.paging(), Paging(0x01));
}

#[test]
fn reading_the_port_pages_in_the_floating_bus() {
    let mut machine = blank(Model::Spectrum128);
    read_port(&mut machine, 0x7FFD);
    assert_eq!(machine.paging(), Paging(0xFF));
}

#[test]
fn the_48k_has_neither_paging_nor_an_ay() {
    let mut machine = blank(Model::Spectrum48);
    machine.poke(0xC000, 42);
    write_port(&mut machine, 0x7FFD, 0x1F);
    assert_eq!((machine.paging(), machine.peek(0xC000)), (Paging(0), 42));
    write_port(&mut machine, 0xFFFD, 0);
    write_port(&mut machine, 0xBFFD, 0x12);
    assert_eq!(read_port(&mut machine, 0xFFFD), 0xFF);
}

#[test]
fn the_ay_looks_only_at_a15_a14_and_a1() {
    let mut machine = blank(Model::Spectrum128);
    write_port(&mut machine, 0xC0F1, 2);
    write_port(&mut machine, 0x80F1, 0x12);
    write_port(&mut machine, 0xBFFF, 0x34);
    assert_eq!(read_port(&mut machine, 0xFFFD), 0x12);
    assert_eq!(read_port(&mut machine, 0xBFFD), 0xFF);
}

#[test]
fn the_odd_banks_are_contended_for_memory_and_ports() {
    for bank in 0..8 {
        // Each meets the first contended T-state, which costs 6, with its first cycle at the top.
        for (source, lead, length) in [("ld a,($C000)", 10, 13), ("ld a,$C0 : out ($FE),a", 14, 18)]
        {
            let mut machine = blank(Model::Spectrum128);
            write_port(&mut machine, 0x7FFD, bank);
            wait_until(&mut machine, 14_361 - lead);
            run(&mut machine, source);
            // The ULA's own port is held up a T-state later even in an even bank.
            let delay = match (bank % 2, source.contains("out")) {
                (1, _) => 6,
                (_, true) => 5,
                _ => 0,
            };
            assert_eq!(
                machine.t_state(),
                14_361 - lead + length + delay,
                "{source}, bank {bank}"
            );
        }
    }
}

#[test]
fn a_rom_of_another_size_is_refused() {
    let error = |model, size| Machine::new(model, &vec![0; size]).unwrap_err().to_string();
    assert_eq!(
        error(Model::Spectrum48, 32_768),
        "a ROM for the 48K has 16384 bytes, not 32768"
    );
    assert_eq!(
        error(Model::Spectrum128, 0),
        "a ROM for the 128K has 16384 or 32768 bytes, not 0"
    );
}
