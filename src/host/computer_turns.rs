//! The computer's turns.

use std::sync::Arc;

use super::{Error, Host, Priority, lock};
use crate::computer::{self, Level};
use crate::ids::{Revision, TableId};
use crate::rules::History;
use crate::table::Table;

/// A turn that the computer owes. It holds no face-down card.
pub struct SearchJob {
    table: TableId,
    revision: Revision,
    level: Level,
    history: History,
    seed: u64,
}

impl SearchJob {
    pub fn at(table: &Table) -> Option<Self> {
        Some(Self {
            table: table.id,
            revision: table.revision,
            level: table.mover()?.level()?,
            history: table.history().clone(),
            seed: table.started_at.0.cast_unsigned()
                ^ (table.id.0 << 40)
                ^ (table.revision.0 << 20),
        })
    }
}

impl Host {
    pub(super) fn think(self: &Arc<Self>, thinker: SearchJob) {
        let SearchJob { table, revision, level, history, seed } = thinker;
        if !lock(&self.thinking).insert((table, revision)) {
            return;
        }
        let host = self.clone();
        self.tasks.spawn(async move {
            let moves =
                host.pool.run(Priority::Move, move || computer::turn(&history, level, seed)).await;
            // If this cannot be saved, the turn is thought again when the database is mended.
            lock(&host.thinking).remove(&(table, revision));
            let Some(moves) = moves else { return };
            let played = host.write(move |tx| {
                let Some(mut table) = tx.db.table(table)? else { return Ok(()) };
                let Some(seat) = table.turn().filter(|_| table.revision == revision) else {
                    return Ok(());
                };
                tx.change(&mut table, |table| table.play(seat, &moves, tx.now))
            });
            if let Err(Error::Table(denied)) = played.await {
                tracing::error!("the computer's move in game {table} was refused: {denied:?}");
            }
        });
    }
}
