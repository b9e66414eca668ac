//! A tournament's messages: its overview, and the summons to a game.

use std::time::Duration;

use super::{arena, chart, news, schedule};
use crate::chat::games::invitation;
use crate::chat::press::Press;
use crate::chat::show::{list, name, plain_name, terms};
use crate::club::settings::zone::Zone;
use crate::club::tournaments::{EntrantId, Format, Pairing, Stage, Tournament};
use crate::narrator;
use crate::platform::{Button, ButtonStyle, Expiry, Message, Pin};
use crate::rich_text::{channel_link, countdown, date_and_time, lines, mention, small};
use crate::rules::{BySeat, Game, Seat};
use crate::table::Table;
use crate::time::Timestamp;
use crate::words::{Language, say, shorten};

pub const NAMES_LISTED: usize = 32;
const NAME_IN_A_LIST: usize = 16;
/// An arena's message needs its room for the standings.
const ARENA_THREADS_LISTED: usize = 4;
/// An outage can put a deadline off, so a summons that nothing has closed stands this much longer.
const SUMMONS_OVERDUE_BY: Duration = Duration::from_hours(24);

pub fn title(tournament: &Tournament) -> String {
    kind(tournament.terms.language, tournament.format, tournament.terms.variant.game())
}

/// As in "Bai Fang arena".
pub fn kind(language: Language, format: Format, game: Game) -> String {
    let game = narrator::game_name(language, game);
    match format {
        Format::RoundRobin => say!(language, "tournament-round-robin", game = game),
        Format::Knockout => say!(language, "tournament-knockout", game = game),
        Format::Arena => say!(language, "arena-title", game = game),
    }
}

/// Tells it from any other in its channel.
pub fn full_name(language: Language, tournament: &Tournament) -> String {
    let kind = kind(language, tournament.format, tournament.terms.variant.game());
    tournament
        .schedule
        .map_or(kind.clone(), |it| format!("{kind} · {}", date_and_time(it.starts_at)))
}

pub fn heading(tournament: &Tournament) -> String {
    format!("🏮 **{}**", title(tournament))
}

pub fn join_button(tournament: &Tournament, press: Press) -> Button {
    press.button(say!(tournament.terms.language, "button-join"), ButtonStyle::Success)
}

pub fn entrant_name(tournament: &Tournament, entrant: EntrantId) -> String {
    name(tournament.terms.language, &tournament.entrants[entrant].holder)
}

pub fn short_name(tournament: &Tournament, entrant: EntrantId) -> String {
    shorten(
        &plain_name(tournament.terms.language, &tournament.entrants[entrant].holder),
        NAME_IN_A_LIST,
    )
}

pub fn thread_name(tournament: &Tournament, number: usize) -> String {
    if tournament.format == Format::Arena {
        let (title, number) = (title(tournament), tournament.thread_count() + 1);
        return say!(tournament.terms.language, "arena-thread", title = title, number = number);
    }
    let game = &tournament.pairings[number];
    let names = game.players.map(|entrant| short_name(tournament, entrant));
    say!(
        tournament.terms.language,
        "tournament-thread",
        round = game.round + 1,
        first = names.first,
        second = names.second
    )
}

pub fn winners(tournament: &Tournament) -> String {
    let (language, winners) = (tournament.terms.language, tournament.winners());
    if winners.is_empty() {
        return say!(language, "arena-no-winner");
    }
    let names = list(
        language,
        winners.iter().map(|&entrant| entrant_name(tournament, entrant)),
        NAMES_LISTED,
    );
    say!(language, "tournament-won", names = names, count = winners.len())
}

fn rules(tournament: &Tournament) -> String {
    let language = tournament.terms.language;
    small(&match tournament.format {
        Format::RoundRobin => say!(language, "tournament-round-robin-rules"),
        Format::Knockout => say!(language, "tournament-knockout-rules"),
        Format::Arena => say!(language, "arena-rules", moves = Tournament::MOVES_BEFORE_A_DRAW),
    })
}

pub fn overview(tournament: &Tournament, zone: &Zone) -> Message {
    let (language, is_arena) = (tournament.terms.language, tournament.format == Format::Arena);
    let news = match tournament.stage {
        Stage::Joining => return sign_up(tournament, zone),
        Stage::Playing => progress(tournament),
        Stage::Finished => winners(tournament),
        Stage::Cancelled => {
            schedule::why_off(tournament).unwrap_or_else(|| say!(language, "tournament-cancelled"))
        }
    };
    let (text, has_begun) = (lines([heading(tournament), news]), !tournament.pairings.is_empty());
    let text = if is_arena && has_begun { arena::with_the_rest(tournament, text) } else { text };
    let message =
        Message { file: has_begun.then(|| chart::file(tournament)), ..Message::new(text) };
    if !tournament.is_live() {
        return message;
    }
    let buttons = is_arena.then(|| {
        [
            join_button(tournament, Press::Join { tournament: tournament.id }),
            arena::pause_button(tournament),
        ]
    });
    message.with_buttons(buttons.into_iter().flatten()).pinned(pin(tournament))
}

