//! The private messages on the way to a move: its keypad, its confirmation, a suggestion's receipt.

use super::hotspots::Taps;
use super::{keypad, scene};
use crate::chat::press::Press;
use crate::ids::PersonId;
use crate::narrator::{self, Pick};
use crate::picture::{DisplayOptions, Scene};
use crate::platform::{ButtonStyle, Message};
use crate::rich_text::lines;
use crate::rules::Move;
use crate::table::Table;
use crate::words::{Language, say};

/// The buttons for choosing a move, with a picture of where the picked piece may go.
pub fn picker(
    language: Language,
    table: &Table,
    person: PersonId,
    pick: Option<Pick>,
    display: DisplayOptions,
) -> Message {
    let (id, revision) = (table.id, table.revision);
    let pad = narrator::keypad(language, table.history().view(), pick, table.is_flipped());
    let is_onlooker = table.seat_of(person).is_none();
    let note =
        (is_onlooker && !table.is_village_turn()).then(|| say!(language, "panel-suggesting"));
    let mut message = Message {
        rows: keypad::rows(&pad, |tap| Press::Tap { table: id, revision, tap }),
        ..Message::new(lines([note.unwrap_or_default(), pad.prompt.clone()]))
    };
    if !pad.marks.is_empty() {
        let scene = Scene { marks: pad.marks, ..scene::of_table(language, table, display) };
        let (name, taps) = ("moves.png".to_owned(), Taps::at_table(table, pick));
        let mut file = scene::lazy_png(language, name, table.history(), scene, taps);
        file.as_text = None;
        message.file = Some(file);
    }
    if is_onlooker {
        let label = say!(language, "button-watch");
        let watch = Press::Watch { table: id, revision }.button(label, ButtonStyle::Plain);
        message = keypad::add_if_room(message, watch);
    }
    message
}

/// Warns that a move loses by repetition, with a button to play it anyway.
pub fn confirmation(language: Language, table: &Table, mv: Move) -> Message {
    let confirm = Press::Confirm { table: table.id, revision: table.revision, mv: mv.to_string() };
    Message::new(say!(language, "move-would-lose", mv = mv.to_string()))
        .with_buttons([confirm.button(say!(language, "button-insist"), ButtonStyle::Success)])
}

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
