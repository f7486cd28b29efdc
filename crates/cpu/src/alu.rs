//! Arithmetic and logic, and the flags that they leave.

use crate::Registers;
use crate::flag::{C, H, N, PV, S, X, Y, Z};
use crate::registers::high;

static RESULT_FLAGS: [u8; 256] = {
    let mut table = [0; 256];
    let mut value = 0;
    while value < 256 {
        let zero = if value == 0 { Z } else { 0 };
        let even = if (value as u8).count_ones() & 1 == 0 {
            PV
        } else {
            0
        };
        table[value] = (value as u8 & (S | Y | X)) | zero | even;
        value += 1;
    }
    table
};

/// S, Z, Y, X and even parity of a result.
#[inline(always)]
pub(crate) fn logic_flags(value: u8) -> u8 {
    RESULT_FLAGS[usize::from(value)]
}

/// S, Z, Y and X of a result.
#[inline(always)]
pub(crate) fn result_flags(value: u8) -> u8 {
    logic_flags(value) & !PV
}

#[inline(always)]
pub(crate) fn flag_if(condition: bool, flag: u8) -> u8 {
    if condition { flag } else { 0 }
}

/// H and overflow, from the carry into each bit of a byte, and the carry out of it.
#[inline(always)]
fn carry_flags(carries: u32) -> u8 {
    let overflow = ((carries >> 5) ^ (carries >> 6)) as u8 & PV;
    (carries as u8 & H) | overflow | ((carries >> 8) as u8 & C)
}

