//! House rules in words: their list, their errors and their suggestions.

use super::names::{animal_name, game_name};
use super::typed_rules::stored_words;
use crate::platform::{Completion, ENTRY_LIMIT};
use crate::rules::{Animal, Game, HouseRule, RuleError, RuleValue, Variant};
use crate::words::{Language, list, say};

pub(super) fn rule_text(l: Language, game: Game, rule: RuleValue) -> String {
    let (key, value) = rule.spelling();
    say!(l, &format!("house-{key}-{value}"), wolf = animal_name(l, game, Animal::Wolf))
}

pub(super) fn key_name(l: Language, key: &str) -> String {
    say!(l, &format!("house-key-{key}"))
}

pub(super) fn value_name(l: Language, game: Game, rule: RuleValue) -> String {
    say!(l, &format!("house-value-{}", rule.value()), wolf = animal_name(l, game, Animal::Wolf))
}

/// `key=value`, in the reader's language.
fn written(l: Language, game: Game, rule: RuleValue) -> String {
    format!("{}={}", key_name(l, rule.key()), value_name(l, game, rule))
}

/// The house rules that differ from the default, in bold. Empty where none does.
pub fn house_rules(l: Language, variant: Variant) -> String {
    let game = variant.game();
    let changed = game.house_rules().iter().filter(|rule| variant.has(rule.alternative));
    let texts = changed.map(|rule| format!("**{}**", rule_text(l, game, rule.alternative)));
    texts.collect::<Vec<_>>().join(" · ")
}

/// Every house rule that applies, the changed ones in bold. Empty for a game with none.
pub fn all_house_rules(l: Language, variant: Variant) -> String {
    let game = variant.game();
    let texts = variant.values().zip(game.house_rules()).map(|(value, rule)| {
        let text = rule_text(l, game, value);
        if value == rule.default { text } else { format!("**{text}**") }
    });
    texts.collect::<Vec<_>>().join(" · ")
}

/// Why house rules were refused. It quotes nothing that was typed, so nothing needs escaping.
pub fn rule_error(l: Language, game: Game, error: &RuleError) -> String {
    let rules = game.house_rules();
    let code = |rule| format!("`{}`", written(l, game, rule));
    let changes = list::any(l, rules.iter().map(|rule| code(rule.alternative)));
    match error {
        _ if rules.is_empty() => say!(l, "house-none", game = game_name(l, game)),
        RuleError::Malformed(_) => say!(l, "house-malformed", changes = changes),
        RuleError::UnknownKey(typed) => {
            let similarity = |rule: &HouseRule| {
                let names = Language::ALL.map(|l| key_name(l, rule.key));
                names.iter().map(|name| strsim::jaro(name, typed)).fold(0.0, f64::max)
            };
            let nearest = rules.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
            match nearest.filter(|rule| similarity(rule) > 0.8) {
                Some(rule) => say!(l, "house-misspelt", key = key_name(l, rule.key)),
                None => say!(l, "house-unknown", game = game_name(l, game), changes = changes),
            }
        }
        RuleError::UnknownValue { key, .. } => {
            let values = rules.iter().filter(|rule| rule.key == *key).flat_map(HouseRule::choices);
            let values = list::any(l, values.map(code));
            say!(l, "house-bad-value", values = values)
        }
        RuleError::Twice(key) => say!(l, "house-twice", key = key_name(l, key)),
    }
}

/// Completes the `rules` option: the rules typed so far, plus each that matches the last word.
pub fn rule_completions(l: Language, game: Game, typed: &str) -> Vec<Completion> {
    let rules = game.house_rules();
    let all_values = || rules.iter().flat_map(HouseRule::choices);
    let is_unset = |chosen: &[RuleValue], value: &RuleValue| {
        chosen.iter().all(|given| given.key() != value.key())
    };
    let mut chosen: Vec<RuleValue> = Vec::new();
    let mut partial = String::new();
    for word in stored_words(game, typed) {
        let value = all_values().find(|value| word.split_once('=') == Some(value.spelling()));
        chosen.extend(value.filter(|value| is_unset(&chosen, value)));
        partial = if value.is_some() { String::new() } else { word };
    }
    let is_open = |value: &RuleValue| is_unset(&chosen, value);
    let matches_partial = |&value: &RuleValue| {
        let forms = [value.to_string(), written(l, game, value), rule_text(l, game, value)];
        forms.iter().any(|form| form.contains(&partial))
    };
    let mut additions: Vec<_> = all_values().filter(is_open).filter(matches_partial).collect();
    let mut unchanged = None;
    if partial.is_empty() || additions.is_empty() {
        additions = rules.iter().map(|rule| rule.alternative).filter(is_open).collect();
        unchanged = Some(chosen.clone());
    }
    let extended = additions.into_iter().map(|value| [chosen.as_slice(), &[value]].concat());
    unchanged.into_iter().chain(extended).filter_map(|rules| suggestion(l, game, &rules)).collect()
}

fn suggestion(l: Language, game: Game, rules: &[RuleValue]) -> Option<Completion> {
    let value = rules.iter().map(RuleValue::to_string).collect::<Vec<_>>().join(" ");
    let shown = rules.iter().map(|&rule| written(l, game, rule)).collect::<Vec<_>>().join(" ");
    let label = format!("{shown} ({})", rule_text(l, game, *rules.last()?));
    let label = if label.chars().count() > ENTRY_LIMIT { shown } else { label };
    Some(Completion { label, value })
}
