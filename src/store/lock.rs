//! The lock that keeps a second bot off a database.

use std::fs::File;
use std::io;
use std::sync::Arc;

use file_guard::FileGuard;

/// The first byte after SQLite's own locks, in the page that it never reads or writes. A lock on
/// the whole file would shut out SQLite itself on macOS and Windows.
const BYTE: usize = (1 << 30) + 512;

/// The lock is on the database file itself, so deleting a lock file cannot release it.
///
/// On Unix a process loses all its locks on a file, SQLite's too, when it closes any handle of
/// that file. So this must outlive the connections, and only SQLite may open the file meanwhile.
pub struct Lock(FileGuard<Arc<File>>);

impl Lock {
    /// Fails with `WouldBlock` if another process has it.
    pub fn take(database: Arc<File>) -> io::Result<Self> {
        file_guard::try_lock(database, file_guard::Lock::Exclusive, BYTE, 1).map(Self)
    }

    /// Call this once a connection is open in WAL mode. Until then, SQLite on Unix unlocks the
    /// whole file after each transaction.
    pub fn renew(self) -> io::Result<Self> {
        let database = Arc::clone(&self.0);
        drop(self);
        Self::take(database)
    }
}
