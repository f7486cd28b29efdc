//! Saves of a battle that has since been rebalanced.

use zxw_game::battle::{Battle, Engine, Phase, Settings};
use zxw_game::{Build, Game, SOURCES, Scenario, shipped};
use zxw_game_build::games;

use crate::drill::{Drill, Fight};
use crate::saves::{load, save};

/// Each battle as it was first published: its name, fingerprint, and the units in each corps.
const PUBLISHED: &[(&str, u16, &str)] = &[
    ("waterloo", 0x42DA, "5332426664333"),
    ("first-command", 0x5EB6, "211112"),
    ("quatre-bras", 0x995F, "543226232"),
    ("ligny", 0xE18B, "666655223"),
    ("wavre", 0x28A8, "3324242"),
    ("eylau", 0x4BBC, "33333333333333"),
    ("marengo", 0x3BA1, "3423642"),
    ("little-waterloo", 0xBD7E, "543633"),
    ("austerlitz", 0x7018, "4444444543"),
    ("tellnitz", 0x63B4, "331"),
    ("wurzburg", 0xDF51, "432433"),
    ("mont-st-jean", 0xE1EE, "554436665"),
];

#[test]
fn each_shipped_battle_still_takes_the_saves_of_its_first_edition() {
    let battles = games::ALL.iter().map(|game| game.battles().len());
    assert_eq!(battles.sum::<usize>(), PUBLISHED.len(), "list every battle");
    for &(name, fingerprint, rosters) in PUBLISHED {
        let mut scenarios = games::ALL.iter().map(|&game| shipped::scenario(game, name));
        let scenario = scenarios.find_map(|found| found).unwrap();
        let counts = scenario.corps.iter().map(|corps| corps.units.len());
        let counts: String = counts.map(|count| count.to_string()).collect();
        assert_eq!(
            (scenario.first_fingerprint(), counts.as_str()),
            (fingerprint, rosters),
            "{name}: list its last edition under `former`"
        );
    }
}

#[test]
fn a_former_edition_loads_and_is_judged_by_the_men_that_it_began_with() {
    let drill = |guns, line| {
        (Drill::new().allied(&[("line", line, "excellent", [5, 5])])).french(&[(
            "artillery",
            guns,
            "excellent",
            [10, 5],
        )])
    };
    let mut old = drill(1400, 4000).start();
    old.until(Phase::Orders);
    let (lost, image) = (old.lost(0), save(&mut old));
    assert!(lost > 0);

    let mut new = drill(1000, 3000);
    assert_eq!(load(&mut new.start(), &image), Some("SAVE_SCENARIO"));
    let edition = zxw_game_build::Scenario::from(&drill(1400, 4000).scenario()).edition();
    new.head += &format!("\nformer = [{{ fingerprint = 1, allied = 0, french = 0 }}, {edition}]");
    let scenario = Scenario::parse(&new.text()).unwrap();
    let engine = Engine::load(&Build::new(Game::Waterloo, SOURCES, Some(&scenario)).unwrap());
    let mut battle = Battle::new(&engine.unwrap(), Settings::default()).unwrap();
    let report = battle.step().unwrap().unwrap();
    let mut fight = Fight { battle, report };
    let own = save(&mut fight);
    let stranger = save(&mut drill(50, 50).start());
    assert_eq!(load(&mut fight, &stranger), Some("SAVE_SCENARIO"));

    for (image, lost) in [(&image, lost), (&own, 0)] {
        assert_eq!(load(&mut fight, image), None);
        let verdict = fight.call("battle_verdict", &[], |_| ());
        assert_eq!((u32::from(verdict.hl) * 50, verdict.de), (lost, 0));
        assert!(save(&mut fight) == *image);
    }
}
