//! Paths, detours, control and the command radius.

use zxw_game::battle::Phase;
use zxw_game::scenario::Cell;

use crate::drill::{Drill, Fight};

fn alone(kind: &str, at: Cell) -> Drill {
    Drill::new().allied(&[(kind, 2000, "excellent", at)])
}

/// The cells that unit 0 would step to.
fn plan(fight: &mut Fight, goal: Cell) -> Vec<Cell> {
    let before = (fight.image(), fight.peek("map", 768));
    let regs = fight.call("move_plan", &[0], |regs| regs.bc = u16::from_le_bytes(goal));
    assert!(
        before == (fight.image(), fight.peek("map", 768)),
        "a plan changes nothing"
    );
    let path = fight.peek("move_path", 2 * u16::from(regs.a));
    path.as_chunks().0.to_vec()
}

#[test]
fn the_path_is_diagonal_then_straight_then_diagonal() {
    let mut fight = alone("cavalry", [10, 10]).distant_enemy().start();
    assert_eq!(
        plan(&mut fight, [15, 12]),
        [[11, 11], [12, 11], [13, 11], [14, 11]]
    );
    assert_eq!(plan(&mut fight, [9, 7]), [[10, 9], [10, 8], [9, 7]]);
    assert_eq!(
        plan(&mut fight, [7, 14]),
        [[9, 11], [8, 12], [8, 13], [7, 14]]
    );
    assert_eq!(plan(&mut fight, [12, 8]), [[11, 9], [12, 8]]);
    assert!(plan(&mut fight, [10, 10]).is_empty());
}

#[test]
fn an_order_stands_until_the_target_is_reached() {
    let mut fight = alone("column", [0, 0]).distant_enemy().start();
    fight.send(0, [7, 0]);
    let places = [(); 4].map(|()| fight.until(Phase::French).at(0));
    assert_eq!(places, [[3, 0], [6, 0], [7, 0], [7, 0]]);
}

#[test]
fn a_dear_step_ends_the_move_with_no_detour() {
    let drill = alone("artillery", [5, 5]).ground('^', &[[7, 5]]);
    assert_eq!(plan(&mut drill.distant_enemy().start(), [10, 5]), [[6, 5]]);
}

#[test]
fn detours_turn_45_degrees_and_then_90() {
    let first_step = |woods: &[Cell], goal| {
        let drill = alone("line", [5, 5]).ground('w', woods);
        plan(&mut drill.distant_enemy().start(), goal)
            .first()
            .copied()
    };
    let woods = [[6, 5], [6, 6], [6, 4], [5, 6], [5, 4]];
    let steps = [1, 2, 3, 4, 5].map(|count| first_step(&woods[..count], [15, 5]));
    assert_eq!(
        steps,
        [Some([6, 6]), Some([6, 4]), Some([5, 6]), Some([5, 4]), None]
    );
    assert_eq!(
        first_step(&woods[..1], [15, 4]),
        Some([6, 4]),
        "the goal's side first"
    );
}

#[test]
fn no_cell_is_entered_twice() {
    let wall: Vec<Cell> = (0..24).map(|y| [6, y]).collect();
    let mut fight = alone("line", [5, 5])
        .ground('w', &wall)
        .distant_enemy()
        .start();
    assert_eq!(plan(&mut fight, [15, 5]), [[5, 6], [5, 7]]);
}

#[test]
fn nobody_leaves_the_smallest_map() {
    let mut drill = alone("line", [15, 8]).ground('w', &[[15, 9], [14, 9], [14, 8]]);
    drill.map = drill.map[..10]
        .iter()
        .map(|row| row[..16].to_vec())
        .collect();
    let mut fight = drill.french(&[("square", 50, "good", [0, 0])]).start();
    assert_eq!(fight.send(0, [15, 9]).step().at(0), [15, 8]);
}

