//! When a tournament is to start, as people type it.
//!
//! `interim` and `parse_datetime` read neither `tonight 8pm`, `sat noon` nor `1.5 hours`, and cannot
//! say that a text is unclear. So English is read here too.

mod day;
#[cfg(test)]
mod tests;
mod time_of_day;
mod wait;

use std::str::FromStr;
use std::time::Duration;

use jiff::civil::{DateTime, Weekday};
use jiff::{SignedDuration, Span};
use unicode_normalization::UnicodeNormalization;

use self::day::TypedDay;
use self::time_of_day::Hours;
use crate::club::settings::zone::Zone;
use crate::time::Timestamp;

const FURTHEST: Duration = Duration::from_hours(366 * 24);
const LONGEST_TEXT: usize = 60;
const CHINESE_DIGITS: &str = "零一二三四五六七八九";
/// The hour of a game night, which is offered for a day with no time.
const EVENING: SignedDuration = SignedDuration::from_hours(20);

/// All that a text may mean. That depends on the zone and the time, so it is chosen later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Starts {
    readings: Vec<Reading>,
    /// A part was left out and filled in, so even a single reading is only offered.
    is_guess: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reading {
    After(Duration),
    Exactly(Timestamp),
    /// The time since that day's midnight, which a late night takes past 24 hours.
    At(TypedDay, SignedDuration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartsError {
    Unreadable,
    OutOfRange,
    Past(Timestamp),
    /// The local times that may be meant, earliest first.
    Unclear([Option<DateTime>; 4]),
}

impl Starts {
    pub const NIGHT_HOUR: i64 = EVENING.as_hours();

    /// The next evening on that day of the week.
    pub fn night(weekday: Weekday) -> Self {
        Self { readings: vec![Reading::At(TypedDay::Weekday(weekday), EVENING)], is_guess: false }
    }

    /// The one time after `now` that it means, as an instant and as the zone's local time.
    pub fn resolve(
        &self,
        zone: &Zone,
        now: Timestamp,
    ) -> Result<(Timestamp, DateTime), StartsError> {
        let resolved = || self.readings.iter().map(|it| it.resolve(zone, now));
        let mut times = Vec::from_iter(resolved().flatten());
        times.sort();
        times.dedup();
        match times[..] {
            [] => resolved().next_back().unwrap_or(Err(StartsError::Unreadable)),
            [time] if !self.is_guess => Ok(time),
            _ => Err(StartsError::Unclear(std::array::from_fn(|it| Some(times.get(it)?.1)))),
        }
    }
}

impl Reading {
    fn resolve(self, zone: &Zone, now: Timestamp) -> Result<(Timestamp, DateTime), StartsError> {
        let (at, local) = match self {
            Self::After(wait) => (now + wait, zone.local(now + wait)),
            Self::Exactly(at) => (at, zone.local(at)),
            Self::At(day, time) => {
                let timed = |date| {
                    let local = DateTime::from(date).saturating_add(time);
                    (zone.when(local.date(), local.time()), local)
                };
                let today = zone.local(now).date();
                // Yesterday's night may not be over.
                let mut dates =
                    today.yesterday().unwrap_or(today).series(Span::new().days(1)).take(368);
                let date = day
                    .fixed(today)
                    .or_else(|| dates.find(|&it| day.fits(it) && timed(it).0 > now));
                timed(date.ok_or(StartsError::OutOfRange)?)
            }
        };
        match at {
            at if at <= now => Err(StartsError::Past(at)),
            at if at > now + FURTHEST => Err(StartsError::OutOfRange),
            at => Ok((at, local)),
        }
    }
}

impl FromStr for Starts {
    type Err = StartsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.nfkc().collect::<String>().to_lowercase();
        let text = without(text.trim(), &["every ", "每天", "每"]);
        if text.chars().count() > LONGEST_TEXT {
            return Err(StartsError::Unreadable);
        }
        if let Some(at) = timestamp_tag(text) {
            return Ok(Self { readings: vec![Reading::Exactly(at)], is_guess: false });
        }
        let Some(mut starts) = day_and_time(text) else {
            return Ok(Self { readings: vec![Reading::After(wait::read(text)?)], is_guess: false });
        };
        // `15日` is a date, and also fifteen days.
        starts.readings.extend(wait::read(text).map(Reading::After));
        Ok(starts)
    }
}

/// A time that was copied from a message in Discord: `t`, the Unix time and a style, in angle brackets.
fn timestamp_tag(text: &str) -> Option<Timestamp> {
    let mut parts = text.strip_prefix('<')?.strip_suffix('>')?.strip_prefix("t:")?.split(':');
    Some(Timestamp(i64::from(parts.next()?.parse::<u32>().ok()?) * 1000))
}

/// Tries each way to cut the text into a day and a time, in either order.
fn day_and_time(text: &str) -> Option<Starts> {
    let (text, hours) = Hours::take_from(text);
    let is_in_a_word = |at: usize| {
        let pair = text.as_bytes().get(at.wrapping_sub(1)..=at).unwrap_or(b" ");
        pair.iter().all(u8::is_ascii_digit) || pair.iter().all(u8::is_ascii_alphabetic)
    };
    let cuts =
        (0..=text.len()).filter(|&at| !is_in_a_word(at)).filter_map(|at| text.split_at_checked(at));
    if let Some(days) = day::read(bare(&text)).filter(|it| it[..] != [TypedDay::Any]) {
        let readings = days.into_iter().map(|day| Reading::At(day, hours.usual()));
        return Some(Starts { readings: readings.collect(), is_guess: true });
    }
    let mut readings = Vec::new();
    for (day, time) in cuts.flat_map(|(a, b)| [(a, b), (b, a)]) {
        let Some((days, times)) = day::read(bare(day)).zip(hours.read(bare(time))) else {
            continue;
        };
        for (&day, &time) in days.iter().flat_map(|day| times.iter().map(move |time| (day, time))) {
            // Just after midnight, "tonight at 1" may be the night that has begun.
            if day == TypedDay::Ahead(0) && time.as_hours() >= 24 {
                readings.push(Reading::At(TypedDay::Ahead(-1), time));
            }
            readings.push(Reading::At(day, time));
        }
    }
    (!readings.is_empty()).then_some(Starts { readings, is_guess: false })
}

/// Without the words that join a day to a time.
fn bare(text: &str) -> &str {
    let text = text.trim_matches([' ', ',', '的']);
    let is_iso_time = text.strip_prefix('t').is_some_and(|it| it.starts_with(char::is_numeric));
    without(&text[usize::from(is_iso_time)..], &["at ", "on ", "@"])
}

fn after_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix))
}

fn without<'a>(text: &'a str, prefixes: &[&str]) -> &'a str {
    after_any(text, prefixes).unwrap_or(text).trim_start()
}

/// The number that `text` begins with, in digits or in Chinese up to 99, and what follows it.
fn number<T: TryFrom<usize>>(text: &str) -> Option<(T, &str)> {
    fn digit(text: &str) -> Option<(usize, &str)> {
        let mut chars = text.chars();
        let first = chars.next().map(|c| if matches!(c, '两' | '兩') { '二' } else { c })?;
        Some((CHINESE_DIGITS.chars().position(|c| c == first)?, chars.as_str()))
    }
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let (value, rest) = if rest.len() < text.len() {
        (text[..text.len() - rest.len()].parse().ok()?, rest)
    } else {
        let (tens, after) = digit(text).unwrap_or((1, text));
        match after.strip_prefix('十') {
            Some(after) => digit(after).map_or((10 * tens, after), |(n, it)| (10 * tens + n, it)),
            None => digit(text)?,
        }
    };
    Some((T::try_from(value).ok()?, rest))
}
