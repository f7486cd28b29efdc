use zxw_asm::{Options, assemble_text};

use crate::support::*;

#[test]
fn every_error_shows_its_file_line_text_and_caret() {
    let files: [(&str, &[u8]); 2] = [
        (
            "main.asm",
            b" nop\n ld a,nowhere ; here\n include \"b.asm\"",
        ),
        ("b.asm", b"\n\n frob 1"),
    ];
    let expected = "\
error: `nowhere` is not defined
 --> main.asm:2:7
  |
2 |  ld a,nowhere ; here
  |       ^^^^^^^

error: unknown instruction, directive or macro `frob`
 --> b.asm:3:2
  |
3 |  frob 1
  |  ^^^^";
    assert_eq!(
        project(&files, &Options::default())
            .unwrap_err()
            .to_string(),
        expected
    );
}

#[test]
fn one_run_finds_errors_of_every_kind() {
    let errors =
        assemble_text(" ld q\nx nop\nx nop\n jr 999\n db \"\n include \"no\"\n assert 0\n dw y")
            .unwrap_err();
    let lines: Vec<usize> = errors
        .errors()
        .map(|error| error.location.as_ref().unwrap().line)
        .collect();
    assert_eq!(lines, [1, 1, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn an_error_in_a_macro_names_the_call() {
    let errors = assemble_text(" macro put x\n ld a,x\n endm\n put 1\n put oops").unwrap_err();
    assert_eq!(errors.diagnostics[0].location.as_ref().unwrap().line, 2);
    let notes = [
        "after substitution this reads `ld a,oops`",
        "in macro `put`, used at source.asm:5",
    ];
    assert_eq!(errors.diagnostics[0].notes, notes);
}

#[test]
fn one_mistake_is_one_error() {
    fails(
        "x equ missing\n jr x\n assert x\n db 1/x",
        "`missing` is not defined",
    );
    fails("x equ 1+\n db x", "expected a value");
    fails(" dup 100\n frob\n edup", "unknown");
    fails("x frob\n jp x", "unknown");
}

#[test]
fn common_slips_get_a_hint() {
    fails("org 32768", "first column, which makes it a label");
    fails("ld a,1", "first column, which makes it a label");
    fails("  loop: nop", "must start in the first column");
    fails("Loop nop\n jr loop", "there is a `Loop`");
    fails(" db \u{201C}a\u{201D}", "not ASCII");
    assert_eq!(warns("ret\n nop", "first column"), [0]);
}

#[test]
fn what_we_lack_is_named() {
    fails(
        " lua allpass\n for i = 1, 3 do\n if i then _pc('nop') end\n end\n endlua",
        "Lua",
    );
    fails(" includelua \"a.lua\"", "Lua");
    fails(" nextreg 7,3", "Next");
    fails(" opt --zxnext", "Next");
    fails(" device zxspectrumnext", "not supported");
    fails(" inctrd \"a.trd\",\"a.C\"", "disk");
}

#[test]
fn warnings_can_be_accepted_or_made_errors() {
    gives(" db 256 ; ok\n db 256 ; wraps: bytes-ok", "00 00");
    fails(" opt --syntax=w\n db 256", "8 bits");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let errors = assemble_text(" display \"\\e[2J\"\n frob\x1b[2J ; \x07").unwrap_err();
    let shown = errors.to_string() + &errors.messages.concat();
    assert!(!shown.contains(['\x1b', '\x07']), "{shown:?}");
}
