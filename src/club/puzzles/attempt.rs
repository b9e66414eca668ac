//! How far one person has come through a game's puzzles.

use crate::club::puzzles::{self, Grade};
use crate::ids::ChannelId;
use crate::rules::{Game, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub game: Game,
    /// How many puzzles were solved or given up. It wraps round to index the game's list.
    pub number: usize,
    pub moves: Vec<Move>,
    /// Where the puzzle is open, so that `/move` there answers it.
    pub channel: Option<ChannelId>,
}

impl Attempt {
    /// The games that have puzzles.
    pub fn games() -> impl Iterator<Item = Game> {
        Game::ALL.into_iter().filter(|&game| !puzzles::of(game).is_empty())
    }

    pub fn first(game: Game) -> Self {
        Self { game, number: 0, moves: Vec::new(), channel: None }
    }

    pub fn next(&self) -> Self {
        Self { number: self.number + 1, ..Self::first(self.game) }
    }

    /// This puzzle if it is of that grade, or else the grade's first.
    pub fn at_grade(&self, grade: Grade) -> Self {
        let first = puzzles::of(self.game).iter().position(|puzzle| puzzle.grade == grade);
        let current = puzzles::of(self.game).iter().cycle().nth(self.number);
        let is_there = current.is_some_and(|puzzle| puzzle.grade == grade);
        Self {
            number: first.filter(|_| !is_there).unwrap_or(self.number),
            ..Self::first(self.game)
        }
    }
}
