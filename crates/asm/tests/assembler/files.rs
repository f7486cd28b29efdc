use std::fs;

use zxw_asm::{Disk, Options, assemble};

use crate::support::*;

fn bytes(files: &[(&str, &[u8])]) -> Vec<u8> {
    let options = Options {
        include_paths: vec!["old".into(), "lib".into()],
        ..Options::default()
    };
    project(files, &options).unwrap().bytes
}

#[test]
fn includes_are_found_beside_their_file_then_in_the_folders() {
    let files: [(&str, &[u8]); 7] = [
        (
            "src/main.asm",
            b" include sub\\a.asm\n include <b.asm>\n include \"b.asm\"",
        ),
        (
            "src/sub/a.asm",
            b" include '../b.asm'\n include \"c\" .. \".asm\"\n include \"d.asm\"",
        ),
        ("src/b.asm", b" db 1"),
        ("lib/b.asm", b" db 2"),
        ("lib/c.asm", b" db 3"),
        ("old/c.asm", b" db 4"),
        ("src/d.asm", b" db 5"),
    ];
    assert_eq!(bytes(&files), [1, 3, 5, 2, 1]);
    fails(" include \"gone.asm\"", "cannot find `gone.asm`");
}

#[test]
fn incbin_takes_any_part_of_a_file() {
    for (part, expected) in [
        ("", "01 02 03 04"),
        (",3", "04"),
        (",1,2", "02 03"),
        (" ,,1", "01"),
        (",-3,-1", "02 03"),
    ] {
        assert_eq!(
            bytes(&[
                ("a.asm", format!(" incbin \"d\"{part}").as_bytes()),
                ("d", &[1, 2, 3, 4])
            ]),
            hex(expected)
        );
    }
    let errors = project(
        &[("a.asm", b" incbin \"d\",1,4"), ("d", &[0; 4])],
        &Options::default(),
    )
    .unwrap_err();
    assert!(errors.to_string().contains("d has 4 bytes"));
}

#[test]
fn sources_as_editors_save_them() {
    let text = "start: db \"a\" ; caf\u{E9}\n jr start";
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}")
            .encode_utf16()
            .flat_map(unit)
            .collect()
    };
    let forms: [Vec<u8>; 7] = [
        format!("\u{FEFF}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("{text}\r\n\x1A").into(),
        text.replace(' ', "\u{A0}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for form in forms {
        assert_eq!(bytes(&[("a.asm", &form)]), hex("61 18 FD"), "{form:?}");
    }
}

#[test]
fn strings_keep_their_bytes_in_any_encoding() {
    assert_eq!(
        bytes(&[("a.asm", b" db \"\xE9\xFF\",'\x80' ; \xC3")]),
        hex("E9 FF 80")
    );
    gives(" db \"\u{E9}\u{A0}\"", "C3 A9 C2 A0");
}

#[test]
fn a_name_in_the_wrong_case_is_found_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    let main = folder.path().join("main.asm");
    fs::create_dir(folder.path().join("Gfx")).unwrap();
    fs::write(folder.path().join("Gfx/Ship.bin"), [7]).unwrap();
    fs::write(&main, " incbin \"GFX\\ship.BIN\"").unwrap();
    let assembly = assemble(&main, &Disk, &Options::default()).unwrap();
    assert_eq!(assembly.bytes, [7]);
    assert!(assembly.files_read.len() == 2 && assembly.files_read.iter().all(|path| path.exists()));
}

#[test]
fn the_listing_shows_addresses_bytes_and_source() {
    let source = b" org $8000 ; here\n macro two x\n db x,x\n endm\ngo: two 1\n db 1,2,3,4,5 : nop\n if 0\n nop\n endif";
    let expected = "\
# file opened: a.asm
    1 0000               org $8000 ; here
    2 8000               macro two x
    3 8000             ~ db x,x
    4 8000             ~ endm
    5 8000              go: two 1
    3 8000 01 01       >        db 1,1
    6 8002 01 02 03 04   db 1,2,3,4,5 : nop
    6 8006 05 00
    7 8008               if 0
    8 8008             ~ nop
    9 8008               endif
# file closed: a.asm
";
    let options = Options {
        listing: true,
        ..Options::default()
    };
    assert_eq!(
        project(&[("a.asm", source)], &options).unwrap().listing,
        expected
    );
}
