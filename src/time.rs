//! Time as a value that is handed in.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime};

use tokio::sync::Notify;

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

/// Where the running bot reads the time. Clones share one time.
#[derive(Clone, Debug, Default)]
pub struct TimeSource(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    stopped_at: Option<Timestamp>,
    skipped: AtomicI64,
    on_skip: Notify,
}

impl TimeSource {
    pub fn system() -> Self {
        Self::default()
    }

    /// A time that moves only by [`skip`](Self::skip).
    #[cfg(test)]
    pub fn stopped_at(start: Timestamp) -> Self {
        Self(Arc::new(Shared { stopped_at: Some(start), ..Shared::default() }))
    }

    pub fn now(&self) -> Timestamp {
        let system = || Timestamp(millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()));
        let base = self.0.stopped_at.unwrap_or_else(system);
        Timestamp(base.0.saturating_add(self.0.skipped.load(Ordering::SeqCst)))
    }

    /// Jumps ahead, and wakes whoever sleeps on this source.
    pub fn skip(&self, duration: Duration) {
        self.0.skipped.fetch_add(millis(duration), Ordering::SeqCst);
        self.0.on_skip.notify_waiters();
    }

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
                // Waking now and then notices a system clock that was set or suspended.
                let _ = tokio::time::timeout(left.min(Duration::from_secs(60)), skipped).await;
            }
        }
    }
}
