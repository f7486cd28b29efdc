//! Builds the games, and lists their sources so that the program can build them again.

#![expect(
    dead_code,
    unused_imports,
    reason = "the library's modules have more than this script uses"
)]

#[path = "src/art/mod.rs"]
mod art;
#[path = "src/builder.rs"]
mod builder;
#[path = "src/scenario/mod.rs"]
mod scenario;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use builder::{Build, Game, SOURCE_FOLDERS, Sources};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("no OUT_DIR")?);
    let mut paths = Vec::new();
    for folder in SOURCE_FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        list_files(folder, &mut paths)?;
    }
    paths.sort();
    let mut sources = String::from("&[\n");
    for path in paths {
        let file = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})");
        writeln!(sources, "({path:?}, include_bytes!({file})),")?;
    }
    fs::write(out.join("sources.rs"), sources + "]")?;
    Game::ALL.iter().try_for_each(|&game| build(game, &out))
}

fn build(game: Game, out: &Path) -> Result<(), Box<dyn Error>> {
    let build = Build::new(game, Sources::Folder(Path::new("")), None)?;
    let symbols: String = (build.symbols.iter())
        .map(|(name, value)| format!("{name} {value}\n"))
        .collect();
    let messages = build.messages.join("\n");
    println!("{messages}");
    for (extension, bytes) in [
        ("tap", &build.tap()[..]),
        ("scr", &build.screen),
        ("font", &build.font),
        ("code", &build.code),
        ("origin", &build.origin.to_le_bytes()),
        ("sym", symbols.as_bytes()),
        ("txt", messages.as_bytes()),
    ] {
        fs::write(out.join(build.game.name()).with_extension(extension), bytes)?;
    }
    Ok(())
}

/// Adds the files under `folder`, but for the hidden ones that editors leave.
fn list_files(folder: &str, paths: &mut Vec<String>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        if Path::new(&path).is_dir() {
            list_files(&path, paths)?;
        } else if !name.starts_with('.') {
            paths.push(path);
        }
    }
    Ok(())
}
