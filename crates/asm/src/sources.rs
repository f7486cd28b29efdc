//! Where source and binary files come from.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::limits;

/// A place to read files from.
pub trait Sources {
    /// The content of a file. [`io::ErrorKind::NotFound`] sends the search on to the next folder.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The true name of the file that a source calls `path`.
    fn locate(&self, path: PathBuf) -> PathBuf {
        path
    }
}

/// The file system. A name that differs only in letter case is found too, since many projects
/// are written on systems that ignore it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Sources for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        // One byte too many is enough for the assembler to refuse the file.
        let mut bytes = Vec::new();
        file.take(limits::FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn locate(&self, path: PathBuf) -> PathBuf {
        if path.exists() {
            path
        } else {
            in_any_case(&path).map_or(path, |found| normalised(&found))
        }
    }
}

fn in_any_case(path: &Path) -> Option<PathBuf> {
    let mut found = PathBuf::from(".");
    for part in path.components() {
        if found.join(part).exists() {
            found.push(part);
        } else {
            let names = fs::read_dir(&found)
                .ok()?
                .flatten()
                .map(|entry| entry.file_name());
            let name = names.filter(|name| name.eq_ignore_ascii_case(part)).min()?;
            found.push(name);
        }
    }
    Some(found)
}

/// Files held in memory.
#[derive(Clone, Debug, Default)]
pub struct Files {
    files: HashMap<PathBuf, Vec<u8>>,
    over_disk: bool,
}

impl Files {
    /// No files yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// No files yet, and any that is not inserted is read from disk.
    pub fn over_disk() -> Self {
        Self {
            over_disk: true,
            ..Self::default()
        }
    }

    /// Adds or replaces a file.
    pub fn insert(&mut self, path: impl AsRef<Path>, content: impl Into<Vec<u8>>) {
        self.files.insert(normalised(path.as_ref()), content.into());
    }
}

impl Sources for Files {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.files.get(&normalised(path)) {
            Some(content) => Ok(content.clone()),
            None if self.over_disk => Disk.read(path),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

/// `path` without `.`, and without `..` where a folder precedes it.
pub(crate) fn normalised(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if result.file_name().is_some() => {
                result.pop();
            }
            _ => result.push(part),
        }
    }
    result
}
