//! Why a browser's request was not carried out.

use super::limits;
use crate::platform::Failure;
use crate::store;
use crate::store::web::SessionEnd;
use crate::words::{Language, say, shorten};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Bot(#[from] Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotInvited,
    SessionEnded(SessionEnd),
    NotAHost,
    RemovingSelf,
    /// The `Host` or the `Origin` is not this village's.
    WrongAddress,
    NotFound,
    BadName,
    NameTaken,
    Full,
    TooManyPages,
    TooFast,
    TooLong {
        most: usize,
    },
    Unreadable,
    /// A message that is empty, or that the bot has refused in an answer of its own.
    NotSaid,
    ChannelGone,
    MessageGone,
    NotYourMessage,
    BadOption(String),
    LongOption(String),
    MissingOption(&'static str),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// How it looks to the bot.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(Refusal::ChannelGone) => Self::ChannelGone,
            Error::Refused(Refusal::MessageGone) => Self::MessageGone,
            Error::Refused(_) => Self::Rejected(error.to_string()),
            Error::Store(_) => Self::Unavailable(error.to_string()),
            Error::Bot(failure) => failure,
        }
    }
}

impl Error {
    /// The option of a command that is at fault, if one is.
    pub fn option(&self) -> Option<&str> {
        match self {
            Self::Refused(Refusal::BadOption(name) | Refusal::LongOption(name)) => Some(name),
            Self::Refused(Refusal::MissingOption(name)) => Some(name),
            _ => None,
        }
    }

    /// What the person is told, as plain text. A failure of ours is also logged for the host.
    pub fn report(&self, language: Language) -> String {
        let Self::Refused(refusal) = self else {
            tracing::warn!("A browser's request failed: {self}");
            return say!(language, "no-not-saved");
        };
        match refusal {
            Refusal::NotInvited => say!(language, "web-not-invited"),
            Refusal::SessionEnded(SessionEnd::Left) => say!(language, "web-left"),
            Refusal::SessionEnded(SessionEnd::Removed) => say!(language, "web-removed"),
            Refusal::SessionEnded(SessionEnd::SignedOut) => say!(language, "web-signed-out"),
            Refusal::NotAHost => say!(language, "web-not-a-host"),
            Refusal::WrongAddress => say!(language, "web-wrong-address"),
            Refusal::NotFound => say!(language, "web-not-found"),
            Refusal::BadName => say!(language, "web-bad-name", most = limits::NAME_CHARS),
            Refusal::NameTaken => say!(language, "web-name-taken"),
            Refusal::Full => say!(language, "web-full"),
            Refusal::TooManyPages => {
                say!(language, "web-too-many-pages", most = limits::SOCKETS_A_PERSON)
            }
            Refusal::TooFast => say!(language, "web-too-fast"),
            Refusal::TooLong { most } => say!(language, "web-too-long", most = most),
            Refusal::Unreadable => say!(language, "web-unreadable"),
            Refusal::NotSaid => say!(language, "web-not-said"),
            Refusal::RemovingSelf => say!(language, "web-removing-self"),
            Refusal::ChannelGone => say!(language, "web-channel-gone"),
            Refusal::MessageGone => say!(language, "web-message-gone"),
            Refusal::NotYourMessage => say!(language, "web-not-your-message"),
            Refusal::BadOption(name) => {
                say!(
                    language,
                    "web-bad-option",
                    name = shorten(&language.option_name(name), limits::NAME_CHARS)
                )
            }
            Refusal::LongOption(_) => say!(language, "web-too-long", most = limits::OPTION_CHARS),
            Refusal::MissingOption(name) => {
                say!(language, "web-missing-option", name = language.option_name(name))
            }
        }
    }
}
