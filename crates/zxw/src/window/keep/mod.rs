//! What the window keeps in the user's data folder.

mod resume;
mod saves;
mod state;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
pub use resume::Resume;
pub use saves::Saves;
pub use state::State;

use crate::files;
use crate::program::Program;

/// The places for one program's files.
#[derive(Clone)]
pub struct Shelf {
    /// Having no data folder is a fault only when something is to be kept.
    root: Result<PathBuf, String>,
    name: String,
    /// The name and, for a file, its checksum: a state is of no use with another `game.tap`.
    id: String,
}

impl Shelf {
    /// The shelf of a machine with no program.
    pub fn new(root: Result<PathBuf>) -> Self {
        let root = root.map_err(|error| error.to_string());
        Self {
            root,
            name: String::new(),
            id: String::new(),
        }
        .of(None)
    }

    /// Another program's shelf in the same data folder.
    pub fn of(&self, program: Option<&Program>) -> Self {
        let name = program.map_or("spectrum", |program| &program.name);
        let tame = |c: char| {
            if c.is_alphanumeric() || "-_ ()".contains(c) {
                c
            } else {
                '_'
            }
        };
        let name: String = name.chars().map(tame).take(48).collect();
        let id = match program.and_then(|program| program.checksum) {
            Some(checksum) => format!("{name}-{checksum:08x}"),
            None => name.clone(),
        };
        Self {
            root: self.root.clone(),
            name,
            id,
        }
    }

    fn folder(&self, kind: &str) -> Result<PathBuf> {
        let root = self.root.as_ref().map_err(|cause| anyhow!("{cause}"))?;
        Ok(root.join(kind))
    }

    /// The folder of the tapes that the program has saved.
    pub fn saves(&self) -> Result<PathBuf> {
        Ok(self.folder("saves")?.join(&self.name))
    }

    /// The file of a quick-save slot.
    pub fn slot(&self, slot: usize) -> Result<PathBuf> {
        Ok(self
            .folder("slots")?
            .join(format!("{}.{slot}.szx", self.id)))
    }

    fn resume(&self) -> Result<PathBuf> {
        Ok(self.folder("resume")?.join(format!("{}.szx", self.id)))
    }

    /// A name for a new screenshot or recording, in a folder that now exists.
    pub fn next_file(&self, kind: &str, extension: &str) -> Result<PathBuf> {
        next_in(&self.folder(kind)?, &self.name, extension)
    }
}

/// The files `NAME-NUMBER.EXTENSION` in a folder, the highest number last.
fn numbered(folder: &Path, name: &str, extension: &str) -> Vec<(u32, PathBuf)> {
    let number = |path: PathBuf| {
        let stem = path.file_stem()?.to_str()?;
        let number = stem.strip_prefix(name)?.strip_prefix('-')?.parse().ok()?;
        (files::extension(&path) == extension).then_some((number, path))
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut found: Vec<_> = entries.filter_map(|entry| number(entry.path())).collect();
    found.sort();
    found
}

fn next_in(folder: &Path, name: &str, extension: &str) -> Result<PathBuf> {
    files::create_folder(folder)?;
    let last = numbered(folder, name, extension).pop();
    let number = last.map_or(1, |(number, _)| u64::from(number) + 1);
    Ok(folder.join(format!("{name}-{number:04}.{extension}")))
}
