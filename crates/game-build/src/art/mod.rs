//! Turns the editable art and text under `art/` into the data that the Z80 code includes.

mod frieze;
mod landscape;
mod lettering;
mod phrases;
mod picture;
mod sheet;
mod text;
mod tiles;
mod title;

use crate::Record;
use crate::scenario::Side;
use picture::Picture;
use sheet::Sheet;
pub(crate) use text::Wording;

/// Reads a file by its path under the game's source folder.
pub type Read<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// A named part of the battlefield.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// What the status line calls it.
    pub name: String,
    /// Its top left cell, as x and y.
    pub at: (u8, u8),
    /// Its width and height in cells.
    pub size: (u8, u8),
    /// Whether the name is also written on the map.
    pub label: bool,
    /// The men that it counts as in the verdict. With none, it is decoration.
    pub worth: u32,
    /// Who holds it at the start.
    pub held_by: Option<Side>,
    /// The scenario keys that only its game has. The art reads none.
    pub own: Record,
}

/// What a scenario says about the look of its battlefield.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Field {
    /// The battle's name.
    pub name: String,
    /// One terrain letter for each cell, north row first.
    pub rows: Vec<String>,
    /// The named places, the most important first.
    pub places: Vec<Place>,
    /// Each road as the cells at which it bends.
    pub roads: Vec<Vec<(u8, u8)>>,
    /// Where units start. Names are written elsewhere if there is room.
    pub occupied: Vec<(u8, u8)>,
    pub(crate) wording: Wording,
    /// Whether the loading picture is to be drawn from the name and the field.
    pub(crate) has_own_title: bool,
    /// The most bytes that the landscape may take, if it can be made so plain.
    pub(crate) landscape_budget: Option<usize>,
}

/// The converted art of one game and battlefield.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Art {
    /// Files for `include` and `incbin`, by name.
    pub files: Vec<(String, Vec<u8>)>,
    /// The loading picture, as the 6,912 bytes of the screen.
    pub screen: Vec<u8>,
    /// Characters 32 to 127, eight bytes each.
    pub font: Vec<u8>,
}

const SCREEN_BYTES: usize = 6912;
const FONT_CHARACTERS: usize = 96;
const VERDICT: &str = "art/verdict.txt";

/// Converts the shared art, and that of `game`, for one battlefield.
///
/// # Errors
/// One line that names the file at fault and the cause.
pub fn generate(read: Read, game: &str, field: &Field) -> Result<Art, String> {
    let sheet = |path: &str| Sheet::parse(path, &read_text(read, path)?);
    let font = sheet("art/font.txt")?.bitmaps()?;
    if font.len() != FONT_CHARACTERS * 8 {
        return Err(format!(
            "art/font.txt: the font must be {FONT_CHARACTERS} pictures of 8x8"
        ));
    }
    let small_font = sheet("art/small_font.txt")?;
    let terrain = sheet(&format!("art/{game}/terrain.txt"))?;
    let counters = sheet(&format!("art/{game}/counters.txt"))?;

    let mut messages = Vec::new();
    for path in ["art/text.txt".to_owned(), format!("art/{game}/text.txt")] {
        messages = text::parse(&path, &read_text(read, &path)?, messages)?;
    }

    let messages = field.wording.apply(messages);

    let landscape = landscape::paint(&terrain, &small_font, field)?;
    let title = format!("art/{game}/title.png");
    let screen = match field.has_own_title {
        true => title::draw(field, &landscape, &font)?,
        false => screen(&read(&title)?).map_err(|cause| format!("{title}: {cause}"))?,
    };
    let text = text::Text::new(&messages)?;
    let files = [
        ("font.bin", font.clone()),
        ("small_marks.bin", lettering::marks(&small_font)?),
        ("mark_pictures.asm", sheet("art/marks.txt")?.source("mark")?),
        ("counter_pictures.asm", counters.source("counter")?),
        ("overview.bin", landscape::overview(&terrain)?),
        ("terrain_pieces.bin", landscape::pieces(&terrain)?),
        ("places.bin", places(&field.places)),
        ("text.asm", text.packed().into_bytes()),
        // Larger forms of the same, which users' copies of the first release's sources include.
        ("landscape.bin", landscape.pages()),
        ("messages.asm", text.packed_by_pairs().into_bytes()),
    ];
    // The first release's sources have no such picture.
    let verdict = match read(VERDICT) {
        Ok(_) => Some(("verdict.bin", frieze::encode(&sheet(VERDICT)?)?)),
        Err(_) => None,
    };
    let files = files.into_iter().chain(landscape.files()).chain(verdict);
    Ok(Art {
        files: files
            .map(|(name, bytes)| (name.to_owned(), bytes))
            .collect(),
        screen,
        font,
    })
}

/// The bytes of the screen, from a PNG of its size or from a file that is those bytes.
///
/// # Errors
/// Why it is neither.
pub fn screen(file: &[u8]) -> Result<Vec<u8>, String> {
    match file.len() == SCREEN_BYTES && !file.starts_with(b"\x89PNG") {
        true => Ok(file.to_vec()),
        false => Picture::from_png(file)?.to_screen(),
    }
}

fn read_text(read: Read, path: &str) -> Result<String, String> {
    Ok(zxw_formats::text::decode(&read(path)?))
}

/// Each place as x, width, y, height and a name whose last character has bit 7 set; then 255.
fn places(places: &[Place]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for place in places {
        if let Some((last, rest)) = place.name.as_bytes().split_last() {
            bytes.extend([place.at.0, place.size.0, place.at.1, place.size.1]);
            bytes.extend(rest);
            bytes.push(last | 0x80);
        }
    }
    bytes.push(u8::MAX);
    bytes
}

/// The lines of a sheet or a text file that are not comments, numbered from 1.
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim_end))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with(';'))
}

/// Whether `name` can be part of an assembler label.
fn is_label(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_')
}

/// The place of `item` in `known`, to which it is added if it is new.
fn number<T: PartialEq>(known: &mut Vec<T>, item: T) -> usize {
    known.iter().position(|k| *k == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}
