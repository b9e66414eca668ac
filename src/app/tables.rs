//! Finding a table, and the one way to change it.

use super::{Actor, Refusal, Result};
use crate::app::{Api, App, Transaction};
use crate::ids::{Revision, TableId};
use crate::place::{ChannelKind, Needs, Place};
use crate::record::Termination;
use crate::rules::BySeat;
use crate::store::{Db, Deadline, TableHeader};
use crate::table::{NewGame, Offers, Table, TableRefusal};

/// What a table was before a change.
#[derive(Clone, Copy)]
pub struct Before {
    pub revision: Revision,
    pub moves: usize,
    pub offers: BySeat<Offers>,
    pub is_being_cleared: bool,
}

impl App {
    pub async fn table(&self, id: TableId) -> Result<Option<Table>> {
        self.read(move |db| Ok(db.table(id)?)).await
    }
}

impl Api {
    /// The game that is running in the actor's channel.
    pub async fn running_table(&self) -> Result<Option<Table>> {
        self.read(|db, actor| Ok(db.running_table(actor.place.channel)?)).await
    }

    /// The channel's running game, or else its last.
    pub async fn latest_table(&self) -> Result<Table> {
        self.read(|db, actor| actor.table_or_latest(db, None)).await
    }

    /// The header of this game if it is running here, without replaying its moves.
    pub async fn running_header(&self, id: TableId) -> Result<TableHeader> {
        self.require(Needs::Write)?;
        self.read(move |db, actor| {
            let header = db.running_header(actor.place.channel)?;
            Ok(header.filter(|header| header.id == id).ok_or(TableRefusal::Over)?)
        })
        .await
    }

    /// The game whose crowd the actor wants to join, if it is running here.
    pub async fn table_to_watch(&self, id: TableId) -> Result<Table> {
        self.require(Needs::Write)?;
        let table = self.read(move |db, actor| actor.table_here(db, id)).await?;
        table.require_running()?;
        Ok(table)
    }

    /// Cancels the game that this interaction started, if any, and drops its queued boards.
    pub async fn withdraw_new_game(&self) -> Result<()> {
        let Some(&id) = self.new_game.get() else { return Ok(()) };
        self.write(Needs::Nothing, move |tx, _| {
            let Some(mut table) = tx.db.table(id)? else { return Ok(()) };
            tx.update_table(&mut table, |it| it.call_off(Termination::Cancelled, tx.now))?;
            Ok(tx.db.give_up_boards(id)?)
        })
        .await
    }
}

impl Actor {
    /// The game that is running in this channel.
    pub(super) fn running_table(&self, db: &Db) -> Result<Table> {
        Ok(db.running_table(self.place.channel)?.ok_or(Refusal::NoGameHere)?)
    }

    /// The game with this id, running or not, if it is in this channel.
    pub(super) fn table_here(&self, db: &Db, id: TableId) -> Result<Table> {
        let table = db.table(id)?.filter(|table| table.place.channel == self.place.channel);
        Ok(table.ok_or(TableRefusal::Over)?)
    }

    /// [`table_here`](Self::table_here), or with no id the [`running_table`](Self::running_table).
    pub(super) fn table_or_running(&self, db: &Db, id: Option<TableId>) -> Result<Table> {
        id.map_or_else(|| self.running_table(db), |id| self.table_here(db, id))
    }

    /// The game with this id, or with no id this channel's latest. It may be in a channel that is
    /// hidden from the actor, which [`Api::game_by_number`] checks.
    pub(super) fn table_or_latest(&self, db: &Db, id: Option<TableId>) -> Result<Table> {
        let Some(id) = id else {
            return Ok(db.latest_table(self.place.channel)?.ok_or(Refusal::NoGameYet)?);
        };
        let table = db.table(id)?.filter(|table| self.may_see(table.place));
        Ok(table.ok_or(Refusal::NoSuchGame(id))?)
    }
}

impl Transaction<'_> {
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

    /// Starts a game. The place must have none running.
    pub fn open_table(&self, game: NewGame, place: Place) -> Result<Table> {
        // `rand::rng` is cryptographic and seeded by the system, so a deal cannot be guessed.
        let table = game.at(self.db.next_table_id()?, place, self.now, &mut rand::rng());
        self.db.insert_table(&table)?;
        self.schedule_table(&table)?;
        self.notify(place.channel);
        self.on_table_ready(&table)?;
        Ok(table)
    }

    /// The one way to change a table: saves it, with everything that follows from the change.
    pub fn update_table<T>(
        &self,
        table: &mut Table,
        change: impl FnOnce(&mut Table) -> Result<T, TableRefusal>,
    ) -> Result<T> {
        self.give_back_lost_time(table);
        let before = Before {
            revision: table.revision,
            moves: table.moves_played(),
            offers: table.offers,
            is_being_cleared: table.clear_at.is_some(),
        };
        let value = change(table)?;
        self.db.save_table(table)?;
        if table.revision != before.revision {
            self.db.stop_hearing(table.id)?;
            self.queue_board(table)?;
        }
        self.on_table_changed(table, before)?;
        self.schedule_table(table)?;
        Ok(value)
    }
}

/// Whether a game may start in the actor's place, and the bot can show it.
pub fn check_place(db: &Db, actor: &Actor, needs_thread: bool) -> Result<()> {
    let settings = db.settings(actor.server())?;
    if !settings.allows(actor.place) {
        return Err(Refusal::ChannelNotAllowed(settings.channels).into());
    }
    let mut lacking = actor.bot_lacks_for_boards();
    if needs_thread && actor.place.kind == ChannelKind::Channel {
        lacking.extend(actor.bot_lacks_for_threads());
    }
    if lacking.is_empty() { Ok(()) } else { Err(Refusal::BotLacksPermissions(lacking).into()) }
}
