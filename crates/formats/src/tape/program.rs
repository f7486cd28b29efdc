//! Makes the files of a self-starting tape: a BASIC loader, a picture and machine code.

use super::{Block, DATA_FLAG, Header, Tape};
use crate::SCREEN_LEN;

/// The keyword codes that loaders use, from the Spectrum manual's character table.
#[expect(missing_docs, reason = "each is the keyword of its name")]
pub mod token {
    pub const SCREEN: u8 = 0xAA;
    pub const CODE: u8 = 0xAF;
    pub const PEEK: u8 = 0xBE;
    pub const USR: u8 = 0xC0;
    pub const INK: u8 = 0xD9;
    pub const PAPER: u8 = 0xDA;
    pub const OUT: u8 = 0xDF;
    pub const BORDER: u8 = 0xE7;
    pub const REM: u8 = 0xEA;
    pub const LOAD: u8 = 0xEF;
    pub const POKE: u8 = 0xF4;
    pub const RANDOMIZE: u8 = 0xF9;
    pub const CLEAR: u8 = 0xFD;
}

/// Where a BASIC program begins on a machine with no Interface 1.
pub const PROGRAM_ADDRESS: u16 = 23755;

/// Where the screen begins.
pub const SCREEN_ADDRESS: u16 = 0x4000;

/// The low byte of the screen channel's output routine, 0x09F4.
pub const CHANNEL_S_OUTPUT: u16 = 23739;

/// Makes that routine 0x096F, a RET, so that "Bytes:" is not printed over a picture.
pub const SILENT_OUTPUT: u16 = 0x6F;

/// Makes it 0x09F4 again.
pub const USUAL_OUTPUT: u16 = 0xF4;

/// What BASIC needs between a loader's end and RAMTOP: the edit line, the workspace with two
/// headers, the 80 bytes that the ROM's room test insists on, and the stack.
pub const BASIC_WORKSPACE: usize = 180;

/// One tokenised line of BASIC, built from left to right.
#[derive(Clone, Debug, Default)]
pub struct BasicLine(Vec<u8>);

impl BasicLine {
    /// Begins a statement with a keyword from [`token`].
    pub fn statement(self, keyword: u8) -> Self {
        let line = if self.0.is_empty() {
            self
        } else {
            self.bytes(b":")
        };
        line.bytes(&[keyword])
    }

    /// Adds keywords or characters.
    pub fn bytes(mut self, bytes: &[u8]) -> Self {
        self.0.extend(bytes);
        self
    }

    /// Adds a number: its digits, then the hidden five-byte form that BASIC really reads.
    pub fn number(self, value: u16) -> Self {
        let [low, high] = value.to_le_bytes();
        self.bytes(value.to_string().as_bytes())
            .bytes(&[0x0E, 0, 0, low, high, 0])
    }

    /// The line as it lies in memory.
    pub fn numbered(self, number: u16) -> Vec<u8> {
        let length = self.0.len() as u16 + 1;
        [
            &number.to_be_bytes()[..],
            &length.to_le_bytes(),
            &self.0,
            b"\r",
        ]
        .concat()
    }
}

/// The header and data blocks of `bytes`, to load at `address`. At most 65,533 bytes fit.
pub fn code_file(name: &str, address: u16, bytes: &[u8]) -> [Block; 2] {
    [
        Header::code(name, address, bytes.len() as u16).block(),
        Block::standard(DATA_FLAG, bytes),
    ]
}

/// The header and data blocks of a tokenised program, which runs from `line` if one is given.
pub fn program_file(name: &str, line: Option<u16>, program: &[u8]) -> [Block; 2] {
    [
        Header::program(name, line, program.len() as u16).block(),
        Block::standard(DATA_FLAG, program),
    ]
}

