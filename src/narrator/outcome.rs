//! How the rules ended a game.

use super::names::formation_name;
use crate::rules::{AnyBoard, BySeat, Cause, History, MAX_MOVES, RuleValue};
use crate::words::{Language, say};

/// Who won by the rules, and why. Empty while the game runs.
pub fn outcome(l: Language, history: &History, names: &BySeat<String>) -> String {
    let Some(outcome) = history.outcome() else { return String::new() };
    let (game, view) = (history.game(), history.view());
    let loser_moved_last = history.played().last().map(|played| !played.side) == outcome.winner;
    let key = match outcome.cause {
        Cause::TooFewStones => "outcome-too-few",
        Cause::Smothered => "outcome-smothered",
        Cause::NoMove if history.variant().has(RuleValue::BlockerLoses) => "outcome-three-stuck",
        Cause::NoMove => "outcome-no-move",
        Cause::Den => "outcome-den",
        Cause::NoPieces => match view.board() {
            AnyBoard::BaiFang(_) => "outcome-too-few",
            AnyBoard::River(_) | AnyBoard::Leapers(_) => "outcome-no-animals",
            AnyBoard::Dalian(_) => "outcome-no-cards",
        },
        Cause::Formation if loser_moved_last => "outcome-formation-given",
        Cause::Formation => "outcome-formation",
        Cause::FourthTime => "outcome-fourth-time",
        Cause::Repetition => "outcome-repetition",
        Cause::NoProgress => match view.board() {
            AnyBoard::BaiFang(_) => "outcome-no-score",
            AnyBoard::River(_) | AnyBoard::Leapers(_) => "outcome-no-capture",
            AnyBoard::Dalian(_) => "outcome-no-flip",
        },
        Cause::MoveLimit => "outcome-move-limit",
    };
    let formation = outcome.winner.and_then(|side| view.formation(side));
    say!(
        l,
        key,
        winner = history.winner().map_or("", |seat| &names[seat]),
        loser = history.winner().map_or("", |seat| &names[!seat]),
        formation = formation.map(|formed| formation_name(l, formed.kind)).unwrap_or_default(),
        quiet = game.no_progress_limit().unwrap_or_default(),
        limit = MAX_MOVES,
    )
}
