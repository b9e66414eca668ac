//! The terms of a game in words, and the messages that offer and start one.

use std::time::Duration;

use super::{escaped_name, name, names, scene, score};
use crate::chat::press::Press;
use crate::host::{Accepted, Declined, Invitation};
use crate::ids::ChannelId;
use crate::place::Permission;
use crate::platform::{Button, ButtonStyle, File, Message, ROW_LIMIT};
use crate::rich_text::{channel_link, countdown, lines, mention, small};
use crate::rules::{BySeat, GameState, Position, Seat, Variant};
use crate::table::{Challenge, Holder, Participant, Table, Terms, TimeControl};
use crate::words::{Language, list, say};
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

/// Opens the rules in private, with the house rules that [`describe`] leaves out.
pub fn rules_button(language: Language, variant: Variant) -> Button {
    Press::Rules { variant }.button(say!(language, "button-rules"), ButtonStyle::Plain)
}

pub fn describe(language: Language, terms: Terms) -> String {
    let rated = if terms.rated { say!(language, "terms-rated") } else { String::new() };
    let clock = format!("⏱️ {}", control(language, terms.control));
    let idle = (terms.rated && terms.control == TimeControl::None)
        .then(|| small(&say!(language, "terms-rated-idle", days = Table::IDLE_DAYS)));
    lines([house_rules(language, terms.variant), clock, rated, idle.unwrap_or_default()])
}

/// Says that a game has another start than the usual one, and which side moves first in it.
pub fn set_position(language: Language, start: Option<Position>) -> String {
    let Some(view) = start.map(|start| start.view()) else { return String::new() };
    let side = view.to_move().map(|side| narrator::side_name(language, view.game(), side));
    let key = if view.has_face_down_card() { "terms-position-shuffled" } else { "terms-position" };
    say!(language, key, side = side.unwrap_or_default())
}

/// Whoever is challenged sees the position before they accept.
fn start_picture(language: Language, start: Position) -> File {
    let state = GameState::new(start);
    let (history, display) = (state.history(), scene::display(language, false));
    let players = scene::side_players(language, history);
    let scene = scene::without_crowd(language, history, players, None, display);
    scene::lazy_png(language, "position.png".to_owned(), history, scene, None)
}

/// The hash that proves a dealt game's cards were fixed from the start. Empty for other games.
pub fn deal_hash(table: &Table) -> String {
    let hash = table.salt.as_ref().map(|salt| record::deal_hash(salt, table.state.start()));
    hash.map(|hash| small(&say!(table.language, "board-deal-hash", hash = hash)))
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
    list::commas(language, missing.iter().map(word))
}

pub fn invitation(invitation: &Invitation) -> Message {
    let Invitation { challenge, guest_wants_pings, may_have_newcomer } = invitation;
    let Challenge { id, terms, .. } = *challenge;
    let (language, game) = (terms.language, terms.variant.game());
    let guest = challenge.guest.as_ref().and_then(Holder::person_id);
    let challenger = name(language, &Holder::Person(challenge.challenger.clone()));
    let title = narrator::game_name(language, game);
    let key = match (challenge.for_village, challenge.rematch_of, guest) {
        (true, _, Some(_)) => "challenge-village",
        (true, _, None) => "challenge-village-open",
        (false, Some(_), _) if challenge.score.games.is_some() => "challenge-next",
        (false, Some(_), _) => "challenge-rematch",
        (false, None, Some(_)) => "challenge-person",
        (false, None, None) => "challenge-open",
    };
    let first = match challenge.seat {
        _ if challenge.for_village => say!(language, "challenge-votes"),
        Some(Seat::First) => say!(language, "challenge-first", name = &challenger),
        Some(Seat::Second) => say!(language, "challenge-second", name = &challenger),
        None => say!(language, "challenge-lots"),
    };
    let names = BySeat::from_fn(|seat| match &challenge.guest {
        Some(guest) if challenge.seat != Some(seat) => name(language, guest),
        _ if challenge.for_village => name(language, &Holder::Village),
        _ => challenger.clone(),
    });
    let text = lines([
        say!(
            language,
            key,
            host = challenger,
            guest = guest.map(mention).unwrap_or_default(),
            game = title
        ),
        narrator::game_blurb(language, game),
        set_position(language, challenge.start),
        describe(language, terms),
        score::before_game(language, challenge.score, &names),
        small(&say!(
            language,
            "challenge-footer",
            first = first,
            when = countdown(language, challenge.expires_at)
        )),
    ]);
    let buttons = [
        Press::Accept { challenge: id }
            .button(say!(language, "button-accept"), ButtonStyle::Success),
        Press::DeclineChallenge { challenge: id }
            .button(say!(language, "button-decline"), ButtonStyle::Plain),
        rules_button(language, terms.variant),
    ];
    let lesson = Press::Learn { game, step: 0, tap: None }
        .button(say!(language, "button-learn"), ButtonStyle::Primary);
    Message { file: challenge.start.map(|it| start_picture(language, it)), ..Message::new(text) }
        .pinging(guest.filter(|_| *guest_wants_pings))
        .with_buttons(buttons.into_iter().chain(may_have_newcomer.then_some(lesson)))
}

pub fn declined(by: &Participant, declined: &Declined) -> Message {
    let key = if declined.by_challenger { "challenge-withdrawn" } else { "challenge-declined" };
    Message::new(say!(declined.language, key, name = escaped_name(&by.name)))
}

pub fn accepted(accepted: Accepted, agreed_in: ChannelId) -> Message {
    match accepted {
        Accepted::Started(table) => game_started(&table, agreed_in),
        Accepted::Expired(language) => Message::new(say!(language, "challenge-expired")),
    }
}

/// What the channel in which a game was agreed is told.
fn game_started(table: &Table, agreed_in: ChannelId) -> Message {
    let (language, channel) = (table.language, table.place.channel);
    let (game, names) = (narrator::game_name(language, table.game()), names(language, table));
    let level = table.computer_level();
    let greeting = level.map(|level| say!(language, &format!("level-{}-greeting", level.number())));
    let thread = (channel != agreed_in)
        .then(|| say!(language, "game-in-thread", thread = channel_link(channel)));
    // Where every square has a key, the board has no room for this button.
    let is_full = table.history().view().squares().count() == ROW_LIMIT * ROW_LIMIT;
    let options = (is_full && channel == agreed_in).then(|| {
        Press::Options { table: table.id }
            .button(say!(language, "button-options"), ButtonStyle::Plain)
    });
    Message::new(lines([
        say!(language, "game-on", game = game, first = names.first, second = names.second),
        greeting.unwrap_or_default(),
        set_position(language, table.set_position()),
        describe(language, table.terms()),
        // The first board has the hash too, but that is deleted after a move.
        deal_hash(table),
        thread.unwrap_or_default(),
    ]))
    .with_buttons(options.into_iter().chain([rules_button(language, table.terms().variant)]))
}
