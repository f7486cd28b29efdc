//! `LD`.

use super::EXTENDED;
use super::operand::{Byte, Operand, Pair};
use crate::assembler::Assembler;

impl Assembler<'_> {
    /// False if the Z80 has no such instruction.
    pub(super) fn load(&mut self, to: &Operand, from: &Operand) -> bool {
        use Operand::{AtPair, Memory};
        match (to, from) {
            (&Operand::Byte(to), &Operand::Byte(from)) => return self.load_byte(to, from),
            (Operand::Byte(Byte::A), &AtPair(pair @ (Pair::BC | Pair::DE))) => {
                self.emit(&[0x0A | pair.code << 4])
            }
            (&AtPair(pair @ (Pair::BC | Pair::DE)), Operand::Byte(Byte::A)) => {
                self.emit(&[0x02 | pair.code << 4])
            }
            (Operand::Byte(Byte::A), Operand::I) => self.emit(&[EXTENDED, 0x57]),
            (Operand::Byte(Byte::A), Operand::R) => self.emit(&[EXTENDED, 0x5F]),
            (Operand::I, Operand::Byte(Byte::A)) => self.emit(&[EXTENDED, 0x47]),
            (Operand::R, Operand::Byte(Byte::A)) => self.emit(&[EXTENDED, 0x4F]),
            (Operand::Pair(Pair::SP), Operand::Pair(from)) if from.is_like_hl() => {
                self.emit_indexed(from.index, 0xF9)
            }
            (register @ (Operand::Byte(Byte::A) | Operand::Pair(_)), Memory(address, _))
            | (Memory(address, _), register @ (Operand::Byte(Byte::A) | Operand::Pair(_))) => {
                let reads = if matches!(from, Memory(..)) { 0x08 } else { 0 };
                match register {
                    Operand::Pair(pair) if pair.is_like_hl() => {
                        self.emit_indexed(pair.index, 0x22 | reads)
                    }
                    Operand::Pair(pair) => self.emit(&[EXTENDED, 0x43 | pair.code << 4 | reads]),
                    _ => self.emit(&[0x32 | reads]),
                }
                self.emit_immediate(address, 2);
            }
            (Operand::Pair(to), Operand::Number(value)) => {
                self.emit_indexed(to.index, 0x01 | to.code << 4);
                self.emit_immediate(value, 2);
            }
            (&Operand::Byte(to), _) => {
                // sjasmplus keeps the low byte of `ld b,(address)`, which is never what was meant.
                let is_address = matches!(from, Memory(value, _) if value.number > 0xFF);
                let Some(value) = from.number().filter(|_| !is_address) else {
                    return false;
                };
                self.emit_on(to, 0x06 | to.code << 3);
                self.emit_immediate(value, 1);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn load_byte(&mut self, to: Byte, from: Byte) -> bool {
        // One prefix serves both operands, so a half of IX cannot meet H, L, memory or IY.
        let clashes = |half: Byte, other: Byte| {
            half.is_half()
                && (other.is_memory() || matches!(other.code, 4 | 5) && other.index != half.index)
        };
        if to.is_memory() && from.is_memory() || clashes(to, from) || clashes(from, to) {
            return false;
        }
        self.emit_on(
            if to.index.is_some() { to } else { from },
            0x40 | to.code << 3 | from.code,
        );
        true
    }
}
