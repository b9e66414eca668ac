//! A game's deadlines: a timeout, a nudge, the end of a vote, an idle game.
//!
//! A deadline that costs a player something takes two transactions. Between them the bot checks
//! that it can hear the channel, and reads all that was typed before the deadline.

use std::sync::Arc;

use crate::app::{App, Reach, Result, Transaction};
use crate::ids::{ChannelId, MessageId, NoticeId, PersonId, TableId};
use crate::place::Place;
use crate::record::Termination;
use crate::store::{Deadline, Notice};
use crate::table::{Alarm, Holder, Table};
use crate::time::Timestamp;

/// What the platform said about the channel and the late player, valid up to `asked_at`.
#[derive(Clone, Copy)]
pub struct Checked {
    asked_at: Timestamp,
    reach: Reach,
    has_left: Option<PersonId>,
}

impl App {
    /// Asks the platform, and then fires the deadline again with the answers.
    /// `passer` is a late player whose turn would pass. If they have left the server they resign.
    async fn check_table(
        self: Arc<Self>,
        id: TableId,
        place: Place,
        passer: Option<PersonId>,
        asked_at: Timestamp,
    ) -> Result<()> {
        let has_left = async {
            let person = passer?;
            self.frontend.has_left(place.server, person).await.then_some(person)
        };
        let (reach, has_left) = tokio::join!(self.frontend.catch_up(place), has_left);
        self.write(move |tx| tx.fire_table(id, Some(Checked { asked_at, reach, has_left }))).await
    }

    /// Marks a nudge as sent, and has it deleted when the next board is posted.
    pub async fn nudge_posted(
        self: &Arc<Self>,
        notice: NoticeId,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<()> {
        self.write(move |tx| {
            tx.delete_when_outdated(channel, message)?;
            Ok(tx.db.delete_notice(notice)?)
        })
        .await
    }
}

impl Transaction<'_> {
    /// Handles a table's due deadline. `checked` is `None` until the platform has been asked.
    pub fn fire_table(&self, id: TableId, checked: Option<Checked>) -> Result<()> {
        let Some(mut table) = self.db.table(id)?.filter(Table::is_running) else { return Ok(()) };
        if self.is_cut_off(table.place.server)? {
            return self.postpone(Deadline::Table(id));
        }
        self.give_back_lost_time(&mut table);
        let alarm = table.alarm(checked.map_or(self.now, |checked| checked.asked_at));
        if self.close_vote(&mut table, alarm)? {
            return Ok(());
        }
        let mover = table.mover().and_then(Holder::person_id);
        match (alarm, checked) {
            (None, _) => self.update_table(&mut table, |_| Ok(()))?,
            (Some(Alarm::Nudge), _) => self.nudge(&mut table, mover)?,
            (Some(_), _) if table.is_exhibition() => self.end_exhibition(&mut table)?,
            (Some(alarm), None) => {
                let passes = alarm != Alarm::Abandoned && table.game().passes_on_timeout();
                let (place, passer, now) = (table.place, mover.filter(|_| passes), self.now);
                self.check_later(Deadline::Table(id), move |app| {
                    app.check_table(id, place, passer, now)
                })?;
            }
            (Some(Alarm::OutOfTime(_)), Some(Checked { reach: Reach::Denied, asked_at, .. }))
            | (Some(_), Some(Checked { reach: Reach::Unknown, asked_at, .. })) => {
                if table.clock.running_since.is_some() {
                    self.queue_board(&table)?;
                }
                self.pause_clock(&mut table, asked_at)?;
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
        Ok(())
    }

    /// Plays the village's move if its vote is over, or if it has any vote at a timeout.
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

    /// Starts the clock. A village with one legal move plays it at once.
    pub fn begin_turn(&self, id: TableId) -> Result<()> {
        let Some(mut table) = self.db.table(id)? else { return Ok(()) };
        // A finished game takes no more remarks, so its boards need not be recognised.
        let Some(seat) = table.turn() else { return Ok(self.db.forget_boards(id)?) };
        if table.is_exhibition() {
            return self.queue_search(&table);
        }
        let choices = table.is_village_turn().then(|| table.history().legal_moves());
        self.update_table(&mut table, |table| {
            table.begin_turn(self.now);
            match choices.as_deref() {
                Some(only @ [_]) => table.play(seat, only, self.now),
                _ => Ok(()),
            }
        })
    }
}
