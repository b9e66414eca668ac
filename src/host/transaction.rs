//! One transaction, and all that follows from a change to a table.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::computer_turns::SearchJob;
use super::outages::Outages;
use super::{Frontend, Result};
use crate::ids::{ChannelId, Revision};
use crate::place::Place;
use crate::store::{Db, Deadline, Notice};
use crate::table::{NewGame, Table, TableRefusal};
use crate::time::Timestamp;

/// What is started once the transaction has been committed.
#[derive(Default)]
pub struct Effects {
    /// Channels whose outbox has changed.
    pub channels: BTreeSet<ChannelId>,
    pub searches: Vec<SearchJob>,
    pub earliest_deadline: Option<Timestamp>,
}

pub struct Transaction<'a> {
    pub db: &'a Db,
    pub now: Timestamp,
    pub frontend: &'a dyn Frontend,
    pub outages: &'a Outages,
    effects: RefCell<Effects>,
}

impl<'a> Transaction<'a> {
    pub fn new(
        db: &'a Db,
        now: Timestamp,
        frontend: &'a dyn Frontend,
        outages: &'a Outages,
    ) -> Self {
        Self { db, now, frontend, outages, effects: RefCell::default() }
    }

    pub fn into_effects(self) -> Effects {
        self.effects.into_inner()
    }

    /// Wakes the channel's sender after the commit.
    pub fn notify(&self, channel: ChannelId) {
        self.effects.borrow_mut().channels.insert(channel);
    }

    /// The channels whose senders will be woken.
    pub fn notified(&self) -> BTreeSet<ChannelId> {
        self.effects.borrow().channels.clone()
    }

    /// Starts a search after the commit, if the computer is to move.
    pub fn queue_search(&self, table: &Table) {
        self.effects.borrow_mut().searches.extend(SearchJob::for_table(table));
    }

    /// Sets a deadline, or with `None` removes it.
    pub fn schedule(&self, deadline: Deadline, due: Option<Timestamp>) -> Result<()> {
        let earliest = &mut self.effects.borrow_mut().earliest_deadline;
        *earliest = earliest.iter().copied().chain(due).min();
        Ok(self.db.set_deadline(deadline, due)?)
    }

    pub fn schedule_table(&self, table: &Table) -> Result<()> {
        let vote = if table.is_village_turn() { self.db.poll(table)?.closes_at() } else { None };
        let alarm = table.next_alarm().map(|(at, _)| at);
        self.schedule(Deadline::Table(table.id), alarm.into_iter().chain(vote).min())
    }

    /// Queues an edit of the table's current board.
    pub fn queue_edit(&self, table: &Table) -> Result<()> {
        self.notify(table.place.channel);
        Ok(self.db.queue_edit(table.id)?)
    }

    /// Queues a new board for the table.
    pub fn queue_board(&self, table: &Table) -> Result<()> {
        self.notify(table.place.channel);
        Ok(self.db.queue_board(table.id)?)
    }

    pub fn queue_notice(&self, channel: ChannelId, notice: Notice) -> Result<()> {
        self.notify(channel);
        Ok(self.db.add_notice(channel, notice)?)
    }

    /// Starts a game. The place must have none running.
    pub fn open_table(&self, game: NewGame, place: Place) -> Result<Table> {
        // `rand::rng` is cryptographic and seeded by the system, so a deal cannot be guessed.
        let table = game.at(self.db.next_table_id()?, place, self.now, &mut rand::rng());
        self.db.insert_table(&table)?;
        self.schedule_table(&table)?;
        self.notify(place.channel);
        self.queue_search(&table);
        Ok(table)
    }

    /// The one way to change a table: saves it, with everything that follows from the change.
    pub fn update_table<T>(
        &self,
        table: &mut Table,
        change: impl FnOnce(&mut Table) -> Result<T, TableRefusal>,
    ) -> Result<T> {
        self.skip_outages(table);
        let (revision, moves, offers) = (table.revision, table.moves_played(), table.offers);
        let value = change(table)?;
        self.db.save_table(table)?;
        if table.revision != revision {
            self.after_new_revision(table, revision, moves)?;
        }
        // The computer answers at once, so an offer to it has no buttons.
        if table.has_closed_any(offers) && !table.has_computer() {
            self.notify(table.place.channel);
            self.db.add_lapse(table.place.channel, table.id)?;
        }
        self.schedule_table(table)?;
        Ok(value)
    }

    fn after_new_revision(
        &self,
        table: &Table,
        old_revision: Revision,
        old_moves: usize,
    ) -> Result<()> {
        self.db.stop_hearing(table.id)?;
        self.queue_board(table)?;
        self.queue_search(table);
        if table.village_seat().is_some() {
            self.db.close_poll(table.id)?;
        }
        if let Some(played) = table.history().played().get(old_moves) {
            self.db.credit_callers(table.id, old_revision, played.mv)?;
            self.add_elder_remark(table, old_moves)?;
        } else if table.moves_played() < old_moves {
            self.db.rewind_crowd(table.id, table.moves_played())?;
        }
        table.ending.map_or(Ok(()), |ending| self.record_ending(table, ending))
    }
}
