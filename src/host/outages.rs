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
    pub until: Option<Timestamp>,
}

impl Entry {
    /// One that lasts is taken to end `now`.
    pub fn outage(&self, now: Timestamp) -> Outage {
        Outage { from: self.from, until: self.until.unwrap_or(now) }
    }
}

#[derive(Default)]
pub struct Outages {
    entries: Mutex<Vec<Entry>>,
    /// When the writer last began an act.
    last_write: Mutex<Timestamp>,
}

impl Outages {
    pub fn begin(&self, scope: ServerScope, from: Timestamp) {
        let mut entries = lock(&self.entries);
        if !entries.iter().any(|entry| entry.until.is_none() && entry.scope == scope) {
            entries.push(Entry { scope, from, until: None });
        }
    }

    pub fn end(&self, scope: &ServerScope, now: Timestamp) {
        for entry in lock(&self.entries).iter_mut().filter(|entry| entry.scope == *scope) {
            entry.until.get_or_insert(now);
        }
    }

    /// Adds an outage that is over. One that it touches is made longer instead.
    pub fn add(&self, scope: ServerScope, Outage { from, until }: Outage) {
        let mut entries = lock(&self.entries);
        let touches = |it: &Entry| it.scope == scope && it.from <= from && it.until >= Some(from);
        match entries.iter_mut().find(|it| touches(it)) {
            Some(earlier) => earlier.until = earlier.until.max(Some(until)),
            None => entries.push(Entry { scope, from, until: Some(until) }),
        }
    }

    /// Notes that a write begins. If one `has_failed` since the last, that time was an outage.
    pub fn note_write(&self, now: Timestamp, has_failed: bool) {
        let from = std::mem::replace(&mut *lock(&self.last_write), now);
        if has_failed {
            self.add(ServerScope::All, Outage { from, until: now });
        }
    }

    /// Moves every outage with the time.
    pub fn shift(&self, millis: i64) {
        for entry in lock(&self.entries).iter_mut() {
            entry.from = entry.from.shifted(millis);
            entry.until = entry.until.map(|until| until.shifted(millis));
        }
        let mut last_write = lock(&self.last_write);
        *last_write = last_write.shifted(millis);
    }

    /// The server's outages, in order. One that lasts is taken to end `now`.
    pub fn of(&self, server: ServerId, now: Timestamp) -> Vec<Outage> {
        let entries = lock(&self.entries);
        let mut outages: Vec<_> = entries
            .iter()
            .filter(|entry| entry.scope.contains(server))
            .map(|it| it.outage(now))
            .collect();
        outages.sort_by_key(|outage| outage.from);
        outages
    }

    pub fn all(&self) -> Vec<Entry> {
        lock(&self.entries).clone()
    }

    /// Whether no outage of this server lasts.
    pub fn hears(&self, server: ServerId) -> bool {
        !self.any_lasts(|it| it.scope.contains(server))
    }

    /// Whether one that fits still lasts.
    pub fn any_lasts(&self, fits: impl Fn(&Entry) -> bool) -> bool {
        lock(&self.entries).iter().any(|entry| entry.until.is_none() && fits(entry))
    }

    pub fn ended(&self) -> Vec<Entry> {
        lock(&self.entries).iter().filter(|entry| entry.until.is_some()).cloned().collect()
    }

    pub fn remove(&self, recovered: &[Entry]) {
        lock(&self.entries).retain(|entry| !recovered.contains(entry));
    }
}
