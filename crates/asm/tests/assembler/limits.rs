use zxw_asm::{Options, assemble_text, limits};

use crate::support::*;

#[test]
fn runaway_macros_and_includes_stop() {
    fails(" macro m\n m\n endm\n m", "limit of 300 levels");
    fails(
        " macro m\n dup 2\n m\n m\n edup\n endm\n m",
        "limit of 300 levels",
    );
    fails(
        " include source.asm\n include source.asm",
        "limit of 20 levels",
    );
    fails(
        " macro m x\n m x+x\n endm\n m 1",
        "limit of 16384 characters",
    );
}

#[test]
fn the_deepest_nesting_with_the_deepest_expression_fits_a_threads_stack() {
    let depth = limits::EXPRESSION_DEPTH - 1;
    let deep = format!(
        "{}1{}",
        "1||1&&1|1^1&1==1<1<?1<<1+1*(".repeat(depth),
        ")".repeat(depth)
    );
    let source = format!(
        "n = 0\n macro m\nn = n+1\n if n < {}\n m\n else\n db {deep}\n endif\n endm\n m",
        limits::NESTING
    );
    gives(&source, "FF");
}

#[test]
fn runaway_repeats_stop() {
    fails(" dup 2000000000\n edup", "from 0 to 2000000");
    fails(
        &format!(
            " dup 9999\n dup 9999\n if 0\n {}\n endif\n edup\n edup",
            "x".repeat(32_000)
        ),
        "limit of 2000000 statements",
    );
    fails(" ds 2000000000", "from 0 to 16777216");
    fails(" output a\n ds 9000000\n ds 9000000", "limit of 16 MB");
}

#[test]
fn a_runaway_source_prints_its_error_and_no_flood_of_messages() {
    let errors = assemble_text(" macro m\n display 1\n m\n endm\n m").unwrap_err();
    assert!(errors.messages.is_empty());
}

#[test]
fn runaway_defines_stop() {
    fails(" define X X+1\n db X", "refers to itself");
    fails(" define A1 B1\n define B1 A1\n db A1", "refers to itself");
    fails(" define X X,X,X,X\n db X", "limit of 16384 characters");
    fails(
        " defarray list 0\n define I list[I]\n db I",
        "refers to itself",
    );
}

#[test]
fn deep_expressions_stop() {
    for opener in ["(", "-", "{", "low "] {
        fails(
            &format!(" db {}1", opener.repeat(100_000)),
            "limit of 64 levels",
        );
    }
    gives(&format!(" db {}1", "0+".repeat(20_000)), "01");
}

#[test]
fn long_names_and_large_or_binary_files_are_refused() {
    fails(&"n".repeat(251), "limit of 250 characters");
    let refusal = |content: &[u8]| {
        project(&[("a.asm", content)], &Options::default())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(&vec![b' '; limits::FILE_BYTES + 1]),
        "error: a.asm: the file is over the limit of 16 MB"
    );
    assert_eq!(
        refusal(b"\x13\0\0\0game"),
        "error: a.asm: this is a binary file, not source text"
    );
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let errors = assemble_text(&" frob\n".repeat(2000)).unwrap_err();
    assert_eq!(errors.diagnostics.len(), limits::DIAGNOSTICS + 1);
    assert!(
        errors.diagnostics[limits::DIAGNOSTICS]
            .message
            .contains("too many errors")
    );
}
