//! All that is said about a game, in each language.
//!
//! Sentences are Discord Markdown unless a function says plain, and names arrive already escaped.
//! Nothing here is handed a face-down card.

mod board;
pub mod elder;
mod events;
mod house;
pub mod lesson;
mod list;
mod moves;
mod names;
mod pad;
mod refusal;
mod task;
#[cfg(test)]
mod tests;

pub use self::board::{alt_text, text_board};
pub use self::events::{happened, outcome};
pub use self::house::{house_rules, rule_error, rule_suggestions, rules_page};
pub use self::moves::{move_label, move_suggestions};
pub use self::names::{game_blurb, game_name, side_emoji, side_name};
pub use self::pad::{Key, Pad, PadRow, Pick, Tap, pad};
pub use self::refusal::{illegal, misread};
pub use self::task::{caption, example, is_new_task, task};
