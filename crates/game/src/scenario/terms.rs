//! The words of scenario files and battle reports. Each is numbered as the Z80 code numbers it.

use serde::Serialize;

use crate::builder::Game;

/// A cell of the map, as x and y. x grows east and y south, from 0.
pub type Cell = [u8; 2];

/// A closed set of words.
pub trait Term: Copy + 'static {
    /// Every value, in the Z80 code's order.
    const ALL: &[Self];

    /// How it is spelled.
    fn word(self) -> &'static str;

    /// Reads a word in any letter case, with any spaces, hyphens or underscores.
    fn from_word(word: &str) -> Option<Self> {
        let plain = |word: &str| word.to_lowercase().replace([' ', '-', '_'], "");
        let word = plain(word);
        Self::ALL.iter().copied().find(|t| plain(t.word()) == word)
    }

    /// Every word, for a message.
    fn choices() -> String {
        let words: Vec<_> = Self::ALL.iter().map(|term| term.word()).collect();
        list(&words)
    }
}

/// `words` as "a, b or c".
pub(crate) fn list(words: &[&str]) -> String {
    match words {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        _ => words.concat(),
    }
}

macro_rules! terms {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`")] #[serde(rename = $word)] $variant,)*
        }

        impl Term for $name {
            const ALL: &[Self] = &[$(Self::$variant),*];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }
    };
}

terms! {
    /// One of the two armies.
    Side {
        Allied = "allied",
        French = "french",
    }
}

terms! {
    /// A unit's type.
    Arm {
        Infantry = "infantry",
        Cavalry = "cavalry",
        Artillery = "artillery",
    }
}

terms! {
    /// How infantry stands.
    Formation {
        Line = "line",
        Column = "column",
        Square = "square",
    }
}

terms! {
    /// A unit's spirit, from the worst up.
    Morale {
        Abysmal = "abysmal",
        Poor = "poor",
        Low = "low",
        Fair = "fair",
        Good = "good",
        VeryGood = "very good",
        Excellent = "excellent",
    }
}

terms! {
    /// What the computer does with the player's enemy.
    Enemy {
        Computer = "computer",
        Hold = "hold",
    }
}

terms! {
    /// What a corps at Eylau is doing.
    CorpsOrder {
        None = "none",
        Hold = "hold",
        Engage = "engage",
        FullCommand = "full command",
        Move = "move",
        MoveAndHold = "move and hold",
        Withdraw = "withdraw",
        Regroup = "regroup",
    }
}

terms! {
    /// What a corps commander at Eylau has to say. The last four are questions.
    Message {
        Sighted = "sighted",
        Arrived = "arrived",
        Engaged = "engaged",
        Gaining = "gaining",
        Losing = "losing",
        TakesOver = "takes over",
        Declines = "declines",
        SuggestsAttack = "suggests attack",
        SuggestsSupport = "suggests support",
        SuggestsHolding = "suggests holding",
        AsksToRetreat = "asks to retreat",
    }
}

terms! {
    /// Why a battle of Eylau is over.
    Ending {
        Eylau = "eylau",
        Kutschitten = "kutschitten",
        Units = "units",
        Men = "men",
        Night = "night",
    }
}

impl CorpsOrder {
    /// Whether it is given with a cell.
    pub fn takes_target(self) -> bool {
        self >= Self::Move
    }
}

impl Game {
    /// Each terrain's letter on a map, and its name, in the Z80 code's order.
    pub fn terrains(self) -> [(char, &'static str); 7] {
        match self {
            Self::Waterloo => [
                ('.', "clear"),
                ('~', "stream"),
                ('w', "woods"),
                ('V', "village"),
                ('^', "ridge"),
                ('h', "hamlet"),
                ('C', "chateau"),
            ],
            Self::Eylau => [
                ('.', "clear"),
                ('~', "stream"),
                ('L', "frozen lake"),
                ('r', "rough ground"),
                ('w', "woods"),
                ('V', "town"),
                ('^', "hill"),
            ],
        }
    }
}

impl Side {
    /// The other side.
    pub fn other(self) -> Self {
        match self {
            Self::Allied => Self::French,
            Self::French => Self::Allied,
        }
    }
}
