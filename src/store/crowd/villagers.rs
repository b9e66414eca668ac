//! What the villagers said. Their lines are remarks with no person.

use rusqlite::params;

use crate::commentary::{GAMES_REMEMBERED, RECENT_MOVES, Talk, VillagerLine};
use crate::store::{Db, Result, values};
use crate::table::Table;

impl Db {
    pub fn insert_villager_line(&self, table: &Table, line: &VillagerLine) -> Result<()> {
        self.run(
            "INSERT INTO remarks (table_id, after, villager, line, text, at, visibility)
             VALUES (?, ?, ?, ?, ?, ?, 'shown')",
            params![table.id, table.moves_played(), line.by, line.key, line.text, line.at],
        )
        .map(drop)
    }

    pub fn talk(&self, table: &Table) -> Result<Talk> {
        let said =
            "SELECT line, after FROM remarks WHERE table_id = ? AND person IS NULL ORDER BY id";
        let remarks = "SELECT count(*) FROM remarks INDEXED BY remarks_in_order
                       WHERE table_id = ? AND after >= ? AND person IS NOT NULL";
        let suggested =
            "SELECT DISTINCT move, after FROM suggestions WHERE table_id = ? AND revision >= ?";
        let since = table.moves_played().saturating_sub(RECENT_MOVES);
        let revision = table.revision.0.saturating_sub(RECENT_MOVES as u64);
        Ok(Talk {
            said: self.all(said, [table.id], |row| row.try_into())?,
            recent_remarks: self.value(remarks, params![table.id, since])?.unwrap_or(0),
            suggested: self.all(suggested, params![table.id, revision], |row| {
                Ok((row.get("after")?, values::one_move(row, table.game())?))
            })?,
        })
    }

    /// The keys of the lines in the server's games just before this one, oldest first.
    pub fn lines_heard_before(&self, table: &Table) -> Result<Vec<String>> {
        let sql = "SELECT line FROM remarks WHERE person IS NULL AND table_id IN (
                       SELECT id FROM tables WHERE server = ? AND id < ? ORDER BY id DESC LIMIT ?)
                   ORDER BY id";
        self.column(sql, params![table.place.server, table.id, GAMES_REMEMBERED])
    }
}
