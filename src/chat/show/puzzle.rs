//! The words that name a puzzle, daily or not.

use crate::club::attempt::PuzzleId;
use crate::club::puzzles::{Grade, Puzzle};
use crate::narrator;
use crate::rules::{History, Seat};
use crate::words::{Language, say};

pub fn heading(language: Language, id: PuzzleId, puzzle: &Puzzle) -> String {
    let game = narrator::game_name(language, puzzle.game());
    let grade = match puzzle.grade {
        Grade::Easy => "easy",
        Grade::Medium => "medium",
        Grade::Hard => "hard",
    };
    match id {
        PuzzleId::Practice { number, .. } => {
            say!(language, "puzzle-heading", game = game, number = number + 1, grade = grade)
        }
        PuzzleId::Daily(day) => {
            let (month, day) = (day.date().month(), day.date().day());
            say!(language, "daily-heading", month = month, day = day, game = game, grade = grade)
        }
    }
}

/// The side that the solver plays.
pub fn side(language: Language, history: &History) -> String {
    narrator::side_label(language, history.game(), history.side_or_white(Some(Seat::First)))
}
