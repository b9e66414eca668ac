//! The application: who may do what, each act as one transaction, and what follows from it.
//!
//! A person's acts and queries are methods of [`Api`], in `acts/` and `queries/`. What the bot does
//! by itself is on [`Host`]. Both return typed values and [`Refusal`]s, never messages or the database.

mod absences;
mod acts;
mod advice;
mod api;
mod computer_turns;
mod deadlines;
mod elder;
mod error;
mod fair_queue;
mod forgetting;
mod jobs;
mod membership;
mod missed_messages;
mod mornings;
mod outages;
mod outbox;
mod pool;
mod queries;
mod recovery;
mod removal;
mod results;
mod system_clock;
mod timers;
mod tournaments;
mod transaction;
mod turns;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tokio_util::task::TaskTracker;

pub use self::acts::*;
pub use self::advice::Reserved;
pub use self::api::{Actor, Api};
use self::computer_turns::{ChooseTurn, Searches};
pub use self::error::{Error, Refusal, Result};
pub use self::jobs::Job;
use self::jobs::Jobs;
use self::missed_messages::Unread;
use self::outages::Outages;
pub use self::outbox::*;
use self::pool::Pool;
pub use self::pool::{Slot, Work};
pub use self::queries::*;
use self::timers::Timers;
use self::transaction::{Effects, Transaction};
use crate::computer;
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::place::{Place, ServerScope};
use crate::rules::History;
pub use crate::store::Error as StoreError;
use crate::store::{Db, Store};
use crate::table::NewGame;
use crate::time::{TimeSource, Timestamp};
use crate::village::ElderLine;
use crate::words::Language;

/// What the host needs from the layer that has the words and the platform.
#[async_trait]
pub trait Frontend: Send + Sync {
    /// The channel's outbox may hold something new.
    fn notify(&self, channel: ChannelId);

    /// Like [`notify`](Self::notify) after an absence: the board is posted anew, though it was refused.
    fn start_afresh(&self, channel: ChannelId);

    /// Hears from the platform, and then finishes all that had arrived or been missed from this place.
    async fn catch_up(&self, place: Place) -> Reach;

    /// Deals with what was typed under the place's running board and has not been heard.
    /// False if that is worth trying again.
    async fn read_missed(&self, place: Place) -> bool;

    /// Whether the bot is in a server. `None` if the platform does not say.
    async fn is_in_server(&self, server: ServerId) -> Option<bool>;

    /// Whether a person is known to have left a server.
    async fn has_left(&self, server: ServerId, person: PersonId) -> bool;

    /// Those of these channels that a person can see. `None` if the platform does not say.
    async fn visible(
        &self,
        server: ServerId,
        person: PersonId,
        channels: &[ChannelId],
    ) -> Option<Vec<ChannelId>>;

    /// Opens a thread for a game. `None` if that failed.
    async fn open_thread(&self, channel: ChannelId, game: &NewGame) -> Option<ChannelId>;

    /// What the old villager could say about the moves from number `since` on, best first.
    fn elder_lines(&self, language: Language, history: &History, since: usize) -> Vec<ElderLine>;
}

/// Whether the people in a place can reach the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Heard,
    /// The platform does not let the bot in there.
    Denied,
    /// The platform did not answer.
    Unknown,
}

/// What a [`Host`] runs on. The fields are private, so passing it on gives no access to the store.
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

pub struct Host {
    store: Store,
    time: TimeSource,
    frontend: Arc<dyn Frontend>,
    tasks: TaskTracker,
    pool: Pool,
    timers: Timers,
    searches: Searches,
    outages: Arc<Outages>,
    recovering: Arc<tokio::sync::Mutex<()>>,
    unread: Unread,
    jobs: Jobs,
}

impl Host {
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
            recovering: Arc::default(),
            unread: Unread::default(),
            jobs: Jobs::default(),
        }
    }

    /// Starts the timers. Returns the channels whose outbox the last process left unfinished.
    pub async fn start(self: &Arc<Self>) -> Result<Vec<ChannelId>, StoreError> {
        let channels = self.write(|tx| {
            tx.db.delete_pending_remarks()?;
            tx.db.release_all_challenges()?;
            tx.load_outages()?;
            Ok([tx.db.channels_with_pending_posts()?, tx.db.channels_owed_daily_posts()?].concat())
        });
        let channels = channels.await.map_err(Error::into_store)?;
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

    /// Closes the database. Every later act fails.
    pub async fn close(self: &Arc<Self>) {
        // If this fails, the next start gives back up to a minute more.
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

    /// For a read that may take long, which no board then waits for.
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
            let now = time.now();
            // Record any pause or failed write first, so that this act's clock is not charged for it.
            time.take_gaps().into_iter().for_each(|gap| outages.add(ServerScope::All, gap));
            outages.note_write(now, db.take_outage());
            let tx = Transaction::new(db, now, &*frontend, &outages);
            work(&tx).map(|value| (value, tx.into_effects()))
        });
        let (value, effects) = committed.await.inspect_err(|_| self.schedule_recovery())?;
        self.start_effects(effects);
        Ok(value)
    }

    fn start_effects(self: &Arc<Self>, effects: Effects) {
        effects.channels.into_iter().for_each(|channel| self.frontend.notify(channel));
        effects.searches.into_iter().for_each(|job| self.start_search(job));
        if let Some(due) = effects.earliest_deadline {
            self.timers.wake_by(due);
        }
    }
}
