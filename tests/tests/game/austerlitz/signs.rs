//! What the map shows at a glance: lit ground, and the tags on counters.

use zxw_tests::Player;

use super::{DRILL, SIGNS, aim};
use crate::{battle, colour_of, point};

/// White paper that is not bright.
fn is_grey(player: &Player, cell: [u8; 2]) -> bool {
    colour_of(player, cell) & 0xF8 == 0x38
}

/// The characters in a cell's four quarters. The view must be at the field's corner.
fn tags(player: &mut Player, [x, y]: [u8; 2]) -> String {
    let text = player.text();
    let rows = text.lines().skip(2 * usize::from(y)).take(2);
    let quarters = rows.flat_map(|row| row.chars().skip(2 * usize::from(x)).take(2));
    quarters.filter(|quarter| *quarter != ' ').collect()
}

#[test]
fn the_grey_cells_are_just_those_that_an_order_reaches() {
    let start = &mut SIGNS.begun("1F");
    for name in ["LANCERS", "RIFLES", "CONSCRIPTS", "THIRD", "STRAYS"] {
        let home = SIGNS.unit(start, name).at.unwrap();
        let lit = &mut start.clone();
        point(lit, home).press("\n");
        let mut grey = 0;
        for cell in (0..12).flat_map(|x| (0..10).map(move |y| [x, y])) {
            let trial = &mut lit.clone();
            let cursor = trial.symbol("cursor");
            trial.machine.load(cursor, &cell);
            let look = trial.machine.peek(look_of(trial, cell));
            if look & 0x40 != 0 {
                continue; // a counter stands there
            }
            let is_lit = look & 0x04 != 0;
            trial.press("\n");
            let arrives = SIGNS.unit(trial, name).at == Some(cell);
            assert_eq!(is_lit, arrives, "{name} to {cell:?}");
            grey += usize::from(is_lit);
        }
        assert_eq!(grey == 0, name == "STRAYS", "{name}");
    }
}

/// The second byte of a cell's look, which has the tint even where a legend covers it.
fn look_of(player: &Player, [x, y]: [u8; 2]) -> u16 {
    player.symbol("view_wanted") + 32 * u16::from(y) + 2 * u16::from(x) + 1
}

#[test]
fn the_grey_ground_is_named_and_shrinks_as_the_unit_marches() {
    let player = &mut DRILL.begun("1F");
    point(player, [2, 8])
        .press("\n")
        .sees("Grey: can march Dots: can fire")
        .golden("austerlitz/reach");
    let row = |player: &Player| [3, 4, 5, 6].map(|x| is_grey(player, [x, 7]));
    assert_eq!(row(player), [true, true, true, false]);
    player.press(">\n");
    assert_eq!(row(player), [true, true, true, false]);
    player.press("K");
    assert_eq!(
        row(player),
        [false; 4],
        "a screened column needs half a move"
    );
}

#[test]
fn a_garrison_that_has_too_little_move_to_come_out_lights_no_ground() {
    let player = &mut DRILL.begun("1F");
    aim(player, [2, 8], [3, 8]).press("\nD").sees("Garrison");
    assert!(!is_grey(player, [4, 8]));
    super::end_turn(player.press("E"));
    point(player, [3, 8]).press("\n");
    assert!(is_grey(player, [4, 8]));
}

#[test]
fn counters_show_a_lost_general_an_open_flank_and_a_grand_battery() {
    let player = &mut SIGNS.begun("1F");
    point(player, [0, 9]).golden("austerlitz/tags");
    let cells = [[4, 0], [4, 1], [4, 2], [0, 5], [8, 1], [5, 7]];
    assert_eq!(
        cells.map(|cell| tags(player, cell)),
        ["G", "G", "G", "?", "!", ""],
        "a British line has no open flank"
    );
}

#[test]
fn a_grand_battery_is_unmade_by_an_order_and_made_again_by_undo() {
    let player = &mut SIGNS.begun("1F");
    let before = crate::battle(player);
    aim(player, [4, 2], [8, 1])
        .sees("GRAND BATTERY: he gives way 65%")
        .golden("austerlitz/grand-battery-forecast");
    point(player, [9, 4])
        .sees("He gives way 15%")
        .misses("GRAND");
    assert_eq!(crate::battle(player), before, "a forecast changes nothing");
    player.press("\n");
    point(player, [0, 9]);
    assert_eq!(tags(player, [4, 1]), "");
    player.press("U");
    assert_eq!(tags(player, [4, 1]), "G");
}

#[test]
fn an_objective_shows_its_star_over_the_unit_in_it() {
    let player = &mut SIGNS.begun("1F");
    let star = player.machine.peek_bytes(player.symbol("mark_star"), 8);
    // The top left quarter of 7,9 is at row 18, column 14.
    let lines = (0..8).map(|line| player.machine.screen()[0x1000 + line * 256 + 2 * 32 + 14]);
    assert_eq!(lines.collect::<Vec<_>>(), star);
}

#[test]
fn a_counter_under_the_cursor_keeps_its_side_as_ink() {
    let player = &mut DRILL.begun("1F");
    assert_eq!(colour_of(point(player, [6, 4]), [6, 4]), 0x71);
    assert_eq!(colour_of(point(player, [9, 6]), [9, 6]), 0x72);
}

#[test]
fn a_command_of_unlimbered_guns_warns_that_its_general_would_ride_alone() {
    let player = &mut SIGNS.begun("1F");
    aim(player, [2, 1], [3, 1])
        .sees("None follows")
        .golden("austerlitz/none-follow");
    player.press("C").misses("None follows");
}

#[test]
fn one_order_aims_all_the_guns_of_a_command() {
    let player = &mut SIGNS.begun("1F");
    let before = battle(player);
    aim(player, [2, 1], [9, 4]).press("\n").sees("0 End");
    let units = player.symbol("battle") + player.symbol("Battle.french_units");
    let (size, aim) = (player.symbol("Unit"), player.symbol("Unit.aim"));
    let aims = [0, 1, 2].map(|slot| player.machine.peek(units + slot * size + aim));
    assert_eq!(
        aims, [2; 3],
        "each is 1 + the slot of the second Allied unit"
    );
    assert_eq!(battle(player.press("U")), before);
}

#[test]
fn a_march_warns_if_it_would_only_turn_or_would_draw_a_reaction() {
    let player = &mut SIGNS.begun("1F");
    aim(player, [5, 9], [1, 9]).sees("It would only turn");
    point(player, [6, 9]).misses("It would only turn");
    let player = &mut DRILL.begun("1F");
    aim(player, [5, 2], [4, 3])
        .sees("Cavalry on react may charge it")
        .golden("austerlitz/react-warning");
    point(player, [7, 2]).misses("Cavalry on react");
}
