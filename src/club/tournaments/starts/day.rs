//! The day of a start: `tomorrow`, `fri`, `March 12`, `下周五`, `2027-01-08`.

use jiff::Span;
use jiff::civil::{Date, Weekday};

use super::{after_any, number, without};

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const CHINESE_WEEK: [&str; 5] = ["周", "週", "星期", "礼拜", "禮拜"];
/// The 晚 of 今晚 has been taken as the part of the day.
const DAYS_AHEAD: [&[&str]; 3] = [
    &["today", "this", "今天", "今日", "今"],
    &["tomorrow", "tmr", "明天", "明日", "明"],
    &["后天", "後天"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedDay {
    Any,
    Ahead(i8),
    Weekday(Weekday),
    /// This week is 0, and begins on Monday.
    InWeek(i8, Weekday),
    Monthly(i8),
    Yearly {
        month: i8,
        day: i8,
    },
    Date(Date),
}

impl TypedDay {
    /// `None` for a day that comes round again, of which the next is meant.
    pub fn fixed(self, today: Date) -> Option<Date> {
        let ahead = |days: i8| Some(today.saturating_add(Span::new().days(days)));
        match self {
            Self::Ahead(days) => ahead(days),
            Self::InWeek(weeks, weekday) => {
                let [from, to] = [today.weekday(), weekday].map(Weekday::to_monday_zero_offset);
                ahead(7 * weeks + to - from)
            }
            Self::Date(date) => Some(date),
            Self::Any | Self::Weekday(_) | Self::Monthly(_) | Self::Yearly { .. } => None,
        }
    }

    pub fn fits(self, date: Date) -> bool {
        match self {
            Self::Weekday(weekday) => date.weekday() == weekday,
            Self::Monthly(day) => date.day() == day,
            Self::Yearly { month, day } => (date.month(), date.day()) == (month, day),
            Self::Any | Self::Ahead(_) | Self::InWeek(..) | Self::Date(_) => true,
        }
    }
}

/// What the whole text may mean.
pub fn read(text: &str) -> Option<Vec<TypedDay>> {
    if text.is_empty() {
        return Some(vec![TypedDay::Any]);
    }
    if let Some(weekday) = text.strip_prefix("next ").and_then(weekday) {
        return Some(vec![TypedDay::Weekday(weekday), TypedDay::InWeek(1, weekday)]);
    }
    let in_week =
        |weeks, words: &[&str]| Some(TypedDay::InWeek(weeks, weekday(after_any(text, words)?)?));
    let day = (0..).zip(DAYS_AHEAD).find(|(_, words)| words.contains(&text));
    let day = day
        .map(|(days, _)| TypedDay::Ahead(days))
        .or_else(|| weekday(without(text, &["this "])).map(TypedDay::Weekday))
        .or_else(|| in_week(0, &["这个", "這個", "这", "這", "本"]))
        .or_else(|| in_week(1, &["下个", "下個", "下"]))
        .or_else(|| english_date(text))
        .or_else(|| date(text));
    Some(vec![day?])
}

/// Which of the names the word is, or is three or more letters of. The first is 1.
fn named(names: &[&str], word: &str) -> Option<i8> {
    let word = Some(word.trim_end_matches('.')).filter(|it| it.len() >= 3)?;
    (1..).zip(names).find_map(|(number, name)| name.starts_with(word).then_some(number))
}

fn weekday(text: &str) -> Option<Weekday> {
    let number = match after_any(text, &CHINESE_WEEK) {
        Some("日" | "天") => 7,
        Some(rest) => number(rest).filter(|(_, rest)| rest.is_empty())?.0,
        None => named(&WEEKDAYS, text.strip_suffix('s').unwrap_or(text))?,
    };
    Weekday::from_monday_one_offset(number).ok()
}

/// `friday march 12`, `12th of march 2027`, `the 12th`.
fn english_date(text: &str) -> Option<TypedDay> {
    let words = text.split([' ', ',']).filter(|word| !["", "the", "of"].contains(word));
    let words = words.skip_while(|word| named(&WEEKDAYS, word).is_some());
    let ordinal = |word| number(word).filter(|(_, it)| ["st", "nd", "rd", "th"].contains(it));
    let day = |word| ordinal(word).or(number(word).filter(|it| it.1.is_empty())).map(|it| it.0);
    let (one, other, year) = match Vec::from_iter(words)[..] {
        [word] => return ordinal(word).map(|(day, _)| TypedDay::Monthly(day)),
        [one, other] => (one, other, None),
        [one, other, year] => (one, other, Some(year.parse().ok()?)),
        _ => return None,
    };
    let read = |month, number| named(&MONTHS, month).zip(day(number));
    let (month, day) = read(one, other).or_else(|| read(other, one))?;
    checked(year, month, day)
}

/// `2027-01-08`, `1月8日`, `8号`. Digits alone need their year, since `1/8` is ambiguous.
fn date(text: &str) -> Option<TypedDay> {
    let bare = text.strip_suffix(['日', '号', '號']).unwrap_or(text);
    let (first, rest): (i16, _) = number(bare)?;
    let last = |text| number(text).filter(|(_, rest)| rest.is_empty()).map(|it| it.0);
    if rest.is_empty() {
        (bare != text).then_some(TypedDay::Monthly(first.try_into().ok()?))
    } else if let Some(rest) = rest.strip_prefix('月') {
        checked(None, first.try_into().ok()?, last(rest)?)
    } else {
        let (month, rest) = number(rest.strip_prefix(['-', '/', '.', '年'])?)?;
        checked(Some(first), month, last(rest.strip_prefix(['-', '/', '.', '月'])?)?)
    }
}

fn checked(year: Option<i16>, month: i8, day: i8) -> Option<TypedDay> {
    // A leap year has every date.
    let date = Date::new(year.unwrap_or(2000), month, day).ok().filter(|it| it.year() >= 2000)?;
    Some(year.map_or(TypedDay::Yearly { month, day }, |_| TypedDay::Date(date)))
}
