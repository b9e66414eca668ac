//! The village's votes.

use rusqlite::params;

use crate::crowd::{Ballot, Motion, Poll, SlowTurn};
use crate::ids::{PersonId, TableId};
use crate::store::{Db, Result, values};
use crate::table::Table;
use crate::time::Timestamp;

impl Db {
    pub fn poll(&self, table: &Table) -> Result<Poll> {
        let ballots = "SELECT * FROM ballots WHERE table_id = ? ORDER BY id";
        let voters = "SELECT person FROM onlookers JOIN polls USING (table_id)
                      WHERE table_id = ? AND voted_in_round >= round - ?";
        Ok(Poll {
            opened_at: self.value("SELECT opened_at FROM polls WHERE table_id = ?", [table.id])?,
            ballots: self.all(ballots, [table.id], |row| {
                Ok(Ballot { voter: row.get("person")?, mv: values::one_move(row, table.game())? })
            })?,
            recent_voters: self
                .column(voters, params![table.id, Poll::RECENT_ROUNDS])?
                .into_iter()
                .collect(),
            slow: table
                .slow_turn_ends()
                .map(|ends_at| SlowTurn { ends_at, moves_made: table.moves_into_turn() }),
        })
    }

    pub fn cast_ballot(&self, table: TableId, ballot: Ballot, now: Timestamp) -> Result<()> {
        self.run(
            "INSERT INTO polls VALUES (?1, 0, ?2) ON CONFLICT DO UPDATE SET opened_at =
                 iif(EXISTS (SELECT 1 FROM ballots WHERE table_id = ?1), opened_at, ?2)",
            params![table, now],
        )?;
        self.run(
            "UPDATE onlookers SET voted_in_round = (SELECT round FROM polls WHERE table_id = ?1)
             WHERE table_id = ?1 AND person = ?2",
            params![table, ballot.voter],
        )?;
        // The same vote again keeps its place, since a tie goes to the move voted first.
        self.run(
            "REPLACE INTO ballots (table_id, person, move) SELECT ?1, ?2, ?3 WHERE NOT EXISTS (
                 SELECT 1 FROM ballots WHERE table_id = ?1 AND person = ?2 AND move = ?3)",
            params![table, ballot.voter, ballot.mv.to_string()],
        )
        .map(drop)
    }

    pub fn has_voted(&self, table: TableId, person: PersonId) -> Result<bool> {
        let sql = "SELECT 1 FROM onlookers
                   WHERE table_id = ? AND person = ? AND voted_in_round IS NOT NULL";
        self.exists(sql, params![table, person])
    }

    /// Voids the ballots and motions, which were for a position that has gone.
    pub fn close_poll(&self, table: TableId) -> Result<()> {
        [
            "UPDATE polls SET round = round + 1, opened_at = NULL
             WHERE table_id = ? AND opened_at IS NOT NULL",
            "DELETE FROM ballots WHERE table_id = ?",
            "DELETE FROM motions WHERE table_id = ?",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, [table]).map(drop))
    }

    pub fn has_motions(&self, table: TableId) -> Result<bool> {
        self.exists("SELECT 1 FROM motions WHERE table_id = ?", [table])
    }

    /// Returns how many now back the motion.
    pub fn back_motion(&self, table: TableId, person: PersonId, motion: Motion) -> Result<usize> {
        self.run("INSERT OR IGNORE INTO motions VALUES (?, ?, ?)", params![table, person, motion])?;
        let sql = "SELECT count(*) FROM motions WHERE table_id = ? AND motion = ?";
        Ok(self.value(sql, params![table, motion])?.unwrap_or(0))
    }
}
