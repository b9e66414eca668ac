//! One transaction, and the work that starts once it is committed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::outages::Outages;
use super::{App, Frontend, Result};
use crate::ids::ChannelId;
use crate::store::{Db, Deadline, Notice};
use crate::time::Timestamp;

pub type Callback = Box<dyn FnOnce(&Arc<App>) + Send>;

/// What is started once the transaction has been committed.
#[derive(Default)]
pub struct Effects {
    /// Channels whose outbox has changed.
    pub channels: BTreeSet<ChannelId>,
    pub callbacks: Vec<Callback>,
    pub earliest_deadline: Option<Timestamp>,
}

pub struct Transaction<'a> {
    pub db: &'a Db,
    pub now: Timestamp,
    pub frontend: &'a dyn Frontend,
    pub outages: &'a Outages,
    effects: RefCell<Effects>,
}

impl<'a> Transaction<'a> {
    pub fn new(
        db: &'a Db,
        now: Timestamp,
        frontend: &'a dyn Frontend,
        outages: &'a Outages,
    ) -> Self {
        Self { db, now, frontend, outages, effects: RefCell::default() }
    }

    pub fn into_effects(self) -> Effects {
        self.effects.into_inner()
    }

    /// Wakes the channel's sender after the commit.
    pub fn notify(&self, channel: ChannelId) {
        self.effects.borrow_mut().channels.insert(channel);
    }

    /// The channels whose senders will be woken.
    pub fn notified(&self) -> BTreeSet<ChannelId> {
        self.effects.borrow().channels.clone()
    }

    /// Runs `callback` once this transaction has been committed, and never if it is undone.
    pub fn after_commit(&self, callback: impl FnOnce(&Arc<App>) + Send + 'static) {
        self.effects.borrow_mut().callbacks.push(Box::new(callback));
    }

    /// Sets a deadline, or with `None` removes it.
    pub fn schedule(&self, deadline: Deadline, due: Option<Timestamp>) -> Result<()> {
        let earliest = &mut self.effects.borrow_mut().earliest_deadline;
        *earliest = earliest.iter().copied().chain(due).min();
        Ok(self.db.set_deadline(deadline, due)?)
    }

    pub fn queue_notice(&self, channel: ChannelId, notice: Notice) -> Result<()> {
        self.notify(channel);
        Ok(self.db.add_notice(channel, notice)?)
    }
}
