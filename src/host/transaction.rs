//! One transaction, and all that follows from a change to a table.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::Result;
use super::computer_turns::SearchJob;
use crate::ids::{ChannelId, MessageId, Revision};
use crate::platform::Place;
use crate::store::{self, BoardDelivery, Db, Deadline};
use crate::table::{Denied, NewGame, Table};
use crate::time::Timestamp;

/// What is to be set going once the transaction is committed.
#[derive(Default)]
pub struct Effects {
    pub channels: BTreeSet<ChannelId>,
    pub thinkers: Vec<SearchJob>,
    pub earliest: Option<Timestamp>,
}

pub struct Transaction<'a> {
    pub db: &'a Db,
    pub now: Timestamp,
    effects: RefCell<Effects>,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(db: &'a Db, now: Timestamp) -> Self {
        Self { db, now, effects: RefCell::default() }
    }

    pub(super) fn into_effects(self) -> Effects {
        self.effects.into_inner()
    }

    /// Has the channel sent whatever it is owed, after the commit.
    pub fn notify(&self, channel: ChannelId) {
        self.effects.borrow_mut().channels.insert(channel);
    }

    pub(super) fn schedule(&self, deadline: Deadline, due: Option<Timestamp>) -> store::Result<()> {
        let earliest = &mut self.effects.borrow_mut().earliest;
        *earliest = earliest.iter().copied().chain(due).min();
        self.db.set_deadline(deadline, due)
    }

    pub(super) fn schedule_table(&self, table: &Table) -> store::Result<()> {
        let vote = if table.is_village_turn() { self.db.poll(table)?.closes_at() } else { None };
        let alarm = table.next_alarm().map(|(at, _)| at);
        self.schedule(Deadline::Table(table.id), alarm.into_iter().chain(vote).min())
    }

    pub(super) fn wake_computer(&self, table: &Table) {
        self.effects.borrow_mut().thinkers.extend(SearchJob::at(table));
    }

    /// Has the table's current board edited, soon.
    pub fn redraw(&self, table: &Table) -> store::Result<()> {
        self.notify(table.place.channel);
        self.db.want_edit(table.id)
    }

    /// Has the table's board posted anew.
    pub fn repost(&self, table: &Table) -> store::Result<()> {
        self.notify(table.place.channel);
        self.db.want_board(table.id)
    }

    /// Someone has deleted a message that may be the board of the channel's running game.
    pub fn board_deleted(&self, channel: ChannelId, message: MessageId) -> store::Result<()> {
        let Some(table) = self.db.running_table(channel)? else { return Ok(()) };
        self.notify(channel);
        self.db.board_deleted(table.id, message, table.revision)
    }

    /// Has a passing message of the bot's deleted once a board, or another such, comes after it.
    pub fn delete_when_outdated(
        &self,
        channel: ChannelId,
        message: MessageId,
    ) -> store::Result<()> {
        self.notify(channel);
        self.db.add_pending_delete(channel, message)?;
        let board = self.db.running_board(channel)?;
        self.db.make_deletes_due(channel, board.map_or(message, |board| board.max(message)))
    }

    /// Starts a game. The place must have none running.
    pub fn open(&self, new_game: NewGame, place: Place) -> store::Result<Table> {
        // The thread's generator is a cryptographic one, seeded by the system.
        let table = new_game.at(self.db.next_table_id()?, place, self.now, &mut rand::rng());
        self.db.insert_table(&table)?;
        self.schedule_table(&table)?;
        self.notify(place.channel);
        Ok(table)
    }

    /// The one way to change a table, so that nothing which follows from a change is missed.
    pub fn change<T>(
        &self,
        table: &mut Table,
        change: impl FnOnce(&mut Table) -> Result<T, Denied>,
    ) -> Result<T> {
        let (revision, moves) = (table.revision, table.moves_played());
        let value = change(table)?;
        self.db.update_table(table)?;
        if table.revision != revision {
            self.revised(table, revision, moves)?;
        }
        self.schedule_table(table)?;
        Ok(value)
    }

    fn revised(&self, table: &Table, old_revision: Revision, old_moves: usize) -> Result<()> {
        self.repost(table)?;
        if table.village_seat().is_some() {
            self.db.close_poll(table.id)?;
        }
        if let Some(played) = table.history().played().get(old_moves) {
            self.db.credit_callers(table.id, old_revision, played.mv)?;
            self.let_elder_speak(table, old_moves)?;
        } else if table.moves_played() < old_moves {
            self.db.rewind_crowd(table.id, table.moves_played())?;
        }
        table.ending.map_or(Ok(()), |ending| self.close(table, ending))
    }

    /// The board drawn from `delivery` is in the channel. If it is still current, the turn begins.
    pub fn board_posted(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        message: MessageId,
    ) -> Result<()> {
        self.db.board_posted(channel, delivery, message)?;
        self.notify(channel);
        let is_current =
            self.db.board_delivery(delivery.table)?.is_some_and(|now| now.is_current());
        let Some(mut table) = self.db.table(delivery.table)?.filter(|_| is_current) else {
            return Ok(());
        };
        let Some(seat) = table.turn() else { return Ok(self.db.keep_boards(table.id, 0)?) };
        self.wake_computer(&table);
        let choices = if table.is_village_turn() {
            table.history().legal_moves().to_vec()
        } else {
            Vec::new()
        };
        self.change(&mut table, |table| {
            table.shown(self.now);
            if choices.len() == 1 { table.play(seat, &choices, self.now) } else { Ok(()) }
        })
    }
}
