//! Telling a damaged database from one that is only full or busy.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::{Connection, ErrorCode};

use super::{Error, file};

/// What all the connections to one database have found.
pub struct Damage {
    /// `None` for a database in memory, which has no file to search.
    path: Option<PathBuf>,
    is_found: AtomicBool,
    is_closing: AtomicBool,
    /// Held for as long as the search has its connection.
    searching: Arc<tokio::sync::Mutex<()>>,
}

/// A page that SQLite cannot read, or a value that we could never have written.
pub fn is_damage(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::{FromSqlConversionFailure, Utf8Error};
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
        || matches!(error, FromSqlConversionFailure(..) | Utf8Error(..))
}

/// Checks one table at a time, so as not to block checkpoints. Stops once `go_on` is false.
pub fn is_damaged(connection: &Connection, go_on: impl Fn() -> bool) -> rusqlite::Result<bool> {
    let check = || {
        // The list of free pages is checked with `sqlite_schema`.
        let mut tables = connection.prepare(
            "SELECT name FROM sqlite_schema WHERE type = 'table' UNION SELECT 'sqlite_schema'",
        )?;
        let tables: Vec<String> =
            tables.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        for table in tables.iter().take_while(|_| go_on()) {
            let sql = "SELECT quick_check FROM pragma_quick_check(?)";
            if connection.query_row(sql, [table], |row| row.get::<_, String>(0))? != "ok" {
                return Ok(true);
            }
        }
        Ok(false)
    };
    check().or_else(|error| if is_damage(&error) { Ok(true) } else { Err(error) })
}

impl Damage {
    pub fn new(path: Option<&Path>) -> Self {
        let (is_found, is_closing) = Default::default();
        Self { path: path.map(Path::to_owned), is_found, is_closing, searching: Arc::default() }
    }

    pub fn found(&self) -> Option<Error> {
        self.is_found.load(Ordering::SeqCst).then(|| self.error())
    }

    pub fn classify(&self, error: rusqlite::Error) -> Error {
        if is_damage(&error) { self.report() } else { error.into() }
    }

    fn error(&self) -> Error {
        Error::Damaged(self.path.clone().unwrap_or_else(|| "memory".into()))
    }

    fn report(&self) -> Error {
        let error = self.error();
        if !self.is_found.swap(true, Ordering::SeqCst) {
            tracing::error!("The database {error}.");
        }
        error
    }

    pub fn search(self: Arc<Self>) {
        let Some(path) = self.path.clone() else { return };
        let Ok(searching) = self.searching.clone().try_lock_owned() else { return };
        let search = move || {
            let _searching = searching;
            let Ok(connection) = file::open_reader(&path) else { return };
            if is_damaged(&connection, || !self.is_closing.load(Ordering::SeqCst)) == Ok(true) {
                self.report();
            }
        };
        // Without the thread, damage is still found when it is read.
        let _ = std::thread::Builder::new().name("check".to_owned()).spawn(search);
    }

    pub async fn stop_searching(&self) {
        self.is_closing.store(true, Ordering::SeqCst);
        drop(self.searching.lock().await);
    }
}
