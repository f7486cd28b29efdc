//! What hides a target: woods, buildings, units and crests.

use super::drill;
use super::fire::{battery, fire, firing};

#[test]
fn whoever_can_be_seen_can_see() {
    for woods in [[9, 3], [9, 4]] {
        let lines = drill()
            .french("infantry", [8, 4], "formation='line'")
            .allied("infantry", [10, 3], "formation='line'");
        let mut fight = fire(&lines.ground(woods, 'w'));
        assert!(
            fight.has("volley") && fight.pass().has("volley"),
            "{woods:?}"
        );
    }
}

#[test]
fn guns_fire_only_one_cell_into_woods() {
    assert!(fire(&battery("", 5).belt(9, 'w')).has("gunfire"));
    assert!(!fire(&battery("", 5).belt(8, 'w').belt(9, 'w')).has("gunfire"));
}

#[test]
fn a_crest_hides_the_ground_just_behind_it_and_woods_and_buildings_there_block_fire() {
    let crest = |range| battery("", range).belt(7, '^');
    assert_eq!(
        [3, 4, 5].map(|range| fire(&crest(range)).has("gunfire")),
        [true, false, true]
    );
    for ground in ['w', 'V'] {
        assert!(!fire(&crest(6).belt(8, ground)).has("gunfire"));
    }
    assert!(fire(&firing("", 2).belt(6, '^')).has("volley"));
}

/// Whether a straight line between the middles of two cells runs through a third, by more than a tie.
fn crosses(to: [i32; 2], cell: [i32; 2]) -> bool {
    let is_between = 0 < cell[0] && cell[0] < to[0];
    is_between && (2 * (cell[1] * to[0] - to[1] * cell[0])).abs() < to[0]
}

#[test]
fn a_wood_blocks_a_slanting_shot_just_where_the_straight_line_crosses_it() {
    for to in [[3, 1], [4, -2], [5, 1], [6, 3], [7, -3], [5, 5]] {
        let target = [4 + to[0] as u8, (5 + to[1]) as u8];
        let open = (drill().french("artillery", [4, 5], "")).allied("infantry", target, "");
        for x in 1..to[0] {
            let near_the_line = x * to[1] / to[0];
            for y in near_the_line - 1..=near_the_line + 1 {
                let wooded = open.clone().ground([4 + x as usize, (5 + y) as usize], 'w');
                let is_hidden = !fire(&wooded).has("gunfire");
                assert_eq!(is_hidden, crosses(to, [x, y]), "{to:?} past {:?}", [x, y]);
            }
        }
    }
}

#[test]
fn a_crest_hides_its_dead_ground_from_a_slanting_shot_too() {
    let slanting = (drill().french("artillery", [4, 5], "")).allied("infantry", [9, 6], "");
    assert!(!fire(&slanting.clone().ground([8, 6], '^')).has("gunfire"));
    assert!(fire(&slanting.ground([8, 5], '^')).has("gunfire"));
}
