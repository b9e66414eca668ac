//! The devices on which members of the village in a browser are signed in.

use rusqlite::params;

use crate::ids::{PersonId, SessionId};
use crate::store::{Db, Result};
use crate::time::Timestamp;

/// Older ones are deleted, and their devices are then taken for strangers.
const ENDED_SESSIONS_KEPT: usize = 1000;

/// Both details are unknown for a session from format 8 or before.
pub struct Device {
    pub id: SessionId,
    pub name: Option<String>,
    pub since: Option<Timestamp>,
}

/// Why a device is no longer let in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionEnd {
    SignedOut,
    Removed,
    Left,
}

impl Db {
    /// `secret` is the digest of the cookie.
    pub fn add_session(
        &self,
        member: PersonId,
        secret: &[u8],
        device: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        let sql = "INSERT INTO web_sessions (secret, member, device, since) VALUES (?, ?, ?, ?)";
        self.run(sql, params![secret, member, device, now]).map(drop)
    }

    pub fn session_with_secret(&self, secret: &[u8]) -> Result<Option<SessionId>> {
        self.value("SELECT id FROM web_sessions WHERE secret = ?", [secret])
    }

    /// Whose session it is, or why it has ended.
    pub fn session(&self, id: SessionId) -> Result<Option<Result<PersonId, SessionEnd>>> {
        self.first("SELECT member, ended FROM web_sessions WHERE id = ?", [id], |row| {
            Ok(match row.get(0)? {
                Some(member) => Ok(member),
                None => Err(row.get(1)?),
            })
        })
    }

    /// Newest first.
    pub fn devices(&self, member: PersonId) -> Result<Vec<Device>> {
        let sql = "SELECT id, device, since FROM web_sessions WHERE member = ? ORDER BY id DESC";
        self.all(sql, [member], |row| {
            let (id, name, since) = row.try_into()?;
            Ok(Device { id, name, since })
        })
    }

    pub fn end_session(&self, id: SessionId, why: SessionEnd) -> Result<()> {
        let sql = "DELETE FROM web_sessions WHERE id IN (
                       SELECT id FROM web_sessions WHERE member IS NULL
                       ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.run(sql, [ENDED_SESSIONS_KEPT - 1])?;
        let sql = "UPDATE web_sessions SET member = NULL, device = NULL, since = NULL, ended = ?
                   WHERE id = ?";
        self.run(sql, params![why, id]).map(drop)
    }
}
