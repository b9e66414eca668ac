//! The words of the lessons.

use super::moves::move_label;
use super::refusal::illegal;
use crate::club::lessons::{Answer, Miss, Step};
use crate::rules::{Game, Move};
use crate::words::{Language, say};

/// What the step teaches, and in bold the move that it asks for.
pub fn ask(l: Language, step: &Step) -> String {
    let key = format!("lesson-{}", step.key);
    say!(l, &key, answer = answer(l, step).unwrap_or_default(), number = step.number)
}

/// What is said after a right answer.
pub fn praise(l: Language, step: &Step) -> String {
    say!(l, &format!("lesson-{}-done", step.key))
}

/// Why a try was wrong.
pub fn miss(l: Language, step: &Step, miss: &Miss) -> String {
    match (miss, step.answer) {
        (Miss::Illegal(why), _) => illegal(l, &step.position.view(), why),
        (Miss::WrongMove, Answer::Only(_)) => say!(l, "lesson-not-asked"),
        (Miss::WrongMove, _) => say!(l, &format!("lesson-{}-missed", step.key)),
    }
}

/// The `reason` for a miss, and what to try next. `misses` includes this one.
/// The first miss gets a clue, and later ones the answer, so that nobody gets stuck.
pub fn advice(l: Language, step: &Step, tried: Move, reason: &str, misses: usize) -> String {
    if let Some(solution) = step.solution().filter(|_| misses > 1) {
        let answer = move_label(l, &step.position.view(), solution);
        return say!(l, "lesson-tell", reason = reason, answer = answer);
    }
    let piece = if let Answer::Only(wanted) = step.answer { wanted.origin() } else { None };
    match piece {
        Some(from) if tried.origin() == Some(from) => say!(l, "lesson-elsewhere", reason = reason),
        Some(_) => say!(l, "lesson-other-piece", reason = reason),
        None => say!(l, "lesson-again", reason = reason),
    }
}

pub fn farewell(l: Language, game: Game) -> String {
    say!(l, &format!("lesson-farewell-{}", game.id()))
}

fn answer(l: Language, step: &Step) -> Option<String> {
    let Answer::Only(mv) = step.answer else { return None };
    Some(move_label(l, &step.position.view(), mv))
}
