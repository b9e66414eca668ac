//! What happens when a stored deadline falls due.

use std::sync::Arc;
use std::time::Duration;

use super::{Host, Result, Transaction};
use crate::ids::{PersonId, Revision, ServerId, TableId};
use crate::store::{Deadline, Notice};
use crate::table::{Alarm, Holder, Table};

/// A deadline that fails by a bug is put off this long, so that it holds up no other.
const POSTPONE_BY: Duration = Duration::from_secs(10 * 60);
/// A timeout fires again after this long, in case the platform's answer never comes.
const MEMBERSHIP_CHECK_TIMEOUT: Duration = Duration::from_secs(60);

/// A timeout that passes the turn, unless the player has left the server: then they resign.
/// Only the platform knows which, and it cannot be asked inside a transaction.
#[derive(Clone, Copy)]
struct PendingTimeout {
    server: ServerId,
    person: PersonId,
    table: TableId,
    revision: Revision,
}

impl Host {
    pub(super) async fn fire(self: &Arc<Self>, deadline: Deadline) {
        match self.write(move |tx| tx.fire(deadline)).await {
            Ok(None) => {}
            Ok(Some(timeout)) => {
                let host = self.clone();
                self.tasks.spawn(async move {
                    let has_left = host.frontend.has_left(timeout.server, timeout.person).await;
                    let _ = host.write(move |tx| tx.finish_timeout(timeout, has_left)).await;
                });
            }
            Err(_) if self.needs_recovery() => {}
            Err(error) => {
                tracing::error!("{deadline:?} failed, and is put off: {error:?}");
                let postpone =
                    move |tx: &Transaction| tx.schedule(deadline, Some(tx.now + POSTPONE_BY));
                let _ = self.commit(postpone).await;
            }
        }
    }
}

impl Transaction<'_> {
    fn fire(&self, deadline: Deadline) -> Result<Option<PendingTimeout>> {
        if self.db.deadline(deadline)?.is_none_or(|due| due > self.now) {
            return Ok(None);
        }
        self.schedule(deadline, None)?;
        match deadline {
            Deadline::Table(id) => {
                return self.db.table(id)?.map_or(Ok(None), |table| self.fire_table(table));
            }
            Deadline::Tournament(id) => {
                if let Some(mut tournament) = self.db.tournament(id)? {
                    self.update_tournament(&mut tournament, |it| it.fire(self.now))?;
                }
            }
            Deadline::Erasure(server) => {
                if !self.db.erase_some(server)? {
                    self.schedule(deadline, Some(self.now))?;
                }
            }
        }
        Ok(None)
    }

    fn fire_table(&self, mut table: Table) -> Result<Option<PendingTimeout>> {
        let alarm = table.alarm(self.now);
        if let Some(seat) = table.turn().filter(|_| table.is_village_turn()) {
            let poll = self.db.poll(&table)?;
            // A village that has voted at all does not lose on time.
            let closes = poll.closes_at().is_some_and(|at| at <= self.now || alarm.is_some());
            if let Some(mv) = poll.leader().filter(|_| closes) {
                self.update_table(&mut table, |table| table.play(seat, &[mv], self.now))?;
                return Ok(None);
            }
        }
        let server = table.place.server;
        match (alarm, table.mover().and_then(Holder::person_id)) {
            (Some(Alarm::OutOfTime(_)), Some(person)) if table.game().passes_on_timeout() => {
                let (table, revision) = (table.id, table.revision);
                self.schedule(Deadline::Table(table), Some(self.now + MEMBERSHIP_CHECK_TIMEOUT))?;
                return Ok(Some(PendingTimeout { server, person, table, revision }));
            }
            (Some(Alarm::Nudge), Some(person)) if self.db.prefs(server, person)?.pings => {
                self.queue_notice(table.place.channel, Notice::Nudge(table.id, table.revision))?;
            }
            _ => {}
        }
        self.update_table(&mut table, |table| {
            alarm.map_or(Ok(()), |alarm| table.fire(alarm, self.now))
        })?;
        Ok(None)
    }

    fn finish_timeout(&self, timeout: PendingTimeout, has_left: bool) -> Result<()> {
        let table = self.db.table(timeout.table)?.filter(|it| it.revision == timeout.revision);
        let Some(mut table) = table else { return Ok(()) };
        self.update_table(&mut table, |table| match table.alarm(self.now) {
            Some(Alarm::OutOfTime(seat)) if has_left => table.resign(seat, self.now),
            Some(alarm @ Alarm::OutOfTime(_)) => table.fire(alarm, self.now),
            _ => Ok(()),
        })
    }
}
