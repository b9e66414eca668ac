//! What falls due when.

use super::{Db, Result};
use crate::ids::{ChallengeId, ServerId, TableId, TournamentId};
use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    Table(TableId),
    /// Its message is to change: to offer a villager, or to say that it has expired.
    Challenge(ChallengeId),
    Tournament(TournamentId),
    /// The bot was removed from this server, whose data is then erased.
    Erasure(ServerId),
    /// Some servers' daily posts are due.
    Mornings,
}

impl Deadline {
    fn key(self) -> (&'static str, i64) {
        let (kind, subject) = match self {
            Self::Table(id) => ("table", id.0),
            Self::Challenge(id) => ("challenge", id.0),
            Self::Tournament(id) => ("tournament", id.0),
            Self::Erasure(id) => ("erasure", id.0),
            Self::Mornings => ("mornings", 0),
        };
        (kind, subject.cast_signed())
    }
}

impl Db {
    pub fn deadline(&self, deadline: Deadline) -> Result<Option<Timestamp>> {
        self.value("SELECT due FROM deadlines WHERE kind = ? AND subject = ?", deadline.key())
    }

    pub fn set_deadline(&self, deadline: Deadline, due: Option<Timestamp>) -> Result<()> {
        let (kind, subject) = deadline.key();
        match due {
            Some(due) => self.run("REPLACE INTO deadlines VALUES (?, ?, ?)", (kind, subject, due)),
            None => {
                self.run("DELETE FROM deadlines WHERE kind = ? AND subject = ?", (kind, subject))
            }
        }
        .map(drop)
    }

    /// The earliest deadlines, in order.
    pub fn next_deadlines(&self, most: usize) -> Result<Vec<(Timestamp, Deadline)>> {
        self.all("SELECT kind, subject, due FROM deadlines ORDER BY due LIMIT ?", [most], |row| {
            let deadline = match row.get_ref(0)?.as_str()? {
                "table" => Deadline::Table(row.get(1)?),
                "challenge" => Deadline::Challenge(row.get(1)?),
                "tournament" => Deadline::Tournament(row.get(1)?),
                "mornings" => Deadline::Mornings,
                _ => Deadline::Erasure(row.get(1)?),
            };
            Ok((row.get(2)?, deadline))
        })
    }
}
