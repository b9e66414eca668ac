//! Opening, locking, migrating and copying the database file.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::{Error, Result, damage};

/// A released migration is never changed: a change to the schema is a new one.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
    M::up(include_str!("migrations/4.sql")),
    M::up(include_str!("migrations/5.sql")),
];
/// Short, so that a player hears of a locked database while Discord still takes an answer.
pub const LOCK_PATIENCE: Duration = Duration::from_millis(1000);
const CACHED_STATEMENTS: usize = 256;

/// Which program a database belongs to. They share a schema, but the same id means different
/// people in each. The number is SQLite's application id.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(i32)]
pub enum Owner {
    Discord = i32::from_be_bytes(*b"CUNK"),
    Web = i32::from_be_bytes(*b"CUNW"),
}

impl Owner {
    fn from_id(id: i32) -> Option<Self> {
        [Self::Discord, Self::Web].into_iter().find(|&owner| owner as i32 == id)
    }

    /// Reads the header by hand, since SQLite may write to a file that it has merely opened.
    fn of(path: &Path) -> Option<Self> {
        let mut header = [0; 72];
        File::open(path).ok()?.read_exact(&mut header).ok()?;
        Self::from_id(i32::from_be_bytes(*header.last_chunk()?))
    }
}

fn failure(path: &Path, cause: impl Display) -> Error {
    Error::File { path: path.to_owned(), cause: cause.to_string() }
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn open(path: &Path, owner: Owner) -> Result<(Connection, File)> {
    // Two paths to one file must use the same lock file.
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    check_owner(path, owner)?;
    let lock = File::create(beside(&real, ".lock")).map_err(not_writable(path))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => Error::InUse(path.to_owned()),
        TryLockError::Error(error) => failure(path, error),
    })?;
    let connection = Connection::open(path).map_err(|error| failure(path, error))?;
    check_version(&connection, path)?;
    let connection = prepare(connection, owner).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } if damage::is_damage(&err) => {
            Error::Damaged(path.to_owned())
        }
        error => failure(path, error),
    })?;
    Ok((connection, lock))
}

fn check_owner(path: &Path, owner: Owner) -> Result<()> {
    if path.is_dir() {
        return Err(failure(path, "it is a folder; set `database` to a file in it"));
    }
    match Owner::of(path).filter(|&found| found != owner) {
        Some(Owner::Discord) => Err(Error::OfDiscord(path.to_owned())),
        Some(Owner::Web) => Err(Error::OfWeb(path.to_owned())),
        None => Ok(()),
    }
}

/// Checks that the Discord bot could use this database, which may be in use, and changes nothing.
/// Returns whether it exists yet.
pub fn inspect(path: &Path) -> Result<bool> {
    check_owner(path, Owner::Discord)?;
    let trial = beside(path, ".doctor");
    File::create(&trial).and_then(|_| fs::remove_file(&trial)).map_err(not_writable(path))?;
    if !path.exists() {
        return Ok(false);
    }
    File::options().append(true).open(path).map_err(not_writable(path))?;
    let connection = open_reader(path)?;
    check_version(&connection, path)?;
    match damage::is_damaged(&connection, || true) {
        Ok(false) => Ok(true),
        Ok(true) => Err(Error::Damaged(path.to_owned())),
        Err(error) => Err(failure(path, error)),
    }
}

fn not_writable(path: &Path) -> impl Fn(std::io::Error) -> Error {
    let cure = "set `database` to a file in a folder that cunkou may write";
    move |error| failure(path, format!("{error}; {cure}"))
}

fn check_version(connection: &Connection, path: &Path) -> Result<()> {
    let header = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| <(i32, usize, usize)>::try_from(row),
    );
    let is_ours = |id| Owner::from_id(id).is_some();
    match header {
        Ok((id, version, _)) if (is_ours(id) || id == 0) && version > MIGRATIONS.len() => {
            Err(Error::Newer(path.to_owned()))
        }
        Ok((id, ..)) if is_ours(id) => Ok(()),
        Ok((0, 0, 0)) => Ok(()),
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => {
            Err(Error::Damaged(path.to_owned()))
        }
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => {
            Err(failure(path, error))
        }
        _ => Err(Error::Foreign(path.to_owned())),
    }
}

fn tune(connection: &Connection) -> rusqlite::Result<()> {
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    // Without this, SQLite compiles a cached statement again each time that its `LIMIT ?` is bound.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.busy_timeout(LOCK_PATIENCE)
}

fn prepare(
    mut connection: Connection,
    owner: Owner,
) -> Result<Connection, rusqlite_migration::Error> {
    tune(&connection)?;
    connection.execute_batch(&format!(
        "PRAGMA application_id = {};
         PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA journal_size_limit = 16777216;
         PRAGMA temp_store = MEMORY;
         PRAGMA secure_delete = ON;
         PRAGMA foreign_keys = ON;",
        owner as i32
    ))?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
    Ok(connection)
}

pub fn open_in_memory() -> Result<Connection> {
    prepare(Connection::open_in_memory()?, Owner::Discord)
        .map_err(|error| failure(Path::new("memory"), error))
}

pub fn open_reader(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags).map_err(|e| failure(path, e))?;
    tune(&connection)?;
    Ok(connection)
}

/// Writes a consistent copy of a database, which may be in use, to a new file.
pub fn backup(database: &Path, to: &Path) -> Result<()> {
    if !database.is_file() {
        return Err(failure(database, "there is no such database; check the `database` setting"));
    }
    if to.exists() {
        return Err(failure(to, "it already exists; name a new file for the backup"));
    }
    let source = open_reader(database)?;
    check_version(&source, database)?;
    // It is renamed only when complete, so a partial copy never looks like a backup.
    let partial = beside(to, ".partial");
    let _ = fs::remove_file(&partial);
    let copy = || -> Result<(), Box<dyn std::error::Error>> {
        source.execute("VACUUM INTO ?", [partial.to_str().ok_or("the name is not UTF-8")?])?;
        File::options().write(true).open(&partial)?.sync_all()?;
        Ok(fs::rename(&partial, to)?)
    };
    copy().map_err(|error| {
        let _ = fs::remove_file(&partial);
        let is_damaged = error.downcast_ref().is_some_and(damage::is_damage);
        if is_damaged { Error::Damaged(database.to_owned()) } else { failure(to, error) }
    })
}
