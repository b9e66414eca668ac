//! Timestamps, and the steady clock from which the bot reads the time.

use std::ops::{Add, Sub};
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::Notify;

use crate::sync::lock;

/// How often [`TimeSource::tick`] reads the time.
const TICK: Duration = Duration::from_millis(500);
/// A longer gap between two readings means that the process was paused.
/// Also how far the system clock may drift from the bot's before that counts as a change.
const LONGEST_STEP: Duration = Duration::from_millis(1500);
/// A change of the system clock is followed only after this long, so a brief glitch is ignored.
const SETTLES_AFTER: Duration = Duration::from_secs(5);

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(0))
    }

    /// The absolute difference, for times kept in memory while the clock may be set back.
    pub fn distance(self, other: Self) -> Duration {
        self.since(other).max(other.since(self))
    }

    /// Later, or with a negative number earlier.
    pub fn shifted(self, millis: i64) -> Self {
        Self(self.0.saturating_add(millis))
    }
}

/// A span of time, such as an outage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub from: Timestamp,
    pub until: Timestamp,
}

impl Interval {
    pub fn shifted(self, millis: i64) -> Self {
        Self { from: self.from.shifted(millis), until: self.until.shifted(millis) }
    }
}

pub fn millis(duration: Duration) -> i64 {
    i64::try_from(duration.as_millis()).unwrap_or(i64::MAX)
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

/// The system clock, made to run evenly. A step forward is followed and recorded as a gap.
/// A step back is only reported, because the stored timers must move at the same moment.
#[derive(Debug)]
struct SteadyClock {
    anchor: (Instant, Timestamp),
    last_reading: Timestamp,
    /// When the system clock began to differ.
    differs_since: Option<Instant>,
    /// How far the system clock is behind, once it has settled there.
    step_back: Option<Duration>,
    gaps: Vec<Interval>,
}

impl SteadyClock {
    fn new(instant: Instant, system: Timestamp) -> Self {
        let anchor = (instant, system);
        Self {
            anchor,
            last_reading: system,
            differs_since: None,
            step_back: None,
            gaps: Vec::new(),
        }
    }

    fn read(&mut self, instant: Instant, system: Timestamp) -> Timestamp {
        let mut now = self.anchor.1 + instant.duration_since(self.anchor.0);
        let differs = now.distance(system) > LONGEST_STEP;
        // The machine may have slept, which stops `Instant`.
        // Record an empty gap now, so that no timeout fires before that is certain.
        if differs && system > now && self.differs_since.is_none() {
            self.gaps.push(Interval { from: now, until: now });
        }
        self.differs_since = differs.then(|| self.differs_since.unwrap_or(instant));
        let has_settled = self.differs_since.is_some_and(|since| instant >= since + SETTLES_AFTER);
        self.step_back = (has_settled && system < now).then(|| now.since(system));
        if has_settled && system > now {
            (self.anchor, self.differs_since, now) = ((instant, system), None, system);
        }
        let from = std::mem::replace(&mut self.last_reading, now);
        if now.since(from) > LONGEST_STEP {
            self.gaps.push(Interval { from, until: now });
        }
        now
    }

    fn shift(&mut self, millis: i64) {
        self.anchor.1 = self.anchor.1.shifted(millis);
        self.last_reading = self.last_reading.shifted(millis);
        self.gaps.iter_mut().for_each(|gap| *gap = gap.shifted(millis));
        (self.differs_since, self.step_back) = (None, None);
    }
}

fn system_clock() -> Timestamp {
    Timestamp(millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()))
}

/// Where the running bot reads the time. Clones share one time.
#[derive(Clone, Debug)]
pub struct TimeSource(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    stopped_at: Option<Timestamp>,
    clock: Mutex<SteadyClock>,
    skipped: AtomicI64,
    on_skip: Notify,
}

impl TimeSource {
    pub fn system() -> Self {
        Self::new(None)
    }

    /// A time that moves only by [`skip`](Self::skip).
    #[cfg(any(test, feature = "workshop"))]
    pub fn stopped_at(start: Timestamp) -> Self {
        Self::new(Some(start))
    }

    fn new(stopped_at: Option<Timestamp>) -> Self {
        let clock = Mutex::new(SteadyClock::new(Instant::now(), system_clock()));
        Self(Arc::new(Shared { stopped_at, clock, skipped: 0.into(), on_skip: Notify::new() }))
    }

