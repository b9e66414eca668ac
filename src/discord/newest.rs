//! The newest message in each channel where the bot has lately posted.
//!
//! Asking Discord would cost a request, so this follows the gateway. It knows nothing after a new
//! session, or of a channel that has dropped out of it.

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
    /// Call this before a post, since a later message's event can arrive before the post's answer.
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
