//! Frames as PNG files, and their comparison with golden ones.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use zxw_machine::{BORDER_SIZE, FRAME_HEIGHT, FRAME_WIDTH};

use crate::exit::failure;
use crate::{files, terminal};

const FILE_LIMIT: u64 = 16 * files::MIB;
const DIFFERENCE_COLOUR: u32 = 0xFF_00_50;

/// Writes a 320x256 frame of `0x00RRGGBB` pixels.
pub fn save(path: &Path, frame: &[u32]) -> Result<()> {
    let mut samples = Vec::with_capacity(frame.len() * 3);
    for pixel in frame {
        samples.extend_from_slice(&pixel.to_be_bytes()[1..]);
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, FRAME_WIDTH as u32, FRAME_HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    files::write(path, &bytes)
}

/// Reads a 320x256 PNG of any colour type and depth.
pub fn load(path: &Path) -> Result<Vec<u32>> {
    let unreadable = |cause| anyhow!("{}: not a readable PNG picture: {cause}", path.display());
    let mut decoder = png::Decoder::new(Cursor::new(files::read(path, FILE_LIMIT)?));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let (width, height) = reader.info().size();
    if (width as usize, height as usize) != (FRAME_WIDTH, FRAME_HEIGHT) {
        return Err(failure(format!(
            "{}: is {width}x{height}, but a frame is {FRAME_WIDTH}x{FRAME_HEIGHT}",
            path.display()
        )));
    }
    let mut samples = vec![0; FRAME_WIDTH * FRAME_HEIGHT * 4];
    let info = reader.next_frame(&mut samples).map_err(unreadable)?;
    let pixels = samples[..info.buffer_size()].chunks(info.color_type.samples());
    let colour = |pixel: &[u8]| match *pixel {
        [red, green, blue, ..] => u32::from_be_bytes([0, red, green, blue]),
        _ => u32::from(pixel[0]) * 0x01_01_01,
    };
    Ok(pixels.map(colour).collect())
}

/// Compares `frame` with the picture at `golden`.
///
/// If they differ, `NAME.actual.png` and `NAME.diff.png` are written beside it and the error says
/// where they differ. With `accept`, the frame becomes the golden one instead.
pub fn expect(golden: &Path, frame: &[u32], accept: bool) -> Result<()> {
    let actual = golden.with_extension("actual.png");
    let diff = golden.with_extension("diff.png");
    match load(golden) {
        Ok(expected) if expected == frame => {}
        _ if accept => {
            files::create_folder(golden.parent().context("a golden frame needs a name")?)?;
            save(golden, frame)?;
            terminal::note(format_args!("accepted {}", golden.display()));
        }
        Ok(expected) => {
            let written = save(&actual, frame).and(save(&diff, &difference(&expected, frame)));
            let advice = match written {
                Ok(()) => format!("see {} and {}", actual.display(), diff.display()),
                Err(error) => format!("{error:#}"),
            };
            let place = describe_difference(&expected, frame);
            return Err(failure(format!(
                "the frame is not {}: {place}; {advice}; --accept takes the new frame",
                golden.display()
            )));
        }
        Err(error) => {
            // The first fault is the one to report, even if this one fails too.
            let _ = save(&actual, frame);
            if golden.exists() {
                return Err(error);
            }
            return Err(anyhow!("{error:#}; --accept makes it from this frame"));
        }
    }
    // An earlier mismatch may have left these, and they are no longer true.
    let _ = (std::fs::remove_file(actual), std::fs::remove_file(diff));
    Ok(())
}

/// The frame in dim grey, with every differing pixel lit.
fn difference(expected: &[u32], actual: &[u32]) -> Vec<u32> {
    let shade = |(&expected, &actual): (&u32, &u32)| {
        if expected != actual {
            return DIFFERENCE_COLOUR;
        }
        let sum: u32 = actual.to_be_bytes().into_iter().map(u32::from).sum();
        sum / 8 * 0x01_01_01
    };
    expected.iter().zip(actual).map(shade).collect()
}

fn describe_difference(expected: &[u32], actual: &[u32]) -> String {
    let (mut left, mut top, mut right, mut bottom) = (FRAME_WIDTH, FRAME_HEIGHT, 0, 0);
    let mut count = 0;
    for index in (0..actual.len()).filter(|&index| expected[index] != actual[index]) {
        let (x, y) = (index % FRAME_WIDTH, index / FRAME_WIDTH);
        (left, top) = (left.min(x), top.min(y));
        (right, bottom) = (right.max(x), bottom.max(y));
        count += 1;
    }
    let place = match (cell(left, top), cell(right, bottom)) {
        (Some(first), Some(last)) if first == last => format!("row {}, column {}", last.1, last.0),
        (Some(first), Some(last)) => {
            format!(
                "rows {}-{}, columns {}-{}",
                first.1, last.1, first.0, last.0
            )
        }
        _ => "reaching into the border".to_owned(),
    };
    match count {
        1 => format!("1 pixel differs, at ({left},{top}), {place}"),
        _ => format!("{count} pixels differ, from ({left},{top}) to ({right},{bottom}), {place}"),
    }
}

/// The column and row of the character cell at a pixel of the frame, unless that is border.
fn cell(x: usize, y: usize) -> Option<(usize, usize)> {
    let column = x.checked_sub(BORDER_SIZE)? / 8;
    let row = y.checked_sub(BORDER_SIZE)? / 8;
    (column < 32 && row < 24).then_some((column, row))
}
