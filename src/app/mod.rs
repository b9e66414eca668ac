//! The application: who may do what, each change as one transaction, and what follows from it.
//!
//! A person's requests are methods of [`Api`]. What the bot does by itself is on [`App`].
//! Both return typed values and [`Refusal`]s, never messages or the database.
//!
//! Each public module is a feature. The rest is the core, which reaches them only through `hooks`.

pub mod advice;
mod api;
pub mod archive;
pub mod crowd;
pub mod daily;
pub mod door;
mod error;
mod frontend;
pub mod games;
mod hooks;
mod jobs;
pub mod move_text;
mod outages;
mod outbox;
pub mod people;
pub mod puzzles;
mod quotes;
mod servers;
pub mod settings;
pub mod studies;
mod tables;
mod timers;
pub mod tournaments;
mod transaction;
mod visibility;

use std::sync::Arc;
use std::time::Duration;

use tokio_util::task::TaskTracker;

pub use self::api::{Actor, Api};
pub use self::error::{Error, Refusal, Result};
pub use self::frontend::{Frontend, Reach};
use self::games::computer::{ChooseTurn, Searches};
pub use self::hooks::{NextBackground, NextPost};
pub use self::jobs::Job;
use self::jobs::Jobs;
use self::jobs::pool::Pool;
pub use self::jobs::pool::{Slot, Work};
use self::jobs::traffic::Traffic;
use self::outages::Outages;
use self::timers::Timers;
use self::transaction::{Effects, Transaction};
use crate::computer;
use crate::ids::ChannelId;
use crate::place::ServerScope;
pub use crate::store::{Asker, Error as StoreError, Notice, Quote};
use crate::store::{Db, Store};
use crate::time::{TimeSource, Timestamp};

/// What an [`App`] runs on. The fields are private, so passing it on gives no access to the store.
pub struct Setup {
    store: Store,
    time: TimeSource,
    search: ChooseTurn,
}

impl Setup {
    pub fn new(store: Store, time: TimeSource) -> Self {
        Self { store, time, search: computer::choose_turn }
    }

    #[cfg(test)]
    pub fn with_search(self, search: ChooseTurn) -> Self {
        Self { search, ..self }
    }
}

pub struct App {
    store: Store,
    time: TimeSource,
    frontend: Arc<dyn Frontend>,
    tasks: TaskTracker,
    pool: Pool,
    timers: Timers,
    searches: Searches,
    outages: Arc<Outages>,
    jobs: Jobs,
    traffic: Traffic,
}

impl App {
    pub fn new(Setup { store, time, search }: Setup, frontend: Arc<dyn Frontend>) -> Self {
        let tasks = TaskTracker::new();
        // A closed tracker still takes tasks, and its `wait` ends whenever it has none.
        tasks.close();
        Self {
            store,
            time,
            frontend,
            tasks,
            pool: Pool::default(),
            timers: Timers::default(),
            searches: Searches::new(search),
            outages: Arc::default(),
            jobs: Jobs::default(),
            traffic: Traffic::default(),
        }
    }

    /// Starts the timers. Returns the channels whose outbox the last process left unfinished.
    pub async fn start(self: &Arc<Self>) -> Result<Vec<ChannelId>, StoreError> {
        let channels = self.write(|tx| tx.on_start()).await.map_err(Error::into_store)?;
        self.store.check_in_background();
        tokio::spawn(self.clone().watch_time());
        tokio::spawn(self.clone().run_timers());
        Ok(channels)
    }

    /// Fires no more deadlines, and begins no more searches.
    pub fn stop(&self) {
        self.pool.close();
        self.go_offline(ServerScope::All, Duration::ZERO);
        self.timers.wake_by(Timestamp::default());
    }

    pub fn is_stopping(&self) -> bool {
        self.pool.is_closed()
    }

    /// Closes the database. Every later request fails.
    pub async fn close(self: &Arc<Self>) {
        // If this fails, the next start only gives the clocks up to a minute too much.
        let _ = self.write(|tx| tx.save_outages()).await;
        self.store.close().await;
    }

    pub fn now(&self) -> Timestamp {
        self.time.now()
    }

    /// The tasks that [`wait_until_idle`](Self::wait_until_idle) and a shutdown wait for.
    pub fn tasks(&self) -> &TaskTracker {
        &self.tasks
    }

    /// Returns once no task is running and no deadline is due.
    pub async fn wait_until_idle(self: &Arc<Self>) {
        loop {
            self.tasks.wait().await;
            if !self.fire_due().await && self.tasks.is_empty() {
                return;
            }
        }
    }

    /// Why moves cannot be saved, if the database is damaged or a small test write fails.
    pub async fn storage_fault(self: &Arc<Self>) -> Option<StoreError> {
        let written = self.write(|tx| Ok(tx.db.test_write()?)).await;
        self.store.damage().or(written.err().map(Error::into_store))
    }

    pub async fn running_game_count(&self) -> Result<u64> {
        self.read(|db| Ok(db.running_count()?)).await
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.store.read(work).await
    }

    /// Reads on the slow reader's thread, so that a long read delays no board.
    async fn read_slowly<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.store.read_slowly(work).await
    }

    /// Commits `work` as one transaction, and only then starts its effects.
    async fn write<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Transaction) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (time, frontend) = (self.time.clone(), self.frontend.clone());
        let outages = self.outages.clone();
        let committed = self.store.write(move |db| {
            let now = outages.before_write(&time, db);
            let tx = Transaction::new(db, now, &*frontend, &outages);
            work(&tx).map(|value| (value, tx.into_effects()))
        });
        let (value, effects) = committed.await.inspect_err(|_| self.schedule_recovery())?;
        self.start_effects(effects);
        Ok(value)
    }

    fn start_effects(self: &Arc<Self>, effects: Effects) {
        effects.channels.into_iter().for_each(|channel| self.frontend.notify(channel));
        effects.callbacks.into_iter().for_each(|callback| callback(self));
        if let Some(due) = effects.earliest_deadline {
            self.timers.wake_by(due);
        }
    }
}