/// Why a program cannot be put on a self-starting tape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProgramError {
    /// There is no code.
    #[error("there is no code to put on the tape")]
    Empty,
    /// The code would load over the BASIC that is loading it.
    #[error(
        "code at {origin} ({origin:#06x}) would overlap the tape's BASIC loader; begin at {lowest} ({lowest:#06x}) or above"
    )]
    OverlapsLoader {
        /// Where the code begins.
        origin: u16,
        /// The lowest address above the loader and its stack.
        lowest: u16,
    },
    /// The code begins in the ROM.
    #[error("code at {0} ({0:#06x}) is in the ROM, where a tape cannot load it")]
    InRom(u16),
    /// The code runs past the end of memory.
    #[error("the code runs {0} bytes past the end of memory")]
    TooLong(usize),
    /// The picture is not a screen.
    #[error("the picture has {0} bytes, but a screen has 6912")]
    NotAScreen(usize),
}

/// Machine code, and perhaps a picture to show while it loads.
#[derive(Clone, Copy, Debug)]
pub struct Program<'a> {
    /// The name on the tape; ten characters are kept.
    pub name: &'a str,
    /// 6,912 bytes for the screen.
    pub picture: Option<&'a [u8]>,
    /// The code.
    pub code: &'a [u8],
    /// Where it loads.
    pub origin: u16,
    /// Where it starts running.
    pub entry: u16,
}

impl Program<'_> {
    /// A standard tape that `LOAD ""` loads and starts: BASIC loader, picture, code.
    pub fn tape(&self) -> Result<Tape, ProgramError> {
        self.check()?;
        // Code in the screen or the printer buffer is below BASIC, and needs no CLEAR.
        let below_basic = usize::from(self.origin) + self.code.len() <= 0x5C00;
        let loader = self.loader((!below_basic).then(|| self.origin - 1));
        let lowest = PROGRAM_ADDRESS + (loader.len() + BASIC_WORKSPACE) as u16;
        if !below_basic && self.origin < lowest {
            return Err(ProgramError::OverlapsLoader {
                origin: self.origin,
                lowest,
            });
        }
        let mut blocks = program_file(self.name, Some(10), &loader).to_vec();
        if let Some(picture) = self.picture {
            blocks.extend(code_file(self.name, SCREEN_ADDRESS, picture));
        }
        blocks.extend(code_file(self.name, self.origin, self.code));
        Ok(Tape::new(blocks))
    }

    /// Checks that the picture is a screen and the code lies in RAM.
    pub fn check(&self) -> Result<(), ProgramError> {
        let end = usize::from(self.origin) + self.code.len();
        match self.picture {
            Some(picture) if picture.len() != SCREEN_LEN => {
                Err(ProgramError::NotAScreen(picture.len()))
            }
            _ if self.code.is_empty() => Err(ProgramError::Empty),
            _ if self.origin < SCREEN_ADDRESS => Err(ProgramError::InRom(self.origin)),
            _ if end > 0x10000 => Err(ProgramError::TooLong(end - 0x10000)),
            _ => Ok(()),
        }
    }

    fn loader(&self, ram_top: Option<u16>) -> Vec<u8> {
        let mut line = BasicLine::default();
        if self.picture.is_some() {
            line = line.statement(token::BORDER).number(0);
        }
        if let Some(ram_top) = ram_top {
            line = line.statement(token::CLEAR).number(ram_top);
        }
        if self.picture.is_some() {
            line = line
                .statement(token::LOAD)
                .bytes(b"\"\"")
                .bytes(&[token::SCREEN]);
            line = line.statement(token::POKE).number(CHANNEL_S_OUTPUT);
            line = line.bytes(b",").number(SILENT_OUTPUT);
        }
        line = line
            .statement(token::LOAD)
            .bytes(b"\"\"")
            .bytes(&[token::CODE]);
        if self.picture.is_some() {
            line = line.statement(token::POKE).number(CHANNEL_S_OUTPUT);
            line = line.bytes(b",").number(USUAL_OUTPUT);
        }
        line = line
            .statement(token::RANDOMIZE)
            .bytes(&[token::USR])
            .number(self.entry);
        line.numbered(10)
    }
}
