//! Austerlitz by keys, mouse and screens.

mod battles;
mod dice;
mod orders;
mod pace;
mod signs;

use std::sync::LazyLock;

use zxw_game::driver::{Engine, UnitReport};
use zxw_game::shipped::{self, SOURCES};
use zxw_game_build::games::austerlitz::GAME;
use zxw_game_build::{Build, Scenario};
use zxw_machine::Model;
use zxw_machine::tape::LoadMode;
use zxw_tests::Player;

use crate::point;

/// A tape that has been loaded twice: to be played, and to have its battle read.
struct Loaded {
    player: Player,
    engine: Engine,
}

impl Loaded {
    fn new(build: &Build) -> Self {
        Self {
            player: Player::load(build.clone(), Model::Spectrum48, LoadMode::Instant),
            engine: Engine::load(build).unwrap(),
        }
    }

    fn of(scenario: &Scenario) -> Self {
        Self::new(&Build::new(GAME, SOURCES, Some(scenario)).unwrap())
    }

    /// A player who has pressed `keys` at the level prompt, and read on to his first orders.
    #[track_caller]
    fn begun(&self, keys: &str) -> Player {
        let mut player = self.player.clone();
        player.press(keys);
        to_orders(&mut player);
        player
    }

    fn unit(&self, player: &Player, name: &str) -> UnitReport {
        let mut engine = self.engine.clone();
        engine.machine_mut().clone_from(&player.machine);
        let mut units = engine.units().unwrap().into_iter();
        units.find(|unit| unit.name == name).unwrap()
    }
}

static AUSTERLITZ: LazyLock<Loaded> = LazyLock::new(|| Loaded::new(shipped::build(GAME)));

static DRILL: LazyLock<Loaded> =
    LazyLock::new(|| Loaded::of(&Scenario::parse(GAME, include_str!("drill.toml")).unwrap()));

static SIGNS: LazyLock<Loaded> =
    LazyLock::new(|| Loaded::of(&Scenario::parse(GAME, include_str!("signs.toml")).unwrap()));

/// Takes up what is in one cell, and moves the cursor to another.
fn aim(player: &mut Player, from: [u8; 2], to: [u8; 2]) -> &mut Player {
    point(point(player, from).press("\n"), to)
}

/// Reads on and gives cautious answers until the next orders. False means that the verdict came first.
#[track_caller]
fn to_orders(player: &mut Player) -> bool {
    let prompts = [
        ("Continue", 'C'),
        ("Keep", 'K'),
        ("Hold Charge", 'H'),
        ("Rein in", 'R'),
        ("Stay", 'S'),
    ];
    while !player.settle().shows("0 End") {
        if player.shows("THE VERDICT") {
            return false;
        }
        let prompt = prompts.iter().find(|(words, _)| player.shows(words));
        let &(_, key) = prompt.unwrap_or_else(|| panic!("{}", player.text()));
        player.tap(key);
        if key != 'C' {
            player.tap(' ');
        }
    }
    true
}

/// Ends the side's orders, and hurries on to its next.
#[track_caller]
fn end_turn(player: &mut Player) -> bool {
    player.sees("0 End").tap('0').tap(' ');
    to_orders(player)
}
