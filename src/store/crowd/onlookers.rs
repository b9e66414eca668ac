//! Each table's onlookers, with their cheers and suggestions.

use rusqlite::{Row, params};

use crate::crowd::{Cheer, Presence, RateLimit, Suggestion};
use crate::ids::{MessageId, PersonId, Revision, ServerId, TableId};
use crate::rules::Move;
use crate::store::{Db, Result, values};
use crate::table::{Participant, Table};
use crate::time::Timestamp;

impl Db {
    pub fn rate_limit(&self, table: TableId, person: PersonId) -> Result<RateLimit> {
        let sql = "SELECT pace_since, pace_acts FROM onlookers WHERE table_id = ? AND person = ?";
        let rate_limit = self.first(sql, params![table, person], |row| {
            Ok(RateLimit { since: row.get(0)?, acts: row.get(1)? })
        });
        Ok(rate_limit?.unwrap_or_default())
    }

    pub fn commented_at(&self, table: TableId, person: PersonId) -> Result<Option<Timestamp>> {
        let sql = "SELECT commented_at FROM onlookers WHERE table_id = ? AND person = ?";
        self.value(sql, params![table, person])
    }

    pub fn set_commented_at(&self, table: TableId, person: PersonId, at: Timestamp) -> Result<()> {
        let sql = "UPDATE onlookers SET commented_at = ? WHERE table_id = ? AND person = ?";
        self.run(sql, params![at, table, person]).map(drop)
    }

    pub fn save_onlooker(
        &self,
        table: &Table,
        onlooker: &Participant,
        rate_limit: RateLimit,
    ) -> Result<()> {
        self.run(
            "INSERT INTO onlookers (table_id, person, server, name, pace_since, pace_acts)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET name = ?4, pace_since = ?5, pace_acts = ?6",
            params![
                table.id,
                onlooker.id,
                table.place.server,
                onlooker.name,
                rate_limit.since,
                rate_limit.acts
            ],
        )
        .map(drop)
    }

    /// Puts an onlooker at the front of the crowd.
    pub fn mark_present(&self, table: &Table, person: PersonId) -> Result<()> {
        self.run(
            "UPDATE onlookers SET seen_after = ?3, seen_order =
                 1 + coalesce((SELECT max(seen_order) FROM onlookers WHERE table_id = ?1), 0)
             WHERE table_id = ?1 AND person = ?2",
            params![table.id, person, table.moves_played()],
        )
        .map(drop)
    }

