//! How the rules ended a game.

use super::caption;
use super::names::formation_name;
use crate::record::Termination;
use crate::rules::baifang::Blocked;
use crate::rules::{AnyBoard, BySeat, Cause, History, MAX_MOVES, RuleValue, Seat};
use crate::table::Ending;
use crate::words::{Language, say};

/// Who won by the rules, and why. Empty while the game runs.
pub fn outcome(l: Language, history: &History, names: &BySeat<String>) -> String {
    let Some(outcome) = history.outcome() else { return String::new() };
    let (game, view) = (history.game(), history.view());
    let loser_moved_last = history.played().last().map(|played| !played.side) == outcome.winner;
    let key = match outcome.cause {
        Cause::TooFewStones => "outcome-too-few",
        Cause::Smothered => "outcome-smothered",
        Cause::NoMove if history.variant().has(RuleValue::Blocked(Blocked::BlockerLoses)) => {
            "outcome-few-stuck"
        }
        Cause::NoMove => "outcome-no-move",
        Cause::Den => "outcome-den",
        Cause::NoPieces => match view.board() {
            AnyBoard::BaiFang(_) => "outcome-no-stones",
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
        count = outcome.winner.map_or(0, |side| view.count(!side)),
        quiet = game.no_progress_limit().unwrap_or_default(),
        limit = MAX_MOVES,
    )
}

/// Who won and why, whether by the rules or not.
pub fn result(
    language: Language,
    history: &History,
    ending: Ending,
    names: &BySeat<String>,
) -> String {
    let name = |seat: Option<Seat>| seat.map_or("", |seat| names[seat].as_str());
    let (winner, loser) = (name(ending.winner()), name(ending.winner().map(|seat| !seat)));
    let words = match ending.termination {
        // A record may give a result and not say how it came about.
        Termination::Rules if history.outcome().is_none() => {
            let key = if ending.winner().is_some() {
                "study-recorded-win"
            } else {
                "study-recorded-draw"
            };
            return say!(language, key, name = winner);
        }
        Termination::Rules => outcome(language, history, names),
        Termination::Resignation => {
            say!(language, "end-resignation", winner = winner, loser = loser)
        }
        Termination::Time => say!(language, "end-time", winner = winner, loser = loser),
        Termination::Agreement => say!(language, "end-agreement"),
        Termination::Abandoned if ending.winner().is_some() => {
            say!(language, "end-left", winner = winner, loser = loser)
        }
        Termination::Abandoned => say!(language, "end-abandoned"),
        Termination::Cancelled => say!(language, "end-cancelled"),
    };
    format!("{} {words}", if ending.winner().is_some() { "🏆" } else { "🏁" })
}

/// The words on the picture: what the side to move must do, or how the game ended. Plain text.
pub fn caption_with_ending(
    language: Language,
    history: &History,
    ending: Option<Ending>,
) -> String {
    match ending.map(|ending| ending.termination) {
        None | Some(Termination::Rules) => caption(language, history),
        Some(Termination::Resignation) => say!(language, "caption-resigned"),
        Some(Termination::Time) => say!(language, "caption-out-of-time"),
        Some(Termination::Agreement) => say!(language, "caption-agreed"),
        Some(Termination::Abandoned) if ending.and_then(Ending::winner).is_some() => {
            say!(language, "caption-left")
        }
        Some(Termination::Abandoned | Termination::Cancelled) => {
            say!(language, "caption-no-result")
        }
    }
}
