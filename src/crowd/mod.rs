//! The onlookers: what they say, want, stake and vote for. No I/O.

mod poll;
mod presence;
mod remark;
pub mod seeds;

use std::time::Duration;

pub use self::poll::{Ballot, Motion, Poll, SlowTurn};
pub use self::presence::{
    Cheer, CrowdSnapshot, Onlooker, Presence, Suggestion, present_since, remarks_shown_since, tally,
};
pub use self::remark::{Remark, Sealed, Speaker, Visibility, pointed_at, tidy_remark};

use crate::time::Timestamp;

/// Why an onlooker may not do what they asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CrowdRefusal {
    Barred,
    TooFast,
    /// The channel's slow mode allows the next comment at this time.
    SlowMode(Timestamp),
    /// `/comment` is off: by a setting if `was_chosen`, or else because the server filters words.
    RepliesOnly {
        was_chosen: bool,
    },
    EmptyRemark,
    LongRemark,
    TooManyRemarks,
    NoSuchSquare(String),
    /// The server's moderation blocked the comment's message.
    RemarkBlocked,
    /// The platform refused the comment's message for another reason.
    RemarkLost,
    /// What a moderator typed fits no remark, or several.
    WhichRemark {
        text: String,
        matches: usize,
    },
    ModerateElsewhere,
    PlayerSuggests,
    PlayerPredicts,
    PredictionsOff,
    PredictionsClosed,
    OtherSideBacked,
    TooFewSeeds {
        have: u64,
    },
    OpponentVotes,
    NotVillageTurn,
    StakedAgainstVillage,
    NotARecentVoter,
}

/// Counts what one onlooker has done at one table in the current minute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RateLimit {
    pub since: Timestamp,
    pub acts: u32,
}

impl RateLimit {
    pub const ACTS_A_MINUTE: u32 = 30;

    pub fn after_act(self, now: Timestamp) -> Result<Self, CrowdRefusal> {
        if now.since(self.since) >= Duration::from_secs(60) {
            Ok(Self { since: now, acts: 1 })
        } else if self.acts < Self::ACTS_A_MINUTE {
            Ok(Self { acts: self.acts + 1, ..self })
        } else {
            Err(CrowdRefusal::TooFast)
        }
    }
}
