//! SQLite: all the SQL, and the threads that run it.

mod backup;
mod crowd;
mod daily;
mod damage;
mod deadlines;
mod door;
mod file;
mod games;
mod handled_events;
mod lock;
mod outages;
mod outbox;
mod people;
mod permissions;
mod puzzles;
mod quotes;
mod servers;
mod settings;
mod studies;
mod system_clock;
#[cfg(test)]
mod tests;
mod tournaments;
mod upgrade_copy;
mod vacuum;
mod values;
pub mod web;
mod worker;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row, Statement};

pub use self::backup::{backup, backup_servers};
pub use self::crowd::remarks::NewRemark;
pub use self::daily::posts::DailyPost;
use self::damage::Damage;
pub use self::deadlines::Deadline;
pub use self::door::LastChoice;
use self::file::Owner;
pub use self::file::inspect;
pub use self::games::boards::BoardDelivery;
pub use self::games::tables::TableHeader;
pub use self::outages::StoredOutage;
pub use self::outbox::{Asker, Notice};
pub use self::quotes::Quote;
pub use self::tournaments::TournamentPost;
use self::worker::{Access, Worker};
use crate::ids::ServerId;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Selects some servers, such as those of this process's shards.
pub type ServerFilter<'a> = &'a dyn Fn(ServerId) -> bool;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} is in use by another cunkou: stop that one, or give this one its own `database`")]
    InUse(PathBuf),
    #[error("{0} was written by a newer cunkou and has been left as it is: upgrade to use it")]
    Newer(PathBuf),
    #[error(
        "{0} is not a cunkou database, or is damaged: set `database` to another file, or restore a backup"
    )]
    Foreign(PathBuf),
    #[error(
        "{0} is the Discord bot's database and has been left as it is: give `cunkou web` another with `--database`"
    )]
    OfDiscord(PathBuf),
    #[error(
        "{0} is the database of `cunkou web` and has been left as it is: set `database` to another file"
    )]
    OfWeb(PathBuf),
    #[error(
        "{0} is damaged: stop cunkou, move it and its -wal and -shm files elsewhere, and put your latest backup in its place"
    )]
    Damaged(PathBuf),
    #[error("{path} holds servers of other shards, {servers} in all, and has been left as it is")]
    OtherShards { path: PathBuf, servers: usize },
    #[error(
        "{path} has not been upgraded, since it could not first be copied to {copy} ({cause}): make room for a copy there, and start again"
    )]
    NotCopied { path: PathBuf, copy: PathBuf, cause: String },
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
    slow_reader: Worker,
    damage: Arc<Damage>,
}

