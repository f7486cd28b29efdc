//! Wellington at Waterloo: Z80 sources, scenarios and the tape builder.
//!
//! The game itself is Z80 code. This crate prepares its data, assembles it, and reads a
//! [`battle`] out of the memory of the machine that runs it.

pub mod art;
pub mod battle;
mod builder;
pub mod fast_tape;
pub mod scenario;

use std::sync::LazyLock;

pub use builder::{Build, BuildError, Game, SOURCE_FOLDERS, Sources, Symbols};
pub use scenario::{Scenario, ScenarioError};

macro_rules! built {
    ($include:ident, $file:literal) => {
        $include!(concat!(env!("OUT_DIR"), "/", $file))
    };
}

/// The Waterloo tape, as a TAP file.
pub const TAPE: &[u8] = built!(include_bytes, "waterloo.tap");

/// The games' font: characters 32 to 127, eight bytes each.
pub const FONT: &[u8; 768] = built!(include_bytes, "waterloo.font");

/// The sources that this program was built with.
pub const SOURCES: Sources = Sources::Embedded(built!(include, "sources.rs"));

static WATERLOO: LazyLock<Build> = LazyLock::new(|| {
    let symbol = |line: &str| {
        let (name, value) = line.split_once(' ')?;
        Some((name.to_owned(), value.parse().ok()?))
    };
    let symbols = built!(include_str, "waterloo.sym").lines();
    let messages = built!(include_str, "waterloo.txt").lines();
    Build {
        game: Game::Waterloo,
        scenario: Scenario::parse(include_str!("../scenarios/waterloo.toml"))
            .expect("the build script has read it"),
        screen: built!(include_bytes, "waterloo.scr").to_vec(),
        font: FONT.to_vec(),
        code: built!(include_bytes, "waterloo.code").to_vec(),
        origin: u16::from_le_bytes(*built!(include_bytes, "waterloo.origin")),
        symbols: Symbols(symbols.filter_map(symbol).collect()),
        messages: messages.map(str::to_owned).collect(),
    }
});

impl Game {
    /// The game with its own scenario, as it was assembled when this program was built.
    pub fn built(self) -> &'static Build {
        match self {
            Self::Waterloo => &WATERLOO,
        }
    }
}
