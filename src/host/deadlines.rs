//! What happens when a stored deadline falls due.
//!
//! One that costs somebody something takes two transactions. Between them the platform shows that
//! the bot can be heard there, and the bot reads all that came before.

use std::sync::Arc;
use std::time::Duration;

use super::{Host, Reach, Result, Transaction};
use crate::ids::{PersonId, ServerId, TableId, TournamentId};
use crate::place::Place;
use crate::record::Termination;
use crate::store::{Deadline, Notice};
use crate::table::{Alarm, Holder, Table};
use crate::time::{Outage, Timestamp};

/// A deadline is put off this long while its server is cut off, or if it fails by a bug.
pub(super) const POSTPONE_BY: Duration = Duration::from_secs(10 * 60);
/// A deadline fires again after this long, in case the platform's answer never comes.
const CHECK_TIMEOUT: Duration = Duration::from_secs(60);

/// What the platform must be asked before a deadline counts.
enum Check {
    /// `passer` is a late player whose turn passes, unless they have left the server.
    Table {
        id: TableId,
        place: Place,
        passer: Option<PersonId>,
    },
    Tournament {
        id: TournamentId,
        place: Place,
    },
    Erasure(ServerId),
}

/// The platform's answers, which hold for deadlines up to `asked_at`.
#[derive(Clone, Copy)]
struct Checked {
    asked_at: Timestamp,
    reach: Reach,
    has_left: Option<PersonId>,
}

impl Host {
    pub(super) async fn fire(self: &Arc<Self>, deadline: Deadline) {
        match self.write(move |tx| Ok((tx.fire(deadline)?, tx.now))).await {
            Ok((None, _)) => {}
            Ok((Some(check), asked_at)) => {
                let host = self.clone();
                self.tasks.spawn(async move {
                    if let Err(error) = host.check(check, asked_at).await {
                        tracing::warn!("{deadline:?} failed, and is tried again: {error:?}");
                    }
                });
            }
            Err(_) if self.store.had_outage() => {}
            Err(error) => {
                tracing::error!("{deadline:?} failed, and is put off: {error:?}");
                let _ = self.write(move |tx| tx.postpone(deadline)).await;
            }
        }
    }

    async fn check(self: &Arc<Self>, check: Check, asked_at: Timestamp) -> Result<()> {
        match check {
            Check::Table { id, place, passer } => {
                let has_left = async {
                    let person = passer?;
                    self.frontend.has_left(place.server, person).await.then_some(person)
                };
                let (reach, has_left) = tokio::join!(self.frontend.catch_up(place), has_left);
                let checked = Some(Checked { asked_at, reach, has_left });
                self.write(move |tx| tx.fire_table(id, checked).map(drop)).await
            }
            Check::Tournament { id, place } => {
                let reach = self.frontend.catch_up(place).await;
                self.write(move |tx| tx.fire_tournament(id, asked_at, reach)).await
            }
            Check::Erasure(server) => self.erase_if_removed(server).await,
        }
    }
}