impl Registers {
    /// ADD, ADC, SUB, SBC, AND, XOR, OR or CP, by a 3-bit opcode field.
    #[inline(always)]
    pub(crate) fn accumulate(&mut self, operation: u8, value: u8) {
        match operation {
            0 => self.add(value, 0),
            1 => self.add(value, self.f & C),
            2 => self.a = self.subtract(self.a, value, 0),
            3 => self.a = self.subtract(self.a, value, self.f & C),
            4 => self.logic(self.a & value, H),
            5 => self.logic(self.a ^ value, 0),
            6 => self.logic(self.a | value, 0),
            _ => {
                // CP alone takes Y and X from its operand.
                self.subtract(self.a, value, 0);
                self.set_flags((self.f & !(Y | X)) | (value & (Y | X)));
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, value: u8, carry: u8) {
        let sum = u32::from(self.a) + u32::from(value) + u32::from(carry);
        let carries = sum ^ u32::from(self.a ^ value);
        self.a = sum as u8;
        self.set_flags(result_flags(self.a) | carry_flags(carries));
    }

    #[inline(always)]
    pub(crate) fn subtract(&mut self, from: u8, value: u8, borrow: u8) -> u8 {
        let difference = u32::from(from).wrapping_sub(u32::from(value) + u32::from(borrow));
        let borrows = difference ^ u32::from(from ^ value);
        self.set_flags(result_flags(difference as u8) | carry_flags(borrows) | N);
        difference as u8
    }

    #[inline(always)]
    fn logic(&mut self, result: u8, half_carry: u8) {
        self.a = result;
        self.set_flags(logic_flags(result) | half_carry);
    }

    /// INC for an even opcode, DEC for an odd one.
    #[inline(always)]
    pub(crate) fn count(&mut self, opcode: u8, value: u8) -> u8 {
        let (result, overflowed, subtracted) = match opcode & 1 {
            0 => (value.wrapping_add(1), value == 0x7F, 0),
            _ => (value.wrapping_sub(1), value == 0x80, N),
        };
        let carries = ((value ^ result) & H) | flag_if(overflowed, PV) | (self.f & C);
        self.set_flags(result_flags(result) | carries | subtracted);
        result
    }

    /// `ADD HL,rr`, and the same for IX and IY.
    #[inline(always)]
    pub(crate) fn add_words(&mut self, to: u16, value: u16) -> u16 {
        let (sum, carry) = to.overflowing_add(value);
        self.memptr = to.wrapping_add(1);
        let half_carry = high(to ^ value ^ sum) & H;
        let kept = self.f & (S | Z | PV);
        self.set_flags(kept | (high(sum) & (Y | X)) | half_carry | flag_if(carry, C));
        sum
    }

    /// `ADC HL,rr` or `SBC HL,rr`.
    #[inline(always)]
    pub(crate) fn carry_words(&mut self, value: u16, subtract: bool) {
        let (hl, operand) = (u32::from(self.hl), u32::from(value) + u32::from(self.f & C));
        let result = if subtract {
            hl.wrapping_sub(operand)
        } else {
            hl + operand
        };
        let carries = carry_flags((result ^ hl ^ u32::from(value)) >> 8);
        self.memptr = self.hl.wrapping_add(1);
        self.hl = result as u16;
        let outcome = (high(self.hl) & (S | Y | X)) | flag_if(self.hl == 0, Z);
        self.set_flags(outcome | carries | flag_if(subtract, N));
    }

    /// RLC, RRC, RL, RR, SLA, SRA, SLL or SRL, by a 3-bit opcode field.
    #[inline(always)]
    pub(crate) fn shift(&mut self, operation: u8, value: u8) -> u8 {
        let result = match operation {
            0 => value.rotate_left(1),
            1 => value.rotate_right(1),
            2 => (value << 1) | (self.f & C),
            3 => (value >> 1) | (self.f << 7),
            4 => value << 1,
            5 => (value >> 1) | (value & 0x80),
            6 => (value << 1) | 1,
            _ => value >> 1,
        };
        let carry = if operation & 1 == 0 {
            value >> 7
        } else {
            value & 1
        };
        self.set_flags(logic_flags(result) | carry);
        result
    }

    /// RLCA, RRCA, RLA or RRA: as the shifts, but S, Z and P/V are kept.
    #[inline(always)]
    pub(crate) fn rotate_a(&mut self, operation: u8) {
        let kept = self.f & (S | Z | PV);
        self.a = self.shift(operation, self.a);
        self.set_flags(kept | (self.a & (Y | X)) | (self.f & C));
    }

    /// `BIT`. Y and X come from `leaked`: the register itself, or MEMPTR's high byte.
    #[inline(always)]
    pub(crate) fn test_bit(&mut self, bit: u8, value: u8, leaked: u8) {
        let outcome = logic_flags(value & (1 << bit)) & (S | Z | PV);
        self.set_flags(outcome | H | (leaked & (Y | X)) | (self.f & C));
    }

    #[inline(always)]
    pub(crate) fn decimal_adjust(&mut self) {
        let carry = self.f & C != 0 || self.a > 0x99;
        let low_digit = self.f & H != 0 || self.a & 0x0F > 9;
        let correction = flag_if(carry, 0x60) | flag_if(low_digit, 0x06);
        let result = match self.f & N {
            0 => self.a.wrapping_add(correction),
            _ => self.a.wrapping_sub(correction),
        };
        let half_carry = (self.a ^ result) & H;
        self.a = result;
        self.set_flags(logic_flags(result) | half_carry | (self.f & N) | flag_if(carry, C));
    }

    #[inline(always)]
    pub(crate) fn complement(&mut self) {
        self.a = !self.a;
        self.set_flags((self.f & (S | Z | PV | C)) | (self.a & (Y | X)) | H | N);
    }

    /// SCF and CCF, given their H and C. On a Zilog NMOS part Y and X are A's, joined by F's own
    /// unless the instruction before computed flags.
    #[inline(always)]
    pub(crate) fn set_carry(&mut self, carries: u8, previous_q: u8) {
        let leaked = ((previous_q ^ self.f) | self.a) & (Y | X);
        self.set_flags((self.f & (S | Z | PV)) | leaked | carries);
    }
}
