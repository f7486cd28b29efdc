//! Stands in for the box of cassettes: each save becomes a new tape, and the newest is to hand.

use std::path::PathBuf;

use anyhow::{Context, Result};
use zxw_formats::tape::{Block, Tape, tap};

use super::{Shelf, next_in, numbered};
use crate::files;
use crate::program::Program;

/// The tapes that one program has saved.
#[derive(Default)]
pub struct Saves {
    /// A header whose data has not come yet. If BREAK stops the save, it is never written.
    header: Option<Block>,
    /// The latest save of this session, kept here too in case the disk refuses it.
    latest: Vec<Block>,
    path: Option<PathBuf>,
    /// Whether more blocks would belong to the latest save.
    is_open: bool,
}

impl Saves {
    /// The user has pressed a key, so whatever is saved next is another save.
    pub fn end_save(&mut self) {
        self.is_open = false;
    }

    /// Takes a block from the program. Once it has a whole file, it writes it and says where.
    pub fn add(&mut self, block: Block, shelf: &Shelf) -> Result<Option<PathBuf>> {
        if block.header().is_some() {
            self.header = Some(block);
            return Ok(None);
        }
        if !std::mem::replace(&mut self.is_open, true) {
            (self.latest, self.path) = (Vec::new(), None);
        }
        self.latest
            .extend(self.header.take().into_iter().chain([block]));
        let path = match self.path.take() {
            Some(path) => path,
            None => next_in(&shelf.saves()?, &shelf.name, "tap")?,
        };
        let bytes = tap::write(&Tape::new(self.latest.clone()));
        files::write(&path, &bytes.with_context(|| path.display().to_string())?)?;
        self.path = Some(path);
        Ok(self.path.clone())
    }

    /// The newest save, and what to call it.
    pub fn newest(&self, shelf: &Shelf) -> Result<Option<(Tape, String)>> {
        if !self.latest.is_empty() {
            return Ok(Some((
                Tape::new(self.latest.clone()),
                "the latest save".into(),
            )));
        }
        let Some((_, path)) = numbered(&shelf.saves()?, &shelf.name, "tap").pop() else {
            return Ok(None);
        };
        let program = Program::open(&path)?;
        Ok(Some((program.tape()?, program.name)))
    }
}
