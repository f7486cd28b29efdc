//! What the host can tell from the memory of a machine that has our ROM.

use zxw_machine::Machine;

use crate::{ROM, symbols};

const RESET: u16 = 0;
const INTERRUPT_HANDLER: u16 = 0x38;

/// Whether our ROM is the one at address 0.
pub(crate) fn is_paged(machine: &Machine) -> bool {
    machine.rom(machine.paging().rom()) == ROM
}

/// Whether our editor, which takes a keyword only from its key, is waiting for a key.
pub fn is_editing(machine: &Machine) -> bool {
    let first_call = machine.peek_word(symbols::ERR_SP).wrapping_sub(2);
    machine.peek_word(first_call) == symbols::EDITOR_GOT_KEY && is_paged(machine)
}

/// Whether a snapshot that has just been restored under our ROM was taken inside another, whose
/// routines lie elsewhere. One of our own looks so too if its program wiped the system variables.
pub fn was_in_other_rom(machine: &Machine) -> bool {
    let regs = &machine.cpu().regs;
    let running = match regs.pc {
        INTERRUPT_HANDLER => machine.peek_word(regs.sp),
        pc => pc,
    };
    running != RESET
        && usize::from(running) < ROM.len()
        && machine.peek_word(symbols::SIGNATURE_AT) != symbols::SIGNATURE
        && is_paged(machine)
}
