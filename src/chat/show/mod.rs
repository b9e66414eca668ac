//! How things are shown: as words, buttons and pictures.

pub mod board;
mod ending;
pub mod keys;
pub mod replay;
pub mod scene;
pub mod sealed;
pub mod terms;
pub mod tournament;

use crate::computer::Level;
use crate::ids::{ChannelId, PersonId};
use crate::rules::{BySeat, Seat};
use crate::table::{Holder, Table};
use crate::time::Timestamp;
use crate::village::Speaker;
use crate::words::{Language, escape, one_line, say, shorten};

const LONGEST_NAME: usize = 32;

pub fn level_name(language: Language, level: Level) -> String {
    say!(language, &format!("level-{}", level.number()))
}

/// As mere text, for a picture, a label or a record.
pub fn plain_name(language: Language, holder: &Holder) -> String {
    match holder {
        Holder::Person(player) => shorten(&one_line(&player.name), LONGEST_NAME),
        Holder::Computer(level) => level_name(language, *level),
        Holder::Village => say!(language, "the-village"),
        Holder::Unnamed => say!(language, "unnamed"),
    }
}

pub fn speaker_name(language: Language, speaker: &Speaker) -> String {
    match speaker {
        Speaker::Onlooker(name) => name.clone(),
        Speaker::Elder => say!(language, "the-elder"),
    }
}

/// Someone's name in Markdown.
pub fn safe(name: &str) -> String {
    let name = escape(&shorten(name, LONGEST_NAME));
    if name.is_empty() { "?".to_owned() } else { name }
}

pub fn bold(name: &str) -> String {
    format!("**{}**", safe(name))
}

pub fn name(language: Language, holder: &Holder) -> String {
    safe(&plain_name(language, holder))
}

pub fn names(language: Language, table: &Table) -> BySeat<String> {
    BySeat::from_fn(|seat: Seat| name(language, &table.seats[seat]))
}

/// Some of many: "A, B and 3 more".
pub fn some_of(language: Language, items: impl IntoIterator<Item = String>, most: usize) -> String {
    let items: Vec<String> = items.into_iter().collect();
    // Fluent would trim the space that follows an English comma.
    let listed = items[..most.min(items.len())].join(if language == Language::English {
        ", "
    } else {
        "、"
    });
    match items.len().saturating_sub(most) {
        0 => listed,
        more => say!(language, "and-more", listed = listed, more = more),
    }
}

pub fn mention(person: PersonId) -> String {
    format!("<@{person}>")
}

pub fn link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A time that counts down by itself.
pub fn countdown(at: Timestamp) -> String {
    format!("<t:{}:R>", at.seconds())
}

/// A line in small grey type.
pub fn aside(text: &str) -> String {
    format!("-# {text}")
}

/// The lines that are not empty, as one text.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