fn sign_up(tournament: &Tournament, zone: &Zone) -> Message {
    let (language, id) = (tournament.terms.language, tournament.id);
    let (size, count) = (tournament.format.size(), tournament.entrants.len());
    let joined = say!(
        language,
        "tournament-entrants",
        count = count,
        names = news::names(tournament, 0..count),
        fewest = *size.start(),
        most = *size.end()
    );
    let when = schedule::when(language, tournament, zone);
    let length =
        tournament.length.map(|it| say!(language, "arena-length", minutes = it.as_secs() / 60));
    // A scheduled tournament has no Start button, which could be pressed days early by mistake.
    let (until, start) = tournament
        .schedule
        .is_none()
        .then(|| {
            let until = say!(
                language,
                "tournament-until",
                when = countdown(language, tournament.joining_until)
            );
            let label = say!(language, "button-start");
            (small(&until), Press::Begin { tournament: id }.button(label, ButtonStyle::Primary))
        })
        .unzip();
    let leave =
        Press::Leave { tournament: id }.button(say!(language, "button-leave"), ButtonStyle::Plain);
    let explain = terms::rules_button(language, tournament.terms.variant);
    let even = tournament.terms.variant.evened();
    let even = even.map(|_| terms::even_button(language, Press::EvenTournament { tournament: id }));
    Message::new(lines([
        heading(tournament),
        when.unwrap_or_default(),
        length.unwrap_or_default(),
        joined,
        terms::describe(language, tournament.terms),
        even.as_ref().map_or(String::new(), |_| terms::even_offer(language)),
        rules(tournament),
        until.unwrap_or_default(),
    ]))
    .with_buttons(
        [join_button(tournament, Press::Join { tournament: id }), leave]
            .into_iter()
            .chain(start)
            .chain([explain])
            .chain(even),
    )
    .pinned(pin(tournament))
}

fn pin(tournament: &Tournament) -> Pin {
    Pin::new("🏆", title(tournament))
}

fn progress(tournament: &Tournament) -> String {
    let language = tournament.terms.language;
    let ends =
        tournament.ends_at.map(|at| say!(language, "arena-ends", when = countdown(language, at)));
    let open = tournament.pairings.iter().filter(|game| game.result.is_none());
    let most = if ends.is_some() { ARENA_THREADS_LISTED } else { NAMES_LISTED };
    let threads = list(language, open.filter_map(|game| game.thread).map(channel_link), most);
    let playing =
        (!threads.is_empty()).then(|| say!(language, "tournament-playing", threads = threads));
    let is_stuck = tournament.pairings.iter().any(Pairing::is_stuck);
    let stuck = is_stuck.then(|| say!(language, "tournament-no-thread"));
    let waiting = tournament.ends_at.and_then(|_| arena::waiting(tournament));
    let resting = Some(news::names(tournament, tournament.resting())).filter(|it| !it.is_empty());
    let resting = resting.map(|names| say!(language, "tournament-resting", names = names));
    lines([ends, playing, waiting, resting, stuck, Some(rules(tournament))].into_iter().flatten())
}

/// Calls two players to their thread. Pings them even if pings are off, since not coming forfeits.
/// `table` is their game, once it has started.
pub fn summons(
    tournament: &Tournament,
    number: usize,
    ready_by: Timestamp,
    table: Option<&Table>,
) -> Message {
    let (language, game) = (tournament.terms.language, &tournament.pairings[number]);
    let there = tournament.still_in(game);
    let person = |seat: Seat| tournament.entrants[game.players[seat]].holder.person_id();
    // Whoever has withdrawn is not called.
    let people = BySeat::from_fn(|seat| person(seat).filter(|_| there[seat] || !game.is_waiting()));
    let who = BySeat::from_fn(|seat| {
        let who =
            people[seat].map_or_else(|| entrant_name(tournament, game.players[seat]), mention);
        if game.ready[seat] { format!("{who} ✅") } else { who }
    });
    let is_arena = tournament.format == Format::Arena;
    let heading = say!(
        language,
        if is_arena { "arena-call" } else { "tournament-call" },
        title = title(tournament),
        round = game.round + 1,
        first = who.first,
        second = who.second
    );
    if !game.is_waiting() {
        return Message::new(heading)
            .with_buttons(table.into_iter().flat_map(invitation::table_buttons));
    }
    let ready = Press::Ready { tournament: tournament.id, pairing: number }
        .button(say!(language, "button-ready"), ButtonStyle::Success);
    let awaited = Seat::ALL.into_iter().filter(|&it| !game.ready[it]).filter_map(|it| people[it]);
    let pin = Pin { due_at: Some(ready_by), ..Pin::new("🔔", say!(language, "pin-call")) };
    Message::new(lines([
        heading,
        say!(
            language,
            if there.first && there.second { "tournament-press-ready" } else { "tournament-claim" },
            when = countdown(language, ready_by)
        ),
    ]))
    .pinging([people.first, people.second].into_iter().flatten())
    .pinned(pin.waiting_for(awaited))
    .expiring(Expiry::At(ready_by + SUMMONS_OVERDUE_BY))
    .with_buttons([ready].into_iter().chain(is_arena.then(|| arena::pause_button(tournament))))
}
