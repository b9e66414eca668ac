//! The copy of the database that is made before a migration, so that a host can go back.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::{Db, Error, Result, backup, file};

const DAYS_KEPT: u64 = 30;

/// There is one name, so each copy replaces the last.
pub fn path(database: &Path) -> PathBuf {
    // A link may lead to the only disk that is encrypted, or large enough.
    let target = database.canonicalize().ok().filter(|_| database.is_symlink());
    file::beside(target.as_deref().unwrap_or(database), ".before-upgrade")
}

/// Copies a database of the format `old`, which is about to be migrated to `new`.
pub fn make(connection: &Connection, database: &Path, old: usize, new: usize) -> Result<()> {
    let copy = path(database);
    backup::copy_over(connection, database, &copy).map_err(|error| match error {
        Error::File { path, cause } => {
            Error::NotCopied { path: database.to_owned(), copy: path, cause }
        }
        error => error,
    })?;
    tracing::info!(
        "Upgrading {} from format {old} to format {new}. A copy in format {old} is kept as {} for \
         {DAYS_KEPT} days, or until a person or a server is erased.",
        database.display(),
        copy.display()
    );
    Ok(())
}

impl Db {
    pub fn remove_old_upgrade_copy(&self) {
        let age = |copy| fs::metadata(copy).ok()?.modified().ok()?.elapsed().ok();
        if self.upgrade_copy.as_ref().and_then(age) >= Some(Duration::from_hours(DAYS_KEPT * 24)) {
            self.remove_upgrade_copy(&format!("it is {DAYS_KEPT} days old"));
        }
    }

    pub(super) fn remove_upgrade_copy(&self, reason: &str) {
        let Some(copy) = &self.upgrade_copy else { return };
        match fs::remove_file(copy) {
            Ok(()) => tracing::info!("Removed {}, since {reason}.", copy.display()),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => tracing::warn!(
                "{} cannot be removed ({error}): delete it, since {reason}.",
                copy.display()
            ),
        }
    }
}
