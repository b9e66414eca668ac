//! How far one person has come through a game's puzzles.

use crate::club::puzzles::{self, Goal, Grade, Puzzle, PuzzleSet};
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

    /// The games that have puzzles with this goal.
    pub fn games_with(goal: Goal) -> impl Iterator<Item = Game> {
        Self::games().filter(move |&game| puzzles::of(game).iter().any(|it| it.goal() == goal))
    }

    pub fn new(game: Game, number: usize) -> Self {
        Self { game, number, moves: Vec::new(), channel: None }
    }

    pub fn first_of(game: Game, set: PuzzleSet) -> Self {
        Self::new(game, puzzles::of(game).partition_point(|puzzle| puzzle.set() < set))
    }

    pub fn next(&self) -> Self {
        Self::new(self.game, self.number + 1)
    }

    /// The number as an index into the game's list.
    pub fn index(&self) -> usize {
        self.number.checked_rem(puzzles::of(self.game).len()).unwrap_or(0)
    }

    pub fn set(&self) -> PuzzleSet {
        let first = PuzzleSet { goal: Goal::Win, grade: Grade::Easy };
        puzzles::of(self.game).get(self.index()).map_or(first, Puzzle::set)
    }
}
