use zxw_asm::Options;

use crate::support::*;

#[test]
fn one_of_each_family_has_zilogs_bytes() {
    let table = "nop=00|ld b,c=41|ld (hl),a=77|ld e,(hl)=5E|ld d,7=16 07|ld (hl),255=36 FF|ld a,(bc)=0A|ld (de),a=12\
        |ld a,($1234)=3A 34 12|ld ($1234),a=32 34 12|ld a,i=ED 57|ld r,a=ED 4F|ld sp,-1=31 FF FF|ld ix,1=DD 21 01 00\
        |ld hl,($1234)=2A 34 12|ld de,($1234)=ED 5B 34 12|ld ($1234),sp=ED 73 34 12|ld ($1234),iy=FD 22 34 12\
        |ld sp,iy=FD F9|ld h,(ix+127)=DD 66 7F|ld (iy-128),l=FD 75 80|ld (ix),9=DD 36 00 09|push af=F5|pop ix=DD E1\
        |ex de,hl=EB|ex af,af'=08|exx=D9|ex (sp),iy=FD E3|ldi=ED A0|ldd=ED A8|lddr=ED B8|cpir=ED B1|add a,b=80\
        |adc a,1=CE 01|sub (hl)=96|sbc a,(iy+2)=FD 9E 02|and 15=E6 0F|xor a=AF|or l=B5|cp 'A'=FE 41|inc (hl)=34\
        |dec (ix-1)=DD 35 FF|inc de=13|dec iy=FD 2B|add hl,sp=39|add ix,ix=DD 29|adc hl,de=ED 5A|sbc hl,bc=ED 42\
        |daa=27|neg=ED 44|halt=76|im 0=ED 46|im 1=ED 56|im 2=ED 5E|rla=17|rrc c=CB 09|sra (hl)=CB 2E|rld=ED 6F\
        |srl (ix+3)=DD CB 03 3E|bit 7,h=CB 7C|res 0,(hl)=CB 86|set 3,(iy-2)=FD CB FE DE|jp $1234=C3 34 12\
        |jp pe,1=EA 01 00|jp (hl)=E9|jp (ix)=DD E9|jr $=18 FE|jr nc,$+129=30 7F|djnz $-126=10 80|call m,2=FC 02 00\
        |call 5=CD 05 00|ret=C9|ret po=E0|reti=ED 4D|retn=ED 45|rst $28=EF|in a,(254)=DB FE|in d,(c)=ED 50\
        |out (254),a=D3 FE|out (c),e=ED 59|otir=ED B3\
        |sll b=CB 30|ld ixh,a=DD 67|ld iyl,iyh=FD 6C|inc ixl=DD 2C|cp iyh=FD BC|in f,(c)=ED 70|out (c),0=ED 71\
        |rlc (ix+1),b=DD CB 01 00|set 4,(iy+4),c=FD CB 04 E1";
    for (source, bytes) in table.split('|').filter_map(|row| row.split_once('=')) {
        gives(&format!(" {source}"), bytes);
        gives(
            &format!("\t{}", source.to_uppercase().replace(',', " , ")),
            bytes,
        );
    }
}

#[test]
fn every_opcode_comes_back_from_its_disassembly() {
    let forms = every_instruction();
    // 696 documented and 440 undocumented spellings.
    assert_eq!(forms.len(), 1136);
    for (text, bytes) in forms {
        assert_eq!(program(&format!(" {text}")).bytes, bytes, "{text}");
    }
}

