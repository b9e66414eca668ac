//! After an outage, visiting every running game and tournament, a few at a time.

use std::sync::Arc;

use futures_util::future::try_join_all;

use super::log::Entry;
use crate::app::{App, Result, Transaction, hooks};
use crate::ids::{ServerId, TableId};

const TABLES_IN_A_STEP: usize = 16;

impl App {
    /// Does nothing if no outage has ended, or recovery is under way.
    pub(in crate::app) fn start_recovery(self: &Arc<Self>) {
        let Ok(recovering) = self.outages.recovering.clone().try_lock_owned() else { return };
        if self.outages.ended().is_empty() {
            return;
        }
        let app = self.clone();
        self.tasks.spawn(async move {
            let _recovering = recovering;
            while let ended @ [_, ..] = &app.outages.ended()[..] {
                // Keep the outages, so that the next recovery tries again.
                if app.recover(ended).await.is_err() || app.is_stopping() {
                    return;
                }
                app.outages.remove(ended);
                app.start_reading();
            }
        });
    }

    async fn recover(self: &Arc<Self>, ended: &[Entry]) -> Result<()> {
        self.resume(|tx| tx.on_outage_ended()).await?;
        let running =
            self.read_slowly(|db| Ok((db.running_places()?, hooks::others_with_timers(db)?)));
        let (mut tables, others) = running.await?;
        // Skip a server whose earlier outage still lasts. It is visited when that ends.
        let is_back = |server: ServerId| {
            let mut own = ended.iter().filter(|entry| entry.scope.contains(server));
            own.any(|entry| {
                !self.outages.any_lasts(|it| it.scope.contains(server) && it.from <= entry.from)
            })
        };
        tables.retain(|&(_, place)| is_back(place.server));
        self.outages
            .unread
            .add(tables.iter().map(|&(_, place)| place).filter(|it| self.outages.hears(it.server)));

        for step in tables.chunks(TABLES_IN_A_STEP).take_while(|_| !self.is_stopping()) {
            // Start these writes together, so that they share a commit.
            let resume = |&(id, _): &_| self.resume(move |tx| tx.resume_table(id));
            try_join_all(step.iter().map(resume)).await?;
        }
        for (deadline, _) in others.into_iter().filter(|&(_, server)| is_back(server)) {
            self.resume(move |tx| tx.on_resume(deadline, None)).await?;
        }
        Ok(())
    }

    /// Fails only if the database takes no writes, so that one bad game holds up no other.
    async fn resume(
        self: &Arc<Self>,
        work: impl FnOnce(&Transaction) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        match self.write(work).await {
            Err(error) if self.store.write_failed() => return Err(error),
            Err(error) => tracing::error!("a game or tournament is left as it is: {error:?}"),
            Ok(()) => {}
        }
        Ok(())
    }
}

impl Transaction<'_> {
    fn resume_table(&self, id: TableId) -> Result<()> {
        let Some(mut table) = self.db.table(id)? else { return Ok(()) };
        self.update_table(&mut table, |_| Ok(()))?;
        // Redraw the changed countdown, unless another outage is about to change it again.
        if table.clock.running_since.is_some() && self.outages.hears(table.place.server) {
            self.queue_edit(&table)?;
        }
        self.on_table_ready(&table)
    }
}