    /// Removes an onlooker from the crowd, with their cheer, suggestion, votes and sealed words.
    pub fn remove_onlooker(&self, table: &Table, person: PersonId) -> Result<()> {
        let sql = "DELETE FROM suggestions WHERE table_id = ? AND revision = ? AND person = ?";
        self.run(sql, params![table.id, table.revision, person])?;
        [
            "UPDATE onlookers SET seen_after = NULL, voted_in_round = NULL, cheer = NULL
             WHERE table_id = ? AND person = ?",
            "DELETE FROM remarks WHERE table_id = ? AND person = ? AND visibility = 'sealed'",
            "DELETE FROM suggestions WHERE table_id = ? AND person = ? AND sealed",
            "DELETE FROM ballots WHERE table_id = ? AND person = ?",
            "DELETE FROM motions WHERE table_id = ? AND person = ?",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, params![table.id, person]).map(drop))
    }

    pub fn presence(&self, table: TableId, since: usize) -> Result<Presence> {
        let people =
            "SELECT person, onlookers.name, figure FROM onlookers LEFT JOIN people USING (server, person)
                      WHERE table_id = ? AND seen_after >= ? ORDER BY seen_order DESC LIMIT ?";
        let total = "SELECT count(*) FROM onlookers WHERE table_id = ? AND seen_after >= ?";
        Ok(Presence {
            people: self.all(people, params![table, since, Presence::LISTED], values::onlooker)?,
            total: self.value(total, params![table, since])?.unwrap_or(0),
        })
    }

    /// Replaces the person's earlier cheer.
    pub fn save_cheer(&self, table: &Table, person: PersonId, emoji: &str) -> Result<()> {
        let sql =
            "UPDATE onlookers SET cheer = ?, cheered_after = ? WHERE table_id = ? AND person = ?";
        self.run(sql, params![emoji, table.moves_played(), table.id, person]).map(drop)
    }

    pub fn delete_cheer(&self, table: TableId, person: PersonId) -> Result<()> {
        let sql = "UPDATE onlookers SET cheer = NULL WHERE table_id = ? AND person = ?";
        self.run(sql, params![table, person]).map(drop)
    }

    /// The people whose latest cheer is this emoji, or with `None` any emoji.
    pub fn cheering(&self, table: TableId, emoji: Option<&str>) -> Result<Vec<PersonId>> {
        let sql = "SELECT person FROM onlookers WHERE table_id = ? AND cheer = coalesce(?, cheer)";
        self.column(sql, params![table, emoji])
    }

    /// The cheers given since `after` moves, newest first.
    pub fn latest_cheers(&self, table: TableId, after: usize) -> Result<Vec<Cheer>> {
        let sql = "SELECT person, onlookers.name, figure, cheer FROM onlookers LEFT JOIN people USING (server, person)
                   WHERE table_id = ? AND cheered_after >= ? AND cheer IS NOT NULL
                   ORDER BY seen_order DESC LIMIT ?";
        self.all(sql, params![table, after, Presence::LISTED], |row| {
            Ok(Cheer { by: values::onlooker(row)?, emoji: row.get("cheer")? })
        })
    }

    /// Replaces the person's earlier suggestion for this position.
    pub fn save_suggestion(&self, table: &Table, person: PersonId, mv: Move) -> Result<()> {
        self.run(
            "REPLACE INTO suggestions (table_id, revision, person, after, move, sealed)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![
                table.id,
                table.revision,
                person,
                table.moves_played(),
                mv.to_string(),
                table.quiet
            ],
        )
        .map(drop)
    }

    /// The suggestions for the current position, in the order made.
    pub fn suggested_moves(&self, table: &Table) -> Result<Vec<Move>> {
        let sql = "SELECT move FROM suggestions WHERE table_id = ? AND revision = ? ORDER BY id";
        self.all(sql, params![table.id, table.revision], |row| values::one_move(row, table.game()))
    }

    pub fn credit_callers(&self, table: TableId, revision: Revision, mv: Move) -> Result<()> {
        let sql =
            "UPDATE suggestions SET called = 1 WHERE table_id = ? AND revision = ? AND move = ?";
        self.run(sql, params![table, revision, mv.to_string()]).map(drop)
    }

    pub fn callers(&self, table: TableId, revision: Revision) -> Result<Vec<String>> {
        let sql = "SELECT name FROM suggestions JOIN onlookers USING (table_id, person)
                   WHERE table_id = ? AND revision = ? AND called ORDER BY id";
        self.column(sql, params![table, revision])
    }

    /// Those who called most moves, and how many each of them called.
    pub fn best_callers(&self, table: TableId) -> Result<(Vec<String>, u32)> {
        let sql = "SELECT name, count(*) AS calls FROM suggestions JOIN onlookers USING (table_id, person)
                   WHERE table_id = ? AND called GROUP BY person ORDER BY calls DESC, min(id)";
        let callers: Vec<(String, u32)> = self.all(sql, [table], |row| row.try_into())?;
        let most = callers.first().map_or(0, |&(_, calls)| calls);
        let best = callers.into_iter().take_while(|&(_, calls)| calls == most);
        Ok((best.map(|(name, _)| name).collect(), most))
    }

    pub fn sealed_suggestions(&self, table: &Table, most: usize) -> Result<Vec<Suggestion>> {
        let sql = "SELECT * FROM suggestions JOIN onlookers USING (table_id, person)
                   WHERE table_id = ? AND sealed ORDER BY after, id LIMIT ?";
        self.all(sql, params![table.id, most], |row| suggestion(row, table))
    }

    pub fn suggestions_read_out(
        &self,
        table: &Table,
        message: MessageId,
    ) -> Result<Vec<Suggestion>> {
        let sql = "SELECT * FROM suggestions JOIN onlookers USING (table_id, person)
                   WHERE table_id = ? AND read_out_in = ? ORDER BY after, id";
        self.all(sql, params![table.id, message], |row| suggestion(row, table))
    }

    pub fn unseal_suggestion(
        &self,
        table: TableId,
        suggestion: &Suggestion,
        read_out_in: Option<MessageId>,
    ) -> Result<()> {
        let sql = "UPDATE suggestions SET sealed = 0, read_out_in = ?
                   WHERE table_id = ? AND revision = ? AND person = ?";
        self.run(sql, params![read_out_in, table, suggestion.revision, suggestion.by.id]).map(drop)
    }

    /// Adds a finished game to the records of those who watched it.
    pub fn update_onlooker_stats(&self, table: &Table) -> Result<()> {
        self.run(
            "UPDATE people SET games_watched = games_watched + 1, calls = calls + (
                 SELECT count(*) FROM suggestions
                 WHERE table_id = ?1 AND suggestions.person = people.person AND called)
             WHERE server = ?2 AND person IN (
                 SELECT person FROM onlookers WHERE table_id = ?1 AND seen_order IS NOT NULL
                 EXCEPT SELECT person FROM seats WHERE table_id = ?1)",
            params![table.id, table.place.server],
        )
        .map(drop)
    }

    pub fn is_barred(&self, server: ServerId, person: PersonId) -> Result<bool> {
        self.exists("SELECT 1 FROM bars WHERE server = ? AND person = ?", params![server, person])
    }

    /// False if nothing changed.
    pub fn set_barred(&self, server: ServerId, person: PersonId, barred: bool) -> Result<bool> {
        self.add_server(server)?;
        let sql = if barred {
            "INSERT OR IGNORE INTO bars VALUES (?, ?)"
        } else {
            "DELETE FROM bars WHERE server = ? AND person = ?"
        };
        Ok(self.run(sql, params![server, person])? > 0)
    }
}

fn suggestion(row: &Row, table: &Table) -> rusqlite::Result<Suggestion> {
    Ok(Suggestion {
        by: values::participant(row)?,
        revision: row.get("revision")?,
        after: row.get("after")?,
        mv: values::one_move(row, table.game())?,
        called: row.get("called")?,
    })
}
