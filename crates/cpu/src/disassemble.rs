//! One instruction as text, for traces.

use crate::dispatch::{middle, pair_field};
use crate::extended::{interrupt_mode, is_block};
use crate::registers::{AT_HL, word};
use crate::unprefixed::HALT;

const REGISTERS: [&str; 8] = ["b", "c", "d", "e", "h", "l", "(hl)", "a"];
const CONDITIONS: [&str; 8] = ["nz", "z", "nc", "c", "po", "pe", "p", "m"];
const OPERATIONS: [&str; 8] = [
    "add a,", "adc a,", "sub ", "sbc a,", "and ", "xor ", "or ", "cp ",
];
const SHIFTS: [&str; 8] = ["rlc", "rrc", "rl", "rr", "sla", "sra", "sll", "srl"];
const ON_A: [&str; 8] = ["rlca", "rrca", "rla", "rra", "daa", "cpl", "scf", "ccf"];
const BLOCKS: [[&str; 4]; 4] = [
    ["ldi", "cpi", "ini", "outi"],
    ["ldd", "cpd", "ind", "outd"],
    ["ldir", "cpir", "inir", "otir"],
    ["lddr", "cpdr", "indr", "otdr"],
];

/// A decoded instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// Its length in bytes, prefixes included.
    pub len: u16,
    /// Its source text, in lower case with `$` before hexadecimal numbers.
    pub text: String,
}

/// Decodes the instruction at `addr`. `name` may give a symbol for any 16-bit operand.
pub fn disassemble(
    addr: u16,
    read: impl Fn(u16) -> u8,
    name: impl Fn(u16) -> Option<String>,
) -> Instruction {
    let mut decoder = Decoder {
        read: &read,
        name: &name,
        next: addr,
        hl: "hl",
    };
    let text = decoder.instruction();
    Instruction {
        len: decoder.next.wrapping_sub(addr),
        text,
    }
}

struct Decoder<'a> {
    read: &'a dyn Fn(u16) -> u8,
    name: &'a dyn Fn(u16) -> Option<String>,
    next: u16,
    /// What stands for HL: itself, IX or IY.
    hl: &'static str,
}

