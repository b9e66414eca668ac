//! Removing a remark, and barring or readmitting an onlooker.

use crate::app::{Actor, Api, Result};
use crate::crowd::{CrowdRefusal, Remark};
use crate::ids::{PersonId, TableId};
use crate::place::Needs;
use crate::table::Table;

impl Api {
    /// The remarks of a game that the actor may moderate, oldest first.
    /// With no `id` it is this channel's latest game.
    pub async fn remarks_to_moderate(&self, id: Option<TableId>) -> Result<Vec<Remark>> {
        self.require(Needs::Moderator)?;
        let table = self.game_by_number(id).await?;
        self.read(move |db, actor| {
            require_moderator(actor, &table)?;
            Ok(db.readable_remarks(&table)?)
        })
        .await
    }

    /// Returns false if the remark has gone, or been reworded, since it was read.
    pub async fn remove_remark(&self, remark: Remark) -> Result<bool> {
        self.write(Needs::Moderator, move |tx, actor| {
            let Some(table) = tx.table_of_remark(remark.id)? else { return Ok(false) };
            require_moderator(actor, &table)?;
            if tx.db.remark(remark.id)?.is_none_or(|current| current.text != remark.text) {
                return Ok(false);
            }
            tx.remove_remark(&table, remark.id).map(|()| true)
        })
        .await
    }

    /// Bars or readmits a person. Barring also removes them from every crowd and vote.
    /// Returns whether anything changed.
    pub async fn set_barred(&self, person: PersonId, barred: bool) -> Result<bool> {
        self.write(Needs::Moderator, move |tx, actor| {
            let changed = tx.db.set_barred(actor.server(), person, barred)?;
            if barred {
                for table in tx.db.running_watched_by(actor.server(), person)? {
                    tx.db.remove_onlooker(&table, person)?;
                    tx.schedule_table(&table)?;
                    tx.queue_edit(&table)?;
                }
            }
            Ok(changed)
        })
        .await
    }
}

/// A moderator's rights hold for one channel and its threads.
fn require_moderator(actor: &Actor, table: &Table) -> Result<()> {
    let may = actor.may_see(table.place) && actor.may_read_remarks(table);
    if may { Ok(()) } else { Err(CrowdRefusal::ModerateElsewhere.into()) }
}
