//! The register file.

/// The bits of F.
pub mod flag {
    /// Carry.
    pub const C: u8 = 0x01;
    /// The last operation was a subtraction.
    pub const N: u8 = 0x02;
    /// Parity or overflow.
    pub const PV: u8 = 0x04;
    /// Undocumented bit 3.
    pub const X: u8 = 0x08;
    /// Half carry.
    pub const H: u8 = 0x10;
    /// Undocumented bit 5.
    pub const Y: u8 = 0x20;
    /// Zero.
    pub const Z: u8 = 0x40;
    /// Sign.
    pub const S: u8 = 0x80;
}

/// Every register of the Z80, the hidden ones included. `Default` is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the documented registers go by Zilog's names")]
pub struct Registers {
    pub a: u8,
    pub f: u8,
    pub bc: u16,
    pub de: u16,
    pub hl: u16,
    pub ix: u16,
    pub iy: u16,
    pub sp: u16,
    pub pc: u16,
    pub af_alt: u16,
    pub bc_alt: u16,
    pub de_alt: u16,
    pub hl_alt: u16,
    pub i: u8,
    pub r: u8,
    pub iff1: bool,
    pub iff2: bool,
    /// The interrupt mode: 0, 1 or 2.
    pub im: u8,
    /// The internal address latch, also called WZ. It shows in the flags of `BIT n,(HL)`.
    pub memptr: u16,
    /// F if the last instruction computed flags, else 0. It shows in the flags of SCF and CCF.
    pub q: u8,
}

/// The register field of an opcode that stands for the byte at (HL).
pub(crate) const AT_HL: u8 = 6;

pub(crate) const fn high(word: u16) -> u8 {
    (word >> 8) as u8
}

pub(crate) const fn word(high: u8, low: u8) -> u16 {
    u16::from_be_bytes([high, low])
}

#[expect(missing_docs, reason = "each reads or writes the register in its name")]
impl Registers {
    #[inline(always)]
    pub fn af(&self) -> u16 {
        word(self.a, self.f)
    }

    #[inline(always)]
    pub fn set_af(&mut self, value: u16) {
        [self.a, self.f] = value.to_be_bytes();
    }

    #[inline(always)]
    pub fn b(&self) -> u8 {
        high(self.bc)
    }

    #[inline(always)]
    pub fn c(&self) -> u8 {
        self.bc as u8
    }

    #[inline(always)]
    pub fn ir(&self) -> u16 {
        word(self.i, self.r)
    }
}

impl Registers {
    /// R after `count` more refresh cycles. Its bit 7 changes only through `LD R,A`.
    #[inline(always)]
    pub(crate) fn r_after(&self, count: u8) -> u8 {
        (self.r & 0x80) | (self.r.wrapping_add(count) & 0x7F)
    }

    /// The register that a 3-bit opcode field names. The caller deals with [`AT_HL`].
    #[inline(always)]
    pub(crate) fn byte(&self, field: u8) -> u8 {
        match field {
            0 => high(self.bc),
            1 => self.bc as u8,
            2 => high(self.de),
            3 => self.de as u8,
            4 => high(self.hl),
            5 => self.hl as u8,
            _ => self.a,
        }
    }

    #[inline(always)]
    pub(crate) fn set_byte(&mut self, field: u8, value: u8) {
        match field {
            0 => self.bc = word(value, self.bc as u8),
            1 => self.bc = word(high(self.bc), value),
            2 => self.de = word(value, self.de as u8),
            3 => self.de = word(high(self.de), value),
            4 => self.hl = word(value, self.hl as u8),
            5 => self.hl = word(high(self.hl), value),
            _ => self.a = value,
        }
    }

    /// BC, DE, HL or SP, by a 2-bit opcode field.
    #[inline(always)]
    pub(crate) fn pair(&mut self, field: u8) -> &mut u16 {
        match field {
            0 => &mut self.bc,
            1 => &mut self.de,
            2 => &mut self.hl,
            _ => &mut self.sp,
        }
    }

    /// Stores flags that an instruction computed, as opposed to loaded.
    #[inline(always)]
    pub(crate) fn set_flags(&mut self, flags: u8) {
        self.f = flags;
        self.q = flags;
    }

    /// NZ, Z, NC, C, PO, PE, P or M, by a 3-bit opcode field.
    #[inline(always)]
    pub(crate) fn condition(&self, field: u8) -> bool {
        let tested = [flag::Z, flag::C, flag::PV, flag::S][usize::from(field >> 1)];
        (self.f & tested != 0) == (field & 1 != 0)
    }
}
