//! The terms of a game, in words.

use std::time::Duration;

use super::{aside, countdown, lines, mention, name};
use crate::chat::press::Press;
use crate::platform::{Message, Permission, Style};
use crate::rules::{Seat, Variant};
use crate::table::{Challenge, Holder, Table, Terms, TimeControl};
use crate::words::{Language, say};
use crate::{narrator, record};

pub fn control(language: Language, control: TimeControl) -> String {
    match control {
        TimeControl::None => say!(language, "clock-none"),
        TimeControl::Total { base, increment } => {
            say!(
                language,
                "clock-total",
                minutes = base.as_secs() / 60,
                seconds = increment.as_secs()
            )
        }
        TimeControl::PerTurn(time) => {
            let (count, unit) = TimeControl::in_units(time);
            say!(language, "clock-per-turn", count = count, unit = unit)
        }
    }
}

/// As on a clock's face: `9:05`, `1:30:00`.
pub fn time_left(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn house_rules(language: Language, variant: Variant) -> String {
    let rules = narrator::house_rules(language, variant);
    if rules.is_empty() { rules } else { format!("📜 {rules}") }
}

pub fn describe(language: Language, terms: Terms) -> String {
    let rated = if terms.rated { say!(language, "terms-rated") } else { String::new() };
    let clock = format!("⏱️ {}", control(language, terms.control));
    lines([house_rules(language, terms.variant), clock, rated])
}

/// The promise that a dealt game's cards are fixed. Empty for other games.
pub fn deal_hash(table: &Table) -> String {
    let hash = table.salt.as_ref().map(|salt| record::deal_hash(salt, table.state.start()));
    hash.map(|hash| aside(&say!(table.language, "board-deal-hash", hash = hash)))
        .unwrap_or_default()
}

pub fn permissions(language: Language, missing: &[Permission]) -> String {
    let word = |permission: &Permission| match permission {
        Permission::ViewChannel => say!(language, "permission-view-channel"),
        Permission::SendMessages => say!(language, "permission-send-messages"),
        Permission::AttachFiles => say!(language, "permission-attach-files"),
        Permission::ReadHistory => say!(language, "permission-read-history"),
        Permission::CreateThreads => say!(language, "permission-create-threads"),
        Permission::SendInThreads => say!(language, "permission-send-in-threads"),
    };
    super::some_of(language, missing.iter().map(word), missing.len())
}

/// A challenge's message. `ping` is whether the guest wants pings.
pub fn invitation(challenge: &Challenge, ping: bool, offer_lesson: bool) -> Message {
    let Challenge { id, terms, .. } = *challenge;
    let (language, game) = (terms.language, terms.variant.game());
    let guest = challenge.guest.as_ref().and_then(Holder::person);
    let host = name(language, &Holder::Person(challenge.challenger.clone()));
    let title = narrator::game_name(language, game);
    let key = match (challenge.for_village, challenge.rematch_of, guest) {
        (true, _, Some(_)) => "challenge-village",
        (true, _, None) => "challenge-village-open",
        (false, Some(_), _) => "challenge-rematch",
        (false, None, Some(_)) => "challenge-person",
        (false, None, None) => "challenge-open",
    };
    let first = match challenge.seat {
        _ if challenge.for_village => say!(language, "challenge-votes"),
        Some(Seat::First) => say!(language, "challenge-first", name = host.as_str()),
        Some(Seat::Second) => say!(language, "challenge-second", name = host.as_str()),
        None => say!(language, "challenge-lots"),
    };
    let text = lines([
        say!(
            language,
            key,
            host = host,
            guest = guest.map(mention).unwrap_or_default(),
            game = title
        ),
        narrator::game_blurb(language, game),
        describe(language, terms),
        aside(&say!(
            language,
            "challenge-footer",
            first = first,
            when = countdown(challenge.expires_at)
        )),
    ]);
    let buttons = [
        Press::Accept { challenge: id }.button(say!(language, "button-accept"), Style::Success),
        Press::Decline { challenge: id }.button(say!(language, "button-decline"), Style::Plain),
    ];
    let lesson = Press::Learn { game, step: 0, tap: None }
        .button(say!(language, "button-learn"), Style::Primary);
    Message::new(text)
        .pinging(guest.filter(|_| ping))
        .with_buttons(buttons.into_iter().chain(offer_lesson.then_some(lesson)))
}
