//! The converters of art and text, given good files and bad ones.

use std::path::Path;

use zxw_game::art::{Art, Field, Place, generate};

const PAGE: usize = 256;

fn field(rows: &[&str]) -> Field {
    Field {
        rows: rows.iter().map(|&row| row.to_owned()).collect(),
        ..Field::default()
    }
}

/// Converts Waterloo's art, with `edit` applied to one file.
fn convert(field: &Field, file: &str, edit: impl Fn(Vec<u8>) -> Vec<u8>) -> Result<Art, String> {
    let read = |path: &str| {
        let bytes = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
        Ok(if path == file { edit(bytes) } else { bytes })
    };
    generate(&read, "waterloo", field)
}

fn with_text(file: &str, edit: impl Fn(String) -> String) -> Result<Art, String> {
    let edit = |bytes| edit(String::from_utf8(bytes).unwrap()).into_bytes();
    convert(&field(&["."]), file, edit)
}

/// Converts a black title picture on which some pixels have other colours.
fn with_title(width: u32, pixels: &[(usize, usize, [u8; 3])]) -> Result<Art, String> {
    let mut samples = vec![0; width as usize * 192 * 3];
    for &(x, y, colour) in pixels {
        samples[(y * width as usize + x) * 3..][..3].copy_from_slice(&colour);
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, 192);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&samples).unwrap();
    writer.finish().unwrap();
    convert(&field(&["."]), "art/waterloo/title.png", |_| file.clone())
}

/// The eight pixel rows of one quarter of a cell.
fn quarter(field: &Field, [x, y]: [usize; 2], quarter: usize) -> [u8; 8] {
    let art = convert(field, "", |bytes| bytes).unwrap();
    let landscape = art.files.iter().find(|file| file.0 == "landscape.bin");
    let pages = &landscape.unwrap().1;
    assert_eq!(pages.len(), 16 * PAGE);
    let tile = usize::from(pages[13 * PAGE + y * 32 + x]);
    let glyph = usize::from(pages[(9 + quarter) * PAGE + tile]);
    std::array::from_fn(|row| pages[row * PAGE + glyph])
}

#[test]
fn a_title_pixel_lands_where_the_spectrum_keeps_it() {
    // Pixel 9,75 is in the second third, character row 1, line 3, column 1.
    let screen = with_title(256, &[(9, 75, [255, 0, 0])]).unwrap().screen;
    assert_eq!(screen[2048 + 3 * 256 + 32 + 1], 0b0100_0000);
    assert_eq!(screen[6144 + 9 * 32 + 1], 0b0100_0010);
    assert_eq!(screen[..6144].iter().filter(|&&byte| byte != 0).count(), 1);
}

#[test]
fn a_title_that_the_spectrum_cannot_show_is_refused() {
    let clash = with_title(256, &[(8, 16, [215, 0, 0]), (15, 23, [0, 0, 215])]);
    assert_eq!(
        clash.unwrap_err(),
        "art/waterloo/title.png: the 8x8 cell at pixel 8,16 has more than two colours"
    );
    let halves = (0..64).map(|i| (i % 8, i / 8, [if i < 32 { 215 } else { 255 }, 0, 0]));
    let mixed = with_title(256, &halves.collect::<Vec<_>>());
    assert!(mixed.unwrap_err().contains("bright colour with a plain"));
    assert!(with_title(255, &[]).unwrap_err().contains("255x192"));
    let not_a_picture = convert(&field(&["."]), "art/waterloo/title.png", |_| vec![1, 2]);
    assert!(not_a_picture.unwrap_err().contains("not a readable PNG"));
}

#[test]
fn a_fault_in_a_sheet_or_a_message_names_its_line() {
    let long = format!("a: {}", "x".repeat(33));
    for (file, text, fault) in [
        ("art/marks.txt", "@ a b\n#", ":2: 1 pictures here"),
        ("art/marks.txt", "@ a\n##\n#", ":3: `a` has rows of two"),
        ("art/marks.txt", "@ a\n#z", ":2: 'z' is not a colour"),
        ("art/marks.txt", "\n@ a\n##", ":2: `a` must be 8x8 or 16x16"),
        ("art/text.txt", "a: b\nno name", ":2: expected"),
        ("art/text.txt", "a: {b", ":1: a field is a name"),
        ("art/text.txt", "a: b\n- a c", ":2: there is no message `c`"),
        ("art/text.txt", "a: é", ":1: the font has no 'é'"),
        ("art/text.txt", &long, ":1: 33 characters do not fit"),
    ] {
        let error = with_text(file, |_| text.to_owned()).unwrap_err();
        assert!(error.starts_with(&format!("{file}{fault}")), "{error}");
    }
}

#[test]
fn files_saved_on_windows_give_the_same_art() {
    let plain = with_text("", |text| text).unwrap();
    for file in ["art/waterloo/terrain.txt", "art/waterloo/text.txt"] {
        let art = with_text(file, |text| {
            format!("\u{feff}{}", text.replace('\n', "\r\n"))
        });
        assert_eq!(art.unwrap().files, plain.files);
    }
}

#[test]
fn a_stream_reaches_the_edge_of_its_cell_only_where_it_runs_on() {
    let field = field(&["....", ".~~.", "...."]);
    let touches = |cell, side, bit: u8| quarter(&field, cell, side).iter().any(|r| r & bit != 0);
    assert!(touches([1, 1], 1, 0x01) && touches([2, 1], 0, 0x80));
    assert!(!touches([1, 1], 0, 0x80) && !touches([2, 1], 1, 0x01));
}

#[test]
fn the_most_varied_battlefield_still_fits() {
    let mut random = fastrand::Rng::with_seed(1815);
    let mut letter = || char::from(b"...~~ww^^VhC"[random.usize(..12)]);
    let place = |n: u8| Place {
        name: format!("Place number {n} \"é"),
        at: (n, n),
        size: (1, 1),
        label: true,
    };
    let field = Field {
        rows: (0..24)
            .map(|_| (0..32).map(|_| letter()).collect())
            .collect(),
        places: (0..24).map(place).collect(),
        roads: (0..24).map(|n| vec![(0, n), (31, 23 - n)]).collect(),
        ..Field::default()
    };
    let x = field.rows[0].find('C').unwrap();
    assert_ne!(quarter(&field, [x, 0], 0), [0; 8]);
}
