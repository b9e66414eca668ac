//! A game together with its choice of house rules.

use std::fmt;

use super::{Animal, Game, RuleValue};

/// Why a text of house rules is refused.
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

/// A game with its house rules. `Display` writes only the rules that differ from the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    game: Game,
    /// Bit `n` is set when the game's `n`th house rule has its alternative value.
    changed: u8,
}

impl Variant {
    pub fn new(game: Game) -> Self {
        Self { game, changed: 0 }
    }

    /// Reads `key=value` pairs with spaces or commas between them, in any case.
    pub fn parse(game: Game, text: &str) -> Result<Self, RuleError> {
        let (mut given, mut changed) = (0, 0);
        let is_separator = |c: char| c.is_whitespace() || ",;，；、".contains(c);
        for pair in text.split(is_separator).filter(|pair| !pair.is_empty()) {
            let (key, value) = pair
                .split_once('=')
                .filter(|(key, _)| !key.is_empty())
                .ok_or_else(|| RuleError::Malformed(pair.to_owned()))?;
            let (index, rule) = (0..)
                .zip(game.house_rules())
                .find(|(_, rule)| rule.key.eq_ignore_ascii_case(key))
                .ok_or_else(|| RuleError::UnknownKey(key.to_owned()))?;
            let choice = rule.choices().into_iter().find(|c| c.value().eq_ignore_ascii_case(value));
            let choice = choice.ok_or_else(|| RuleError::UnknownValue {
                key: rule.key,
                value: value.to_owned(),
            })?;
            if given & 1u8 << index != 0 {
                return Err(RuleError::Twice(rule.key));
            }
            given |= 1 << index;
            changed |= u8::from(choice == rule.alternative) << index;
        }
        Ok(Self { game, changed })
    }

    pub fn game(self) -> Game {
        self.game
    }

    pub fn is_default(self) -> bool {
        self.changed == 0
    }

    /// The value that applies for each house rule of the game.
    pub fn values(self) -> impl Iterator<Item = RuleValue> {
        let rules = self.game.house_rules().iter().enumerate();
        rules.map(move |(index, rule)| rule.choices()[usize::from(self.changed >> index & 1)])
    }

    /// Whether `value` applies. False if the game has no such house rule.
    pub fn has(self, value: RuleValue) -> bool {
        self.values().any(|chosen| chosen == value)
    }

    /// From 8 for the elephant down to 1 for the rat, in the games that rank animals.
    pub fn rank(self, animal: Animal) -> Option<u8> {
        let is_dog_stronger = match self.game {
            Game::BaiFang | Game::Leapers => return None,
            Game::Jungle | Game::Xiangning | Game::Beasts => self.has(RuleValue::DogStronger),
            Game::Dalian => false,
        };
        Some(match animal {
            Animal::Dog if is_dog_stronger => 4,
            Animal::Wolf if is_dog_stronger => 3,
            _ => 8 - animal as u8,
        })
    }

    /// The strongest first.
    pub fn animals_by_rank(self) -> [Animal; 8] {
        let mut animals = Animal::ALL;
        animals.sort_by_key(|&animal| std::cmp::Reverse(self.rank(animal)));
        animals
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (value, rule) in self.values().zip(self.game.house_rules()) {
            if value != rule.default {
                write!(f, "{separator}{value}")?;
                separator = " ";
            }
        }
        Ok(())
    }
}