impl Store {
    #[cfg(test)]
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_discord(path, &|_| true)
    }

    /// The Discord bot's database, which must hold only servers that this process runs.
    pub fn open_discord(path: &Path, is_run: ServerFilter) -> Result<Self> {
        Self::open_for(path, Owner::Discord, is_run)
    }

    /// The database of the village in a browser.
    pub fn open_web(path: &Path) -> Result<Self> {
        Self::open_for(path, Owner::Web, &|_| true)
    }

    fn open_for(path: &Path, owner: Owner, is_run: ServerFilter) -> Result<Self> {
        let (connection, lock) = file::open(path, owner, is_run)?;
        let damage = Arc::new(Damage::new(Some(path)));
        let db = |connection| Db::new(connection, damage.clone());
        let reader = || Worker::spawn(db(file::open_reader(path)?), Access::Read, None);
        let (reader, slow_reader) = (reader()?, reader()?);
        let writer = Db { upgrade_copy: Some(upgrade_copy::path(path)), ..db(connection) };
        writer.remove_old_upgrade_copy();
        let writer = Worker::spawn(writer, Access::Write, Some(lock))?;
        Ok(Self { writer, reader, slow_reader, damage })
    }

    /// It has one connection, so here reads do wait for writes.
    pub fn in_memory() -> Result<Self> {
        let damage = Arc::new(Damage::new(None));
        let db = Db::new(file::open_in_memory()?, damage.clone());
        let writer = Worker::spawn(db, Access::Write, None)?;
        Ok(Self { reader: writer.clone(), slow_reader: writer.clone(), writer, damage })
    }

    /// Reads the whole file on a thread of its own, to find damage before a player does.
    pub fn check_in_background(&self) {
        self.damage.clone().search();
    }

    /// The error to report, if damage has been found.
    pub fn damage(&self) -> Option<Error> {
        self.damage.found()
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

    /// Like [`write`](Self::write), and runs `then` on the writer's thread after the commit.
    /// The `then` closures run in commit order, even if the caller has stopped waiting.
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

    /// Like [`read`](Self::read), on a thread that no board waits for.
    pub async fn read_slowly<T, E, F>(&self, work: F) -> Result<T, E>
    where
        F: FnOnce(&Db) -> Result<T, E> + Send + 'static,
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        self.slow_reader.run(work, |value| value).await
    }

    /// Whether a write has failed for an outside cause, such as a full disk, since
    /// [`Db::take_write_failure`] last said so.
    pub fn write_failed(&self) -> bool {
        self.writer.write_failed.load(Ordering::SeqCst)
    }

    /// Finishes the queued work, and leaves the database as one file.
    pub async fn close(&self) {
        self.damage.stop_searching().await;
        self.slow_reader.close().await;
        self.reader.close().await;
        self.writer.close().await;
    }
}

/// A connection inside a transaction. Each file of this module adds its queries.
pub struct Db {
    connection: Connection,
    write_failed: Arc<AtomicBool>,
    damage: Arc<Damage>,
    /// The write-ahead log holds older copies of rows that must be gone for good.
    log_holds_erased: Cell<bool>,
    /// Where a copy from before a migration may be. Only the writer has it.
    upgrade_copy: Option<PathBuf>,
    /// How many games this connection has replayed.
    #[cfg(test)]
    pub tables_loaded: Cell<usize>,
}

impl Db {
    fn new(connection: Connection, damage: Arc<Damage>) -> Self {
        Self {
            connection,
            write_failed: Arc::default(),
            damage,
            log_holds_erased: false.into(),
            upgrade_copy: None,
            #[cfg(test)]
            tables_loaded: 0.into(),
        }
    }

    /// For a command that runs beside `cunkou web`. Each statement is its own commit.
    pub fn beside_village(path: &Path) -> Result<Self> {
        Ok(Self::new(file::open_beside_village(path)?, Arc::new(Damage::new(Some(path)))))
    }

    /// Returns and clears [`Store::write_failed`].
    pub fn take_write_failure(&self) -> bool {
        self.write_failed.swap(false, Ordering::SeqCst)
    }

    /// Whether any damage has been found.
    pub fn is_damaged(&self) -> bool {
        self.damage.found().is_some()
    }

    /// Removes the other places that hold erased rows: the copy from before an upgrade now, and the
    /// write-ahead log soon after this commit.
    fn erase_copies(&self) {
        self.remove_upgrade_copy("it holds what has now been erased");
        self.log_holds_erased.set(true);
    }

    fn with_statement<T>(
        &self,
        sql: &str,
        work: impl FnOnce(&mut Statement) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let result = self.connection.prepare_cached(sql).and_then(|mut it| work(&mut it));
        result.map_err(|error| self.damage.classify(error))
    }

    /// Returns how many rows changed.
    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.with_statement(sql, |statement| {
            statement.execute(params).inspect_err(|error| {
                let code = error.sqlite_error_code();
                if code.is_some_and(|code| code != ErrorCode::ConstraintViolation) {
                    self.write_failed.store(true, Ordering::SeqCst);
                }
            })
        })
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        self.with_statement(sql, |statement| statement.query_row(params, read).optional())
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.with_statement(sql, |statement| statement.query_map(params, read)?.collect())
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
