use crate::support::*;

fn names(source: &str) -> Vec<String> {
    program(source)
        .symbols
        .iter()
        .map(|(name, _)| name.to_owned())
        .collect()
}

#[test]
fn spellings() {
    gives(
        "a1 nop\nA1: nop\nKip@@:nop\nm.loop? nop\n  >in: nop\nlate : nop\n db a1,A1,Kip@@,m.loop?,in,late",
        "00 00 00 00 00 00 00 01 02 03 04 05",
    );
    gives("x=1\ny: equ 2\nz = x+y\n db z", "03");
    fails("9lives nop", "starts with a letter");
    fails("a-b nop", "after the label");
}

#[test]
fn local_labels_belong_to_the_last_ordinary_one() {
    gives("one:\n.x db .x\ntwo:\n.x db .x,one.x", "00 01 00");
    assert_eq!(
        names(".a\nb\n!c\n.d\ne equ 1\n.f"),
        ["_.a", "b", "b.d", "c", "e", "e.f"]
    );
}

#[test]
fn modules() {
    let source = " module main\nMain\n.loop\n module vdp\n@Set\n.loop\nCls\n.loop\n endmodule\n.x\n endmod\nTop";
    let expected =
        "Set Set.loop Top main.Main main.Main.loop main._.x main.vdp.Cls main.vdp.Cls.loop";
    assert_eq!(names(source).join(" "), expected);
    // The module's own label wins even though it comes later.
    gives(
        "x db 9\n module m\n db x,@x,y\nx db 9\n endmodule\ny db m.x",
        "09 04 00 05 09 04",
    );
    fails(" module m\nx\n endmodule\n db x", "there is a `m.x`");
    fails(" endmodule", "no MODULE");
}

#[test]
fn temporary_labels() {
    gives(
        "1 jr 1F\n1: djnz 1B\n jp 1b\n ld hl,1_B*3 : ld a,1B : dw 2_f\n2",
        "18 00 10 FE C3 02 00 21 06 00 3E 01 0E 00",
    );
    gives(
        " dup 2\n jr 1F\n1 djnz 1B\n edup",
        "18 00 10 FE 18 00 10 FE",
    );
    fails("1 jr 1F", "no label `1` after");
}

#[test]
fn labels_of_operands() {
    let symbols = program("a1+1: ld a,1\nb1+*: ld ix,1\nc1+*: ld (iy+1),2\nd1+* jr $").symbols;
    assert_eq!(
        ["a1", "b1", "c1", "d1"].map(|name| symbols.get(name).unwrap()),
        [1, 4, 9, 11]
    );
    fails("x+*: cpl", "needs an instruction with a number");
}

#[test]
fn constants_and_variables() {
    gives("n defl 0\n dup 3\n db n\nn = n+2\n edup", "00 02 04");
    gives(" db a1\na1 equ b1+1\nb1 equ c1+1\nc1 equ 5", "07");
    gives(" ds n\nhere db here\nn equ 2", "00 00 02");
    fails("x equ 1\nx equ 1", "already defined, at source.asm:1");
    fails("x nop\nx = 1", "already defined");
    fails(" equ 1", "needs a name");
}

#[test]
fn a_long_chain_of_forward_constants_settles() {
    let chain: String = (0..30)
        .map(|n| format!("k{n} equ k{}+1\n", n + 1))
        .collect();
    gives(&format!(" db k0\n{chain}k30 equ 0"), "1E");
}

#[test]
fn values_that_never_settle_are_errors() {
    fails("a1 equ b1\nb1 equ a1\n db a1", "circle");
    fails(" ds 1-last\nlast", "still changes");
}

#[test]
fn exist_and_ifused() {
    gives(" db exist later, exist(never)\nlater", "FF 00");
    gives(" if !exist lives\nlives equ 3\n endif\n db lives", "03");
    let library = " ifused one\none: call two\n endif\n ifused two\ntwo: ret\n endif\nthree:\n ifnused\n db 9\n endif";
    gives(&format!(" call one\n{library}"), "CD 03 00 CD 06 00 C9 09");
    gives(library, "09");
}

#[test]
fn sizeof_measures_to_the_next_label_of_its_rank() {
    let source =
        " db sizeof one, sizeof(one.a), sizeof one.b, sizeof two, sizeof two.a, sizeof three
one: ldir
.a db 1,2,3
.b db 1
two:
.a ds 10 :.: db 0 :: db 0
 macro inner
@within: xor a
 endm
three: inner
 rld";
    assert_eq!(program(source).bytes[..6], [6, 3, 1, 11, 10, 3]);
}

#[test]
fn the_symbol_file_can_be_included() {
    let file = program(" org $8000\nstart nop\n.loop nop\nMINUS equ -1")
        .symbols
        .to_file();
    assert_eq!(
        file,
        "MINUS: EQU 0xFFFFFFFF\nstart: EQU 0x00008000\nstart.loop: EQU 0x00008001\n"
    );
    gives(&format!("{file} dw start.loop,MINUS"), "01 80 FF FF");
}

#[test]
fn dirbol_allows_directives_in_the_first_column() {
    gives(
        " opt --dirbol\norg 5\ndb 1\npage: db page\nend db end",
        "01 06 07",
    );
}
