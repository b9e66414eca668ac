//! Tests that read like the conversation.

mod bad_input;
mod bubbles;
mod calendar;
mod clocks;
mod club;
mod computer;
mod crowd;
mod daily;
mod delivery;
mod fair_share;
mod fake_platform;
mod forgetting;
mod games;
mod hidden_channels;
mod matches;
mod missed_messages;
mod mornings;
mod newcomer;
mod releases;
mod results;
mod review;
mod seeds;
mod set_positions;
mod slow_games;
mod study;
mod table;
mod touch;
mod tournaments;
mod typed_acts;
mod typed_moves;
mod village;
mod voting;

/// Asserts that what was said holds some words.
macro_rules! assert_says {
    ($said:expr, $($words:expr),+ $(,)?) => {{
        let said = $said;
        $(assert!(said.contains($words), "{:?} is not in:\n{said}", $words);)+
    }};
}
use assert_says;
