use crate::support::*;

#[test]
fn bytes_and_their_aliases() {
    gives(
        " db 1,-1 : defb 2 : byte 3 : dm \"a\" : defm 'b' : .db 4",
        "01 FF 02 03 61 62 04",
    );
    gives(" dw 1,\"HA\" : defw -1 : word 2", "01 00 41 48 FF FF 02 00");
    gives(
        " d24 $123456 : dd $12345678 : defd 1 : dword -2",
        "56 34 12 78 56 34 12 01 00 00 00 FE FF FF FF",
    );
}

#[test]
fn strings() {
    gives(
        r#" db "a;b:c//",'\n',"\n\0\d\q","""#,
        "61 3B 62 3A 63 2F 2F 5C 6E 0A 00 7F 5C 71",
    );
    gives(
        r#" db "AB"Z, "CD"C, 'E'Z, 'F'C, "a".."b" .. 'c'"#,
        "41 42 00 43 C4 45 00 C6 61 62 63",
    );
    gives(r#" db "a"+1,'b'|128"#, "62 E2");
    gives(r#" dc 'A', "A", 'AB', 1"#, "41 C1 41 C2 01");
    gives(r#" dz "a",1 : dp "ab",0"#, "61 01 00 03 61 62 00");
    gives(
        r#" abyte 2 4,9 : abytec 1 "ABC",0,"DE" : abytez 1 "a""#,
        "06 0B 42 43 C4 01 45 C6 62 00",
    );
}

#[test]
fn bits_and_hexadecimal() {
    gives(
        " dg 1-1----1 ; comment\n defg ...# #... .##. ....",
        "A1 18 60",
    );
    gives(" dh \"01 23\",\"aB\" : hex 4567,89", "01 23 AB 45 67 89");
    fails(" dg ##", "eights");
    fails(" dh 123", "two hexadecimal digits");
}

#[test]
fn space() {
    gives(
        " ds 2 : defs 1,-1 : block 0,1 : ds 4,1,'x' : ds 3,\"a\"Z",
        "00 00 FF 01 78 78 78 61 00 00",
    );
    fails(" ds -1", "from 0");
    assert_eq!(warns(" ds 1,2,3", "only the first"), [2]);
}

#[test]
fn alignment() {
    gives(
        " db 1 : align : db 2 : align 2,9 : align 2,8 : db 3",
        "01 00 00 00 02 09 03",
    );
    fails(" align 3", "power of two");
}

#[test]
fn several_origins_leave_zeros_between() {
    let assembly = program(" org $8004 : db 2 : org $8000 : db 1");
    assert_eq!(
        (assembly.origin, assembly.bytes),
        (0x8000, hex("01 00 00 00 02"))
    );
    assert_eq!(
        warns(" dw 1,2 : org 1 : dw -1", "overwrites"),
        hex("01 FF FF 00")
    );
    gives(" org $FFFF : db 1", "01");
    fails(" org $FFFF : dw 1 : dw 2", "past the end of memory");
    fails(" org $10000", "0 to 65535");
}

#[test]
fn comments_and_continued_lines() {
    gives(
        " ld /* one */ a,1\n/* two\n /* three */\n nop */ db 2\n db \"/*\"",
        "3E 01 02 2F 2A",
    );
    gives(
        " db 1,\\\n 2 : db 3\n db 4 ; not continued \\\n db 5",
        "01 02 03 04 05",
    );
    fails(" nop\n /* open\n nop", "no */");
}

#[test]
fn end_stops_and_names_the_entry() {
    let assembly = program(" org 100\n nop\ngo: ret\n end go\nthis is not read");
    assert_eq!((assembly.entry, assembly.bytes), (101, hex("00 C9")));
    assert_eq!(program(" org 100\n db 1,2\n ret").entry, 102);
}

#[test]
fn assertions_and_messages() {
    gives(" assert last == 1\n nop\nlast", "00");
    fails(" assert 1 > 2", "assertion failed: 1 > 2");
    fails(
        " assert 0, code leaks into the stack",
        "code leaks into the stack",
    );
    let source =
        " display \"at \",later,\" \",/D,later,' ',/B,5,' ',/C,65,' ',/A,256\n org 256\nlater";
    assert_eq!(
        program(source).messages,
        ["at 0x0100 256 0b00000101 'A' 0x0100, 256"]
    );
}

#[test]
fn other_assemblers_numeric_escapes_are_warned_of() {
    assert_eq!(warns(r#" db "a\x41""#, "no escapes by number"), br"a\x41");
    assert_eq!(
        warns(r#" db 1,"\101""#, "no escapes by number"),
        b"\x01\\101"
    );
    gives(r#" db "\\x41",'\x41'"#, "5C 78 34 31 5C 78 34 31");
}
