//! Why a request to Discord failed, and what that means for the bot.

use reqwest::StatusCode;
use serde_json::Value;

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
    /// Discord refused the request, and a retry would be refused too.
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

    /// Whether the same request may succeed later.
    pub fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Failed(Failure::Unavailable(_))
                | Self::Refused { code: code::TOO_MANY_COMMANDS_TODAY, .. }
        )
    }

    pub fn refusal(status: StatusCode, body: &[u8]) -> Self {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        let code = body["code"].as_i64().and_then(|code| code.try_into().ok()).unwrap_or(0);
        let message = body["message"].as_str().unwrap_or("no reason given");
        Self::Refused {
            status,
            code,
            reason: message.to_owned() + &bad_fields(&body["errors"], ""),
        }
    }
}

/// The path and error code of each rejected field. Omits Discord's messages, which may quote users.
fn bad_fields(errors: &Value, path: &str) -> String {
    let describe = |(name, inner): (&String, &Value)| match inner[0]["code"].as_str() {
        Some(code) => format!(" ({}: {code})", path.trim_start_matches('.')),
        None => bad_fields(inner, &format!("{path}.{name}")),
    };
    errors.as_object().into_iter().flatten().map(describe).collect()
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
                // A bad token stops the bot, which should retry this request after a restart.
                _ if status == StatusCode::UNAUTHORIZED => Self::Unavailable(error.to_string()),
                _ => Self::Rejected(error.to_string()),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_its_fields_and_keeps_its_code_whatever_else_it_holds() {
        let read = |errors: &str| {
            let body = format!(r#"{{"code":50035,"message":"Invalid","errors":{errors}}}"#);
            Error::refusal(StatusCode::BAD_REQUEST, body.as_bytes()).to_string()
        };
        assert_eq!(
            read(r#"{"rows":{"0":{"_errors":[{"code":"TOO_LONG","message":"a secret"}]}}}"#),
            "400 Bad Request, code 50035: Invalid (rows.0: TOO_LONG)"
        );
        assert_eq!(read("[7]"), "400 Bad Request, code 50035: Invalid");
    }
}
