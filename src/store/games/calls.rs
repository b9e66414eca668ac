//! The people who want a ping for open challenges.

use rusqlite::params;

use crate::ids::{PersonId, ServerId};
use crate::store::{Db, Result};
use crate::time::Timestamp;

impl Db {
    /// Those who have not been called after `since`, other than `except`. They come in random
    /// order, or those who cannot see a channel would always be ahead of those who can.
    pub fn people_to_call(
        &self,
        server: ServerId,
        except: PersonId,
        since: Timestamp,
        most: usize,
    ) -> Result<Vec<PersonId>> {
        let sql = "SELECT person FROM people INDEXED BY people_to_call
                   WHERE server = ? AND call_me AND person != ? AND ifnull(called_at, 0) <= ?
                   ORDER BY random() LIMIT ?";
        self.column(sql, params![server, except, since, most])
    }

    /// False if they no longer want calls, or have been called after `since`.
    pub fn mark_called(
        &self,
        server: ServerId,
        person: PersonId,
        since: Timestamp,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "UPDATE people SET called_at = ?
                   WHERE server = ? AND person = ? AND call_me AND ifnull(called_at, 0) <= ?";
        Ok(self.run(sql, params![now, server, person, since])? > 0)
    }
}
