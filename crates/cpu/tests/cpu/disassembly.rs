//! The disassembler, against the encodings in Zilog's manual and the core's own reads.

use zxw_cpu::disassemble;

use crate::rig::{Cycle, Rig};

#[test]
fn instructions_read_as_source() {
    let cases: [(&[u8], &str); 16] = [
        (&[0x01, 0x34, 0x12], "ld bc,$1234"),
        (&[0x10, 0xFE], "djnz start"),
        (&[0x38, 0x05], "jr c,$8007"),
        (&[0x32, 0x00, 0x80], "ld (start),a"),
        (&[0x9E], "sbc a,(hl)"),
        (&[0xF5], "push af"),
        (&[0xEF], "rst $28"),
        (&[0xCB, 0x7C], "bit 7,h"),
        (&[0xDD, 0x66, 0xFB], "ld h,(ix-5)"),
        (&[0xFD, 0x65], "ld iyh,iyl"),
        (&[0xDD, 0x36, 0x02, 0x7F], "ld (ix+2),$7F"),
        (&[0xFD, 0xCB, 0x01, 0xC0], "set 0,(iy+1),b"),
        (&[0xED, 0x7B, 0x3D, 0x5C], "ld sp,($5C3D)"),
        (&[0xED, 0x5E], "im 2"),
        (&[0xED, 0xBB], "otdr"),
        (&[0xED, 0x00], "db $ED,$00"),
    ];
    for (bytes, text) in cases {
        let read = |addr: u16| bytes[usize::from(addr - 0x8000)];
        let found = disassemble(0x8000, read, |addr| {
            (addr == 0x8000).then(|| "start".into())
        });
        assert_eq!(
            (found.text.as_str(), usize::from(found.len)),
            (text, bytes.len())
        );
    }
}

#[test]
fn every_length_is_what_the_core_reads() {
    for prefix in [
        &[][..],
        &[0xCB],
        &[0xED],
        &[0xDD],
        &[0xFD],
        &[0xDD, 0xCB, 0x00],
    ] {
        for opcode in 0..=255 {
            let mut rig = Rig::new();
            rig.cpu.regs.pc = 0x8000;
            rig.load(0x8000, &[prefix, &[opcode]].concat());
            let found = disassemble(0x8000, |addr| rig.bus.memory[usize::from(addr)], |_| None);
            rig.step();
            let read = rig.bus.cycles.iter().filter(|cycle| {
                matches!(cycle, Cycle::Fetch { .. } | Cycle::Read(0x8000..0x8008, _))
            });
            let length = read.count() - usize::from(rig.cpu.pending.is_some());
            assert_eq!(usize::from(found.len), length, "{}", found.text);
        }
    }
}
