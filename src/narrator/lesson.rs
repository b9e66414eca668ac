//! The words of the lessons.

use super::moves::move_label;
use super::refusal::illegal;
use crate::club::lessons::{Answer, Miss, Step};
use crate::rules::Game;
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

/// Why a try was wrong. After a legal but wrong move it gives the answer, so nobody gets stuck.
pub fn miss(l: Language, step: &Step, miss: &Miss) -> String {
    match (miss, answer(l, step)) {
        (Miss::Illegal(why), _) => {
            say!(l, "lesson-again", reason = illegal(l, &step.position.view(), why))
        }
        (Miss::WrongMove, Some(answer)) => say!(l, "lesson-look", answer = answer),
        (Miss::WrongMove, None) => say!(l, &format!("lesson-{}-missed", step.key)),
    }
}

pub fn farewell(l: Language, game: Game) -> String {
    say!(l, &format!("lesson-farewell-{}", game.id()))
}

fn answer(l: Language, step: &Step) -> Option<String> {
    let Answer::Only(mv) = step.answer else { return None };
    Some(move_label(l, &step.position.view(), mv))
}
