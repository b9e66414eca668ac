//! Why a request to Discord failed, and what that means for the bot.

use reqwest::StatusCode;
use serenity::http::DiscordJsonError;

use crate::platform::Failure;

/// Discord's error codes that the bot tells apart.
pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_SERVER: isize = 10004;

    pub const UNKNOWN_MESSAGE: isize = 10008;

    pub const UNKNOWN_INTERACTION: isize = 10062;
    pub const TOO_MANY_COMMANDS_TODAY: isize = 30034;
    pub const TOO_MANY_EDITS: isize = 30046;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const MISSING_ACCESS: isize = 50001;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const THREAD_LOCKED: isize = 160_005;
    pub const MESSAGE_BLOCKED: isize = 200_000;
    pub const TITLE_BLOCKED: isize = 200_001;
    pub const LINK_BLOCKED: isize = 240_000;
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// An answer that a repeat would get again.
    #[error("{status}, code {code}: {reason}")]
    Refused { status: StatusCode, code: isize, reason: String },
    #[error(transparent)]
    Failed(#[from] Failure),
}

impl Error {
    pub fn code(&self) -> Option<isize> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            Self::Failed(_) => None,
        }
    }

    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::NOT_FOUND, .. })
    }

    /// Whether the same request would do later.
    pub fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Failed(Failure::Unavailable(_))
                | Self::Refused { code: code::TOO_MANY_COMMANDS_TODAY, .. }
        )
    }

    pub fn refusal(status: StatusCode, body: &[u8]) -> Self {
        let Ok(error) = serde_json::from_slice::<DiscordJsonError>(body) else {
            return Self::Refused { status, code: 0, reason: "no reason given".to_owned() };
        };
        let fields = error.errors.iter().map(|field| format!(" ({}: {})", field.path, field.code));
        let reason = error.message.clone() + &fields.collect::<String>();
        Self::Refused { status, code: error.code, reason }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Failed(failure) => failure,
            Error::Refused { status, code, .. } => match code {
                code::UNKNOWN_CHANNEL | code::UNKNOWN_SERVER => Self::ChannelGone,
                code::UNKNOWN_MESSAGE => Self::MessageGone,
                code::TOO_MANY_EDITS => Self::Busy,
                code::MESSAGE_BLOCKED | code::TITLE_BLOCKED | code::LINK_BLOCKED => Self::Blocked,
                code::THREAD_ARCHIVED | code::THREAD_LOCKED => Self::Forbidden,
                _ if status == StatusCode::FORBIDDEN => Self::Forbidden,
                // The process is about to stop, and the next one should try again.
                _ if status == StatusCode::UNAUTHORIZED => Self::Unavailable(error.to_string()),
                _ => Self::Rejected(error.to_string()),
            },
        }
    }
}
