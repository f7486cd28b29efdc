//! Instruction names, grouped by how their operands are encoded.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mnemonic {
    /// No operands: the whole encoding.
    Fixed(&'static [u8]),
    Load,
    /// `LDI` and `LDD`, which are fake instructions when they have operands.
    LoadAndStep {
        down: bool,
    },
    Arithmetic(Arithmetic),
    /// `INC` and `DEC`.
    Step {
        down: bool,
    },
    Shift(Shift),
    /// `BIT`, `RES` and `SET`: the top two bits of the opcode.
    Bit(u8),
    Push,
    Pop,
    Exchange,
    Jump,
    JumpRelative,
    Djnz,
    Call,
    Return,
    Restart,
    InterruptMode,
    In,
    Out,
}

/// In opcode order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Adc,
    Sub,
    Sbc,
    And,
    Xor,
    Or,
    Cp,
}

/// In opcode order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Rlc,
    Rrc,
    Rl,
    Rr,
    Sla,
    Sra,
    Sll,
    Srl,
}

impl Mnemonic {
    pub const BIT: u8 = 0x40;

    /// `word` is in lower case.
    pub fn named(word: &[u8]) -> Option<Self> {
        Some(match word {
            b"ld" => Self::Load,
            b"ldi" => Self::LoadAndStep { down: false },
            b"ldd" => Self::LoadAndStep { down: true },
            b"add" => Self::Arithmetic(Arithmetic::Add),
            b"adc" => Self::Arithmetic(Arithmetic::Adc),
            b"sub" => Self::Arithmetic(Arithmetic::Sub),
            b"sbc" => Self::Arithmetic(Arithmetic::Sbc),
            b"and" => Self::Arithmetic(Arithmetic::And),
            b"xor" => Self::Arithmetic(Arithmetic::Xor),
            b"or" => Self::Arithmetic(Arithmetic::Or),
            b"cp" => Self::Arithmetic(Arithmetic::Cp),
            b"inc" => Self::Step { down: false },
            b"dec" => Self::Step { down: true },
            b"rlc" => Self::Shift(Shift::Rlc),
            b"rrc" => Self::Shift(Shift::Rrc),
            b"rl" => Self::Shift(Shift::Rl),
            b"rr" => Self::Shift(Shift::Rr),
            b"sla" => Self::Shift(Shift::Sla),
            b"sra" => Self::Shift(Shift::Sra),
            b"sll" | b"sli" => Self::Shift(Shift::Sll),
            b"srl" => Self::Shift(Shift::Srl),
            b"bit" => Self::Bit(Self::BIT),
            b"res" => Self::Bit(0x80),
            b"set" => Self::Bit(0xC0),
            b"push" => Self::Push,
            b"pop" => Self::Pop,
            b"ex" => Self::Exchange,
            b"jp" => Self::Jump,
            b"jr" => Self::JumpRelative,
            b"djnz" => Self::Djnz,
            b"call" => Self::Call,
            b"ret" => Self::Return,
            b"rst" => Self::Restart,
            b"im" => Self::InterruptMode,
            b"in" => Self::In,
            b"out" => Self::Out,
            _ => Self::Fixed(fixed(word)?),
        })
    }
}

fn fixed(word: &[u8]) -> Option<&'static [u8]> {
    Some(match word {
        b"nop" => &[0x00],
        b"rlca" => &[0x07],
        b"exa" => &[0x08],
        b"rrca" => &[0x0F],
        b"rla" => &[0x17],
        b"rra" => &[0x1F],
        b"daa" => &[0x27],
        b"cpl" => &[0x2F],
        b"scf" => &[0x37],
        b"ccf" => &[0x3F],
        b"halt" => &[0x76],
        b"exx" => &[0xD9],
        b"exd" => &[0xEB],
        b"di" => &[0xF3],
        b"ei" => &[0xFB],
        b"neg" => &[0xED, 0x44],
        b"retn" => &[0xED, 0x45],
        b"reti" => &[0xED, 0x4D],
        b"rrd" => &[0xED, 0x67],
        b"rld" => &[0xED, 0x6F],
        b"inf" => &[0xED, 0x70],
        b"cpi" => &[0xED, 0xA1],
        b"ini" => &[0xED, 0xA2],
        b"outi" => &[0xED, 0xA3],
        b"cpd" => &[0xED, 0xA9],
        b"ind" => &[0xED, 0xAA],
        b"outd" => &[0xED, 0xAB],
        b"ldir" => &[0xED, 0xB0],
        b"cpir" => &[0xED, 0xB1],
        b"inir" => &[0xED, 0xB2],
        b"otir" => &[0xED, 0xB3],
        b"lddr" => &[0xED, 0xB8],
        b"cpdr" => &[0xED, 0xB9],
        b"indr" => &[0xED, 0xBA],
        b"otdr" => &[0xED, 0xBB],
        _ => return None,
    })
}
