//! When the bot was not there, which a streak must outlast.

use rusqlite::params;

use super::{Db, Result};
use crate::ids::ServerId;
use crate::time::{Outage, Timestamp};

impl Db {
    /// Notes that the bot is running, and returns when that was last noted.
    pub fn mark_running(&self, now: Timestamp) -> Result<Option<Timestamp>> {
        let before = self.value("SELECT seen_at FROM presence", [])?;
        self.run("REPLACE INTO presence VALUES (1, ?)", [now])?;
        Ok(before)
    }

    /// From one server, or with `None` from all. It lengthens one that began at the same time.
    pub fn add_absence(&self, server: Option<ServerId>, absence: Outage) -> Result<()> {
        let sql = "INSERT INTO absences SELECT ?1, ?2, ?3
                   WHERE ?1 IS NULL OR EXISTS (SELECT 1 FROM servers WHERE id = ?1)
                   ON CONFLICT DO UPDATE SET until = max(until, ?3)";
        self.run(sql, params![server, absence.from, absence.until]).map(drop)
    }

    pub(super) fn absences_after(&self, server: ServerId, after: Timestamp) -> Result<Vec<Outage>> {
        let sql =
            "SELECT since, until FROM absences WHERE ifnull(server, 0) IN (0, ?) AND until > ?";
        self.all(sql, params![server, after], |row| {
            Ok(Outage { from: row.get(0)?, until: row.get(1)? })
        })
    }
}
