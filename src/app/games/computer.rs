//! The computer's turns.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::app::{App, Result, Transaction, Work};
use crate::computer::{Level, Readings};
use crate::ids::{Revision, ServerId, TableId};
use crate::rules::{History, Move};
use crate::sync::lock;
use crate::table::Table;

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// After this many failed searches the computer plays any legal move, so that the game goes on.
const MAX_SEARCHES: u64 = 3;

/// Chooses the moves of one turn, given a level and a random seed.
/// Outside tests it is [`computer::choose_turn`](crate::computer::choose_turn).
pub type ChooseTurn = fn(&History, Level, u64) -> Vec<Move>;

pub struct Searches {
    search: ChooseTurn,
    running: Mutex<HashSet<(TableId, Revision)>>,
}

impl Searches {
    pub fn new(search: ChooseTurn) -> Self {
        Self { search, running: Mutex::default() }
    }
}

/// A turn that the computer has to play. It holds no face-down card.
struct SearchJob {
    server: ServerId,
    table: TableId,
    revision: Revision,
    level: Level,
    history: Arc<History>,
    rng_seed: u64,
    failures: u64,
}

impl SearchJob {
    /// `None` unless the computer is to move.
    fn for_table(table: &Table) -> Option<Self> {
        let rng_seed =
            table.started_at.0.cast_unsigned() ^ (table.id.0 << 40) ^ (table.revision.0 << 20);
        Some(Self {
            server: table.place.server,
            table: table.id,
            revision: table.revision,
            level: table.level_to_move(rng_seed)?,
            history: Arc::new(table.history().clone()),
            rng_seed,
            failures: 0,
        })
    }
}

impl Transaction<'_> {
    /// Starts a search after the commit, if the computer is to move.
    /// An exhibition waits until its board is up, and then pauses, so that every turn is seen.
    pub fn queue_search(&self, table: &Table) -> Result<()> {
        let Some(job) = SearchJob::for_table(table) else { return Ok(()) };
        if !table.is_exhibition() {
            self.after_commit(|app| app.start_search(job));
        } else if self.db.board_delivery(table.id)?.is_some_and(|board| board.is_current()) {
            let at = self.now + table.exhibition_pause();
            self.after_commit(move |app| app.retry_at(at, |app| app.start_search(job)));
        }
        Ok(())
    }
}

impl App {
    /// Does nothing if this turn is already being searched.
    fn start_search(self: &Arc<Self>, job: SearchJob) {
        if lock(&self.searches.running).insert((job.table, job.revision)) {
            self.tasks.spawn(self.clone().take_turn(job));
        }
    }

    async fn take_turn(self: Arc<Self>, job: SearchJob) {
        let chosen = self.choose_moves(&job).await;
        lock(&self.searches.running).remove(&(job.table, job.revision));
        let played = match chosen {
            Ok((moves, readings)) => self.play_for_computer(&job, moves, readings).await,
            Err(error) => Err(error),
        };
        let Err(error) = played else { return };
        // No retry is needed: recovery searches again after a restart or a failed write.
        if self.is_stopping() || self.store.write_failed() {
            return;
        }
        tracing::error!("the computer's turn in game {} failed: {error:?}", job.table);
        if job.failures < MAX_SEARCHES {
            let job = SearchJob { failures: job.failures + 1, ..job };
            self.retry_at(self.now() + RETRY_AFTER, |app| app.start_search(job));
        }
    }

    /// The moves of the turn, and the readings of the turn before.
    async fn choose_moves(&self, job: &SearchJob) -> Result<(Vec<Move>, Readings)> {
        if job.failures >= MAX_SEARCHES {
            return Ok((
                job.history.legal_moves().into_iter().take(1).collect(),
                Readings::default(),
            ));
        }
        // A new random seed each time, in case the fault lies in one line of play.
        let (history, level, rng_seed) =
            (job.history.clone(), job.level, job.rng_seed ^ job.failures);
        let search = self.searches.search;
        let slot = self.pool.slot(Work::Move, job.server).await?;
        let moves = slot.compute(move || search(&history, level, rng_seed)).await?;
        if self.pool.waiting(Work::Move) > 0 || self.traffic.is_busy(self.time.now()) {
            return Ok((moves, Readings::default()));
        }
        Ok((moves, self.read_last_turn(job.table, job.history.clone(), &slot).await))
    }

    /// Does nothing if the table has changed since the search began.
    async fn play_for_computer(
        self: &Arc<Self>,
        job: &SearchJob,
        moves: Vec<Move>,
        readings: Readings,
    ) -> Result<()> {
        let (id, revision) = (job.table, job.revision);
        self.write(move |tx| {
            let Some(mut table) = tx.db.table(id)? else { return Ok(()) };
            let Some(seat) = table.turn().filter(|_| table.revision == revision) else {
                return Ok(());
            };
            tx.db.insert_readings(id, &readings)?;
            tx.update_table(&mut table, |table| table.play(seat, &moves, tx.now))
        })
        .await
    }
}
