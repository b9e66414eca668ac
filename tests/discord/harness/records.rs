//! The bot's database, seen from outside.

use std::time::{Duration, Instant};

use rusqlite::types::FromSql;
use rusqlite::{Connection, Row};

use super::Village;
use crate::stand_in::{Id, PATIENCE};

/// Every column that holds a moment that a deadline counts from.
const MOMENTS: [(&str, &[&str]); 9] = [
    ("deadlines", &["due"]),
    ("challenges", &["expires_at"]),
    ("tables", &["started_at", "running_since", "active_at", "nudge_at", "clear_at"]),
    ("outages", &["since", "until"]),
    ("polls", &["opened_at"]),
    ("tournaments", &["joining_until", "ends_at"]),
    ("schedules", &["starts_at"]),
    ("entrants", &["free_since"]),
    ("pairings", &["ready_by"]),
];

impl Village {
    pub fn database(&self) -> Connection {
        let database = Connection::open(self.path("cunkou.db")).unwrap();
        database.busy_timeout(PATIENCE).unwrap();
        database
    }

    #[track_caller]
    pub fn query<T: FromSql>(&self, sql: &str) -> T {
        self.database().query_one(sql, [], |row| row.get(0)).unwrap()
    }

    pub fn rows<T>(&self, sql: &str, read: impl FnMut(&Row) -> rusqlite::Result<T>) -> Vec<T> {
        let database = self.database();
        let mut statement = database.prepare(sql).unwrap();
        statement.query_map([], read).unwrap().map(Result::unwrap).collect()
    }

    /// Waits until a query gives true.
    #[track_caller]
    pub fn wait_until(&self, sql: &str) {
        let start = Instant::now();
        while !self.query::<bool>(sql) {
            assert!(start.elapsed() < PATIENCE, "waited in vain for {sql}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits until a quick game's deadline has come, for a bot that `ring_after` cannot reach.
    /// The deadline is then overdue, or the bot has seen it and put it off by minutes.
    #[track_caller]
    pub fn wait_for_deadline(&self) {
        self.wait_until(
            "SELECT min(due) / 1000 - unixepoch() NOT BETWEEN 0 AND 300
             FROM deadlines WHERE kind = 'table'",
        );
    }

    /// The stored moves of the channel's latest game.
    pub fn stored_moves(&self, channel: Id) -> Vec<String> {
        let sql =
            format!("SELECT moves FROM tables WHERE channel = {channel} ORDER BY id DESC LIMIT 1");
        self.query::<String>(&sql).split_whitespace().map(str::to_owned).collect()
    }

    /// Overwrites the first page of a table. The bot must not be running.
    pub fn damage_database(&self, table: &str) {
        let page: usize =
            self.query(&format!("SELECT rootpage FROM sqlite_schema WHERE name = '{table}'"));
        let size: usize = self.query("PRAGMA page_size");
        let mut bytes = std::fs::read(self.path("cunkou.db")).unwrap();
        bytes[(page - 1) * size..][..size].fill(0xAB);
        std::fs::write(self.path("cunkou.db"), bytes).unwrap();
    }

    /// Makes it as if `time` had passed, so that no test sleeps through a deadline.
    pub fn age(&self, time: Duration) {
        let mut sql = "BEGIN IMMEDIATE;".to_owned();
        for (table, columns) in MOMENTS {
            for column in columns {
                sql += &format!("UPDATE {table} SET {column} = {column} - {};", time.as_millis());
            }
        }
        self.database().execute_batch(&(sql + "COMMIT")).unwrap();
    }
}
