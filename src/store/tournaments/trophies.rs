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
        tournament.trophy_winners().into_iter().try_for_each(|entrant| {
            self.run("INSERT INTO trophies VALUES (?, ?)", params![id, entrant]).map(drop)
        })
    }

    /// Newest first. A tournament that finished in an earlier format is judged from its games,
    /// and dated by the last of them.
    pub fn trophies(&self, server: ServerId, person: PersonId) -> Result<Vec<Trophy>> {
        let sql = "SELECT id, seed, finished_at IS NOT NULL, format, game, coalesce(finished_at, (
                       SELECT max(coalesce(active_at, ready_by))
                       FROM pairings LEFT JOIN tables ON tables.id = table_id
                       WHERE pairings.tournament = tournaments.id)) AS won_at
                   FROM entrants JOIN tournaments ON id = tournament
                   WHERE server = ? AND person = ? AND stage = 'finished' AND (finished_at IS NULL
                       OR (id, seed) IN (SELECT tournament, seed FROM trophies))
                   ORDER BY won_at DESC, id DESC";
        let candidates = self.all(sql, params![server, person], |row| {
            let (id, entrant, is_awarded, format, game, won_at) = row.try_into()?;
            Ok((id, entrant, is_awarded, Trophy { format, game, won_at }))
        })?;
        let mut trophies = Vec::new();
        for (id, entrant, is_awarded, trophy) in candidates {
            let won = |it: Tournament| it.trophy_winners().contains(&entrant);
            if is_awarded || self.tournament(id)?.is_some_and(won) {
                trophies.push(trophy);
            }
        }
        Ok(trophies)
    }
}
