//! The suggestions of the `rules` option.

use super::house_rules::{preset_name, rule_text, written};
use super::typed_rules::stored_words;
use crate::platform::{Completion, ENTRY_LIMIT, LIST_LIMIT};
use crate::rules::{Game, Preset, RuleValue, Variant};
use crate::words::{Language, say};

/// One word of the option.
#[derive(Clone, Copy)]
enum Word {
    Name(Preset),
    Rule(RuleValue),
}

impl Word {
    fn read(game: Game, stored: &str) -> Option<Self> {
        let Some((key, value)) = stored.split_once('=') else {
            return Preset::named(game, stored).map(Self::Name);
        };
        game.house_rule(key)?.read(value).map(Self::Rule)
    }

    /// No two words may have the same key. Names have none.
    fn key(self) -> Option<&'static str> {
        match self {
            Self::Name(_) => None,
            Self::Rule(rule) => Some(rule.key()),
        }
    }

    fn stored(self) -> String {
        match self {
            Self::Name(preset) => preset.id().to_owned(),
            Self::Rule(rule) => rule.to_string(),
        }
    }

    fn shown(self, l: Language, game: Game) -> String {
        match self {
            Self::Name(preset) => preset_name(l, preset),
            Self::Rule(RuleValue::EVEN_GAME) => say!(l, "house-name-even"),
            Self::Rule(rule) => written(l, game, rule),
        }
    }

    fn meaning(self, l: Language, game: Game) -> String {
        match self {
            Self::Name(preset) => say!(l, &format!("house-about-{}", preset.id())),
            Self::Rule(RuleValue::EVEN_GAME) => say!(l, "house-about-even"),
            Self::Rule(rule) => rule_text(l, game, rule),
        }
    }
}

/// The rules typed so far, plus each name or rule that matches the last word. Before anything is
/// typed, the even game under the `server`'s own rules comes first.
pub fn rule_completions(l: Language, server: Variant, typed: &str) -> Vec<Completion> {
    let game = server.game();
    let own = server.evened().filter(|_| typed.is_empty() && !server.is_default()).map(|_| {
        let preset = server.nearest_preset();
        let name = (preset != Preset::Default).then_some(Word::Name(preset));
        let rules = server.changes(preset).into_iter().chain([RuleValue::EVEN_GAME]);
        name.into_iter().chain(rules.map(Word::Rule)).collect()
    });
    let is_open = |chosen: &[Word], word: &Word| chosen.iter().all(|it| it.key() != word.key());
    let (mut chosen, mut partial) = (Vec::new(), String::new());
    for stored in stored_words(game, typed) {
        let word = Word::read(game, &stored);
        chosen.extend(word.filter(|word| is_open(&chosen, word)));
        partial = if word.is_some() { String::new() } else { stored };
    }
    let (even, others): (Vec<_>, Vec<_>) =
        game.rule_choices().partition(|&rule| rule == RuleValue::EVEN_GAME);
    let presets = Preset::of(game).iter().filter(|_| !game.house_rules().is_empty());
    let words = (even.into_iter().map(Word::Rule))
        .chain(presets.copied().map(Word::Name))
        .chain(others.into_iter().map(Word::Rule));
    let open: Vec<Word> = words.filter(|word| is_open(&chosen, word)).collect();
    let matches_partial = |word: &&Word| {
        let forms = [word.stored(), word.shown(l, game), word.meaning(l, game)];
        forms.iter().any(|form| form.to_lowercase().contains(&partial))
    };
    let mut additions: Vec<_> = open.iter().filter(matches_partial).collect();
    let mut unchanged = None;
    if partial.is_empty() || additions.is_empty() {
        let so_far = Variant::parse(game, &joined(&chosen, Word::stored)).ok();
        let changes = |word: &&Word| match **word {
            Word::Name(preset) => chosen.is_empty() || preset != Preset::Default,
            Word::Rule(rule) => so_far.is_none_or(|variant| !variant.has(rule)),
        };
        additions = open.iter().filter(changes).collect();
        unchanged = Some(chosen.clone());
    }
    let extended = additions.into_iter().map(|&word| [chosen.as_slice(), &[word]].concat());
    let suggestions = own.into_iter().chain(unchanged).chain(extended);
    suggestions.filter_map(|words| suggestion(l, game, &words)).take(LIST_LIMIT).collect()
}

fn joined(words: &[Word], spell: impl Fn(Word) -> String) -> String {
    words.iter().copied().map(spell).collect::<Vec<_>>().join(" ")
}

/// `None` if the words do not fit in a suggestion. Typed in full, they are still read.
fn suggestion(l: Language, game: Game, words: &[Word]) -> Option<Completion> {
    let (value, shown) = (joined(words, Word::stored), joined(words, |it| it.shown(l, game)));
    let explained = format!("{shown} ({})", words.last()?.meaning(l, game));
    let fits = |text: &String| text.chars().count() <= ENTRY_LIMIT;
    let label = [explained, shown].into_iter().find(fits)?;
    fits(&value).then_some(Completion { label, value })
}
