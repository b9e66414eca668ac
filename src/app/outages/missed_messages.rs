//! After an outage, reading what was typed under each running board.
//!
//! The store keeps the id of the last message handled under each table's current position. One
//! task reads on from there, a table at a time. A timeout skips that queue and reads its own table.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::app::{App, Result};
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::place::Place;
use crate::sync::lock;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// The tables that are still to be read.
#[derive(Default)]
pub struct Unread(Mutex<Queue>);

#[derive(Default)]
struct Queue {
    places: VecDeque<Place>,
    channels: HashSet<ChannelId>,
    /// The table that is being read.
    reading: Option<ChannelId>,
}

impl Unread {
    pub fn add(&self, places: impl IntoIterator<Item = Place>) {
        let mut queue = lock(&self.0);
        for place in places {
            if queue.channels.insert(place.channel) {
                queue.places.push_back(place);
            }
        }
    }

    /// `None` if no table waits, or while one is being read.
    fn begin_next(&self) -> Option<Place> {
        let mut queue = lock(&self.0);
        let place = queue.reading.is_none().then(|| queue.places.pop_front())??;
        queue.channels.remove(&place.channel);
        queue.reading = Some(place.channel);
        Some(place)
    }

    fn contains(&self, channel: ChannelId) -> bool {
        let queue = lock(&self.0);
        queue.channels.contains(&channel) || queue.reading == Some(channel)
    }
}

impl App {
    pub(in crate::app) fn read_missed_messages(self: &Arc<Self>, places: Vec<Place>) {
        self.outages.unread.add(places);
        self.start_reading();
    }

    pub(super) fn start_reading(self: &Arc<Self>) {
        let app = self.clone();
        self.tasks.spawn(async move {
            while let Some(place) = app.outages.unread.begin_next().filter(|_| !app.is_stopping()) {
                // Skip a server that removed the bot: Discord bans for many refused requests.
                let is_out = app.read(move |db| Ok(db.is_removed_from(place.server)?)).await;
                let was_read = matches!(is_out, Ok(true)) || app.frontend.read_missed(place).await;
                app.outages.unread.add((!was_read).then_some(place));
                lock(&app.outages.unread.0).reading = None;
                if !was_read {
                    return app.retry_at(app.now() + RETRY_AFTER, Self::start_reading);
                }
            }
        });
    }

    /// The last message handled under the running game's board. `None` if that is not posted.
    pub async fn last_heard(&self, channel: ChannelId) -> Result<Option<MessageId>> {
        self.read(move |db| Ok(db.last_heard(channel)?)).await
    }

    /// Records that every message up to this one has been handled.
    pub async fn heard_all_to(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<()> {
        self.write(move |tx| Ok(tx.db.mark_heard(channel, message)?)).await
    }

    /// Keeps a message from being dealt with again after the next outage.
    pub async fn heard(self: &Arc<Self>, channel: ChannelId, message: MessageId) -> Result<()> {
        match self.read(move |db| Ok(db.running_header(channel)?)).await? {
            Some(table) if !self.may_have_missed(table.server, channel) => {
                self.heard_all_to(channel, message).await
            }
            _ => Ok(()),
        }
    }

    /// Whether the channel may have unread messages from an outage.
    pub(in crate::app) fn may_have_missed(&self, server: ServerId, channel: ChannelId) -> bool {
        !self.outages.of(server, self.now()).is_empty() || self.outages.unread.contains(channel)
    }
}
