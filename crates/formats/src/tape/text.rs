//! Names and descriptions from tapes, made safe to print.

/// Where the Spectrum's character set has `£`.
pub(super) const POUND: u8 = 0x60;

/// Where it has `©`.
pub(super) const COPYRIGHT: u8 = 0x7F;

/// Spectrum text, with `?` for control codes, graphics and keywords.
pub(super) fn from_spectrum(bytes: &[u8]) -> String {
    let character = |&byte: &u8| match byte {
        POUND => '£',
        COPYRIGHT => '©',
        b' '..=b'~' => char::from(byte),
        _ => '?',
    };
    bytes.iter().map(character).collect()
}

/// `text` on one line, with `?` for anything that would steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    let character = |c: char| match c {
        '\r' | '\n' | '\t' => ' ',
        // Line separators, and the marks that reorder text.
        '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '?',
        _ if c.is_control() => '?',
        _ => c,
    };
    text.chars().map(character).collect()
}
