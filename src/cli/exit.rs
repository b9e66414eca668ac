//! How the program ends when it cannot go on: one sentence, and a status for a supervisor.

use std::process::ExitCode;

use super::prompt;
use crate::{discord, store, web};

/// The numbers follow `sysexits.h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Failed = 1,
    /// Discord cannot be reached. Starting again may help.
    Unreachable = 69,
    Database = 74,
    /// Discord has refused for good. Starting again only uses up logins.
    Refused = 77,
    Settings = 78,
    /// Ctrl-C at a question. A shell reports the same for SIGINT.
    Interrupted = 130,
}

#[derive(Debug)]
pub struct Exit {
    pub status: Status,
    pub sentence: String,
}

impl Exit {
    pub fn new(status: Status, sentence: impl Into<String>) -> Self {
        Self { status, sentence: sentence.into() }
    }

    pub fn cannot_start(error: std::io::Error) -> Self {
        Self::new(Status::Failed, format!("The bot cannot start: {error}."))
    }
}

impl From<store::Error> for Exit {
    fn from(error: store::Error) -> Self {
        Self::new(Status::Database, error.to_string())
    }
}

/// While it starts, the village in a browser can fail only in its database.
impl From<web::Error> for Exit {
    fn from(error: web::Error) -> Self {
        Self::new(Status::Database, error.to_string())
    }
}

impl From<discord::Error> for Exit {
    fn from(error: discord::Error) -> Self {
        let status = if error.is_final() { Status::Refused } else { Status::Unreachable };
        Self::new(status, error.to_string())
    }
}

pub fn report(result: Result<(), Exit>) -> ExitCode {
    let Err(Exit { status, sentence }) = result else { return ExitCode::SUCCESS };
    eprintln!("{sentence}");
    if status != Status::Interrupted {
        prompt::keep_window_open();
    }
    ExitCode::from(status as u8)
}
