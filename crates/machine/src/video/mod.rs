//! The ULA's picture, in two stages.
//!
//! [`Beam`] notes which bytes and border colours the ULA saw in each cell of eight pixels. That is
//! machine state, and cheap. [`Picture`] turns a finished frame of them into pixels, only when
//! asked, and only where they differ from the last frame that it drew.

mod beam;
mod picture;

pub(crate) use beam::Beam;
pub use picture::PALETTE;
pub(crate) use picture::Picture;

/// The width of a frame in pixels.
pub const FRAME_WIDTH: usize = 320;
/// The height of a frame in pixels.
pub const FRAME_HEIGHT: usize = 256;
/// The width of the border on every side, in pixels.
pub const BORDER_SIZE: usize = 32;
/// The bytes of a screen: the bitmap, then the attributes.
pub const SCREEN_SIZE: usize = BITMAP_SIZE + 768;

pub(crate) const PAPER_LINES: usize = 192;
/// How much of each paper line the ULA spends reading the screen.
pub(crate) const FETCH_T_STATES: u32 = 128;

const BITMAP_SIZE: usize = 6144;
const PAPER_COLUMNS: usize = 32;
const FRAME_COLUMNS: usize = FRAME_WIDTH / 8;
const BORDER_COLUMNS: usize = BORDER_SIZE / 8;

/// What the ULA saw in each cell of one frame.
#[derive(Clone)]
struct Raster {
    bitmap: [[u8; PAPER_COLUMNS]; PAPER_LINES],
    attributes: [[u8; PAPER_COLUMNS]; PAPER_LINES],
    /// The border colour, noted behind the paper too.
    border: [[u8; FRAME_COLUMNS]; FRAME_HEIGHT],
}

impl Raster {
    /// An all-black frame.
    fn black() -> Box<Self> {
        Box::new(Self {
            bitmap: [[0; PAPER_COLUMNS]; PAPER_LINES],
            attributes: [[0; PAPER_COLUMNS]; PAPER_LINES],
            border: [[0; FRAME_COLUMNS]; FRAME_HEIGHT],
        })
    }
}

/// Converts between a paper line and its row of 32 bytes in the bitmap, either way.
const fn interleave(line: usize) -> usize {
    line & 0xC0 | (line & 0x07) << 3 | (line & 0x38) >> 3
}

const fn bitmap_offset(line: usize) -> usize {
    interleave(line) * PAPER_COLUMNS
}

const fn attribute_offset(line: usize) -> usize {
    BITMAP_SIZE + line / 8 * PAPER_COLUMNS
}
