//! The dice and other happenings of a battle, and its questions, as JSON tells them.

use crate::Record;
use crate::description::{EngineError, EventKind, Moment, QuestionKind};
use crate::scenario::{MEN, Side};

type Described = Result<(), EngineError>;

pub(super) const EVENTS: &[EventKind] = &[
    EventKind::new("EVENT_RULE", "", rule),
    EventKind::new("EVENT_CASUALTIES", "loss", loss),
    EventKind::new("EVENT_ROUT", "destroyed", loss),
    EventKind::new("EVENT_ARRIVAL", "arrival", unit),
];

pub(super) const QUESTIONS: &[QuestionKind] = &[
    QuestionKind::new("QUESTION_FREE_ROLL", "free-roll", &["keep", "throw"], die),
    QuestionKind::new("QUESTION_REACT", "react", &["hold", "charge"], charge),
    QuestionKind::new("QUESTION_RESERVE", "reserve", &["hold", "charge"], charge),
    QuestionKind::new("QUESTION_PURSUE", "rein-in", &["rein in", "pursue"], pair),
    QuestionKind::new("QUESTION_ADVANCE", "advance", &["stay", "advance"], pair),
];

/// What an event has beside its `unit`.
#[derive(Clone, Copy, PartialEq)]
enum With {
    Nothing,
    Enemy,
    Fire,
    General,
    /// The side that has been asked.
    Side,
}

const TEST: &[&str] = &["passed", "failed"];

/// Each `RULE_` of `dice.asm` in order: its word, its die's sides or 0, and its results.
#[rustfmt::skip]
const RULES: &[(&str, u8, &[&str], With)] = &[
    ("self-command", 10, TEST, With::Nothing),
    ("rally", 10, TEST, With::Nothing),
    ("charge", 20, TEST, With::Enemy),
    ("flank", 20, TEST, With::Enemy),
    ("hasty-square", 20, TEST, With::Enemy),
    ("rein-in", 20, TEST, With::Enemy),
    ("panic", 20, TEST, With::Enemy),
    ("cannonade", 20, TEST, With::Nothing),
    ("grand-battery", 20, TEST, With::Nothing),
    ("return-fire", 20, TEST, With::Enemy),
    ("shaken", 20, TEST, With::Enemy),
    ("closing", 20, TEST, With::Enemy),
    ("column-attack", 20, &["passed", "failed", "routed"], With::Enemy),
    ("blaze", 10, &["started", "none"], With::Enemy),
    ("blaze", 10, &["put out", "burning"], With::Enemy),
    ("breach", 10, &["breached", "none"], With::Enemy),
    ("general", 10, &["killed", "hurt", "unhurt"], With::General),
    ("counter-battery", 12, &["unharmed", "withdrawn", "destroyed"], With::Enemy),
    ("square", 20, &["repulsed", "routed", "broken"], With::Enemy),
    ("combat", 10, &["overthrew", "won", "lost", "routed"], With::Enemy),
    ("gunfire", 10, &["hit", "missed"], With::Fire),
    ("volley", 6, &["hit", "missed"], With::Fire),
    ("free-roll", 0, &["used"], With::Side),
    ("withdraw", 0, &["withdrew"], With::Nothing),
    ("winners-loss", 0, &["lost"], With::Enemy),
    ("react", 0, &["charged"], With::Enemy),
    ("reserve", 0, &["committed"], With::Enemy),
    ("ridden-down", 0, &["destroyed"], With::Enemy),
    ("pursuit", 0, &["pursued"], With::Enemy),
    ("column-attack", 0, &["halted"], With::Enemy),
    ("garrison", 0, &["deployed"], With::Nothing),
    ("garrison", 0, &["stormed"], With::Nothing),
    ("disorder", 0, &["disordered"], With::Nothing),
    ("rout", 0, &["routed"], With::Nothing),
    ("general", 0, &["overrun"], With::General),
    ("general", 0, &["returned"], With::General),
    ("general", 0, &["reacted"], With::General),
];

fn rule(moment: Moment, event: &mut Record) -> Described {
    let memory = moment.memory;
    let throw = memory.at(memory.symbol("throw")?);
    let known = RULES.get(usize::from(throw.byte("Throw.rule")?));
    let &(word, sides, results, with) = known.ok_or(EngineError::Corrupt("rule"))?;
    let result = results.get(usize::from(throw.byte("Throw.outcome")?));
    event.set("rule", word);
    unit(moment, event)?;
    match with {
        With::Nothing => {}
        With::Enemy | With::Fire => event.set("enemy", moment.other()?),
        With::Side => {
            let asked = u16::from(memory.peek(memory.symbol("asked_side")?));
            let is_french = asked == memory.symbol("SIDE_FRENCH")?;
            event.set(
                "side",
                if is_french {
                    Side::French
                } else {
                    Side::Allied
                },
            );
        }
        With::General => {
            let (corps, numbers) = (
                throw.byte("Throw.corps")?,
                memory.scenario().corps_numbers(),
            );
            event.set("general", numbers.iter().position(|&known| known == corps));
        }
    }
    if with == With::Fire {
        event.set("range", throw.byte("Throw.range")?);
    }
    if sides != 0 {
        event.set("die", sides);
        event.set("roll", throw.byte("Throw.roll")?);
        let need = throw.byte("Throw.need")?;
        if word == "volley" {
            event.set("modifier", i32::from(need as i8));
            event.set("hits", throw.byte("Throw.hits")?);
        } else {
            event.set("need", need);
        }
    }
    event.set("result", *result.ok_or(EngineError::Corrupt("outcome"))?);
    Ok(())
}

fn unit(moment: Moment, event: &mut Record) -> Described {
    event.set("unit", moment.unit()?);
    Ok(())
}

fn loss(moment: Moment, event: &mut Record) -> Described {
    unit(moment, event)?;
    event.set("loss", u32::from(moment.e) * MEN);
    Ok(())
}

fn pair(moment: Moment, question: &mut Record) -> Described {
    unit(moment, question)?;
    question.set("enemy", moment.other()?);
    Ok(())
}

fn charge(moment: Moment, question: &mut Record) -> Described {
    pair(moment, question)?;
    question.set("chance", moment.memory.peek(moment.memory.symbol("odds")?));
    Ok(())
}

fn die(moment: Moment, question: &mut Record) -> Described {
    let mut thrown = Record::new();
    rule(moment, &mut thrown)?;
    unit(moment, question)?;
    question.set("thrown", thrown);
    Ok(())
}
