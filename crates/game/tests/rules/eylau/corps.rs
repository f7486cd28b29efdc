//! Corps orders, bases, integrity, succession and Ney.

use zxw_game::battle::{Commander, Seen};
use zxw_game::scenario::{Arm, Cell, CorpsOrder, Message, Side};

use super::{Drill, Fight, alone, eylau, foot, guns};

fn abreast() -> Drill {
    alone(&[foot([5, 10]), foot([4, 10]), foot([6, 10])])
}

/// Where a lone commander at [5, 5] ends up, given an order and an enemy.
fn seeks(order: &str, enemy: super::Recruit, is_on_base: bool) -> Cell {
    let mut fight = Drill::eylau()
        .french(&[foot([5, 5])])
        .allied(&[enemy])
        .start();
    if !is_on_base {
        fight.march(0, "regroup", [0, 0]);
    }
    fight.tell(0, order).step().at(0)
}

#[test]
fn r2_and_r3_the_armies_are_as_the_manual_lists_them() {
    let fight = eylau(1, 0, Commander::Caller);
    for side in [Side::French, Side::Allied] {
        let units = || fight.report.units.iter().filter(|unit| unit.side == side);
        assert_eq!(units().count(), 21);
        assert_eq!(units().filter(|unit| unit.arm == Arm::Artillery).count(), 3);
    }
    let scenario = fight.battle.engine().scenario();
    assert!(scenario.corps.iter().all(|corps| corps.units.len() == 3));
    let all_horse =
        |units: &[zxw_game::scenario::Unit]| units.iter().all(|unit| unit.arm == Arm::Cavalry);
    assert_eq!(
        scenario
            .corps
            .iter()
            .filter(|corps| all_horse(&corps.units))
            .count(),
        1
    );
    // Each corps' record ends with whether it is white, and the letter on its counters.
    let table = fight.peek("corps_table", 24);
    let looks: Vec<_> = table.chunks(4).map(|corps| (corps[2], corps[3])).collect();
    assert_eq!(
        looks,
        [
            (1, b'L'),
            (0, b'T'),
            (0, b'E'),
            (0, b'O'),
            (0, b'D'),
            (0, b'K')
        ]
    );
    let map = fight.report.map.concat();
    assert_eq!(map.len(), 3 * 16 * 10);
    assert!(".~LrwV^".chars().all(|terrain| map.contains(terrain)));
}

#[test]
fn r4_1_each_level_raises_the_enemys_morale() {
    use zxw_game::scenario::Morale::{Excellent, Good, VeryGood};
    for (level, first, other) in [
        (1, Good, Good),
        (2, VeryGood, VeryGood),
        (3, Excellent, VeryGood),
    ] {
        let mut drill = alone(&[foot([5, 5])]).allied(&[foot([20, 5]), foot([21, 5])]);
        drill.settings.level = level;
        let fight = drill.start();
        let morales = [0, 1, 2, 3].map(|id| fight.unit(id).morale);
        assert_eq!(morales, [Good, first, first, other]);
    }
}

#[test]
fn r4_2_with_no_orders_nothing_moves() {
    assert_eq!(
        abreast().start().turn().cells(),
        [[5, 10], [4, 10], [6, 10]]
    );
}

#[test]
fn r4_5_move_the_divisions_ape_their_commander() {
    let mut fight = abreast().start();
    assert_eq!(
        fight.march(0, "move", [5, 0]).step().cells(),
        [[5, 7], [4, 7], [6, 7]]
    );
}

#[test]
fn r4_5_move_keeps_the_formation_when_a_division_is_in_the_commanders_way() {
    for (goal, x) in [([20, 10], 8), ([6, 10], 6), ([2, 10], 2)] {
        let cells = abreast().start().march(0, "move", goal).step().cells();
        assert_eq!(cells, [[x, 10], [x - 1, 10], [x + 1, 10]]);
    }
}

#[test]
fn r4_5_move_keeps_cavalry_to_its_commanders_pace() {
    let horse = |at| ("cavalry", 2000, "good", at);
    let mut fight = alone(&[foot([5, 10]), horse([5, 9]), horse([5, 11])]).start();
    assert_eq!(
        fight.march(0, "move", [5, 0]).step().cells(),
        [[5, 7], [5, 6], [5, 8]]
    );
}

