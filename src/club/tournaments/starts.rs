//! When a tournament is to start, as people type it.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use jiff::civil::{Date, DateTime, Time, Weekday};
use unicode_normalization::UnicodeNormalization;

use crate::club::settings::zone::Zone;
use crate::table::{TimeControl, TimeControlError};
use crate::time::Timestamp;

const WAITS: RangeInclusive<Duration> = Duration::from_secs(60)..=Duration::from_secs(30 * 86_400);
const FURTHEST: Duration = Duration::from_secs(366 * 86_400);

const ENGLISH_DAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const CHINESE_WEEK: [&str; 5] = ["周", "週", "星期", "礼拜", "禮拜"];
const CHINESE_DIGITS: &str = "零一二三四五六七八九";
/// The 晚 of 今晚 is left to be read with the hour.
const DAYS_AHEAD: [(&str, usize); 8] = [
    ("today", 0),
    ("tomorrow", 1),
    ("今天", 0),
    ("明天", 1),
    ("后天", 2),
    ("後天", 2),
    ("今", 0),
    ("明", 1),
];
/// Each part of the day, with the hours that it can mean.
const PARTS_OF_DAY: [(&[&str], RangeInclusive<i8>); 5] = [
    (&["am", "凌晨"], 0..=11),
    (&["上午", "早上", "早"], 1..=11),
    (&["中午"], 11..=14),
    (&["pm", "下午"], 12..=23),
    (&["晚上", "傍晚", "晚"], 16..=23),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starts {
    After(Duration),
    At(TypedDay, Time),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedDay {
    Any,
    Ahead(usize),
    Weekday(Weekday),
    Yearly { month: i8, day: i8 },
    Date(Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartsError {
    Unreadable,
    OutOfRange,
    Past(Timestamp),
}

impl Starts {
    pub fn next(weekday: Weekday, time: Time) -> Self {
        Self::At(TypedDay::Weekday(weekday), time)
    }

    /// The first matching time after `now`, as an instant and as the zone's local time.
    pub fn resolve(
        self,
        zone: &Zone,
        now: Timestamp,
    ) -> Result<(Timestamp, DateTime), StartsError> {
        let (day, time) = match self {
            Self::After(wait) => return Ok((now + wait, zone.local(now + wait))),
            Self::At(day, time) => (day, time),
        };
        let mut dates = zone.local(now).date().series(jiff::Span::new().days(1)).take(367);
        let is_ahead = |date: &Date| zone.when(*date, time) > now;
        let date = match day {
            TypedDay::Any => dates.find(is_ahead),
            TypedDay::Ahead(days) => dates.nth(days),
            TypedDay::Weekday(weekday) => dates.filter(|it| it.weekday() == weekday).find(is_ahead),
            TypedDay::Yearly { month, day } => {
                dates.filter(|it| (it.month(), it.day()) == (month, day)).find(is_ahead)
            }
            TypedDay::Date(date) => Some(date),
        };
        let date = date.ok_or(StartsError::OutOfRange)?;
        match zone.when(date, time) {
            at if at <= now => Err(StartsError::Past(at)),
            at if at > now + FURTHEST => Err(StartsError::OutOfRange),
            at => Ok((at, date.to_datetime(time))),
        }
    }
}

impl FromStr for Starts {
    type Err = StartsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.nfkc().collect::<String>().to_lowercase();
        let text = without(text.trim(), &["every ", "每天", "每"]);
        let (day, rest) = day(text).unwrap_or((TypedDay::Any, text));
        match time(without(rest.trim_start_matches([' ', ',']), &["at "])) {
            Some(time) => Ok(Self::At(day, time)),
            None => wait(text).map(Self::After),
        }
    }
}

fn after_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix))
}

fn without<'a>(text: &'a str, prefixes: &[&str]) -> &'a str {
    after_any(text, prefixes).unwrap_or(text).trim_start()
}

/// `3d`, `in 1h 30m`, `两个小时后`. The units are those of a clock.
fn wait(text: &str) -> Result<Duration, StartsError> {
    let text = text.replace(['个', '個'], "");
    let mut rest = without(&text, &["in "]).trim_end_matches(['以', '之', '后', '後']);
    let mut total = Duration::ZERO;
    loop {
        let (count, after): (u32, _) = number(rest).ok_or(StartsError::Unreadable)?;
        let end = after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len());
        total += match format!("{count}{}", &after[..end]).parse() {
            Ok(TimeControl::PerTurn(time)) => time,
            Err(TimeControlError::OutOfRange) => return Err(StartsError::OutOfRange),
            _ => return Err(StartsError::Unreadable),
        };
        rest = &after[end..];
        if rest.is_empty() {
            return Some(total).filter(|it| WAITS.contains(it)).ok_or(StartsError::OutOfRange);
        }
    }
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

/// The day that `text` begins with, and what follows it.
fn day(text: &str) -> Option<(TypedDay, &str)> {
    let ahead = |&(word, days)| Some((TypedDay::Ahead(days), text.strip_prefix::<&str>(word)?));
    DAYS_AHEAD.iter().find_map(ahead).or_else(|| weekday(text)).or_else(|| date(text))
}

