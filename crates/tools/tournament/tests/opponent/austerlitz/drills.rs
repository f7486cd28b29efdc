//! What the opponent does on small fields. It has the French, and the Allies give no orders.

use zxw_game::driver::{Commander, Opponent, Phase, Report};
use zxw_game_build::Scenario;
use zxw_game_build::games::austerlitz::GAME;
use zxw_game_build::scenario::Side;
use zxw_tournament::matchup::settings;
use zxw_tournament::referee::{self, NoOrders, Record, T_STATES_A_SECOND};

use super::{LOADED, events};

/// A unit's arm, its cell and any other keys. It is 700 good men, or a battery of 200.
type Unit<'a> = (&'a str, [u8; 2], &'a str);

fn field(top: &str, map: &[String], armies: [&[Unit]; 2]) -> Scenario {
    let mut text = format!("{top}\nmap='''\n{}'''\n", map.join("\n"));
    for (side, army) in ["french", "allied"].into_iter().zip(armies) {
        for corps in army.chunks(6) {
            text += &format!("[[corps]]\nside='{side}'\nname='C'\nunits=[\n");
            for (arm, at, keys) in corps {
                let men = if *arm == "artillery" { 200 } else { 700 };
                text += &format!(
                    "{{{keys}name='U',type='{arm}',at={at:?},strength={men},morale='good'}},\n"
                );
            }
            text += "]\n";
        }
    }
    Scenario::parse(GAME, &text).unwrap()
}

/// A map of 20 by 14 cells, with the ground that `ground` gives each.
fn map(ground: impl Fn(u8, u8) -> char) -> Vec<String> {
    (0..14)
        .map(|y| (0..20).map(|x| ground(x, y)).collect())
        .collect()
}

fn open() -> Vec<String> {
    map(|_, _| '.')
}

/// The battle, and the report after each French phase.
fn fight(
    scenario: &Scenario,
    (opponent, allies): (Opponent, Commander),
    turns: u32,
) -> (Record, Vec<Report>) {
    let mut rules = settings(Side::French, allies, 3, 1);
    (rules.turns, rules.opponent) = (turns, Some(opponent));
    let (engine, mut reports) = (LOADED.with_scenario(scenario).unwrap(), Vec::new());
    let record = referee::play(&engine, rules, Side::French, &mut NoOrders, |_, report| {
        if report.phase == Phase::French {
            reports.push(report.clone());
        }
    });
    (record.unwrap(), reports)
}

fn turns_of(opponent: Opponent, scenario: &Scenario, turns: u32) -> Vec<Report> {
    fight(scenario, (opponent, Commander::Caller), turns).1
}

const SOUND: [Opponent; 2] = [Opponent::Steady, Opponent::Master];

#[test]
fn infantry_forms_square_before_cavalry_can_charge_it_unless_it_is_rash() {
    let armies: [&[Unit]; 2] = [&[("infantry", [7, 6], "")], &[("cavalry", [11, 6], "")]];
    let scenario = field("", &open(), armies);
    let formation = |opponent| turns_of(opponent, &scenario, 1)[0].units[0].formation;
    assert_eq!(SOUND.map(formation), [Some("square"); 2]);
    assert_eq!(formation(Opponent::Rash), Some("column"));
}

#[test]
fn infantry_garrisons_a_village_that_it_must_hold() {
    let village = map(|x, y| if [x, y] == [8, 6] { 'V' } else { '.' });
    let post = "turns=10\nplace=[{name='Post',at=[8,6],worth=500,held_by='french'}]";
    let armies: [&[Unit]; 2] = [&[("infantry", [6, 6], "")], &[("infantry", [13, 6], "")]];
    for opponent in SOUND {
        let unit = &turns_of(opponent, &field(post, &village, armies), 2)[1].units[0];
        assert_eq!((unit.at, unit.formation), (Some([8, 6]), Some("deployed")));
    }
}

#[test]
fn the_rash_hold_what_they_have_until_the_enemy_comes_near() {
    let post = "turns=10\nplace=[{name='Post',at=[6,6],worth=500,held_by='french'}]";
    let stays = |x| {
        let armies: [&[Unit]; 2] = [&[("infantry", [6, 6], "")], &[("infantry", [x, 6], "")]];
        turns_of(Opponent::Rash, &field(post, &open(), armies), 1)[0].units[0].at == Some([6, 6])
    };
    assert_eq!([stays(11), stays(12)], [false, true]);
}

#[test]
fn the_master_pins_infantry_so_that_its_cavalry_rides_it_down() {
    let french = [
        ("infantry", [7, 5], "formation='line',"),
        ("cavalry", [5, 7], ""),
    ];
    let scenario = field(
        "luck=false",
        &open(),
        [&french, &[("infantry", [10, 6], "")]],
    );
    let turn = &turns_of(Opponent::Master, &scenario, 1)[0];
    assert_eq!(events(turn, "ridden-down").count(), 1);
    assert_eq!(events(turn, "hasty-square").count(), 0);
}

