//! Our bytes against those of pasmo, a second assembler.

use std::process::Command;

use crate::support::*;

fn pasmo(source: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.asm"), source).unwrap();
    let run = Command::new("pasmo")
        .args(["a.asm", "a.bin"])
        .current_dir(&folder)
        .output();
    let run = run.expect("pasmo must be on PATH");
    assert!(
        run.status.success(),
        "{}",
        String::from_utf8_lossy(&run.stderr)
    );
    std::fs::read(folder.path().join("a.bin")).unwrap()
}

#[test]
#[ignore = "needs pasmo"]
fn every_instruction_form_equals_pasmos() {
    // pasmo has no spelling for a shift that copies its result, or for the two odd port forms.
    let pasmo_lacks = |text: &str, bytes: &[u8]| {
        matches!(bytes, [0xDD | 0xFD, 0xCB, _, opcode] if opcode & 7 != 6)
            || matches!(bytes, [0xED, 0x70 | 0x71]) && text.contains("(c)")
    };
    let mut forms = every_instruction();
    forms.retain(|(text, bytes)| !pasmo_lacks(text, bytes));
    assert_eq!(forms.len(), 798);
    // Each starts a slot of four bytes, and relative jumps keep their distance.
    let line = |(slot, (text, _)): (usize, &(String, _))| {
        format!(" org {}\n {}\n", 4 * slot, text.replace("$0036", "$+$36"))
    };
    let source: String = forms.iter().enumerate().map(line).collect();
    let (ours, theirs) = (program(&source).bytes, pasmo(&source));
    assert_eq!(ours.len(), theirs.len());
    for ((ours, theirs), (text, _)) in ours.chunks(4).zip(theirs.chunks(4)).zip(&forms) {
        assert_eq!(ours, theirs, "{text}");
    }
}

#[test]
#[ignore = "needs pasmo"]
fn the_language_that_we_share_equals_pasmos() {
    let source = r#"
        org     $8000
size    equ     last - first
count   defl    3
fill    macro   value, times
        rept    times
        db      value
        endm
        endm
first:  db      12, 0x1F, $1F, #1F, 1Fh, %101, 101b, 17o, 17q, 'a', "text\n", 'it''s'
        dw      $, $, size, 1 + 2 * 3, (1 + 2) * 3, 100 / 7, 100 mod 7, 1 shl 9, $F0 and $3C or 1
        db      low last, high last, -1
        fill    7, count
        if      count > 2
        jr      first
        else
        jp      first
        endif
        org     $8100
last:   ds      5, $AA
        defs    4
"#;
    assert_eq!(program(source).bytes, pasmo(source));
}
