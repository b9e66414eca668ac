//! Why a request failed or was refused.

use crate::app::advice::AdviceRefusal;
use crate::app::archive::ArchiveRefusal;
use crate::app::games::GameRefusal;
use crate::app::puzzles::PuzzleRefusal;
use crate::app::studies::StudyRefusal;
use crate::club::settings::SettingsRefusal;
use crate::club::tournaments::TournamentRefusal;
use crate::crowd::CrowdRefusal;
use crate::ids::{ChannelId, TableId};
use crate::place::{Needs, Permission};
use crate::rules::typed::Misread;
use crate::rules::{History, Illegal, View};
use crate::store;
use crate::table::TableRefusal;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// After any of these, the transaction has been undone.
#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    /// A repeated event, or a refusal that must not be answered.
    Ignored,
    /// A bug, or a computation that could not be started.
    Panicked,
    Store(store::Error),
}

/// Why a request is not allowed. Each variant holds what is needed to explain that.
#[derive(Debug)]
pub enum Refusal {
    /// The actor lacks these rights.
    Needs(Needs),
    /// The actor may not write in this thread, which takes a permission of its own.
    NeedsWriteInThread,
    /// Games may start only in these channels.
    ChannelNotAllowed(Vec<ChannelId>),
    BotLacksPermissions(Vec<Permission>),
    OneJobAtATime,
    /// The server has too many heavy jobs waiting.
    TooManyJobs,

    NoGameHere,
    NoGameYet,
    NoSuchGame(TableId),
    /// The platform did not say whether the actor can see the game's channel.
    VisibilityUnknown,
    PositionAtQuietTable,

    NotAMove {
        text: String,
        history: Box<History>,
    },
    Misread(Box<View>, Misread),
    Illegal(Box<View>, Illegal),
    OneMoveOnly,

    Table(TableRefusal),
    Crowd(CrowdRefusal),
    Game(GameRefusal),
    Puzzle(PuzzleRefusal),
    Archive(ArchiveRefusal),
    Advice(AdviceRefusal),
    Study(StudyRefusal),
    Tournament(TournamentRefusal),
    Settings(SettingsRefusal),
}

impl Error {
    /// Converts the error of work that never refuses.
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

impl<R: Into<Refusal>> From<R> for Error {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

macro_rules! from_refusal {
    ($($variant:ident($refusal:ty)),*) => {$(
        impl From<$refusal> for Refusal {
            fn from(refusal: $refusal) -> Self {
                Self::$variant(refusal)
            }
        }
    )*};
}

from_refusal!(
    Table(TableRefusal),
    Crowd(CrowdRefusal),
    Game(GameRefusal),
    Puzzle(PuzzleRefusal),
    Archive(ArchiveRefusal),
    Advice(AdviceRefusal),
    Study(StudyRefusal),
    Tournament(TournamentRefusal),
    Settings(SettingsRefusal)
);