#[test]
fn the_master_brings_three_batteries_together() {
    let guns = [4, 6, 8].map(|y| ("artillery", [2, y], "formation='limbered',"));
    let foot = [5, 6, 7].map(|y| ("infantry", [15, y], "formation='line',"));
    let turns = turns_of(Opponent::Master, &field("", &open(), [&guns, &foot]), 8);
    assert!(
        turns
            .iter()
            .any(|turn| events(turn, "grand-battery").count() > 0)
    );
}

#[test]
fn guns_find_a_distant_bridge() {
    let river = map(|x, y| match (x, y) {
        (6, 12) => '=',
        (6, _) => '~',
        _ => '.',
    });
    let armies: [&[Unit]; 2] = [&[("artillery", [3, 1], "")], &[("infantry", [19, 4], "")]];
    for opponent in SOUND {
        let turns = turns_of(opponent, &field("", &river, armies), 24);
        let mut shots = turns.iter().flat_map(|turn| events(turn, "gunfire"));
        assert!(shots.next().is_some(), "{opponent:?}");
    }
}

#[test]
fn equal_armies_with_nothing_to_gain_still_come_to_blows() {
    let river = map(|x, _| if x == 10 { '~' } else { '.' });
    let pairs = [
        ["cavalry"; 2],
        ["infantry", "cavalry"],
        ["infantry"; 2],
        ["artillery"; 2],
    ];
    for (ground, [french, allied]) in pairs
        .map(|arms| (open(), arms))
        .into_iter()
        .chain([(river, ["cavalry"; 2])])
    {
        let french = [5, 6, 7].map(|y| (french, [3, y], ""));
        let allied = [5, 6, 7].map(|y| (allied, [16, y], ""));
        let scenario = field("", &ground, [&french, &allied]);
        for opponent in SOUND {
            let (record, turns) = fight(&scenario, (opponent, Commander::Computer), 24);
            // Guns kill no gunners, and seldom destroy each other.
            let shots = turns.iter().flat_map(|turn| events(turn, "gunfire"));
            let arms = [french[0].0, allied[0].0];
            assert!(
                record.losses != [0, 0] || shots.count() > 10,
                "{opponent:?}: {arms:?}"
            );
        }
    }
}

#[test]
fn the_master_falls_on_a_mass_of_idle_cavalry_in_the_end() {
    let army = |x: u8| -> Vec<Unit> {
        (0..12)
            .map(|n| ("cavalry", [x + n % 2, 4 + n / 2], ""))
            .collect()
    };
    let scenario = field("turns=12", &open(), [&army(4), &army(14)]);
    let (record, _) = fight(&scenario, (Opponent::Master, Commander::Caller), 12);
    assert!(record.won(), "{:?}", record.losses);
}

#[test]
fn a_master_who_is_ahead_keeps_his_cavalry_out_of_idle_fire() {
    let post = "turns=10\nplace=[{name='Post',at=[1,6],worth=2000,held_by='french'}]";
    let allied = [
        ("infantry", [14, 5], ""),
        ("infantry", [14, 7], ""),
        ("artillery", [15, 6], ""),
    ];
    let scenario = field(post, &open(), [&[("cavalry", [3, 6], "")], &allied]);
    let (record, _) = fight(&scenario, (Opponent::Master, Commander::Caller), 10);
    assert!(record.losses[1] <= 100, "{:?}", record.losses);
}

#[test]
#[ignore = "eight battles of 84 units"]
fn with_the_largest_armies_it_never_thinks_for_over_8_seconds() {
    let ridges = (0..24)
        .map(|_| format!("{0}^^{0}", ".".repeat(15)))
        .collect::<Vec<_>>();
    let mixes = [
        ["infantry"; 3],
        ["cavalry"; 3],
        ["artillery"; 3],
        ["infantry", "artillery", "cavalry"],
    ];
    for (arms, gap) in mixes.into_iter().flat_map(|arms| [(arms, 2), (arms, 4)]) {
        let army = |column: &dyn Fn(u8) -> u8| -> Vec<Unit> {
            let unit = |n: u8| (arms[usize::from(n % 3)], [column(n / 21), 1 + n % 21], "");
            (0..42).map(unit).collect()
        };
        let armies = [
            army(&|rank| 15 - gap - 2 * rank),
            army(&|rank| 16 + gap + 2 * rank),
        ];
        let scenario = field("", &ridges, [&armies[0], &armies[1]]);
        let (record, _) = fight(&scenario, (Opponent::Master, Commander::Computer), 8);
        let longest = record.thinking.iter().max().unwrap();
        println!(
            "{arms:?}: {:.1} s",
            *longest as f64 / T_STATES_A_SECOND as f64
        );
        assert!(*longest <= 8 * T_STATES_A_SECOND, "{arms:?}");
    }
}
