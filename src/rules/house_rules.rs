//! The house rules of each game one by one, and how they are spelt.

use std::fmt;

use super::Game;
use super::baifang::{Blocked, EndsAt, Lift, Opening, Placing, Protect, Worths};

/// One value of one house rule. It displays as `key=value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleValue {
    Worth(Worths),
    Border(bool),
    Opening(Opening),
    Placing(Placing),
    Lift(Lift),
    Protect(Protect),
    Again(bool),
    EndsAt(EndsAt),
    Blocked(Blocked),
    DogStronger(bool),
    ElephantTakesRat(bool),
    TrappedAttacks(bool),
    BankCaptures(bool),
    TigerLeapsSideways(bool),
}

// Do not change a key or a value: commands, records and the database store them.
impl RuleValue {
    /// The rule that makes Bai Fang even.
    pub const EVEN_GAME: Self = Self::Opening(Opening::Edge);
    pub const FREE_OPENING: Self = Self::Opening(Opening::Free);

    pub const fn key(self) -> &'static str {
        match self {
            Self::Worth(_) => "worth",
            Self::Border(_) => "border",
            Self::Opening(_) => "opening",
            Self::Placing(_) => "placing",
            Self::Lift(_) => "lift",
            Self::Protect(_) => "protect",
            Self::Again(_) => "again",
            Self::EndsAt(_) => "ends-at",
            Self::Blocked(_) => "blocked",
            Self::DogStronger(_) => "stronger",
            Self::ElephantTakesRat(_) => "elephant-takes-rat",
            Self::TrappedAttacks(_) => "trapped-attacks",
            Self::BankCaptures(_) => "bank-captures",
            Self::TigerLeapsSideways(_) => "tiger-leaps",
        }
    }

    pub fn value(self) -> String {
        let word = match self {
            Self::Worth(worths) => return worths.to_string(),
            Self::Border(is_on)
            | Self::Again(is_on)
            | Self::ElephantTakesRat(is_on)
            | Self::TrappedAttacks(is_on) => ["no", "yes"][usize::from(is_on)],
            Self::Opening(Opening::Free) => "free",
            Self::Opening(Opening::Edge) => "edge",
            Self::Placing(Placing::Extra) => "extra",
            Self::Placing(Placing::Nothing) => "nothing",
            Self::Lift(Lift::Own) => "own",
            Self::Lift(Lift::Enemy) => "enemy",
            Self::Lift(Lift::Earned) => "earned",
            Self::Protect(Protect::No) => "no",
            Self::Protect(Protect::Yes) => "yes",
            Self::Protect(Protect::Always) => "always",
            Self::EndsAt(EndsAt::Two) => "2",
            Self::EndsAt(EndsAt::Zero) => "0",
            Self::Blocked(Blocked::BlockerLoses) => "blocker-loses",
            Self::Blocked(Blocked::BlockedLoses) => "blocked-loses",
            Self::DogStronger(false) => "wolf",
            Self::DogStronger(true) => "dog",
            Self::BankCaptures(false) => "none",
            Self::BankCaptures(true) => "rats",
            Self::TigerLeapsSideways(true) => "both",
            Self::TigerLeapsSideways(false) => "lengthwise",
        };
        word.to_owned()
    }
}

impl fmt::Display for RuleValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.key(), self.value())
    }
}

/// A point on which villages differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HouseRule {
    /// The values to offer. Only `worth` has others too.
    pub choices: &'static [RuleValue],
}

impl HouseRule {
    pub fn key(self) -> &'static str {
        self.choices[0].key()
    }

    pub fn is_worth(self) -> bool {
        matches!(self.choices[0], RuleValue::Worth(_))
    }

    /// The value that `text` spells, in any case.
    pub fn read(self, text: &str) -> Option<RuleValue> {
        if self.is_worth() {
            return text.parse().ok().map(RuleValue::Worth);
        }
        self.choices.iter().copied().find(|it| it.value().eq_ignore_ascii_case(text))
    }
}

impl Game {
    /// Button ids hold rules and values by their places here, so add new ones only at the end.
    pub fn house_rules(self) -> &'static [HouseRule] {
        macro_rules! house_rules {
            ($($rule:ident: $($value:expr),*;)*) => {
                &[$(HouseRule { choices: &[$(RuleValue::$rule($value)),*] }),*]
            };
        }
        match self {
            Self::BaiFang => house_rules! {
                Worth: Worths::USUAL, Worths::FLAT, Worths::RISING;
                Border: true, false;
                Opening: Opening::Free, Opening::Edge;
                Placing: Placing::Extra, Placing::Nothing;
                Lift: Lift::Own, Lift::Enemy, Lift::Earned;
                Protect: Protect::No, Protect::Yes, Protect::Always;
                Again: true, false;
                EndsAt: EndsAt::Two, EndsAt::Zero;
                Blocked: Blocked::BlockerLoses, Blocked::BlockedLoses;
            },
            Self::Jungle | Self::Xiangning | Self::Beasts => house_rules! {
                DogStronger: false, true;
                ElephantTakesRat: false, true;
                TrappedAttacks: true, false;
                BankCaptures: false, true;
                TigerLeapsSideways: true, false;
            },
            Self::Leapers | Self::Dalian => &[],
        }
    }

    pub fn house_rule(self, key: &str) -> Option<HouseRule> {
        self.house_rules().iter().copied().find(|rule| rule.key().eq_ignore_ascii_case(key))
    }

    /// Every value on offer, of every house rule.
    pub fn rule_choices(self) -> impl Iterator<Item = RuleValue> + Clone {
        self.house_rules().iter().flat_map(|rule| rule.choices).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    fn spelt(values: impl IntoIterator<Item = RuleValue>) -> String {
        values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_game_spells_its_house_rules_as_they_are_stored() {
        assert_eq!(
            spelt(Game::BaiFang.rule_choices()),
            "worth=1-1-1-2-2 worth=1-1-1-1-1 worth=1-2-3-4-5 border=yes border=no opening=free \
             opening=edge placing=extra placing=nothing lift=own lift=enemy lift=earned protect=no \
             protect=yes protect=always again=yes again=no ends-at=2 ends-at=0 \
             blocked=blocker-loses blocked=blocked-loses"
        );
        assert_eq!(
            spelt(Game::Jungle.rule_choices()),
            "stronger=wolf stronger=dog elephant-takes-rat=no elephant-takes-rat=yes \
             trapped-attacks=yes trapped-attacks=no bank-captures=none bank-captures=rats \
             tiger-leaps=both tiger-leaps=lengthwise"
        );
    }

    #[test]
    fn each_game_has_its_defaults() {
        let river = |stronger, elephant, trapped| {
            format!(
                "stronger={stronger} elephant-takes-rat={elephant} trapped-attacks={trapped} \
                 bank-captures=none tiger-leaps=both"
            )
        };
        let defaults = |game| spelt(Variant::new(game).values());
        assert_eq!(
            defaults(Game::BaiFang),
            "worth=1-1-1-2-2 border=yes opening=free placing=extra lift=own protect=no again=yes \
             ends-at=2 blocked=blocker-loses"
        );
        assert_eq!(defaults(Game::Jungle), river("wolf", "no", "yes"));
        assert_eq!(defaults(Game::Xiangning), river("dog", "yes", "no"));
        assert_eq!(defaults(Game::Beasts), river("dog", "no", "no"));
    }
}
