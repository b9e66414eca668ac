//! The time of a start: `20:00`, `8.30pm`, `noon`, `晚上八点半`.

use std::ops::RangeInclusive;

use jiff::SignedDuration;

use super::{EVENING, number};

/// A night goes on past midnight, up to this hour of its day.
const LAST_HOUR: i64 = 26;
/// Is left in place of `am` or `pm`, so that the 8 of `12 march 8pm` cannot be read as a day.
const MARK: &str = "^";
/// Words that hold another, and so are spelt out first.
const SPELT_OUT: [(&str, &str); 8] = [
    ("afternoon", "下午"),
    ("12 noon", "noon"),
    ("noon", "12pm"),
    ("12 midnight", "midnight"),
    ("midnight", "24:00"),
    ("tonight", "today night"),
    (" in the ", " "),
    ("o'clock", ""),
];
/// Each part of the day, with the hours that it can mean.
const PARTS_OF_DAY: [(&[&str], &[RangeInclusive<i64>]); 5] = [
    (&["a.m.", "am", "凌晨"], &[0..=11, 24..=LAST_HOUR]),
    (&["morning", "上午", "早上", "早晨", "早"], &[1..=11]),
    (&["中午"], &[11..=14]),
    (&["p.m.", "pm", "下午"], &[12..=23]),
    (
        &["evening", "at night", "night", "晚上", "傍晚", "夜里", "夜裡", "晚", "夜"],
        &[16..=LAST_HOUR],
    ),
];

/// The hours that a text's words allow. `None` if it names no part of the day.
pub struct Hours(Option<Vec<i64>>);

impl Hours {
    /// Takes such words out of the text, wherever they stand.
    pub fn take_from(text: &str) -> (String, Self) {
        let mut text =
            SPELT_OUT.iter().fold(text.to_owned(), |it, (from, to)| it.replace(from, to));
        let mut hours = None;
        for (words, allowed) in PARTS_OF_DAY {
            for word in words {
                if text.contains(word) {
                    let is_suffix = word.trim_end_matches('.').ends_with('m');
                    text = text.replace(word, if is_suffix { MARK } else { " " });
                    let hours = hours.get_or_insert_with(|| Vec::from_iter(0..=LAST_HOUR));
                    hours.retain(|hour| allowed.iter().any(|it| it.contains(hour)));
                }
            }
        }
        (text, Self(hours))
    }

    /// What to offer when no hour was given: the allowed one that is nearest to the evening.
    pub fn usual(&self) -> SignedDuration {
        let nearest = self.0.iter().flatten().min_by_key(|hour| hour.abs_diff(EVENING.as_hours()));
        nearest.map_or(EVENING, |&hour| SignedDuration::from_hours(hour))
    }

    /// What the whole text may mean, as times since midnight.
    pub fn read(&self, text: &str) -> Option<Vec<SignedDuration>> {
        let text = text.replace(' ', "").replace(MARK, "");
        let (hour, rest): (i64, _) = number(&text).filter(|it| it.0 <= 24)?;
        let minute =
            match (rest.strip_prefix([':', '.']), rest.strip_prefix(['点', '點', '时', '時'])) {
                (Some(digits), _) if digits.len() == 2 => {
                    number(digits).filter(|it| it.1.is_empty())?.0
                }
                (_, Some("" | "整" | "钟" | "鐘")) => 0,
                (_, Some("半")) => 30,
                (_, Some(rest)) => {
                    number(rest.trim_start_matches('零')).filter(|it| matches!(it.1, "" | "分"))?.0
                }
                _ if rest.is_empty() => 0,
                _ => return None,
            };
        let hours = match &self.0 {
            Some(allowed) => {
                let fits = |it: &&i64| **it == hour || (hour <= 12 && *it % 12 == hour % 12);
                vec![*allowed.iter().find(fits)?]
            }
            // With a colon or a leading zero it is a time of the 24-hour clock.
            None if (1..=12).contains(&hour)
                && !rest.starts_with(':')
                && !text.starts_with('0') =>
            {
                vec![hour, hour + 12]
            }
            None => vec![hour],
        };
        let time = |hour| SignedDuration::from_mins(60 * hour + minute);
        (minute < 60).then(|| hours.into_iter().map(time).collect())
    }
}
