//! A server's time zone, by which its days and weeks begin.

use jiff::Span;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

use crate::time::Timestamp;

/// Suggested first, each with words that people look for and its name lacks.
const COMMON: [(&str, &str); 14] = [
    ("Asia/Shanghai", "beijing china 北京 上海 中国 中國"),
    ("Asia/Taipei", "taiwan 台北 臺北 台湾 台灣 臺灣"),
    ("Asia/Hong_Kong", "香港"),
    ("Asia/Singapore", "新加坡"),
    ("Asia/Kuala_Lumpur", "malaysia 吉隆坡 马来西亚 馬來西亞"),
    ("Asia/Tokyo", "japan 东京 東京 日本"),
    ("Asia/Kolkata", "india delhi 印度"),
    ("Australia/Sydney", "悉尼 雪梨"),
    ("Europe/London", "britain 伦敦 倫敦"),
    ("Europe/Berlin", "germany 柏林"),
    ("America/New_York", "eastern 纽约 紐約"),
    ("America/Chicago", "central 芝加哥"),
    ("America/Los_Angeles", "pacific 洛杉矶 洛杉磯"),
    ("UTC", "gmt"),
];

/// A time zone from the IANA database that is built into the binary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    /// A name such as `Asia/Shanghai`, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some()).map(Self)
    }

    pub fn common() -> impl Iterator<Item = Self> {
        COMMON.iter().filter_map(|(name, _)| Self::from_name(name))
    }

    /// The zones that someone may mean by what they have typed, the common ones first.
    pub fn matching(typed: &str) -> impl Iterator<Item = Self> {
        let typed = typed.to_lowercase().replace(' ', "_");
        let fits = |text: &str| text.to_lowercase().contains(&typed);
        let common = COMMON.iter().filter(|(name, words)| fits(name) || fits(words));
        let is_common = |name: &str| COMMON.iter().any(|common| common.0 == name);
        let mut others: Vec<String> = jiff::tz::db().available().map(|it| it.to_string()).collect();
        // `Etc/GMT+8` is eight hours behind, which nobody who types +8 means.
        others.retain(|it| fits(it) && !is_common(it) && !it.starts_with("Etc/"));
        others.sort();
        let names: Vec<String> = common.map(|it| it.0.to_owned()).chain(others).collect();
        names.into_iter().filter_map(|name| Self::from_name(&name))
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// The local date and time at `at`.
    pub fn local(&self, at: Timestamp) -> DateTime {
        self.0.to_datetime(jiff::Timestamp::from_millisecond(at.0).unwrap_or_default())
    }

    /// The instant of a local time. A skipped time maps an hour later, a repeated one to the first.
    pub fn when(&self, date: Date, time: Time) -> Timestamp {
        let at = self.0.to_timestamp(date.to_datetime(time));
        Timestamp(at.map_or(i64::MAX, |at| at.as_millisecond()))
    }

    /// The Monday of the week that holds that time.
    pub fn monday(&self, at: Timestamp) -> Date {
        let today = self.local(at).date();
        today.saturating_sub(Span::new().days(today.weekday().to_monday_zero_offset()))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};

    use super::*;

    #[test]
    fn a_local_hour_is_kept_across_a_change_to_summer_time() {
        let london = Zone::from_name("europe/london").unwrap();
        assert_eq!(london.name(), "Europe/London");
        let [before, after] =
            [27, 28].map(|day| london.when(date(2027, 3, day), time(20, 0, 0, 0)));
        assert_eq!(after.since(before).as_secs(), 23 * 3600);
        assert_eq!(london.local(london.when(date(2027, 3, 28), time(1, 30, 0, 0))).hour(), 2);
        assert_eq!(london.monday(after), date(2027, 3, 22));
        assert_eq!(Zone::from_name("Mars/Olympus"), None);
    }
}
