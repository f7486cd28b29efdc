//! Batteries: limbering, fire orders, range, line of sight and rout.

use zxw_game::battle::Seen;
use zxw_game::scenario::{Arm, Morale};

use super::{Drill, Fight, alone, foot, guns};

const COUNTER: &str = r#"{"orders":[{"id":0,"fire":"artillery"}]}"#;

fn battery() -> Drill {
    Drill::eylau().french(&[guns([5, 5])])
}

fn is_limbered(fight: &Fight) -> bool {
    fight.details(0).limbered.unwrap()
}

#[test]
fn r4_6_a_battery_reaches_five_cells_once_a_turn() {
    // 8 points times a die of 6, times 7 less the range, in whole fifties.
    for (range, men) in [(2, 200), (3, 150), (4, 100), (5, 0), (6, 0)] {
        let mut fight = battery().allied(&[foot([5 + range, 5])]).start();
        assert_eq!(fight.turn().lost(1), men, "at {range}");
    }
    // At 5 that was 96 men, too few to show. A stronger battery's shot counts.
    for (range, men) in [(5, 200), (6, 0)] {
        let drill = Drill::eylau().french(&[("artillery", 7000, "good", [5, 5])]);
        assert_eq!(
            drill.allied(&[foot([5 + range, 5])]).start().turn().lost(1),
            men
        );
    }
}

#[test]
fn r4_6_woods_towns_hills_and_units_block_the_line_of_sight() {
    let drill = battery().allied(&[foot([8, 5])]);
    for (terrain, men) in [
        ('w', 0),
        ('V', 0),
        ('^', 0),
        ('~', 150),
        ('L', 150),
        ('r', 150),
    ] {
        let mut fight = drill.clone().ground(terrain, &[[7, 5]]).start();
        assert_eq!(fight.step().lost(1), men, "{terrain}");
    }
    assert_eq!(
        drill.clone().french(&[foot([6, 5])]).start().step().lost(1),
        0
    );
    assert_eq!(drill.allied(&[guns([7, 5])]).start().step().lost(1), 0);
}

#[test]
fn r4_6_a_fire_order_names_the_kind_of_target_and_stands() {
    let drill = battery().allied(&[("cavalry", 4000, "good", [5, 8])]);
    let mut fight = drill.allied(&[guns([7, 5])]).start();
    assert_eq!(fight.details(0).fire, Some(Arm::Infantry));
    assert_eq!([fight.turn().lost(1), fight.lost(2)], [150, 0]);
    // Guns take half of the 200 men that troops would lose at this range.
    fight.give(COUNTER).turn().turn();
    assert_eq!([fight.lost(1), fight.lost(2)], [150, 200]);
}

#[test]
fn r4_6_the_commander_picks_the_nearest_target_and_then_the_largest() {
    let hit = |enemies: [super::Recruit; 2]| {
        let mut fight = battery().allied(&enemies).start();
        fight.step();
        [1, 2].map(|id| fight.lost(id))
    };
    assert_eq!(
        hit([foot([8, 5]), ("infantry", 1000, "good", [5, 7])]),
        [0, 200]
    );
    assert_eq!(
        hit([foot([8, 5]), ("infantry", 5000, "good", [5, 8])]),
        [0, 150]
    );
}

#[test]
fn r11_a_heavy_bombardment_costs_morale() {
    for (men, lost, morale) in [(2000, 200, Morale::Good), (2500, 250, Morale::Fair)] {
        let drill = Drill::eylau().french(&[("artillery", men, "good", [5, 5])]);
        let mut fight = drill.allied(&[foot([7, 5])]).start();
        assert_eq!((fight.step().lost(1), fight.unit(1).morale), (lost, morale));
    }
}

#[test]
fn r4_8_limbering_and_unlimbering_each_cost_two_points() {
    let track = |goal: u8| {
        let mut fight = alone(&[guns([0, 5])]).start();
        fight.send(0, [goal, 5]);
        [(); 3].map(|()| (fight.turn().at(0)[0], is_limbered(&fight)))
    };
    assert_eq!(track(1), [(1, false); 3]);
    assert_eq!(track(2), [(2, true), (2, false), (2, false)]);
    assert_eq!(track(4), [(2, true), (4, false), (4, false)]);
    assert_eq!(track(5), [(2, true), (5, true), (5, false)]);
}

#[test]
fn r4_6_a_limbered_battery_fires_only_when_it_is_halted() {
    let mut fight = battery().allied(&[foot([7, 8])]).start();
    assert_eq!(fight.send(0, [20, 5]).turn().lost(1), 0);
    fight
        .give(r#"{"orders":[{"id":0,"fire":"infantry"}]}"#)
        .turn();
    assert_eq!((fight.at(0), fight.lost(1)), ([7, 5], 150));
}

#[test]
fn r4_6_artillery_is_never_under_corps_command() {
    let mut fight = alone(&[guns([5, 5]), foot([6, 5])]).start();
    assert_eq!(fight.corps(0).commander, Some(1));
    assert_eq!(
        fight.march(0, "move", [20, 5]).turn().cells(),
        [[5, 5], [9, 5]]
    );
    assert_eq!(
        fight.refusals(r#"{"delete":[0],"orders":[{"id":1,"fire":"infantry"}]}"#),
        "delete 0: it is artillery\nunit 1: only artillery fires"
    );
}

#[test]
fn r4_8_a_battery_next_to_two_enemy_divisions_routs() {
    let small = |kind, at| (kind, 2000, "good", at);
    for (second, routs) in [("infantry", true), ("cavalry", true), ("artillery", false)] {
        let drill = Drill::eylau().french(&[("artillery", 4000, "excellent", [5, 5])]);
        let mut fight = drill
            .allied(&[small("infantry", [6, 5]), small(second, [4, 5])])
            .start();
        assert_eq!(fight.step().unit(0).at.is_none(), routs, "{second}");
    }
}

#[test]
fn r7_a_battery_that_has_fired_is_still_shown_at_the_next_orders() {
    let drill = Drill::eylau().french(&[("infantry", 12_000, "excellent", [5, 5])]);
    let mut drill = drill.allied(&[("artillery", 7000, "good", [10, 5])]);
    drill.head = drill.head.replace("luck = false", "");
    let shown = |drill: &Drill| {
        let shown = (0..8).filter(|&seed| {
            let mut drill = drill.clone();
            drill.settings.seed = seed;
            drill.start().turn().unit(1).seen != Seen::Hidden
        });
        shown.count()
    };
    assert_eq!(shown(&drill), 8);
    assert!(shown(&drill.ground('w', &[[7, 5]])) < 8);
}
