//! After the bot was down, offline or unable to save, every running turn starts afresh.

use std::sync::Arc;

use super::timers::DATABASE_RETRY;
use super::{Host, Result, Transaction};

impl Host {
    pub(super) fn needs_recovery(&self) -> bool {
        self.store.had_outage()
    }

    pub(super) fn require_recovery(&self) {
        self.store.set_had_outage(true);
    }

    /// After a failed write, has the timer task recover even if nobody acts.
    pub(super) fn schedule_recovery(&self) {
        if self.needs_recovery() {
            self.timers.wake_by(self.now() + DATABASE_RETRY);
        }
    }

    /// Does nothing unless a recovery is due.
    pub(super) async fn recover(self: &Arc<Self>) -> Result<()> {
        if self.needs_recovery() {
            // A small test write shows whether the database takes writes, before every game is loaded.
            self.commit(|tx| Ok(tx.db.test_write()?)).await?;
            if self.store.set_had_outage(false) {
                self.commit(|tx| tx.resume_everything()).await?;
            }
        }
        Ok(())
    }
}

impl Transaction<'_> {
    /// One transaction for all games, so that no act or deadline sees a clock from before the outage.
    fn resume_everything(&self) -> Result<()> {
        for id in self.db.running_ids()? {
            let Ok(Some(mut table)) = self.db.table(id) else {
                tracing::error!("game {id} cannot be read from the database, and is left as it is");
                continue;
            };
            if table.needs_resuming(self.now) {
                self.update_table(&mut table, |table| {
                    table.resume(self.now);
                    Ok(())
                })?;
            }
            // Its board shows a countdown that has just changed.
            if table.clock.running_since.is_some() {
                self.queue_edit(&table)?;
            }
            self.queue_search(&table);
        }
        for mut tournament in self.db.playing_tournaments()? {
            self.update_tournament(&mut tournament, |it| it.resume(self.now))?;
        }
        Ok(())
    }
}
