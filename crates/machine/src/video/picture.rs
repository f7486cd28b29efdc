//! Turns a raster into pixels, redrawing only what changed.

use super::{
    BORDER_COLUMNS, BORDER_SIZE, Beam, FRAME_COLUMNS, FRAME_HEIGHT, FRAME_WIDTH, PAPER_COLUMNS,
    PAPER_LINES, Raster,
};

/// The eight colours and then their bright forms, as `0x00RRGGBB`.
pub const PALETTE: [u32; 16] = [
    0x00_0000, 0x00_00D7, 0xD7_0000, 0xD7_00D7, 0x00_D700, 0x00_D7D7, 0xD7_D700, 0xD7_D7D7,
    0x00_0000, 0x00_00FF, 0xFF_0000, 0xFF_00FF, 0x00_FF00, 0x00_FFFF, 0xFF_FF00, 0xFF_FFFF,
];

const FLASH: u8 = 0x80;

type Cell = [u32; 8];

/// For each bitmap byte, all ones where it has ink.
static INK_MASKS: [Cell; 256] = {
    let mut masks = [[0; 8]; 256];
    let mut bit = 0;
    while bit < 256 * 8 {
        if (bit / 8) & (0x80 >> (bit % 8)) != 0 {
            masks[bit / 8][bit % 8] = u32::MAX;
        }
        bit += 1;
    }
    masks
};

/// An attribute's colours, ready for masking four pixels at a time.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Colours {
    paper: [u32; 4],
    ink_xor_paper: [u32; 4],
}

/// Colours by attribute, in each phase of the flash.
static COLOURS: [[Colours; 256]; 2] = [colours(false), colours(true)];

const fn colours(inverted: bool) -> [Colours; 256] {
    let mut table = [Colours {
        paper: [0; 4],
        ink_xor_paper: [0; 4],
    }; 256];
    let mut attribute = 0;
    while attribute < 256 {
        let ink = PALETTE[attribute & 7 | attribute >> 3 & 8];
        let paper = PALETTE[attribute >> 3 & 15];
        let swapped = inverted && attribute as u8 & FLASH != 0;
        table[attribute] = Colours {
            paper: [if swapped { ink } else { paper }; 4],
            ink_xor_paper: [ink ^ paper; 4],
        };
        attribute += 1;
    }
    table
}

/// The pixels of the last frame that was asked for. They are no part of the machine's state, so a
/// clone starts without them.
#[derive(Default)]
pub(crate) struct Picture(Option<Canvas>);

impl Clone for Picture {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Picture {
    /// The beam's last finished frame, with flashing cells `inverted` or not.
    pub fn draw(&mut self, beam: &Beam, inverted: bool) -> &[u32] {
        let canvas = self.0.get_or_insert_with(Canvas::black);
        let (raster, edition) = beam.finished();
        let flash_changed = canvas.inverted != inverted;
        if flash_changed || canvas.edition != Some(edition) {
            canvas.inverted = inverted;
            canvas.edition = Some(edition);
            canvas.draw_border(raster);
            canvas.draw_paper(raster, flash_changed);
        }
        canvas.cells.as_flattened()
    }
}

/// Pixels, and what they show.
struct Canvas {
    cells: Vec<Cell>,
    shown: Box<Raster>,
    inverted: bool,
    edition: Option<u64>,
}

impl Canvas {
    fn black() -> Self {
        Self {
            cells: vec![[PALETTE[0]; 8]; FRAME_WIDTH * FRAME_HEIGHT / 8],
            shown: Raster::black(),
            inverted: false,
            edition: None,
        }
    }

    fn draw_border(&mut self, raster: &Raster) {
        let lines = self.cells.chunks_exact_mut(FRAME_COLUMNS);
        for (y, (cells, colours)) in lines.zip(&raster.border).enumerate() {
            if self.shown.border[y] == *colours {
                continue;
            }
            self.shown.border[y] = *colours;
            if (BORDER_SIZE..BORDER_SIZE + PAPER_LINES).contains(&y) {
                let right = BORDER_COLUMNS + PAPER_COLUMNS;
                fill_border(&mut cells[..BORDER_COLUMNS], colours);
                fill_border(&mut cells[right..], &colours[right..]);
            } else {
                fill_border(cells, colours);
            }
        }
    }

    fn draw_paper(&mut self, raster: &Raster, flash_changed: bool) {
        let colours = &COLOURS[usize::from(self.inverted)];
        let lines = self.cells.chunks_exact_mut(FRAME_COLUMNS).skip(BORDER_SIZE);
        for (y, cells) in lines.take(PAPER_LINES).enumerate() {
            let (bitmap, attributes) = (&raster.bitmap[y], &raster.attributes[y]);
            let flashes = || attributes.iter().fold(0, |all, one| all | one) & FLASH != 0;
            if self.shown.bitmap[y] == *bitmap
                && self.shown.attributes[y] == *attributes
                && !(flash_changed && flashes())
            {
                continue;
            }
            self.shown.bitmap[y] = *bitmap;
            self.shown.attributes[y] = *attributes;
            let cells = &mut cells[BORDER_COLUMNS..][..PAPER_COLUMNS];
            for ((cell, &byte), &attribute) in cells.iter_mut().zip(bitmap).zip(attributes) {
                let (colours, ink) = (
                    &colours[usize::from(attribute)],
                    &INK_MASKS[usize::from(byte)],
                );
                *cell = std::array::from_fn(|x| {
                    colours.paper[x % 4] ^ (colours.ink_xor_paper[x % 4] & ink[x])
                });
            }
        }
    }
}

#[inline]
fn fill_border(cells: &mut [Cell], colours: &[u8]) {
    for (cell, &colour) in cells.iter_mut().zip(colours) {
        *cell = [PALETTE[usize::from(colour & 7)]; 8];
    }
}
