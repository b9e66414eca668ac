//! Storing the longer outages, so that a day without the bot breaks no streak.

use std::time::Duration;

use super::{Result, Transaction};
use crate::place::ServerScope;
use crate::time::{Outage, Timestamp};

/// A reconnection or a restart keeps nobody from a puzzle.
const SHORTEST_ABSENCE: Duration = Duration::from_secs(5 * 60);

impl Transaction<'_> {
    /// Runs every minute, before recovery forgets an outage, and before a streak is counted.
    pub fn store_absences(&self) -> Result<()> {
        let last_seen = self.db.mark_running(self.now)?.unwrap_or(self.now);
        for (scope, Outage { from, until }) in self.outages.all(self.now) {
            // A start, or a failed write, does not know when its outage began.
            let from = if from == Timestamp::default() { last_seen } else { from };
            if until.since(from) < SHORTEST_ABSENCE {
                continue;
            }
            let absence = Outage { from, until };
            match scope {
                ServerScope::All => self.db.add_absence(None, absence)?,
                ServerScope::One(server) => self.db.add_absence(Some(server), absence)?,
                ServerScope::Group(contains) => {
                    for (server, _) in self.db.servers()?.into_iter().filter(|it| contains(it.0)) {
                        self.db.add_absence(Some(server), absence)?;
                    }
                }
            }
        }
        Ok(())
    }
}
