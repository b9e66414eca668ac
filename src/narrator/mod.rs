//! All that is said about a game, in each language.
//!
//! Text is in the bot's rich text markup unless a function says that it is plain. Players' names
//! arrive already escaped. Nothing here can see a face-down card.

pub mod advice;
pub mod bad_input;
mod board;

mod house_rules;
mod keypad;
mod last_turn;
pub mod lessons;
mod moves;
mod names;
mod outcome;
mod refusal;
mod rule_completions;
mod rules_page;
pub mod story;
mod tap;
mod task;
#[cfg(test)]
mod tests;
pub mod touch;
mod typed_rules;
pub mod villagers;

pub use self::board::{alt_text, text_board};
pub use self::house_rules::{
    about_preset, house_rules, named_rules, preset_name, rule_answer, rule_error,
    rule_of_other_game, rule_question, rule_text, typed_with_worths,
};
pub use self::keypad::{Keypad, KeypadButton, has_short_keypad, keypad};
pub use self::last_turn::last_turn;
pub use self::moves::{move_completions, move_label, short_label};
pub use self::names::{
    animal_name, first_side, formation_name, game_blurb, game_name, seat_name, shape_names,
    side_emoji, side_name, side_names, species_name, usual_minutes,
};
pub use self::outcome::{caption_with_ending, outcome, result};
pub use self::refusal::{illegal, misread};
pub use self::rule_completions::rule_completions;
pub use self::rules_page::rules_page;
pub use self::tap::{Pick, Tap};
pub use self::task::{
    caption, example, is_new_task, repetition_warning, set_position, stones_left, task,
    turn_or_outcome,
};
pub use self::typed_rules::read_house_rules;
