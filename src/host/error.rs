//! Why an act or a query did not succeed.

use super::Reserved;
use crate::club::{settings, tournament};
use crate::ids::{ChannelId, MessageId, TableId};
use crate::place::{Needs, Permission, Place};
use crate::rules::typed::Misread;
use crate::rules::{History, Illegal, View};
use crate::table::{Holder, Participant};
use crate::{store, table, village};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whichever it is, the transaction was undone.
#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    /// A repeated event, or a refusal that must not be answered.
    Ignored,
    /// A bug, or a computation that could not be started.
    Panicked,
    Store(store::Error),
}

/// The act is not allowed. Each variant holds what is needed to explain that.
#[derive(Debug)]
pub enum Refusal {
    Table(table::TableRefusal),
    Village(village::VillageRefusal),
    Tournament(tournament::TournamentRefusal),
    Settings(settings::SettingsRefusal),

    /// The actor lacks these rights.
    Needs(Needs),
    /// The actor may not write in this thread, which takes a permission of its own.
    NeedsWriteInThread,
    NoGameHere,
    NoGameYet,
    NoSuchGame(TableId),
    /// The platform did not say whether the actor can see the game's channel.
    SightUnknown,

    /// Games may start only in these channels.
    ChannelNotAllowed(Vec<ChannelId>),
    BotLacksPermissions(Vec<Permission>),
    /// A game is running here, and no thread could be opened for another.
    TableBusy {
        table: TableId,
        place: Place,
        board: Option<MessageId>,
        is_idle: bool,
    },
    /// The thread is kept for a tournament game.
    ThreadReserved,

    BotOpponent,
    SelfChallenge,
    TooManyChallenges {
        most: usize,
    },
    ChallengesTurnedOff(Participant),
    ChallengeGone,
    RatedPosition,
    PositionAtQuietTable,
    /// The rules have already ended the game in the position that it was to start from.
    PositionFinished(Box<History>),
    /// A challenge that is open to anyone cannot be declined.
    ChallengeIsOpen,
    RematchOpponentGone,
    RematchAlreadyOffered,
    RematchAlreadyRunning,
    NothingToCancel,
    /// A typed "accept" or "decline" could be meant for more than one offer or challenge.
    SeveralToAnswer,

    TheirTurn(Holder),
    NotAMove {
        text: String,
        history: Box<History>,
    },
    Misread(Box<View>, Misread),
    Illegal(Box<View>, Illegal),
    OneMoveOnly,
    NoSuchSquare(String),
    HintAgainstPerson,

    /// A running game's record would show its face-down cards.
    ExportHidden,
    ReviewRunning,
    ReviewEmpty,
    StudyRunning,
    StudyGone,
    NoAdvice(Reserved),
    OneJobAtATime,
    /// The server has too many heavy jobs waiting.
    TooManyJobs,
    ModerateElsewhere,
    NoPuzzles,
    PuzzleGone,

    NoTournamentHere,
    NotTheOrganiser,
    TournamentNeedsThreads,
    TournamentNeedsClock,
    TournamentAlreadyRunning,
}

impl Error {
    /// For work that refuses nothing.
    pub(super) fn into_store(self) -> store::Error {
        if let Self::Store(error) = self { error } else { store::Error::Panicked }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Panicked => Self::Panicked,
            error => Self::Store(error),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

macro_rules! from_refusal {
    ($($variant:ident($refusal:ty)),*) => {$(
        impl From<$refusal> for Error {
            fn from(refusal: $refusal) -> Self {
                Self::Refused(Refusal::$variant(refusal))
            }
        }
    )*};
}
from_refusal!(
    Table(table::TableRefusal),
    Village(village::VillageRefusal),
    Tournament(tournament::TournamentRefusal),
    Settings(settings::SettingsRefusal)
);
