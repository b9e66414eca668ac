//! Writing the file afresh after an erasure.
//!
//! `secure_delete` wipes a deleted row, but not the copies that SQLite left in a page's unused
//! space when it moved the row earlier. Only `VACUUM` removes those, and every write waits for it.

use super::{Db, Result};

/// The largest database to vacuum while running: about 0.2 seconds, which a move can wait.
pub const BYTES_WHILE_RUNNING: u64 = 16 << 20;
/// The largest database to vacuum at shutdown: a few seconds. `cunkou web` stays below it.
pub const BYTES_AT_A_STOP: u64 = 512 << 20;

impl Db {
    pub(super) fn queue_vacuum(&self) -> Result<()> {
        self.erase_copies();
        self.run("INSERT OR IGNORE INTO pending_vacuum VALUES (1)", []).map(drop)
    }

    /// Runs a queued vacuum, outside any transaction, unless the data is larger than `most` bytes.
    pub(super) fn vacuum_if_queued(&self, most: u64) {
        let sql = "SELECT 1 FROM pending_vacuum, pragma_page_count, pragma_freelist_count, pragma_page_size
                   WHERE (page_count - freelist_count) * page_size <= ?";
        if self.exists(sql, [most]).is_ok_and(|is_due| is_due) {
            // `VACUUM` copies the whole database, which may not fit in memory.
            let vacuum = "PRAGMA temp_store = FILE; VACUUM; DELETE FROM pending_vacuum";
            if let Err(error) = self.connection.execute_batch(vacuum) {
                tracing::warn!(
                    "The database could not be written afresh after an erasure: {error}"
                );
            }
            let _ = self.connection.execute_batch("PRAGMA temp_store = MEMORY");
        }
    }
}
