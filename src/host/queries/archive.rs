//! Whole games, for a replay, a record or a review.
//!
//! An `id` of `None` means the latest game of the actor's channel.

use crate::host::{Api, Refusal, Result, Slot};
use crate::ids::TableId;
use crate::table::Table;
use crate::village::Remark;

pub struct ArchivedCrowd {
    /// Oldest first. Empty away from the game's own channel.
    pub remarks: Vec<Remark>,
    pub has_elder: bool,
}

impl Api {
    pub async fn game_to_export(&self, id: Option<TableId>) -> Result<Table> {
        let table = self.game_by_number(id).await?;
        if table.is_running() && table.game().has_hidden_cards() {
            return Err(Refusal::ExportHidden.into());
        }
        Ok(table)
    }

    pub async fn game_to_review(&self, id: Option<TableId>) -> Result<Table> {
        let table = self.game_by_number(id).await?;
        if table.is_running() {
            Err(Refusal::ReviewRunning.into())
        } else if table.history().is_empty() {
            Err(Refusal::ReviewEmpty.into())
        } else {
            Ok(table)
        }
    }

    /// It may be megabytes, so only a job that has its slot may read it.
    pub async fn archived_crowd(&self, table: &Table, _: &Slot) -> Result<ArchivedCrowd> {
        let (table, actor) = (table.clone(), self.actor().clone());
        self.host
            .read_slowly(move |db| {
                let may_read = actor.may_read_remarks(&table);
                let mut remarks = if may_read { db.readable_remarks(&table)? } else { Vec::new() };
                // The game may have gone on while the job waited.
                remarks.retain(|remark| remark.after <= table.moves_played());
                Ok(ArchivedCrowd { remarks, has_elder: db.settings(actor.server())?.elder })
            })
            .await
    }
}
