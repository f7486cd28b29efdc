//! What a device's memory holds before anything is assembled: a 48K BASIC that has just run
//! `CLEAR` and `USR`. A snapshot needs this for ROM routines to work.
//!
//! The addresses and meanings are from the Spectrum manual's chapters on memory and the system
//! variables.

use crate::memory::Pages;

/// sjasmplus's choice, which leaves memory free from 0x5D5C up.
pub const DEFAULT_RAM_TOP: u16 = 0x5D5B;

/// What BASIC keeps at the top of its stack: where errors return to, and the mark that ends the
/// GO SUB stack.
pub const STACK: [u8; 4] = [0x03, 0x13, 0x00, 0x3E];

const ATTRIBUTES: std::ops::Range<u16> = 0x5800..0x5B00;
const BLACK_ON_WHITE: u8 = 0x38;
const ERR_SP: u16 = 23613;
const RAMTOP: u16 = 23730;

const CHANNELS: u16 = 23734;
const PROGRAM: u16 = 23755;
const EDIT_LINE: u16 = PROGRAM + 1;
const WORKSPACE: u16 = EDIT_LINE + 2;

const BYTES: [(u16, &[u8]); 13] = [
    (23552, &[0xFF, 0, 0, 0, 0xFF]), // KSTATE: no key is down
    (23561, &[35, 5]),               // REPDEL, REPPER
    (23568, &[1, 0, 6, 0, 11, 0, 1, 0, 1, 0, 6, 0, 16, 0]), // STRMS
    (23608, &[64, 0, 0xFF, 0xCC, 0x01]), // RASP, PIP, ERR_NR, FLAGS, TV_FLAG
    (23620, &[0xFF, 0xFE, 0xFF, 1, BLACK_ON_WHITE]), // NSPPC, PPC, SUBPPC, BORDCR
    (23658, &[0x10, 2]),             // FLAGS2, DF_SZ
    (23679, &[33]),                  // P_POSN
    (23682, &[33, 23]),              // ECHO_E
    (23688, &[33, 24, 33, 23, 1]),   // S_POSN, SPOSNL, SCR_CT
    (23693, &[BLACK_ON_WHITE, 0, BLACK_ON_WHITE]), // ATTR_P, MASK_P, ATTR_T
    // Each channel is an output routine, an input routine and a letter.
    (
        CHANNELS,
        b"\xF4\x09\xA8\x10K\xF4\x09\xC4\x15S\x81\x0F\xC4\x15R\xF4\x09\xC4\x15P\x80",
    ),
    (PROGRAM, &[0x80]), // no lines and no variables
    (EDIT_LINE, &[0x0D, 0x80]),
];

const WORDS: [(u16, u16); 19] = [
    (23606, 0x3C00),      // CHARS
    (23627, PROGRAM),     // VARS
    (23631, CHANNELS),    // CHANS
    (23633, CHANNELS),    // CURCHL
    (23635, PROGRAM),     // PROG
    (23637, PROGRAM),     // NXTLIN
    (23639, PROGRAM - 1), // DATADD
    (23641, EDIT_LINE),   // E_LINE
    (23643, EDIT_LINE),   // K_CUR
    (23645, EDIT_LINE),   // CH_ADD
    (23649, WORKSPACE),   // WORKSP
    (23651, WORKSPACE),   // STKBOT
    (23653, WORKSPACE),   // STKEND
    (23656, 23698),       // MEM
    (23675, 0xFF58),      // UDG
    (23680, 0x5B00),      // PR_CC
    (23684, 0x4000),      // DF_CC
    (23686, 0x50E0),      // DF_CCL
    (23732, 0xFFFF),      // P_RAMT
];

/// Fills in the screen's colours, the system variables, and a stack that ends at `ram_top`.
pub fn start_basic(pages: &mut Pages, ram_top: u16) {
    let stack = ram_top - (STACK.len() as u16 - 1);
    pages.preset(ATTRIBUTES.start, &vec![BLACK_ON_WHITE; ATTRIBUTES.len()]);
    for (address, bytes) in BYTES {
        pages.preset(address, bytes);
    }
    for (address, word) in WORDS
        .into_iter()
        .chain([(ERR_SP, stack), (RAMTOP, ram_top)])
    {
        pages.preset(address, &word.to_le_bytes());
    }
    pages.preset(stack, &STACK);
    pages.basic_stack = Some(stack);
}
