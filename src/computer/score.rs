//! How good a position is.

use std::ops::Neg;

use crate::rules::Seat;

/// The score of a game that is already won. A win in `n` moves scores `WIN - n`.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are forced results.
pub(super) const FORCED: i32 = WIN - 1000;
/// Static evaluations are clamped to this.
pub(super) const MAX_EVALUATION: i32 = 8000;

/// A search's score, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(super) i32);

impl Score {
    /// A score of this many points means odds of e to 1, or about 73%.
    pub const SCALE: f32 = 200.0;

    pub fn from_points(points: i32) -> Self {
        Self(points.clamp(-WIN, WIN))
    }

    /// A lead of any size, which is never taken for a forced result.
    pub fn unforced(points: i32) -> Self {
        Self(points.clamp(-FORCED, FORCED))
    }

    /// A forced win. `None` if it is longer than any game.
    pub fn win_in(moves: u16) -> Option<Self> {
        Some(Self(WIN - i32::from(moves))).filter(|win| win.0 > FORCED)
    }

    pub fn points(self) -> i32 {
        self.0
    }

    /// The moves until a forced result, counting both sides. Negative for a loss.
    pub fn forced_in(self) -> Option<i32> {
        (self.0.abs() > FORCED).then(|| (WIN - self.0.abs()) * self.0.signum())
    }

    /// Turns a seat's score into the first seat's, or the other way.
    pub fn for_seat(self, seat: Seat) -> Self {
        if seat == Seat::First { self } else { -self }
    }

    /// The same result as seen from `moves` moves earlier.
    pub(super) fn delayed(self, moves: usize) -> Self {
        if self.forced_in().is_some() {
            Self(self.0 - self.0.signum() * moves as i32)
        } else {
            self
        }
    }

    /// The expected result, from -1 for a sure loss to 1 for a sure win.
    pub fn expected_result(self) -> f32 {
        (self.0 as f32 / (2.0 * Self::SCALE)).tanh()
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
