//! The one timer task. It fires the stored deadlines, and the retries that are kept in memory.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::Notify;

use super::Result;
use super::transaction::Callback;
use crate::app::{App, Transaction};
use crate::ids::ChannelId;
use crate::store::Deadline;
use crate::sync::lock;
use crate::time::Timestamp;

const FIRED_AT_ONCE: usize = 32;
/// How soon the timer task tries again after the database has failed.
pub const DATABASE_RETRY: Duration = Duration::from_secs(2);
const CLEAN_UP_EVERY: Duration = Duration::from_secs(60);
/// A deadline is postponed this long during its server's outage, or after a bug.
pub(super) const POSTPONE_BY: Duration = Duration::from_secs(10 * 60);
/// A deadline fires again after this long, in case the platform's answer never comes.
const CHECK_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Timers {
    /// When the timer task must next wake, in milliseconds.
    wake_at: AtomicI64,
    wake_at_changed: Notify,
    /// Kept only in memory, since a restart retries everything anyway.
    retries: Mutex<BTreeMap<Timestamp, Vec<Callback>>>,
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

impl App {
    /// Notifies the frontend about this channel again at that time.
    pub fn notify_at(&self, channel: ChannelId, at: Timestamp) {
        self.retry_at(at, move |app| app.frontend.notify(channel));
    }

    pub(super) fn retry_at(&self, at: Timestamp, retry: impl FnOnce(&Arc<Self>) + Send + 'static) {
        lock(&self.timers.retries).entry(at).or_default().push(Box::new(retry));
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
        if !self.is_fit_for_deadlines().await {
            return retried;
        }
        self.start_recovery();
        if now.distance(*last_clean_up) >= CLEAN_UP_EVERY {
            *last_clean_up = now;
            let _ = self.write(|tx| tx.on_minute()).await;
        }
        // Wake on time: the clean-up saves the time from which a crash's outage is counted.
        self.timers.wake_by(*last_clean_up + CLEAN_UP_EVERY);
        let Ok(deadlines) = self.store.read(|db| db.next_deadlines(FIRED_AT_ONCE)).await else {
            self.timers.wake_by(now + DATABASE_RETRY);
            return retried;
        };
        let due = deadlines.iter().take_while(|&&(at, _)| at <= now);
        let fired = join_all(due.map(|&(_, deadline)| self.fire(deadline))).await;
        if let Some(&(next, _)) = deadlines.first() {
            let retry = if self.store.write_failed() { now + DATABASE_RETRY } else { next };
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
        due.into_values().flatten().for_each(|retry| retry(self));
        any
    }

    async fn fire(self: &Arc<Self>, deadline: Deadline) {
        let fired = self.write(move |tx| {
            if tx.db.deadline(deadline)?.is_none_or(|due| due > tx.now) {
                return Ok(());
            }
            tx.schedule(deadline, None)?;
            tx.on_deadline(deadline)
        });
        if let Err(error) = fired.await
            && !self.store.write_failed()
        {
            tracing::error!("{deadline:?} failed, and is put off: {error:?}");
            let _ = self.write(move |tx| tx.postpone(deadline)).await;
        }
    }
}

impl Transaction<'_> {
    pub fn postpone(&self, deadline: Deadline) -> Result<()> {
        self.schedule(deadline, Some(self.now + POSTPONE_BY))
    }

    /// Defers a deadline that must ask the platform, which no transaction may do.
    /// `check` runs after the commit. The deadline fires again in a minute unless `check` moves it.
    pub fn check_later<F: Future<Output = Result<()>> + Send + 'static>(
        &self,
        deadline: Deadline,
        check: impl FnOnce(Arc<App>) -> F + Send + 'static,
    ) -> Result<()> {
        self.after_commit(move |app| {
            let check = check(app.clone());
            app.tasks.spawn(async move {
                if let Err(error) = check.await {
                    tracing::warn!("{deadline:?} failed, and is tried again: {error:?}");
                }
            });
        });
        self.schedule(deadline, Some(self.now + CHECK_TIMEOUT))
    }
}
