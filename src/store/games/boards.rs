//! Which board each table's channel has been sent, and which it is still owed.

use rusqlite::{Row, params};

use crate::ids::{ChannelId, MessageId, Revision, TableId};
use crate::store::{Db, Result};
use crate::time::Timestamp;

/// A reply to any of a table's latest boards counts as a remark.
const BOARDS_REMEMBERED: usize = 20;

/// Which of a table's boards its channel has been sent.
#[derive(Clone, Copy, Debug)]
pub struct BoardDelivery {
    pub table: TableId,
    /// Queueing a board only raises this count. One is pending while `boards_posted` is behind it.
    pub boards_queued: u64,
    /// What `boards_queued` was for the latest board that was posted.
    pub boards_posted: u64,
    pub edits_queued: u64,
    pub message: Option<MessageId>,
    pub edited_at: Option<Timestamp>,
}

impl BoardDelivery {
    pub fn is_current(&self) -> bool {
        self.boards_posted == self.boards_queued
    }
}

impl Db {
    pub fn board_delivery(&self, table: TableId) -> Result<Option<BoardDelivery>> {
        self.first("SELECT * FROM board_deliveries WHERE table_id = ?", [table], delivery)
    }

    /// The board of the game that is running in a channel.
    pub fn running_board(&self, channel: ChannelId) -> Result<Option<MessageId>> {
        let sql = "SELECT message FROM tables JOIN board_deliveries ON table_id = id
                   WHERE tables.channel = ? AND termination IS NULL";
        self.value(sql, [channel])
    }

    pub fn pending_board(&self, channel: ChannelId) -> Result<Option<BoardDelivery>> {
        let sql = "SELECT * FROM board_deliveries WHERE channel = ? AND boards_posted < boards_queued ORDER BY table_id";
        self.first(sql, [channel], delivery)
    }

    pub fn pending_edit(&self, channel: ChannelId) -> Result<Option<BoardDelivery>> {
        let sql = "SELECT * FROM board_deliveries INDEXED BY edits_owed
                   WHERE channel = ? AND edits_done < edits_queued AND boards_posted = boards_queued";
        self.first(sql, [channel], delivery)
    }

    pub fn queue_board(&self, table: TableId) -> Result<()> {
        self.run(
            "UPDATE board_deliveries SET boards_queued = boards_queued + 1 WHERE table_id = ?",
            [table],
        )
        .map(drop)
    }

    pub fn queue_edit(&self, table: TableId) -> Result<()> {
        self.run(
            "UPDATE board_deliveries SET edits_queued = edits_queued + 1 WHERE table_id = ?",
            [table],
        )
        .map(drop)
    }

    /// Lets the board's next edit go out at once, however recent the last was.
    pub fn hurry_edit(&self, table: TableId) -> Result<()> {
        self.run("UPDATE board_deliveries SET edited_at = NULL WHERE table_id = ?", [table])
            .map(drop)
    }

    /// After the system clock was set back, clears future edit times, which would delay edits.
    pub fn forget_edits_after(&self, now: Timestamp) -> Result<()> {
        self.run("UPDATE board_deliveries SET edited_at = NULL WHERE edited_at > ?", [now])
            .map(drop)
    }

    /// Returns the channels of those boards.
    pub fn queue_edits_of_running_clocks(&self) -> Result<Vec<ChannelId>> {
        let sql = "UPDATE board_deliveries SET edits_queued = edits_queued + 1 WHERE table_id IN (
                       SELECT id FROM tables WHERE termination IS NULL AND running_since IS NOT NULL)
                   RETURNING channel";
        self.column(sql, [])
    }

    /// Confirms that this board was posted, and queues the deletion of the one before.
    pub fn board_posted(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        message: MessageId,
    ) -> Result<()> {
        if let Some(old) = delivery.message.filter(|&old| old != message) {
            self.add_pending_delete(channel, old)?;
        }
        self.make_deletes_due(channel, message)?;
        self.run(
            "UPDATE board_deliveries SET boards_posted = ?, edits_done = ?, message = ? WHERE table_id = ?",
            params![delivery.boards_queued, delivery.edits_queued, message, delivery.table],
        )?;
        self.run("INSERT OR IGNORE INTO boards VALUES (?, ?)", params![delivery.table, message])?;
        self.keep_boards(delivery.table, BOARDS_REMEMBERED)
    }

    pub fn give_up_boards(&self, table: TableId) -> Result<()> {
        self.run(
            "UPDATE board_deliveries SET boards_posted = boards_queued WHERE table_id = ?",
            [table],
        )
        .map(drop)
    }

    pub fn forget_boards(&self, table: TableId) -> Result<()> {
        self.keep_boards(table, 0)
    }

    /// Forgets all but a table's latest boards.
    fn keep_boards(&self, table: TableId, count: usize) -> Result<()> {
        let sql = "DELETE FROM boards WHERE table_id = ?1 AND message <= (
                       SELECT message FROM boards WHERE table_id = ?1
                       ORDER BY message DESC LIMIT 1 OFFSET ?2)";
        self.run(sql, params![table, count]).map(drop)
    }

    pub fn is_board(&self, table: TableId, message: MessageId) -> Result<bool> {
        self.exists(
            "SELECT 1 FROM boards WHERE table_id = ? AND message = ?",
            params![table, message],
        )
    }

    /// Marks this edit as done or given up.
    pub fn edit_done(&self, delivery: BoardDelivery, now: Timestamp) -> Result<()> {
        let sql = "UPDATE board_deliveries SET edits_done = max(edits_done, ?), edited_at = ?
                   WHERE table_id = ? AND boards_posted = ?";
        self.run(sql, params![delivery.edits_queued, now, delivery.table, delivery.boards_posted])
            .map(drop)
    }

    /// Queues a new board if the deleted message was the table's board. Does so only once for each
    /// revision, since another bot may be deleting every board.
    pub fn board_deleted(
        &self,
        table: TableId,
        message: MessageId,
        revision: Revision,
    ) -> Result<()> {
        let sql = "UPDATE board_deliveries SET message = NULL, reposted_revision = ?3,
                                      boards_queued = boards_queued + (reposted_revision IS NOT ?3 AND boards_posted = boards_queued)
                   WHERE table_id = ?1 AND message = ?2";
        self.run(sql, params![table, message, revision]).map(drop)
    }
}

fn delivery(row: &Row) -> rusqlite::Result<BoardDelivery> {
    Ok(BoardDelivery {
        table: row.get("table_id")?,
        boards_queued: row.get("boards_queued")?,
        boards_posted: row.get("boards_posted")?,
        edits_queued: row.get("edits_queued")?,
        message: row.get("message")?,
        edited_at: row.get("edited_at")?,
    })
}
