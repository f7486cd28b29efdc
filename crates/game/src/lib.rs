//! Wellington at Waterloo and Napoleon at War: Z80 sources, scenarios and the tape builder.
//!
//! The games themselves are Z80 code. This crate prepares their data, assembles them, and reads a
//! [`battle`] out of the memory of the machine that runs one.

pub mod art;
pub mod battle;
mod builder;
pub mod fast_tape;
pub mod scenario;

use std::sync::LazyLock;

pub use builder::{Build, BuildError, Game, SOURCE_FOLDERS, Sources, Symbols};
pub use scenario::{Scenario, ScenarioError};

macro_rules! built {
    ($include:ident, $($file:literal),+) => {
        $include!(concat!(env!("OUT_DIR"), "/", $($file),+))
    };
}

/// The Waterloo tape, as a TAP file.
pub const TAPE: &[u8] = built!(include_bytes, "waterloo.tap");

/// The games' font: characters 32 to 127, eight bytes each.
pub const FONT: &[u8; 768] = built!(include_bytes, "waterloo.font");

/// The sources that this program was built with.
pub const SOURCES: Sources = Sources::Embedded(built!(include, "sources.rs"));

/// A game as the build script left it.
macro_rules! prebuilt {
    ($game:expr, $name:literal) => {
        LazyLock::new(|| {
            let scenario = include_str!(concat!("../scenarios/", $name, ".toml"));
            let messages = built!(include_str, $name, ".txt").lines();
            Build {
                game: $game,
                scenario: Scenario::parse_for($game, scenario)
                    .expect("the build script has read it"),
                screen: built!(include_bytes, $name, ".scr").to_vec(),
                font: built!(include_bytes, $name, ".font").to_vec(),
                code: built!(include_bytes, $name, ".code").to_vec(),
                origin: u16::from_le_bytes(*built!(include_bytes, $name, ".origin")),
                symbols: read_symbols(built!(include_str, $name, ".sym")),
                messages: messages.map(str::to_owned).collect(),
            }
        })
    };
}

static WATERLOO: LazyLock<Build> = prebuilt!(Game::Waterloo, "waterloo");
static EYLAU: LazyLock<Build> = prebuilt!(Game::Eylau, "eylau");

fn read_symbols(text: &str) -> Symbols {
    let symbol = |line: &str| {
        let (name, value) = line.split_once(' ')?;
        Some((name.to_owned(), value.parse().ok()?))
    };
    Symbols(text.lines().filter_map(symbol).collect())
}

impl Game {
    /// The game with its own scenario, as it was assembled when this program was built.
    pub fn built(self) -> &'static Build {
        match self {
            Self::Waterloo => &WATERLOO,
            Self::Eylau => &EYLAU,
        }
    }

    /// That game's tape, as a TAP file.
    pub fn tap(self) -> &'static [u8] {
        match self {
            Self::Waterloo => TAPE,
            Self::Eylau => built!(include_bytes, "eylau.tap"),
        }
    }
}
