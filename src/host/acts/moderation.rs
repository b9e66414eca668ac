//! Removing a remark, and barring or readmitting an onlooker.

use crate::host::{Actor, Client, Refusal, Result};
use crate::ids::{PersonId, RemarkId, TableId};
use crate::table::Table;
use crate::village::Remark;

impl Client {
    /// The remarks of a game that the actor may moderate, oldest first.
    /// With no `id` it is this channel's latest game.
    pub async fn remarks_to_moderate(&self, id: Option<TableId>) -> Result<Vec<Remark>> {
        self.read(move |db, actor| {
            let table = actor.table_or_latest(db, id)?;
            may_moderate(actor, &table)?;
            Ok(db.readable_remarks(&table)?)
        })
        .await
    }

    pub async fn remove_remark(&self, id: RemarkId) -> Result<()> {
        self.write(move |tx, actor| {
            let Some(table) = tx.table_of_remark(id)? else { return Ok(()) };
            may_moderate(actor, &table)?;
            tx.remove_remark(&table, id)
        })
        .await
    }

    /// A barred person also leaves every crowd and vote. Returns whether anything changed.
    pub async fn set_barred(&self, person: PersonId, barred: bool) -> Result<bool> {
        self.write(move |tx, actor| {
            let changed = tx.db.set_barred(actor.server(), person, barred)?;
            if barred {
                for table in tx.db.running_watched_by(actor.server(), person)? {
                    tx.db.remove_onlooker(&table, person)?;
                    tx.schedule_table(&table)?;
                    tx.redraw(&table)?;
                }
            }
            Ok(changed)
        })
        .await
    }
}

/// A moderator's rights hold for one channel and its threads.
fn may_moderate(actor: &Actor, table: &Table) -> Result<()> {
    let may = actor.rights.moderate && actor.may_read_remarks(table);
    if may { Ok(()) } else { Err(Refusal::ModerateElsewhere.into()) }
}
