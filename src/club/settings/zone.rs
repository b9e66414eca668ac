//! A server's time zone, by which its days and weeks begin.

use jiff::Span;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

use crate::time::Timestamp;

/// A time zone from the IANA database that is built into the binary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(pub(super) TimeZone);

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    /// Any name in the database, such as `Asia/Shanghai`. What people type is read by [`Self::find`].
    pub fn from_name(name: &str) -> Option<Self> {
        TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some()).map(Self)
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// The local date and time at `at`.
    pub fn local(&self, at: Timestamp) -> DateTime {
        self.0.to_datetime(jiff::Timestamp::from_millisecond(at.0).unwrap_or_default())
    }

    /// What a clock there shows at `at`, as in `20:05`.
    pub fn clock(&self, at: Timestamp) -> String {
        self.local(at).strftime("%H:%M").to_string()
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
