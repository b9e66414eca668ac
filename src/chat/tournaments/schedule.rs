//! What is said of a start at a set time, and of a series.

use jiff::civil::DateTime;

use super::messages::{heading, join_button};
use crate::app::tournaments::Created;
use crate::chat::press::Press;
use crate::club::settings::zone::Zone;
use crate::club::tournaments::{
    CalledOff, Repeat, Schedule, Stage, Starts, StartsError, Tournament,
};
use crate::ids::PersonId;
use crate::platform::{Completion, Message};
use crate::rich_text::{countdown, date_and_time, lines, mention, role_mention, small};
use crate::time::Timestamp;
use crate::words::{Language, say};

const USUAL_STARTS: [&str; 4] = ["20:00", "tomorrow 20:00", "fri 20:00", "sat 20:00"];

/// When it starts, and how it repeats. `None` where the organiser starts it.
pub fn when(language: Language, tournament: &Tournament, zone: &Zone) -> Option<String> {
    let schedule = tournament.schedule?;
    let (at, when) = (date_and_time(schedule.starts_at), countdown(language, schedule.starts_at));
    let time = schedule.local.strftime("%H:%M").to_string();
    let repeats = schedule.repeat.map(|repeat| {
        let every = match repeat {
            Repeat::Daily => say!(language, "night-daily", time = time),
            Repeat::Weekly => {
                say!(language, "night-weekly", day = weekday(language, schedule.local), time = time)
            }
        };
        let key = if tournament.is_at_an_old_hour(zone) {
            "night-repeats-later"
        } else {
            "night-repeats"
        };
        say!(language, key, every = every, zone = zone.name())
    });
    Some(lines([say!(language, "night-starts", at = at, when = when), repeats.unwrap_or_default()]))
}

fn weekday(language: Language, local: DateTime) -> String {
    say!(language, "weekday", day = local.weekday().to_monday_one_offset())
}

/// In the form that `starts` takes.
pub fn typed(local: DateTime) -> String {
    local.strftime("%Y-%m-%d %H:%M").to_string()
}

/// The date and hour that a start means, or each that it may mean.
pub fn completions(language: Language, text: &str, zone: &Zone, now: Timestamp) -> Vec<Completion> {
    let suggest = |value: String, local| {
        let date = Some(typed(local)).filter(|date| *date != value).map(|date| date + " ");
        let label = format!(
            "{value} · {}{} · {}",
            date.unwrap_or_default(),
            weekday(language, local),
            zone.name()
        );
        Completion { label, value }
    };
    let read = |text: &str| text.parse::<Starts>()?.resolve(zone, now);
    match read(text) {
        Ok((_, local)) => vec![suggest(text.to_owned(), local)],
        Err(StartsError::Unclear(readings)) => {
            readings.into_iter().flatten().map(|local| suggest(typed(local), local)).collect()
        }
        Err(_) if text.is_empty() => {
            let usual = USUAL_STARTS.into_iter().filter_map(|text| read(text).ok());
            let mut usual = Vec::from_iter(usual.map(|(_, local)| local));
            usual.sort();
            usual.dedup();
            usual.into_iter().map(|local| suggest(typed(local), local)).collect()
        }
        Err(_) => Vec::new(),
    }
}

/// Tells the organiser how their words were read.
pub fn created(
    language: Language,
    Created { schedule, zone, series_starts_at }: &Created,
) -> Message {
    let opened = schedule.map_or(say!(language, "tournament-created"), |it| {
        say!(language, "night-created", at = typed(it.local), zone = zone.name())
    });
    let notes = [
        schedule.filter(|_| *zone == Zone::default()).map(|_| say!(language, "night-no-zone")),
        schedule.and_then(|it| it.repeat).map(|_| say!(language, "night-series-created")),
        series_starts_at.map(|at| say!(language, "night-beside", when = countdown(language, at))),
    ];
    Message::new(lines([opened].into_iter().chain(notes.into_iter().flatten())))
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
    let starts_at = tournament.announced_start().0;
    let join = join_button(tournament, Press::JoinInTime { tournament: tournament.id, starts_at });
    Some(message.pinging(people).with_buttons([join]))
}

/// Takes the place of a reminder whose start has come, or is off.
pub fn old_reminder(tournament: &Tournament) -> Message {
    let key = match tournament.stage {
        Stage::Joining => "night-was-moved",
        Stage::Cancelled if tournament.pairings.is_empty() => "night-was-off",
        _ => "night-has-begun",
    };
    Message::new(lines([heading(tournament), small(&say!(tournament.terms.language, key))]))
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
