//! Erasing a person, a little at a time. Only a moderator's bar is kept.

use rusqlite::params;

use crate::ids::{ChannelId, PersonId, ServerId, TableId, TournamentId};
use crate::store::{Db, Result};

pub const ROWS_AT_ONCE: usize = 200;

impl Db {
    /// Begins a step, and removes the person's open challenges.
    pub fn begin_forgetting(&self, server: ServerId, person: PersonId) -> Result<()> {
        self.erase_copies();
        self.add_server(server)?;
        [
            "INSERT OR IGNORE INTO forgettings VALUES (?1, ?2)",
            "DELETE FROM challenges WHERE server = ?1 AND ?2 IN (challenger, person)",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, params![server, person]).map(drop))
    }

    pub fn end_forgetting(&self, server: ServerId, person: PersonId) -> Result<()> {
        self.queue_vacuum()?;
        let sql = "DELETE FROM forgettings WHERE server = ? AND person = ?";
        self.run(sql, params![server, person]).map(drop)
    }

    /// The people whose erasure has begun and not ended.
    pub fn forgettings(&self) -> Result<Vec<(ServerId, PersonId)>> {
        self.all("SELECT server, person FROM forgettings", [], |row| row.try_into())
    }

    /// The newest table that a person played at, watched or opened, and its channel.
    pub fn last_table_with(
        &self,
        server: ServerId,
        person: PersonId,
    ) -> Result<Option<(TableId, ChannelId)>> {
        let sql = "SELECT id, channel FROM tables WHERE id = max(
                       ifnull((SELECT max(table_id) FROM seats WHERE server = ?1 AND person = ?2), 0),
                       ifnull((SELECT max(table_id) FROM onlookers WHERE server = ?1 AND person = ?2), 0),
                       ifnull((SELECT max(id) FROM tables WHERE server = ?1 AND opened_by = ?2), 0))";
        self.first(sql, params![server, person], |row| row.try_into())
    }

    pub fn remark_count_of(&self, table: TableId, person: PersonId) -> Result<usize> {
        let sql = "SELECT count(*) FROM remarks WHERE table_id = ? AND person = ?";
        Ok(self.value(sql, params![table, person])?.unwrap_or(0))
    }

    pub fn forget_at_table(&self, table: TableId, person: PersonId) -> Result<()> {
        [
            "UPDATE servers SET seeds_issued = seeds_issued - stakes.seeds
             FROM stakes JOIN onlookers USING (table_id, person)
             WHERE servers.id = server AND table_id = ?1 AND person = ?2 AND payout IS NULL",
            "DELETE FROM onlookers WHERE table_id = ?1 AND person = ?2",
            "UPDATE seats SET holder = 'unnamed', person = NULL, name = NULL
             WHERE table_id = ?1 AND person = ?2",
            "UPDATE tables SET opened_by = NULL WHERE id = ?1 AND opened_by = ?2",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, params![table, person]).map(drop))
    }

    /// Also queues an edit of the tournament's message.
    pub fn forget_entrant(&self, tournament: TournamentId, person: PersonId) -> Result<()> {
        let sql = "UPDATE entrants SET holder = 'unnamed', person = NULL, name = NULL
                   WHERE tournament = ? AND person = ?";
        self.run(sql, params![tournament, person])?;
        self.queue_tournament_edit(tournament)
    }

    /// Erases a batch of the person's remaining rows, after their tables, tournaments and days.
    /// True once none is left.
    pub fn forget_some_more(&self, server: ServerId, person: PersonId) -> Result<bool> {
        for sql in [
            "DELETE FROM rating_changes WHERE server = ?1 AND person = ?2 AND (game, number) IN (
                 SELECT game, number FROM rating_changes WHERE server = ?1 AND person = ?2 LIMIT ?3)",
            "DELETE FROM solves WHERE server = ?1 AND person = ?2 AND (kind, number) IN (
                 SELECT kind, number FROM solves WHERE server = ?1 AND person = ?2 LIMIT ?3)",
        ] {
            if self.run(sql, params![server, person, ROWS_AT_ONCE])? == ROWS_AT_ONCE {
                return Ok(false);
            }
        }
        [
            "UPDATE servers SET seeds_issued = seeds_issued - seeds FROM people
             WHERE id = ?1 AND server = ?1 AND person = ?2 AND seeds IS NOT NULL",
            "DELETE FROM people WHERE server = ?1 AND person = ?2",
            "UPDATE tournaments SET organiser = NULL WHERE server = ?1 AND organiser = ?2",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, params![server, person]).map(drop))?;
        Ok(true)
    }
}
