//! How the bot's messages look in a terminal.

use std::io::Write;

use super::plain_text;
use super::server::{Server, Shown};
use crate::platform::{Button, Message, Row};
use crate::time::Timestamp;

/// Prints a paragraph. Whatever people typed cannot send the terminal control codes.
pub fn print(text: &str) {
    let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
    // Ignore a closed pipe, as in `cunkou console | head`.
    let _ = writeln!(std::io::stdout().lock(), "{text}");
}

/// A message, or with `old` what an edit has changed in it. `saved` says where its file went.
pub fn describe(
    shown: Shown,
    message: &Message,
    old: Option<&Message>,
    saved: Option<&str>,
    server: &Server,
    now: Timestamp,
) -> String {
    let mut heading = "cunkou".to_owned();
    if server.has_threads() {
        heading.extend(server.title(shown.channel).map(|title| format!(" in {title}")));
    }
    if let Some(name) = shown.only_for.and_then(|person| server.name(person)) {
        heading += &format!(", only to {name}");
    }
    heading += if old.is_some() { " (edited):" } else { ":" };

    let mut lines = words(message, server, now);
    let has_same_buttons = old.is_some_and(|old| old.rows == message.rows);
    // Onlookers cause many small edits to a board, so print only the lines that changed.
    if let Some(old) =
        old.filter(|_| has_same_buttons && shown.only_for.is_none() && !message.rows.is_empty())
    {
        let old = words(old, server, now);
        lines.retain(|line| !old.contains(line));
    }
    lines.extend(saved.map(str::to_owned));
    if !has_same_buttons {
        lines.extend(rows(&message.rows).lines().map(str::to_owned));
    }
    lines.iter().fold(heading + "\n", |text, line| text + format!("  {line}").trim_end() + "\n")
}

/// The lines of a message's text, and of its picture in words.
fn words(message: &Message, server: &Server, now: Timestamp) -> Vec<String> {
    let picture = message.file.as_ref().and_then(|file| match &file.as_text {
        Some(text) => Some(plain_text::render(text, server, now)),
        None => file.alt.clone(),
    });
    let parts = [plain_text::render(&message.text, server, now), picture.unwrap_or_default()];
    parts.iter().flat_map(|part| part.lines()).map(str::to_owned).collect()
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
