//! Caches the newest message id of each channel where the bot recently posted.
//!
//! The ids come from gateway events, which saves a request. A channel is unknown after a new
//! gateway session, or once the cache has evicted it.

use std::sync::Mutex;

use quick_cache::unsync::Cache;

use crate::ids::{ChannelId, MessageId};
use crate::sync::lock;

const CHANNELS: usize = 50_000;

pub struct NewestMessages(Mutex<Cache<ChannelId, MessageId>>);

impl Default for NewestMessages {
    fn default() -> Self {
        Self(Mutex::new(Cache::new(CHANNELS)))
    }
}

impl NewestMessages {
    /// Call before posting: a later message's event may arrive before the post's response.
    pub fn watch(&self, channel: ChannelId) {
        let mut newest = lock(&self.0);
        if newest.get(&channel).is_none() {
            newest.insert(channel, MessageId(0));
        }
    }

    pub fn saw(&self, channel: ChannelId, message: MessageId) {
        if let Some(mut newest) = lock(&self.0).peek_mut(&channel) {
            *newest = message.max(*newest);
        }
    }

    pub fn is_newest(&self, channel: ChannelId, message: MessageId) -> bool {
        lock(&self.0).get(&channel) == Some(&message)
    }

    pub fn clear(&self) {
        lock(&self.0).clear();
    }
}
