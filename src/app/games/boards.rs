//! A table's board: what it shows, what the channel is owed, and confirming a post or an edit.

use std::sync::Arc;
use std::time::Duration;

use crate::app::{self, Api, App, Result, Transaction};
use crate::club::people::rating::RatingChange;
use crate::commentary::Watched;
use crate::computer::Readings;
use crate::crowd::CrowdSnapshot;
use crate::crowd::seeds::Stake;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId, TableId};
use crate::place::Needs;
use crate::rules::{BySeat, Seat};
pub use crate::store::BoardDelivery;
use crate::store::Db;
use crate::table::Table;
use crate::time::Timestamp;
use crate::words::Language;

const BETWEEN_EDITS: Duration = Duration::from_secs(3);

/// A table and its crowd, read at one moment.
#[derive(Clone)]
pub struct BoardSnapshot {
    pub table: Table,
    pub crowd: CrowdSnapshot,
    /// Only those that may be shown.
    pub readings: Readings,
    /// Empty while the game runs.
    pub results: GameResults,
    /// True if either player prefers a text board.
    pub text_board: bool,
    /// True if either player prefers high contrast.
    pub high_contrast: bool,
}

/// What a finished game meant for ratings, stakes and the onlookers who called its moves.
#[derive(Clone, Default)]
pub struct GameResults {
    pub ratings: BySeat<Option<RatingChange>>,
    pub stakes: Vec<Stake>,
    pub best_callers: Vec<String>,
    /// How many moves each of the best callers called.
    pub calls: u32,
    /// It was a game of a match, whose next game has been started.
    pub next_game_has_begun: bool,
}

impl BoardSnapshot {
    pub fn load(db: &Db, table: Table) -> Result<Self> {
        let prefs = table.people().map(|person| db.prefs(table.place.server, person));
        let prefs = prefs.collect::<Result<Vec<_>, _>>()?;
        let readings = app::crowd::readings::shown(db, &table)?;
        Ok(Self {
            crowd: app::crowd::snapshot(db, &table, &readings)?,
            readings,
            results: if table.is_running() { GameResults::default() } else { results(db, &table)? },
            text_board: prefs.iter().any(|prefs| prefs.text_board),
            high_contrast: prefs.iter().any(|prefs| prefs.high_contrast),
            table,
        })
    }

    pub fn watched(&self) -> Watched<'_> {
        Watched::of_table(&self.table, &self.readings)
    }
}

/// A board that has been posted, or edited into its old message.
pub struct PostedBoard {
    pub delivery: BoardDelivery,
    pub message: MessageId,
    /// The crowd and countdown are out of date, because sending was slow or was retried.
    pub is_stale: bool,
    /// Boards of this table that earlier attempts left in the channel.
    pub strays: Vec<MessageId>,
}

impl Api {
    pub async fn board_snapshot(&self, table: Table) -> Result<BoardSnapshot> {
        self.read(move |db, _| BoardSnapshot::load(db, table)).await
    }

    /// Whether the game is running, and both the actor and the bot may write here.
    pub fn may_repost_board(&self, table: &Table) -> bool {
        let actor = self.actor();
        table.is_running() && actor.rights.write && actor.bot_lacks_for_boards().is_empty()
    }

    pub async fn repost_board(&self, table: Table) -> Result<()> {
        self.write(Needs::Write, move |tx, _| tx.queue_board(&table)).await
    }
}

impl App {
    pub async fn snapshot_of(&self, id: TableId) -> Result<Option<BoardSnapshot>> {
        self.read(move |db| db.table(id)?.map(|it| BoardSnapshot::load(db, it)).transpose()).await
    }

