//! What is said of a start at a set time, and of a series.

use super::messages::{heading, join_button};
use crate::club::settings::zone::Zone;
use crate::club::tournaments::{CalledOff, Repeat, Schedule, Tournament};
use crate::ids::PersonId;
use crate::platform::Message;
use crate::rich_text::{countdown, date_and_time, lines, mention, role_mention};
use crate::words::{Language, say};

/// When it starts, and how it repeats.
pub fn when(language: Language, schedule: Schedule) -> String {
    let (at, when) = (date_and_time(schedule.starts_at), countdown(language, schedule.starts_at));
    let time = schedule.local.strftime("%H:%M").to_string();
    let repeats = schedule.repeat.map(|repeat| match repeat {
        Repeat::Daily => say!(language, "night-daily", time = time),
        Repeat::Weekly => {
            let day = schedule.local.weekday().to_monday_one_offset();
            say!(language, "night-weekly", day = day, time = time)
        }
    });
    lines([say!(language, "night-starts", at = at, when = when), repeats.unwrap_or_default()])
}

/// Tells the organiser how their words were read.
pub fn created(language: Language, schedule: Schedule, zone: &Zone) -> Message {
    let at = schedule.local.strftime("%Y-%m-%d %H:%M").to_string();
    Message::new(lines([
        say!(language, "night-created", at = at, zone = zone.name()),
        if *zone == Zone::default() { say!(language, "night-no-zone") } else { String::new() },
        schedule.repeat.map(|_| say!(language, "night-series-created")).unwrap_or_default(),
    ]))
}

/// Pings the role, and `people`. `None` if there is nobody to tell.
pub fn reminder(tournament: &Tournament, people: Vec<PersonId>) -> Option<Message> {
    let (language, role) = (tournament.terms.language, tournament.ping);
    let mentions = role.map(role_mention).into_iter().chain(people.iter().copied().map(mention));
    let mentions = Some(mentions.collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty())?;
    let news = match tournament.schedule.map(|it| it.starts_at) {
        None => say!(language, "night-open"),
        Some(at) if at > tournament.joining_until => {
            say!(language, "night-put-off", when = countdown(language, at))
        }
        Some(at) => say!(language, "night-soon", when = countdown(language, at)),
    };
    let message =
        Message { pinged_role: role, ..Message::new(lines([heading(tournament), news, mentions])) };
    Some(message.pinging(people).with_buttons([join_button(tournament)]))
}

/// Why the tournament did not start. `None` if it did, or if someone cancelled it.
pub fn why_off(tournament: &Tournament) -> Option<String> {
    let language = tournament.terms.language;
    Some(match tournament.schedule?.called_off? {
        CalledOff::TooFew => {
            let (count, fewest) = (tournament.entrants.len(), *tournament.format.size().start());
            say!(language, "night-too-few", count = count, fewest = fewest)
        }
        CalledOff::Missed => say!(language, "night-missed"),
    })
}

pub fn called_off(tournament: &Tournament) -> Option<Message> {
    Some(Message::new(lines([heading(tournament), why_off(tournament)?])))
}

pub fn series_stopped(tournament: &Tournament) -> Message {
    let language = tournament.terms.language;
    Message::new(if tournament.schedule.is_some_and(|it| it.is_deserted()) {
        say!(language, "night-deserted", count = Schedule::MOST_EMPTY)
    } else {
        say!(language, "night-not-allowed")
    })
}
