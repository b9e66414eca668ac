//! The in-memory list of outages whose time may not have been given back to every clock yet.

use std::sync::{Arc, Mutex};

use super::missed_messages::Unread;
use crate::ids::ServerId;
use crate::place::ServerScope;
use crate::store::Db;
use crate::sync::lock;
use crate::time::{Interval, TimeSource, Timestamp};

#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub scope: ServerScope,
    pub from: Timestamp,
    /// `None` while it lasts.
    pub until: Option<Timestamp>,
}

impl Entry {
    /// An outage that has not ended is cut off at `now`.
    pub(super) fn outage(&self, now: Timestamp) -> Interval {
        Interval { from: self.from, until: self.until.unwrap_or(now) }
    }
}

#[derive(Default)]
pub struct Outages {
    entries: Mutex<Vec<Entry>>,
    /// When the last write began.
    last_write: Mutex<Timestamp>,
    /// Locked while recovery runs.
    pub(super) recovering: Arc<tokio::sync::Mutex<()>>,
    pub(super) unread: Unread,
}

impl Outages {
    pub(super) fn begin(&self, scope: ServerScope, from: Timestamp) {
        let mut entries = lock(&self.entries);
        if !entries.iter().any(|entry| entry.until.is_none() && entry.scope == scope) {
            entries.push(Entry { scope, from, until: None });
        }
    }

    pub(super) fn end(&self, scope: &ServerScope, now: Timestamp) {
        for entry in lock(&self.entries).iter_mut().filter(|entry| entry.scope == *scope) {
            entry.until.get_or_insert(now);
        }
    }

    /// Adds a finished outage, or extends an earlier outage in which it begins.
    pub(super) fn add(&self, scope: ServerScope, Interval { from, until }: Interval) {
        let mut entries = lock(&self.entries);
        let touches = |it: &Entry| it.scope == scope && it.from <= from && it.until >= Some(from);
        match entries.iter_mut().find(|it| touches(it)) {
            Some(earlier) => earlier.until = earlier.until.max(Some(until)),
            None => entries.push(Entry { scope, from, until: Some(until) }),
        }
    }

    /// Returns the current time, for a write that is starting. Records any pause or failed write
    /// since the last write as an outage first, so that no clock is charged for it.
    pub fn before_write(&self, time: &TimeSource, db: &Db) -> Timestamp {
        let now = time.now();
        self.add_pauses(time);
        let from = std::mem::replace(&mut *lock(&self.last_write), now);
        if db.take_write_failure() {
            self.add(ServerScope::All, Interval { from, until: now });
        }
        now
    }

    /// Records the times in which the process was paused, or the system clock jumped ahead.
    pub(super) fn add_pauses(&self, time: &TimeSource) {
        time.take_gaps().into_iter().for_each(|gap| self.add(ServerScope::All, gap));
    }

    /// Moves every outage, when the system clock is set back.
    pub(super) fn shift(&self, millis: i64) {
        for entry in lock(&self.entries).iter_mut() {
            entry.from = entry.from.shifted(millis);
            entry.until = entry.until.map(|until| until.shifted(millis));
        }
        let mut last_write = lock(&self.last_write);
        *last_write = last_write.shifted(millis);
    }

    /// The server's outages up to `now`, in order.
    pub(super) fn of(&self, server: ServerId, now: Timestamp) -> Vec<Interval> {
        let entries = lock(&self.entries);
        let mut outages: Vec<_> = entries
            .iter()
            .filter(|entry| entry.scope.contains(server))
            .map(|it| it.outage(now))
            .collect();
        outages.sort_by_key(|outage| outage.from);
        outages
    }

    pub(super) fn all(&self) -> Vec<Entry> {
        lock(&self.entries).clone()
    }

    /// Whether every outage of this server has ended.
    pub(super) fn hears(&self, server: ServerId) -> bool {
        !self.any_lasts(|it| it.scope.contains(server))
    }

    /// Whether any outage that matches `fits` is still going on.
    pub(super) fn any_lasts(&self, fits: impl Fn(&Entry) -> bool) -> bool {
        lock(&self.entries).iter().any(|entry| entry.until.is_none() && fits(entry))
    }

    pub(super) fn ended(&self) -> Vec<Entry> {
        lock(&self.entries).iter().filter(|entry| entry.until.is_some()).cloned().collect()
    }

    pub(super) fn remove(&self, recovered: &[Entry]) {
        lock(&self.entries).retain(|entry| !recovered.contains(entry));
    }
}
