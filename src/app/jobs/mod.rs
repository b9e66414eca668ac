//! Heavy work, such as a search or a replay. A person has one job at a time.

pub mod fair_queue;
pub mod pool;
pub mod traffic;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use self::fair_queue::FairQueue;
use crate::app::{Actor, Api, App, Refusal, Result, Slot, Work};
use crate::ids::{PersonId, ServerId};
use crate::store::Db;
use crate::sync::lock;

/// With a longer queue, people would give up before their job started.
const MAX_JOBS_IN_A_SERVER: usize = 50;

/// Whose job it is. Moves and study steps have their own keys, so a replay does not block them.
type Key = (PersonId, Option<Work>);

pub struct Jobs {
    claimed: Mutex<HashMap<Key, ServerId>>,
    /// A lock for each key, held as long as the job's slot, which may be until its upload ends.
    in_slot: Mutex<HashMap<Key, Weak<tokio::sync::Mutex<()>>>>,
    look_ups: FairQueue,
}

impl Default for Jobs {
    fn default() -> Self {
        Self { claimed: Mutex::default(), in_slot: Mutex::default(), look_ups: FairQueue::new(1) }
    }
}

/// A person's claim on heavy work. Until it is dropped, their next job is refused.
pub struct Job {
    app: Arc<App>,
    key: Key,
    server: ServerId,
    work: Work,
}

impl Api {
    /// Refuses at once instead of waiting, so that the refusal can still be a private answer.
    pub fn claim_job(&self, work: Work) -> Result<Job> {
        let apart = Some(work).filter(|work| matches!(work, Work::Move | Work::Step));
        let (key, server) = ((self.actor().id(), apart), self.actor().server());
        let mut claimed = lock(&self.app.jobs.claimed);
        if claimed.contains_key(&key) {
            return Err(Refusal::OneJobAtATime.into());
        }
        let alike = claimed.iter().filter(|&(other, &at)| at == server && other.1 == key.1);
        if alike.count() >= MAX_JOBS_IN_A_SERVER {
            return Err(Refusal::TooManyJobs.into());
        }
        claimed.insert(key, server);
        Ok(Job { app: self.app.clone(), key, server, work })
    }

    /// Runs a search that play waits for: judging a draw offer or a puzzle move.
    pub(in crate::app) async fn judge<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let job = self.claim_job(Work::Move)?;
        job.slot().await?.compute(work).await
    }

    /// Runs a read whose cost grows with a game or a history. Servers take turns.
    pub(in crate::app) async fn look_up<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db, &Actor) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let actor = self.actor().clone();
        let _permit = self.app.jobs.look_ups.join(actor.server()).await;
        self.app.read_slowly(move |db| work(db, &actor)).await
    }
}

impl Job {
    /// Waits for the person's last slot to be given up, and then for the server's turn.
    pub async fn slot(&self) -> Result<Slot> {
        let own = {
            let mut in_slot = lock(&self.app.jobs.in_slot);
            in_slot.retain(|_, own| own.strong_count() > 0);
            let own = in_slot.get(&self.key).and_then(Weak::upgrade).unwrap_or_default();
            in_slot.insert(self.key, Arc::downgrade(&own));
            own
        };
        let own = own.lock_owned().await;
        Ok(self.app.pool.slot(self.work, self.server).await?.holding(own))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        lock(&self.app.jobs.claimed).remove(&self.key);
    }
}