    /// Saves the board's message id, and starts the turn if the board is still current.
    pub async fn board_posted(
        self: &Arc<Self>,
        channel: ChannelId,
        board: PostedBoard,
    ) -> Result<()> {
        let PostedBoard { delivery, message, is_stale, strays } = board;
        self.write(move |tx| {
            // The message was deleted after this edit, so the board must still be posted.
            let latest = tx.db.board_delivery(delivery.table)?.and_then(|latest| latest.message);
            if delivery.message == Some(message) && latest.is_none() {
                return Ok(());
            }
            strays.into_iter().try_for_each(|stray| tx.db.add_pending_delete(channel, stray))?;
            if is_stale {
                tx.db.queue_edit(delivery.table)?;
            }
            tx.db.board_posted(channel, delivery, message)?;
            tx.notify(channel);
            if tx.db.board_delivery(delivery.table)?.is_some_and(|latest| latest.is_current()) {
                tx.db.begin_hearing(delivery.table, message)?;
                tx.begin_turn(delivery.table)?;
            }
            Ok(())
        })
        .await
    }

    /// Puts the person's games against the computer into their new language, unless the server
    /// has one of its own.
    pub async fn follow_language(
        self: &Arc<Self>,
        server: ServerId,
        person: PersonId,
        language: Language,
    ) -> Result<()> {
        self.write(move |tx| {
            if tx.db.settings(server)?.language.is_some() {
                return Ok(());
            }
            for table in tx.db.running_with(server, person)?.iter().filter(|it| it.has_computer()) {
                tx.db.set_table_language(table.id, language)?;
                tx.queue_edit(table)?;
            }
            Ok(())
        })
        .await
    }

    /// The board edit that the channel is owed. `None` if a new board is queued anyway.
    pub async fn pending_edit(
        &self,
        channel: ChannelId,
    ) -> Result<Option<(BoardDelivery, Box<BoardSnapshot>)>> {
        self.read(move |db| {
            let Some(delivery) = db.pending_edit(channel)? else { return Ok(None) };
            Ok(snapshot(db, delivery)?.map(|snapshot| (delivery, snapshot)))
        })
        .await
    }

    /// Marks the edit as done or given up. `was_gone` means that the board had been deleted.
    pub async fn edit_done(
        self: &Arc<Self>,
        channel: ChannelId,
        delivery: BoardDelivery,
        was_gone: bool,
    ) -> Result<()> {
        self.write(move |tx| {
            tx.db.edit_done(delivery, tx.now)?;
            let deleted = delivery.message.filter(|_| was_gone);
            deleted.map_or(Ok(()), |message| tx.board_deleted(channel, message))
        })
        .await
    }
}

impl Transaction<'_> {
    /// If the deleted message was the running game's board, stops the clock and reposts it.
    pub fn board_deleted(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        let Some(mut table) = self.db.running_table(channel)? else { return Ok(()) };
        if self.db.running_board(channel)? == Some(message) {
            self.update_table(&mut table, |table| {
                table.stop_clock(self.now);
                Ok(())
            })?;
        }
        self.notify(channel);
        Ok(self.db.board_deleted(table.id, message, table.revision)?)
    }
}

fn results(db: &Db, table: &Table) -> Result<GameResults> {
    let mut ratings = BySeat::default();
    for seat in Seat::ALL {
        if let Some(person) = table.seats[seat].person_id() {
            ratings[seat] = db.rating_change(table.id, person)?;
        }
    }
    let (best_callers, calls) = db.best_callers(table.id)?;
    let next_game_has_begun = table.score().goes_on() && db.has_rematch(table.id)?;
    Ok(GameResults {
        ratings,
        stakes: db.stakes(table.id)?,
        best_callers,
        calls,
        next_game_has_begun,
    })
}

pub fn snapshot(db: &Db, delivery: BoardDelivery) -> Result<Option<Box<BoardSnapshot>>> {
    let table = db.table(delivery.table)?;
    table.map(|table| BoardSnapshot::load(db, table).map(Box::new)).transpose()
}

/// When the channel's board may be edited, if an edit is owed.
pub fn next_edit_at(db: &Db, channel: ChannelId) -> Result<Option<Timestamp>> {
    let allowed_at =
        |edit: BoardDelivery| edit.edited_at.map_or(Timestamp::default(), |at| at + BETWEEN_EDITS);
    Ok(db.pending_edit(channel)?.map(allowed_at))
}
