//! The events that wait for their channel's earlier ones.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;

use super::arrivals::Arrival;
use crate::ids::ChannelId;
use crate::platform::Event;
use crate::sync::lock;

/// Each channel has a queue. Events about whole servers share the one with no channel.
pub type QueueId = Option<ChannelId>;

pub type Queued = (Event, Option<Arrival>);

#[derive(Default)]
pub struct EventQueues {
    /// A queue is here for as long as a task is working through it.
    queues: Mutex<HashMap<QueueId, VecDeque<Queued>>>,
}

impl EventQueues {
    /// True if no task is working through this queue, so that the caller must start one.
    pub fn push(&self, id: QueueId, event: Queued) -> bool {
        let mut queues = lock(&self.queues);
        let is_new = !queues.contains_key(&id);
        queues.entry(id).or_default().push_back(event);
        is_new
    }

    /// Removes the queue once it is empty.
    pub fn pop(&self, id: QueueId) -> Option<Queued> {
        let mut queues = lock(&self.queues);
        let event = queues.get_mut(&id)?.pop_front();
        if event.is_none() {
            queues.remove(&id);
        }
        event
    }
}
