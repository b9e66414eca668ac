//! SQLite: all the SQL, and the threads that run it.

mod challenges;
mod deadlines;
mod file;
mod handled;
mod onlookers;
mod outbox;
mod people;
mod polls;
mod remarks;
mod servers;
mod stakes;
mod tables;
#[cfg(test)]
mod tests;
mod tournaments;
mod values;
pub mod web;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};

pub use self::deadlines::Deadline;
use self::file::Owner;
pub use self::file::backup;
pub use self::outbox::{BoardDelivery, Notice};
pub use self::remarks::NewRemark;
pub use self::tables::TableHeader;
pub use self::tournaments::TournamentPost;
use self::worker::{Access, Worker};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} is in use by another cunkou: stop that one, or give this one its own `database`")]
    InUse(PathBuf),
    #[error("{0} was written by a newer cunkou and has been left as it is: upgrade to use it")]
    Newer(PathBuf),
    #[error("{0} is not a cunkou database: set `database` to another file")]
    Foreign(PathBuf),
    #[error(
        "{0} is the Discord bot's database and has been left as it is: give `cunkou web` another with `--database`"
    )]
    OfDiscord(PathBuf),
    #[error(
        "{0} is the database of `cunkou web` and has been left as it is: set `database` to another file"
    )]
    OfWeb(PathBuf),
    #[error("cannot use {path}: {cause}")]
    File { path: PathBuf, cause: String },
    #[error("the database failed: {0}")]
    Sqlite(Arc<rusqlite::Error>),
    #[error("a piece of work panicked, and was undone")]
    Panicked,
    #[error("the database has been closed")]
    Closed,
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(Arc::new(error))
    }
}

/// The database. Work is handed to it as closures, which run off the async threads.
#[derive(Clone)]
pub struct Store {
    writer: Worker,
    reader: Worker,
}

impl Store {
    /// The Discord bot's database.
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_for(path, Owner::Discord)
    }

    /// The database of the village in a browser.
    pub fn open_web(path: &Path) -> Result<Self> {
        Self::open_for(path, Owner::Web)
    }

    fn open_for(path: &Path, owner: Owner) -> Result<Self> {
        let (connection, lock) = file::open(path, owner)?;
        let reader = Worker::spawn(file::open_reader(path)?, Access::Read, None)?;
        Ok(Self { writer: Worker::spawn(connection, Access::Write, Some(lock))?, reader })
    }

    /// It has one connection, so here reads do wait for writes.
    pub fn in_memory() -> Result<Self> {
        let writer = Worker::spawn(file::open_in_memory()?, Access::Write, None)?;
        Ok(Self { reader: writer.clone(), writer })
    }

    /// Runs `work` in a savepoint of its own, in a commit that it may share with other work.
    /// Its changes are durable if it returns `Ok`, and undone if not.
    pub async fn write<T, E, F>(&self, work: F) -> Result<T, E>
    where
        F: FnOnce(&Db) -> Result<T, E> + Send + 'static,
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        self.writer.run(work, |value| value).await
    }

    /// Like [`write`](Self::write), and once `work` is durable runs `then` on the writer's thread.
    /// So these run in the order of their commits, even if the caller has stopped waiting.
    pub async fn write_then<T, U, E, F>(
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
        self.writer.run(work, then).await
    }

    /// Runs `work` on what has been committed, without waiting for any write.
    pub async fn read<T, E, F>(&self, work: F) -> Result<T, E>
    where
        F: FnOnce(&Db) -> Result<T, E> + Send + 'static,
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        self.reader.run(work, |value| value).await
    }

    /// Whether there has been an outage that the host has yet to recover from.
    /// The store sets this itself when a write fails for an outside cause, such as a full disk.
    pub fn had_outage(&self) -> bool {
        self.writer.had_outage.load(Ordering::SeqCst)
    }

    /// Returns the old value.
    pub fn set_had_outage(&self, value: bool) -> bool {
        self.writer.had_outage.swap(value, Ordering::SeqCst)
    }

    /// Finishes the queued work, and leaves the database as one file.
    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

/// A connection inside a transaction. Each file of this module adds its queries.
pub struct Db {
    connection: Connection,
    had_outage: Arc<AtomicBool>,
    /// How many games this connection has replayed.
    #[cfg(test)]
    pub tables_loaded: std::cell::Cell<usize>,
}

impl Db {
    /// Returns how many rows changed.
    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        let changed = self.connection.prepare_cached(sql)?.execute(params);
        let code = changed.as_ref().err().and_then(rusqlite::Error::sqlite_error_code);
        if code.is_some_and(|code| code != ErrorCode::ConstraintViolation) {
            self.had_outage.store(true, Ordering::SeqCst);
        }
        Ok(changed?)
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        Ok(statement.query_map(params, read)?.collect::<Result<_, _>>()?)
    }

    /// The first column of the first row, or `None` where there is no row or it is null.
    fn value<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        params: impl Params,
    ) -> Result<Option<T>> {
        Ok(self.first(sql, params, |row| row.get(0))?.flatten())
    }

    fn column<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        params: impl Params,
    ) -> Result<Vec<T>> {
        self.all(sql, params, |row| row.get(0))
    }

    fn exists(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.first(sql, params, |_| Ok(()))?.is_some())
    }

    fn inserted_id(&self) -> u64 {
        self.connection.last_insert_rowid().cast_unsigned()
    }

    /// The id that the next row of an `AUTOINCREMENT` table would get.
    fn next_id(&self, table: &str) -> Result<u64> {
        let last = self.value("SELECT seq FROM sqlite_sequence WHERE name = ?", [table])?;
        Ok(last.unwrap_or(0_u64) + 1)
    }
}
