//! What onlookers said.

use rusqlite::{Row, params};

use crate::crowd::{Remark, Speaker, Visibility};
use crate::ids::{MessageId, PersonId, RemarkId, ServerId, TableId};
use crate::rules::Square;
use crate::store::{Db, Result, values};
use crate::table::{Participant, Table};

#[derive(Clone, Debug)]
pub struct NewRemark {
    pub by: Participant,
    pub text: String,
    pub at: Option<Square>,
    /// The reply that it came from.
    pub message: Option<MessageId>,
}

/// The start of a query for [`remark`].
const REMARKS: &str = "
    SELECT *, (SELECT figure FROM tables JOIN people USING (server)
               WHERE tables.id = table_id AND people.person = remarks.person) AS figure
    FROM remarks";

fn remark(row: &Row) -> rusqlite::Result<Remark> {
    let speaker = match row.get("villager")? {
        Some(villager) => Speaker::Villager(villager),
        None => Speaker::Onlooker(values::onlooker(row)?),
    };
    Ok(Remark {
        id: row.get("id")?,
        after: row.get("after")?,
        speaker,
        text: row.get("text")?,
        at: row.get("at")?,
    })
}

impl Db {
    pub fn insert_remark(
        &self,
        table: &Table,
        new: &NewRemark,
        visibility: Visibility,
    ) -> Result<RemarkId> {
        let NewRemark { by, text, at, message } = new;
        self.run(
            "INSERT INTO remarks (table_id, after, person, name, text, at, message, visibility)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![table.id, table.moves_played(), by.id, by.name, text, at, message, visibility],
        )?;
        Ok(RemarkId(self.inserted_id()))
    }

    pub fn remark_count(&self, table: TableId) -> Result<usize> {
        Ok(self.value("SELECT count(*) FROM remarks WHERE table_id = ?", [table])?.unwrap_or(0))
    }

    /// What may be read of a table's remarks, oldest first: the sealed ones too, once it is over.
    pub fn readable_remarks(&self, table: &Table) -> Result<Vec<Remark>> {
        let sql = format!(
            "{REMARKS} WHERE table_id = ?
             AND (visibility = 'shown' OR (visibility = 'sealed' AND ?)) ORDER BY after, id"
        );
        self.all(&sql, params![table.id, !table.is_running()], remark)
    }

    /// Up to `most` of a finished game's remarks that were made after exactly `after` moves.
    pub fn remarks_at(&self, table: TableId, after: usize, most: usize) -> Result<Vec<Remark>> {
        let sql = format!(
            "{REMARKS} WHERE table_id = ? AND after = ? AND visibility != 'pending'
             ORDER BY id LIMIT ?"
        );
        self.all(&sql, params![table, after, most], remark)
    }

    /// Each person's latest shown remark, of those made since `after` moves, newest first.
    pub fn latest_remarks(&self, table: TableId, after: usize, most: usize) -> Result<Vec<Remark>> {
        let sql = format!(
            "{REMARKS} WHERE id IN (
                 SELECT max(id) FROM remarks INDEXED BY remarks_in_order
                 WHERE table_id = ? AND after >= ? AND visibility = 'shown' AND person IS NOT NULL
                 GROUP BY person)
             ORDER BY id DESC LIMIT ?"
        );
        self.all(&sql, params![table, after, most], remark)
    }

    /// What the villagers have said since the table's last move, oldest first.
    pub fn villagers_remarks(&self, table: &Table) -> Result<Vec<Remark>> {
        let sql =
            format!("{REMARKS} WHERE table_id = ? AND after = ? AND person IS NULL ORDER BY id");
        self.all(&sql, params![table.id, table.moves_played()], remark)
    }

    pub fn sealed_remarks(&self, table: TableId, most: usize) -> Result<Vec<Remark>> {
        let sql = format!(
            "{REMARKS} WHERE table_id = ? AND visibility = 'sealed' ORDER BY after, id LIMIT ?"
        );
        self.all(&sql, params![table, most], remark)
    }

    pub fn remarks_read_out(&self, table: TableId, message: MessageId) -> Result<Vec<Remark>> {
        let sql = format!("{REMARKS} WHERE table_id = ? AND read_out_in = ? ORDER BY after, id");
        self.all(&sql, params![table, message], remark)
    }

    pub fn unseal_remark(&self, id: RemarkId, read_out_in: MessageId) -> Result<()> {
        let sql = "UPDATE remarks SET visibility = 'shown', read_out_in = ? WHERE id = ?";
        self.run(sql, params![read_out_in, id]).map(drop)
    }

    pub fn remark_from(&self, message: MessageId) -> Result<Option<RemarkId>> {
        self.value("SELECT id FROM remarks WHERE message = ?", [message])
    }

    pub fn remark(&self, id: RemarkId) -> Result<Option<Remark>> {
        self.first(&format!("{REMARKS} WHERE id = ?"), [id], remark)
    }

    pub fn remark_author(&self, id: RemarkId) -> Result<Option<PersonId>> {
        self.value("SELECT person FROM remarks WHERE id = ?", [id])
    }

    pub fn remark_table(&self, id: RemarkId) -> Result<Option<TableId>> {
        self.value("SELECT table_id FROM remarks WHERE id = ?", [id])
    }

    pub fn remark_server(&self, id: RemarkId) -> Result<Option<ServerId>> {
        let sql =
            "SELECT server FROM remarks JOIN tables ON tables.id = table_id WHERE remarks.id = ?";
        self.value(sql, [id])
    }

    pub fn set_visibility(&self, id: RemarkId, visibility: Visibility) -> Result<()> {
        self.run("UPDATE remarks SET visibility = ? WHERE id = ?", params![visibility, id])
            .map(drop)
    }

    pub fn reword_remark(&self, id: RemarkId, text: &str, at: Option<Square>) -> Result<()> {
        self.run("UPDATE remarks SET text = ?, at = ? WHERE id = ?", params![text, at, id])
            .map(drop)
    }

    pub fn delete_remark(&self, id: RemarkId) -> Result<()> {
        self.run("DELETE FROM remarks WHERE id = ?", [id]).map(drop)
    }

    /// Runs at the start, since after a crash it is unknown whether these were posted.
    pub fn delete_pending_remarks(&self) -> Result<()> {
        self.run("DELETE FROM remarks WHERE visibility = 'pending'", []).map(drop)
    }

    /// After a takeback, what was said about the undone moves is moved to the current position.
    pub fn rewind_crowd(&self, table: TableId, moves: usize) -> Result<()> {
        [
            "DELETE FROM remarks WHERE table_id = ?1 AND after > ?2 AND person IS NULL",
            "DELETE FROM readings WHERE table_id = ?1 AND after > ?2",
            "UPDATE remarks SET after = ?2, at = NULL WHERE table_id = ?1 AND after > ?2",
            "UPDATE onlookers SET seen_after = ?2 WHERE table_id = ?1 AND seen_after > ?2",
            "UPDATE onlookers SET cheered_after = ?2 WHERE table_id = ?1 AND cheered_after > ?2",
            "UPDATE suggestions SET called = 0 WHERE table_id = ?1 AND after >= ?2",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, params![table, moves]).map(drop))
    }
}
