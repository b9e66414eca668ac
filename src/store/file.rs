//! Opening, checking and migrating the database file.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::lock::Lock;
use super::{Error, Result, ServerFilter, damage, permissions, upgrade_copy};
use crate::ids::ServerId;

/// A released migration is never changed: a change to the schema is a new one.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
    M::up(include_str!("migrations/4.sql")),
    M::up(include_str!("migrations/5.sql")),
    M::up(include_str!("migrations/6.sql")),
    M::up(include_str!("migrations/7.sql")),
    M::up(include_str!("migrations/8.sql")),
    M::up(include_str!("migrations/9.sql")),
    M::up(include_str!("migrations/10.sql")),
];
/// Short, so that a player can be told of a locked database before the interaction expires.
pub const LOCK_PATIENCE: Duration = Duration::from_millis(1000);
/// Marks running games as restored, drops their missed messages, and queues a new board for each.
/// The board count jumps, since it makes the nonce and the next few may have been used already.
const MARK_RESTORED: &str = "
    BEGIN;
    UPDATE tables SET is_restored = 1, last_heard = NULL WHERE termination IS NULL;
    UPDATE board_deliveries SET boards_queued = boards_queued + 1000000
    WHERE table_id IN (SELECT id FROM tables WHERE termination IS NULL);
    COMMIT;";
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

pub fn failure(path: &Path, cause: impl Display) -> Error {
    Error::File { path: path.to_owned(), cause: cause.to_string() }
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Opens, locks and migrates the database. A refused database is left unchanged.
pub fn open(path: &Path, owner: Owner, is_run: ServerFilter) -> Result<(Connection, Lock)> {
    check_owner(path, owner)?;
    let file = permissions::owner_only().create(true).open(path).map_err(not_writable(path))?;
    let not_locked = |error: io::Error| match error.kind() {
        io::ErrorKind::WouldBlock => Error::InUse(path.to_owned()),
        _ => failure(path, error),
    };
    let lock = Lock::take(file.into()).map_err(not_locked)?;
    let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let format = check_version(&connection, path)?;
    check_servers(&connection, path, is_run)?;
    permissions::tighten(path);
    if (1..MIGRATIONS.len()).contains(&format) {
        upgrade_copy::make(&connection, path, format, MIGRATIONS.len())?;
    }
    let connection = prepare(connection, owner).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } if damage::is_damage(&err) => {
            Error::Damaged(path.to_owned())
        }
        error => failure(path, error),
    })?;
    Ok((connection, lock.renew().map_err(not_locked)?))
}

/// Opens the database of a `cunkou web` that may be running, with no lock and no migration.
pub fn open_beside_village(path: &Path) -> Result<Connection> {
    check_owner(path, Owner::Web)?;
    if !path.exists() {
        return Err(failure(path, "there is no such file; name the village's with `--database`"));
    }
    let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    tune(&connection)?;
    if check_version(&connection, path)? == MIGRATIONS.len() {
        Ok(connection)
    } else {
        Err(failure(path, "start this version of `cunkou web` on it first"))
    }
}

fn connect(path: &Path, access: OpenFlags) -> Result<Connection> {
    // SQLite would take `:memory:`, or a name that begins with `file:`, for another database.
    let absolute = std::path::absolute(path).map_err(|error| failure(path, error))?;
    Connection::open_with_flags(absolute, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)
        .map_err(|error| failure(path, error))
}

pub fn check_owner(path: &Path, owner: Owner) -> Result<()> {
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
pub fn inspect(path: &Path, is_run: ServerFilter) -> Result<bool> {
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
        Ok(false) => check_servers(&connection, path, is_run).map(|()| true),
        Ok(true) => Err(Error::Damaged(path.to_owned())),
        Err(error) => Err(failure(path, error)),
    }
}

fn not_writable(path: &Path) -> impl Fn(io::Error) -> Error {
    let cure = "set `database` to a file in a folder that cunkou may write";
    move |error| failure(path, format!("{error}; {cure}"))
}

/// Returns the format, which is 0 for an empty file.
pub fn check_version(connection: &Connection, path: &Path) -> Result<usize> {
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
        Ok((id, version, _)) if is_ours(id) => Ok(version),
        Ok((0, 0, 0)) => Ok(0),
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => {
            Err(Error::Damaged(path.to_owned()))
        }
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => {
            Err(failure(path, error))
        }
        _ => Err(Error::Foreign(path.to_owned())),
    }
}

/// Refuses a database with other shards' servers, for which two processes would then post.
fn check_servers(connection: &Connection, path: &Path, is_run: ServerFilter) -> Result<()> {
    match servers_outside(connection, is_run).map(|servers| servers.len()) {
        Ok(0) => Ok(()),
        Ok(servers) => Err(Error::OtherShards { path: path.to_owned(), servers }),
        Err(error) if damage::is_damage(&error) => Err(Error::Damaged(path.to_owned())),
        Err(error) => Err(failure(path, error)),
    }
}

/// The servers that `filter` rejects. Works on a database of any format, or an empty one.
pub fn servers_outside(
    connection: &Connection,
    filter: ServerFilter,
) -> rusqlite::Result<Vec<ServerId>> {
    if !connection.table_exists(None, "servers")? {
        return Ok(Vec::new());
    }
    let mut servers = connection.prepare("SELECT id FROM servers")?;
    let servers = servers.query_map([], |row| row.get(0))?;
    servers.filter(|server| !server.as_ref().is_ok_and(|&server| filter(server))).collect()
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
         PRAGMA synchronous = FULL;
         PRAGMA temp_store = MEMORY;
         PRAGMA secure_delete = ON;
         PRAGMA foreign_keys = ON;",
        owner as i32
    ))?;
    migrate(&mut connection)?;
    // Switch to WAL last, so that after an earlier crash the file still counts as a backup.
    if is_backup(&connection)? {
        connection.execute_batch(MARK_RESTORED)?;
    }
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 16777216")?;
    Ok(connection)
}

pub fn migrate(connection: &mut Connection) -> Result<(), rusqlite_migration::Error> {
    Migrations::from_slice(MIGRATIONS).to_latest(connection)
}

/// A file that the bot has run on is in WAL mode, and a backup is not.
pub fn is_backup(connection: &Connection) -> rusqlite::Result<bool> {
    let mode: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    Ok(mode != "wal")
}

pub fn open_in_memory() -> Result<Connection> {
    prepare(Connection::open_in_memory()?, Owner::Discord)
        .map_err(|error| failure(Path::new("memory"), error))
}

pub fn open_reader(path: &Path) -> Result<Connection> {
    let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    tune(&connection)?;
    Ok(connection)
}
