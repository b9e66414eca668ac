//! The page that explains a game.

use super::house_rules::{all_house_rules, house_rules};
use super::names::{game_name, ranks};
use crate::rules::{Game, RuleValue, ShapeKind, Variant};
use crate::words::{Language, say};

/// How to play, with these house rules, in one message.
pub fn rules_page(l: Language, variant: Variant) -> String {
    let game = variant.game();
    let page = match game {
        Game::BaiFang => with_rules(l, "page-baifang", variant),
        Game::Leapers => say!(l, "page-leapers"),
        Game::Dalian => say!(l, "page-dalian", ranks = ranks(l, variant)),
        Game::Jungle | Game::Xiangning | Game::Beasts => {
            let own = say!(l, &format!("page-{}", game.id()));
            say!(l, "page-river", ranks = ranks(l, variant), own = own)
        }
    };
    let mut lines = vec![format!("## {}", game_name(l, game)), page];
    // Bai Fang's page has already put every one of its house rules in words.
    let rules =
        if game == Game::BaiFang { house_rules(l, variant) } else { all_house_rules(l, variant) };
    if !rules.is_empty() {
        lines.push(say!(l, "page-house-rules", rules = rules));
    }
    lines.push(say!(l, "page-our-reading"));
    lines.join("\n")
}

/// A text on Bai Fang, which may use each of its house rules as a variable. Empty for another game.
pub(super) fn with_rules(l: Language, key: &str, variant: Variant) -> String {
    let Variant::BaiFang(rules) = variant else { return String::new() };
    let worth = |kind| rules.worths.of(kind);
    say!(
        l,
        key,
        square = worth(ShapeKind::Square),
        double = 2 * worth(ShapeKind::Square),
        three = worth(ShapeKind::ThreeDiagonal),
        four = worth(ShapeKind::FourDiagonal),
        line = worth(ShapeKind::Line),
        five = worth(ShapeKind::FiveDiagonal),
        border = RuleValue::Border(rules.border).value(),
        opening = RuleValue::Opening(rules.opening).value(),
        placing = RuleValue::Placing(rules.placing).value(),
        lift = RuleValue::Lift(rules.lift).value(),
        protect = RuleValue::Protect(rules.protect).value(),
        again = RuleValue::Again(rules.again).value(),
        ends = rules.ends_at as u8,
        blocked = RuleValue::Blocked(rules.blocked).value(),
    )
}