impl Transaction<'_> {
    fn fire(&self, deadline: Deadline) -> Result<Option<Check>> {
        if self.db.deadline(deadline)?.is_none_or(|due| due > self.now) {
            return Ok(None);
        }
        self.schedule(deadline, None)?;
        let check = match deadline {
            Deadline::Table(id) => self.fire_table(id, None)?,
            Deadline::Tournament(id) => match self.db.tournament(id)? {
                Some(it) if self.is_cut_off(it.place.server)? => {
                    return self.postpone(deadline).map(|()| None);
                }
                tournament => tournament.map(|it| Check::Tournament { id, place: it.place }),
            },
            Deadline::Erasure(server) => Some(Check::Erasure(server)),
            Deadline::Mornings => return self.fire_mornings().map(|()| None),
        };
        if check.is_some() {
            self.schedule(deadline, Some(self.now + CHECK_TIMEOUT))?;
        }
        Ok(check)
    }

    fn postpone(&self, deadline: Deadline) -> Result<()> {
        self.schedule(deadline, Some(self.now + POSTPONE_BY))
    }

    /// Damage counts: it may have refused a move, though other writes succeed.
    pub(super) fn is_cut_off(&self, server: ServerId) -> Result<bool> {
        Ok(self.db.is_damaged()
            || !self.outages.hears(server)
            || self.db.is_removed_from(server)?)
    }

    fn fire_table(&self, id: TableId, checked: Option<Checked>) -> Result<Option<Check>> {
        let Some(mut table) = self.db.table(id)?.filter(Table::is_running) else { return Ok(None) };
        if self.is_cut_off(table.place.server)? {
            return self.postpone(Deadline::Table(id)).map(|()| None);
        }
        self.skip_outages(&mut table);
        let alarm = table.alarm(checked.map_or(self.now, |checked| checked.asked_at));
        if self.close_vote(&mut table, alarm)? {
            return Ok(None);
        }
        let mover = table.mover().and_then(Holder::person_id);
        match (alarm, checked) {
            (None, _) => self.update_table(&mut table, |_| Ok(()))?,
            (Some(Alarm::Nudge), _) => self.nudge(&mut table, mover)?,
            (Some(alarm), None) => {
                let passes = alarm != Alarm::Abandoned && table.game().passes_on_timeout();
                let passer = mover.filter(|_| passes);
                return Ok(Some(Check::Table { id, place: table.place, passer }));
            }
            (Some(Alarm::OutOfTime(_)), Some(Checked { reach: Reach::Denied, asked_at, .. }))
            | (Some(_), Some(Checked { reach: Reach::Unknown, asked_at, .. })) => {
                if table.clock.running_since.is_some() {
                    self.queue_board(&table)?;
                }
                self.interrupt(&mut table, Outage { from: asked_at, until: self.now })?;
            }
            // Nobody loses an idle game in a channel that the bot cannot read.
            (Some(_), Some(Checked { reach: Reach::Denied, .. })) => {
                self.update_table(&mut table, |it| it.call_off(Termination::Abandoned, self.now))?;
            }
            (Some(Alarm::OutOfTime(seat)), Some(Checked { has_left: left @ Some(_), .. }))
                if left == mover && !table.is_restored =>
            {
                self.update_table(&mut table, |table| table.resign(seat, self.now))?;
            }
            (Some(alarm), Some(_)) => {
                self.update_table(&mut table, |table| table.fire(alarm, self.now))?;
            }
        }
        Ok(None)
    }

    /// Plays the village's move if its vote is over. One that has voted at all does not lose on time.
    fn close_vote(&self, table: &mut Table, alarm: Option<Alarm>) -> Result<bool> {
        let Some(seat) = table.turn().filter(|_| table.is_village_turn()) else { return Ok(false) };
        let poll = self.db.poll(table)?;
        let is_last_chance = alarm.is_some_and(|alarm| alarm != Alarm::Nudge);
        let closes = poll.closes_at().is_some_and(|at| at <= self.now || is_last_chance);
        let Some(mv) = poll.leader().filter(|_| closes) else { return Ok(false) };
        self.update_table(table, |table| table.play(seat, &[mv], self.now)).map(|()| true)
    }

    fn nudge(&self, table: &mut Table, mover: Option<PersonId>) -> Result<()> {
        let is_wanted = match mover {
            Some(person) => self.db.prefs(table.place.server, person)?.pings,
            None => self.db.poll(table)?.ballots.is_empty(),
        };
        if is_wanted {
            self.queue_notice(table.place.channel, Notice::Nudge(table.id, table.revision))?;
        }
        self.update_table(table, |table| table.fire(Alarm::Nudge, self.now))
    }

    fn fire_tournament(&self, id: TournamentId, asked_at: Timestamp, reach: Reach) -> Result<()> {
        let Some(mut tournament) = self.db.tournament(id)? else { return Ok(()) };
        let unheard_until = match reach {
            Reach::Heard | Reach::Denied => self.last_outage_end(tournament.place.server),
            Reach::Unknown => Some(self.now),
        };
        self.update_tournament(&mut tournament, |it| {
            it.skip_outage(unheard_until.unwrap_or_default());
            if reach == Reach::Denied {
                it.refuse_due_summonses(asked_at);
            }
            it.fire(asked_at, &mut rand::rng());
        })
    }
}
