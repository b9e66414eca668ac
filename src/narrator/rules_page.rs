//! The page that explains a game.

use super::house_rules::all_house_rules;
use super::names::{game_name, ranks};
use crate::rules::{Game, RuleValue, Variant};
use crate::words::{Language, say};

/// How to play, with these house rules, in one message.
pub fn rules_page(l: Language, variant: Variant) -> String {
    let game = variant.game();
    let either = |one, other: RuleValue| if variant.has(one) { one } else { other }.value();
    let page = match game {
        Game::BaiFang => say!(
            l,
            "page-baifang",
            lift = either(RuleValue::LiftOwn, RuleValue::LiftEnemy),
            blocked = either(RuleValue::BlockerLoses, RuleValue::BlockedLoses)
        ),
        Game::Leapers => say!(l, "page-leapers"),
        Game::Dalian => say!(l, "page-dalian", ranks = ranks(l, variant)),
        Game::Jungle | Game::Xiangning | Game::Beasts => {
            let own = say!(l, &format!("page-{}", game.id()));
            say!(l, "page-river", ranks = ranks(l, variant), own = own)
        }
    };
    let mut lines = vec![format!("## {}", game_name(l, game)), page];
    if !game.house_rules().is_empty() {
        lines.push(say!(l, "page-house-rules", rules = all_house_rules(l, variant)));
    }
    lines.push(say!(l, "page-our-reading"));
    lines.join("\n")
}
