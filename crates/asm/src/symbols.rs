//! The names that a program defined.

use std::collections::BTreeMap;

/// How a symbol got its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    /// It marks a place in the program.
    Label,
    /// It marks a place within a routine or structure: `.loop`, or a field.
    Local,
    /// By `EQU`, or as a structure's size or offset.
    Constant,
    /// By `DEFL` or `=`. The value is the last one.
    Variable,
}

/// A symbol's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// An address or any other number.
    pub value: i32,
    /// How it was defined.
    pub kind: SymbolKind,
    /// The page that was mapped at that address when it was defined.
    pub page: u8,
}

/// Symbols by full name: `module.routine.local`. Names are case-sensitive.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(pub(crate) BTreeMap<String, Symbol>);

impl Symbols {
    /// The value of `name`.
    pub fn get(&self, name: &str) -> Option<i32> {
        self.0.get(name).map(|symbol| symbol.value)
    }

    /// The value of `name`, if it can be an address.
    pub fn address(&self, name: &str) -> Option<u16> {
        self.get(name)?.try_into().ok()
    }

    /// Names and values, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, i32)> {
        self.details().map(|(name, symbol)| (name, symbol.value))
    }

    /// Names and all that is known of them, in order of name.
    pub fn details(&self) -> impl Iterator<Item = (&str, Symbol)> {
        self.0.iter().map(|(name, &symbol)| (name.as_str(), symbol))
    }

    /// A symbol file in sjasmplus's form, `name: EQU 0x00008000`, which a source can include.
    pub fn to_file(&self) -> String {
        self.iter()
            .map(|(name, value)| format!("{name}: EQU 0x{value:08X}\n"))
            .collect()
    }
}
