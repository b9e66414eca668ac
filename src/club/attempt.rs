//! How far one person has come through a game's puzzles.

use super::puzzles::{self, Grade, Puzzle};
use crate::ids::ChannelId;
use crate::rules::{Game, GameState, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub game: Game,
    /// Counts the puzzles passed, and goes round again after the last.
    pub number: usize,
    pub moves: Vec<Move>,
    /// Where the puzzle is open, so that `/move` there answers it.
    pub channel: Option<ChannelId>,
}

impl Attempt {
    pub fn first(game: Game) -> Self {
        Self { game, number: 0, moves: Vec::new(), channel: None }
    }

    pub fn next(&self) -> Self {
        Self { number: self.number + 1, ..Self::first(self.game) }
    }

    /// This puzzle if it is of that grade, or else the grade's first.
    pub fn at_grade(&self, grade: Grade) -> Self {
        let first = puzzles::of(self.game).iter().position(|puzzle| puzzle.grade == grade);
        let is_there = self.line().is_some_and(|(puzzle, _)| puzzle.grade == grade);
        Self {
            number: first.filter(|_| !is_there).unwrap_or(self.number),
            ..Self::first(self.game)
        }
    }

    /// The puzzle, and its position after the moves so far.
    pub fn line(&self) -> Option<(&'static Puzzle, GameState)> {
        let puzzles = puzzles::of(self.game);
        let puzzle = puzzles.get(self.number.checked_rem(puzzles.len())?)?;
        let mut state = GameState::new(puzzle.position);
        // The moves may have been made in an older set of puzzles.
        if self.moves.iter().any(|&mv| state.push(mv).is_err()) {
            state.truncate(0);
        }
        Some((puzzle, state))
    }
}
