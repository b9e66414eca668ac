//! Following changes of the system clock.
//!
//! A step forward is an outage. A step back moves every timer back by as much, so games keep their
//! time left, and reschedules daily posts and tournaments by the calendar.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::task::JoinHandle;

use crate::app::servers::KEEP_AFTER_REMOVAL;
use crate::app::{App, Result, Transaction};
use crate::time::{Timestamp, millis};

impl App {
    pub(in crate::app) async fn watch_time(self: Arc<Self>) {
        let mut following = None;
        while self.time.tick().await {
            self.outages.add_pauses(&self.time);
            if !self.outages.ended().is_empty() && !self.store.write_failed() {
                self.timers.wake_by(self.now());
            }
            if following.as_ref().is_none_or(JoinHandle::is_finished)
                && let Some(step) = self.time.step_back()
            {
                // Spawn the write: awaiting it would delay the tick, which looks like a pause.
                let app = self.clone();
                following = Some(self.tasks.spawn(async move { app.set_back(step).await }));
            }
        }
    }

    /// Sets the bot's time and the stored timers back in one write, so no request sees only one.
    pub async fn set_back(self: &Arc<Self>, step: Duration) {
        let has_moved = Arc::new(AtomicBool::new(false));
        let (app, moved) = (self.clone(), has_moved.clone());
        let saved = self.write(move |tx| {
            tx.set_timers_back(tx.now, tx.now - step)?;
            app.shift_time(-millis(step));
            moved.store(true, Ordering::SeqCst);
            Ok(())
        });
        match saved.await {
            Ok(()) => {
                tracing::info!("The system clock went back {step:.0?}. The calendar follows.")
            }
            // The commit failed, so undo the change. The next tick finds the step again.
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
    /// Moves every stored timer after the system clock was set back from `from` to `to`.
    pub fn set_timers_back(&self, from: Timestamp, to: Timestamp) -> Result<()> {
        self.db.set_timers_back(millis(from.since(to)))?;
        self.db.forget_edits_after(to)?;
        self.db.cap_erasures(to + KEEP_AFTER_REMOVAL)?;
        self.on_clock_set_back(from, to)?;
        // The boards' countdowns have moved.
        self.db.queue_edits_of_running_clocks()?.into_iter().for_each(|it| self.notify(it));
        Ok(())
    }
}
