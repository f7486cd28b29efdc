use zxw_asm::Options;

use crate::support::*;

#[test]
fn arguments() {
    let put = " macro put what?, where\n ld where,what?\n endm\n";
    gives(
        &format!("{put} put 1+2, a : put (ix+1),b : put ',',c"),
        "3E 03 DD 46 01 0E 2C",
    );
    fails(&format!("{put} put 1"), "takes 2 arguments, not 1");
    let data = "data macro x\n db x\n endm\n";
    gives(
        &format!("{data} data <1,2> : data <5, 6 !> 3> : data <\"K!!>\",3>"),
        "01 02 05 FF 4B 21 3E 03",
    );
    gives(&format!("x equ 4\n{data} data x+1"), "05");
    gives(" macro say x\n db \"x\",'x',x\n endm\n say 1", "78 78 01");
}

#[test]
fn local_labels_belong_to_each_expansion() {
    gives(
        " macro wait\n.again djnz .again\n jr .out\n nop\n.out endm\n wait : wait",
        "10 FE 18 01 00 10 FE 18 01 00",
    );
    gives(
        " macro back\n djnz .top\n endm\nmain\n.top nop\n back",
        "00 10 FD",
    );
    gives(
        " macro mark\n@.here\n endm\nmain nop\n mark\n db main.here",
        "00 01",
    );
}

#[test]
fn a_macro_can_replace_an_instruction() {
    gives(
        "djnz macro to\n dec c\n @djnz to\n endm\n1 djnz 1B",
        "0D 10 FD",
    );
}

#[test]
fn macros_can_recurse_and_define_macros() {
    gives(
        " macro down n\n if n\n db n\n down n-1\n endif\n endm\n down 3",
        "03 02 01",
    );
    gives(
        " macro outer\n macro inner\n db 1\n endm\n endm\n outer\n inner",
        "01",
    );
    fails(" macro m\n endm\n macro m\n endm", "already defined");
}

#[test]
fn nested_dups_in_a_macro_see_its_arguments() {
    gives(
        " macro grid rows,cols\n dup rows\n dup cols\n db cols\n edup\n db 0\n edup\n endm\n grid 2,3",
        "03 03 03 00 03 03 03 00",
    );
}

#[test]
fn repeats() {
    gives(
        " rept 2 : db 1 : endr : dup 0 : db 2 : edup : rept 1 : db 3 : endm",
        "01 01 03",
    );
    gives(
        " dup 2,row : dup 2,col : db row*16+col : edup : edup",
        "00 01 10 11",
    );
    gives(
        "n equ 2\n .3 nop : .(n) db $ : .2 .2 ret",
        "00 00 00 03 04 C9 C9 C9 C9",
    );
    gives("n = 1\n while n < 9\n db n\nn = n*2\n endw", "01 02 04 08");
    fails(" while 1,5\n endw", "limit of 5 rounds");
    fails(" dup -1\n edup", "from 0");
    fails(" dup 2\n nop", "no EDUP");
    fails(" edup", "nothing to close");
    fails(" macro m\n nop", "no ENDM");
}

#[test]
fn conditionals() {
    let choice = |n| {
        format!(
            " if {n}==1 : db 1 : elseif {n}==2 : db 2 : elseif {n}<9 : db 3 : else : db 4 : endif"
        )
    };
    for (n, byte) in [(1, "01"), (2, "02"), (3, "03"), (9, "04")] {
        gives(&choice(n), byte);
    }
    gives(
        " ifn 0\n db 1\n endif\n if 0\n not even ( code\n endif",
        "01",
    );
    gives(" if later > 1\n db 1\n endif\nlater equ 2", "01");
    fails(" if 1\n nop", "no ENDIF");
    fails(" endif", "no IF");
    fails(" if 1\n else\n else\n endif", "ELSE already");
}

#[test]
fn a_labelled_ifndef_inside_a_false_ifdef_still_nests() {
    let source = " ifdef NEVER\ninner: ifndef ALSO\n db 1\n else\n db 2\n endif\n db 3\n else\n db 4\n endif";
    gives(source, "04");
    assert_eq!(program(source).symbols.get("inner"), None);
}

#[test]
fn defines() {
    gives(
        " define TEXT \"ab\"\n define TWO ONE+ONE\n define ONE 1\n db TEXT,TWO*3,\"ONE\"",
        "61 62 04 4F 4E 45",
    );
    gives(
        " define act set 4,e\n act\n define+ act set 2,e\n act",
        "CB E3 CB D3",
    );
    gives(
        " define X\n ifdef X : db 1 : endif\n undefine X\n ifndef X : db 2 : endif",
        "01 02",
    );
    gives(
        "x equ 1\n ifndef x : db 1 : endif : ifdef __SJASMPLUS__ : db __LINE__,__COUNTER__,__COUNTER__ : endif",
        "01 02 00 01",
    );
    fails(" define X 1\n define X 2", "already defined");
    let options = Options {
        defines: vec![("LIVES".into(), "9".into())],
        ..Options::default()
    };
    assert_eq!(
        project(&[("a.asm", b" db LIVES")], &options).unwrap().bytes,
        [9]
    );
}

#[test]
fn underscores_set_off_the_parts_of_a_name() {
    let source = "draw_tile equ 1\ndraw_kind equ 2\nkindly equ 3\n macro m kind\n db draw_kind,kindly\n endm\n m tile";
    gives(source, "01 03");
    gives(&format!(" opt --syntax=s\n{source}"), "02 03");
    gives("MY_VERSION equ 1\n db MY_VERSION", "01");
    gives(
        " define FULL p? _ q? _ .x\n macro m p?,q?\n db FULL\n endm\n m for,ward\nforward.x",
        "01",
    );
}

#[test]
fn arrays() {
    gives(
        " defarray list 10*2,<1,2>\n defarray+ list 'A'\n dup list[#],n\n db list[n]\n edup",
        "14 01 02 41",
    );
    fails(" defarray list 1\n db list[1]", "no item 1");
}
