//! The one error of every command and button.

use crate::app;
use crate::platform::Row;
use crate::record::RecordError;
use crate::rules::{Game, PositionError, RuleError};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The app's errors, and those of reading an interaction or showing its answer.
#[derive(Debug)]
pub enum Error {
    App(app::Error),
    /// No such command or button, or a required option is missing.
    Unknown,
    BadChoice {
        option: &'static str,
        value: String,
    },
    BadClock(String),
    ClockOutOfRange,
    BadLevel,
    BadFigure,
    /// `menu` offers the zones that may be meant.
    BadZone {
        typed: String,
        menu: Row,
    },
    /// `typed` names neither of the `players`.
    BadPlayer {
        typed: String,
        players: [String; 2],
    },
    BadHouseRules(Game, RuleError),
    BadPosition(Game, PositionError),
    /// Whoever wrote the position would know the cards that are face down.
    PositionShowsCards,
    BadRecord {
        /// The game that the record was parsed as, if that was a guess.
        read_as: Option<Game>,
        error: RecordError,
    },
}

impl<E: Into<app::Error>> From<E> for Error {
    fn from(error: E) -> Self {
        Self::App(error.into())
    }
}
