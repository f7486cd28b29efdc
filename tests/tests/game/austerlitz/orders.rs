//! Giving orders, and what is shown before and after the dice.

use zxw_game_build::Scenario;
use zxw_game_build::games::austerlitz::GAME;
use zxw_machine::{Joystick, JoystickKind};

use super::{DRILL, Loaded, SIGNS, aim, end_turn};
use crate::{LIT, battle, colour_of, point};

#[test]
fn a_unit_marches_at_once_and_undo_takes_back_each_order() {
    let player = &mut DRILL.begun("1F");
    let before = battle(player);
    aim(player, [2, 8], [3, 8])
        .sees("Village +1")
        .golden("austerlitz/march");
    player.press("\n");
    assert_eq!(DRILL.unit(player, "VOLTIGEURS").at, Some([3, 8]));
    player
        .sees("Deploy")
        .press("D")
        .sees("Garrison")
        .golden("austerlitz/garrison");
    player.press("U").sees("is undone");
    assert_eq!(DRILL.unit(player, "VOLTIGEURS").formation, Some("column"));
    player.press("U");
    assert_eq!(battle(player), before);
    player.press("U").sees("No order since the last die");
}

#[test]
fn nothing_is_undone_once_a_die_is_thrown() {
    let player = &mut DRILL.begun("1F");
    super::to_orders(aim(player, [5, 2], [4, 3]).press("\n"));
    assert_eq!(
        DRILL.unit(player, "CUIRASSIERS").own["fresh"].flag(),
        Some(false)
    );
    player.press("U").sees("No order since the last die");
}

#[test]
fn a_unit_turns_and_changes_formation_or_says_why_not() {
    let player = &mut DRILL.begun("1F");
    point(player, [6, 4]).press("\nZ");
    assert_eq!(
        DRILL.unit(player, "COLUMN").own["facing"].text(),
        Some("north")
    );
    player.press("XK").sees("Screened column").press("\nS");
    player.sees("Too little of its move");
    player.press("E");
    point(player, [5, 1])
        .press("\nS")
        .sees("It cannot do that")
        .press("R")
        .sees("Cavalry fresh on react");
}

#[test]
fn a_general_shows_his_span_and_moves_his_command_with_one_order() {
    let player = &mut DRILL.begun("1F");
    point(player, [3, 4])
        .sees("DAVOUT Span 4 att+1 def+1")
        .sees("Cyan: the general's span")
        .golden("austerlitz/span");
    assert_eq!(
        [
            colour_of(player, [7, 0]) & 0xF8 == LIT,
            colour_of(player, [8, 0]) & 0xF8 == LIT
        ],
        [true, false]
    );
    let before = battle(player);
    player.press("\n^").golden("austerlitz/command").press("\n");
    let cells = ["HUSSARS", "LINE", "HOWITZERS"].map(|name| DRILL.unit(player, name).at.unwrap());
    assert_eq!(cells, [[5, 0], [7, 5], [6, 8]]);
    player.sees("DAVOUT").press("U");
    assert_eq!(battle(player), before);
    point(player, [3, 4]).press("CA>>>\n").sees("Column DAVOUT");
}

#[test]
fn the_chances_of_an_attack_are_shown_with_what_makes_them() {
    let player = &mut DRILL.begun("1F");
    aim(player, [5, 1], [9, 1])
        .sees("in all 68% First your cavalry goes in 75% Then you win the fight 90%");
    player
        .sees("Even odds 5 fresh+3 blown+2")
        .golden("austerlitz/cavalry-forecast")
        .press("E");
    aim(player, [6, 4], [9, 4])
        .sees("First he runs from a column 80% If not, you pass his fire 22%")
        .golden("austerlitz/column-forecast");
    player.press("A").sees("VOLLEY Range 3 column/3").press("E");
    aim(player, [7, 6], [9, 6])
        .sees("Kills 0 50 50 100 100 100")
        .golden("austerlitz/volley-forecast")
        .press("E");
    point(player, [6, 8])
        .press("\n")
        .golden("austerlitz/field-of-fire");
    point(player, [11, 8])
        .sees("to hit 40% Gunnery 8 range-4 Two hits kill 50")
        .golden("austerlitz/cannon-forecast");
    point(player, [9, 1]).sees("not to its front");
}

#[test]
fn a_forecast_warns_of_cavalry_on_react_that_could_meet_the_charge() {
    let text = include_str!("drill.toml").replace("blown = true", "react = true");
    let player = &mut Loaded::of(&Scenario::parse(GAME, &text).unwrap()).begun("1F");
    aim(player, [5, 1], [9, 1])
        .sees("unless cavalry on react meets it First your cavalry goes in")
        .golden("austerlitz/react-forecast");
    let player = &mut DRILL.begun("1F");
    assert!(!aim(player, [5, 1], [9, 1]).settle().shows("unless"));
}

