//! The house rules of each game, and how they are spelt.

use std::fmt;

use super::Game;

/// One value of one house rule. It displays as `key=value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleValue {
    LiftOwn,
    LiftEnemy,
    ShapesUnprotected,
    ShapesProtected,
    BlockerLoses,
    BlockedLoses,
    WolfStronger,
    DogStronger,
    ElephantSparesRat,
    ElephantTakesRat,
    TrappedAttacks,
    TrappedCannotAttack,
    NoBankCaptures,
    RatsCaptureAcrossBank,
    TigerLeapsBothWays,
    TigerLeapsLengthwise,
}

impl RuleValue {
    /// The key and the value. Do not change them: commands, records and the database store them.
    pub const fn spelling(self) -> (&'static str, &'static str) {
        match self {
            Self::LiftOwn => ("lift", "own"),
            Self::LiftEnemy => ("lift", "enemy"),
            Self::ShapesUnprotected => ("protect", "no"),
            Self::ShapesProtected => ("protect", "yes"),
            Self::BlockerLoses => ("blocked", "blocker-loses"),
            Self::BlockedLoses => ("blocked", "blocked-loses"),
            Self::WolfStronger => ("stronger", "wolf"),
            Self::DogStronger => ("stronger", "dog"),
            Self::ElephantSparesRat => ("elephant-takes-rat", "no"),
            Self::ElephantTakesRat => ("elephant-takes-rat", "yes"),
            Self::TrappedAttacks => ("trapped-attacks", "yes"),
            Self::TrappedCannotAttack => ("trapped-attacks", "no"),
            Self::NoBankCaptures => ("bank-captures", "none"),
            Self::RatsCaptureAcrossBank => ("bank-captures", "rats"),
            Self::TigerLeapsBothWays => ("tiger-leaps", "both"),
            Self::TigerLeapsLengthwise => ("tiger-leaps", "lengthwise"),
        }
    }

    pub const fn key(self) -> &'static str {
        self.spelling().0
    }

    pub const fn value(self) -> &'static str {
        self.spelling().1
    }
}

impl fmt::Display for RuleValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.key(), self.value())
    }
}

/// An optional rule of one game, with its two possible values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HouseRule {
    pub default: RuleValue,
    pub alternative: RuleValue,
    pub key: &'static str,
}

impl HouseRule {
    const fn new(default: RuleValue, alternative: RuleValue) -> Self {
        Self { default, alternative, key: default.key() }
    }

    /// The default, then the alternative.
    pub fn choices(&self) -> [RuleValue; 2] {
        [self.default, self.alternative]
    }
}

impl Game {
    pub fn house_rules(self) -> &'static [HouseRule] {
        use RuleValue::*;
        const BAI_FANG: &[HouseRule] = &[
            HouseRule::new(LiftOwn, LiftEnemy),
            HouseRule::new(ShapesUnprotected, ShapesProtected),
            HouseRule::new(BlockerLoses, BlockedLoses),
        ];
        const JUNGLE: &[HouseRule] = &[
            HouseRule::new(WolfStronger, DogStronger),
            HouseRule::new(ElephantSparesRat, ElephantTakesRat),
            HouseRule::new(TrappedAttacks, TrappedCannotAttack),
            BANK_CAPTURES,
            TIGER_LEAPS,
        ];
        const XIANGNING: &[HouseRule] = &[
            HouseRule::new(DogStronger, WolfStronger),
            HouseRule::new(ElephantTakesRat, ElephantSparesRat),
            HouseRule::new(TrappedCannotAttack, TrappedAttacks),
            BANK_CAPTURES,
            TIGER_LEAPS,
        ];
        const BEASTS: &[HouseRule] = &[
            HouseRule::new(DogStronger, WolfStronger),
            HouseRule::new(ElephantSparesRat, ElephantTakesRat),
            HouseRule::new(TrappedCannotAttack, TrappedAttacks),
            BANK_CAPTURES,
            TIGER_LEAPS,
        ];
        const BANK_CAPTURES: HouseRule = HouseRule::new(NoBankCaptures, RatsCaptureAcrossBank);
        const TIGER_LEAPS: HouseRule = HouseRule::new(TigerLeapsBothWays, TigerLeapsLengthwise);

        match self {
            Self::BaiFang => BAI_FANG,
            Self::Jungle => JUNGLE,
            Self::Xiangning => XIANGNING,
            Self::Beasts => BEASTS,
            Self::Leapers | Self::Dalian => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_spells_its_house_rules_as_they_are_stored() {
        let spelt = |game: Game| {
            let choices = game.house_rules().iter().flat_map(HouseRule::choices);
            choices.map(|choice| choice.to_string()).collect::<Vec<_>>().join(" ")
        };
        let river = |stronger: [&str; 2], elephant: [&str; 2], trapped: [&str; 2]| {
            let both = |key, [one, other]: [&str; 2]| format!("{key}={one} {key}={other}");
            [
                both("stronger", stronger),
                both("elephant-takes-rat", elephant),
                both("trapped-attacks", trapped),
                both("bank-captures", ["none", "rats"]),
                both("tiger-leaps", ["both", "lengthwise"]),
            ]
            .join(" ")
        };
        assert_eq!(
            spelt(Game::BaiFang),
            "lift=own lift=enemy protect=no protect=yes blocked=blocker-loses blocked=blocked-loses"
        );
        assert_eq!(spelt(Game::Jungle), river(["wolf", "dog"], ["no", "yes"], ["yes", "no"]));
        assert_eq!(spelt(Game::Xiangning), river(["dog", "wolf"], ["yes", "no"], ["no", "yes"]));
        assert_eq!(spelt(Game::Beasts), river(["dog", "wolf"], ["no", "yes"], ["no", "yes"]));
    }
}
