//! Austerlitz's rules, each on a small field with loaded dice. The figures are those of its two
//! sources where they give any, and else of `docs/games/austerlitz-rules.md`.

mod buildings;
mod cavalry;
mod columns;
mod command;
mod files;
mod fire;
mod lessons;
mod movement;
mod sight;

use std::sync::LazyLock;

use serde_json::{Value, json};
use zxw_game::driver::{Battle, Commander, Engine, Phase, Settings};
use zxw_game::shipped;
use zxw_game_build::Scenario;
use zxw_game_build::games::austerlitz::GAME;

static LOADED: LazyLock<Engine> = LazyLock::new(|| Engine::load(shipped::build(GAME)).unwrap());

/// Where the loaded dice are kept, a face for each rule. Nothing draws, so the screen is free.
const FACES: u16 = 0x4100;

/// A field of 20 by 12 cells. The French are corps 0 and face east, and their ids come first.
#[derive(Clone, Default)]
struct Drill {
    top: String,
    ground: Vec<([usize; 2], char)>,
    units: [Vec<String>; 2],
    generals: [String; 2],
    faces: Vec<(&'static str, u8)>,
}

impl Drill {
    /// A unit is 700 good men unless `keys` say otherwise.
    fn unit(mut self, side: usize, arm: &str, at: [u8; 2], keys: &str) -> Self {
        let facing = ["facing='east'", "facing='west'"][side];
        let given = |usual: &&str| keys.contains(usual.split('=').next().unwrap());
        let usual = ["strength=700", "morale='good'", facing].into_iter();
        let keys = usual.filter(|usual| !given(usual)).chain(keys.split(' '));
        let keys: String = keys
            .filter(|key| !key.is_empty())
            .flat_map(|key| [",", key])
            .collect();
        self.units[side].push(format!("{{name='U',type='{arm}',at={at:?}{keys}}}"));
        self
    }

    fn french(self, arm: &str, at: [u8; 2], keys: &str) -> Self {
        self.unit(0, arm, at, keys)
    }

    fn allied(self, arm: &str, at: [u8; 2], keys: &str) -> Self {
        self.unit(1, arm, at, keys)
    }

    /// An enemy who takes no part.
    fn unopposed(self) -> Self {
        self.allied("infantry", [19, 0], "facing='north'")
    }

    fn general(mut self, side: usize, keys: &str) -> Self {
        self.generals[side] = format!("commander='G'\ngeneral={{{keys}}}");
        self
    }

    fn ground(mut self, at: [usize; 2], letter: char) -> Self {
        self.ground.push((at, letter));
        self
    }

    /// The same ground all down a column of the map.
    fn belt(self, x: usize, letter: char) -> Self {
        (0..12).fold(self, |drill, y| drill.ground([x, y], letter))
    }

    fn top(mut self, keys: &str) -> Self {
        self.top = keys.into();
        self
    }

    /// Makes a rule's die show this face. Others show 1, but those that would do chance harm show 10.
    fn die(mut self, rule: &'static str, face: u8) -> Self {
        self.faces.push((rule, face));
        self
    }

    fn text(&self) -> String {
        let mut map = [['.'; 20]; 12];
        for &([x, y], letter) in &self.ground {
            map[y][x] = letter;
        }
        let map = map.map(String::from_iter).join("\n");
        let top = if self.top.is_empty() {
            "free_rolls=0"
        } else {
            &self.top
        };
        let mut text = format!("{top}\ndefeat_below=0\nmap='''\n{map}'''\n");
        for (side, name) in ["french", "allied"].iter().enumerate() {
            let (general, units) = (&self.generals[side], self.units[side].join(","));
            text += &format!("[[corps]]\nside='{name}'\nname='C'\n{general}\nunits=[{units}]\n");
        }
        text
    }

    fn engine(&self) -> Engine {
        let scenario = Scenario::parse(GAME, &self.text()).unwrap();
        LOADED.with_scenario(&scenario).unwrap()
    }

    /// The battle at the first French orders, with the dice loaded.
    fn begin(&self) -> Fight {
        let mut engine = self.engine();
        let symbol = |name| engine.symbol(name).unwrap();
        let (die, [low, high]) = (symbol("die_face"), symbol("throw").to_le_bytes());
        let volley = symbol("RULE_VOLLEY") as u8;
        // ld a,c : cp 6 : ld a,volley : jr z,$+5 : ld a,(throw) : ld h,$41 : ld l,a : ld a,(hl) : ret
        let stub = [
            0x79, 0xFE, 6, 0x3E, volley, 0x28, 3, 0x3A, low, high, 0x26, 0x41, 0x6F, 0x7E, 0xC9,
        ];
        engine.machine_mut().load(die, &stub);
        engine.machine_mut().load(FACES, &[1; 32]);
        let harmless = ["GENERAL", "BLAZE", "BREACH"].map(|rule| (rule, 10));
        for &(rule, face) in harmless.iter().chain(&self.faces) {
            load_die(&mut engine, rule, face);
        }
        Fight::new(&engine, 0)
    }

