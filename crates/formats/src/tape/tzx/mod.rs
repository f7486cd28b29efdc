//! TZX 1.20 files.

mod read;
mod write;

pub use read::read;
pub use write::write;

/// How a TZX file begins. The version's two bytes follow.
pub const SIGNATURE: &[u8] = b"ZXTape!\x1A";

/// The byte with which each kind of block begins.
pub(super) mod id {
    pub const STANDARD: u8 = 0x10;
    pub const TURBO: u8 = 0x11;
    pub const TONE: u8 = 0x12;
    pub const PULSES: u8 = 0x13;
    pub const PURE_DATA: u8 = 0x14;
    pub const DIRECT: u8 = 0x15;
    pub const CSW: u8 = 0x18;
    pub const GENERALISED: u8 = 0x19;
    pub const PAUSE: u8 = 0x20;
    pub const GROUP_START: u8 = 0x21;
    pub const GROUP_END: u8 = 0x22;
    pub const JUMP: u8 = 0x23;
    pub const LOOP_START: u8 = 0x24;
    pub const LOOP_END: u8 = 0x25;
    pub const CALL: u8 = 0x26;
    pub const RETURN: u8 = 0x27;
    pub const SELECT: u8 = 0x28;
    pub const STOP_IF_48K: u8 = 0x2A;
    pub const SET_LEVEL: u8 = 0x2B;
    pub const TEXT: u8 = 0x30;
    pub const MESSAGE: u8 = 0x31;
    pub const ARCHIVE_INFO: u8 = 0x32;
    pub const HARDWARE: u8 = 0x33;
    /// Withdrawn in 1.20.
    pub const EMULATION_INFO: u8 = 0x34;
    pub const CUSTOM_INFO: u8 = 0x35;
    /// Withdrawn in 1.20.
    pub const SNAPSHOT: u8 = 0x40;
    pub const GLUE: u8 = 0x5A;
}
