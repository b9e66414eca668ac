//! Keeping a database's files from the machine's other users. On Windows the folder decides that.

use std::fs::{File, OpenOptions};
use std::path::Path;

/// Options to write a file that, if they create it, only its owner can use. SQLite gives the files
/// beside a database the database's mode.
pub fn owner_only() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// Takes everyone else's rights off a database and the files that SQLite keeps beside it.
#[cfg(unix)]
pub fn tighten(database: &Path) {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    // SQLite keeps them beside the target of a symbolic link.
    let database = database.canonicalize().unwrap_or_else(|_| database.to_owned());
    for path in ["", "-wal", "-shm"].map(|suffix| super::file::beside(&database, suffix)) {
        let Ok(mode) = fs::metadata(&path).map(|it| it.permissions().mode()) else { continue };
        // Only a file's owner may do this, and some file systems have no modes.
        if mode & 0o077 != 0
            && let Err(error) = fs::set_permissions(&path, Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!(
                "Other users can read {}, and cunkou cannot change that ({error}): make cunkou's \
                 user its owner.",
                path.display()
            );
        }
    }
}

#[cfg(not(unix))]
pub fn tighten(_database: &Path) {}
