//! A person has one heavy job at a time.

use std::sync::Arc;

use super::pool::{Slot, Work};
use super::{Api, Host, Refusal, Result};
use crate::ids::{PersonId, ServerId};
use crate::sync::lock;

/// More would wait for longer than anybody does.
const MAX_WAITING_IN_A_SERVER: usize = 50;

/// Until this is dropped, its person is refused another.
pub struct Job {
    host: Arc<Host>,
    person: PersonId,
    server: ServerId,
    work: Work,
}

impl Api {
    /// Never waits, so a refusal can still be private.
    pub fn claim_job(&self, work: Work) -> Result<Job> {
        let (host, person, server) = (&self.host, self.actor().id(), self.actor().server());
        if host.pool.waiting_in(work, server) >= MAX_WAITING_IN_A_SERVER {
            return Err(Refusal::TooManyJobs.into());
        }
        if !lock(&host.people_with_jobs).insert(person) {
            return Err(Refusal::OneJobAtATime.into());
        }
        Ok(Job { host: host.clone(), person, server, work })
    }

    /// A whole job of [`Work::Advice`].
    pub(super) async fn advise<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let job = self.claim_job(Work::Advice)?;
        job.slot().await?.compute(work).await
    }
}

impl Job {
    /// Waits for the server's turn.
    pub async fn slot(&self) -> Result<Slot> {
        self.host.pool.slot(self.work, self.server).await
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        lock(&self.host.people_with_jobs).remove(&self.person);
    }
}
