//! Moves in words, and the suggestions of `/move`.

use super::names::{animal_emoji, animal_name};
use crate::platform::{Completion, LIST_LIMIT};
use crate::rules::{History, Move, Phase, Square, View, typed};
use crate::words::list::capitalized;
use crate::words::{Language, say};

/// A move in a few plain words. Typing the label plays the same move.
pub fn move_label(l: Language, view: &View, mv: Move) -> String {
    let game = view.game();
    match mv {
        Move::Place(at) => say!(l, "label-place", square = at.to_string()),
        Move::Remove(at) if matches!(view.phase(), Some((Phase::Lift, _))) => {
            say!(l, "label-lift", square = at.to_string())
        }
        Move::Remove(at) => say!(l, "label-take", square = at.to_string()),
        Move::Flip(at) => say!(l, "label-flip", square = at.to_string()),
        Move::Pass => say!(l, "label-pass"),
        Move::Drop { animal, to, .. } => say!(
            l,
            "label-drop",
            emoji = animal_emoji(game, animal),
            animal = animal_name(l, game, animal),
            square = to.to_string(),
        ),
        Move::Step { from, to } => {
            let Some(animal) = view.animal_at(from) else { return format!("{from}→{to}") };
            let name = capitalized(&animal_name(l, game, animal));
            let sign = if view.piece_at(to).is_some() { '×' } else { '→' };
            format!("{} {name} {from}{sign}{to}", animal_emoji(game, animal))
        }
    }
}

/// The legal moves that fit what has been typed so far, in any language.
pub fn move_completions(
    l: Language,
    history: &History,
    typed: &str,
    flipped: bool,
) -> Vec<Completion> {
    let view = history.view();
    let meant = typed::candidates(view, typed, flipped);
    let typed = typed::normalize(&typed.chars().take(typed::LENGTH_LIMIT).collect::<String>());
    let match_quality = |mv: Move| {
        let notation = mv.to_string().to_ascii_lowercase();
        let is_labelled = |language| {
            let label = move_label(language, view, mv).to_lowercase();
            typed.split_whitespace().all(|word| notation.contains(word) || has_word(&label, word))
        };
        if meant.contains(&mv) {
            Some(MatchQuality::Exact)
        } else if notation.starts_with(typed.trim()) {
            Some(MatchQuality::Prefix)
        } else {
            Language::ALL.into_iter().any(is_labelled).then_some(MatchQuality::Label)
        }
    };
    let matching =
        history.legal_moves().into_iter().filter_map(|mv| Some((match_quality(mv)?, mv)));
    let mut matching: Vec<_> = matching.collect();
    matching.sort_by_key(|&(quality, mv)| (quality, mv.origin(), mv.target()));
    let suggestion = |(_, mv): (MatchQuality, Move)| Completion {
        label: move_label(l, view, mv),
        value: mv.to_string(),
    };
    matching.into_iter().take(LIST_LIMIT).map(suggestion).collect()
}

/// How well a move matches the typed text, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MatchQuality {
    Exact,
    Prefix,
    Label,
}

/// Whether a word of `label` begins with `start`.
fn has_word(label: &str, start: &str) -> bool {
    label.split(' ').any(|word| word.starts_with(start))
}

/// The legal moves of the piece on a square.
pub fn moves_from(view: &View, from: Square) -> Vec<Move> {
    let mut moves = view.legal_moves().to_vec();
    moves.retain(|mv| mv.origin() == Some(from));
    moves.sort_by_key(|mv| mv.target());
    moves
}

/// A move in a few characters, for the picture, which shows the animal.
pub fn short_label(language: Language, view: &View, mv: Move) -> String {
    match mv {
        Move::Step { from, to } => format!("{from}→{to}"),
        Move::Drop { to, .. } => say!(language, "review-drop", square = to.to_string()),
        _ => move_label(language, view, mv),
    }
}