#[test]
fn the_unit_nearest_its_target_moves_first() {
    let units = [
        ("column", 1000, "good", [4, 5]),
        ("column", 1000, "good", [5, 5]),
    ];
    let mut fight = Drill::new().allied(&units).distant_enemy().start();
    fight.send(0, [9, 5]).send(1, [9, 5]).step();
    assert_eq!([fight.at(0), fight.at(1)], [[7, 5], [8, 5]]);
}

#[test]
fn a_unit_stops_on_entering_contact() {
    for enemy in crate::drill::KINDS {
        let drill = alone("cavalry", [5, 5]).french(&[(enemy, 2000, "good", [8, 6])]);
        assert_eq!(
            plan(&mut drill.start(), [15, 5]),
            [[6, 5], [7, 5]],
            "{enemy}"
        );
    }
}

#[test]
fn a_unit_in_contact_can_only_step_out_of_it() {
    for kind in ["column", "artillery"] {
        let mut fight = alone(kind, [5, 5])
            .french(&[("square", 2000, "good", [6, 5])])
            .start();
        assert!(plan(&mut fight, [10, 5]).is_empty(), "{kind}");
        assert_eq!(plan(&mut fight, [3, 5]), [[4, 5], [3, 5]], "{kind}");
    }
}

#[test]
fn a_unit_that_starts_in_contact_cannot_slip_round_into_it_again() {
    let drill = alone("cavalry", [5, 5]).french(&[("square", 2000, "good", [6, 5])]);
    let path = plan(&mut drill.start(), [5, 4]);
    assert_eq!(path[..2], [[4, 4], [5, 3]]);
    assert!(!path.contains(&[5, 4]));
}

#[test]
fn a_unit_sent_at_an_enemy_stays_in_contact_with_it() {
    let drill = alone("cavalry", [5, 5]).french(&[("square", 2000, "good", [6, 4])]);
    assert!(plan(&mut drill.start(), [6, 4]).is_empty());
}

#[test]
fn guns_go_round_the_enemy() {
    let drill = alone("artillery", [5, 5]).french(&[("square", 2000, "good", [7, 4])]);
    assert_eq!(plan(&mut drill.start(), [15, 5]), [[6, 6], [7, 6]]);
}

#[test]
fn a_square_keeps_its_target_for_later() {
    let mut fight = alone("square", [5, 5]).distant_enemy().start();
    assert_eq!(fight.send(0, [5, 0]).until(Phase::Orders).at(0), [5, 5]);
    assert_eq!(fight.form(0, "line").step().at(0), [5, 3]);
}

#[test]
fn the_hq_is_the_mean_with_halves_rounded_up() {
    let unit = |at| ("square", 1000, "good", at);
    let drill = Drill::new()
        .allied(&[unit([2, 2]), unit([5, 3])])
        .allied(&[unit([10, 10]), unit([10, 12]), unit([11, 13])])
        .corps("allied", true, &[unit([0, 0])])
        .distant_enemy();
    let hqs = drill.start().battle.engine().hqs().unwrap();
    assert_eq!(hqs, [Some([4, 3]), Some([10, 12]), None, Some([31, 23])]);
}

#[test]
fn five_cells_from_the_hq_a_unit_is_recalled_and_then_resumes() {
    let pair = |x| {
        [
            ("square", 1000, "good", [1, 5]),
            ("column", 1000, "good", [x, 5]),
        ]
    };
    let mut near = Drill::new().allied(&pair(10)).distant_enemy().start();
    assert_eq!(near.send(1, [20, 5]).step().at(1), [13, 5], "4 from [6, 5]");

    let mut far = Drill::new().allied(&pair(11)).distant_enemy().start();
    assert_eq!(far.send(1, [20, 5]).step().at(1), [8, 5], "5 from [6, 5]");
    assert_eq!(far.until(Phase::Allied).at(1), [11, 5]);

    let mut idle = Drill::new().allied(&pair(11)).distant_enemy().start();
    let places = [(); 2].map(|()| idle.until(Phase::Allied).at(1));
    assert_eq!(
        places,
        [[8, 5], [8, 5]],
        "with no order there is nothing to resume"
    );
}
