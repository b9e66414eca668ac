//! The one timer queue: stored deadlines, and channels that asked to be tried again.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::Notify;

use super::{Host, Result, lock};
use crate::ids::ChannelId;
use crate::store::Deadline;
use crate::time::Timestamp;

const FIRED_AT_ONCE: usize = 32;
const RETRY: Duration = Duration::from_secs(2);
/// A deadline that fails by its own fault is put off, so that it holds up no other.
const PUT_OFF: Duration = Duration::from_secs(10 * 60);
const SWEEP_EVERY: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Timers {
    earliest: AtomicI64,
    changed: Notify,
    online: AtomicBool,
    reminders: Mutex<BTreeSet<(Timestamp, ChannelId)>>,
    /// When the last sweep was. Held while deadlines are being rung.
    firing: tokio::sync::Mutex<Timestamp>,
}

impl Timers {
    pub fn wake_by(&self, due: Timestamp) {
        if due.0 < self.earliest.fetch_min(due.0, Ordering::SeqCst) {
            self.changed.notify_one();
        }
    }
}

impl Host {
    /// Has the channel told again at that time.
    pub fn remind(&self, channel: ChannelId, at: Timestamp) {
        lock(&self.timers.reminders).insert((at, channel));
        self.timers.wake_by(at);
    }

    pub fn is_online(&self) -> bool {
        self.timers.online.load(Ordering::SeqCst)
    }

    pub fn go_offline(&self) {
        self.timers.online.store(false, Ordering::SeqCst);
    }

    /// However short an outage seemed, it began before it was noticed.
    pub fn go_online(&self) {
        if !self.is_online() {
            self.store.interrupted().store(true, Ordering::SeqCst);
            self.timers.online.store(true, Ordering::SeqCst);
        }
        self.timers.wake_by(self.time.now());
    }

    pub(super) fn after_failure(&self) {
        if self.store.interrupted().load(Ordering::SeqCst) {
            self.timers.wake_by(self.time.now() + RETRY);
        }
    }

    pub(super) async fn keep_time(self: Arc<Self>) {
        while !self.is_stopping() {
            let earliest = Timestamp(self.timers.earliest.load(Ordering::SeqCst));
            tokio::select! {
                () = self.time.sleep_until(earliest) => drop(self.fire_due().await),
                () = self.timers.changed.notified() => {}
            }
        }
    }

    /// Does what is due. Returns whether there was anything.
    pub(super) async fn fire_due(self: &Arc<Self>) -> bool {
        let mut swept_at = self.timers.firing.lock().await;
        let now = self.time.now();
        self.timers.earliest.store((now + SWEEP_EVERY).0, Ordering::SeqCst);
        let reminded = self.fire_reminders(now);
        if !self.is_online() {
            return reminded;
        }
        if self.recover().await.is_err() {
            return reminded;
        }
        if now.since(*swept_at) >= SWEEP_EVERY {
            *swept_at = now;
            let _ = self.commit(|tx| tx.sweep()).await;
        }
        let Ok(deadlines) = self.store.read(|db| db.next_deadlines(FIRED_AT_ONCE)).await else {
            self.timers.wake_by(now + RETRY);
            return reminded;
        };
        let due = deadlines.iter().take_while(|&&(at, _)| at <= now);
        let fired = join_all(due.map(|&(_, deadline)| self.fire(deadline))).await;
        if let Some(&(next, _)) = deadlines.first() {
            self.timers.wake_by(next);
        }
        reminded || !fired.is_empty()
    }

    fn fire_reminders(&self, now: Timestamp) -> bool {
        let mut reminders = lock(&self.timers.reminders);
        let later = reminders.split_off(&(now, ChannelId(u64::MAX)));
        let due = std::mem::replace(&mut *reminders, later);
        if let Some(&(next, _)) = reminders.first() {
            self.timers.wake_by(next);
        }
        drop(reminders);
        due.iter().for_each(|&(_, channel)| (self.notify)(channel));
        !due.is_empty()
    }

    async fn fire(self: &Arc<Self>, deadline: Deadline) {
        let fired: Result<_> = self.write(move |tx| tx.fire(deadline)).await;
        match fired {
            Ok(None) => {}
            Ok(Some(late)) => {
                let host = self.clone();
                self.tasks.spawn(async move {
                    let member = host.platform.is_member(late.server, late.person).await;
                    let has_left = member == Ok(false);
                    let _ = host.write(move |tx| tx.time_out(late, has_left)).await;
                });
            }
            Err(_) if self.store.interrupted().load(Ordering::SeqCst) => {}
            Err(error) => {
                tracing::error!("{deadline:?} failed, and is put off: {error:?}");
                let _ = self.commit(move |tx| tx.schedule(deadline, Some(tx.now + PUT_OFF))).await;
            }
        }
    }
}