    pub fn now(&self) -> Timestamp {
        let read = || lock(&self.0.clock).read(Instant::now(), system_clock());
        self.0.stopped_at.unwrap_or_else(read).shifted(self.skipped())
    }

    fn skipped(&self) -> i64 {
        self.0.skipped.load(Ordering::SeqCst)
    }

    /// How far the system clock has been set back, until [`shift`](Self::shift) follows it.
    pub fn step_back(&self) -> Option<Duration> {
        lock(&self.0.clock).step_back
    }

    /// Moves the time and leaves no gap.
    pub fn shift(&self, millis: i64) {
        match self.0.stopped_at {
            Some(_) => _ = self.0.skipped.fetch_add(millis, Ordering::SeqCst),
            None => lock(&self.0.clock).shift(millis),
        }
    }

    /// The times since the last call at which the process stood still, or the system clock jumped
    /// ahead. Something must keep calling [`tick`](Self::tick).
    pub fn take_gaps(&self) -> Vec<Interval> {
        let gaps = std::mem::take(&mut lock(&self.0.clock).gaps);
        gaps.into_iter().map(|gap| gap.shifted(self.skipped())).collect()
    }

    /// Sleeps briefly and reads the time. Called in a loop, this is what detects gaps.
    /// Returns false for a stopped time source.
    pub async fn tick(&self) -> bool {
        if self.0.stopped_at.is_some() {
            return false;
        }
        tokio::time::sleep(TICK).await;
        self.now();
        true
    }

    /// Jumps ahead, and wakes whoever sleeps on this source.
    pub fn skip(&self, duration: Duration) {
        self.0.skipped.fetch_add(millis(duration), Ordering::SeqCst);
        self.0.on_skip.notify_waiters();
    }

    /// May wake late if the process is paused or the system clock jumps ahead.
    pub async fn sleep_until(&self, due: Timestamp) {
        loop {
            let skipped = self.0.on_skip.notified();
            let left = due.since(self.now());
            if left.is_zero() {
                return;
            }
            if self.0.stopped_at.is_some() {
                skipped.await;
            } else {
                let _ = tokio::time::timeout(left, skipped).await;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a clock once a second from second 1000, while the system's is ahead by each of these.
    fn read_all(ahead: &[i64]) -> (i64, SteadyClock) {
        let start = Instant::now();
        let mut clock = SteadyClock::new(start, Timestamp(1_000_000));
        for (passed, ahead) in (1..).zip(ahead) {
            let system = Timestamp((1000 + i64::from(passed) + ahead) * 1000);
            clock.read(start + Duration::from_secs(1) * passed, system);
        }
        (clock.last_reading.seconds(), clock)
    }

    fn gaps(clock: &SteadyClock) -> Vec<(i64, i64)> {
        clock.gaps.iter().map(|gap| (gap.from.seconds(), gap.until.seconds())).collect()
    }

    #[test]
    fn a_pause_is_a_gap() {
        let start = Instant::now();
        let mut clock = SteadyClock::new(start, Timestamp(1_000_000));
        clock.read(start + Duration::from_secs(13), Timestamp(1_013_000));
        assert_eq!(gaps(&clock), [(1000, 1013)]);
    }

    #[test]
    fn a_step_forward_is_followed_as_a_gap_once_it_has_settled() {
        let (now, clock) = read_all(&[600; 7]);
        assert_eq!((now, gaps(&clock)), (1607, vec![(1001, 1001), (1005, 1606)]));
    }

    #[test]
    fn a_step_back_is_reported_once_it_has_settled_and_until_it_is_followed() {
        assert_eq!(read_all(&[-600; 5]).1.step_back, None);
        let (now, mut clock) = read_all(&[-600; 6]);
        assert_eq!((now, clock.step_back), (1006, Some(Duration::from_secs(600))));
        clock.shift(-600_000);
        let later = clock.read(clock.anchor.0 + Duration::from_secs(7), Timestamp(407_000));
        assert_eq!((later.seconds(), clock.step_back, gaps(&clock)), (407, None, vec![]));
    }

    #[test]
    fn a_slip_of_three_seconds_is_never_followed() {
        for slip in [365 * 86_400, -365 * 86_400] {
            let (now, clock) = read_all(&[slip, slip, slip, slip, 0, 0, 0, 0, 0, 0]);
            assert_eq!((now, clock.step_back), (1010, None));
            assert!(gaps(&clock).iter().all(|(from, until)| from == until));
        }
    }
}
