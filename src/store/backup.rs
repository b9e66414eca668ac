//! Copying a database that may be in use, whole or with only some of its servers.

use std::fs;
use std::path::{self, Path, PathBuf};

use rusqlite::Connection;

use super::file::{self, Owner, beside, failure};
use super::lock::Lock;
use super::{Error, Result, ServerFilter, damage, permissions};

type AnyError = Box<dyn std::error::Error>;

/// Deletes the rows that outlive a deleted server, since no foreign key ties them to it.
///
/// Handled events do not record their server, so all of them are deleted.
const DELETE_ORPHANS: &str = "
    CREATE TEMP VIEW channels AS
        SELECT channel FROM tables UNION SELECT channel FROM challenges
        UNION SELECT channel FROM tournaments
        UNION SELECT thread FROM pairings WHERE thread IS NOT NULL;
    DELETE FROM notices WHERE channel NOT IN channels;
    DELETE FROM pending_deletes WHERE channel NOT IN channels;
    DELETE FROM deadlines
    WHERE kind = 'table' AND subject NOT IN (SELECT id FROM tables)
       OR kind = 'challenge' AND subject NOT IN (SELECT id FROM challenges)
       OR kind = 'tournament' AND subject NOT IN (SELECT id FROM tournaments)
       OR kind = 'erasure' AND subject NOT IN (SELECT id FROM servers);
    DELETE FROM handled;";

/// Writes a consistent copy to a new file, which is not in WAL mode.
pub fn backup(database: &Path, to: &Path) -> Result<()> {
    write_backup(database, to, vacuum_into)
}

/// Like [`backup`], with only the servers that `is_kept` accepts. Id counters are kept.
/// If the bot is stopped no move is lost, so the copy is put in WAL mode and is not "restored".
pub fn backup_servers(database: &Path, to: &Path, is_kept: ServerFilter) -> Result<()> {
    file::check_owner(database, Owner::Discord)?;
    let file = fs::File::options().write(true).open(database);
    let is_stopped = file.and_then(|file| Lock::take(file.into())).is_ok();
    write_backup(database, to, |source, partial| {
        let whole = Scratch::new(beside(partial, "-all"));
        vacuum_into(source, &whole.0)?;
        let mut copy = Connection::open(path::absolute(&whole.0)?)?;
        copy.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA foreign_keys = ON")?;
        file::migrate(&mut copy)?;
        copy.execute_batch("BEGIN")?;
        for server in file::servers_outside(&copy, is_kept)? {
            copy.execute("DELETE FROM servers WHERE id = ?", [server])?;
        }
        copy.execute_batch(DELETE_ORPHANS)?;
        copy.execute_batch("COMMIT")?;
        // Copy again to drop the free pages, which still hold the deleted rows.
        vacuum_into(&copy, partial)?;
        if is_stopped && !file::is_backup(source)? {
            Connection::open(path::absolute(partial)?)?
                .execute_batch("PRAGMA journal_mode = WAL")?;
        }
        Ok(())
    })
}

fn write_backup(
    database: &Path,
    to: &Path,
    write: impl FnOnce(&Connection, &Path) -> Result<(), AnyError>,
) -> Result<()> {
    if !database.is_file() {
        return Err(failure(database, "there is no such database; check the `database` setting"));
    }
    if to.exists() {
        return Err(failure(to, "it already exists; name a new file for the backup"));
    }
    let source = file::open_reader(database)?;
    file::check_version(&source, database)?;
    write_whole(database, to, |partial| write(&source, partial))
}

/// Like [`backup`], from an open connection. It replaces any file at `to`.
pub fn copy_over(source: &Connection, database: &Path, to: &Path) -> Result<()> {
    write_whole(database, to, |partial| vacuum_into(source, partial))
}

/// The copy gets its name only when complete, so a partial one never looks like a backup.
fn write_whole(
    database: &Path,
    to: &Path,
    write: impl FnOnce(&Path) -> Result<(), AnyError>,
) -> Result<()> {
    let partial = Scratch::new(beside(to, ".partial"));
    let copy = || -> Result<(), AnyError> {
        write(&partial.0)?;
        fs::File::options().write(true).open(&partial.0)?.sync_all()?;
        Ok(fs::rename(&partial.0, to)?)
    };
    copy().map_err(|error| {
        let is_damaged = error.downcast_ref().is_some_and(damage::is_damage);
        if is_damaged { Error::Damaged(database.to_owned()) } else { failure(to, error) }
    })
}

fn vacuum_into(source: &Connection, to: &Path) -> Result<(), AnyError> {
    // Create the file first, since SQLite would make it readable by everyone.
    permissions::owner_only().create_new(true).open(to)?;
    // SQLite would read a relative name that begins with `file:` as a URI.
    let to = path::absolute(to)?;
    source.execute("VACUUM INTO CAST(? AS TEXT)", [to.as_os_str().as_encoded_bytes()])?;
    Ok(())
}

/// The name of a temporary file, which is deleted on drop.
struct Scratch(PathBuf);

impl Scratch {
    /// Deletes any file that a killed backup left at this path.
    fn new(path: PathBuf) -> Self {
        let _ = fs::remove_file(&path);
        Self(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
