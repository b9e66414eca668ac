//! A game together with its choice of house rules.

use std::fmt;

use super::baifang::BaiFangRules;
use super::river::RiverRules;
use super::{Animal, Game, Preset, RuleValue};

/// Why a text of house rules is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("a house rule is written key=value, or is one of this game's names, not {0:?}")]
    Malformed(String),
    #[error("this game has no house rule {0:?}")]
    UnknownKey(String),
    #[error("the house rule {key} cannot be {value:?}")]
    UnknownValue { key: &'static str, value: String },
    #[error("the house rule {0} is given twice")]
    Twice(&'static str),
    #[error("only one name may be given, not both {} and {}", .0.id(), .1.id())]
    TwoNames(Preset, Preset),
}

/// A game with its house rules. `Display` writes only the rules that differ from the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    BaiFang(BaiFangRules),
    Jungle(RiverRules),
    Xiangning(RiverRules),
    Beasts(RiverRules),
    Leapers,
    Dalian,
}

impl Variant {
    /// The game with its default rules.
    pub fn new(game: Game) -> Self {
        match game {
            Game::BaiFang => Self::BaiFang(BaiFangRules::DEFAULT),
            Game::Jungle => Self::Jungle(RiverRules::JUNGLE),
            Game::Xiangning => Self::Xiangning(RiverRules::XIANGNING),
            Game::Beasts => Self::Beasts(RiverRules::BEASTS),
            Game::Leapers => Self::Leapers,
            Game::Dalian => Self::Dalian,
        }
    }

    /// Reads at most one name and any `key=value` pairs, in any case, with spaces or commas
    /// between them.
    pub fn parse(game: Game, text: &str) -> Result<Self, RuleError> {
        let (mut preset, mut given) = (None, Vec::<RuleValue>::new());
        let is_separator = |c: char| c.is_whitespace() || ",;，；、".contains(c);
        for word in text.split(is_separator).filter(|word| !word.is_empty()) {
            if let Some(named) = Preset::named(game, word) {
                match preset.replace(named) {
                    Some(earlier) if earlier != named => {
                        return Err(RuleError::TwoNames(earlier, named));
                    }
                    _ => continue,
                }
            }
            let (key, value) = word
                .split_once('=')
                .filter(|(key, _)| !key.is_empty())
                .ok_or_else(|| RuleError::Malformed(word.to_owned()))?;
            let rule = game.house_rule(key).ok_or_else(|| RuleError::UnknownKey(key.to_owned()))?;
            let key = rule.key();
            let unknown = || RuleError::UnknownValue { key, value: value.to_owned() };
            let value = rule.read(value).ok_or_else(unknown)?;
            if given.iter().any(|earlier| earlier.key() == key) {
                return Err(RuleError::Twice(key));
            }
            given.push(value);
        }
        Ok(given.into_iter().fold(preset.unwrap_or(Preset::Default).variant(game), Self::with))
    }

    /// A random mixture of the house rules on offer.
    #[cfg(any(test, feature = "workshop"))]
    pub fn random(game: Game, rng: &mut impl rand::Rng) -> Self {
        use rand::seq::IndexedRandom;
        let values = game.house_rules().iter().filter_map(|rule| rule.choices.choose(rng));
        values.copied().fold(Self::new(game), Self::with)
    }

    pub fn game(self) -> Game {
        match self {
            Self::BaiFang(_) => Game::BaiFang,
            Self::Jungle(_) => Game::Jungle,
            Self::Xiangning(_) => Game::Xiangning,
            Self::Beasts(_) => Game::Beasts,
            Self::Leapers => Game::Leapers,
            Self::Dalian => Game::Dalian,
        }
    }

    pub fn is_default(self) -> bool {
        self == Self::new(self.game())
    }

