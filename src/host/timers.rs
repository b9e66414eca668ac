//! The one timer queue: stored deadlines, and channels that asked to be tried again.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::Notify;

use super::{Host, Result, locked};
use crate::ids::ChannelId;
use crate::store::Deadline;
use crate::time::Timestamp;

const RUNG_AT_ONCE: usize = 32;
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
    ringing: tokio::sync::Mutex<Timestamp>,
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
        locked(&self.timers.reminders).insert((at, channel));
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
                () = self.time.sleep_until(earliest) => drop(self.ring_due().await),
                () = self.timers.changed.notified() => {}
            }
        }
    }

    /// Does what is due. Returns whether there was anything.
    pub(super) async fn ring_due(self: &Arc<Self>) -> bool {
        let mut swept_at = self.timers.ringing.lock().await;
        let now = self.time.now();
        self.timers.earliest.store((now + SWEEP_EVERY).0, Ordering::SeqCst);
        let reminded = self.ring_reminders(now);
        if !self.is_online() {
            return reminded;
        }
        if self.make_amends().await.is_err() {
            return reminded;
        }
        if now.since(*swept_at) >= SWEEP_EVERY {
            *swept_at = now;
            let _ = self.commit(|desk| desk.sweep()).await;
        }
        let Ok(deadlines) = self.store.read(|db| db.next_deadlines(RUNG_AT_ONCE)).await else {
            self.timers.wake_by(now + RETRY);
            return reminded;
        };
        let due = deadlines.iter().take_while(|&&(at, _)| at <= now);
        let rung = join_all(due.map(|&(_, deadline)| self.ring(deadline))).await;
        if let Some(&(next, _)) = deadlines.first() {
            self.timers.wake_by(next);
        }
        reminded || !rung.is_empty()
    }

    fn ring_reminders(&self, now: Timestamp) -> bool {
        let mut reminders = locked(&self.timers.reminders);
        let later = reminders.split_off(&(now, ChannelId(u64::MAX)));
        let due = std::mem::replace(&mut *reminders, later);
        if let Some(&(next, _)) = reminders.first() {
            self.timers.wake_by(next);
        }
        drop(reminders);
        due.iter().for_each(|&(_, channel)| (self.tell)(channel));
        !due.is_empty()
    }

    async fn ring(self: &Arc<Self>, deadline: Deadline) {
        let rung: Result<_> = self.write(move |desk| desk.ring(deadline)).await;
        match rung {
            Ok(None) => {}
            Ok(Some(late)) => {
                let host = self.clone();
                self.tasks.spawn(async move {
                    let member = host.platform.is_member(late.server, late.person).await;
                    let has_left = member == Ok(false);
                    let _ = host.write(move |desk| desk.time_out(late, has_left)).await;
                });
            }
            Err(_) if self.store.interrupted().load(Ordering::SeqCst) => {}
            Err(error) => {
                tracing::error!("{deadline:?} failed, and is put off: {error:?}");
                let _ = self
                    .commit(move |desk| desk.schedule(deadline, Some(desk.now + PUT_OFF)))
                    .await;
            }
        }
    }
}
