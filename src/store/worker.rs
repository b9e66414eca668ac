//! The thread that owns a connection. Work that arrives together shares one commit.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use super::lock::Lock;
use super::{Db, Error, Result, file, vacuum};

const MAX_JOBS_PER_COMMIT: usize = 64;
/// The delay before the write-ahead log is emptied, so that erasures share it, and between retries.
const EMPTY_LOG_AFTER: Duration = Duration::from_secs(1);
/// How long emptying the log waits for readers. Short, since every write waits meanwhile.
const READER_PATIENCE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

trait Job: Send {
    /// Returns whether its changes are to be kept.
    fn run(&mut self, db: &Db) -> bool;

    fn answer(self: Box<Self>, committed: Result<()>);
}

struct Work<F, T, E, A> {
    work: Option<F>,
    outcome: Option<Result<T, E>>,
    answer: A,
}

impl<F, T, E, A> Job for Work<F, T, E, A>
where
    F: FnOnce(&Db) -> Result<T, E> + Send,
    T: Send,
    E: From<Error> + Send,
    A: FnOnce(Result<T, E>) + Send,
{
    fn run(&mut self, db: &Db) -> bool {
        let attempt = |work: F| catch_unwind(AssertUnwindSafe(|| work(db))).ok();
        self.outcome = self.work.take().and_then(attempt);
        matches!(self.outcome, Some(Ok(_)))
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        // If the commit failed, even a refusal may be wrong: it saw the earlier jobs' changes.
        let outcome = committed.and(self.outcome.ok_or(Error::Panicked));
        (self.answer)(outcome.unwrap_or_else(|error| Err(error.into())));
    }
}

enum Request {
    Job(Box<dyn Job>),
    EmptyLog,
    /// The sender is dropped once the connection has been closed.
    Close(oneshot::Sender<()>),
}

#[derive(Clone)]
pub struct Worker {
    requests: mpsc::UnboundedSender<Request>,
    pub write_failed: Arc<AtomicBool>,
}

impl Worker {
    /// `lock` is held for as long as the connection is open.
    pub fn spawn(db: Db, access: Access, lock: Option<Lock>) -> Result<Self> {
        let (sender, mut requests) = mpsc::unbounded_channel();
        let write_failed = db.write_failed.clone();
        // The last process may have died with erased rows still in the log.
        db.log_holds_erased.set(lock.is_some());
        let to_self = sender.downgrade();
        let serve = move || {
            let mut is_emptying_due = false;
            let (mut arrived, mut closing) = (Vec::new(), Vec::new());
            // Reads are not batched, or each would wait for the slowest of its batch.
            let most = if access == Access::Write { MAX_JOBS_PER_COMMIT } else { 1 };
            while closing.is_empty() && requests.blocking_recv_many(&mut arrived, most) > 0 {
                let mut jobs = Vec::new();
                for request in arrived.drain(..) {
                    match request {
                        Request::Job(job) => jobs.push(job),
                        Request::EmptyLog => {
                            is_emptying_due = false;
                            db.vacuum_if_queued(vacuum::BYTES_WHILE_RUNNING);
                            db.log_holds_erased.set(!empty_log(&db.connection));
                        }
                        Request::Close(closed) => closing.push(closed),
                    }
                }
                let committed =
                    if jobs.is_empty() { Ok(()) } else { transact(&db, access, &mut jobs) };
                if !db.connection.is_autocommit() {
                    let _ = db.run("ROLLBACK", []);
                }
                jobs.into_iter().for_each(|job| job.answer(committed.clone()));
                if db.log_holds_erased.get() && !is_emptying_due {
                    is_emptying_due = empty_log_later(to_self.clone());
                }
            }
            if access == Access::Write {
                db.vacuum_if_queued(vacuum::BYTES_AT_A_STOP);
            }
            drop((db, lock));
        };
        let thread = std::thread::Builder::new().name("store".to_owned()).spawn(serve);
        thread.map(|_| Self { requests: sender, write_failed }).map_err(|_| Error::Closed)
    }

    /// `then` runs on this worker's thread, after the commit. It must be quick, and not panic.
    pub async fn run<T, U, E, F>(
        &self,
        work: F,
        then: impl FnOnce(T) -> U + Send + 'static,
    ) -> Result<U, E>
    where
        F: FnOnce(&Db) -> Result<T, E> + Send + 'static,
        T: Send + 'static,
        U: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let (answer, answered) = oneshot::channel();
        let _ = self.requests.send(Request::Job(Box::new(Work {
            work: Some(work),
            outcome: None,
            answer: move |outcome: Result<T, E>| _ = answer.send(outcome.map(then)),
        })));
        answered.await.unwrap_or_else(|_| Err(Error::Closed.into()))
    }

    pub async fn close(&self) {
        let (closed, done) = oneshot::channel();
        let _ = self.requests.send(Request::Close(closed));
        let _ = done.await;
    }
}

/// False if no thread could be started.
fn empty_log_later(worker: mpsc::WeakUnboundedSender<Request>) -> bool {
    let timer = std::thread::Builder::new().spawn(move || {
        std::thread::sleep(EMPTY_LOG_AFTER);
        let _ = worker.upgrade().map(|worker| worker.send(Request::EmptyLog));
    });
    timer.is_ok()
}

/// False if a reader or a fault prevented it.
fn empty_log(connection: &Connection) -> bool {
    let _ = connection.busy_timeout(READER_PATIENCE);
    let was_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    let _ = connection.busy_timeout(file::LOCK_PATIENCE);
    was_busy == Ok(false)
}

fn transact(db: &Db, access: Access, jobs: &mut [Box<dyn Job>]) -> Result<()> {
    db.run(if access == Access::Write { "BEGIN IMMEDIATE" } else { "BEGIN" }, [])?;
    for job in jobs {
        db.run("SAVEPOINT job", [])?;
        // A full disk can end the transaction, and then these fail for every job in it.
        if !job.run(db) {
            db.run("ROLLBACK TO job", [])?;
        }
        db.run("RELEASE job", [])?;
    }
    db.run("COMMIT", []).map(drop)
}
