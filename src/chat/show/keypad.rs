//! The narrator's keypad as a message's buttons.

use crate::chat::press::Press;
use crate::narrator::{Keypad, KeypadButton, Tap};
use crate::platform::{Button, ButtonStyle, Message, ROW_LIMIT, Row};

/// `press` is given each button's tap as text.
pub fn rows(keypad: &Keypad, press: impl Fn(String) -> Press) -> Vec<Row> {
    let button = |button: &KeypadButton| {
        let key = press(button.tap.to_string()).button(button.label.clone(), button.style);
        Button { is_square: button.tap.square().is_some() || button.tap == Tap::Back, ..key }
    };
    keypad.rows.iter().map(|row| Row::Buttons(row.iter().map(button).collect())).collect()
}

/// Adds a button on a row of its own, or else to the last. Where 25 fill the message it is left out.
pub fn add_if_room(message: Message, button: Button) -> Message {
    add_row_or_key(message, vec![button], None)
}

/// Adds buttons on a row of their own, or else to the last. Where 25 points fill the message they
/// are left out, and `key` takes the place of the last point that cannot be played, if there is one.
/// The keypad gives only such points the plain style.
pub fn add_row_or_key(mut message: Message, buttons: Vec<Button>, key: Option<Button>) -> Message {
    let has_spare_row = message.rows.len() < ROW_LIMIT;
    match message.rows.last_mut() {
        _ if has_spare_row => message.rows.push(Row::Buttons(buttons)),
        Some(Row::Buttons(last)) if last.len() + buttons.len() <= ROW_LIMIT => last.extend(buttons),
        _ => {
            let points = message.rows.iter_mut().flat_map(Row::buttons_mut);
            let spare = points.filter(|point| point.style == ButtonStyle::Plain).last();
            if let Some((spare, key)) = spare.zip(key) {
                *spare = Button { is_square: true, ..key };
            }
        }
    }
    message
}
