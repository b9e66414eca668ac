//! Time controls, and the clock that keeps one.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use crate::rules::{BySeat, Seat};
use crate::time::Timestamp;

const TEXT_LIMIT: usize = 40;
const BASE_MINUTES: RangeInclusive<u64> = 1..=1440;
const INCREMENT_SECONDS: RangeInclusive<u64> = 0..=3600;
const TURN_SECONDS: RangeInclusive<u64> = 10..=30 * 86_400;

/// Each unit in seconds, largest first, with its spellings. The first is the one written.
const UNITS: [(u64, &[&str]); 4] = [
    (86_400, &["d", "day", "days", "天", "日"]),
    (3600, &["h", "hr", "hrs", "hour", "hours", "小时", "小時"]),
    (60, &["m", "min", "mins", "minute", "minutes", "分", "分钟", "分鐘"]),
    (1, &["s", "sec", "secs", "second", "seconds", "秒", "秒钟", "秒鐘"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    None,
    Total { base: Duration, increment: Duration },
    PerTurn(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeControlError {
    #[error("not a clock")]
    Unreadable,
    #[error("the clock is too short or too long")]
    OutOfRange,
}

fn number(digits: &str) -> Result<u64, TimeControlError> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(TimeControlError::Unreadable);
    }
    digits.parse().map_err(|_| TimeControlError::OutOfRange)
}

fn within(value: u64, range: RangeInclusive<u64>) -> Result<u64, TimeControlError> {
    if range.contains(&value) { Ok(value) } else { Err(TimeControlError::OutOfRange) }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > TEXT_LIMIT {
            return Err(TimeControlError::Unreadable);
        }
        let text = text.nfkc().collect::<String>().trim().to_lowercase();
        if ["none", "off", "no", "无", "無", "不限时", "不限時"].contains(&text.as_str()) {
            return Ok(Self::None);
        }
        if let Some((base, increment)) = text.split_once('+') {
            let (base, increment) = (number(base.trim())?, number(increment.trim())?);
            return Ok(Self::Total {
                base: Duration::from_secs(60 * within(base, BASE_MINUTES)?),
                increment: Duration::from_secs(within(increment, INCREMENT_SECONDS)?),
            });
        }
        let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let count = number(&text[..text.len() - unit.len()])?;
        let (seconds, _) = UNITS
            .into_iter()
            .find(|(_, names)| names.contains(&unit.trim()))
            .ok_or(TimeControlError::Unreadable)?;
        Ok(Self::PerTurn(Duration::from_secs(within(count.saturating_mul(seconds), TURN_SECONDS)?)))
    }
}

impl TimeControl {
    /// A time as a count of the largest unit that divides it: `(2, "m")`.
    pub fn in_units(time: Duration) -> (u64, &'static str) {
        let seconds = time.as_secs();
        let (unit, names) =
            UNITS.into_iter().find(|(unit, _)| seconds.is_multiple_of(*unit)).unwrap_or(UNITS[3]);
        (seconds / unit, names[0])
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::None => f.write_str("none"),
            Self::Total { base, increment } => {
                write!(f, "{}+{}", base.as_secs() / 60, increment.as_secs())
            }
            Self::PerTurn(time) => {
                let (count, unit) = Self::in_units(time);
                write!(f, "{count}{unit}")
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// What each seat had when its turn began.
    pub left: BySeat<Duration>,
    /// `None` until the turn's board has been posted.
    pub running_since: Option<Timestamp>,
    pub timeouts: BySeat<u8>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let time = match control {
            TimeControl::None => Duration::ZERO,
            TimeControl::Total { base, .. } => base,
            TimeControl::PerTurn(time) => time,
        };
        let left = BySeat { first: time, second: time };
        Self { control, left, running_since: None, timeouts: BySeat::default() }
    }

    pub fn is_timed(&self) -> bool {
        self.control != TimeControl::None
    }

    /// Does nothing in the middle of a turn of several moves.
    pub(super) fn start(&mut self, now: Timestamp) {
        if self.is_timed() {
            self.running_since.get_or_insert(now);
        }
    }

    pub(super) fn stop(&mut self, mover: Seat, now: Timestamp) {
        if let (Some(since), TimeControl::Total { .. }) = (self.running_since.take(), self.control)
        {
            self.left[mover] = self.left[mover].saturating_sub(now.since(since));
        }
    }

    pub(super) fn end_turn(&mut self, mover: Seat, now: Timestamp) {
        self.stop(mover, now);
        if let TimeControl::Total { increment, .. } = self.control {
            self.left[mover] += increment;
        }
    }

    /// Stops the clock until the next board, with at least the shortest turn's time left.
    pub(super) fn extend_turn(&mut self, mover: Seat, now: Timestamp) {
        self.stop(mover, now);
        if let TimeControl::Total { .. } = self.control {
            self.left[mover] = self.left[mover].max(Duration::from_secs(*TURN_SECONDS.start()));
        }
    }

    pub fn runs_out_at(&self, mover: Seat) -> Option<Timestamp> {
        self.running_since.map(|since| since + self.left[mover])
    }
}