    /// The value that applies for each house rule, in the order of [`Game::house_rules`].
    pub fn values(self) -> Vec<RuleValue> {
        match self {
            Self::BaiFang(rules) => vec![
                RuleValue::Worth(rules.worths),
                RuleValue::Border(rules.border),
                RuleValue::Opening(rules.opening),
                RuleValue::Placing(rules.placing),
                RuleValue::Lift(rules.lift),
                RuleValue::Protect(rules.protect),
                RuleValue::Again(rules.again),
                RuleValue::EndsAt(rules.ends_at),
                RuleValue::Blocked(rules.blocked),
            ],
            Self::Jungle(rules) | Self::Xiangning(rules) | Self::Beasts(rules) => vec![
                RuleValue::DogStronger(rules.dog_stronger),
                RuleValue::ElephantTakesRat(rules.elephant_takes_rat),
                RuleValue::TrappedAttacks(rules.trapped_attacks),
                RuleValue::BankCaptures(rules.bank_captures),
                RuleValue::TigerLeapsSideways(rules.tiger_leaps_sideways),
            ],
            Self::Leapers | Self::Dalian => Vec::new(),
        }
    }

    /// The same game with one rule set. Another game's rule changes nothing.
    pub fn with(mut self, value: RuleValue) -> Self {
        match &mut self {
            Self::BaiFang(rules) => match value {
                RuleValue::Worth(worths) => rules.worths = worths,
                RuleValue::Border(border) => rules.border = border,
                RuleValue::Opening(opening) => rules.opening = opening,
                RuleValue::Placing(placing) => rules.placing = placing,
                RuleValue::Lift(lift) => rules.lift = lift,
                RuleValue::Protect(protect) => rules.protect = protect,
                RuleValue::Again(again) => rules.again = again,
                RuleValue::EndsAt(ends_at) => rules.ends_at = ends_at,
                RuleValue::Blocked(blocked) => rules.blocked = blocked,
                _ => {}
            },
            Self::Jungle(rules) | Self::Xiangning(rules) | Self::Beasts(rules) => match value {
                RuleValue::DogStronger(is_on) => rules.dog_stronger = is_on,
                RuleValue::ElephantTakesRat(is_on) => rules.elephant_takes_rat = is_on,
                RuleValue::TrappedAttacks(is_on) => rules.trapped_attacks = is_on,
                RuleValue::BankCaptures(is_on) => rules.bank_captures = is_on,
                RuleValue::TigerLeapsSideways(is_on) => rules.tiger_leaps_sideways = is_on,
                _ => {}
            },
            Self::Leapers | Self::Dalian => {}
        }
        self
    }

    /// Whether `value` applies. False if the game has no such house rule.
    pub fn has(self, value: RuleValue) -> bool {
        self.values().contains(&value)
    }

    /// The values that differ from those of a preset.
    pub fn changes(self, from: Preset) -> Vec<RuleValue> {
        let base = from.variant(self.game()).values();
        self.values().into_iter().filter(|value| !base.contains(value)).collect()
    }

    /// The preset that needs the fewest rules beside it to say the same.
    pub fn nearest_preset(self) -> Preset {
        let words = |&it: &Preset| self.changes(it).len() + usize::from(it != Preset::Default);
        Preset::of(self.game()).iter().copied().min_by_key(words).unwrap_or(Preset::Default)
    }

    /// The even game under these rules. `None` if it is that already, or the game has none.
    pub fn evened(self) -> Option<Self> {
        Some(self.with(RuleValue::EVEN_GAME)).filter(|&even| even != self)
    }

    /// From 8 for the elephant down to 1 for the rat, in the games that rank animals.
    pub fn rank(self, animal: Animal) -> Option<u8> {
        let is_dog_stronger = match self {
            Self::BaiFang(_) | Self::Leapers => return None,
            Self::Jungle(rules) | Self::Xiangning(rules) | Self::Beasts(rules) => {
                rules.dog_stronger
            }
            Self::Dalian => false,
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

impl Default for Variant {
    fn default() -> Self {
        Self::new(Game::default())
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changes = self.changes(Preset::Default);
        f.write_str(&changes.iter().map(RuleValue::to_string).collect::<Vec<_>>().join(" "))
    }
}
