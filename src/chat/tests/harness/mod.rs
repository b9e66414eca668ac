//! What the conversation tests share.

pub mod fake_platform;
pub mod village;

use std::time::Duration;

use self::fake_platform::as_transcribed;
use crate::chat::error::Error;
use crate::place::ServerScope;
use crate::platform::{Event, Failure};
use crate::words::Language;

pub const HOUR: u64 = 3600;
pub const DAY: u64 = 24 * HOUR;

/// Asserts that what was said holds some words.
macro_rules! assert_says {
    ($said:expr, $($words:expr),+ $(,)?) => {{
        let said = $said;
        $(assert!(said.contains($words), "{:?} is not in:\n{said}", $words);)+
    }};
}
pub(super) use assert_says;

pub fn offline(scope: ServerScope, seconds: u64) -> Event {
    Event::Offline { scope, silent_for: Duration::from_secs(seconds) }
}

pub fn unavailable() -> Option<Failure> {
    Some(Failure::Unavailable("down".to_owned()))
}

/// How a refusal is worded in English.
pub fn words_for(refusal: impl Into<Error>) -> String {
    as_transcribed(&refusal.into().report(Language::English).unwrap())
}

/// Asserts that a command or a button was refused for this cause, in private, and that nothing else
/// was said. The wording itself is tested once, in `refusals.rs`.
#[track_caller]
pub fn assert_refused(said: String, refusal: impl Into<Error>) {
    assert_eq!(said, format!("(private) {}", words_for(refusal)));
}

/// Like [`assert_refused`], for a typed message, whose answer everyone sees.
#[track_caller]
pub fn assert_refused_aloud(said: String, refusal: impl Into<Error>) {
    assert_eq!(said, words_for(refusal));
}
