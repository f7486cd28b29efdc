//! Takes a tape or snapshot out of a .zip or .gz file.

use std::io::{Cursor, Read};

use crate::open::{extension, open_plain};
use crate::tape::text::printable;
use crate::{
    Content, MAX_FILE_LEN, MAX_RECORDING_LEN, OpenError, Opened, SIGNATURE_LEN, tape::wav,
};

const GZIP: &[u8] = b"\x1F\x8B\x08";

/// How a zip file begins, and how an empty one does.
const ZIP: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];

/// An archive may hold archives, to this depth in all.
const DEEPEST: usize = 3;

/// How many files are opened in search of one that we can use.
const FILES_TRIED: usize = 64;

/// Extensions, in the order in which files are tried. Those with other names come last.
const PREFERRED: [&str; 11] = [
    "tzx", "tap", "pzx", "csw", "wav", "szx", "z80", "sna", "gz", "zip", "scr",
];

pub(crate) fn has_signature(start: &[u8]) -> bool {
    start.starts_with(GZIP) || ZIP.iter().any(|signature| start.starts_with(signature))
}

pub(crate) fn open(bytes: &[u8], name: &str) -> Result<Opened, OpenError> {
    Search {
        files_left: FILES_TRIED,
        bytes_left: 2 * MAX_FILE_LEN,
        recording_bytes_left: MAX_RECORDING_LEN,
    }
    .open(bytes, name, 0)
}

/// What may yet be spent on one archive, with all that it holds.
struct Search {
    files_left: usize,
    bytes_left: u64,
    recording_bytes_left: u64,
}

impl Search {
    fn open(&mut self, bytes: &[u8], name: &str, depth: usize) -> Result<Opened, OpenError> {
        if !has_signature(bytes) {
            open_plain(bytes, name)
        } else if depth == DEEPEST {
            Err(OpenError::Archive(format!(
                "archives are nested more than {DEEPEST} deep"
            )))
        } else if bytes.starts_with(GZIP) {
            let inner_name = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            self.open_packed(
                flate2::read::MultiGzDecoder::new(bytes),
                0,
                inner_name,
                depth,
            )
        } else {
            self.open_zip(bytes, depth)
        }
    }

    /// Unpacks and opens one file, which claims to have `declared` bytes.
    fn open_packed(
        &mut self,
        mut packed: impl Read,
        declared: u64,
        name: &str,
        depth: usize,
    ) -> Result<Opened, OpenError> {
        let mut bytes = Vec::new();
        let start = packed
            .by_ref()
            .take(SIGNATURE_LEN as u64)
            .read_to_end(&mut bytes);
        let (limit, left) = match wav::has_signature(&bytes) {
            true => (MAX_RECORDING_LEN, &mut self.recording_bytes_left),
            false => (MAX_FILE_LEN, &mut self.bytes_left),
        };
        let room = limit.min(*left);
        if declared > room {
            return Err(OpenError::TooLarge(limit));
        }
        let outcome = start.and_then(|_| packed.take(room).read_to_end(&mut bytes));
        *left = left.saturating_sub(bytes.len() as u64);
        if bytes.len() as u64 > room {
            return Err(OpenError::TooLarge(limit));
        }
        let opened = self.open(&bytes, name, depth + 1);
        if outcome.is_ok() {
            return opened;
        }
        // A tape's blocks have their own checksums, so what did unpack may still be of use.
        let fault = format!(
            "the archive is cut off or damaged: it unpacks to byte {:#x}",
            bytes.len()
        );
        match opened {
            Ok(mut opened) if matches!(opened.content, Content::Tape(_)) => {
                opened.warnings.insert(0, fault);
                Ok(opened)
            }
            _ => Err(OpenError::Archive(fault)),
        }
    }

    fn open_zip(&mut self, bytes: &[u8], depth: usize) -> Result<Opened, OpenError> {
        let unreadable = |error: zip::result::ZipError| {
            OpenError::Archive(printable(&format!(
                "the zip file cannot be unpacked ({error})"
            )))
        };
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let is_litter = |name: &str| {
            name.ends_with('/')
                || name
                    .split('/')
                    .any(|part| part == "__MACOSX" || part.starts_with("._"))
        };
        let mut names: Vec<String> = zip
            .file_names()
            .filter(|name| !is_litter(name))
            .map(String::from)
            .collect();
        names.sort_by_cached_key(|name| (rank(name), name.to_lowercase()));
        let (mut screen, mut first_error) = (None, None);
        for name in &names {
            let Some(files_left) = self.files_left.checked_sub(1) else {
                break;
            };
            self.files_left = files_left;
            let file = zip.by_name(name).map_err(unreadable);
            match file.and_then(|file| {
                let declared = file.size();
                self.open_packed(file, declared, name, depth)
            }) {
                Ok(opened) if matches!(opened.content, Content::Screen(_)) => {
                    screen = screen.or(Some(opened))
                }
                Ok(mut opened) => {
                    opened.warnings.extend(choice_warning(name, &names));
                    return Ok(opened);
                }
                Err(OpenError::Unrecognised) => {}
                Err(cause) if rank(name) < PREFERRED.len() || names.len() == 1 => {
                    first_error.get_or_insert(OpenError::InArchive {
                        name: printable(name),
                        cause: cause.into(),
                    });
                }
                Err(_) => {}
            }
        }
        match (first_error, screen) {
            (Some(error), _) => Err(error),
            (None, Some(screen)) => Ok(screen),
            (None, None) => Err(OpenError::Archive(
                "the zip file holds no tape, snapshot or screen".into(),
            )),
        }
    }
}

fn rank(name: &str) -> usize {
    let extension = extension(name);
    PREFERRED
        .iter()
        .position(|&known| known == extension)
        .unwrap_or(PREFERRED.len())
}

/// Tells of the other programs in an archive, such as a second side.
fn choice_warning(chosen: &str, names: &[String]) -> Option<String> {
    let is_program = |name: &str| rank(name) < PREFERRED.len() && extension(name) != "scr";
    let mut others = names
        .iter()
        .filter(|name| *name != chosen && is_program(name));
    let other = others.next()?;
    let more = match others.count() {
        0 => String::new(),
        count => format!(" or {count} more"),
    };
    Some(printable(&format!(
        "opened {chosen}; unpack the archive to use {other}{more}"
    )))
}
