//! Following the system clock, both ways.
//!
//! A step forward is an outage. A step back moves every timer with it, so a game's clock is
//! unchanged, and brings the daily post and each series back to their next real time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::task::JoinHandle;

use super::membership::KEEP_AFTER_REMOVAL;
use super::{Host, Result, Transaction};
use crate::club::daily::Day;
use crate::club::zone::Zone;
use crate::place::ServerScope;
use crate::store::Deadline;
use crate::time::{Timestamp, millis};

impl Host {
    pub(super) async fn watch_time(self: Arc<Self>) {
        let mut following = None;
        while self.time.tick().await {
            self.time.take_gaps().into_iter().for_each(|it| self.outages.add(ServerScope::All, it));
            if !self.outages.ended().is_empty() && !self.store.had_outage() {
                self.timers.wake_by(self.now());
            }
            if following.as_ref().is_none_or(JoinHandle::is_finished)
                && let Some(step) = self.time.step_back()
            {
                // Waiting here for the write would look like a gap.
                let host = self.clone();
                following = Some(self.tasks.spawn(async move { host.set_back(step).await }));
            }
        }
    }

    /// The time changes on the writer's thread, so no act sees it apart from the stored timers.
    pub async fn set_back(self: &Arc<Self>, step: Duration) {
        let has_moved = Arc::new(AtomicBool::new(false));
        let (host, moved) = (self.clone(), has_moved.clone());
        let saved = self.write(move |tx| {
            tx.set_timers_back(tx.now, tx.now - step)?;
            host.shift_time(-millis(step));
            moved.store(true, Ordering::SeqCst);
            Ok(())
        });
        match saved.await {
            Ok(()) => {
                tracing::info!("The system clock went back {step:.0?}. The calendar follows.")
            }
            // The step is then reported again.
            Err(_) if has_moved.load(Ordering::SeqCst) => self.shift_time(millis(step)),
            Err(_) => {}
        }
    }

    fn shift_time(&self, millis: i64) {
        self.time.shift(millis);
        self.outages.shift(millis);
        self.timers.retry_now(self.now());
    }
}

impl Transaction<'_> {
    /// It was `from`, and is now `to`.
    pub(super) fn set_timers_back(&self, from: Timestamp, to: Timestamp) -> Result<()> {
        self.db.set_timers_back(millis(from.since(to)))?;
        self.db.set_calendar_back(to, Day::from(Zone::default().local(to).date()).next())?;
        self.db.cap_erasures(to + KEEP_AFTER_REMOVAL)?;
        self.schedule(Deadline::Mornings, Some(to))?;
        self.set_tournaments_back(from, to)?;
        // Their countdowns have moved.
        self.db.queue_edits_of_running_clocks()?.into_iter().for_each(|it| self.notify(it));
        Ok(())
    }
}
