//! The narrator's keypad as a message's buttons.

use super::hotspots::Taps;
use super::scene;
use crate::chat::press::Press;
use crate::ids::PersonId;
use crate::narrator::{self, Keypad, KeypadButton, Pick, Tap};
use crate::picture::{DisplayOptions, Scene};
use crate::platform::{Button, ButtonStyle, Message, ROW_LIMIT, Row};
use crate::rich_text::lines;
use crate::table::Table;
use crate::words::{Language, say};

/// `press` is given each button's tap as text.
pub fn rows(keypad: &Keypad, press: impl Fn(String) -> Press) -> Vec<Row> {
    let button = |button: &KeypadButton| {
        let key = press(button.tap.to_string()).button(button.label.clone(), button.style);
        Button { is_square: button.tap.square().is_some() || button.tap == Tap::Back, ..key }
    };
    keypad.rows.iter().map(|row| Row::Buttons(row.iter().map(button).collect())).collect()
}

/// Adds a button on a new row, or else to the last. It is left out if the message is full.
pub fn add_if_room(message: Message, button: Button) -> Message {
    add_row_or_key(message, vec![button], None)
}

/// Adds buttons on a new row, or else to the last row. If the keypad fills the message, `key`
/// replaces the last unplayable point instead, which is the last one with the plain style.
pub fn add_row_or_key(mut message: Message, buttons: Vec<Button>, key: Option<Button>) -> Message {
    let has_spare_row = message.rows.len() < ROW_LIMIT;
    match message.rows.last_mut() {
        _ if has_spare_row => message.rows.push(Row::Buttons(buttons)),
        Some(Row::Buttons(last)) if last.len() + buttons.len() <= ROW_LIMIT => last.extend(buttons),
        _ => {
            let points = message.rows.iter_mut().flat_map(Row::buttons_mut);
            let spare = points.filter(|it| it.is_square && it.style == ButtonStyle::Plain).last();
            if let Some((spare, key)) = spare.zip(key) {
                *spare = key;
            }
        }
    }
    message
}

/// Adds a button that must not be left out. If the keypad fills the message, its last row
/// becomes a menu, which has room for more.
pub fn add_surely(message: Message, button: Button, menu_prompt: String) -> Message {
    let mut message = add_if_room(message, button.clone());
    if !message.buttons().any(|it| it.id == button.id)
        && let Some(last) = message.rows.last_mut()
    {
        let entries = last.buttons().iter().cloned().chain([button]).collect();
        *last = Row::Menu { prompt: menu_prompt, entries };
    }
    message
}

/// The buttons for choosing a move, with a picture of where the picked piece may go.
pub fn picker(
    language: Language,
    table: &Table,
    person: PersonId,
    pick: Option<Pick>,
    display: DisplayOptions,
) -> Message {
    let (id, revision) = (table.id, table.revision);
    let pad = narrator::keypad(
        language,
        table.history().view(),
        pick,
        table.is_flipped() != display.flipped,
    );
    let is_onlooker = table.seat_of(person).is_none();
    let note =
        (is_onlooker && !table.is_village_turn()).then(|| say!(language, "panel-suggesting"));
    let mut message = Message {
        rows: rows(&pad, |tap| Press::Tap { table: id, revision, tap }),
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
        message = add_if_room(message, watch);
    }
    message.expiring(super::next_move(table))
}
