//! A table's board: asking for a new one, and confirming that it was posted or deleted.

use std::sync::Arc;

use crate::host::{Api, BoardSnapshot, Host, Result, Transaction};
use crate::ids::{ChannelId, MessageId};
use crate::place::Needs;
use crate::store::{BoardDelivery, Db};
use crate::table::Table;

/// A board that has reached its channel, in a new message or in its old one.
pub struct PostedBoard {
    pub delivery: BoardDelivery,
    pub message: MessageId,
    /// Its crowd and countdown are old: it waited to be sent, or is from an earlier try.
    pub is_stale: bool,
    /// Other boards of this table from earlier tries.
    pub strays: Vec<MessageId>,
}

impl Host {
    /// If the board is still the current one, this begins the turn.
    pub async fn board_posted(
        self: &Arc<Self>,
        channel: ChannelId,
        board: PostedBoard,
    ) -> Result<()> {
        let PostedBoard { delivery, message, is_stale, strays } = board;
        self.write(move |tx| {
            // A board that was edited in place and then deleted is still owed.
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
}

impl Api {
    /// Whether the game is running, and both the actor and the bot may write here.
    pub fn may_repost_board(&self, table: &Table) -> bool {
        let actor = self.actor();
        table.is_running() && actor.rights.write && actor.bot_lacks_for_boards().is_empty()
    }

    pub async fn repost_board(&self, table: Table) -> Result<()> {
        self.write(Needs::Write, move |tx, _| tx.queue_board(&table)).await
    }
}

impl Transaction<'_> {
    /// Someone has deleted a message that may be the board of the channel's running game.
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

pub fn snapshot(db: &Db, delivery: BoardDelivery) -> Result<Option<Box<BoardSnapshot>>> {
    let table = db.table(delivery.table)?;
    table.map(|table| BoardSnapshot::load(db, table).map(Box::new)).transpose()
}
