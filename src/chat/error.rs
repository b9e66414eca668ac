//! The one error of every command and button, and how it is told to the person who asked.

use super::show::{self, bad_input, refusal};
use crate::figure::Figure;
use crate::host::{self, StoreError};
use crate::ids::ChannelId;
use crate::narrator;
use crate::platform::Message;
use crate::record::RecordError;
use crate::rich_text::{channel_link, lines, small};
use crate::rules::{Game, Position, PositionError, RuleError, Variant};
use crate::words::{Language, say};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The host's errors, and those of reading an interaction or showing its answer.
#[derive(Debug)]
pub enum Error {
    Host(host::Error),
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
    BadZone(String),
    /// The platform does not let the bot into the channel that was named.
    CannotPostIn(ChannelId),
    BadHouseRules(Game, RuleError),
    BadPosition(Game, PositionError),
    /// Whoever wrote the position would know the cards that are face down.
    PositionShowsCards,
    BadRecord {
        /// The game that it was taken for, where that was a guess.
        read_as: Option<Game>,
        error: RecordError,
    },
    /// `/study` was given more than one thing to open.
    SeveralSubjects,
    OpponentAndLevel,
    /// The button answers a question that someone else was asked.
    NotYourQuestion,
    /// The text fits no remark, or several.
    WhichRemark {
        text: String,
        matches: usize,
    },
    RemarkBlocked,
    RemarkLost,
    /// Forgetting a person failed, perhaps part way.
    NotAllForgotten,
}

impl<E: Into<host::Error>> From<E> for Error {
    fn from(error: E) -> Self {
        Self::Host(error.into())
    }
}

impl Error {
    /// What the person is told, if anything. A database failure is also logged for the operator.
    pub fn report(&self, language: Language) -> Option<Message> {
        Some(Message::new(match self {
            Self::Host(host::Error::Refused(refused)) => {
                return Some(refusal::message(language, refused));
            }
            Self::Host(host::Error::Ignored) => return None,
            Self::Host(host::Error::Panicked) => say!(language, "no-bug"),
            // The store has told the operator.
            Self::Host(host::Error::Store(StoreError::Damaged(_))) => say!(language, "no-damaged"),
            Self::Host(host::Error::Store(error)) => {
                tracing::warn!(
                    "An act was not saved: {error}. Check the disk's space, and what has the file open."
                );
                say!(language, "no-not-saved")
            }
            Self::Unknown => say!(language, "no-unknown"),
            Self::BadChoice { option, value } => {
                let option = language.option_name(option);
                say!(language, "no-choice", option = option, value = show::excerpt(value))
            }
            Self::BadClock(text) => say!(language, "no-clock", text = show::excerpt(text)),
            Self::ClockOutOfRange => say!(language, "no-clock-range"),
            Self::BadLevel => say!(language, "no-level"),
            Self::BadFigure => say!(language, "no-figure", count = Figure::COUNT),
            Self::BadZone(text) => say!(language, "no-zone", text = show::excerpt(text)),
            Self::CannotPostIn(channel) => {
                say!(language, "no-daily-channel", channel = channel_link(*channel))
            }
            Self::BadHouseRules(game, error) => narrator::rule_error(language, *game, error),
            Self::BadPosition(game, error) => {
                let example = Position::start(Variant::new(*game)).to_string();
                let game = narrator::game_name(language, *game);
                lines([
                    say!(language, "no-position", game = game),
                    bad_input::position(language, error),
                    small(&say!(language, "no-position-example", example = example)),
                ])
            }
            Self::PositionShowsCards => say!(language, "no-position-cards"),
            Self::BadRecord { read_as, error } => {
                let game = read_as.map(|game| narrator::game_name(language, game));
                let guess = game.map(|game| small(&say!(language, "no-record-guess", game = game)));
                lines([bad_input::record(language, error)].into_iter().chain(guess))
            }
            Self::SeveralSubjects => say!(language, "no-several-subjects"),
            Self::OpponentAndLevel => say!(language, "no-opponent-and-level"),
            Self::NotYourQuestion => say!(language, "typed-not-your-question"),
            Self::WhichRemark { text, matches } => {
                say!(language, "no-which-remark", text = show::excerpt(text), count = matches)
            }
            Self::RemarkBlocked => say!(language, "no-remark-blocked"),
            Self::RemarkLost => say!(language, "no-remark-lost"),
            Self::NotAllForgotten => say!(language, "no-not-all-forgotten"),
        }))
    }
}
