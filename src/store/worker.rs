//! The thread that owns a connection. Work that arrives together shares one commit.

use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use super::{Db, Error, Result};

const MAX_JOBS_PER_COMMIT: usize = 64;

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
    /// The sender is dropped once the connection has been closed.
    Close(oneshot::Sender<()>),
}

#[derive(Clone)]
pub struct Worker {
    requests: mpsc::UnboundedSender<Request>,
    pub had_outage: Arc<AtomicBool>,
}

impl Worker {
    /// `lock` is held for as long as the connection is open.
    pub fn spawn(connection: Connection, access: Access, lock: Option<File>) -> Result<Self> {
        let (sender, mut requests) = mpsc::unbounded_channel();
        let had_outage = Arc::<AtomicBool>::default();
        let db = Db {
            connection,
            had_outage: had_outage.clone(),
            #[cfg(test)]
            tables_loaded: 0.into(),
        };
        let serve = move || {
            let (mut arrived, mut closing) = (Vec::new(), Vec::new());
            // Reads are not batched, or each would wait for the slowest of its batch.
            let most = if access == Access::Write { MAX_JOBS_PER_COMMIT } else { 1 };
            while closing.is_empty() && requests.blocking_recv_many(&mut arrived, most) > 0 {
                let mut jobs = Vec::new();
                for request in arrived.drain(..) {
                    match request {
                        Request::Job(job) => jobs.push(job),
                        Request::Close(closed) => closing.push(closed),
                    }
                }
                let committed = transact(&db, access, &mut jobs);
                if !db.connection.is_autocommit() {
                    let _ = db.run("ROLLBACK", []);
                }
                jobs.into_iter().for_each(|job| job.answer(committed.clone()));
            }
            drop((db, lock));
        };
        let thread = std::thread::Builder::new().name("store".to_owned()).spawn(serve);
        thread.map(|_| Self { requests: sender, had_outage }).map_err(|_| Error::Closed)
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
