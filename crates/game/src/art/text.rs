//! Packs the game's messages by byte-pair encoding.
//!
//! A message is `name: words`, and each following line that starts with `|` is a new line of
//! it. `[K]` shows a key in its own colour. `{field}` is the code `TEXT_FIELD`, which the Z80
//! source defines. The message is labelled `text_name` and ends with 0. Codes from 128 up each
//! stand for the two codes at their place in `text_pairs`.

use std::collections::BTreeMap;

use super::{content_lines, is_label};

const FIRST_PAIR: u8 = 128;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Code {
    /// A character or a pair.
    Byte(u8),
    Field(String),
}

pub struct Message {
    name: String,
    codes: Vec<Code>,
}

pub fn parse(path: &str, text: &str) -> Result<Vec<Message>, String> {
    let mut messages: Vec<Message> = Vec::new();
    for (number, line) in content_lines(text) {
        let fault = |cause: String| format!("{path}:{number}: {cause}");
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
            '_' => Code::Byte(b' '),
            '{' => {
                let (name, rest) = (letters.as_str().split_once('}'))
                    .filter(|(name, _)| is_label(name))
                    .ok_or("a field is a name between { and }")?;
                letters = rest.chars();
                field(name)
            }
            ' '..='~' => Code::Byte(letter as u8),
            _ => return Err(format!("the font has no {letter:?}")),
        });
    }
    Ok(codes)
}

/// Assembly source for the messages, in their order, and for the table of pairs.
pub fn pack(mut messages: Vec<Message>) -> String {
    let mut source = String::from("text_pairs:\n");
    for code in FIRST_PAIR..=u8::MAX {
        let Some(pair) = commonest_pair(&messages) else {
            break;
        };
        source += &format!(" db {}\n", operands(&pair));
        for message in &mut messages {
            let mut at = 0;
            while at + 1 < message.codes.len() {
                if message.codes[at..at + 2] == pair {
                    message.codes.splice(at..at + 2, [Code::Byte(code)]);
                }
                at += 1;
            }
        }
    }
    for mut message in messages {
        message.codes.push(Code::Byte(0));
        source += &format!("text_{}: db {}\n", message.name, operands(&message.codes));
    }
    source
}

/// The pair whose own code would save the most bytes, if any would save some.
fn commonest_pair(messages: &[Message]) -> Option<Vec<Code>> {
    let mut counts: BTreeMap<&[Code], usize> = BTreeMap::new();
    for pair in messages.iter().flat_map(|message| message.codes.windows(2)) {
        *counts.entry(pair).or_default() += 1;
    }
    let (pair, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (count > 2).then(|| pair.to_vec())
}

fn operands(codes: &[Code]) -> String {
    let operands = codes.iter().map(|code| match code {
        Code::Byte(byte) => byte.to_string(),
        Code::Field(name) => name.clone(),
    });
    operands.collect::<Vec<_>>().join(",")
}
