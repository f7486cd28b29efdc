//! Finds the samples in a WAV file.
//!
//! hound, which writes our WAV files, refuses much that recorders leave behind: a length that was
//! never filled in, a last frame cut short, the pad byte after a chunk of odd size, 64-bit floats.

use std::ops::Range;

use crate::tape::reader::{Fault, Reader};

const PCM: u16 = 1;
const FLOAT: u16 = 3;
const EXTENSIBLE: u16 = 0xFFFE;

/// Below this the ROM's pulses are lost; above it lies nothing that a recorder makes.
const RATES: std::ops::RangeInclusive<u32> = 4000..=768_000;

/// Programs that write to a pipe declare a length of 0, or of at least this.
const UNKNOWN_LENGTH: usize = 0x7FFF_0000;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Unsigned8,
    Signed16,
    /// 24 or 32 bits, of which the top 24 are plenty.
    SignedWide,
    Float32,
    Float64,
}

/// The sound in a WAV file, still in the file's bytes.
pub(super) struct Samples<'a> {
    pub rate: u32,
    pub channels: usize,
    /// What is wrong, if the file ends before its sound does.
    pub cut_off: Option<Fault>,
    encoding: Encoding,
    /// Bytes in one sample of one channel.
    width: usize,
    data: &'a [u8],
}

impl<'a> Samples<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        let cut = |_| "the WAV file is cut off before its sound begins".to_owned();
        if !super::has_signature(bytes) {
            return Err("the WAV header is cut off or damaged".into());
        }
        let mut reader = Reader::new(&bytes[12..]);
        let mut format = None;
        loop {
            let (tag, length) = (
                reader.bytes(4).map_err(cut)?,
                reader.number(4).map_err(cut)?,
            );
            if tag == b"data" {
                let format =
                    format.ok_or("the WAV file does not say what format its sound is in")?;
                return Self::new(format, length, reader.remaining());
            }
            let body = reader.bytes(length).map_err(cut)?;
            if tag == b"fmt " {
                format = Some(body);
            }
            // Not every writer pads a chunk of odd size, but no tag begins with 0.
            if length % 2 == 1 && reader.remaining().first() == Some(&0) {
                reader.u8().map_err(cut)?;
            }
        }
    }

    fn new(format: &[u8], declared: usize, rest: &'a [u8]) -> Result<Self, String> {
        let (tag, channels, rate, bits) =
            read_format(format).map_err(|fault| format!("the WAV file's format chunk {fault}"))?;
        let width = usize::from(bits).div_ceil(8);
        let encoding = match (tag, width) {
            (PCM, 1) => Encoding::Unsigned8,
            (PCM, 2) => Encoding::Signed16,
            (PCM, 3 | 4) => Encoding::SignedWide,
            (FLOAT, 4) => Encoding::Float32,
            (FLOAT, 8) => Encoding::Float64,
            _ => {
                return Err(format!(
                    "the sound is in WAV format {tag:#x} with {bits} bits; save it as uncompressed PCM"
                ));
            }
        };
        if channels == 0 {
            return Err("the WAV file has no channels".into());
        }
        if !RATES.contains(&rate) {
            return Err(format!(
                "the sample rate is {rate} Hz; it must be from {} to {}",
                RATES.start(),
                RATES.end()
            ));
        }
        let (data, cut_off) = match Reader::new(rest).declared(declared) {
            _ if declared == 0 || declared >= UNKNOWN_LENGTH => (rest, None),
            Ok(data) => (data, None),
            Err(_) => (
                rest,
                Some(format!(
                    "is cut off: the file declares {declared} bytes of sound, but has {}",
                    rest.len()
                )),
            ),
        };
        Ok(Self {
            rate,
            channels: channels.into(),
            cut_off,
            encoding,
            width,
            data,
        })
    }

    /// The number of samples in each channel.
    pub fn len(&self) -> usize {
        self.data.len() / (self.width * self.channels)
    }

    /// Some samples of the first two channels, each weighted by `mix` and added, from -1 to 1.
    pub fn read(&self, range: Range<usize>, mix: [f32; 2]) -> Vec<f32> {
        let (width, frame) = (self.width, self.width * self.channels);
        let frames = self.data[range.start * frame..range.end * frame].chunks_exact(frame);
        if mix[1] == 0.0 {
            return frames
                .map(|frame| mix[0] * self.value(&frame[..width]))
                .collect();
        }
        frames
            .map(|frame| {
                mix[0] * self.value(&frame[..width]) + mix[1] * self.value(&frame[width..2 * width])
            })
            .collect()
    }

    #[inline]
    fn value(&self, bytes: &[u8]) -> f32 {
        let float = match (self.encoding, bytes) {
            (Encoding::Unsigned8, &[byte]) => return (f32::from(byte) - 128.0) / 128.0,
            (Encoding::Signed16, &[low, high]) => {
                return f32::from(i16::from_le_bytes([low, high])) / 32768.0;
            }
            (Encoding::SignedWide, &[.., low, middle, high]) => {
                return i32::from_le_bytes([0, low, middle, high]) as f32 / -(i32::MIN as f32);
            }
            (Encoding::Float32, _) => bytes.try_into().map_or(0.0, f32::from_le_bytes),
            _ => bytes.try_into().map_or(0.0, f64::from_le_bytes) as f32,
        };
        // Some programs write floats on the scale of integers; none means infinity.
        if float.abs() <= 65536.0 { float } else { 0.0 }
    }
}

/// The format's tag, channels, sample rate and bits.
fn read_format(chunk: &[u8]) -> Result<(u16, u16, u32, u16), Fault> {
    let mut r = Reader::new(chunk);
    let (mut tag, channels, rate) = (r.u16()?, r.u16()?, r.u32()?);
    let (_byte_rate, _frame_size, bits) = (r.u32()?, r.u16()?, r.u16()?);
    if tag == EXTENSIBLE {
        r.bytes(8)?;
        tag = r.u16()?;
    }
    Ok((tag, channels, rate, bits))
}
