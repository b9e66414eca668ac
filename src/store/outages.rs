//! The outages that the next process must give back.

use super::Result;
use crate::ids::ServerId;
use crate::store::Db;
use crate::time::Timestamp;

/// An outage that some clock may not have been given back yet.
#[derive(Clone, Copy)]
pub struct StoredOutage {
    /// `None` is every server.
    pub server: Option<ServerId>,
    pub from: Timestamp,
    /// `None` if the outage was still going on when it was saved.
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
}
