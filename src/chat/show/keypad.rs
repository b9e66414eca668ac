//! The narrator's keypad as a message's buttons.

use crate::chat::press::Press;
use crate::narrator::{Keypad, KeypadButton, KeypadRow};
use crate::platform::{Button, Message, ROW_LIMIT, Row};

/// `press` is given each button's tap as text.
pub fn rows(keypad: &Keypad, press: impl Fn(String) -> Press) -> Vec<Row> {
    let button = |button: &KeypadButton| {
        let key = press(button.tap.to_string()).button(button.label.clone(), button.style);
        Button { is_square: button.tap.square().is_some(), ..key }
    };
    let row = |row: &KeypadRow| match row {
        KeypadRow::Buttons(buttons) => Row::Buttons(buttons.iter().map(button).collect()),
        KeypadRow::Menu { prompt, buttons } => {
            Row::Menu { prompt: prompt.clone(), entries: buttons.iter().map(button).collect() }
        }
    };
    keypad.rows.iter().map(row).collect()
}

/// Adds a button on a row of its own, or else to the last. Where 25 fill the message it is left out.
pub fn add_if_room(mut message: Message, button: Button) -> Message {
    if message.rows.len() < ROW_LIMIT {
        message.rows.push(Row::Buttons(vec![button]));
    } else if let Some(Row::Buttons(last)) = message.rows.last_mut()
        && last.len() < ROW_LIMIT
    {
        last.push(button);
    }
    message
}
