//! Source bytes as text, and back.
//!
//! Sources in an 8-bit code page must keep the bytes of their strings. Each byte that is not
//! UTF-8 therefore stands in the text as a character of the last private-use plane.

const RAW_BYTES: u32 = 0x10_FF00;
const DOS_END_OF_FILE: char = '\x1A';

/// The text of a source file, with `\n` line ends and no byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => from_utf8(rest),
    };
    let text = text.trim_end_matches(DOS_END_OF_FILE);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes
        .chunks_exact(2)
        .map(|pair| unit([pair[0], pair[1]]))
        .collect();
    String::from_utf16_lossy(&units)
}

fn from_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        let raw = chunk.invalid().iter();
        text.extend(raw.filter_map(|&byte| char::from_u32(RAW_BYTES + u32::from(byte))));
    }
    text
}

/// Appends the bytes that `character` had in the file.
pub fn push_bytes(character: char, bytes: &mut Vec<u8>) {
    match u32::from(character).checked_sub(RAW_BYTES) {
        Some(raw) => bytes.push(raw as u8),
        None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
    }
}

/// `text` with nothing that a terminal would obey.
pub fn printable(text: &str) -> String {
    let hidden = |c: char| c.is_control() && c != '\t' || u32::from(c) >= RAW_BYTES;
    text.chars()
        .map(|c| {
            if hidden(c) {
                char::REPLACEMENT_CHARACTER
            } else {
                c
            }
        })
        .collect()
}

/// Whether a name can start with `byte`.
pub fn starts_name(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'_')
}

/// Whether a name can go on with `byte`.
pub fn continues_name(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' | b'?' | b'!' | b'#' | b'@')
}

/// If a quoted string opens at `start`, the index just past it.
///
/// The apostrophes of `af'` and of `%1100'0011` open nothing, nor does a quote with no partner.
pub fn string_end(text: &[u8], start: usize) -> Option<usize> {
    let quote = text[start];
    if quote != b'"' && (quote != b'\'' || ends_af_or_number(&text[..start])) {
        return None;
    }
    let mut at = start + 1;
    while at < text.len() {
        if text[at] == quote {
            return Some(at + 1);
        }
        at += if text[at] == b'\\' && quote == b'"' {
            2
        } else {
            1
        };
    }
    None
}

/// The index after the byte at `at`, or after the string that it opens. A `"` with no partner
/// takes the rest of the text.
pub fn after_character(text: &[u8], at: usize) -> usize {
    match text[at] {
        b'"' => string_end(text, at).unwrap_or(text.len()),
        b'\'' => string_end(text, at).unwrap_or(at + 1),
        _ => at + 1,
    }
}

fn ends_af_or_number(before: &[u8]) -> bool {
    let length = before
        .iter()
        .rev()
        .take_while(|byte| byte.is_ascii_alphanumeric())
        .count();
    let (rest, word) = before.split_at(before.len() - length);
    let in_number = word.first().is_some_and(u8::is_ascii_digit)
        || length > 0 && matches!(rest.last(), Some(b'$' | b'#' | b'\''));
    in_number || word.eq_ignore_ascii_case(b"af")
}
