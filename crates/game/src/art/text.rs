//! Packs the game's messages by byte-pair encoding.
//!
//! A message is `name: words`, and each following line that starts with `|` is a new line of
//! it. `[K]` shows a key in its own colour. `{field}` is the code `TEXT_FIELD`, which the Z80
//! source defines. The message is labelled `text_name` and ends with 0. Codes from 128 up each
//! stand for the two codes at their place in `text_pairs`.

use super::{content_lines, is_label, number};

const END: u8 = 0;
const LINE_WIDTH: usize = 32;
const FIRST_PAIR: u8 = 128;

enum Code {
    Character(u8),
    Field(String),
}

pub struct Message {
    name: String,
    codes: Vec<Code>,
}

pub fn parse(path: &str, text: &str) -> Result<Vec<Message>, String> {
    let mut messages: Vec<Message> = Vec::new();
    for (line_number, line) in content_lines(text) {
        let fault = |cause: String| format!("{path}:{line_number}: {cause}");
        if let (Some(words), Some(message)) =
            (line.trim_start().strip_prefix('|'), messages.last_mut())
        {
            message.codes.push(field("line"));
            message.codes.extend(encode(words).map_err(fault)?);
        } else if let Some((name, words)) = line.split_once(':').filter(|(n, _)| is_label(n)) {
            messages.push(Message {
                name: name.to_owned(),
                codes: encode(words.strip_prefix(' ').unwrap_or(words)).map_err(fault)?,
            });
        } else {
            return Err(fault("expected `name: words` or `|words`".to_owned()));
        }
    }
    Ok(messages)
}

fn field(name: &str) -> Code {
    Code::Field(format!("TEXT_{}", name.to_ascii_uppercase()))
}

/// `_` is a space that an editor will not trim.
fn encode(words: &str) -> Result<Vec<Code>, String> {
    let mut codes = Vec::new();
    let mut letters = words.chars();
    while let Some(letter) = letters.next() {
        codes.push(match letter {
            '[' => field("key"),
            ']' => field("white"),
            '_' => Code::Character(b' '),
            '{' => {
                let (name, rest) = (letters.as_str().split_once('}'))
                    .filter(|(name, _)| is_label(name))
                    .ok_or("a field is a name between { and }")?;
                letters = rest.chars();
                field(name)
            }
            ' '..='~' => Code::Character(letter as u8),
            _ => return Err(format!("the font has no {letter:?}")),
        });
    }
    let width = (codes.iter())
        .filter(|code| matches!(code, Code::Character(_)))
        .count();
    if width > LINE_WIDTH {
        return Err(format!(
            "{width} characters do not fit a line of {LINE_WIDTH}"
        ));
    }
    Ok(codes)
}

/// Assembly source for the messages, in their order, and for the table of pairs.
///
/// # Errors
/// If they use more fields than there are codes below the space.
pub fn pack(messages: &[Message]) -> Result<String, String> {
    // While packing, a field is its place in `fields`, from 1.
    let mut fields: Vec<&str> = Vec::new();
    let mut bytes = Vec::new();
    for message in messages {
        for code in &message.codes {
            bytes.push(match code {
                Code::Character(character) => *character,
                Code::Field(name) => number(&mut fields, name) as u8 + 1,
            });
            if fields.len() >= usize::from(b' ') {
                return Err(format!(
                    "the message `{}` has a field too many",
                    message.name
                ));
            }
        }
        bytes.push(END);
    }
    let operands = |bytes: &[u8]| {
        let operand = |&byte: &u8| match byte {
            1..b' ' => fields[usize::from(byte) - 1].to_owned(),
            _ => byte.to_string(),
        };
        bytes.iter().map(operand).collect::<Vec<_>>().join(",")
    };

    let mut source = String::from("text_pairs:\n");
    for code in FIRST_PAIR..=u8::MAX {
        let Some(pair) = commonest_pair(&bytes) else {
            break;
        };
        source += &format!(" db {}\n", operands(&pair));
        bytes = replace(&bytes, pair, code);
    }
    for (message, codes) in messages.iter().zip(bytes.split_inclusive(|&b| b == END)) {
        source += &format!("text_{}: db {}\n", message.name, operands(codes));
    }
    Ok(source)
}

/// The pair whose own code would save the most bytes, if any would save some.
fn commonest_pair(bytes: &[u8]) -> Option<[u8; 2]> {
    let mut counts = vec![0; 1 << 16];
    let (mut best, mut most) = (None, 2);
    for at in 1..bytes.len() {
        let (first, second) = (bytes[at - 1], bytes[at]);
        let count = &mut counts[usize::from(first) << 8 | usize::from(second)];
        *count += 1;
        if *count > most && first != END && second != END {
            (best, most) = (Some([first, second]), *count);
        }
    }
    best
}

fn replace(bytes: &[u8], pair: [u8; 2], code: u8) -> Vec<u8> {
    let mut packed = Vec::with_capacity(bytes.len());
    for &byte in bytes {
        match packed.last_mut() {
            Some(last) if *last == pair[0] && byte == pair[1] => *last = code,
            _ => packed.push(byte),
        }
    }
    packed
}