#[test]
fn no_other_mix_of_operands_is_accepted() {
    let operands = "a b h l (hl) ixh ixl iyh (ix+5) bc de hl sp af ix iy i r (bc) (sp) (c)";
    let operands: Vec<&str> = operands.split(' ').collect();
    let pairs = operands
        .iter()
        .flat_map(|a| operands.iter().map(move |b| format!("{a},{b}")));
    let two = pairs
        .flat_map(|pair| ["ld", "add", "sbc", "in", "out"].map(|name| format!("{name} {pair}")));
    let one = operands
        .iter()
        .flat_map(|a| ["push", "inc", "rl", "bit 1,", "xor"].map(|name| format!("{name} {a}")));
    let strict = Options {
        strict: true,
        ..Options::default()
    };
    let mut accepted = 0;
    for text in two.chain(one) {
        if let Ok(assembly) = project(&[("a.asm", format!(" {text}").as_bytes())], &strict) {
            assert_eq!(
                disassembled(&assembly.bytes),
                (text.replace(", ", ","), assembly.bytes.len())
            );
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

#[test]
fn an_operand_is_indirect_only_when_one_pair_of_brackets_spans_it() {
    gives(" ld bc,(1)+(2)", "01 03 00");
    gives(" ld a,(1+2)*3", "3E 09");
    gives(" ld a,((1)+(2))", "3A 03 00");
    gives(" ld hl,+(1)", "21 01 00");
    gives(" ld a,(')')", "3A 29 00");
    gives(" ld a,(ix+(1+2)*2-1)", "DD 7E 05");
}

#[test]
fn brackets_are_a_number_where_memory_is_impossible() {
    gives(" ld b,(5) : and (3) : jp (7)", "06 05 E6 03 C3 07 00");
    fails(" ld b,($8000)", "no instruction");
    fails(" ld b,[5]", "no instruction");
    fails(" opt --syntax=b : ld b,(5)", "no instruction");
    gives(
        " opt --syntax=B : ld a,(5) : ld a,[5] : in a,(5)",
        "3E 05 3A 05 00 DB 05",
    );
}

#[test]
fn other_spellings() {
    same_bytes(
        " ld a,[hl] : ld [ix+1],b : ld hl,[7]",
        " ld a,(hl) : ld (ix+1),b : ld hl,(7)",
    );
    same_bytes(" ld xh,lx : ld hy,yl", " ld ixh,ixl : ld iyh,iyl");
    gives(
        " jp hl : jp iy : exa : ex af : ex af,af : ex hl,de : exd",
        "E9 FD E9 08 08 08 EB EB",
    );
    gives(
        " sli c : inf : in (c) : add b : adc 1 : add a",
        "CB 31 ED 70 ED 70 80 CE 01 87",
    );
    gives(
        " ld a,high bc : ld low ix,a : ld a,high $1234",
        "78 DD 6F 3E 12",
    );
    gives(" opt --syntax=M : add a,m : jp m,0", "86 FA 00 00");
    gives(
        " ex af,af' ; it's a comment\n ld a,';' // so is this",
        "08 3E 3B",
    );
    gives(" Ld A,(Hl)", "7E");
}

#[test]
fn labels_may_look_like_conditions_and_registers() {
    gives("p: jp p\n jp p,p", "C3 00 00 F2 00 00");
    gives("Sp equ 7\n ld hl,Sp", "21 07 00");
    gives(
        "hlx equ 1\nixy equ 2\n ld a,(hlx) : ld a,(ixy)",
        "3A 01 00 3A 02 00",
    );
}

#[test]
fn several_sets_of_operands() {
    gives(
        " push af,bc : pop af,bc : ld a,b,b,d : inc hl,de",
        "F5 C5 F1 C1 78 42 23 13",
    );
    gives(" jr $,$", "18 FE 18 FE");
    assert_eq!(warns(" sub a,b", "two instructions"), hex("97 90"));
    gives(
        " opt --syntax=a : sub a,b,,c : ld a,b,,b,d : pop bc,de,,af",
        "90 91 78 42 C1 D1 F1",
    );
    fails(" opt --syntax=a : ld a,b,b,d", "unexpected");
    gives(
        " opt push --reversepop : pop bc,hl : opt pop : pop bc,hl",
        "E1 C1 C1 E1",
    );
}

#[test]
fn fake_instructions_expand_as_the_manual_lists() {
    let table = "rl bc=rl c:rl b|rr de=rr d:rr e|sla de=sla e:rl d|sla hl=add hl,hl|sli hl=sli l:rl h\
        |sra bc=sra b:rr c|srl hl=srl h:rr l|ld bc,de=ld b,d:ld c,e|ld de,iy=ld d,yh:ld e,yl|ld hl,hl=ld h,h:ld l,l\
        |ld hl,ix=push ix:pop hl|ld ix,bc=ld xh,b:ld xl,c|ld ix,ix=ld xh,xh:ld xl,xl|ld iy,ix=push ix:pop iy\
        |ld bc,(hl)=ld c,(hl):inc hl:ld b,(hl):dec hl|ld (hl),de=ld (hl),e:inc hl:ld (hl),d:dec hl\
        |ld hl,(ix+5)=ld l,(ix+5):ld h,(ix+6)|ld (iy-1),bc=ld (iy-1),c:ld (iy+0),b\
        |ldi de,(hl)=ld e,(hl):inc hl:ld d,(hl):inc hl|ldi (ix+2),hl=ld (ix+2),l:inc ix:ld (ix+2),h:inc ix\
        |ldi a,(bc)=ld a,(bc):inc bc|ldd (de),a=ld (de),a:dec de|ldd l,(iy+1)=ld l,(iy+1):dec iy\
        |ldi (hl),9=ld (hl),9:inc hl|sub hl,sp=or a:sbc hl,sp|add de,bc=ex de,hl:add hl,bc:ex de,hl\
        |sbc de,hl=ex de,hl:sbc hl,de:ex de,hl|sub de,de=or a:ex de,hl:sbc hl,hl:ex de,hl";
    for (fake, real) in table.split('|').filter_map(|row| row.split_once('=')) {
        same_bytes(&format!(" {fake}"), &format!(" {real}"));
        fails(&format!(" opt --nofakes\n {fake}"), "fake");
        warns(
            &format!(" opt --syntax=f\n {fake}\n {fake} ; fake on purpose"),
            "fake",
        );
    }
    for wrong in [
        "ld hl,(hl)",
        "ld sp,bc",
        "rlc hl",
        "ldd bc,(hl)",
        "ldi a,b",
        "ldi a,(5)",
        "add bc,de",
    ] {
        fails(&format!(" {wrong}"), "no instruction");
    }
}

#[test]
fn operands_out_of_range() {
    fails(" jr $+130", "+128 bytes");
    fails(" djnz $-127", "-129 bytes");
    fails(" ld a,(ix+128)", "-128 to 127");
    fails(" ld bc,(ix+127)", "128");
    fails(" bit 8,a", "0 to 7");
    fails(" rst 1", "multiple of 8");
    fails(" im 3", "0 to 2");
    fails(" jr po,$", "only NZ, Z, NC and C");
    fails(" out (c),1", "no instruction");
    assert_eq!(warns(" ld a,256", "8 bits"), hex("3E 00"));
    assert_eq!(warns(" ld hl,65537", "16 bits"), hex("21 01 00"));
}
