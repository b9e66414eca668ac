//! Who has won which tournament.

use rusqlite::params;

use crate::club::tournaments::{Tournament, Trophy};
use crate::ids::{PersonId, ServerId};
use crate::store::{Db, Result};
use crate::time::Timestamp;

impl Db {
    pub fn award_trophies(&self, tournament: &Tournament, now: Timestamp) -> Result<()> {
        let id = tournament.id;
        self.run("UPDATE tournaments SET finished_at = ? WHERE id = ?", params![now, id])?;
        tournament.winners().into_iter().try_for_each(|entrant| {
            self.run("INSERT INTO trophies VALUES (?, ?)", params![id, entrant]).map(drop)
        })
    }

    /// Newest first.
    pub fn trophies(&self, server: ServerId, person: PersonId) -> Result<Vec<Trophy>> {
        let sql = "SELECT format, game, finished_at
                   FROM entrants JOIN trophies USING (tournament, entrant)
                   JOIN tournaments ON id = tournament
                   WHERE server = ? AND person = ? ORDER BY finished_at DESC, id DESC";
        self.all(sql, params![server, person], |row| {
            let (format, game, won_at) = row.try_into()?;
            Ok(Trophy { format, game, won_at })
        })
    }
}
