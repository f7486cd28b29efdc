//! `zxw run`: the window, with any tape or snapshot.

use std::path::PathBuf;

use anyhow::Result;

use crate::options::WindowOptions;
use crate::program::Program;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxw run game.tzx
  zxw run --model 128k --joystick kempston game.zip
  zxw run --load real game.tap      hear it load, at a cassette's speed

In the window, F1 shows the keys.")]
pub struct Args {
    /// A tape, snapshot or picture [default: an empty machine]
    pub file: Option<PathBuf>,

    #[command(flatten)]
    pub window: WindowOptions,
}

pub fn run(args: Args) -> Result<()> {
    let program = args.file.as_deref().map(Program::open_file_or_game);
    show(program.transpose()?, &args.window, None)
}

#[cfg(feature = "window")]
pub use crate::window::run as show;

/// Stands in for the window in a build that has none.
#[cfg(not(feature = "window"))]
pub fn show(_: Option<Program>, _: &WindowOptions, _: Option<crate::program::Watch>) -> Result<()> {
    anyhow::bail!("this zxw was built without its `window` feature; `zxw headless` needs none")
}
