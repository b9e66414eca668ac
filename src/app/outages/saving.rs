//! Saving the outages for the next process, and loading those of the last.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use super::log::Entry;
use crate::app::{Result, Transaction};
use crate::ids::ServerId;
use crate::place::ServerScope;
use crate::store::StoredOutage;
use crate::time::{Interval, millis};

/// Long enough to affect streaks. A reconnection or a restart is shorter.
const LONG_OUTAGE: Duration = Duration::from_secs(5 * 60);

impl Transaction<'_> {
    /// Reports each long outage to the features.
    /// Runs every minute, before recovery drops an outage, and before a streak is counted.
    pub fn report_long_outages(&self) -> Result<()> {
        for entry in self.outages.all() {
            let outage = entry.outage(self.now);
            if outage.until.since(outage.from) >= LONG_OUTAGE {
                let servers = self.servers_in(&entry.scope)?;
                servers.into_iter().try_for_each(|server| self.on_long_outage(server, outage))?;
            }
        }
        Ok(())
    }

    /// Saves what the next process must give back if this one ends now. It runs every minute, and
    /// at a stop.
    pub fn save_outages(&self) -> Result<()> {
        let mut outages = vec![StoredOutage { server: None, from: self.now, until: None }];
        for Entry { scope, from, until } in self.outages.all() {
            let servers = self.servers_in(&scope)?.into_iter();
            outages.extend(servers.map(|server| StoredOutage { server, from, until }));
        }
        Ok(self.db.replace_outages(&outages)?)
    }

    /// Takes over the last process's outages. Those that had not ended are taken to end now.
    pub fn load_outages(&self) -> Result<()> {
        let stored = self.db.outages()?;
        // The system clock may have been set back while the bot was down.
        let last_seen = stored.iter().map(|it| it.from).max().unwrap_or(self.now);
        let step_back = last_seen.since(self.now);
        if !step_back.is_zero() {
            self.set_timers_back(last_seen, self.now)?;
        }
        let mut servers_by_time = BTreeMap::<_, HashSet<_>>::new();
        for StoredOutage { server, from, until } in stored {
            servers_by_time.entry((from, until)).or_default().insert(server);
        }
        for ((from, until), servers) in servers_by_time {
            let scope = match servers.contains(&None) {
                true => ServerScope::All,
                false => ServerScope::group(move |server| servers.contains(&Some(server))),
            };
            let outage = Interval { from, until: until.unwrap_or(self.now + step_back) };
            self.outages.add(scope, outage.shifted(-millis(step_back)));
        }
        self.outages.begin(ServerScope::All, self.now);
        // Save now, or after a failed start the next would set the timers back a second time.
        self.save_outages()
    }

    /// `None` stands for every server.
    fn servers_in(&self, scope: &ServerScope) -> Result<Vec<Option<ServerId>>> {
        Ok(match scope {
            ServerScope::All => vec![None],
            ServerScope::One(server) => vec![Some(*server)],
            ServerScope::Group(contains) => {
                let servers = self.db.servers()?.into_iter().map(|(server, _)| server);
                servers.filter(|&server| contains(server)).map(Some).collect()
            }
        })
    }
}
