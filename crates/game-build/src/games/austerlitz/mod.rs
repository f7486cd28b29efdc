//! Austerlitz: the tactical game of regiments and their generals.

mod events;
mod muster;
mod orders;
mod state;

use crate::description::{
    EngineError, EventKind, Fields, Keys, Memory, Orders, Pace, QuestionKind, Reading, UnitState,
};
use crate::scenario::{
    Arm, Entry, Part, Recruit, Scenario, ScenarioError, Side, Table, Term, Unit,
};
use crate::{Description, Game, Record};

/// The game.
pub const GAME: Game = Game::new(&Austerlitz);

struct Austerlitz;

crate::terms! {
    /// The way that a unit faces.
    #[non_exhaustive]
    Facing {
        North = "north",
        East = "east",
        South = "south",
        West = "west",
    }
}

crate::terms! {
    /// A formation of any arm. Cavalry's only one is to stand on react.
    #[non_exhaustive]
    Formation {
        Line = "line",
        Column = "column",
        Screened = "screened",
        Square = "square",
        Deployed = "deployed",
        React = "react",
        Unlimbered = "unlimbered",
        Limbered = "limbered",
    }
}

impl Description for Austerlitz {
    fn name(&self) -> &'static str {
        "austerlitz"
    }

    fn title(&self) -> &'static str {
        "Austerlitz: regiments, generals and grand batteries"
    }

    fn battles(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("austerlitz", "2 December 1805: storm the Pratzen"),
            ("tellnitz", "The lesson: volleys, columns and a village"),
            ("wurzburg", "3 September 1796: the last reserve wins"),
            ("mont-st-jean", "18 June 1815: Hougoumont and the squares"),
        ]
    }

    fn sides(&self) -> [Side; 2] {
        [Side::French, Side::Allied]
    }

    fn terrains(&self) -> &'static [(char, &'static str)] {
        &[
            ('.', "clear"),
            ('h', "hamlet"),
            ('^', "ridge"),
            ('=', "bridge"),
            ('~', "stream"),
            ('o', "orchard"),
            ('w', "woods"),
            ('V', "village"),
            ('C', "chateau"),
        ]
    }

    fn unit_types(&self) -> &'static [&'static str] {
        Arm::WORDS
    }

    fn keys(&self) -> Keys {
        Keys {
            scenario: &["defeat_below", "free_rolls"],
            corps: &["general", "prussian"],
            unit: muster::UNIT_KEYS,
            ..Keys::default()
        }
    }

    fn read_scenario(&self, table: &Table, _: &Scenario) -> Reading {
        muster::read_scenario(table)
    }

    fn read_corps(&self, table: &Table, scenario: &Scenario) -> Reading {
        muster::read_general(table, scenario)
    }

    fn read_unit(&self, table: &Table, side: Side, kind: &str) -> Reading {
        muster::read_unit(table, side, kind)
    }

    fn check_scenario(&self, file: Entry, scenario: &Scenario) -> Result<(), ScenarioError> {
        muster::check(file, scenario)
    }

    fn pace(&self, unit: &Unit) -> Option<Pace> {
        const FORDING: &[u8] = &[1, 1, 1, 1, 2, 2, 2, 1, 1];
        const WHEELED: &[u8] = &[1, 1, 1, 1, u8::MAX, 2, 2, 1, 1];
        Some(match (unit.kind, unit.own["horse"].flag()) {
            ("cavalry", _) => Pace::new(5, FORDING, 5),
            ("artillery", Some(true)) => Pace::new(5, WHEELED, 5),
            ("artillery", _) => Pace::new(3, WHEELED, 3),
            _ => Pace::new(3, FORDING, 3),
        })
    }

    fn reinforcement_turn(&self) -> u8 {
        4
    }

    fn recruit(&self, unit: &Unit) -> Recruit {
        // A kind is numbered as its formation is, and cavalry as react.
        let formation = unit.own["formation"].term().unwrap_or(Formation::React);
        Recruit::with_men_and_morale(formation as u8, unit)
    }

    fn parts(&self, scenario: &Scenario) -> Vec<Part> {
        vec![Part::new("muster.bin", "muster", muster::encode(scenario))]
    }

    fn read_orders(&self, line: &str) -> Orders {
        orders::read(line)
    }

    fn refusals(&self) -> &'static [(&'static str, &'static str)] {
        orders::REFUSALS
    }

    fn awaited_men_stand(&self) -> bool {
        true
    }

    fn has_fog(&self) -> bool {
        false
    }

    fn unit_state(&self, fields: Fields, unit: &Unit) -> Result<UnitState, EngineError> {
        state::of_unit(fields, unit)
    }

    fn battle_state(&self, memory: &dyn Memory) -> Result<Record, EngineError> {
        state::of_battle(memory)
    }

    fn events(&self) -> &'static [EventKind] {
        events::EVENTS
    }

    fn questions(&self) -> &'static [QuestionKind] {
        events::QUESTIONS
    }
}