#[test]
fn r4_5_move_ends_in_holding_or_else_in_full_command() {
    for (hold, order, cell) in [
        (true, CorpsOrder::Hold, [5, 7]),
        (false, CorpsOrder::FullCommand, [5, 5]),
    ] {
        let drill = Drill::eylau().french(&[foot([5, 10])]);
        let mut fight = drill.allied(&[foot([5, 4])]).start();
        fight.give(&format!(
            r#"{{"corps":[{{"id":0,"order":"move","target":[5,7],"hold":{hold}}}]}}"#
        ));
        assert_eq!(fight.step().corps(0).order, order);
        assert_eq!(fight.says(0), Some((Message::Arrived, [5, 7])));
        assert_eq!(fight.turn().step().at(0), cell);
    }
}

#[test]
fn r4_5_full_command_searches_three_cells() {
    assert_eq!(seeks("full command", foot([8, 5]), false), [7, 5]);
    assert_eq!(seeks("full command", foot([9, 5]), false), [5, 5]);
}

#[test]
fn r4_5_engage_searches_two_cells_whatever_the_odds() {
    assert_eq!(seeks("engage", foot([7, 5]), false), [6, 5]);
    assert_eq!(seeks("engage", foot([8, 5]), false), [5, 5]);
    let stronger = ("infantry", 6000, "good", [7, 5]);
    assert_eq!(seeks("engage", stronger, false), [6, 5]);
    assert_eq!(seeks("full command", stronger, false), [5, 5]);
}

#[test]
fn r4_5_engage_each_division_finds_its_own_enemy_and_r8_2_the_rest_close_up() {
    let drill = Drill::eylau().french(&[foot([5, 5]), foot([5, 12]), foot([0, 5])]);
    let mut fight = drill
        .allied(&[foot([7, 5])])
        .allied(&[foot([5, 14])])
        .start();
    assert_eq!(
        fight.tell(0, "engage").step().cells(),
        [[6, 5], [5, 13], [3, 5]]
    );
}

#[test]
fn r4_5_hold_keeps_every_division_still() {
    let drill = Drill::eylau().french(&[foot([5, 5]), foot([5, 12])]);
    let mut fight = drill.allied(&[foot([7, 5])]).start();
    assert_eq!(fight.tell(0, "hold").turn().cells(), [[5, 5], [5, 12]]);
}

fn past_an_enemy(order: &str) -> Fight {
    let drill = Drill::eylau().french(&[("cavalry", 4000, "good", [3, 5])]);
    let mut fight = drill.allied(&[foot([6, 6])]).start();
    fight.march(0, order, [12, 5]).step();
    fight
}

#[test]
fn r4_5_withdraw_is_slow_and_avoids_the_enemy() {
    let mut fight = past_an_enemy("withdraw");
    assert_eq!((fight.at(0), fight.corps(0).base), ([5, 4], [12, 5]));
    for _ in 0..5 {
        fight.turn();
    }
    assert_eq!((fight.at(0), fight.lost(0)), ([12, 5], 0));
    assert_eq!(fight.corps(0).order, CorpsOrder::None);
}

#[test]
fn r4_5_regroup_fights_only_by_accident() {
    let fight = past_an_enemy("regroup");
    assert_eq!((fight.at(0), fight.corps(0).base), ([5, 5], [12, 5]));
    let drill = Drill::eylau().french(&[foot([3, 5])]);
    let mut fight = drill.allied(&[("infantry", 500, "poor", [5, 7])]).start();
    assert_eq!(
        fight.march(0, "regroup", [6, 5]).turn().turn().at(0),
        [6, 5]
    );
    assert_eq!(fight.lost(1), 0);
}

#[test]
fn r8_1_the_base_is_the_starting_cell_until_a_regroup_moves_it() {
    let mut fight = abreast().start();
    assert_eq!(fight.march(0, "move", [5, 0]).turn().corps(0).base, [5, 10]);
    fight.march(0, "regroup", [9, 9]).tell(0, "hold").turn();
    assert_eq!((fight.corps(0).base, fight.at(0)), ([9, 9], [5, 7]));
}

