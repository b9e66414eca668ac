//! What the bot does unasked: deadlines, amends after an outage, and forgetting.

use std::time::Duration;

use super::{Result, Transaction};
use crate::club::tournament::Tournament;
use crate::ids::{ChannelId, PersonId, Revision, ServerId, TableId};
use crate::record::Termination;
use crate::store::{self, Deadline, Notice};
use crate::table::{Alarm, Table};

/// Longer than an interaction's token lives.
const REMEMBER_EVENTS: Duration = Duration::from_secs(20 * 60);
/// An expired challenge is kept a while, so that a late tap is told what became of it.
const KEEP_EXPIRED: Duration = Duration::from_secs(86_400);
const KEEP_AFTER_REMOVAL: Duration = Duration::from_secs(30 * 86_400);
const TIME_TO_ASK: Duration = Duration::from_secs(60);
/// How many of a forgotten person's latest boards are drawn again without them.
const BOARDS_REDRAWN: usize = 20;

/// A player who has run out of time in a game where it matters whether they have walked out.
#[derive(Clone, Copy)]
pub struct Late {
    pub server: ServerId,
    pub person: PersonId,
    table: TableId,
    revision: Revision,
}

impl Transaction<'_> {
    pub(super) fn fire(&self, deadline: Deadline) -> Result<Option<Late>> {
        if self.db.deadline(deadline)?.is_none_or(|due| due > self.now) {
            return Ok(None);
        }
        self.schedule(deadline, None)?;
        match deadline {
            Deadline::Table(id) => {
                return self.db.table(id)?.map_or(Ok(None), |table| self.fire_table(table));
            }
            Deadline::Tournament(id) => {
                if let Some(tournament) = self.db.tournament(id)? {
                    self.update_tournament(tournament, |tournament| tournament.fire(self.now))?;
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

    /// A change to a tournament that cannot be refused.
    pub fn update_tournament(
        &self,
        mut tournament: Tournament,
        event: impl FnOnce(&mut Tournament),
    ) -> Result<()> {
        self.change_tournament(&mut tournament, |tournament| {
            event(tournament);
            Ok(())
        })
    }

    fn fire_table(&self, mut table: Table) -> Result<Option<Late>> {
        let alarm = table.alarm(self.now);
        if let Some(seat) = table.turn().filter(|_| table.is_village_turn()) {
            let poll = self.db.poll(&table)?;
            // A village that has voted at all does not lose on time.
            let closes = poll.closes_at().is_some_and(|at| at <= self.now || alarm.is_some());
            if let Some(mv) = poll.leader().filter(|_| closes) {
                self.change(&mut table, |table| table.play(seat, &[mv], self.now))?;
                return Ok(None);
            }
        }
        let person = table.mover().and_then(|mover| mover.person());
        match (alarm, person) {
            (Some(Alarm::OutOfTime(_)), Some(person)) if table.game().passes_on_timeout() => {
                self.schedule(Deadline::Table(table.id), Some(self.now + TIME_TO_ASK))?;
                let (server, revision) = (table.place.server, table.revision);
                return Ok(Some(Late { server, person, table: table.id, revision }));
            }
            (Some(Alarm::Nudge), Some(person))
                if self.db.prefs(table.place.server, person)?.pings =>
            {
                self.db.add_notice(table.place.channel, Notice::Nudge(table.id, table.revision))?;
                self.notify(table.place.channel);
            }
            _ => {}
        }
        self.change(&mut table, |table| alarm.map_or(Ok(()), |alarm| table.fire(alarm, self.now)))?;
        Ok(None)
    }

    pub(super) fn time_out(&self, late: Late, has_left: bool) -> Result<()> {
        let table = self.db.table(late.table)?.filter(|table| table.revision == late.revision);
        let Some(mut table) = table else { return Ok(()) };
        self.change(&mut table, |table| match table.alarm(self.now) {
            Some(Alarm::OutOfTime(seat)) if has_left => table.resign(seat, self.now),
            Some(alarm @ Alarm::OutOfTime(_)) => table.fire(alarm, self.now),
            _ => Ok(()),
        })
    }

    /// After the bot was down, out of reach or unable to save: every running turn starts afresh.
    pub(super) fn resume(&self) -> store::Result<()> {
        for id in self.db.running_ids()? {
            let Ok(Some(mut table)) = self.db.table(id) else {
                tracing::error!("game {id} cannot be read from the database, and is left as it is");
                continue;
            };
            let alarm = table.next_alarm();
            table.resume(self.now);
            if table.next_alarm() != alarm || table.clock.running_since.is_some() {
                self.db.update_table(&table)?;
                self.schedule_table(&table)?;
            }
            if table.clock.running_since.is_some() {
                self.redraw(&table)?;
            }
            if table.mover().is_some_and(|mover| mover.level().is_some()) {
                self.wake_computer(&table);
            }
        }
        for mut tournament in self.db.playing_tournaments()? {
            tournament.resume(self.now);
            self.db.save_tournament(&tournament)?;
            self.schedule(Deadline::Tournament(tournament.id), tournament.deadline())?;
            self.notify(tournament.place.channel);
        }
        Ok(())
    }

    pub(super) fn sweep(&self) -> store::Result<()> {
        self.db.forget_handled_before(self.now - REMEMBER_EVENTS)?;
        self.db.delete_challenges_expired_by(self.now - KEEP_EXPIRED)
    }

    pub fn asked_to_clear(&self, id: TableId) -> Result<()> {
        let Some(mut table) = self.db.table(id)? else { return Ok(()) };
        self.change(&mut table, |table| {
            table.asked_to_clear(self.now);
            Ok(())
        })
    }

    fn abandon(&self, mut table: Table) -> Result<()> {
        self.change(&mut table, |table| table.call_off(Termination::Abandoned, self.now))
    }

    /// Closes all that went on in a deleted channel, and in its threads.
    pub fn channel_gone(&self, channel: ChannelId) -> Result<()> {
        if let Some(mut tournament) =
            self.db.latest_tournament(channel)?.filter(Tournament::is_live)
        {
            self.change_tournament(&mut tournament, Tournament::cancel)?;
        }
        for table in self.db.running_under(channel)? {
            let its_channel = table.place.channel;
            self.abandon(table)?;
            self.db.clear_outbox(its_channel)?;
        }
        if let Some(tournament) = self.db.tournament_in_thread(channel)? {
            self.update_tournament(tournament, |tournament| {
                tournament.thread_gone(channel, self.now)
            })?;
        }
        Ok(self.db.clear_outbox(channel)?)
    }

    /// A server's games are kept for a while after a removal, in case it was a mistake.
    pub fn set_in_server(&self, server: ServerId, present: bool) -> store::Result<()> {
        let erasure = Deadline::Erasure(server);
        match (present, self.db.deadline(erasure)?) {
            (true, Some(_)) => self.schedule(erasure, None),
            (false, None) if self.db.has_server(server)? => {
                self.schedule(erasure, Some(self.now + KEEP_AFTER_REMOVAL))
            }
            _ => Ok(()),
        }
    }

    /// Resigns a person's games and tournaments, and removes what is kept of them.
    pub fn forget(&self, server: ServerId, person: PersonId) -> Result<()> {
        for tournament in self.db.tournaments_with(server, person)? {
            // Where they cannot withdraw, its picture must still be drawn again.
            self.update_tournament(tournament, |event| _ = event.withdraw(person, self.now))?;
        }
        for mut table in self.db.running_with(server, person)? {
            if let Some(seat) = table.seat_of(person) {
                self.change(&mut table, |table| table.resign(seat, self.now))?;
            }
        }
        let shown_at = self.db.tables_showing(server, person)?;
        self.db.forget(server, person)?;
        for id in shown_at.into_iter().take(BOARDS_REDRAWN) {
            if let Some(table) = self.db.table(id)? {
                self.schedule_table(&table)?;
                self.redraw(&table)?;
            }
        }
        Ok(())
    }
}
