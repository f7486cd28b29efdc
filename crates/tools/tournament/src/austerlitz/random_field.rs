//! Battles that nobody has balanced or tuned for: equal armies on a field that mirrors itself.

use fastrand::Rng;
use zxw_game_build::Scenario;
use zxw_game_build::games::austerlitz::GAME;

const MORALES: [&str; 5] = ["low", "fair", "good", "very good", "excellent"];

/// The columns at each end of the map that are left clear for an army.
const CAMP: usize = 5;

/// The battle that a seed numbers. Some have a river, objectives, no generals, or only cavalry.
pub fn random_field(seed: u64) -> Scenario {
    let mut rng = Rng::with_seed(seed);
    let (width, height) = (2 * rng.usize(10..14) + 1, rng.usize(13..19));
    let mut text = format!(
        "turns = {}\nmap = '''\n{}'''\n",
        rng.u8(14..=20),
        ground(&mut rng, width, height)
    );
    let has_generals = rng.u8(..4) != 0;
    let is_mounted = rng.u8(..8) == 0;
    let corps: Vec<_> = (0..rng.usize(2..=3))
        .map(|_| corps(&mut rng, is_mounted))
        .collect();
    for (side, facing) in [("french", "east"), ("allied", "west")] {
        let column = |x| if side == "french" { x } else { width - 1 - x };
        for (number, units) in corps.iter().enumerate() {
            let top = (height - 4 * corps.len()) / 2 + 4 * number;
            text += &format!("[[corps]]\nside = '{side}'\nname = 'CORPS'\n");
            if has_generals {
                let at = [column(1), top + 1];
                text += &format!("commander = 'GENERAL'\ngeneral = {{ at = {at:?} }}\n");
            }
            text += "units = [\n";
            for (place, unit) in units.iter().enumerate() {
                let at = [column(3 - place / 4), top + place % 4];
                text += &format!(
                    "{{ name = 'UNIT', nation = 'french', facing = '{facing}', at = {at:?}, {unit} }},\n"
                );
            }
            text += "]\n";
        }
    }
    if rng.bool() {
        let (x, y) = (rng.usize(CAMP..width / 2), rng.usize(2..height - 2));
        for (x, side) in [(x, "french"), (width - 1 - x, "allied")] {
            text += &format!(
                "[[place]]\nname = 'Post'\nat = [{x}, {y}]\nworth = 500\nheld_by = '{side}'\n"
            );
        }
    }
    Scenario::parse(GAME, &text).expect("it is a sound scenario")
}

fn ground(rng: &mut Rng, width: usize, height: usize) -> String {
    let (mut rows, middle) = (vec![vec!['.'; width]; height], width / 2);
    for _ in 0..rng.usize(2..7) {
        let (letter, size) = [('w', 2), ('o', 2), ('^', 3), ('V', 1)][rng.usize(..4)];
        let (x, y) = (rng.usize(CAMP..middle), rng.usize(..=height - size));
        for row in &mut rows[y..y + size] {
            for x in x..x + size.min(2) {
                (row[x], row[width - 1 - x]) = (letter, letter);
            }
        }
    }
    if rng.u8(..3) == 0 {
        let bridges = [rng.usize(..height), rng.usize(..height)];
        for (y, row) in rows.iter_mut().enumerate() {
            row[middle] = if bridges.contains(&y) { '=' } else { '~' };
        }
    }
    let lines = rows.into_iter().map(|row| String::from_iter(row) + "\n");
    lines.collect()
}

/// The keys of each unit of a corps, but for its place.
fn corps(rng: &mut Rng, is_mounted: bool) -> Vec<String> {
    let units = (0..rng.usize(4..=6)).map(|_| {
        let (arm, fifties) = match rng.u8(if is_mounted { 6..8 } else { 0..10 }) {
            0..6 => ("infantry", rng.u32(12..=24)),
            6..8 => ("cavalry", rng.u32(8..=14)),
            _ => ("artillery", 4),
        };
        let (men, morale) = (50 * fifties, MORALES[rng.usize(..MORALES.len())]);
        format!("type = '{arm}', strength = {men}, morale = '{morale}'")
    });
    units.collect()
}
