//! The running village: each act as one transaction, and the timers and searches that follow.

mod computer_turns;
mod decisions;
mod onlookers;
mod pool;
mod results;
mod tasks;
mod timers;
mod tournaments;
mod transaction;
mod upkeep;

use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

pub use self::decisions::Decided;
pub use self::onlookers::gathering;
pub use self::pool::{Pool, Priority};
pub use self::tasks::{Tasks, lock};
use self::timers::Timers;
pub use self::transaction::Transaction;
use crate::club::tournament;
use crate::ids::{ChannelId, Revision, TableId};
use crate::platform::Platform;
use crate::store::{self, Store};
use crate::time::{TimeSource, Timestamp};
use crate::{table, village};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    Store(store::Error),
    Table(table::Denied),
    Village(village::Denied),
    Tournament(tournament::Denied),
}

macro_rules! errors {
    ($($variant:ident($from:ty)),*) => {$(
        impl From<$from> for Error {
            fn from(error: $from) -> Self {
                Self::$variant(error)
            }
        }
    )*};
}
errors!(
    Store(store::Error),
    Table(table::Denied),
    Village(village::Denied),
    Tournament(tournament::Denied)
);

pub struct Host {
    pub store: Store,
    pub time: TimeSource,
    pub platform: Arc<dyn Platform>,
    pub tasks: Tasks,
    pub pool: Pool,
    timers: Timers,
    thinking: Mutex<HashSet<(TableId, Revision)>>,
    /// Called with each channel that may be owed a message.
    notify: Box<dyn Fn(ChannelId) + Send + Sync>,
}

impl Host {
    pub fn new(
        store: Store,
        platform: Arc<dyn Platform>,
        time: TimeSource,
        notify: impl Fn(ChannelId) + Send + Sync + 'static,
    ) -> Self {
        Self {
            store,
            time,
            platform,
            tasks: Tasks::default(),
            pool: Pool::default(),
            timers: Timers::default(),
            thinking: Mutex::default(),
            notify: Box::new(notify),
        }
    }

    /// Takes up whatever the last process left undone. Returns the channels that are owed messages.
    pub async fn start(self: &Arc<Self>) -> store::Result<Vec<ChannelId>> {
        let owed = self.store.write(|db| {
            db.delete_pending_remarks()?;
            db.release_all_challenges()?;
            db.channels_owed()
        });
        let owed = owed.await?;
        self.store.interrupted().store(true, Ordering::SeqCst);
        tokio::spawn(self.clone().keep_time());
        Ok(owed)
    }

    /// Rings no more deadlines, and begins no more searches.
    pub fn stop(&self) {
        self.pool.close();
        self.go_offline();
        self.timers.wake_by(Timestamp::default());
    }

    pub fn is_stopping(&self) -> bool {
        self.pool.is_closed()
    }

    pub async fn can_save(self: &Arc<Self>) -> bool {
        self.write(|tx| tx.db.test_write()).await.is_ok()
    }

    /// Decides and commits, and only then lets anyone be told.
    pub async fn write<T, E, F>(self: &Arc<Self>, work: F) -> Result<T, E>
    where
        F: FnOnce(&Transaction) -> Result<T, E> + Send + 'static,
        T: Send + 'static,
        E: From<store::Error> + Send + 'static,
    {
        // First, so that no act is charged for the time when the bot could not take it.
        self.recover().await?;
        self.commit(work).await
    }

    async fn recover(self: &Arc<Self>) -> store::Result<()> {
        let interrupted = self.store.interrupted();
        if interrupted.load(Ordering::SeqCst) {
            // While the fault lasts, a trifle fails in place of work on every running game.
            self.commit(|tx| tx.db.test_write()).await?;
            if interrupted.swap(false, Ordering::SeqCst) {
                self.commit(|tx| tx.resume()).await?;
            }
        }
        Ok(())
    }

    async fn commit<T, E, F>(self: &Arc<Self>, work: F) -> Result<T, E>
    where
        F: FnOnce(&Transaction) -> Result<T, E> + Send + 'static,
        T: Send + 'static,
        E: From<store::Error> + Send + 'static,
    {
        let time = self.time.clone();
        let done = self.store.write(move |db| {
            let tx = Transaction::new(db, time.now());
            work(&tx).map(|value| (value, tx.into_effects()))
        });
        let (value, effects) = done.await.inspect_err(|_| self.after_failure())?;
        self.carry_out(effects);
        Ok(value)
    }

    fn carry_out(self: &Arc<Self>, effects: transaction::Effects) {
        effects.channels.into_iter().for_each(&self.notify);
        effects.thinkers.into_iter().for_each(|thinker| self.think(thinker));
        if let Some(due) = effects.earliest {
            self.timers.wake_by(due);
        }
    }

    /// Returns once nothing is left that could be done now.
    pub async fn wait_until_idle(self: &Arc<Self>) {
        loop {
            self.tasks.idle().await;
            if !self.fire_due().await && self.tasks.is_idle() {
                return;
            }
        }
    }
}
