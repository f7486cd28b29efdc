use crate::support::*;

const TYPES: &str = "
        struct Colour
red     byte 4
green   db 5
blue    byte 6
        ends
        struct Dot
x       byte
y       word $0201
ink     Colour 7,,9
        ends
";

fn with_types(source: &str) -> String {
    format!("{TYPES}{source}")
}

#[test]
fn fields_are_offsets_and_the_name_is_the_size() {
    gives(
        &with_types(" db Colour,Colour.blue,Dot,Dot.ink,Dot.ink.green,sizeof Dot"),
        "03 02 06 03 04 06",
    );
    gives(
        " struct P,4\nx word\ny byte\n align 2\nad word\nz ds 3\n ends\n db P.x,P.y,P.ad,P.z,P",
        "04 06 08 0A 0D",
    );
    gives(" db S.b\n struct S\na dword\nb d24\n ends", "04");
}

#[test]
fn values_replace_defaults_in_order() {
    gives(
        &with_types(" Colour\n Colour 1,2,3\n Colour ,2"),
        "04 05 06 01 02 03 04 02 06",
    );
    gives(&with_types(" Dot"), "00 01 02 07 05 09");
    for values in [
        "1,2,3,4",
        "{1,2,{3,4}}",
        "1,2,{3,4}",
        "{\n 1,2 ; where\n {3,\n 4}\n}",
    ] {
        gives(
            &with_types(&format!(" Dot {values}\n nop")),
            "01 02 00 03 04 09 00",
        );
    }
    fails(&with_types(" Colour 1,2,3,4"), "no field left");
}

#[test]
fn braces_skip_the_rest_of_an_inner_structure() {
    gives(
        &with_types(" struct Two\na Colour\nb Colour\n ends\n Two {{1},{2}}"),
        "01 05 06 02 05 06",
    );
}

#[test]
fn a_labelled_instance_names_its_fields() {
    gives(
        &with_types(" org 16\nsun Dot\n db sun,sun.ink.blue"),
        "00 01 02 07 05 09 10 15",
    );
    gives(&with_types("moon Dot = $40\n db moon,moon.y"), "40 41");
}

#[test]
fn text_and_block_members() {
    let source = " struct Item\nname text 4,{\"?\",' '}\npad ds 2,$EE\nprice byte\n ends\n Item\n Item {{\"ab\"},9}";
    gives(source, "3F 20 20 20 EE EE 00 61 62 20 20 EE EE 09");
}

#[test]
fn structures_belong_to_their_module() {
    gives(
        " module m\n struct S\na db 1\n ends\n S\n endmodule\n m.S 2\n db m.S",
        "01 02 01",
    );
}

#[test]
fn a_structure_may_have_a_keywords_name() {
    gives(
        " struct Call\nto word\n ends\n struct Page\nn byte\n ends\n Call 1\n call 1\n Page 2",
        "01 00 CD 01 00 02",
    );
}

#[test]
fn faults() {
    fails(" struct S\na byte", "no ENDS");
    fails(" struct S\n nop\n ends", "holds only");
    fails(" struct S\na byte\na byte\n ends", "already defined");
    fails(" struct S\n ds 40000\n ds 40000\n ends", "64K");
}
