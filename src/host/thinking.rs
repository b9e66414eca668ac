//! The computer's turns.

use std::sync::Arc;

use super::{Error, Host, Priority, locked};
use crate::computer::{self, Level};
use crate::ids::{Revision, TableId};
use crate::rules::History;
use crate::table::Table;

/// A turn that the computer owes. It holds no face-down card.
pub struct Thinker {
    table: TableId,
    revision: Revision,
    level: Level,
    history: History,
    seed: u64,
}

impl Thinker {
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
    pub(super) fn think(self: &Arc<Self>, thinker: Thinker) {
        let Thinker { table, revision, level, history, seed } = thinker;
        if !locked(&self.thinking).insert((table, revision)) {
            return;
        }
        let host = self.clone();
        self.tasks.spawn(async move {
            let moves =
                host.pool.run(Priority::Move, move || computer::turn(&history, level, seed)).await;
            // If this cannot be saved, the turn is thought again when the database is mended.
            locked(&host.thinking).remove(&(table, revision));
            let Some(moves) = moves else { return };
            let played = host.write(move |desk| {
                let Some(mut table) = desk.db.table(table)? else { return Ok(()) };
                let Some(seat) = table.turn().filter(|_| table.revision == revision) else {
                    return Ok(());
                };
                desk.change(&mut table, |table| table.play(seat, &moves, desk.now))
            });
            if let Err(Error::Table(denied)) = played.await {
                tracing::error!("the computer's move in game {table} was refused: {denied:?}");
            }
        });
    }
}
