//! Draws boxes and text over a frame, in the frame's own pixels so that they scale as sharply.

use std::sync::LazyLock;

use zxw_machine::{FRAME_HEIGHT, FRAME_WIDTH};

/// A glyph's rows, from the top, each with its leftmost pixel in bit 7.
#[derive(Clone, Copy, Default)]
struct Glyph {
    rows: [u8; 8],
    width: usize,
}

impl Glyph {
    /// The glyph without its blank columns.
    fn trimmed(rows: [u8; 8]) -> Self {
        let ink = rows.iter().fold(0, |ink, row| ink | row);
        if ink == 0 {
            return Self { rows, width: 2 };
        }
        Self {
            rows: rows.map(|row| row << ink.leading_zeros()),
            width: (8 - ink.leading_zeros() - ink.trailing_zeros()) as usize,
        }
    }
}

/// The boot ROM's font, set proportionally.
static TEXT: LazyLock<Vec<Glyph>> = LazyLock::new(|| {
    zxw_rom::FONT
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(Glyph::trimmed)
        .collect()
});

/// Capitals five pixels high, for the legends of the keys.
static TINY: LazyLock<Vec<Glyph>> = LazyLock::new(|| {
    let mut glyphs = vec![Glyph::trimmed([0; 8]); TEXT.len()];
    let lines: Vec<_> = include_str!("tiny_font.txt").lines().collect();
    // Each band of the sheet is a line of names, five of pixels, and a gap. A glyph has six columns.
    for band in lines.chunks(7) {
        for (column, name) in band[0].char_indices().filter(|(_, name)| *name != ' ') {
            let mut rows = [0; 8];
            for (row, line) in rows.iter_mut().zip(&band[1..6]) {
                let pixels = line.bytes().skip(column).take(5).zip((0..8).rev());
                *row = pixels
                    .map(|(pixel, bit)| u8::from(pixel == b'#') << bit)
                    .sum();
            }
            glyphs[index(name)] = Glyph::trimmed(rows);
        }
    }
    glyphs
});

fn index(character: char) -> usize {
    let code = match character {
        '£' => 0x60,
        '©' => 0x7F,
        '`' => 0x27,
        ' '..='~' => character as usize,
        _ => 0x3F,
    };
    code - 0x20
}

/// A typeface.
#[derive(Clone, Copy)]
pub enum Font {
    /// Eight pixels high.
    Text,
    /// Five pixels high: capitals, digits and a little punctuation.
    Tiny,
}

impl Font {
    fn glyph(self, character: char) -> Glyph {
        match self {
            Self::Text => TEXT[index(character)],
            Self::Tiny => TINY[index(character)],
        }
    }

    /// The width of `text` in pixels.
    pub fn width(self, text: &str) -> usize {
        let advances = text
            .chars()
            .map(|character| self.glyph(character).width + 1);
        advances.sum::<usize>().saturating_sub(1)
    }

    /// The length in bytes of the start of `text` that fits in `width` pixels.
    fn fitting(self, text: &str, width: usize) -> usize {
        let mut used = 0;
        let overflow = text.char_indices().find(|&(_, character)| {
            used += self.glyph(character).width + 1;
            used > width + 1
        });
        overflow.map_or(text.len(), |(at, _)| at)
    }

    /// `text`, cut short with dots if it is wider than `width`.
    pub fn shortened(self, text: &str, width: usize) -> String {
        if self.fitting(text, width) == text.len() {
            return text.to_owned();
        }
        let room = width.saturating_sub(self.width("...") + 1);
        format!("{}...", &text[..self.fitting(text, room)])
    }

    /// `text` in lines no wider than `width`, broken after spaces and slashes where it has them.
    pub fn wrapped(self, mut text: &str, width: usize) -> Vec<&str> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let mut end = self.fitting(text, width);
            if end < text.len() {
                end = text[..end].rfind([' ', '/', '\\']).map_or(end, |at| at + 1);
            }
            lines.push(text[..end].trim_end());
            text = &text[end..];
        }
        lines
    }
}

/// A frame to draw on. Whatever falls outside it is clipped.
#[derive(Default)]
pub struct Canvas(Vec<u32>);

impl Canvas {
    /// Starts again from `frame`.
    pub fn start(&mut self, frame: &[u32]) {
        self.0.clear();
        self.0.extend_from_slice(frame);
    }

    /// The result.
    pub fn pixels(&self) -> &[u32] {
        &self.0
    }

    /// Darkens everything to a quarter.
    pub fn dim(&mut self) {
        for pixel in &mut self.0 {
            *pixel = *pixel >> 2 & 0x3F_3F_3F;
        }
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, x: usize, y: usize, width: usize, height: usize, colour: u32) {
        let (left, right) = (x.min(FRAME_WIDTH), (x + width).min(FRAME_WIDTH));
        for row in y..(y + height).min(FRAME_HEIGHT) {
            self.0[row * FRAME_WIDTH..][left..right].fill(colour);
        }
    }

    /// Fills a rectangle but for its four corner pixels.
    pub fn plate(&mut self, x: usize, y: usize, width: usize, height: usize, colour: u32) {
        self.fill(x + 1, y, width - 2, height, colour);
        self.fill(x, y + 1, width, height - 2, colour);
    }

    /// Writes `text` with its top left corner at `x`, `y`.
    pub fn write(&mut self, font: Font, mut x: usize, y: usize, text: &str, colour: u32) {
        for glyph in text.chars().map(|character| font.glyph(character)) {
            for (down, row) in glyph.rows.into_iter().enumerate() {
                for across in (0..glyph.width).filter(|across| row << across & 0x80 != 0) {
                    self.fill(x + across, y + down, 1, 1, colour);
                }
            }
            x += glyph.width + 1;
        }
    }

    /// Writes `text` so that it ends at `right`.
    pub fn write_right(&mut self, font: Font, right: usize, y: usize, text: &str, colour: u32) {
        self.write(
            font,
            right.saturating_sub(font.width(text)),
            y,
            text,
            colour,
        );
    }

    /// Writes `text` with its middle at `centre`.
    pub fn write_centred(&mut self, font: Font, centre: usize, y: usize, text: &str, colour: u32) {
        self.write(
            font,
            centre.saturating_sub(font.width(text) / 2),
            y,
            text,
            colour,
        );
    }
}
