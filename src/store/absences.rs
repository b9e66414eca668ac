//! When the bot was not there, which no clock is charged for and a streak must outlast.

use rusqlite::params;

use super::{Db, Result};
use crate::ids::ServerId;
use crate::time::{Outage, Timestamp};

/// An outage that some clock may not have been given back yet.
#[derive(Clone, Copy)]
pub struct StoredOutage {
    /// `None` is every server.
    pub server: Option<ServerId>,
    pub from: Timestamp,
    /// `None` if it lasted when it was saved.
    pub until: Option<Timestamp>,
}

impl Db {
    pub fn outages(&self) -> Result<Vec<StoredOutage>> {
        self.all("SELECT server, since, until FROM outages", [], |row| {
            let (server, from, until) = row.try_into()?;
            Ok(StoredOutage { server, from, until })
        })
    }

    pub fn replace_outages(&self, outages: &[StoredOutage]) -> Result<()> {
        self.run("DELETE FROM outages", [])?;
        let sql = "INSERT INTO outages SELECT ?1, ?2, ?3
                   WHERE ?1 IS NULL OR EXISTS (SELECT 1 FROM servers WHERE id = ?1)";
        outages.iter().try_for_each(|it| self.run(sql, (it.server, it.from, it.until)).map(drop))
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
