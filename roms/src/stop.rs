//! Telling the host that the ROM has met something it lacks.

use std::fmt;

use zxw_machine::{Fence, Machine};

use crate::{ROM, keyword, symbols};

/// What a program needed when the ROM stopped it. It displays as one line for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A line of BASIC that the ROM cannot follow.
    Basic {
        /// The line's number.
        line: u16,
        /// The statement or function at fault, if it was one.
        keyword: Option<String>,
    },
    /// A call or a jump to this address.
    Call(u16),
    /// An IM 2 vector at this address.
    Vector(u16),
    /// This step of the floating-point calculator.
    Calculator(u8),
}

/// Makes a machine that has the built-in ROM stop also for calls into the middle of its routines,
/// and for interrupt vectors read from them. The ROM catches all other stray calls by itself.
pub fn fence(machine: &mut Machine) {
    machine.set_fence(Fence {
        private: symbols::PRIVATE,
        on_call: symbols::ON_CALL,
        first_vector: symbols::FIRST_VECTOR,
        on_vector: symbols::ON_VECTOR,
    });
}

/// Why the built-in ROM has stopped, if it has. Cheap enough to ask after every frame.
pub fn stopped(machine: &Machine) -> Option<Stop> {
    let regs = &machine.cpu().regs;
    let paged_rom = machine.rom(machine.paging().rom());
    if regs.pc != symbols::STOPPED || paged_rom != ROM {
        return None;
    }
    match regs.b().into() {
        symbols::STOP_FOR_BASIC => Some(Stop::Basic {
            line: regs.hl,
            keyword: keyword(regs.c()),
        }),
        symbols::STOP_FOR_CALL => Some(Stop::Call(regs.hl)),
        symbols::STOP_FOR_VECTOR => Some(Stop::Vector(regs.hl)),
        symbols::STOP_FOR_CALCULATOR => Some(Stop::Calculator(regs.hl as u8)),
        _ => None,
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this program needs Sinclair's BASIC: ")?;
        match self {
            Self::Basic { line, keyword } => {
                let what = keyword.as_deref().unwrap_or("some BASIC");
                write!(f, "line {line} uses {what}")
            }
            Self::Call(address) => write!(f, "it calls a routine at {address:#06X}"),
            Self::Vector(address) => write!(f, "it uses an interrupt vector at {address:#06X}"),
            Self::Calculator(step) => write!(f, "it uses calculator step {step:#04X}"),
        }?;
        f.write_str(
            ", which the built-in ROM lacks; add Sinclair's ROMs with `zxw roms import PATH` \
             (`zxw roms --help` says where to get them)",
        )
    }
}
