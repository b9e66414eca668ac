//! A table's messages other than its board: a nudge, a question to idle players, sealed words.

use super::{bold_name, speaker_name};
use crate::chat::press::Press;
use crate::ids::TableId;
use crate::platform::{ButtonStyle, Message, TEXT_LIMIT};
use crate::rich_text::{countdown, lines, mention, remark, small};
use crate::table::{Offer, Table};
use crate::time::Timestamp;
use crate::village::{Remark, Sealed, Suggestion};
use crate::words::{Language, say};

/// Leaves room for the heading.
const MAX_REVEALED_CHARACTERS: usize = TEXT_LIMIT - 100;

pub fn nudge(table: &Table) -> Option<Message> {
    let language = table.language;
    if table.is_village_turn() {
        let when = countdown(language, table.warned_of()?);
        return Some(Message::new(say!(language, "nudge-village", when = when)));
    }
    let mover = table.mover()?.person_id()?;
    let who = mention(mover);
    let text = match table.warned_of() {
        Some(end) => say!(language, "nudge-last-call", who = who, when = countdown(language, end)),
        None => say!(language, "nudge", who = who),
    };
    Some(Message::new(text).pinging([mover]))
}

/// Their game is at stake, so this pings even those who turned pings off.
pub fn still_playing(table: &Table, cleared_at: Timestamp) -> Message {
    let language = table.language;
    let players = table.people().map(mention).collect::<Vec<_>>().join(" ");
    let text =
        say!(language, "clear-asked", players = players, when = countdown(language, cleared_at));
    let keep = Press::StillPlaying { table: table.id }
        .button(say!(language, "button-keep"), ButtonStyle::Success);
    Message::new(text.trim()).pinging(table.people()).with_buttons([keep])
}

/// Takes the place of an offer that has lapsed, or was answered by a command.
pub fn offer_closed(language: Language, offer: Offer) -> Message {
    Message::new(small(&match offer {
        Offer::Draw => say!(language, "offer-draw-closed"),
        Offer::Takeback => say!(language, "offer-takeback-closed"),
    }))
}

/// Reads out what was sealed at a quiet table.
pub fn reveal(language: Language, sealed: &[Sealed]) -> Message {
    let revealed = sealed.iter().map(|item| revealed_line(language, item));
    Message::new(lines([say!(language, "reveal-heading")].into_iter().chain(revealed)))
}

/// How many of these fit into one [`reveal`]. At least one.
pub fn fitting_in_reveal(language: Language, sealed: &[Sealed]) -> usize {
    let mut characters = 0;
    let fits = |item: &&Sealed| {
        characters += revealed_line(language, item).chars().count() + 1;
        characters <= MAX_REVEALED_CHARACTERS
    };
    sealed.iter().take_while(fits).count().max(1)
}

pub fn reveal_cut_short(language: Language, table: TableId) -> Message {
    Message::new(say!(language, "reveal-rest", id = table.to_string()))
}

fn revealed_line(language: Language, sealed: &Sealed) -> String {
    let after = sealed.after();
    match sealed {
        Sealed::Remark(Remark { speaker, text, .. }) => {
            let name = bold_name(&speaker_name(language, speaker));
            say!(language, "reveal-remark", after = after, name = name, text = remark(text))
        }
        Sealed::Suggestion(Suggestion { by, mv, called, .. }) => {
            let key = if *called { "reveal-call" } else { "reveal-suggestion" };
            say!(language, key, after = after, name = bold_name(&by.name), mv = mv.to_string())
        }
    }
}
