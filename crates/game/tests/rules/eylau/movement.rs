//! Unit orders, movement points, zones of control, paths and hidden movement.

use zxw_game::battle::Seen;

use super::{Drill, alone, foot};

#[test]
fn r4_8_each_terrain_has_its_movement_cost() {
    // Cells crossed with infantry's 6 points, and with cavalry's 10.
    for (terrain, cells) in [
        ('.', [3, 5]),
        ('V', [3, 5]),
        ('~', [2, 3]),
        ('^', [2, 3]),
        ('L', [2, 3]),
        ('r', [3, 5]),
        ('w', [2, 3]),
    ] {
        let crossed = ["infantry", "cavalry"].map(|kind| {
            let drill = alone(&[(kind, 2000, "good", [0, 5])]);
            let road: Vec<_> = (1..9).map(|x| [x, 5]).collect();
            let mut fight = drill.ground(terrain, &road).start();
            fight.march(0, "move", [8, 5]).step().at(0)[0]
        });
        assert_eq!(crossed, cells, "{terrain}");
    }
}

#[test]
fn r6_a_path_runs_diagonally_then_straight_and_ends_on_the_diagonal() {
    let mut fight = alone(&[foot([0, 0])]).start();
    fight.march(0, "withdraw", [6, 3]);
    let path = [(); 6].map(|()| fight.turn().at(0));
    assert_eq!(path, [[1, 1], [2, 2], [3, 2], [4, 2], [5, 2], [6, 3]]);
}

#[test]
fn r4_4_a_unit_order_overrides_the_corps_order_and_stands() {
    let mut fight = alone(&[foot([5, 5]), foot([5, 6])]).start();
    fight.march(0, "move", [20, 5]).send(1, [5, 12]);
    assert_eq!(fight.turn().cells(), [[8, 5], [5, 9]]);
    assert_eq!(fight.turn().turn().cells(), [[14, 5], [5, 12]]);
    assert_eq!(fight.unit(1).target, Some([5, 12]));
}

#[test]
fn r4_4_a_commander_takes_no_unit_order() {
    let fight = alone(&[foot([5, 5]), foot([5, 6])]).start();
    assert_eq!(
        fight.refusals(r#"{"orders":[{"id":0,"target":[9,9]}]}"#),
        "unit 0: a corps commander takes only corps orders"
    );
}

#[test]
fn r4_3_deleting_a_unit_order_returns_the_unit_to_its_corps() {
    let mut fight = alone(&[foot([5, 5]), foot([5, 6])]).start();
    assert_eq!(
        fight.refusals(r#"{"delete":[1]}"#),
        "delete 1: it has no unit order"
    );
    assert_eq!(fight.send(1, [5, 20]).turn().at(1), [5, 9]);
    assert_eq!(fight.give(r#"{"delete":[1]}"#).turn().at(1), [5, 6]);
    assert_eq!(fight.unit(1).target, None);
}

#[test]
fn r4_8_no_unit_steps_from_one_controlled_cell_to_another() {
    let moved = |enemy, goal| {
        let drill = Drill::eylau().french(&[foot([5, 5])]);
        let mut fight = drill.allied(&[(enemy, 4000, "good", [6, 5])]).start();
        let regs = fight.call("move_plan", &[0], |regs| regs.bc = u16::from_le_bytes(goal));
        fight.peek("move_path", 2 * u16::from(regs.a))
    };
    // Both cells touch the enemy, so the way between them leads out of contact first.
    assert_eq!(moved("infantry", [5, 4]), [4, 4, 5, 4]);
    assert_eq!(moved("cavalry", [5, 4]), [4, 4, 5, 4]);
    assert_eq!(moved("artillery", [5, 4]), [5, 4]);
    assert!(moved("infantry", [9, 5]).is_empty());
    assert_eq!(moved("infantry", [3, 5]), [4, 5, 3, 5]);
}

#[test]
fn a_unit_stops_when_it_comes_into_contact() {
    let drill = Drill::eylau().french(&[("cavalry", 4000, "good", [3, 5])]);
    let mut fight = drill.allied(&[foot([6, 6])]).start();
    assert_eq!(fight.march(0, "move", [12, 5]).step().at(0), [5, 5]);
}

#[test]
fn r3_both_armies_are_shown_at_first_and_r4_3_strength_only_in_range() {
    let drill = Drill::eylau().french(&[foot([0, 0])]);
    let mut fight = drill
        .allied(&[foot([3, 0])])
        .allied(&[foot([4, 4])])
        .allied(&[foot([5, 5])])
        .allied(&[foot([6, 0])])
        .start();
    let seen = |fight: &super::Fight| [1, 2, 3, 4].map(|id| fight.unit(id).seen);
    use Seen::{Hidden, Identified, Position};
    assert_eq!(seen(&fight), [Identified, Position, Position, Position]);
    assert_eq!(seen(fight.turn()), [Identified, Position, Position, Hidden]);
}

#[test]
fn r7_the_nearer_an_enemy_the_likelier_it_is_to_be_reported() {
    // In eighths, at 2 to 9 cells.
    let chances = [8, 6, 5, 4, 3, 2, 1, 0];
    let mut drill = Drill::eylau().french(&[foot([0, 0])]);
    for side in [2..6, 6..10] {
        let units: Vec<_> = side.map(|x| ("artillery", 50, "good", [x, 0])).collect();
        drill = drill.allied(&units);
    }
    // Woods keep both the guns and the commander's eye out of it.
    drill = drill.ground('w', &[[1, 0]]);
    drill.head = drill.head.replace("luck = false", "");
    let mut fight = drill.start();
    fight.turn();
    let mut reported = [0_i32; 8];
    for _ in 0..400 {
        fight.call("turn_next", &[], |_| ());
        let units = fight.battle.engine().units().unwrap();
        for (count, unit) in reported.iter_mut().zip(&units[1..]) {
            *count += i32::from(unit.seen != Seen::Hidden);
        }
    }
    assert_eq!([reported[0], reported[7]], [400, 0]);
    for (count, eighths) in reported.into_iter().zip(chances) {
        assert!((count - 50 * eighths).abs() < 35, "{reported:?}");
    }
}

#[test]
fn r7_a_commander_reacts_to_an_enemy_that_the_player_cannot_see() {
    let drill = Drill::eylau().french(&[foot([5, 5])]);
    let mut fight = drill.allied(&[foot([8, 5])]).start();
    fight.turn().set(1, "exposure", 2);
    assert_eq!(fight.unit(1).seen, Seen::Hidden);
    fight.march(0, "regroup", [0, 0]).tell(0, "full command");
    assert_eq!(fight.step().at(0), [7, 5]);
}
