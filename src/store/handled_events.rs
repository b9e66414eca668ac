//! The ids of the events that have already had their effect.

use rusqlite::params;

use super::Result;
use crate::store::Db;
use crate::time::Timestamp;

impl Db {
    /// False if this message or interaction has been handled before.
    pub fn mark_handled(&self, id: u64, now: Timestamp) -> Result<bool> {
        Ok(self
            .run("INSERT OR IGNORE INTO handled VALUES (?, ?)", params![id.cast_signed(), now])?
            > 0)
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
