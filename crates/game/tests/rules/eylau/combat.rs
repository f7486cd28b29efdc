//! Strength points, combat, morale, fatigue, retreat, rout and reorganisation.

use zxw_game::scenario::{Morale, Term};

use super::{Drill, Fight, Recruit, alone, foot, guns};

fn duel(attacker: Recruit, defender: Recruit) -> Drill {
    Drill::eylau().french(&[attacker]).allied(&[defender])
}

/// The points with which unit 0 attacks, and those with which unit 1 defends.
fn points(drill: &Drill) -> [u8; 2] {
    let mut fight = drill.start();
    ["attack_points", "defence_points"].map(|routine| fight.call(routine, &[0, 1], |_| ()).a)
}

#[test]
fn r4_8_each_500_men_are_a_point_and_r5_morale_adds_its_own() {
    for (men, morale, expected) in [
        (4000, "excellent", 14),
        (4000, "very good", 13),
        (4000, "good", 12),
        (4000, "fair", 11),
        (4000, "low", 10),
        (4000, "poor", 9),
        (4000, "abysmal", 8),
        (3950, "abysmal", 7),
        (500, "abysmal", 1),
        (12_000, "excellent", 30),
    ] {
        let drill = duel(
            ("infantry", men, morale, [5, 5]),
            ("cavalry", men, morale, [6, 5]),
        );
        assert_eq!(points(&drill), [expected; 2], "{men} {morale}");
    }
}

#[test]
fn r4_8_each_terrain_has_its_combat_adjustment() {
    for (terrain, expected) in [
        ('.', [12, 12]),
        ('V', [12, 14]),
        ('~', [11, 12]),
        ('^', [12, 14]),
        ('L', [10, 12]),
        ('r', [12, 12]),
        ('w', [12, 14]),
    ] {
        let drill = duel(foot([5, 5]), foot([6, 5])).ground(terrain, &[[5, 5], [6, 5]]);
        assert_eq!(points(&drill), expected, "{terrain}");
    }
}

#[test]
fn r4_8_whoever_has_just_moved_is_the_attacker() {
    let big = |at| ("infantry", 4500, "good", at);
    let mut fight = duel(big([5, 5]), big([6, 5]))
        .ground('V', &[[5, 5]])
        .start();
    // Each has 13 points and scores 78, which costs 117 men, or 100 to the nearest fifty.
    assert_eq!([fight.step().lost(0), fight.lost(1)], [100, 100]);
    fight.set(0, "strength", 90).set(1, "strength", 90);
    // Now the French defend the town, and score 90.
    assert_eq!([fight.step().lost(0), fight.lost(1)], [100, 150]);
}

#[test]
fn r4_8_a_lone_attacker_of_two_enemies_is_halved() {
    let two = duel(foot([5, 5]), foot([6, 5])).allied(&[foot([4, 5])]);
    assert_eq!(points(&two), [6, 12]);
    let mut fight = two.start();
    assert_eq!(
        [fight.step().lost(0), fight.lost(1), fight.lost(2)],
        [200, 50, 50]
    );
    assert_eq!(points(&two.french(&[foot([5, 4])]))[0], 12);
}

#[test]
fn a_defender_is_outflanked_by_enemies_that_no_friend_offsets() {
    let three = duel(foot([5, 5]), foot([6, 5])).french(&[foot([7, 5]), foot([7, 6])]);
    assert_eq!(points(&three)[1], 6);
    assert_eq!(points(&three.allied(&[foot([6, 4])]))[1], 9);
}

#[test]
fn a_unit_is_beaten_at_three_to_two_and_falls_back_shaken() {
    for (men, cell, morale) in [(2500, [6, 5], Morale::Good), (2000, [7, 5], Morale::Fair)] {
        let mut fight = duel(foot([5, 5]), ("infantry", men, "good", [6, 5])).start();
        fight.step();
        assert_eq!((fight.at(1)[0], fight.unit(1).morale), (cell[0], morale));
        assert_eq!(fight.at(0), [5, 5]);
    }
}

#[test]
fn the_beaten_fall_back_towards_their_base() {
    let mut fight = duel(("infantry", 2000, "good", [5, 5]), foot([5, 4])).start();
    fight.march(0, "regroup", [20, 6]).tell(0, "hold");
    assert_eq!(fight.step().cells(), [[6, 6], [5, 4]]);
}

#[test]
fn r4_8_combat_can_move_a_unit_between_controlled_cells() {
    let drill = Drill::eylau().french(&[foot([5, 5])]);
    let mut fight = drill
        .allied(&[("infantry", 1000, "low", [6, 5])])
        .allied(&[foot([7, 4])])
        .start();
    assert_eq!(fight.tell(0, "engage").step().at(0), [6, 5]);
}