#[test]
fn each_die_is_shown_with_what_it_needed_and_choices_are_put_in_mid_phase() {
    let player = &mut DRILL.begun("1F");
    aim(player, [5, 1], [9, 1]).press("\n");
    aim(player, [6, 4], [9, 4])
        .press("\n")
        .golden("austerlitz/charges-ordered");
    player
        .tap('0')
        .run_until(|p| p.shows("HUSSARS is to charge"));
    player.run(10);
    player
        .sees("Morale 15 HUSSARS is to charge d20 10 needs 15 or less It charges UHLANS")
        .golden_now("austerlitz/die");
    player
        .settle()
        .sees("Rein in Pursue")
        .golden("austerlitz/pursue")
        .tap('R');
    player.run_until(|p| p.shows("charges MUSKETEERS d20 10 needs 4 or less MUSKETEERS gives way"));
    player.sees("Morale 9 hard-3 open flank-2");
    player.settle().sees("Turn 2: lost 50, enemy 400");
    assert_eq!(DRILL.unit(player, "COLUMN").at, Some([9, 4]));
    point(player, [0, 0]).golden("austerlitz/after-charges");
}

#[test]
fn with_two_players_a_question_names_the_side_that_must_answer() {
    let player = &mut DRILL.begun("1T");
    aim(player, [5, 2], [4, 3])
        .press("\n")
        .sees("CUIRASSIERS may react Charge DRAGOONS?");
    player
        .sees("Hold Charge Allied")
        .golden("austerlitz/react")
        .press("C");
    player
        .sees("French: a free roll? 6 left DRAGOONS taken in flank")
        .sees("CUIRASSIERS routs it Keep this die Throw again")
        .golden("austerlitz/free-roll");
    player.press("T");
    super::to_orders(player);
    player.sees("Rolls 5");
    end_turn(player);
    point(player, [9, 6])
        .press("\n")
        .sees("GRENZERS 700 Fair")
        .sees("Target");
}

#[test]
fn the_mouse_alone_gives_every_kind_of_order() {
    let player = &mut DRILL.begun("1F");
    player
        .click_cell([2, 8])
        .click_cell([3, 8])
        .click("Deploy")
        .right_click();
    assert_eq!(DRILL.unit(player, "VOLTIGEURS").formation, Some("deployed"));
    player.click_cell([3, 4]).click_cell([3, 3]);
    assert_eq!(DRILL.unit(player, "HUSSARS").at, Some([5, 0]));
    player
        .click("Undo")
        .click_cell([5, 1])
        .point_at_cell([9, 1])
        .sees("CHARGE")
        .click_cell([9, 1]);
    player
        .click("0 End")
        .settle()
        .click("Pursue")
        .settle()
        .sees("0 End");
    assert_eq!(
        DRILL.unit(player, "HUSSARS").own["fresh"].flag(),
        Some(false)
    );
}

#[test]
fn a_second_click_on_a_unit_takes_up_its_command() {
    let player = &mut DRILL.begun("1F");
    player
        .click_cell([6, 4])
        .click_cell([6, 4])
        .sees("moves:all");
}

#[test]
fn a_click_on_the_word_command_takes_up_each_command_in_turn() {
    let player = &mut SIGNS.begun("1F");
    for general in ["SENARMONT", "CRAUFURD", "SENARMONT"] {
        player.point_at_cell([12, 7]).run(20);
        player.click("Command").sees(general).sees("moves:all");
        player.right_click();
    }
}

#[test]
fn a_double_click_on_end_ends_one_turn_and_does_not_hurry_it() {
    let player = &mut DRILL.begun("1F");
    let end = player.pixel_of_words("0 End");
    player.point_at(end).tap_button(true).run(6);
    player.tap_button(true).settle();
    player.sees("Turn 2: lost").misses("While you hurried");
}

#[test]
fn a_joystick_alone_takes_up_a_unit_and_marches_it() {
    let player = &mut DRILL.begun("1F");
    point(player, [2, 8]);
    let [mut fire, mut right] = [Joystick::default(); 2];
    (fire.fire, right.right) = (true, true);
    for push in [fire, fire, right, fire, fire] {
        for state in [push, Joystick::default()] {
            player.machine.set_joystick(JoystickKind::Kempston, state);
            player.run(2);
        }
        player.settle();
    }
    assert_eq!(DRILL.unit(player, "VOLTIGEURS").at, Some([3, 8]));
}
