//! Nobody is charged for a time in which the bot could not hear them.
//!
//! A table skips its server's outages whenever it is changed, so no act or deadline sees a clock
//! from before one. Recovery visits the remaining tables a few at a time, and holds up nobody.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::outages::Entry;
use super::timers::DATABASE_RETRY;
use super::{Api, Host, Result, Transaction};
use crate::ids::{ServerId, TableId, TournamentId};
use crate::place::ServerScope;
use crate::table::{Holder, Table};
use crate::time::{Outage, Timestamp};

const TABLES_IN_A_STEP: usize = 16;

impl Host {
    /// Players in these servers have been out of reach for that long. Their clocks wait.
    pub fn go_offline(&self, scope: ServerScope, silent_for: Duration) {
        self.outages.begin(scope, self.now() - silent_for);
    }

    pub fn go_online(&self, scope: &ServerScope) {
        let now = self.now();
        self.outages.end(scope, now);
        self.timers.wake_by(now);
    }

    /// One server's outage says nothing of the bot.
    pub fn is_online(&self) -> bool {
        !self.outages.any_lasts(|it| !matches!(it.scope, ServerScope::One(_)))
    }

    /// After a failed write, has the timer task try again even if nobody acts.
    pub(super) fn schedule_recovery(&self) {
        if self.store.had_outage() {
            self.timers.wake_by(self.now() + DATABASE_RETRY);
        }
    }

    /// Does nothing if no outage has ended, or recovery is under way.
    pub(super) fn start_recovery(self: &Arc<Self>) {
        let Ok(recovering) = self.recovering.clone().try_lock_owned() else { return };
        if self.outages.ended().is_empty() {
            return;
        }
        let host = self.clone();
        self.tasks.spawn(async move {
            let _recovering = recovering;
            while let ended @ [_, ..] = &host.outages.ended()[..] {
                // The outages are kept, so it is tried again.
                if host.recover(ended).await.is_err() || host.is_stopping() {
                    return;
                }
                host.outages.remove(ended);
                host.start_reading();
            }
        });
    }

    async fn recover(self: &Arc<Self>, ended: &[Entry]) -> Result<()> {
        self.resume(|tx| tx.store_absences()).await?;
        let running =
            self.read_slowly(|db| Ok((db.running_places()?, db.tournaments_with_timers()?)));
        let (mut tables, mut tournaments) = running.await?;
        // A server that has been cut off all along is visited when that outage ends.
        let is_back = |server: ServerId| {
            let mut own = ended.iter().filter(|entry| entry.scope.contains(server));
            own.any(|entry| {
                !self.outages.any_lasts(|it| it.scope.contains(server) && it.from <= entry.from)
            })
        };
        tables.retain(|&(_, place)| is_back(place.server));
        self.unread
            .add(tables.iter().map(|&(_, place)| place).filter(|it| self.outages.hears(it.server)));
        tournaments.retain(|&(_, server)| is_back(server));
        for step in tables.chunks(TABLES_IN_A_STEP).take_while(|_| !self.is_stopping()) {
            // They share a commit.
            let resume = |&(id, _): &_| self.resume(move |tx| tx.resume_table(id));
            try_join_all(step.iter().map(resume)).await?;
        }
        for (id, _) in tournaments {
            self.resume(move |tx| tx.resume_tournament(id, None)).await?;
        }
        Ok(())
    }

    /// Fails only if the database takes no writes, so that one bad game holds up no other.
    async fn resume(
        self: &Arc<Self>,
        work: impl FnOnce(&Transaction) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        match self.write(work).await {
            Err(error) if self.store.had_outage() => return Err(error),
            Err(error) => tracing::error!("a game or tournament is left as it is: {error:?}"),
            Ok(()) => {}
        }
        Ok(())
    }
}

impl Api {
    /// The platform took no answer to what the actor did at `since`, or took it too late. If they are to move, they may
    /// not see how to go on, so their clock stops until a fresh board is up.
    pub async fn answer_was_lost(&self, since: Timestamp) -> Result<()> {
        let (channel, person) = (self.actor().place.channel, self.actor().id());
        let stop = move |tx: &Transaction| {
            let Some(mut table) = tx.db.running_table(channel)? else { return Ok(()) };
            let is_mover = table.mover().and_then(Holder::person_id) == Some(person);
            if table.clock.running_since.is_some() && (is_mover || table.is_village_turn()) {
                tx.interrupt(&mut table, Outage { from: since, until: tx.now })?;
                tx.queue_board(&table)?;
            }
            Ok(())
        };
        self.host.write(stop).await
    }
}

impl Transaction<'_> {
    pub fn skip_outages(&self, table: &mut Table) {
        let outages = self.outages.of(table.place.server, self.now);
        outages.into_iter().for_each(|outage| table.skip_outage(outage));
    }

    /// Skips an outage of this table alone, and stops its clock until its next board is up.
    pub fn interrupt(&self, table: &mut Table, outage: Outage) -> Result<()> {
        self.update_table(table, |table| {
            table.skip_outage(outage);
            table.stop_clock(self.now);
            Ok(())
        })
    }

    fn resume_table(&self, id: TableId) -> Result<()> {
        let Some(mut table) = self.db.table(id)? else { return Ok(()) };
        self.update_table(&mut table, |_| Ok(()))?;
        // Its board shows a countdown that has just changed, and changes again if an outage lasts.
        if table.clock.running_since.is_some() && self.outages.hears(table.place.server) {
            self.queue_edit(&table)?;
        }
        self.queue_search(&table);
        Ok(())
    }

    /// Skips its server's outages, and with `until` one more that ended then.
    pub fn resume_tournament(&self, id: TournamentId, until: Option<Timestamp>) -> Result<()> {
        let Some(mut tournament) = self.db.tournament(id)? else { return Ok(()) };
        let last = self.last_outage_end(tournament.place.server).max(until);
        // Nothing would change, and a restart would save every server's game night.
        if tournament.is_waiting_for_its_time(self.now) {
            return Ok(());
        }
        self.update_tournament(&mut tournament, |it| it.skip_outage(last.unwrap_or_default()))
    }

    pub fn last_outage_end(&self, server: ServerId) -> Option<Timestamp> {
        self.outages.of(server, self.now).iter().map(|outage| outage.until).max()
    }
}
