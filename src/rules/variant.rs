//! House rules, and a game together with its choice of them.

use std::fmt;

use super::{Animal, Game};

/// A point on which villages differ. Each has two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HouseRule {
    pub key: &'static str,
    /// The first is this game's default.
    pub values: &'static [&'static str],
}

const NO_YES: &[&str] = &["no", "yes"];
const YES_NO: &[&str] = &["yes", "no"];

const BAI_FANG: [HouseRule; 3] = [
    HouseRule { key: "lift", values: &["own", "enemy"] },
    HouseRule { key: "protect", values: NO_YES },
    HouseRule { key: "blocked", values: &["blocker-loses", "blocked-loses"] },
];
const JUNGLE: [HouseRule; 5] = river_rules(&["wolf", "dog"], NO_YES, YES_NO);
const XIANGNING: [HouseRule; 5] = river_rules(&["dog", "wolf"], YES_NO, NO_YES);
const BEASTS: [HouseRule; 5] = river_rules(&["dog", "wolf"], NO_YES, NO_YES);

const fn river_rules(
    stronger: &'static [&'static str],
    elephant_takes_rat: &'static [&'static str],
    trapped_attacks: &'static [&'static str],
) -> [HouseRule; 5] {
    [
        HouseRule { key: "stronger", values: stronger },
        HouseRule { key: "elephant-takes-rat", values: elephant_takes_rat },
        HouseRule { key: "trapped-attacks", values: trapped_attacks },
        HouseRule { key: "bank-captures", values: &["none", "rats"] },
        HouseRule { key: "tiger-leaps", values: &["both", "lengthwise"] },
    ]
}

impl Game {
    pub fn house_rules(self) -> &'static [HouseRule] {
        match self {
            Self::BaiFang => &BAI_FANG,
            Self::Jungle => &JUNGLE,
            Self::Xiangning => &XIANGNING,
            Self::Beasts => &BEASTS,
            Self::Leapers | Self::Dalian => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("a house rule is written key=value, not {0:?}")]
    Malformed(String),
    #[error("this game has no house rule {0:?}")]
    UnknownKey(String),
    #[error("the house rule {key} cannot be {value:?}")]
    UnknownValue { key: &'static str, value: String },
    #[error("the house rule {0} is given twice")]
    Twice(&'static str),
}

/// A game with its house rules. It displays as those that differ from the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    game: Game,
    /// Bit `n` is set when the game's `n`th house rule has its second value.
    changed: u8,
}

impl Variant {
    pub fn new(game: Game) -> Self {
        Self { game, changed: 0 }
    }

    /// Reads `key=value` pairs with spaces or commas between them, in any case.
    pub fn parse(game: Game, text: &str) -> Result<Self, RuleError> {
        let (mut given, mut changed) = (0, 0);
        let is_gap = |c: char| c.is_whitespace() || ",;，；、".contains(c);
        for pair in text.split(is_gap).filter(|pair| !pair.is_empty()) {
            let (key, value) = pair
                .split_once('=')
                .filter(|(key, _)| !key.is_empty())
                .ok_or_else(|| RuleError::Malformed(pair.to_owned()))?;
            let (index, rule) = (0..)
                .zip(game.house_rules())
                .find(|(_, rule)| rule.key.eq_ignore_ascii_case(key))
                .ok_or_else(|| RuleError::UnknownKey(key.to_owned()))?;
            let choice = rule.values.iter().position(|known| known.eq_ignore_ascii_case(value));
            let choice = choice.ok_or_else(|| RuleError::UnknownValue {
                key: rule.key,
                value: value.to_owned(),
            })?;
            if given & 1u8 << index != 0 {
                return Err(RuleError::Twice(rule.key));
            }
            given |= 1 << index;
            changed |= u8::from(choice != 0) << index;
        }
        Ok(Self { game, changed })
    }

    pub fn game(self) -> Game {
        self.game
    }

    pub fn is_default(self) -> bool {
        self.changed == 0
    }

    /// Every house rule of the game, with the value that applies.
    pub fn settings(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let rules = self.game.house_rules().iter().enumerate();
        rules.map(move |(index, rule)| {
            (rule.key, rule.values[usize::from(self.changed >> index & 1)])
        })
    }

    /// Whether `key=value` applies.
    pub fn has(self, key: &str, value: &str) -> bool {
        self.settings().any(|setting| setting == (key, value))
    }

    /// From 8 for the elephant down to 1 for the rat, in the games that rank animals.
    pub fn rank(self, animal: Animal) -> Option<u8> {
        match (self.game, animal) {
            (Game::BaiFang | Game::Leapers, _) => None,
            (_, Animal::Dog) if self.has("stronger", "dog") => Some(4),
            (_, Animal::Wolf) if self.has("stronger", "dog") => Some(3),
            _ => Some(8 - animal as u8),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        for ((key, value), rule) in self.settings().zip(self.game.house_rules()) {
            if value != rule.values[0] {
                write!(f, "{gap}{key}={value}")?;
                gap = " ";
            }
        }
        Ok(())
    }
}