fn weekday(text: &str) -> Option<(TypedDay, &str)> {
    let (index, rest) = if let Some(rest) = after_any(text, &CHINESE_WEEK) {
        let mut chars = rest.chars();
        let name = chars.next().map(|c| if c == '天' { '日' } else { c })?;
        ("一二三四五六日".chars().position(|c| c == name)?, chars.as_str())
    } else {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let word = Some(&text[..text.len() - rest.len()]).filter(|word| word.len() >= 3)?;
        (ENGLISH_DAYS.iter().position(|name| name.starts_with(word))?, rest)
    };
    Some((TypedDay::Weekday(Weekday::from_monday_zero_offset(index.try_into().ok()?).ok()?), rest))
}

/// Parses a date. Only the 月 history may omit the year, since `1/8` is ambiguous.
fn date(text: &str) -> Option<(TypedDay, &str)> {
    let (first, rest): (i16, _) = number(text)?;
    let (day, rest) = if let Some(rest) = rest.strip_prefix('月') {
        let (month, (day, rest)) = (first.try_into().ok()?, number(rest)?);
        // A leap year has every date.
        Date::new(2000, month, day).ok()?;
        (TypedDay::Yearly { month, day }, rest)
    } else {
        let (month, rest) = number(rest.strip_prefix(['-', '/', '.', '年'])?)?;
        let (day, rest) = number(rest.strip_prefix(['-', '/', '.', '月'])?)?;
        (TypedDay::Date(Date::new(first, month, day).ok().filter(|_| first >= 2000)?), rest)
    };
    Some((day, without(rest, &["日", "号", "號", "t"])))
}

/// `20:00`, `8pm`, `晚上八点半`. A bare number is no time.
fn time(text: &str) -> Option<Time> {
    let text = text.replace(' ', "");
    let part = PARTS_OF_DAY.iter().find_map(|(words, hours)| {
        let strip = |word: &&str| text.strip_prefix(word).or(text.strip_suffix(word));
        Some((words.iter().find_map(strip)?, hours))
    });
    let (hour, rest): (i8, _) = number(part.map_or(text.as_str(), |(rest, _)| rest))?;
    let minute = match (rest.strip_prefix(':'), rest.strip_prefix(['点', '點'])) {
        (Some(digits), _) if digits.len() == 2 => digits.parse().ok()?,
        (_, Some("" | "整" | "钟" | "鐘")) => 0,
        (_, Some("半")) => 30,
        (_, Some(rest)) => number(rest).filter(|(_, unit)| matches!(*unit, "" | "分"))?.0,
        _ if rest.is_empty() && part.is_some() => 0,
        _ => return None,
    };
    let hour = match part {
        Some((_, hours)) if hour <= 12 => {
            [hour % 12, hour % 12 + 12].into_iter().find(|hour| hours.contains(hour))?
        }
        Some((_, hours)) => Some(hour).filter(|hour| hours.contains(hour))?,
        None => hour,
    };
    Time::new(hour, minute, 0, 0).ok()
}

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};

    use super::*;
    use crate::testing::for_all;

    /// It is noon on Wednesday 6 January 2027 in Shanghai.
    fn read(text: &str) -> Result<String, StartsError> {
        let zone = Zone::from_name("Asia/Shanghai").unwrap();
        let now = zone.when(date(2027, 1, 6), time(12, 0, 0, 0));
        let (at, local) = text.parse::<Starts>()?.resolve(&zone, now)?;
        assert!(at > now && zone.local(at) == local);
        Ok(local.strftime("%m-%d %H:%M").to_string())
    }

    #[test]
    fn waits_and_times_are_read_in_three_languages() {
        for (expected, texts) in [
            ("01-09 12:00", "3d|in 3 days|３天|三天后|72h"),
            ("01-06 13:30", "1h30m|1h 30m|90分鐘後|一个小时30分钟"),
            ("01-06 20:00", "20:00|20：00|8pm|8:00 PM|今晚8点|晚上八點|today at 20:00|每天20点"),
            ("01-07 09:30", "9:30|明天 09:30|明早九点半|tomorrow 9:30am|上午9点30分"),
            ("01-07 00:00", "0:00|12am|凌晨12点"),
            (
                "01-08 20:00",
                "fri 20:00|Friday, 8pm|周五 20:00|週五20：00|每周五晚上八点|星期五二十点",
            ),
            ("01-08 20:00", "2027-01-08 20:00|2027-01-08T20:00|2027/1/8 20:00|2027年1月8日 20:00"),
            ("01-08 20:00", "1月8號晚上8點|后天 20:00"),
            ("01-10 12:00", "sun 12pm|禮拜天中午12點|周日12:00"),
            ("01-13 12:00", "wed 12:00"),
        ] {
            for text in texts.split('|') {
                assert_eq!(read(text).as_deref(), Ok(expected), "{text}");
            }
        }
    }

    #[test]
    fn what_is_unclear_or_out_of_reach_is_refused() {
        let unclear =
            "|20|fri|25:00|20:5|1/8 20:00|2027-02-30 20:00|晚上12点|13am|10+5|下周五 20:00";
        for text in unclear.split('|') {
            assert_eq!(read(text), Err(StartsError::Unreadable), "{text}");
        }
        for text in ["30s", "31d", "2028-06-01 20:00"] {
            assert_eq!(read(text), Err(StartsError::OutOfRange), "{text}");
        }
        for text in ["today 11:00", "2027-01-05 20:00"] {
            assert!(matches!(read(text), Err(StartsError::Past(_))), "{text}");
        }
    }

    #[test]
    fn any_text_is_refused_or_lies_ahead() {
        let texts = r"([0-9]{1,4}|:|-| |d|pm|fri|周|五|十|点|月|晚|今|\PC){0,8}";
        for_all(3000, texts, |text| drop(read(&text)));
    }
}
