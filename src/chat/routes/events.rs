//! Which handler each event goes to. An event needs no answer.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use crate::app;
use crate::chat::arrivals::Wait;
use crate::chat::bot::Bot;
use crate::chat::event_queues::QueueId;
use crate::ids::ChannelId;
use crate::platform::{Event, IncomingMessage, Mention};
use crate::sync::lock;
use crate::table::Participant;

impl Bot {
    /// Queues an event. Those of one channel are processed in the order of these calls.
    pub fn handle_event(&self, event: Event) {
        if self.app.is_stopping() {
            return;
        }
        let mut recent_ids = lock(&self.shared.recent_ids);
        let id = match &event {
            Event::Online(scope) => return self.app.go_online(scope),
            Event::Offline { scope, silent_for } => {
                return self.app.go_offline(scope.clone(), *silent_for);
            }
            Event::Message(it) if it.text.trim().is_empty() || !recent_ids.insert(it.id.0) => {
                return;
            }
            Event::Mention(Mention { message: it, .. })
            | Event::Unreadable(Mention { message: it, .. })
            | Event::Sealed(it)
                if !recent_ids.insert(it.id.0) =>
            {
                return;
            }
            // A deletion may arrive before its message, which must then be ignored.
            Event::Deleted { channel, ids } => {
                ids.iter().for_each(|id| _ = recent_ids.insert(id.0));
                Some(*channel)
            }
            Event::Message(IncomingMessage { channel, .. })
            | Event::Sealed(IncomingMessage { channel, .. })
            | Event::Arrived { channel, .. }
            | Event::Edited { channel, .. }
            | Event::Reacted { channel, .. }
            | Event::ReactionsRemoved { channel, .. }
            | Event::ChannelGone(channel) => Some(*channel),
            Event::Mention(it) | Event::Unreadable(it) => Some(it.message.channel),
            Event::Joined(_)
            | Event::Removed(_)
            | Event::Servers { .. }
            | Event::LanguageChosen { .. } => None,
        };
        let queued = (event, id.map(|channel| self.shared.arrivals.add(channel, Wait::ToTheEnd)));
        if self.shared.events.push(id, queued) {
            self.app.tasks().spawn(self.clone().drain(id));
        }
    }

    async fn drain(self, id: QueueId) {
        while let Some((event, _arrival)) = self.shared.events.pop(id) {
            if let Ok(Err(error)) = AssertUnwindSafe(self.process(event)).catch_unwind().await {
                let place = id.map_or("a server".to_owned(), |id| format!("channel {id}"));
                tracing::warn!("an event in {place} was not saved: {error:?}");
            }
        }
    }

    async fn process(&self, event: Event) -> app::Result<()> {
        let app = &self.app;
        match event {
            Event::Message(message) => self.process_message(message).await.map(drop),
            Event::Mention(mention) => {
                let is_bare = mention.message.text.is_empty();
                let was_for_table =
                    !is_bare && self.process_message(mention.message.clone()).await?;
                if was_for_table { Ok(()) } else { self.answer_mention(mention).await }
            }
            Event::Sealed(message) => self.process_sealed(message).await,
            Event::Unreadable(mention) => {
                let was_for_table = self.explain_unreadable(mention.message.clone()).await?;
                if was_for_table { Ok(()) } else { self.answer_mention(mention).await }
            }
            // Without the right to read messages an edit arrives with no text.
            Event::Edited { text, .. } if text.is_empty() => Ok(()),
            Event::Edited { id, text, .. } => {
                let Some((remark, server)) = app.remark_from(id).await? else { return Ok(()) };
                app.reword_remark(remark, self.shared.platform.without_tags(server, &text).await)
                    .await
            }
            Event::Reacted { channel, message, person, emoji } => {
                self.cheer(channel, message, Participant::from(&person), emoji).await
            }
            Event::ReactionsRemoved { channel, message, person, emoji } => {
                app.withdraw_cheers(channel, message, person, emoji).await
            }
            Event::Deleted { channel, ids } => app.on_messages_deleted(channel, ids).await,
            Event::ChannelGone(channel) => self.channel_deleted(channel).await,
            Event::LanguageChosen { server, person, language } => {
                app.follow_language(server, person, language).await
            }
            Event::Joined(server) => app.set_in_server(server, true).await,
            Event::Arrived { server, channel, language } => {
                app.welcome(server, channel, language).await
            }
            Event::Removed(server) => app.set_in_server(server, false).await,
            Event::Servers { scope, servers } => {
                app.sync_servers(scope, servers.into_iter().collect()).await
            }
            Event::Online(_) | Event::Offline { .. } => Ok(()),
        }
    }

    pub(in crate::chat) async fn channel_deleted(&self, channel: ChannelId) -> app::Result<()> {
        self.shared.senders.forget(channel);
        self.app.channel_deleted(channel).await
    }
}
