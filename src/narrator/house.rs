//! The rules pages, and house rules in words.

use super::list;
use super::names::{animal_name, game_name, ranks};
use crate::platform::Suggestion;
use crate::rules::{Animal, Game, HouseRule, RuleError, Variant};
use crate::words::{Language, say};

/// The most characters in a suggestion's label.
const LABEL_LIMIT: usize = 100;

fn setting(l: Language, game: Game, key: &str, value: &str) -> String {
    say!(l, &format!("house-{key}-{value}"), wolf = animal_name(l, game, Animal::Wolf))
}

/// Every house rule that applies, the changed ones in bold. Empty for a game with none.
pub fn house_rules(l: Language, variant: Variant) -> String {
    let game = variant.game();
    let words = variant.settings().zip(game.house_rules()).map(|((key, value), rule)| {
        let words = setting(l, game, key, value);
        if value == rule.values[0] { words } else { format!("**{words}**") }
    });
    words.collect::<Vec<_>>().join(" · ")
}

/// It repeats nothing that was typed, so there is nothing to escape.
pub fn rule_error(l: Language, game: Game, error: &RuleError) -> String {
    let rules = game.house_rules();
    let change = |rule: &HouseRule| format!("`{}={}`", rule.key, rule.values[1]);
    let changes = list::any(l, rules.iter().map(change));
    match error {
        _ if rules.is_empty() => say!(l, "house-none", game = game_name(l, game)),
        RuleError::Malformed(_) => say!(l, "house-malformed", changes = changes),
        RuleError::UnknownKey(typed) => {
            let likeness = |rule: &HouseRule| strsim::jaro(rule.key, &typed.to_lowercase());
            let nearest = rules.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            match nearest.filter(|rule| likeness(rule) > 0.8) {
                Some(rule) => say!(l, "house-misspelt", key = rule.key),
                None => say!(l, "house-unknown", game = game_name(l, game), changes = changes),
            }
        }
        RuleError::UnknownValue { key, .. } => {
            let values = rules.iter().filter(|rule| rule.key == *key).flat_map(|rule| rule.values);
            let values = list::any(l, values.map(|value| format!("`{key}={value}`")));
            say!(l, "house-bad-value", values = values)
        }
        RuleError::Twice(key) => say!(l, "house-twice", key = *key),
    }
}

/// The house rules typed so far, alone and with each further one that fits the last word.
pub fn rule_suggestions(l: Language, game: Game, typed: &str) -> Vec<Suggestion> {
    let rules = game.house_rules();
    let pairs = || rules.iter().flat_map(|rule| rule.values.iter().map(|&value| (rule.key, value)));
    let mut chosen: Vec<(&str, &str)> = Vec::new();
    let mut partial = String::new();
    // Other words are passed over: Discord leaves a chosen label in the box to be typed on.
    for word in typed.split_whitespace().map(str::to_lowercase) {
        let pair = pairs().find(|&pair| word.split_once('=') == Some(pair));
        chosen.extend(pair.filter(|(key, _)| chosen.iter().all(|(given, _)| given != key)));
        partial = if pair.is_some() { String::new() } else { word };
    }
    let is_open = |&(key, _): &(&str, &str)| chosen.iter().all(|&(given, _)| given != key);
    let fits = |&(key, value): &(&str, &str)| {
        format!("{key}={value}").contains(&partial)
            || setting(l, game, key, value).contains(&partial)
    };
    let mut further: Vec<_> = pairs().filter(is_open).filter(fits).collect();
    let mut alone = None;
    if partial.is_empty() || further.is_empty() {
        further = rules.iter().map(|rule| (rule.key, rule.values[1])).filter(is_open).collect();
        alone = Some(chosen.clone());
    }
    let extended = further.into_iter().map(|pair| [chosen.as_slice(), &[pair]].concat());
    alone.into_iter().chain(extended).filter_map(|pairs| suggestion(l, game, &pairs)).collect()
}

fn suggestion(l: Language, game: Game, pairs: &[(&str, &str)]) -> Option<Suggestion> {
    let &(last_key, last_value) = pairs.last()?;
    let value = pairs.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>();
    let value = value.join(" ");
    let label = format!("{value} ({})", setting(l, game, last_key, last_value));
    let label = if label.chars().count() > LABEL_LIMIT { value.clone() } else { label };
    Some(Suggestion { label, value })
}

/// How to play, with these house rules, in one message.
pub fn rules_page(l: Language, variant: Variant) -> String {
    let game = variant.game();
    let value = |key| variant.settings().find(|&(k, _)| k == key).map_or("", |(_, value)| value);
    let page = match game {
        Game::BaiFang => say!(l, "page-baifang", lift = value("lift"), blocked = value("blocked")),
        Game::Leapers => say!(l, "page-leapers"),
        Game::Dalian => say!(l, "page-dalian", ranks = ranks(l, variant)),
        Game::Jungle | Game::Xiangning | Game::Beasts => {
            let own = say!(l, &format!("page-{}", game.id()));
            say!(l, "page-river", ranks = ranks(l, variant), own = own)
        }
    };
    let mut lines = vec![format!("## {}", game_name(l, game)), page];
    if !game.house_rules().is_empty() {
        lines.push(say!(l, "page-house-rules", rules = house_rules(l, variant)));
    }
    lines.push(say!(l, "page-our-reading"));
    lines.join("\n")
}