    /// The battle after these French orders and their phase.
    fn after(&self, orders: Value) -> Fight {
        let mut fight = self.begin();
        fight.play(orders);
        fight
    }

    /// The same, for a charge by unit 0.
    fn charge(&self, enemy: usize) -> Fight {
        self.after(json!([{"id": 0, "charge": enemy}]))
    }

    /// What `see` finds for each face of a rule's die.
    fn each_face<T>(&self, rule: &'static str, sides: u8, see: impl Fn(Drill) -> T) -> Vec<T> {
        (1..=sides)
            .map(|face| see(self.clone().die(rule, face)))
            .collect()
    }
}

fn load_die(engine: &mut Engine, rule: &str, face: u8) {
    let rule = engine.symbol(&format!("RULE_{rule}")).unwrap();
    engine.machine_mut().poke(FACES + rule, face);
}

/// A battle in which the test commands both sides.
#[derive(Clone)]
struct Fight {
    battle: Battle,
    /// The last report, as JSON.
    line: Value,
    /// The events, refusals and questions since the last orders.
    events: Vec<Value>,
    refused: Vec<String>,
    questions: Vec<Value>,
    /// The questions to which the answer is not the cautious one.
    yes: Vec<&'static str>,
}

impl Fight {
    fn new(engine: &Engine, seed: u64) -> Self {
        let mut settings = Settings::against_computer(GAME, Commander::Caller);
        (settings.allied, settings.seed) = (Commander::Caller, seed);
        let mut fight = Self {
            battle: Battle::new(engine, settings).unwrap(),
            line: Value::Null,
            events: Vec::new(),
            refused: Vec::new(),
            questions: Vec::new(),
            yes: Vec::new(),
        };
        fight.run_to_orders();
        fight
    }

    fn saying_yes(mut self, rule: &'static str) -> Self {
        self.yes.push(rule);
        self
    }

    fn load(&mut self, rule: &str, face: u8) -> &mut Self {
        load_die(self.battle.engine_mut(), rule, face);
        self
    }

    /// Gives a line of orders, or a list of those to units, and plays on to the other side's.
    fn play(&mut self, orders: Value) -> &mut Self {
        let line = if orders.is_array() {
            json!({"orders": orders})
        } else {
            orders
        };
        (self.events, self.refused, self.questions) = Default::default();
        self.battle.give_json(&line.to_string()).unwrap();
        self.run_to_orders();
        self
    }

    fn pass(&mut self) -> &mut Self {
        self.play(json!([]))
    }

    fn run_to_orders(&mut self) {
        loop {
            let report = self.battle.step().unwrap().unwrap();
            self.line = serde_json::to_value(&report).unwrap();
            self.refused.extend(report.refused);
            (self.events).extend(self.line["events"].as_array().cloned().unwrap_or_default());
            if let Some(question) = report.question {
                self.questions.push(self.line["question"].clone());
                let yes = self.yes.contains(&question.rule);
                self.battle.answer(question.answers[usize::from(yes)]);
            } else if self.battle.awaits_orders().is_some() || report.phase == Phase::Verdict {
                return;
            }
        }
    }

    fn unit(&self, id: usize) -> &Value {
        &self.line["units"][id]
    }

    fn men(&self, id: usize) -> u64 {
        self.unit(id)["strength"].as_u64().unwrap()
    }

    fn all(&self, rule: &str) -> Vec<&Value> {
        self.events
            .iter()
            .filter(|event| event["rule"] == rule)
            .collect()
    }

    /// The first event of a rule.
    #[track_caller]
    fn first(&self, rule: &str) -> &Value {
        let first = self.all(rule).first().copied();
        first.unwrap_or_else(|| panic!("no {rule} in {:#?} {:?}", self.events, self.refused))
    }

    #[track_caller]
    fn result(&self, rule: &str) -> String {
        self.first(rule)["result"].as_str().unwrap().into()
    }

    #[track_caller]
    fn need(&self, rule: &str) -> u64 {
        self.first(rule)["need"].as_u64().unwrap()
    }

    fn has(&self, rule: &str) -> bool {
        !self.all(rule).is_empty()
    }

    #[track_caller]
    fn assert_refused(&self, words: &str) {
        let is_said = self.refused.iter().any(|reason| reason.contains(words));
        assert!(is_said, "{words:?} is not in {:?}", self.refused);
    }
}

/// A result for each face: so many of the first word, then so many of the next.
fn faces(runs: &[(usize, &str)]) -> Vec<String> {
    (runs
        .iter()
        .flat_map(|&(count, word)| vec![word.to_owned(); count]))
    .collect()
}

fn drill() -> Drill {
    Drill::default()
}
