//! Outages: the times in which the bot could not hear a server's players. That time is given back.
//!
//! Every cause is recorded here: a lost connection, a failed write, a paused process, a restart.
//! A clock asks [`Transaction::give_back_lost_time`] before it is read, and a deadline asks
//! [`Transaction::is_cut_off`] before it fires.

mod log;
mod missed_messages;
mod recovery;
mod saving;
mod system_clock;

use std::sync::Arc;
use std::time::Duration;

pub use self::log::Outages;
use crate::app::timers::DATABASE_RETRY;
use crate::app::{Api, App, Result, Transaction};
use crate::ids::ServerId;
use crate::place::ServerScope;
use crate::table::{Holder, Table};
use crate::time::{Interval, Timestamp};

impl App {
    /// Starts an outage that began `silent_for` ago. The clocks in `scope` stop until it ends.
    pub fn go_offline(&self, scope: ServerScope, silent_for: Duration) {
        self.outages.begin(scope, self.now() - silent_for);
    }

    pub fn go_online(&self, scope: &ServerScope) {
        let now = self.now();
        self.outages.end(scope, now);
        self.timers.wake_by(now);
    }

    /// A single server's outage does not make the bot unhealthy.
    pub fn is_online(&self) -> bool {
        !self.outages.any_lasts(|it| !matches!(it.scope, ServerScope::One(_)))
    }

    /// After a failed write, wakes the timer task soon to test the database again.
    pub(super) fn schedule_recovery(&self) {
        if self.store.write_failed() {
            self.timers.wake_by(self.now() + DATABASE_RETRY);
        }
    }

    /// False during an outage of all servers, or while writes fail.
    pub(super) async fn is_fit_for_deadlines(self: &Arc<Self>) -> bool {
        !self.outages.any_lasts(|it| it.scope == ServerScope::All)
            && (!self.store.write_failed()
                || self.write(|tx| Ok(tx.db.test_write()?)).await.is_ok())
    }
}

impl Api {
    /// Handles a lost or late answer to the actor's request at `since`. If they are to move they
    /// may have no usable board, so this stops their clock and queues a new board.
    pub async fn answer_was_lost(&self, since: Timestamp) -> Result<()> {
        let (channel, person) = (self.actor().place.channel, self.actor().id());
        let stop = move |tx: &Transaction| {
            let Some(mut table) = tx.db.running_table(channel)? else { return Ok(()) };
            let is_mover = table.mover().and_then(Holder::person_id) == Some(person);
            if table.clock.running_since.is_some() && (is_mover || table.is_village_turn()) {
                tx.pause_clock(&mut table, since)?;
                tx.queue_board(&table)?;
            }
            Ok(())
        };
        self.app.write(stop).await
    }
}

impl Transaction<'_> {
    /// Whether the server is in an outage, during which no deadline may cost anyone anything.
    /// A damaged database counts: it may have refused a move, though other writes succeed.
    pub fn is_cut_off(&self, server: ServerId) -> Result<bool> {
        Ok(self.db.is_damaged()
            || !self.outages.hears(server)
            || self.db.is_removed_from(server)?)
    }

    /// Moves a table's timers past its server's outages. Doing this again changes nothing.
    pub fn give_back_lost_time(&self, table: &mut Table) {
        let outages = self.outages.of(table.place.server, self.now);
        outages.into_iter().for_each(|outage| table.give_back(outage));
    }

    /// Gives back the time from `since` on, and stops the clock until the next board is posted.
    pub fn pause_clock(&self, table: &mut Table, since: Timestamp) -> Result<()> {
        self.update_table(table, |table| {
            table.give_back(Interval { from: since, until: self.now });
            table.stop_clock(self.now);
            Ok(())
        })
    }

    /// The end of the server's latest outage, if recovery has not finished with it yet.
    pub fn unheard_until(&self, server: ServerId) -> Option<Timestamp> {
        self.outages.of(server, self.now).iter().map(|outage| outage.until).max()
    }
}
