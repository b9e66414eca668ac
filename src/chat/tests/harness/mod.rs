//! What the conversation tests share.

pub mod fake_platform;
pub mod village;

use std::time::Duration;

use crate::place::ServerScope;
use crate::platform::{Event, Failure};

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
