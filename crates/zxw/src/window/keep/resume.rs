//! Keeps the state of play, so that closing the window, or losing it, loses no battle.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};

use super::{Shelf, State};

/// The state is written when the keys have been still for this many frames. The machine does the
/// same again from there, so nothing more need be written until the next key.
const STILL_FRAMES: u32 = 30;
/// It is written this often while the keys are never still.
const BUSY_FRAMES: u32 = 500;

/// One program's session: the one before, and this one.
#[derive(Default)]
pub struct Resume {
    /// `None` for a program whose sessions are not kept.
    shelf: Option<Shelf>,
    /// What the last session left.
    pub last: Option<State>,
    /// Whether the user has played, and the machine still holds the program.
    is_in_play: bool,
    /// Frames until the keys count as still, if there is something to write.
    due_in: Option<u32>,
    frames_unwritten: u32,
    has_written: bool,
    has_failed: bool,
    /// A slow disk must not hold up the sound.
    writer: Option<JoinHandle<Result<()>>>,
}

impl Resume {
    /// Starts keeping sessions on `shelf`, and reads the last one.
    pub fn open(&mut self, shelf: &Shelf) -> Result<()> {
        *self = Self {
            shelf: Some(shelf.clone()),
            ..Self::default()
        };
        let path = shelf.resume().ok().filter(|path| path.exists());
        self.last = path.map(|path| State::read(&path)).transpose()?;
        Ok(())
    }

    /// The user has done something that should be kept.
    pub fn touch(&mut self) {
        self.is_in_play = true;
        self.due_in = Some(STILL_FRAMES);
    }

    /// Counts a frame, and writes the state in the background when that is due. Of a run of
    /// failures, only the first is returned.
    pub fn tick(&mut self, state: impl FnOnce() -> State) -> Result<()> {
        if let Some(writer) = self.writer.take_if(|writer| writer.is_finished()) {
            let result = join(writer);
            if !std::mem::replace(&mut self.has_failed, result.is_err()) {
                result?;
            }
        }
        self.due_in = self.due_in.map(|frames| frames.saturating_sub(1));
        self.frames_unwritten += u32::from(self.due_in.is_some());
        let is_due = self.due_in == Some(0) || self.frames_unwritten >= BUSY_FRAMES;
        if is_due && self.writer.is_none() {
            self.due_in.take_if(|frames| *frames == 0);
            self.frames_unwritten = 0;
            self.writer = self.job(state()).map(thread::spawn);
        }
        Ok(())
    }

    /// Writes the state now, if the user has played, and makes it the one to resume.
    pub fn finish(&mut self, state: impl FnOnce() -> State) -> Result<()> {
        // The write below supersedes that one, and meets any fault again.
        let _ = self.writer.take().map(join);
        (self.due_in, self.frames_unwritten) = (None, 0);
        if !std::mem::take(&mut self.is_in_play) || self.shelf.is_none() {
            return Ok(());
        }
        let state = self.last.insert(state()).clone();
        let written = self.job(state).map_or(Ok(()), |job| job());
        self.has_written = false;
        written
    }

    fn job(&mut self, state: State) -> Option<impl FnOnce() -> Result<()> + use<>> {
        let path = self.shelf.as_ref()?.resume();
        let is_first = !std::mem::replace(&mut self.has_written, true);
        Some(move || write(&state, path?, is_first))
    }
}

fn write(state: &State, path: PathBuf, is_first: bool) -> Result<()> {
    // A session that was turned down by mistake can still be opened as a snapshot.
    if let Some(older) = is_first.then(|| State::read(&path).ok()).flatten() {
        older.write(&path.with_extension("previous.szx"))?;
    }
    state.write(&path)
}

fn join(writer: JoinHandle<Result<()>>) -> Result<()> {
    writer
        .join()
        .unwrap_or_else(|_| Err(anyhow!("the session could not be written")))
}
