//! How the bot's messages look in a terminal.

use std::io::Write;

use super::markdown;
use super::world::{Shown, World};
use crate::platform::{Button, Message, Row};
use crate::time::Timestamp;

/// Prints a paragraph. Whatever people typed cannot steer the terminal.
pub fn print(text: &str) {
    let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
    // A reader that has gone, such as `head`, is no reason to fail.
    let _ = writeln!(std::io::stdout().lock(), "{text}");
}

/// A message, or with `old` what an edit has changed in it. `saved` says where its file went.
pub fn describe(
    shown: Shown,
    message: &Message,
    old: Option<&Message>,
    saved: Option<&str>,
    world: &World,
    now: Timestamp,
) -> String {
    let mut heading = "cunkou".to_owned();
    if world.has_threads() {
        heading.extend(world.title(shown.channel).map(|title| format!(" in {title}")));
    }
    if let Some(name) = shown.only_for.and_then(|person| world.name(person)) {
        heading += &format!(", only to {name}");
    }
    heading += if old.is_some() { " (edited):" } else { ":" };

    let as_text = |message: &Message| message.file.as_ref().and_then(|file| file.as_text.clone());
    let mut parts = vec![markdown::plain(&message.text, world, now)];
    if old.is_none_or(|old| as_text(old) != as_text(message)) {
        parts.extend(as_text(message).map(|text| markdown::plain(&text, world, now)));
    }
    if let Some(file) = &message.file {
        parts.extend(file.alt.clone().filter(|_| file.as_text.is_none()));
    }
    parts.extend(saved.map(str::to_owned));
    if old.is_none_or(|old| old.rows != message.rows) {
        parts.push(rows(&message.rows));
    }
    let lines = parts.iter().flat_map(|part| part.lines());
    lines.fold(heading + "\n", |text, line| text + format!("  {line}").trim_end() + "\n")
}

fn rows(rows: &[Row]) -> String {
    let mut number = 0;
    let mut keys = |buttons: &[Button]| {
        let keys = buttons.iter().map(|button| {
            number += 1;
            let key = if button.enabled { format!("[{number}]") } else { "[-]".to_owned() };
            format!("{key} {}", button.label)
        });
        let keys: Vec<String> = keys.collect();
        keys.chunks(5).map(|line| line.join("  ")).collect::<Vec<_>>().join("\n")
    };
    let rows = rows.iter().map(|row| match row {
        Row::Buttons(buttons) => keys(buttons),
        Row::Menu { prompt, entries } => format!("{prompt}\n{}", keys(entries)),
    });
    rows.collect::<Vec<_>>().join("\n")
}
