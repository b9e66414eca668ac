//! How the rules end a game.

use super::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// Bai Fang: the loser has fewer than three stones.
    TooFewStones,
    /// Bai Fang: the winner has no step left, and the side that blocked them loses.
    Smothered,
    /// The loser has no move. In Bai Fang this needs at most three stones, or `blocked-loses`.
    NoMove,
    /// The winner entered the enemy's den.
    Den,
    /// The loser has no animal, card or stone left.
    NoPieces,
    /// Leaping Animals: the winner completed a formation, possibly by having an animal captured.
    Formation,
    /// The loser played the same move from the same position a fourth time.
    FourthTime,
    /// Drawn: a position occurred for the third time.
    Repetition,
    /// Drawn: [`Game::no_progress_limit`](super::Game::no_progress_limit) moves passed without progress.
    NoProgress,
    /// Drawn: the game reached [`MAX_MOVES`](super::MAX_MOVES).
    MoveLimit,
}

impl Outcome {
    pub(super) fn won(winner: Side, cause: Cause) -> Self {
        Self { winner: Some(winner), cause }
    }

    pub(super) fn drawn(cause: Cause) -> Self {
        Self { winner: None, cause }
    }
}
