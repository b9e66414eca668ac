//! The numbers that name things, each with a type of its own.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    ServerId,
    /// A channel or a thread.
    ChannelId,
    PersonId,
    RoleId,
    /// Rises with time, so the later of two messages has the greater id.
    MessageId,
    /// An attachment that the village in a browser keeps.
    FileId,
    /// One played game. Players see it, and give it as `id`.
    TableId,
    ChallengeId,
    RemarkId,
    TournamentId,
    NoticeId,
    StudyId,
    /// One person on one device, in the browser.
    SessionId,
    /// Counts the changes to one table. It only rises, with takebacks too.
    Revision,
}

impl Revision {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}
