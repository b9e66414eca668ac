//! Time controls, and the clock that keeps one.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use crate::rules::{BySeat, Seat};
use crate::time::{Interval, Timestamp};

const TEXT_LIMIT: usize = 40;
const BASE_MINUTES: RangeInclusive<u64> = 1..=1440;
const INCREMENT_SECONDS: RangeInclusive<u64> = 0..=3600;
const TURN_SECONDS: RangeInclusive<u64> = 10..=30 * 86_400;
/// After an outage a player needs a moment to see that the bot is back, and perhaps to move again.
const LEFT_AFTER_OUTAGE: Duration = Duration::from_secs(60);
const SLOW_TURN: Duration = Duration::from_secs(3600);
/// The mover is warned when a slow turn's time divided by this is left.
const WARNING_SHARE: u32 = 10;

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
    /// The time for a turn, if it is so long that the players are not expected to be there.
    pub fn slow_turn(self) -> Option<Duration> {
        match self {
            Self::PerTurn(time) if time >= SLOW_TURN => Some(time),
            _ => None,
        }
    }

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// Each seat's time at the start of its turn.
    pub left: BySeat<Duration>,
    /// What the current turn took before `running_since`.
    pub spent: Duration,
    /// `None` while the current board is not up.
    pub running_since: Option<Timestamp>,
    pub timeouts: BySeat<u8>,
    /// With a total time, the mover's time at the start of each finished turn, for takebacks.
    pub earlier: Vec<Duration>,
    /// The mover has been told that this slow turn is nearly over.
    pub warned: bool,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let time = match control {
            TimeControl::None => Duration::ZERO,
            TimeControl::Total { base, .. } => base,
            TimeControl::PerTurn(time) => time,
        };
        Self {
            control,
            left: BySeat { first: time, second: time },
            spent: Duration::ZERO,
            running_since: None,
            timeouts: BySeat::default(),
            earlier: Vec::new(),
            warned: false,
        }
    }

    pub fn is_timed(&self) -> bool {
        self.control != TimeControl::None
    }

    /// The mover's time left, not counting the time since `running_since`.
    pub fn remaining(&self, mover: Seat) -> Duration {
        self.left[mover].saturating_sub(self.spent)
    }

    pub fn runs_out_at(&self, mover: Seat) -> Option<Timestamp> {
        self.running_since.map(|since| since + self.remaining(mover))
    }

    /// Like `runs_out_at`, but a stopped clock counts from `start`.
    pub fn runs_out_from(&self, mover: Seat, start: Timestamp) -> Timestamp {
        self.running_since.unwrap_or(start) + self.remaining(mover)
    }

    /// When a tenth of a slow turn is left, unless the mover has been warned.
    pub(super) fn warns_at(&self, mover: Seat) -> Option<Timestamp> {
        let turn = self.control.slow_turn().filter(|_| !self.warned)?;
        Some(self.runs_out_at(mover)? - turn / WARNING_SHARE)
    }

    /// Does nothing if it is running.
    pub(super) fn start(&mut self, now: Timestamp) {
        if self.is_timed() {
            self.running_since.get_or_insert(now);
        }
    }

    pub(super) fn stop(&mut self, now: Timestamp) {
        self.spent += self.running_since.take().map_or(Duration::ZERO, |since| now.since(since));
    }

    /// The clock must have been stopped.
    pub(super) fn end_turn(&mut self, mover: Seat) {
        if let TimeControl::Total { increment, .. } = self.control {
            self.earlier.push(self.left[mover]);
            self.left[mover] = self.remaining(mover) + increment;
        }
        (self.spent, self.warned) = (Duration::ZERO, false);
    }

    /// Gives the mover time for another move: a full turn, or with a total time at least 10 s.
    pub(super) fn extend_turn(&mut self, mover: Seat) {
        if let TimeControl::Total { .. } = self.control {
            let shortest = Duration::from_secs(*TURN_SECONDS.start());
            self.left[mover] = self.left[mover].max(self.spent + shortest);
        } else {
            (self.spent, self.warned) = (Duration::ZERO, false);
        }
    }

    /// Undoes the current turn, and then the finished turns of these `movers`, latest first.
    pub(super) fn take_back(&mut self, movers: impl Iterator<Item = Seat>) {
        (self.spent, self.running_since, self.warned) = (Duration::ZERO, None, false);
        // Puts back as many times as were kept. Only a clock with a total time keeps any.
        for (mover, time) in movers.zip(std::iter::from_fn(|| self.earlier.pop())) {
            self.left[mover] = time;
        }
    }

    /// Charges only the time before the outage. Doing this again changes nothing.
    pub(super) fn give_back(&mut self, mover: Seat, outage: Interval) {
        if let Some(since) = self.running_since.filter(|&since| since < outage.until) {
            let spare = self.remaining(mover).saturating_sub(LEFT_AFTER_OUTAGE);
            self.spent += outage.from.since(since).min(spare);
            self.running_since = Some(outage.until);
            // Time that is given back needs a new warning.
            self.warned &= self.remaining(mover) <= self.left[mover] / WARNING_SHARE;
        }
    }
}
