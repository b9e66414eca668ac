//! The receipt for a suggested move.

use crate::narrator;
use crate::platform::Message;
use crate::rules::Move;
use crate::table::Table;
use crate::words::{Language, say};

pub fn suggested(language: Language, table: &Table, mv: Move) -> Message {
    let key = match (table.quiet, table.is_village_turn()) {
        (true, _) => "suggest-sealed",
        (false, true) => "suggest-not-a-vote",
        (false, false) => "suggest-done",
    };
    Message::new(say!(
        language,
        key,
        mv = narrator::move_label(language, table.history().view(), mv)
    ))
}
