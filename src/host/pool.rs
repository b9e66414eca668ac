//! Runs long computations a few at a time and at low priority, so that they delay no move.

use std::num::NonZero;
use std::thread;

use tokio::sync::{Semaphore, oneshot};

const MAX_THREADS: usize = 4;

#[derive(Clone, Copy)]
pub enum Priority {
    /// Someone is waiting at a board.
    Move,
    /// A review or a replay. These go one at a time, and have a limit of their own.
    Background,
}

pub struct Pool {
    moves: Semaphore,
    background: Semaphore,
}

impl Default for Pool {
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        // Where threads cannot be given a lower priority, a core is left free instead.
        let searches = if cfg!(target_os = "linux") { cores } else { cores - 1 };
        Self {
            moves: Semaphore::new(searches.clamp(1, MAX_THREADS)),
            background: Semaphore::new(1),
        }
    }
}

impl Pool {
    /// `None` if the work panicked, no thread could be started, or the pool is closed.
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (permits, niceness) = match priority {
            Priority::Move => (&self.moves, 10),
            Priority::Background => (&self.background, 15),
        };
        let _permit = permits.acquire().await.ok()?;
        let (answer, answered) = oneshot::channel();
        // A thread of its own, since one that has lowered its priority cannot raise it again.
        let thread = thread::Builder::new().name("search".to_owned()).spawn(move || {
            lower_priority(niceness);
            let _ = answer.send(work());
        });
        thread.ok()?;
        answered.await.ok()
    }

    /// Drops the work that has not begun. Only the computer's turns are searched again after a restart.
    pub fn close(&self) {
        self.moves.close();
        self.background.close();
    }

    pub fn is_closed(&self) -> bool {
        self.moves.is_closed()
    }
}

/// Only on Linux does niceness belong to a thread, and not to the whole process.
#[cfg(target_os = "linux")]
fn lower_priority(niceness: i32) {
    let _ = rustix::process::nice(niceness);
}

#[cfg(not(target_os = "linux"))]
fn lower_priority(_niceness: i32) {}
