//! A start after a wait: `3d`, `in 1h 30m`, `1.5 hours`, `一个半小时后`.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{StartsError, number, without};
use crate::table::TimeControl;

const WAITS: RangeInclusive<Duration> = Duration::from_mins(1)..=Duration::from_hours(30 * 24);
const WEEKS: [&str; 9] = ["w", "wk", "week", "weeks", "周", "週", "星期", "礼拜", "禮拜"];
const SPELT_OUT: [(&str, &str); 8] = [
    ("half an ", "0.5"),
    (" and ", ""),
    ("个半", "半"),
    ("個半", "半"),
    ("个", ""),
    ("個", ""),
    ("钟头", "小时"),
    ("鐘頭", "小時"),
];

pub fn read(text: &str) -> Result<Duration, StartsError> {
    let text = SPELT_OUT.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let mut rest = without(&text, &["in "]).trim_end_matches(['以', '之', '后', '後']);
    let mut seconds = 0.0;
    loop {
        let (count, after) = count(rest).ok_or(StartsError::Unreadable)?;
        let (unit, after) = after.split_at(after.find(count_may_begin).unwrap_or(after.len()));
        seconds += count * length_of(unit.trim()).ok_or(StartsError::Unreadable)?.as_secs_f64();
        rest = after;
        if rest.is_empty() {
            let wait = Duration::try_from_secs_f64(seconds.round()).ok();
            return wait.filter(|it| WAITS.contains(it)).ok_or(StartsError::OutOfRange);
        }
    }
}

fn count_may_begin(c: char) -> bool {
    number::<u32>(&c.to_string()).is_some()
}

/// `2`, `1.5`, `an`, `半` or `一半`, and what follows it.
fn count(text: &str) -> Option<(f64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let (whole, rest) = match text[..text.len() - rest.len()].parse() {
        Ok(decimal) => (decimal, rest),
        Err(_) if text.starts_with('半') => (0.0, text),
        Err(_) if let Some(("a" | "an", rest)) = text.split_once(' ') => (1.0, rest),
        Err(_) => number::<u32>(text).map(|(whole, rest)| (whole.into(), rest))?,
    };
    Some(rest.strip_prefix('半').map_or((whole, rest), |rest| (whole + 0.5, rest)))
}

/// The units are a week, and those of a clock.
fn length_of(unit: &str) -> Option<Duration> {
    if WEEKS.contains(&unit) {
        return Some(Duration::from_hours(7 * 24));
    }
    // Ten, since a clock allows no less than ten seconds.
    let Ok(TimeControl::PerTurn(ten)) = format!("10{unit}").parse() else { return None };
    Some(ten / 10)
}
