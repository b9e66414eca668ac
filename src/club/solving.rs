//! Solving one puzzle, of either kind.

use super::daily::{DailyAttempt, Day};
use super::puzzles::attempt::Attempt;
use super::puzzles::{self, Judgement, Puzzle};
use crate::rules::{Game, GameState, Illegal, Move, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    /// `number` is as in an [`Attempt`].
    Practice {
        game: Game,
        number: usize,
    },
    Daily(Day),
}

/// A puzzle of either kind, and the moves made in it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub id: PuzzleId,
    pub moves: Vec<Move>,
}

/// What came of the moves that someone tried. A `View` is the position before the move.
pub enum Tried {
    Illegal(View, Illegal),
    Wrong(View, Move),
    /// The line so far, which ends in the defender's reply if it has made one.
    Right(GameState),
    Solved(GameState),
}

impl PuzzleId {
    pub fn puzzle(self) -> Option<&'static Puzzle> {
        match self.first_round() {
            Self::Practice { game, number } => puzzles::of(game).get(number),
            Self::Daily(day) => Some(day.puzzle()),
        }
    }

    /// The same id, with its number wrapped to an index into the game's puzzles.
    pub fn first_round(self) -> Self {
        let Self::Practice { game, number } = self else { return self };
        Self::Practice { game, number: Attempt::new(game, number).index() }
    }
}

impl From<Attempt> for Progress {
    fn from(attempt: Attempt) -> Self {
        Self {
            id: PuzzleId::Practice { game: attempt.game, number: attempt.number },
            moves: attempt.moves,
        }
    }
}

impl From<DailyAttempt> for Progress {
    fn from(attempt: DailyAttempt) -> Self {
        Self { id: PuzzleId::Daily(attempt.day), moves: attempt.moves }
    }
}

impl Progress {
    /// The puzzle, and its position after the moves so far.
    pub fn line(&self) -> Option<(&'static Puzzle, GameState)> {
        let puzzle = self.id.puzzle()?;
        let mut state = GameState::new(puzzle.position);
        // The moves may have been made in an older set of puzzles.
        if self.moves.iter().any(|&mv| state.push(mv).is_err()) {
            state.truncate(0);
        }
        Some((puzzle, state))
    }

    /// Plays `moves` on from the moves so far. This searches. `None` if there is no such puzzle.
    pub fn judge(&self, moves: &[Move]) -> Option<Tried> {
        let (puzzle, mut state) = self.line()?;
        for &mv in moves {
            let view = *state.history().view();
            if let Err(illegal) = state.history().check(mv).and_then(|()| state.push(mv)) {
                return Some(Tried::Illegal(view, illegal));
            }
            match puzzles::judge(puzzle, state.history()) {
                Judgement::Wrong => return Some(Tried::Wrong(view, mv)),
                Judgement::Solved => return Some(Tried::Solved(state)),
                Judgement::Continue(reply) => reply.into_iter().for_each(|mv| _ = state.push(mv)),
            }
        }
        Some(Tried::Right(state))
    }
}
