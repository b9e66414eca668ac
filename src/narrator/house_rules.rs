//! House rules in words: their names, their lists and their errors.

use super::names::{animal_name, game_name};
use super::rules_page::with_rules;
use crate::rules::{Animal, Game, HouseRule, Preset, RuleError, RuleValue, Variant};
use crate::words::{Language, list, say};

/// One value of a house rule, as a player would say it.
pub fn rule_text(l: Language, game: Game, rule: RuleValue) -> String {
    if let RuleValue::Worth(_) = rule {
        return with_rules(l, "house-worth", Variant::new(Game::BaiFang).with(rule));
    }
    let key = format!("house-{}-{}", rule.key(), rule.value());
    say!(l, &key, wolf = animal_name(l, game, Animal::Wolf))
}

/// Asks how a village plays one point.
pub fn rule_question(l: Language, game: Game, rule: HouseRule) -> String {
    say!(l, &format!("house-ask-{}", rule.key()), wolf = animal_name(l, game, Animal::Wolf))
}

/// An answer to [`rule_question`], short enough for a button on a phone.
pub fn rule_answer(l: Language, game: Game, rule: RuleValue) -> String {
    match rule {
        RuleValue::Worth(_) => with_rules(l, "house-answer-worth", Variant::new(game).with(rule)),
        RuleValue::EVEN_GAME => say!(l, "house-answer-even"),
        _ => rule_text(l, game, rule),
    }
}

pub fn preset_name(l: Language, preset: Preset) -> String {
    say!(l, &format!("house-name-{}", preset.id()))
}

/// A preset's name, and in a few words how it plays.
pub fn about_preset(l: Language, preset: Preset) -> String {
    let about = say!(l, &format!("house-about-{}", preset.id()));
    say!(l, "house-name-and-about", name = preset_name(l, preset), about = about)
}

pub(super) fn key_name(l: Language, key: &str) -> String {
    say!(l, &format!("house-key-{key}"))
}

pub(super) fn value_name(l: Language, game: Game, rule: RuleValue) -> String {
    if let RuleValue::Worth(_) | RuleValue::EndsAt(_) = rule {
        return rule.value();
    }
    say!(l, &format!("house-value-{}", rule.value()), wolf = animal_name(l, game, Animal::Wolf))
}

/// `key=value`, in the reader's language.
pub(super) fn written(l: Language, game: Game, rule: RuleValue) -> String {
    format!("{}={}", key_name(l, rule.key()), value_name(l, game, rule))
}

/// Rules as they would be typed, beginning with the worths whether or not they are the default.
pub fn typed_with_worths(l: Language, variant: Variant) -> String {
    let changes = variant.changes(Preset::Default);
    let mut values = variant.values();
    values.retain(|it| matches!(it, RuleValue::Worth(_)) || changes.contains(it));
    values.into_iter().map(|it| written(l, variant.game(), it)).collect::<Vec<_>>().join(" ")
}

/// The nearest name and the rules that differ from it, in bold. Empty for the default rules.
pub fn house_rules(l: Language, variant: Variant) -> String {
    let preset = variant.nearest_preset();
    let name = (preset != Preset::Default).then(|| preset_name(l, preset));
    let changes = variant.changes(preset).into_iter().map(|it| rule_text(l, variant.game(), it));
    dotted(name.into_iter().chain(changes).map(|text| format!("**{text}**")))
}

/// The rules that [`house_rules`] leaves to a name. Empty if it gives none.
pub fn named_rules(l: Language, variant: Variant) -> String {
    let shown = variant.changes(variant.nearest_preset());
    let named = variant.changes(Preset::Default).into_iter().filter(|it| !shown.contains(it));
    dotted(named.map(|rule| rule_text(l, variant.game(), rule)))
}

/// Every house rule that applies, the changed ones in bold. Empty for a game with none.
pub fn all_house_rules(l: Language, variant: Variant) -> String {
    let changes = variant.changes(Preset::Default);
    dotted(variant.values().into_iter().map(|value| {
        let text = rule_text(l, variant.game(), value);
        if changes.contains(&value) { format!("**{text}**") } else { text }
    }))
}

fn dotted(texts: impl Iterator<Item = String>) -> String {
    texts.collect::<Vec<_>>().join(" · ")
}

/// Says how to choose the game, if the refused word is a name or rule of another one.
pub fn rule_of_other_game(l: Language, game: Game, error: &RuleError) -> Option<String> {
    let other = Game::ALL.into_iter().find(|&other| match error {
        RuleError::Malformed(word) => Preset::named(other, word).is_some(),
        RuleError::UnknownKey(key) => other.house_rule(key).is_some(),
        _ => false,
    })?;
    Some(say!(l, "house-other-game", other = game_name(l, other), game = game_name(l, game)))
}

/// Why house rules were refused. It quotes nothing that was typed, so nothing needs escaping.
pub fn rule_error(l: Language, game: Game, error: &RuleError) -> String {
    let (rules, usual) = (game.house_rules(), Variant::new(game));
    let code = |rule| format!("`{}`", written(l, game, rule));
    let name = |preset| format!("`{}`", preset_name(l, preset));
    let names = Preset::of(game).iter().copied().map(name);
    let changed = |rule: &HouseRule| rule.choices.iter().copied().find(|&it| !usual.has(it));
    let changes = list::any(l, names.chain(rules.iter().filter_map(changed).map(code)));
    match *error {
        _ if rules.is_empty() => say!(l, "house-none", game = game_name(l, game)),
        RuleError::Malformed(_) => say!(l, "house-malformed", changes = changes),
        RuleError::UnknownKey(ref typed) => {
            let similarity = |rule: &HouseRule| {
                let names = Language::ALL.map(|l| key_name(l, rule.key()));
                names.iter().map(|name| strsim::jaro(name, typed)).fold(0.0, f64::max)
            };
            let nearest = rules.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
            match nearest.filter(|rule| similarity(rule) > 0.8) {
                Some(rule) => say!(l, "house-misspelt", key = key_name(l, rule.key())),
                None => say!(l, "house-unknown", game = game_name(l, game), changes = changes),
            }
        }
        RuleError::UnknownValue { key: "worth", .. } => say!(l, "house-bad-worth"),
        RuleError::UnknownValue { key, .. } => {
            let values = game.rule_choices().filter(|value| value.key() == key).map(code);
            say!(l, "house-bad-value", values = list::any(l, values))
        }
        RuleError::Twice(key) => say!(l, "house-twice", key = key_name(l, key)),
        RuleError::TwoNames(one, other) => {
            say!(l, "house-two-names", one = name(one), other = name(other))
        }
    }
}
