//! The forty keys, their names, and the characters they type.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};

/// A key. They are listed as the matrix has them: five to a half-row, from address line A8 to A15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Key {
    CapsShift, Z, X, C, V,
    A, S, D, F, G,
    Q, W, E, R, T,
    Num1, Num2, Num3, Num4, Num5,
    Num0, Num9, Num8, Num7, Num6,
    P, O, I, U, Y,
    Enter, L, K, J, H,
    Space, SymbolShift, M, N, B,
}

#[rustfmt::skip]
const NAMES: [&str; 40] = [
    "caps", "z", "x", "c", "v",
    "a", "s", "d", "f", "g",
    "q", "w", "e", "r", "t",
    "1", "2", "3", "4", "5",
    "0", "9", "8", "7", "6",
    "p", "o", "i", "u", "y",
    "enter", "l", "k", "j", "h",
    "space", "sym", "m", "n", "b",
];

/// What SYMBOL SHIFT types with each key.
#[rustfmt::skip]
const SYMBOLS: [(char, Key); 26] = [
    ('!', Key::Num1), ('@', Key::Num2), ('#', Key::Num3), ('$', Key::Num4), ('%', Key::Num5),
    ('&', Key::Num6), ('\'', Key::Num7), ('(', Key::Num8), (')', Key::Num9), ('_', Key::Num0),
    ('<', Key::R), ('>', Key::T), (';', Key::O), ('"', Key::P),
    ('^', Key::H), ('↑', Key::H), ('-', Key::J), ('+', Key::K), ('=', Key::L),
    (':', Key::Z), ('£', Key::X), ('?', Key::C), ('/', Key::V), ('*', Key::B),
    (',', Key::N), ('.', Key::M),
];

/// What SYMBOL SHIFT types in extended mode.
#[rustfmt::skip]
const EXTENDED_SYMBOLS: [(char, Key); 8] = [
    ('[', Key::Y), (']', Key::U), ('©', Key::P), ('~', Key::A),
    ('|', Key::S), ('\\', Key::D), ('{', Key::F), ('}', Key::G),
];

impl Key {
    /// Every key, in the order of the matrix.
    #[rustfmt::skip]
    pub const ALL: [Key; 40] = {
        use Key::*;
        [
            CapsShift, Z, X, C, V,
            A, S, D, F, G,
            Q, W, E, R, T,
            Num1, Num2, Num3, Num4, Num5,
            Num0, Num9, Num8, Num7, Num6,
            P, O, I, U, Y,
            Enter, L, K, J, H,
            Space, SymbolShift, M, N, B,
        ]
    };

    /// A lower-case letter, a digit, `enter`, `space`, `caps` or `sym`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The key with this [name](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Key> {
        Self::ALL
            .into_iter()
            .find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// The keys that, held together, type `c`. `None` if it takes extended mode, or is not there.
    pub fn for_char(c: char) -> Option<KeySet> {
        match c {
            '\n' | '\r' => Some(Key::Enter.into()),
            ' ' => Some(Key::Space.into()),
            'a'..='z' | '0'..='9' => Self::from_name(c.encode_utf8(&mut [0; 4])).map(KeySet::from),
            'A'..='Z' => Some(Self::for_char(c.to_ascii_lowercase())? | Key::CapsShift),
            _ => with_symbol_shift(&SYMBOLS, c),
        }
    }

    /// The presses, one after another, that type `c`: two if it takes extended mode.
    pub fn presses_for_char(c: char) -> Option<Vec<KeySet>> {
        if let Some(keys) = Self::for_char(c) {
            return Some(vec![keys]);
        }
        let keys = with_symbol_shift(&EXTENDED_SYMBOLS, c)?;
        Some(vec![Key::CapsShift | Key::SymbolShift, keys])
    }
}

fn with_symbol_shift(table: &[(char, Key)], c: char) -> Option<KeySet> {
    let (_, key) = table.iter().find(|(symbol, _)| *symbol == c)?;
    Some(Key::SymbolShift | *key)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Keys that are down together. Build one with `|`: `Key::SymbolShift | Key::P`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct KeySet(u64);

impl KeySet {
    /// No keys.
    pub const EMPTY: KeySet = KeySet(0);

    /// This set and `key`.
    #[must_use]
    pub const fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key as u8)
    }

    /// This set less `key`.
    #[must_use]
    pub const fn without(self, key: Key) -> Self {
        Self(self.0 & !(1 << key as u8))
    }

    /// Whether `key` is in the set.
    pub const fn contains(self, key: Key) -> bool {
        self.0 >> key as u8 & 1 != 0
    }

    /// Whether no key is in the set.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The keys, in the order of the matrix.
    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::ALL.into_iter().filter(move |&key| self.contains(key))
    }

    /// The five keys of each half-row, as the low bits of a byte.
    pub(crate) fn half_rows(self) -> [u8; 8] {
        std::array::from_fn(|row| (self.0 >> (row * 5)) as u8 & 0x1F)
    }
}

impl From<Key> for KeySet {
    fn from(key: Key) -> Self {
        Self::EMPTY.with(key)
    }
}

impl FromIterator<Key> for KeySet {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T: Into<KeySet>> BitOr<T> for KeySet {
    type Output = KeySet;

    fn bitor(self, other: T) -> KeySet {
        KeySet(self.0 | other.into().0)
    }
}

impl<T: Into<KeySet>> BitOr<T> for Key {
    type Output = KeySet;

    fn bitor(self, other: T) -> KeySet {
        other.into().with(self)
    }
}

impl<T: Into<KeySet>> BitOrAssign<T> for KeySet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl fmt::Debug for KeySet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
