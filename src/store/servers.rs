//! Which servers the bot is in, and erasing one that it has left.

use rusqlite::params;

use super::{Deadline, Result};
use crate::ids::ServerId;
use crate::store::Db;

/// Erasing in parts keeps a large server from holding up everyone's moves.
const TABLES_ERASED_AT_ONCE: usize = 100;

impl Db {
    pub fn add_server(&self, server: ServerId) -> Result<()> {
        self.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", [server]).map(drop)
    }

    /// Each server, and whether the bot is in it as far as is known.
    pub fn servers(&self) -> Result<Vec<(ServerId, bool)>> {
        let sql = "SELECT id, due IS NULL
                   FROM servers LEFT JOIN deadlines ON kind = 'erasure' AND subject = id";
        self.all(sql, [], |row| row.try_into())
    }

    /// Whether the server's erasure is pending.
    pub fn is_removed_from(&self, server: ServerId) -> Result<bool> {
        Ok(self.deadline(Deadline::Erasure(server))?.is_some())
    }

    pub fn has_server(&self, server: ServerId) -> Result<bool> {
        self.exists("SELECT 1 FROM servers WHERE id = ?", [server])
    }

    /// Erases part of a server's data. True once none is left.
    pub fn erase_some(&self, server: ServerId) -> Result<bool> {
        let sql = "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE server = ? LIMIT ?)
                   RETURNING channel";
        self.erase_copies();
        let mut channels = self.column(sql, params![server, TABLES_ERASED_AT_ONCE])?;
        let done = channels.is_empty();
        if done {
            let sql = "SELECT channel FROM tournaments WHERE server = ?";
            channels = self.column(sql, [server])?;
            self.run("DELETE FROM servers WHERE id = ?", [server])?;
            self.queue_vacuum()?;
        }
        channels.into_iter().try_for_each(|channel| self.clear_outbox(channel))?;
        Ok(done)
    }
}
