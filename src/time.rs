//! Time as a value that is handed in.

use std::ops::{Add, Sub};
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::Notify;

use crate::sync::lock;

/// How often [`TimeSource::watch_for_gaps`] reads the time.
const TICK: Duration = Duration::from_millis(500);
/// A longer step between two readings means that the process stood still, or the clock was set.
const LONGEST_STEP: Duration = Duration::from_millis(1500);

/// In milliseconds, how far the bot's time is ahead of a system clock that has been set back.
static LEAD: AtomicI64 = AtomicI64::new(0);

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
}

/// A time in which players could not be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub from: Timestamp,
    pub until: Timestamp,
}

impl Outage {
    /// One that may have begun at any time.
    pub fn until(until: Timestamp) -> Self {
        Self { from: Timestamp::default(), until }
    }
}

/// What the system clock will read at that time, for a reader who goes by a clock of their own.
pub fn on_system_clock(at: Timestamp) -> Timestamp {
    Timestamp(at.0.saturating_sub(LEAD.load(Ordering::Relaxed)))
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

/// The system clock, made to run evenly: it follows a step forward as a gap, and ignores a step back.
#[derive(Debug)]
struct SteadyClock {
    anchor: (Instant, Timestamp),
    last_reading: Timestamp,
    gaps: Vec<Outage>,
}

impl SteadyClock {
    fn new(instant: Instant, system: Timestamp) -> Self {
        Self { anchor: (instant, system), last_reading: system, gaps: Vec::new() }
    }

    fn read(&mut self, instant: Instant, system: Timestamp) -> Timestamp {
        let mut now = self.anchor.1 + instant.duration_since(self.anchor.0);
        // `Instant` stands still while the machine sleeps, so only the system clock shows that.
        if system.since(now) > LONGEST_STEP {
            (self.anchor, now) = ((instant, system), system);
        }
        let from = std::mem::replace(&mut self.last_reading, now);
        if now.since(from) > LONGEST_STEP {
            self.gaps.push(Outage { from, until: now });
        }
        now
    }
}

fn system_clock() -> Timestamp {
    Timestamp(millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()))
}

/// Where the running bot reads the time, which never goes back. Clones share one time.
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
    #[cfg(test)]
    pub fn stopped_at(start: Timestamp) -> Self {
        Self::new(Some(start))
    }

    fn new(stopped_at: Option<Timestamp>) -> Self {
        let clock = Mutex::new(SteadyClock::new(Instant::now(), system_clock()));
        Self(Arc::new(Shared { stopped_at, clock, skipped: 0.into(), on_skip: Notify::new() }))
    }

    pub fn now(&self) -> Timestamp {
        self.with_skips(self.0.stopped_at.unwrap_or_else(|| {
            let mut clock = lock(&self.0.clock);
            let system = system_clock();
            let now = clock.read(Instant::now(), system);
            let lead = Some(now.since(system)).filter(|&lead| lead > LONGEST_STEP);
            LEAD.store(lead.map_or(0, millis), Ordering::Relaxed);
            now
        }))
    }

    fn with_skips(&self, time: Timestamp) -> Timestamp {
        Timestamp(time.0.saturating_add(self.0.skipped.load(Ordering::SeqCst)))
    }

    /// The times since the last call at which the process stood still, or the system clock jumped
    /// ahead. [`watch_for_gaps`](Self::watch_for_gaps) must be running.
    pub fn take_gaps(&self) -> Vec<Outage> {
        let gaps = std::mem::take(&mut lock(&self.0.clock).gaps);
        let skipped = |Outage { from, until }| Outage {
            from: self.with_skips(from),
            until: self.with_skips(until),
        };
        gaps.into_iter().map(skipped).collect()
    }

    /// Keeps reading the time, so that only a gap leaves two readings far apart.
    pub async fn watch_for_gaps(&self, after_reading: impl Fn()) {
        while self.0.stopped_at.is_none() {
            tokio::time::sleep(TICK).await;
            self.now();
            after_reading();
        }
    }

    /// Jumps ahead, and wakes whoever sleeps on this source.
    pub fn skip(&self, duration: Duration) {
        self.0.skipped.fetch_add(millis(duration), Ordering::SeqCst);
        self.0.on_skip.notify_waiters();
    }

    /// It may oversleep a gap.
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

    /// Each reading is the seconds that have really passed, and those on the system clock.
    fn read_all(readings: &[(u64, i64)]) -> (Vec<i64>, Vec<(i64, i64)>) {
        let start = Instant::now();
        let mut clock = SteadyClock::new(start, Timestamp(1_000_000));
        let read = |&(passed, system): &(u64, i64)| {
            clock.read(start + Duration::from_secs(passed), Timestamp(system * 1000)).seconds()
        };
        let times = readings.iter().map(read).collect();
        (times, clock.gaps.iter().map(|gap| (gap.from.seconds(), gap.until.seconds())).collect())
    }

    #[test]
    fn a_pause_and_a_jump_forward_are_gaps() {
        assert_eq!(read_all(&[(1, 1001), (13, 1013)]), (vec![1001, 1013], vec![(1001, 1013)]));
        assert_eq!(
            read_all(&[(1, 1001), (2, 1602), (3, 1603)]),
            (vec![1001, 1602, 1603], vec![(1001, 1602)])
        );
    }

    #[test]
    fn a_jump_back_and_its_correction_change_nothing() {
        let readings = [(1, 1001), (2, 402), (3, 403), (4, 1004)];
        assert_eq!(read_all(&readings), (vec![1001, 1002, 1003, 1004], vec![]));
    }
}
