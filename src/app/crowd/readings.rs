//! Reads each new position with a short search, unless the bot is busy.

use std::sync::Arc;

use crate::app::{Api, App, Result, Slot, Transaction, Work};
use crate::commentary;
use crate::computer::Readings;
use crate::ids::{ServerId, TableId};
use crate::rules::History;
use crate::store::Db;
use crate::table::Table;

/// A reading is skipped when this many are already waiting.
const MAX_WAITING: usize = 16;

/// The readings of a table that anyone may see.
pub fn shown(db: &Db, table: &Table) -> Result<Readings> {
    Ok(commentary::shown_readings(table, db.readings(table)?))
}

impl Api {
    pub async fn shown_readings(&self, table: Table) -> Result<Readings> {
        self.read(move |db, _| shown(db, &table)).await
    }
}

impl Transaction<'_> {
    /// Starts reading the last turn after the commit. The computer reads a position in which it is
    /// to move as part of its own turn, since its reply follows too soon for anything else to.
    pub fn queue_reading(&self, table: &Table) {
        let is_computers = table.mover().is_some_and(|mover| mover.level().is_some());
        let wanted = (table.is_running() && !is_computers).then(|| table.history().clone());
        let (server, id, now) = (table.place.server, table.id, self.now);
        self.after_commit(move |app| {
            app.traffic.count_move(id, now);
            if let Some(history) = wanted.filter(|_| !app.traffic.is_busy(now)) {
                app.tasks.spawn(app.clone().read_in_background(server, id, Arc::new(history)));
            }
        });
    }
}

impl App {
    async fn read_in_background(
        self: Arc<Self>,
        server: ServerId,
        id: TableId,
        history: Arc<History>,
    ) {
        if self.pool.waiting(Work::Reading) >= MAX_WAITING {
            return;
        }
        // The slot is kept until the readings are saved, so that the next job can go on from them.
        let Ok(slot) = self.pool.slot(Work::Reading, server).await else { return };
        let readings = self.read_last_turn(id, history.clone(), &slot).await;
        let save = move |tx: &Transaction| {
            // The moves may have been taken back meanwhile.
            if tx.db.has_played(id, &history)? {
                tx.db.insert_readings(id, &readings)?;
            }
            Ok(())
        };
        // The game goes on without them, and a failed write is reported where it happens.
        let _ = self.write(save).await;
    }

    /// Reads those positions of the last turn that have no reading. Empty if that fails.
    pub(in crate::app) async fn read_last_turn(
        &self,
        id: TableId,
        history: Arc<History>,
        slot: &Slot,
    ) -> Readings {
        let (game, turn_start) = (history.game(), history.len() - history.last_turn().len());
        let latest = self.read(move |db| Ok(db.latest_reading(id, game)?)).await;
        let (since, known) = match latest {
            Ok(Some((after, reading))) if after >= turn_start => (after, Some(reading)),
            _ => (turn_start, None),
        };
        slot.compute(move || Readings::of(&history, since, known)).await.unwrap_or_default()
    }
}
