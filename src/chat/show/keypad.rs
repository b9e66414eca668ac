//! The narrator's touch pad as a message's buttons.

use crate::chat::press::Press;
use crate::narrator::{Pad, PadButton, PadRow};
use crate::platform::{Button, Message, ROW_LIMIT, Row};

/// `press` is given each key's tap as text.
pub fn rows(pad: &Pad, press: impl Fn(String) -> Press) -> Vec<Row> {
    let button = |key: &PadButton| press(key.tap.to_string()).button(key.label.clone(), key.style);
    let row = |row: &PadRow| match row {
        PadRow::Keys(keys) => Row::Buttons(keys.iter().map(button).collect()),
        PadRow::Menu { prompt, keys } => {
            Row::Menu { prompt: prompt.clone(), entries: keys.iter().map(button).collect() }
        }
    };
    pad.rows.iter().map(row).collect()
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
