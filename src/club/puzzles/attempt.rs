//! How far one person has come through a game's puzzles.

use crate::club::puzzles::{self, Grade};
use crate::ids::ChannelId;
use crate::rules::{Game, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub game: Game,
    /// The puzzle's place in the game's list, counting on past its end.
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

    pub fn new(game: Game, number: usize) -> Self {
        Self { game, number, moves: Vec::new(), channel: None }
    }

    pub fn first_of(game: Game, grade: Grade) -> Self {
        Self::new(game, puzzles::of(game).partition_point(|puzzle| puzzle.grade < grade))
    }

    pub fn next(&self) -> Self {
        Self::new(self.game, self.number + 1)
    }

    /// The number as an index into the game's list.
    pub fn index(&self) -> usize {
        self.number.checked_rem(puzzles::of(self.game).len()).unwrap_or(0)
    }

    pub fn grade(&self) -> Grade {
        puzzles::of(self.game).get(self.index()).map_or(Grade::Easy, |puzzle| puzzle.grade)
    }
}
