//! The computer's advice in words: who stands better, and the reason for a mistake or a hint.

mod claim;
mod moves;

use crate::computer::reason::{Reason, Role, explain_mistake};
use crate::computer::{ForcedDraw, Hint, Lead, Line, TurningPoint, forced_draw};
use crate::narrator;
use crate::rich_text::lines;
use crate::rules::{BySeat, History, Move};
use crate::words::{Language, list, say};

/// The most turns shown of a line that proves a reason, and of any other.
const PROOF_TURNS: usize = 10;
const LINE_TURNS: usize = 6;

/// Why the move at `point` was a mistake, and the better move. `history` is the whole game. The
/// lines of play, where any are needed, follow on lines of their own.
pub fn mistake(language: Language, history: &History, point: &TurningPoint) -> String {
    let before = &history.prefix(point.index);
    let better = point.better.moves.first().map(|&mv| {
        say!(language, "why-better", mv = narrator::move_label(language, before.view(), mv))
    });
    let (why, shown) = match explain_mistake(history, point) {
        Some(reason) => {
            (claim::in_words(language, before.game(), &reason), proof(language, before, &reason))
        }
        None => {
            let better = line(language, before, &point.better.moves);
            let better = (point.better.moves.len() > 1)
                .then(|| say!(language, "why-better-line", line = better));
            let played = expected(language, before, &point.played.moves);
            (say!(language, "why-unknown"), Some(lines(played.into_iter().chain(better))))
        }
    };
    lines([list::sentences(language, [why].into_iter().chain(better))].into_iter().chain(shown))
}

/// The hinted move and the reason for it.
pub fn hint(language: Language, history: &History, hint: &Hint) -> String {
    let (why, shown) = match &hint.reason {
        Some(reason) => {
            // The threat's line does not have the hinted move in it.
            let answer = (reason.role == Role::Prevents && hint.line.moves.len() > 1).then(|| {
                say!(language, "why-line", line = line(language, history, &hint.line.moves))
            });
            let shown = lines(proof(language, history, reason).into_iter().chain(answer));
            (claim::in_words(language, history.game(), reason), Some(shown))
        }
        None if history.legal_moves().len() == 1 => (say!(language, "hint-only"), None),
        None if matches!(hint.mv, Move::Flip(_)) => (say!(language, "hint-flip"), None),
        None => (say!(language, "hint-unknown"), expected(language, history, &hint.line.moves)),
    };
    let mv = narrator::move_label(language, history.view(), hint.mv);
    lines([say!(language, "hint", mv = mv, why = why)].into_iter().chain(shown))
}

/// The first turns of `moves`, played from the end of `history`.
pub fn line(language: Language, history: &History, moves: &[Move]) -> String {
    moves::in_words(language, history, moves, LINE_TURNS)
}

fn expected(language: Language, history: &History, moves: &[Move]) -> Option<String> {
    (moves.len() > 1).then(|| say!(language, "why-expected", line = line(language, history, moves)))
}

fn proof(language: Language, history: &History, reason: &Reason) -> Option<String> {
    let key = match reason.role {
        Role::Allows => "why-follows",
        Role::Achieves | Role::Delays => "why-line",
        Role::Misses => "why-better-line",
        Role::Prevents | Role::Threatens => "why-threat-line",
    };
    let line = moves::in_words(language, history, &reason.proof, PROOF_TURNS);
    (reason.proof.len() > 1).then(|| say!(language, key, line = line))
}

/// Who stands better, if the best line is played.
pub fn standing(
    language: Language,
    history: &History,
    line: &Line,
    names: &BySeat<String>,
) -> String {
    let (mover, expected) = (history.seat_to_move(), line.score.expected_result());
    let name = names[if expected > 0.0 { mover } else { !mover }].as_str();
    if let Some(moves) = line.score.forced_in() {
        return say!(language, "study-forced", name = name, moves = moves.unsigned_abs());
    }
    if let Some(ForcedDraw { by, moves }) = forced_draw(history, line) {
        return match by.map(|seat| names[seat].as_str()) {
            Some(name) => say!(language, "study-forced-draw", name = name, moves = moves),
            None => say!(language, "study-drawn", moves = moves),
        };
    }
    let key = match Lead::of(expected).1 {
        Lead::Even => "study-even",
        Lead::Slight => "study-better",
        Lead::Clear => "study-clearly-better",
        Lead::Winning => "study-winning",
    };
    say!(language, key, name = name)
}