impl Decoder<'_> {
    fn take(&mut self) -> u8 {
        let byte = (self.read)(self.next);
        self.next = self.next.wrapping_add(1);
        byte
    }

    fn byte(&mut self) -> String {
        format!("${:02X}", self.take())
    }

    fn address(&self, value: u16) -> String {
        (self.name)(value).unwrap_or_else(|| format!("${value:04X}"))
    }

    fn word(&mut self) -> String {
        let low = self.take();
        let value = word(self.take(), low);
        self.address(value)
    }

    fn relative(&mut self) -> String {
        let offset = self.take() as i8;
        self.address(self.next.wrapping_add_signed(offset.into()))
    }

    fn register(&mut self, field: u8) -> String {
        match (self.hl, field) {
            ("ix" | "iy", 4 | 5) => format!("{}{}", self.hl, REGISTERS[usize::from(field)]),
            (index @ ("ix" | "iy"), AT_HL) => format!("({index}{:+})", self.take() as i8),
            _ => REGISTERS[usize::from(field)].to_owned(),
        }
    }

    fn pair(&self, opcode: u8, last: &'static str) -> &'static str {
        ["bc", "de", self.hl, last][usize::from(pair_field(opcode))]
    }

    fn instruction(&mut self) -> String {
        let mut opcode = self.take();
        if let 0xDD | 0xFD = opcode {
            if let 0xDD | 0xFD = (self.read)(self.next) {
                return format!("db ${opcode:02X}");
            }
            self.hl = if opcode == 0xDD { "ix" } else { "iy" };
            opcode = self.take();
        }
        let (to, from) = (middle(opcode), opcode & 7);
        let plain = |field: u8| REGISTERS[usize::from(field)];
        match opcode >> 6 {
            0 => self.first_quarter(opcode),
            1 if opcode == HALT => "halt".to_owned(),
            1 if from == AT_HL => format!("ld {},{}", plain(to), self.register(from)),
            1 if to == AT_HL => format!("ld {},{}", self.register(to), plain(from)),
            1 => format!("ld {},{}", self.register(to), self.register(from)),
            2 => format!("{}{}", OPERATIONS[usize::from(to)], self.register(from)),
            _ => self.last_quarter(opcode),
        }
    }

    fn first_quarter(&mut self, opcode: u8) -> String {
        let (field, pair) = (middle(opcode), self.pair(opcode, "sp"));
        match (opcode & 0x0F, field) {
            (0x0, 0) => "nop".to_owned(),
            (0x8, 1) => "ex af,af'".to_owned(),
            (0x0, 2) => format!("djnz {}", self.relative()),
            (0x8, 3) => format!("jr {}", self.relative()),
            (0x0 | 0x8, _) => {
                format!(
                    "jr {},{}",
                    CONDITIONS[usize::from(field & 3)],
                    self.relative()
                )
            }
            (0x1, _) => format!("ld {pair},{}", self.word()),
            (0x9, _) => format!("add {},{pair}", self.hl),
            (0x2, 4) => format!("ld ({}),{pair}", self.word()),
            (0xA, 5) => format!("ld {pair},({})", self.word()),
            (0x2, 6) => format!("ld ({}),a", self.word()),
            (0xA, 7) => format!("ld a,({})", self.word()),
            (0x2, _) => format!("ld ({pair}),a"),
            (0xA, _) => format!("ld a,({pair})"),
            (0x3, _) => format!("inc {pair}"),
            (0xB, _) => format!("dec {pair}"),
            (0x4 | 0xC, _) => format!("inc {}", self.register(field)),
            (0x5 | 0xD, _) => format!("dec {}", self.register(field)),
            (0x6 | 0xE, _) => format!("ld {},{}", self.register(field), self.byte()),
            _ => ON_A[usize::from(field)].to_owned(),
        }
    }

    fn last_quarter(&mut self, opcode: u8) -> String {
        let field = usize::from(middle(opcode));
        match opcode {
            0xC3 => format!("jp {}", self.word()),
            0xC9 => "ret".to_owned(),
            0xCB => self.bits(),
            0xCD => format!("call {}", self.word()),
            0xD3 => format!("out ({}),a", self.byte()),
            0xD9 => "exx".to_owned(),
            0xDB => format!("in a,({})", self.byte()),
            0xE3 => format!("ex (sp),{}", self.hl),
            0xE9 => format!("jp ({})", self.hl),
            0xEB => "ex de,hl".to_owned(),
            0xED => self.extended(),
            0xF3 => "di".to_owned(),
            0xF9 => format!("ld sp,{}", self.hl),
            0xFB => "ei".to_owned(),
            _ => match opcode & 7 {
                0 => format!("ret {}", CONDITIONS[field]),
                1 => format!("pop {}", self.pair(opcode, "af")),
                2 => format!("jp {},{}", CONDITIONS[field], self.word()),
                4 => format!("call {},{}", CONDITIONS[field], self.word()),
                5 => format!("push {}", self.pair(opcode, "af")),
                6 => format!("{}{}", OPERATIONS[field], self.byte()),
                _ => format!("rst ${:02X}", opcode & 0x38),
            },
        }
    }

    fn bits(&mut self) -> String {
        let indexed = (self.hl != "hl").then(|| self.register(AT_HL));
        let opcode = self.take();
        let register = REGISTERS[usize::from(opcode & 7)];
        let operand = match indexed {
            None => register.to_owned(),
            Some(memory) if opcode & 7 == AT_HL || opcode >> 6 == 1 => memory,
            Some(memory) => format!("{memory},{register}"),
        };
        let field = middle(opcode);
        match opcode >> 6 {
            0 => format!("{} {operand}", SHIFTS[usize::from(field)]),
            1 => format!("bit {field},{operand}"),
            2 => format!("res {field},{operand}"),
            _ => format!("set {field},{operand}"),
        }
    }

    fn extended(&mut self) -> String {
        self.hl = "hl";
        let opcode = self.take();
        let (field, pair) = (middle(opcode), self.pair(opcode, "sp"));
        if is_block(opcode) {
            return BLOCKS[usize::from(field & 3)][usize::from(opcode & 3)].to_owned();
        }
        match (opcode >> 6, opcode & 7, field) {
            (1, 0, AT_HL) => "in f,(c)".to_owned(),
            (1, 0, _) => format!("in {},(c)", self.register(field)),
            (1, 1, AT_HL) => "out (c),0".to_owned(),
            (1, 1, _) => format!("out (c),{}", self.register(field)),
            (1, 2, 0 | 2 | 4 | 6) => format!("sbc hl,{pair}"),
            (1, 2, _) => format!("adc hl,{pair}"),
            (1, 3, 0 | 2 | 4 | 6) => format!("ld ({}),{pair}", self.word()),
            (1, 3, _) => format!("ld {pair},({})", self.word()),
            (1, 4, _) => "neg".to_owned(),
            (1, 5, 1) => "reti".to_owned(),
            (1, 5, _) => "retn".to_owned(),
            (1, 6, _) => format!("im {}", interrupt_mode(opcode)),
            (1, 7, 0..=5) => ["ld i,a", "ld r,a", "ld a,i", "ld a,r", "rrd", "rld"]
                [usize::from(field)]
            .to_owned(),
            _ => format!("db $ED,${opcode:02X}"),
        }
    }
}
