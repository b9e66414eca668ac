//! The one timer task. It fires the stored deadlines, and the retries that are kept in memory.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::Notify;

use super::Host;
use super::computer_turns::SearchJob;
use crate::ids::ChannelId;
use crate::place::ServerScope;
use crate::sync::lock;
use crate::time::Timestamp;

const FIRED_AT_ONCE: usize = 32;
/// How soon the timer task tries again after the database has failed.
pub const DATABASE_RETRY: Duration = Duration::from_secs(2);
const CLEAN_UP_EVERY: Duration = Duration::from_secs(60);

/// Work to try again later. It is not stored, since a restart retries it anyway.
pub enum Retry {
    Outbox(ChannelId),
    ChooseTurn(SearchJob),
    MissedMessages,
}

#[derive(Default)]
pub struct Timers {
    /// When the timer task must next wake, in milliseconds.
    wake_at: AtomicI64,
    wake_at_changed: Notify,
    retries: Mutex<BTreeMap<Timestamp, Vec<Retry>>>,
    /// Locked while deadlines are fired, so that two callers do not fire the same one.
    last_clean_up: tokio::sync::Mutex<Timestamp>,
}

impl Timers {
    pub fn wake_by(&self, due: Timestamp) {
        if due.0 < self.wake_at.fetch_min(due.0, Ordering::SeqCst) {
            self.wake_at_changed.notify_one();
        }
    }

    /// Makes every retry due, since their times mean nothing once the clock has been set back.
    pub fn retry_now(&self, now: Timestamp) {
        let mut retries = lock(&self.retries);
        let all = std::mem::take(&mut *retries).into_values().flatten().collect();
        retries.insert(now, all);
        self.wake_by(now);
    }
}

impl Host {
    /// Notifies the frontend about this channel again at that time.
    pub fn notify_at(&self, channel: ChannelId, at: Timestamp) {
        self.retry_at(at, Retry::Outbox(channel));
    }

    pub(super) fn retry_at(&self, at: Timestamp, retry: Retry) {
        lock(&self.timers.retries).entry(at).or_default().push(retry);
        self.timers.wake_by(at);
    }

    pub(super) async fn run_timers(self: Arc<Self>) {
        while !self.is_stopping() {
            let wake_at = Timestamp(self.timers.wake_at.load(Ordering::SeqCst));
            tokio::select! {
                () = self.time.sleep_until(wake_at) => drop(self.fire_due().await),
                () = self.timers.wake_at_changed.notified() => {}
            }
        }
    }

    /// Does what is due. Returns whether there was anything.
    pub(super) async fn fire_due(self: &Arc<Self>) -> bool {
        let mut last_clean_up = self.timers.last_clean_up.lock().await;
        let now = self.now();
        self.timers.wake_at.store((now + CLEAN_UP_EVERY).0, Ordering::SeqCst);
        let retried = self.fire_retries(now);
        if self.outages.any_lasts(|it| it.scope == ServerScope::All) {
            return retried;
        }
        if self.store.had_outage() && self.write(|tx| Ok(tx.db.test_write()?)).await.is_err() {
            return retried;
        }
        self.start_recovery();
        if now.distance(*last_clean_up) >= CLEAN_UP_EVERY {
            *last_clean_up = now;
            let clean_up = self.write(|tx| {
                tx.store_absences()?;
                tx.save_outages()?;
                tx.delete_expired()
            });
            let _ = clean_up.await;
        }
        // After a crash the clocks get back all the time since the last one.
        self.timers.wake_by(*last_clean_up + CLEAN_UP_EVERY);
        let Ok(deadlines) = self.store.read(|db| db.next_deadlines(FIRED_AT_ONCE)).await else {
            self.timers.wake_by(now + DATABASE_RETRY);
            return retried;
        };
        let due = deadlines.iter().take_while(|&&(at, _)| at <= now);
        let fired = join_all(due.map(|&(_, deadline)| self.fire(deadline))).await;
        if let Some(&(next, _)) = deadlines.first() {
            let retry = if self.store.had_outage() { now + DATABASE_RETRY } else { next };
            self.timers.wake_by(next.max(retry));
        }
        retried || !fired.is_empty()
    }

    fn fire_retries(self: &Arc<Self>, now: Timestamp) -> bool {
        let mut retries = lock(&self.timers.retries);
        let later = retries.split_off(&(now + Duration::from_millis(1)));
        let due = std::mem::replace(&mut *retries, later);
        if let Some((&next, _)) = retries.first_key_value() {
            self.timers.wake_by(next);
        }
        drop(retries);
        let any = !due.is_empty();
        for retry in due.into_values().flatten() {
            match retry {
                Retry::Outbox(channel) => self.frontend.notify(channel),
                Retry::ChooseTurn(job) => self.start_search(job),
                Retry::MissedMessages => self.start_reading(),
            }
        }
        any
    }
}
