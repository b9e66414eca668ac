//! The ids of the events that have already had their effect.

use rusqlite::params;

use super::{Db, Result};
use crate::ids::{ChannelId, MessageId, TableId};
use crate::time::Timestamp;

impl Db {
    /// False if this message or interaction has been handled before.
    pub fn mark_handled(&self, id: u64, now: Timestamp) -> Result<bool> {
        Ok(self
            .run("INSERT OR IGNORE INTO handled VALUES (?, ?)", params![id.cast_signed(), now])?
            > 0)
    }

    /// The last message that was dealt with under the running game's position.
    pub fn last_heard(&self, channel: ChannelId) -> Result<Option<MessageId>> {
        let sql = "SELECT last_heard FROM tables WHERE channel = ? AND termination IS NULL";
        self.value(sql, [channel])
    }

    /// Does nothing until the position's board is up.
    pub fn mark_heard(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        let sql = "UPDATE tables SET last_heard = ?2
                   WHERE channel = ?1 AND termination IS NULL AND last_heard < ?2";
        self.run(sql, params![channel, message]).map(drop)
    }

    /// What is typed after this board is about its position. A second board of it changes nothing.
    pub fn begin_hearing(&self, table: TableId, board: MessageId) -> Result<()> {
        let sql = "UPDATE tables SET last_heard = ? WHERE id = ? AND last_heard IS NULL";
        self.run(sql, params![board, table]).map(drop)
    }

    /// The position has changed, so what was typed under the last board must never be played.
    pub fn stop_hearing(&self, table: TableId) -> Result<()> {
        self.run("UPDATE tables SET last_heard = NULL WHERE id = ?", [table]).map(drop)
    }

    /// A small write that changes nothing of meaning. It shows whether the database takes writes.
    pub fn test_write(&self) -> Result<()> {
        self.run("REPLACE INTO handled VALUES (0, -abs(random() / 2))", []).map(drop)
    }

    pub fn forget_handled_before(&self, time: Timestamp) -> Result<()> {
        // Ids rise with time, so this stops at the first recent row and does not read them all.
        let sql = "DELETE FROM handled WHERE id < coalesce(
                       (SELECT id FROM handled WHERE at >= ? ORDER BY id LIMIT 1), 9223372036854775807)";
        self.run(sql, [time]).map(drop)
    }
}
