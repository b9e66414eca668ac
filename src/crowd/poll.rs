//! The vote by which a whole channel plays one side.

use std::collections::BTreeSet;
use std::time::Duration;

use super::tally;
use crate::ids::PersonId;
use crate::rules::Move;
use crate::table::Offer;
use crate::time::Timestamp;

const FULL_VOTE: Duration = Duration::from_secs(45);
const QUICK_VOTE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub voter: PersonId,
    pub mv: Move,
}

/// A decision other than a move, which takes two thirds of the recent voters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Resign,
    Ask(Offer),
    Agree(Offer),
}

impl Motion {
    pub const ALL: [Self; 5] = [
        Self::Resign,
        Self::Ask(Offer::Draw),
        Self::Ask(Offer::Takeback),
        Self::Agree(Offer::Draw),
        Self::Agree(Offer::Takeback),
    ];

    /// The motion's name in the store and in button ids.
    pub fn id(self) -> &'static str {
        match self {
            Self::Resign => "resign",
            Self::Ask(Offer::Draw) => "ask-draw",
            Self::Ask(Offer::Takeback) => "ask-takeback",
            Self::Agree(Offer::Draw) => "agree-draw",
            Self::Agree(Offer::Takeback) => "agree-takeback",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Poll {
    pub opened_at: Option<Timestamp>,
    /// In the order cast. A changed ballot goes to the end.
    pub ballots: Vec<Ballot>,
    /// Whoever has voted in this round, or one of the [`Poll::RECENT_ROUNDS`] before it.
    pub recent_voters: BTreeSet<PersonId>,
    pub slow: Option<SlowTurn>,
}

/// The village's turn in a game whose voters are not all there at once.
#[derive(Clone, Copy, Debug)]
pub struct SlowTurn {
    pub ends_at: Timestamp,
    pub moves_made: usize,
}

impl SlowTurn {
    /// Half of the time left, halved again for each move already made in this turn,
    /// so that all of a turn's votes fit in the turn.
    fn vote_length(self, opened_at: Timestamp) -> Duration {
        (0..=self.moves_made).fold(self.ends_at.since(opened_at), |time, _| time / 2)
    }
}

impl Poll {
    pub const RECENT_ROUNDS: u32 = 3;

    /// A slow vote never closes early, since most of its voters are yet to come.
    pub fn closes_at(&self) -> Option<Timestamp> {
        let everyone_voted = self.ballots.len() >= self.recent_voters.len();
        let opened_at = self.opened_at.filter(|_| !self.ballots.is_empty())?;
        let live = if everyone_voted { QUICK_VOTE } else { FULL_VOTE };
        Some(opened_at + self.slow.map_or(live, |turn| turn.vote_length(opened_at)))
    }

    pub fn tally(&self) -> Vec<(Move, u32)> {
        tally(self.ballots.iter().map(|ballot| ballot.mv))
    }

    pub fn leader(&self) -> Option<Move> {
        self.tally().first().map(|&(mv, _)| mv)
    }

    /// How many must back a motion. A slow game needs two, so the first voter cannot decide alone.
    pub fn quorum(&self) -> usize {
        let fewest = if self.slow.is_some() { 2 } else { 0 };
        (2 * self.recent_voters.len()).div_ceil(3).max(fewest)
    }
}
