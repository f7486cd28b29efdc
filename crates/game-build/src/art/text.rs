//! Reads the game's messages, and writes them as packed assembly source.
//!
//! A message is `name: words`, and each following line that starts with `|` is a new line of
//! it. `[K]` shows a key in its own colour. `{field}` is the code `TEXT_FIELD`, which the Z80
//! source defines. There are 31 such codes, so a field that is seldom used may be `{+field}`
//! instead: `TEXT_RARE`, and a character that picks the routine `field_field` from a table. The
//! message is labelled `text_name`. `name when TRAIT: words` takes its place in a scenario that
//! has the trait. A line `- name name` leaves out earlier messages, each with the rest of its run.

use super::phrases::{self, END, Packed, Token};
use super::{content_lines, is_label, number};

/// Few enough for the 128 bytes that sjasmplus takes in one statement.
const TOKENS_PER_LINE: usize = 32;
const LINE_WIDTH: usize = 32;
/// One for each character.
const RARE_FIELDS: usize = 96;

/// What `when` may ask of a scenario.
const TRAITS: [&str; 9] = [
    "night", "goals", "standing", "story", "arrivals", "halves", "endless", "named", "campaign",
];

/// What a scenario adds to its game's messages.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    /// Those of [`TRAITS`] that it has.
    pub traits: Vec<&'static str>,
    /// What `{allied}` and `{french}` stand for.
    pub side_names: [String; 2],
    /// Runs of messages, each as its lines of plain characters.
    pub runs: Vec<(&'static str, Vec<Vec<String>>)>,
}

impl Wording {
    /// The messages that the scenario's tape has, out of those of the text files.
    pub(super) fn apply(&self, written: Vec<Message>) -> Vec<Message> {
        let mut messages: Vec<Message> = Vec::new();
        for mut message in written {
            if (message.only_when).is_some_and(|wanted| !self.traits.contains(&wanted)) {
                continue;
            }
            let codes = message.codes.into_iter();
            message.codes = (codes.flat_map(|code| match code {
                Code::SideName(side) => plain(&self.side_names[side]),
                code => vec![code],
            }))
            .collect();
            let usual = messages.iter_mut().find(|other| other.name == message.name);
            match usual.filter(|_| message.only_when.is_some()) {
                Some(usual) => *usual = message,
                None => messages.push(message),
            }
        }
        for (name, run) in &self.runs {
            for (number, lines) in run.iter().enumerate() {
                let ended = |line: &String| plain(line).into_iter().chain([field("line")]);
                let mut codes: Vec<_> = lines.iter().flat_map(ended).collect();
                codes.pop();
                messages.push(Message {
                    name: match number {
                        0 => (*name).to_owned(),
                        _ => format!("{name}_{number}"),
                    },
                    only_when: None,
                    codes,
                });
            }
        }
        messages
    }
}

/// Words in which nothing is notation.
fn plain(words: &str) -> Vec<Code> {
    let shown = words.bytes().filter(|byte| (b' '..=b'~').contains(byte));
    shown.map(Code::Character).collect()
}

enum Code {
    Character(u8),
    Field(String),
    RareField(String),
    SideName(usize),
}

pub struct Message {
    name: String,
    only_when: Option<&'static str>,
    codes: Vec<Code>,
}

impl Message {
    /// Whether it is `first`, or one of the run `first_1`, `first_2` and so on.
    fn is_in_run(&self, first: &str) -> bool {
        let numbered = (self.name.rsplit_once('_')).filter(|(_, n)| n.parse::<u8>().is_ok());
        numbered.map_or(self.name.as_str(), |(run, _)| run) == first
    }
}

/// Adds a file's messages to those of the files before it.
pub fn parse(path: &str, text: &str, mut messages: Vec<Message>) -> Result<Vec<Message>, String> {
    for (line_number, line) in content_lines(text) {
        let fault = |cause: String| format!("{path}:{line_number}: {cause}");
        if let (Some(words), Some(message)) =
            (line.trim_start().strip_prefix('|'), messages.last_mut())
        {
            message.codes.push(field("line"));
            message.codes.extend(encode(words).map_err(fault)?);
        } else if let Some(names) = line.strip_prefix("- ") {
            for name in names.split_whitespace() {
                let before = messages.len();
                messages.retain(|message| !message.is_in_run(name));
                if messages.len() == before {
                    return Err(fault(format!("there is no message `{name}` to leave out")));
                }
            }
        } else if let Some((name, words)) = line.split_once(':').filter(|(n, _)| is_head(n)) {
            let (name, wanted) = name.split_once(" when ").unwrap_or((name, ""));
            let only_when = TRAITS.into_iter().find(|&known| known == wanted);
            if only_when.is_none() && !wanted.is_empty() {
                return Err(fault(format!(
                    "`when` takes {}",
                    crate::scenario::list(&TRAITS)
                )));
            }
            messages.push(Message {
                name: name.to_owned(),
                only_when,
                codes: encode(words.strip_prefix(' ').unwrap_or(words)).map_err(fault)?,
            });
        } else {
            return Err(fault("expected `name: words` or `|words`".to_owned()));
        }
    }
    Ok(messages)
}

