//! The names that stand for a whole set of house rules.

use super::baifang::{BaiFangRules, Blocked, EndsAt, Lift, Placing, Protect, Worths};
use super::{Game, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    Default,
    Wudaofang,
    Wuhu,
    Wugun,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Default, Self::Wudaofang, Self::Wuhu, Self::Wugun];

    /// The presets of a game, the default first.
    pub fn of(game: Game) -> &'static [Self] {
        match game {
            Game::BaiFang => &Self::ALL,
            _ => &[Self::Default],
        }
    }

    /// Its id, and then its names in Chinese, which are the same in both scripts.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Default => &["default"],
            Self::Wudaofang => &["wudaofang", "五道方"],
            Self::Wuhu => &["wuhu", "五虎"],
            Self::Wugun => &["wugun", "五棍", "五福"],
        }
    }

    pub fn id(self) -> &'static str {
        self.names()[0]
    }

    pub fn named(game: Game, name: &str) -> Option<Self> {
        let is_named = |it: &Self| it.names().iter().any(|known| known.eq_ignore_ascii_case(name));
        Self::of(game).iter().copied().find(is_named)
    }

    /// The rules that it stands for in `game`, if it is one of its presets, and else the default.
    pub fn variant(self, game: Game) -> Variant {
        if !Self::of(game).contains(&self) {
            return Variant::new(game);
        }
        let shared = BaiFangRules { blocked: Blocked::BlockedLoses, ..BaiFangRules::DEFAULT };
        Variant::BaiFang(match self {
            Self::Default => return Variant::new(game),
            Self::Wudaofang => BaiFangRules {
                border: false,
                lift: Lift::Enemy,
                protect: Protect::Always,
                again: false,
                ends_at: EndsAt::Zero,
                ..shared
            },
            Self::Wuhu => BaiFangRules {
                worths: Worths::FLAT,
                placing: Placing::Nothing,
                lift: Lift::Earned,
                again: false,
                ends_at: EndsAt::Zero,
                ..shared
            },
            Self::Wugun => BaiFangRules {
                worths: Worths::RISING,
                placing: Placing::Nothing,
                lift: Lift::Earned,
                protect: Protect::Always,
                ..shared
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_spelt_out_and_a_rule_beside_it_wins() {
        let wugun =
            "worth=1-2-3-4-5 placing=nothing lift=earned protect=always blocked=blocked-loses";
        for (given, spelt) in [
            ("default", ""),
            (
                "五道方",
                "border=no lift=enemy protect=always again=no ends-at=0 blocked=blocked-loses",
            ),
            (
                "WuHu",
                "worth=1-1-1-1-1 placing=nothing lift=earned again=no ends-at=0 blocked=blocked-loses",
            ),
            ("wugun", wugun),
            ("五福", wugun),
            (
                "lift=own wugun worth=1-1-1-2-2",
                "placing=nothing protect=always blocked=blocked-loses",
            ),
        ] {
            assert_eq!(Variant::parse(Game::BaiFang, given).unwrap().to_string(), spelt);
        }
    }
}
