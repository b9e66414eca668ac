//! When each server could not be heard, until recovery has moved its clocks past that time.

use std::sync::Mutex;

use crate::ids::ServerId;
use crate::place::ServerScope;
use crate::sync::lock;
use crate::time::{Outage, Timestamp};

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub scope: ServerScope,
    pub from: Timestamp,
    /// `None` while it lasts.
    until: Option<Timestamp>,
}

impl Entry {
    fn outage(&self, now: Timestamp) -> Outage {
        Outage { from: self.from, until: self.until.unwrap_or(now) }
    }
}

pub struct Outages(Mutex<Vec<Entry>>);

/// A bot starts offline, and does not know for how long it was down.
impl Default for Outages {
    fn default() -> Self {
        let down = Entry { scope: ServerScope::All, from: Timestamp::default(), until: None };
        Self(Mutex::new(vec![down]))
    }
}

impl Outages {
    pub fn begin(&self, scope: ServerScope, from: Timestamp) {
        let mut entries = lock(&self.0);
        if !entries.iter().any(|entry| entry.until.is_none() && entry.scope == scope) {
            entries.push(Entry { scope, from, until: None });
        }
    }

    pub fn end(&self, scope: &ServerScope, now: Timestamp) {
        for entry in lock(&self.0).iter_mut().filter(|entry| entry.scope == *scope) {
            entry.until.get_or_insert(now);
        }
    }

    /// One of the whole bot's that is already over. It replaces those that it covers.
    pub fn add(&self, Outage { from, until }: Outage) {
        let mut entries = lock(&self.0);
        entries.retain(|entry| entry.from < from || entry.until.is_none_or(|end| end > until));
        entries.push(Entry { scope: ServerScope::All, from, until: Some(until) });
    }

    /// The server's outages, in order. One that lasts is taken to end `now`.
    pub fn of(&self, server: ServerId, now: Timestamp) -> Vec<Outage> {
        let entries = lock(&self.0);
        let mut outages: Vec<_> = entries
            .iter()
            .filter(|entry| entry.scope.contains(server))
            .map(|it| it.outage(now))
            .collect();
        outages.sort_by_key(|outage| outage.from);
        outages
    }

    /// Every outage, with the servers that it covers. One that lasts is taken to end `now`.
    pub fn all(&self, now: Timestamp) -> Vec<(ServerScope, Outage)> {
        lock(&self.0).iter().map(|entry| (entry.scope.clone(), entry.outage(now))).collect()
    }

    /// Whether one that fits still lasts.
    pub fn any_lasts(&self, fits: impl Fn(&Entry) -> bool) -> bool {
        lock(&self.0).iter().any(|entry| entry.until.is_none() && fits(entry))
    }

    pub fn ended(&self) -> Vec<Entry> {
        lock(&self.0).iter().filter(|entry| entry.until.is_some()).cloned().collect()
    }

    pub fn remove(&self, recovered: &[Entry]) {
        lock(&self.0).retain(|entry| !recovered.contains(entry));
    }
}