#[test]
fn r8_1_on_his_base_a_commander_searches_only_two_cells() {
    assert_eq!(seeks("full command", foot([8, 5]), true), [5, 5]);
    assert_eq!(seeks("full command", foot([7, 5]), true), [6, 5]);
}

#[test]
fn r8_1_divisions_join_a_commander_who_is_on_his_base() {
    let mut fight = alone(&[foot([5, 5]), foot([10, 5]), foot([5, 6])]).start();
    assert_eq!(fight.turn().cells(), [[5, 5], [7, 5], [5, 6]]);
    assert_eq!(fight.turn().turn().at(1), [6, 5]);
}

#[test]
fn r8_2_a_separated_division_makes_for_its_moving_commander() {
    let mut fight = alone(&[foot([5, 10]), foot([12, 7])]).start();
    assert_eq!(
        fight.march(0, "move", [5, 0]).step().cells(),
        [[5, 7], [9, 7]]
    );
}

#[test]
fn r8_3_only_a_move_takes_a_corps_against_artillery() {
    let battery = ("artillery", 4000, "good", [7, 5]);
    assert_eq!(seeks("full command", battery, false), [5, 5]);
    assert_eq!(seeks("engage", battery, false), [5, 5]);
    let mut fight = Drill::eylau()
        .french(&[foot([5, 5])])
        .allied(&[battery])
        .start();
    assert_eq!(fight.march(0, "move", [7, 5]).step().at(0), [6, 5]);
    assert_eq!(fight.lost(1), 100);
}

#[test]
fn r4_8_the_next_division_without_a_unit_order_takes_over() {
    let doomed = ("infantry", 500, "good", [5, 5]);
    let drill = Drill::eylau().french(&[doomed, foot([0, 10]), foot([0, 12])]);
    let start = drill.allied(&[foot([6, 5])]).start();
    let successor = |ordered: &[usize]| {
        let mut fight = start.clone();
        fight.tell(0, "hold");
        for &id in ordered {
            fight.send(id, [0, 20]);
        }
        fight.step();
        fight
    };
    assert_eq!(successor(&[]).corps(0).commander, Some(1));
    assert_eq!(successor(&[]).says(0), Some((Message::TakesOver, [0, 10])));
    assert_eq!(successor(&[1]).corps(0).commander, Some(2));
    let mut fight = successor(&[1, 2]);
    assert_eq!(fight.turn().corps(0).commander, None);
    assert_eq!(
        fight.refusals(r#"{"corps":[{"id":0,"order":"hold"}]}"#),
        "corps 0: it has no commander"
    );
    assert_eq!(fight.give(r#"{"delete":[2]}"#).corps(0).commander, Some(2));
}

#[test]
fn r9_ney_enters_on_turn_four() {
    let mut fight = eylau(2, 0, Commander::Caller);
    let ney = 2;
    assert_eq!(fight.battle.engine().scenario().corps[ney].commander, "NEY");
    for _ in 1..4 {
        assert_eq!((fight.unit(6).at, fight.corps(ney).commander), (None, None));
        assert_eq!(
            fight.refusals(r#"{"corps":[{"id":2,"order":"hold"}]}"#),
            "corps 2: it has not arrived"
        );
        fight.turn();
    }
    assert_eq!(
        (fight.report.turn, fight.corps(ney).commander),
        (4, Some(6))
    );
    assert_eq!((fight.at(6), fight.corps(ney).base), ([1, 9], [1, 9]));
}

#[test]
fn r9_the_enemy_ignores_a_corps_that_has_not_entered() {
    let drill = Drill::eylau()
        .corps("french", true, &[foot([5, 5])])
        .french(&[foot([31, 23])]);
    let mut fight = drill.allied(&[foot([7, 5]), guns([7, 6])]).start();
    fight.step().tell(2, "engage").turn().turn();
    assert_eq!((fight.at(2), fight.lost(0)), ([7, 5], 0));
    assert_eq!(fight.unit(0).seen, Seen::Hidden);
    assert_eq!(fight.turn().turn().at(2), [6, 5]);
}
