//! Runs the `zxw` program in a folder of its own, away from the user's files, display and sound.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

/// A current folder and a data folder, both empty at first and removed at the end.
pub struct Sandbox(TempDir);

impl Default for Sandbox {
    fn default() -> Self {
        Self::new()
    }
}

impl Sandbox {
    /// Makes the folder.
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    /// A path in the sandbox. The user's data folder is `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders that it needs.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().expect("a folder")).expect("a writable sandbox");
        fs::write(path, contents).expect("a writable sandbox");
        self
    }

    /// Reads a file that must exist.
    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// `zxw` with arguments that are parted by spaces, ready for more.
    ///
    /// Pass `--rom builtin` where the ROM matters: the system may have Sinclair's.
    pub fn command(&self, arguments: &str) -> Command {
        // A test runs from `deps`, and its package's programs are in the folder above.
        let test = std::env::current_exe().expect("the test's own path");
        let folder = test.ancestors().nth(2).expect("a target folder");
        let mut command = Command::new(folder.join("zxw-under-test"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path(""))
            .stdin(Stdio::null())
            .env("HOME", self.path("home"))
            .env("ZXW_DATA_DIR", self.path("data"))
            .env("ALSA_CONFIG_PATH", self.path("asound.conf"));
        for name in [
            "ZXW_ROM_DIR",
            "ZXW_ACCEPT",
            "XDG_DATA_HOME",
            "DISPLAY",
            "XMODIFIERS",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// Runs [`command`](Self::command) to its end.
    pub fn run(&self, arguments: &str) -> Outcome {
        self.command(arguments).output().expect("zxw starts").into()
    }
}

/// How a run ended.
#[derive(Debug)]
pub struct Outcome {
    /// The exit status, unless a signal ended it.
    pub status: Option<i32>,
    /// Its results.
    pub stdout: String,
    /// Everything else.
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

impl Outcome {
    /// Checks for status 0.
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, Some(0), "{self:#?}");
        self
    }

    /// Checks for `status`, and for one line on stderr that holds each of `words`.
    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{self:#?}");
        assert_eq!(self.stderr.lines().count(), 1, "{self:#?}");
        for word in words {
            assert!(self.stderr.contains(word), "no {word:?} in {self:#?}");
        }
        self
    }
}
