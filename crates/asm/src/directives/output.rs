//! Files that the source asks for.

use crate::assembler::Assembler;
use crate::cursor::{Cursor, Fault, Parsed};
use crate::keyword::Save;
use crate::{OutputFile, Symbols};

#[derive(Default)]
pub struct Outputs;

impl Outputs {
    pub fn write(&mut self, _bytes: &[u8]) {}
    pub fn is_open(&self) -> bool {
        false
    }
    pub fn any(&self) -> bool {
        false
    }
    pub fn finish(self, _symbols: &Symbols) -> Vec<OutputFile> {
        Vec::new()
    }
}

impl Assembler<'_> {
    pub fn save(&mut self, _save: Save, cursor: &mut Cursor) -> Parsed {
        Err(Fault::new(cursor.whole(), "output files are not supported"))
    }
    pub fn close_outputs(&mut self) {}
}
