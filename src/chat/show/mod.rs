//! How things are shown: as words, buttons and pictures.

pub mod bad_input;
pub mod board;
pub mod caption;
mod crowd;
pub mod daily;
pub mod ending;
pub mod hotspots;
pub mod keypad;
pub mod moves;
pub mod notices;
pub mod offers;
pub mod puzzle;
pub mod refusal;
pub mod replay;
pub mod scene;
mod score;
pub mod study;
pub mod terms;
pub mod tournament;
pub mod why;

use std::collections::BTreeSet;

use crate::club::rating::Rating;
use crate::club::stats::Results;
use crate::computer::Level;
use crate::narrator;
use crate::rich_text::{self, bold, escape};
use crate::rules::{BySeat, Seat};
use crate::table::{Holder, Table};
use crate::village::{Remark, Speaker};
use crate::words::list::commas;
use crate::words::{Language, one_line, say, shorten};

const MAX_NAME_CHARS: usize = 32;
const MAX_EXCERPT_CHARS: usize = 40;

pub fn level_name(language: Language, level: Level) -> String {
    say!(language, &format!("level-{}", level.number()))
}

/// As plain text, for a picture, a label or a record.
pub fn plain_name(language: Language, holder: &Holder) -> String {
    match holder {
        Holder::Person(player) => shorten(&one_line(&player.name), MAX_NAME_CHARS),
        Holder::Computer(level) => level_name(language, *level),
        Holder::Village => say!(language, "the-village"),
        Holder::Unnamed => say!(language, "unnamed"),
    }
}

pub fn seat_name(language: Language, seat: Seat) -> String {
    say!(language, if seat == Seat::First { "seat-first" } else { "seat-second" })
}

pub fn speaker_name(language: Language, speaker: &Speaker) -> String {
    match speaker {
        Speaker::Onlooker(onlooker) => onlooker.name.clone(),
        Speaker::Elder => say!(language, "the-elder"),
    }
}

/// Someone's name as rich text.
pub fn escaped_name(name: &str) -> String {
    let name = one_line(&shorten(name, MAX_NAME_CHARS));
    if name.is_empty() { "?".to_owned() } else { rich_text::name(&name) }
}

pub fn bold_name(name: &str) -> String {
    bold(&escaped_name(name))
}

/// The start of what someone mistyped, as rich text.
pub fn excerpt(text: &str) -> String {
    escape(&shorten(text, MAX_EXCERPT_CHARS))
}

pub fn name(language: Language, holder: &Holder) -> String {
    escaped_name(&plain_name(language, holder))
}

pub fn names(language: Language, table: &Table) -> BySeat<String> {
    BySeat::from_fn(|seat: Seat| name(language, &table.seats[seat]))
}

/// The names that a game's record or replay holds.
pub fn everyone(table: &Table, remarks: &[Remark]) -> Vec<String> {
    let players = Seat::ALL.into_iter().filter_map(|seat| table.seats[seat].participant());
    let speakers = remarks.iter().filter_map(|remark| remark.speaker.onlooker());
    let names = players.map(|it| &it.name).chain(speakers.map(|it| &it.name));
    BTreeSet::from_iter(names).into_iter().cloned().collect()
}

pub fn title(language: Language, table: &Table) -> String {
    let (game, names) = (narrator::game_name(language, table.game()), names(language, table));
    say!(
        language,
        "game-title",
        id = table.id.to_string(),
        game = game,
        first = names.first,
        second = names.second
    )
}

/// Half points, as in `1½`.
pub fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

pub fn results_line(
    language: Language,
    Results { wins, draws, losses }: Results,
    rating: Option<Rating>,
) -> String {
    let results = say!(language, "form-results", wins = wins, draws = draws, losses = losses);
    match rating {
        Some(rating) => format!(
            "{}{} · {results}",
            rating.points(),
            if rating.is_provisional() { "?" } else { "" }
        ),
        None => results,
    }
}

pub fn on_or_off(language: Language, on: bool) -> String {
    if on { say!(language, "switch-on") } else { say!(language, "switch-off") }
}

/// At most `most` items: "A, B and 3 more".
pub fn list(language: Language, items: impl IntoIterator<Item = String>, most: usize) -> String {
    let items: Vec<String> = items.into_iter().collect();
    let listed = commas(language, items.iter().take(most));
    match items.len().saturating_sub(most) {
        0 => listed,
        more => say!(language, "and-more", listed = listed, more = more),
    }
}
