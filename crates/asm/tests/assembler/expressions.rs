use crate::support::*;

#[track_caller]
fn values(table: &[(&str, i32)]) {
    for &(expression, value) in table {
        assert_eq!(
            program(&format!("x equ {expression}")).symbols.get("x"),
            Some(value),
            "{expression}"
        );
    }
}

#[test]
fn number_spellings() {
    let twelves =
        "12 12d 012 0xc 0XC $c #C 0ch 0CH 0b1100 %1100 1100b 0q14 14q 14o 1'2 %11'00 $0_C 1_4q";
    values(
        &twelves
            .split(' ')
            .map(|spelling| (spelling, 12))
            .collect::<Vec<_>>(),
    );
    values(&[
        ("0b0h", 0xB0),
        ("0x1b", 0x1B),
        ("0b", 0),
        ("1dh", 0x1D),
        ("$FFFFFFFF", -1),
    ]);
    fails(" db 12x", "not a number");
    fails(" db %102", "not a number");
    fails(" dd $100000000", "32 bits");
    assert_eq!(warns(" db 2.75", "whole numbers"), [2]);
}

#[test]
fn characters() {
    values(&[
        ("'8'", 0x38),
        ("\"7\"", 0x37),
        ("'hl'", 0x686C),
        ("''''", 0x27),
        ("'\"'", 0x22),
        ("\"'\"", 0x27),
    ]);
    values(&[
        (r"'\'", 92),
        (r#""\\""#, 92),
        (r#""\E""#, 27),
        (r#""\"""#, 34),
        ("':'", 58),
        ("'a'+1", 98),
    ]);
    fails(" ld hl,\"hello\"", "1 to 4 characters");
    fails(" db \"open", "no closing quote");
}

#[test]
fn operators() {
    values(&[
        ("!5", 0),
        ("!0", -1),
        ("not 0", -1),
        ("~5", -6),
        ("- -5", 5),
        ("abs -5", 5),
    ]);
    values(&[("low $1234", 0x34), ("high($1234)", 0x12), ("HIGH -1", 255)]);
    values(&[
        ("-7/2", -3),
        ("-7%2", -1),
        ("7 mod 4", 3),
        ("7 % %11", 1),
        ("$80000000/-1", i32::MIN),
    ]);
    values(&[
        ("1<<4", 16),
        ("-16>>2", -4),
        ("-16>>>28", 15),
        ("1 shl 3", 8),
        ("8 SHR 3", 1),
    ]);
    values(&[
        ("3<?4", 3),
        ("3>?4", 4),
        ("3<4", -1),
        ("3>4", 0),
        ("3<=3", -1),
        ("3>=4", 0),
        ("-1<0", -1),
    ]);
    values(&[
        ("3=3", -1),
        ("3==4", 0),
        ("3!=4", -1),
        ("2&&4", -1),
        ("0||0", 0),
    ]);
    values(&[
        ("6&3", 2),
        ("6 and 3", 2),
        ("6^3", 5),
        ("6 xor 3", 5),
        ("6|3", 7),
        ("6 or 3", 7),
    ]);
    fails(" db 1/0", "division by zero");
    fails(" db (1+2", "expected `)`");
    fails(" db 1+", "expected a value");
}

#[test]
fn precedence_follows_the_manuals_table() {
    values(&[
        ("high $1234+1", 0x13),
        ("1+2*3", 7),
        ("1<<1+1", 4),
        ("5<?1<<2", 4),
        ("3<2>?4", -1),
        ("1<2==-1", -1),
    ]);
    values(&[
        ("4&4==4", 4),
        ("1^3&2", 3),
        ("1|3^3", 1),
        ("0&&0|1", 0),
        ("1||0&&0", -1),
        ("8-2-1", 5),
        ("16/4/2", 2),
    ]);
}

#[test]
fn dollar_is_the_start_of_the_statement() {
    gives(
        " org $1234\n dw $,$ : db low $,low $ : jp $",
        "34 12 34 12 38 38 C3 3A 12",
    );
}

#[test]
fn names_that_look_like_operators() {
    gives(
        "order equ 2\nlow equ 3\nlower equ 4\n db 1 or order, low, lower, order!=2",
        "03 03 04 00",
    );
}