#[test]
fn a_beaten_unit_with_no_way_out_loses_500_more() {
    let mut fight = duel(foot([1, 1]), ("infantry", 2000, "good", [0, 0])).start();
    assert_eq!((fight.step().at(1), fight.lost(1)), ([0, 0], 100 + 500));
}

#[test]
fn r11_heavy_losses_cost_morale() {
    for (men, lost, morale) in [
        (10_000, 400, Morale::Excellent),
        (11_000, 500, Morale::VeryGood),
    ] {
        let drill = duel(
            ("infantry", men, "good", [5, 5]),
            ("infantry", 12_000, "excellent", [6, 5]),
        );
        let mut fight = drill.french(&[("infantry", men, "good", [7, 5])]).start();
        assert_eq!((fight.step().lost(1), fight.unit(1).morale), (lost, morale));
    }
}

#[test]
fn a_unit_is_beaten_on_the_sum_of_its_combats() {
    // It attacks twice with 12 points, against 20 and then 15 or 16.
    for (men, is_beaten) in [(5500, false), (6000, true)] {
        let drill = duel(
            ("infantry", 4200, "good", [5, 5]),
            ("infantry", 8000, "good", [6, 5]),
        );
        let drill = drill.allied(&[("infantry", men, "good", [6, 6])]);
        let mut fight = drill.french(&[foot([4, 5])]).start();
        assert_eq!(fight.step().at(0) != [5, 5], is_beaten);
    }
}

#[test]
fn r2_a_unit_routs_with_no_morale_or_no_strength_point_left() {
    for (men, morale, routs) in [
        (3000, "abysmal", true),
        (3000, "poor", false),
        (550, "excellent", true),
        (600, "excellent", false),
    ] {
        let mut fight = duel(foot([5, 5]), ("infantry", men, morale, [6, 5])).start();
        assert_eq!(fight.step().unit(1).at.is_none(), routs, "{men} {morale}");
    }
}

#[test]
fn r5_half_of_morale_is_fatigue() {
    for (morale, fatigue) in Morale::ALL.iter().zip([0, 0, 1, 1, 2, 2, 3]) {
        let fight = alone(&[("infantry", 4000, morale.word(), [5, 5])]).start();
        assert_eq!(fight.details(0).fatigue, fatigue);
    }
}

#[test]
fn r5_every_third_attack_costs_a_fatigue_point_while_any_is_left() {
    let tough = |at| ("infantry", 8000, "very good", at);
    let mut fight = duel(tough([5, 5]), tough([6, 5])).start();
    let after_attack = |_| {
        let morale = [fight.step().unit(0).morale, fight.unit(1).morale];
        fight.turn();
        morale.map(|morale| morale as u8)
    };
    // The Allies have defended once more than they have attacked, and that does not tire them.
    let expected = [
        [5, 5],
        [5, 5],
        [4, 5],
        [4, 4],
        [4, 4],
        [3, 4],
        [3, 3],
        [3, 3],
        [3, 3],
        [3, 3],
    ];
    assert_eq!([(); 10].map(after_attack), expected);
}

const REORGANISE: &str = r#"{"reorganise":[0]}"#;

/// A unit of 4,500 men, worn down to `men`, with an enemy `range` cells away.
fn worn(men: u32, morale: &str, range: u8) -> Fight {
    let mut fight = duel(("infantry", 4500, morale, [5, 5]), guns([5 + range, 5])).start();
    fight.set(0, "strength", (men / 50) as u8);
    fight
}

#[test]
fn r4_7_reorganising_returns_500_or_1000_men_and_good_morale() {
    for (men, morale, expected) in [
        (3000, "poor", (3500, Morale::Good)),
        (2550, "fair", (3050, Morale::Good)),
        (2500, "very good", (3500, Morale::VeryGood)),
    ] {
        let unit = worn(men, morale, 4).give(REORGANISE).unit(0);
        assert_eq!((unit.strength, unit.morale), expected);
        assert_eq!(unit.eylau.unwrap().fatigue, 2);
    }
}

#[test]
fn r4_7_reorganising_needs_a_third_lost_and_room_and_happens_once() {
    let mut again = worn(1000, "good", 4);
    again.give(REORGANISE);
    let mut battery = alone(&[guns([5, 5])]).start();
    battery.set(0, "strength", 10);
    for (fight, reason) in [
        (worn(3050, "good", 4), "it has not lost a third of its men"),
        (worn(3000, "good", 3), "it is within 3 of the enemy"),
        (again, "it has reorganised once already"),
        (battery, "it is artillery"),
    ] {
        assert_eq!(
            fight.refusals(REORGANISE),
            format!("reorganise 0: {reason}")
        );
    }
}
