//! Runs long computations a few at a time and at low priority, so that they delay no board.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use tokio::sync::{OwnedMutexGuard, oneshot};

use super::fair_queue::{FairQueue, Permit};
use crate::app::{Error, Result};
use crate::ids::ServerId;

const MAX_THREADS: usize = 4;
/// Each archive job may hold several copies of a 10 MB file until it is uploaded.
const ARCHIVES_AT_ONCE: usize = 2;

/// A kind of job. Each has its own threads, except that `Step` shares those of `Hint`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Work {
    /// The computer's turn, and its answer to a draw or to a puzzle's move.
    Move,
    Hint,
    /// The short search for one position of a study.
    Step,
    /// A record, a replay or a review.
    Archive,
    /// The short search after a move, for the onlookers.
    Reading,
}

pub struct Pool {
    moves: FairQueue,
    hints: FairQueue,
    archives: FairQueue,
    readings: FairQueue,
    is_closed: AtomicBool,
}

/// The right to compute, until it is dropped.
pub struct Slot {
    work: Work,
    _permit: Permit,
    _held: Option<OwnedMutexGuard<()>>,
}

impl Default for Pool {
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        // Where threads cannot be given a lower priority, a core is left free instead.
        let (moves, hints) =
            if cfg!(target_os = "linux") { (cores, cores) } else { (cores - 1, 1) };
        Self {
            moves: FairQueue::new(moves.clamp(1, MAX_THREADS)),
            hints: FairQueue::new(hints.min(MAX_THREADS)),
            archives: FairQueue::new(ARCHIVES_AT_ONCE),
            readings: FairQueue::new(1),
            is_closed: false.into(),
        }
    }
}

impl Pool {
    fn queue(&self, work: Work) -> &FairQueue {
        match work {
            Work::Move => &self.moves,
            Work::Hint | Work::Step => &self.hints,
            Work::Archive => &self.archives,
            Work::Reading => &self.readings,
        }
    }

    /// Waits for the server's turn. Fails if the pool is closed.
    pub async fn slot(&self, work: Work, server: ServerId) -> Result<Slot> {
        let permit = self.queue(work).join(server).await.ok().filter(|_| !self.is_closed());
        permit.map(|permit| Slot { work, _permit: permit, _held: None }).ok_or(Error::Panicked)
    }

    /// How many jobs are waiting for a slot.
    pub fn waiting(&self, work: Work) -> usize {
        self.queue(work).waiting()
    }

    /// Drops the waiting jobs. After a restart, only the computer's turns are run again.
    pub fn close(&self) {
        self.is_closed.store(true, Ordering::SeqCst);
        [&self.moves, &self.hints, &self.archives, &self.readings]
            .into_iter()
            .for_each(FairQueue::clear);
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::SeqCst)
    }
}

impl Slot {
    /// Keeps a lock for as long as the slot.
    pub fn holding(self, guard: OwnedMutexGuard<()>) -> Self {
        Self { _held: Some(guard), ..self }
    }

    /// Fails if the work panicked, or no thread could be started.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let niceness = match self.work {
            Work::Move => 8,
            Work::Hint | Work::Step => 14,
            Work::Archive | Work::Reading => 19,
        };
        let (answer, answered) = oneshot::channel();
        // Use a new thread each time, since a thread cannot raise its priority again.
        let thread = thread::Builder::new().name("search".to_owned()).spawn(move || {
            lower_priority(niceness);
            let _ = answer.send(work());
        });
        thread.map_err(|_| Error::Panicked)?;
        answered.await.map_err(|_| Error::Panicked)
    }
}

/// Only on Linux does niceness belong to a thread, and not to the whole process.
/// A debug build keeps the normal priority.
#[cfg(target_os = "linux")]
fn lower_priority(niceness: i32) {
    // On a busy machine such a thread gets a hundredth of a core, and tests would wait minutes.
    if !cfg!(debug_assertions) {
        let _ = rustix::process::nice(niceness);
    }
}

#[cfg(not(target_os = "linux"))]
fn lower_priority(_niceness: i32) {}