fn is_head(head: &str) -> bool {
    head.splitn(2, " when ").all(is_label)
}

fn field(name: &str) -> Code {
    Code::Field(format!("TEXT_{}", name.to_ascii_uppercase()))
}

/// `_` is a space that an editor will not trim.
fn encode(words: &str) -> Result<Vec<Code>, String> {
    let mut codes = Vec::new();
    let mut letters = words.chars();
    while let Some(letter) = letters.next() {
        let code = match letter {
            '[' => field("key"),
            ']' => field("white"),
            '_' => Code::Character(b' '),
            '{' => {
                let (name, rest) = (letters.as_str().split_once('}'))
                    .filter(|(name, _)| is_label(name.strip_prefix('+').unwrap_or(name)))
                    .ok_or("a field is a name between { and }")?;
                letters = rest.chars();
                match name.strip_prefix('+') {
                    Some(name) => {
                        codes.push(field("rare"));
                        Code::RareField(format!("field_{name}"))
                    }
                    None if name == "allied" => Code::SideName(0),
                    None if name == "french" => Code::SideName(1),
                    None => field(name),
                }
            }
            ' '..='~' => Code::Character(letter as u8),
            _ => return Err(format!("the font has no {letter:?}")),
        };
        codes.push(code);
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

/// All of a game's messages.
pub struct Text<'a> {
    messages: &'a [Message],
    /// The assembler's name for each field.
    fields: Vec<&'a str>,
    /// The routine of each rare field.
    rare_fields: Vec<&'a str>,
    /// The messages, each with its end. A field is its place in `fields`, from 1.
    codes: Vec<u8>,
}

impl<'a> Text<'a> {
    /// # Errors
    /// If the messages use more fields than there are codes below the space.
    pub fn new(messages: &'a [Message]) -> Result<Self, String> {
        let (mut fields, mut rare_fields, mut codes) = (Vec::new(), Vec::new(), Vec::new());
        for message in messages {
            for code in &message.codes {
                codes.push(match code {
                    Code::Character(character) => *character,
                    Code::SideName(_) => continue,
                    Code::Field(name) => number(&mut fields, name.as_str()) as u8 + 1,
                    Code::RareField(name) => number(&mut rare_fields, name.as_str()) as u8 + b' ',
                });
                if fields.len() >= usize::from(b' ') || rare_fields.len() > RARE_FIELDS {
                    return Err(format!(
                        "the message `{}` has a field too many",
                        message.name
                    ));
                }
            }
            codes.push(END);
        }
        Ok(Self {
            messages,
            fields,
            rare_fields,
            codes,
        })
    }

    /// Assembly source for the table of pairs, and for the messages in their order.
    pub fn packed(&self) -> String {
        self.source(&phrases::pack(&self.codes))
    }

    /// The same with no repeats, and every code from 128 up a pair.
    pub fn packed_by_pairs(&self) -> String {
        self.source(&phrases::pack_by_pairs(&self.codes))
    }

    fn source(&self, packed: &Packed) -> String {
        let operand = |token: &Token| match *token {
            Token::Code(field @ 1..b' ') => self.fields[usize::from(field) - 1].to_owned(),
            Token::Code(code) => code.to_string(),
            Token::Repeat([first, second]) => format!("{first},{second}"),
        };
        let operands = |tokens: &[Token]| tokens.iter().map(operand).collect::<Vec<_>>().join(",");
        let mut source = String::new();
        if !self.rare_fields.is_empty() {
            source += &format!("rare_fields: dw {}\n", self.rare_fields.join(","));
        }
        source += "text_pairs:\n";
        for pair in &packed.pairs {
            source += &format!(" db {}\n", operands(&pair.map(Token::Code)));
        }
        let texts = (packed.tokens).split_inclusive(|&token| token == Token::Code(END));
        for (message, tokens) in self.messages.iter().zip(texts) {
            source += &format!("text_{}:\n", message.name);
            for line in tokens.chunks(TOKENS_PER_LINE) {
                source += &format!(" db {}\n", operands(line));
            }
        }
        source
    }
}
