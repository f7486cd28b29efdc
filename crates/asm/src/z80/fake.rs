//! sjasmplus's fake instructions, each of which stands for a few real ones.
//!
//! Every function here returns false if there is no such fake.

use super::mnemonic::{Arithmetic, Shift};
use super::operand::{Byte, Operand, Pair};
use crate::assembler::Assembler;
use crate::directives::Fakes;

const OR_A: u8 = 0xB7;
const EX_DE_HL: u8 = 0xEB;

/// The pair and the memory of a 16-bit move through `(hl)` or `(ix+offset)`, and whether it reads.
fn pair_and_memory(to: &Operand, from: &Operand) -> Option<(Pair, Byte, bool)> {
    let (pair, memory, reads) = match (to, from) {
        (&Operand::Pair(pair), &Operand::Byte(memory)) => (pair, memory, true),
        (&Operand::Byte(memory), &Operand::Pair(pair)) => (pair, memory, false),
        _ => return None,
    };
    let fits = matches!(pair, Pair::BC | Pair::DE) || pair == Pair::HL && memory.index.is_some();
    (fits && memory.is_memory()).then_some((pair, memory, reads))
}

impl Assembler<'_> {
    /// Objects to the fake just assembled, if the options say so. Always true.
    pub(super) fn allow_fake(&mut self) -> bool {
        match self.pass.syntax.fakes {
            Fakes::Allowed => {}
            Fakes::Warned
                if self
                    .comment()
                    .is_some_and(|comment| comment.contains("fake")) => {}
            Fakes::Warned => {
                self.warn_statement("this is a fake instruction, which stands for several")
            }
            Fakes::Refused => {
                self.fail_statement("the Z80 has no such instruction, and fake ones are turned off")
            }
        }
        true
    }

    fn move_byte(&mut self, register: Byte, memory: Byte, reads: bool) {
        if reads {
            self.load_byte(register, memory)
        } else {
            self.load_byte(memory, register)
        };
    }

    /// `ld de,hl`, `ld bc,(hl)`, `ld (ix+1),de` and the like.
    pub(super) fn load_pair(&mut self, to: &Operand, from: &Operand) -> bool {
        if let (&Operand::Pair(to_pair), &Operand::Pair(from_pair)) = (to, from) {
            return if to_pair == Pair::SP || from_pair == Pair::SP {
                false
            } else if to_pair.is_like_hl() && from_pair.is_like_hl() && to_pair != from_pair {
                self.stack(0xC5, from) && self.stack(0xC1, to)
            } else {
                self.load_byte(to_pair.high(), from_pair.high())
                    && self.load_byte(to_pair.low(), from_pair.low())
            };
        }
        let Some((pair, memory, reads)) = pair_and_memory(to, from) else {
            return false;
        };
        self.move_byte(pair.low(), memory, reads);
        if memory.index.is_none() {
            self.step_pair(Pair::HL, false);
            self.move_byte(pair.high(), memory, reads);
            self.step_pair(Pair::HL, true);
        } else {
            if memory.offset == i8::MAX {
                self.fail_statement("the second byte's offset would be 128, and the most is 127");
            }
            self.move_byte(
                pair.high(),
                Byte {
                    offset: memory.offset.wrapping_add(1),
                    ..memory
                },
                reads,
            );
        }
        true
    }

    /// `ldi a,(hl)`, `ldd (de),a`, `ldi bc,(ix+1)` and the like.
    pub(super) fn load_and_step(&mut self, to: &Operand, from: &Operand, down: bool) -> bool {
        if let Some((pair, memory, reads)) = pair_and_memory(to, from).filter(|_| !down) {
            for half in [pair.low(), pair.high()] {
                self.move_byte(half, memory, reads);
                self.step_pair(Pair::hl_or(memory.index), false);
            }
            return true;
        }
        let pointer = [to, from].into_iter().find_map(|operand| match *operand {
            Operand::AtPair(pair) => Some(pair),
            Operand::Byte(byte) if byte.is_memory() => Some(Pair::hl_or(byte.index)),
            _ => None,
        });
        let Some(pointer) = pointer.filter(|_| self.load(to, from)) else {
            return false;
        };
        self.step_pair(pointer, down);
        true
    }

    /// `srl hl` and the like.
    pub(super) fn shift_pair(&mut self, shift: Shift, pair: Pair) -> bool {
        let (first, carry_on, second) = match shift {
            _ if pair.index.is_some() || pair == Pair::SP => return false,
            Shift::Rlc | Shift::Rrc => return false,
            Shift::Sla if pair == Pair::HL => {
                return self.arithmetic16(Arithmetic::Add, pair, pair);
            }
            Shift::Rl | Shift::Sla | Shift::Sll => (pair.low(), Shift::Rl, pair.high()),
            Shift::Rr | Shift::Sra | Shift::Srl => (pair.high(), Shift::Rr, pair.low()),
        };
        self.emit_bits((shift as u8) << 3, first, None)
            && self.emit_bits((carry_on as u8) << 3, second, None)
    }

    /// `sub hl,bc`, and arithmetic on DE by way of HL.
    pub(super) fn fake_arithmetic16(
        &mut self,
        operation: Arithmetic,
        to: Pair,
        from: Pair,
    ) -> bool {
        match (operation, to) {
            _ if from.index.is_some() => false,
            (Arithmetic::Sub, Pair::HL | Pair::DE) => {
                self.emit(&[OR_A]);
                self.arithmetic16(Arithmetic::Sbc, to, from)
                    || self.fake_arithmetic16(Arithmetic::Sbc, to, from)
            }
            (Arithmetic::Add | Arithmetic::Adc | Arithmetic::Sbc, Pair::DE) => {
                let exchanged = match from {
                    Pair::DE => Pair::HL,
                    Pair::HL => Pair::DE,
                    other => other,
                };
                self.emit(&[EX_DE_HL]);
                self.arithmetic16(operation, Pair::HL, exchanged);
                self.emit(&[EX_DE_HL]);
                true
            }
            _ => false,
        }
    }
}
