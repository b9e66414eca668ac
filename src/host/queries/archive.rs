//! Whole games, for a replay, a record or a review.
//!
//! An `id` of `None` means the latest game of the actor's channel.

use crate::host::{Api, Refusal, Result};
use crate::ids::{PersonId, TableId};
use crate::table::Table;
use crate::village::Remark;

pub struct ArchivedGame {
    pub table: Table,
    /// Oldest first. Empty away from the game's own channel.
    pub remarks: Vec<Remark>,
    pub has_elder: bool,
}

impl Api {
    pub async fn game_to_replay(&self, id: Option<TableId>) -> Result<ArchivedGame> {
        self.read(move |db, actor| {
            let table = actor.table_or_latest(db, id)?;
            let remarks = if actor.may_read_remarks(&table) {
                db.readable_remarks(&table)?
            } else {
                Vec::new()
            };
            Ok(ArchivedGame { table, remarks, has_elder: db.settings(actor.server())?.elder })
        })
        .await
    }

    pub async fn game_to_export(&self, id: Option<TableId>) -> Result<ArchivedGame> {
        let game = self.game_to_replay(id).await?;
        if game.table.is_running() && game.table.game().has_hidden_cards() {
            return Err(Refusal::ExportHidden.into());
        }
        Ok(game)
    }

    pub async fn game_to_review(&self, id: Option<TableId>) -> Result<ArchivedGame> {
        let game = self.game_to_replay(id).await?;
        if game.table.is_running() {
            Err(Refusal::ReviewRunning.into())
        } else if game.table.history().is_empty() {
            Err(Refusal::ReviewEmpty.into())
        } else {
            Ok(game)
        }
    }

    /// A person's finished games that may be seen from here, newest first.
    pub async fn finished_games(
        &self,
        person: PersonId,
        skip: usize,
        take: usize,
    ) -> Result<Vec<Table>> {
        self.read(move |db, actor| Ok(db.finished_games(actor.place, person, skip, take)?)).await
    }
}
