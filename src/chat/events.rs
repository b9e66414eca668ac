//! Events, which need no answer: typed moves and acts, replies and reactions to a board, and things
//! that are deleted.

use std::collections::{HashMap, VecDeque};
use std::panic::AssertUnwindSafe;
use std::sync::Mutex;
use std::time::Duration;

use futures_util::FutureExt;

use super::Bot;
use super::arrivals::{Arrival, Wait};
use super::error::Error;
use super::replies::Occasion;
use super::show::moves::confirmation;
use super::show::refusal;
use crate::host::{self, ChatMessage, MoveOutcome, TableMessage};
use crate::ids::{ChannelId, MessageId};
use crate::platform::{Event, Failure, IncomingMessage, Message, Sealing, Urgency};
use crate::rules::typed::ActWord;
use crate::sync::lock;
use crate::table::Participant;
use crate::words::{Language, say};

/// How often, and how long, a reply waits for the board that it answers to be confirmed.
const BOARD_WAITS: usize = 20;
const BOARD_WAIT: Duration = Duration::from_millis(25);

/// Each channel has a queue. Events about whole servers share the one with no channel.
type QueueId = Option<ChannelId>;
type Queued = (Event, Option<Arrival>);

#[derive(Default)]
pub struct EventQueues {
    /// A queue is here for as long as a task is working through it.
    queues: Mutex<HashMap<QueueId, VecDeque<Queued>>>,
}

impl Bot {
    /// Queues an event. Those of one channel are processed in the order of these calls.
    pub fn handle_event(&self, event: Event) {
        if self.host.is_stopping() {
            return;
        }
        let mut recent_ids = lock(&self.shared.recent_ids);
        let id = match &event {
            Event::Online(scope) => return self.host.go_online(scope),
            Event::Offline { scope, silent_for } => {
                return self.host.go_offline(scope.clone(), *silent_for);
            }
            Event::Message(it) if it.text.trim().is_empty() || !recent_ids.insert(it.id.0) => {
                return;
            }
            Event::Unreadable(it) | Event::Sealed(it) if !recent_ids.insert(it.id.0) => return,
            // A deletion may arrive before its message, which must then be ignored.
            Event::Deleted { channel, ids } => {
                ids.iter().for_each(|id| _ = recent_ids.insert(id.0));
                Some(*channel)
            }
            Event::Message(IncomingMessage { channel, .. })
            | Event::Sealed(IncomingMessage { channel, .. })
            | Event::Unreadable(IncomingMessage { channel, .. })
            | Event::Edited { channel, .. }
            | Event::Reacted { channel, .. }
            | Event::ReactionsRemoved { channel, .. }
            | Event::ChannelGone(channel) => Some(*channel),
            Event::Joined(_) | Event::Removed(_) | Event::Servers { .. } => None,
        };
        let queued = (event, id.map(|channel| self.shared.arrivals.add(channel, Wait::ToTheEnd)));
        let mut queues = lock(&self.shared.events.queues);
        if let Some(queue) = queues.get_mut(&id) {
            return queue.push_back(queued);
        }
        queues.insert(id, VecDeque::from([queued]));
        self.host.tasks().spawn(self.clone().drain(id));
    }

    async fn drain(self, id: QueueId) {
        while let Some((event, _arrival)) = self.next_event(id) {
            if let Ok(Err(error)) = AssertUnwindSafe(self.process(event)).catch_unwind().await {
                let place = id.map_or("a server".to_owned(), |id| format!("channel {id}"));
                tracing::warn!("an event in {place} was not saved: {error:?}");
            }
        }
    }

    /// Removes the queue once it is empty.
    fn next_event(&self, id: QueueId) -> Option<Queued> {
        let mut queues = lock(&self.shared.events.queues);
        let event = queues.get_mut(&id)?.pop_front();
        if event.is_none() {
            queues.remove(&id);
        }
        event
    }

    async fn process(&self, event: Event) -> host::Result<()> {
        let host = &self.host;
        match event {
            Event::Message(message) => self.process_message(message).await,
            Event::Sealed(message) => {
                let Some(remark) = self.classify(hidden(message)).await? else { return Ok(()) };
                self.remark(remark).await
            }
            Event::Unreadable(message) => self.explain_unreadable(message).await,
            // Without the right to read messages an edit arrives with no text.
            Event::Edited { text, .. } if text.is_empty() => Ok(()),
            Event::Edited { id, text, .. } => {
                let Some((remark, server)) = host.remark_from(id).await? else { return Ok(()) };
                host.reword_remark(remark, self.shared.platform.without_tags(server, &text).await)
                    .await
            }
            Event::Reacted { channel, message, person, emoji } => {
                self.cheer(channel, message, Participant::from(&person), emoji).await
            }
            Event::ReactionsRemoved { channel, message, person, emoji } => {
                host.withdraw_cheers(channel, message, person, emoji).await
            }
            Event::Deleted { channel, ids } => host.messages_deleted(channel, ids).await,
            Event::ChannelGone(channel) => self.channel_deleted(channel).await,
            Event::Joined(server) => host.set_in_server(server, true).await,
            Event::Removed(server) => host.set_in_server(server, false).await,
            Event::Servers { scope, servers } => {
                host.sync_servers(scope, servers.into_iter().collect()).await
            }
            Event::Online(_) | Event::Offline { .. } => Ok(()),
        }
    }

    pub(super) async fn channel_deleted(&self, channel: ChannelId) -> host::Result<()> {
        self.shared.senders.forget(channel);
        self.host.channel_deleted(channel).await
    }

    /// A move that is played gets no reply: the commit queues a board, which the sender posts.
    async fn process_message(&self, incoming: IncomingMessage) -> host::Result<()> {
        let (id, channel, author) = (incoming.id, incoming.channel, incoming.person.id);
        // An "accept" that is only talk now must not answer a later offer, after a restart.
        if ActWord::parse(&incoming.text).is_some() {
            self.host.heard(channel, id).await?;
        }
        if let Some(act) = self.act_in(&incoming).await? {
            return self.process_act(act).await;
        }
        let Some(message) = self.classify(incoming.into()).await? else {
            return Ok(());
        };
        let TableMessage { server, language, is_from_player, .. } = message;
        self.host.set_in_server(server, true).await?;
        if !message.has_moves() {
            // A remark's failure is not answered, since the answer could not be private.
            let _ = self.remark(message).await;
            return Ok(());
        }
        let result = self.host.apply_message(message).await;
        self.unpause_sender(channel);
        let may_reply =
            || self.may_reply(channel, Occasion::Mistake(is_from_player.then_some(author)));
        let reply = match result {
            // A player cannot go on without this one.
            Ok(Some((table, MoveOutcome::WouldLose(mv)))) if is_from_player || may_reply() => {
                Some((confirmation(language, &table, mv), Urgency::High))
            }
            Ok(_) => None,
            Err(error) => Error::Host(error)
                .report(language)
                .filter(|_| may_reply())
                .map(|it| (it, Urgency::Low)),
        };
        if let Some((message, urgency)) = reply {
            self.reply(channel, id, message, urgency);
            self.host.heard(channel, id).await?;
        }
        Ok(())
    }

    /// Like a reply, a reaction can arrive before its board's id is saved.
    async fn cheer(
        &self,
        channel: ChannelId,
        message: MessageId,
        by: Participant,
        emoji: String,
    ) -> host::Result<()> {
        for _ in 0..BOARD_WAITS {
            let is_posting = self.shared.senders.is_posting(channel);
            match self.host.cheer(channel, message, by.clone(), emoji.clone()).await {
                Ok(false) if is_posting => tokio::time::sleep(BOARD_WAIT).await,
                // A reaction cannot be answered.
                Ok(_) | Err(host::Error::Refused(_)) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// A player who thinks that they have moved would otherwise wait for ever.
    async fn explain_unreadable(&self, message: IncomingMessage) -> host::Result<()> {
        let IncomingMessage { id, channel, person, .. } = message;
        let language = self.host.language_of_player(channel, person.id).await?;
        let mistake = Occasion::Mistake(Some(person.id));
        if let Some(language) = language.filter(|_| self.may_reply(channel, mistake)) {
            self.reply(channel, id, Message::new(say!(language, "no-role-mention")), Urgency::Low);
        }
        Ok(())
    }

    /// Naming a mention may cost requests, so a remark that would be refused is dropped first.
    async fn remark(&self, mut remark: TableMessage) -> host::Result<()> {
        if remark.replies_to_board() {
            self.host.check_remark(remark.clone()).await?;
            let text = &mut remark.message.text;
            *text = self.shared.platform.without_tags(remark.server, text).await;
            self.host.apply_message(remark).await?;
        }
        Ok(())
    }

    /// For a platform that can keep a sealed remark from the others, and so asks before showing it.
    /// `language` is the author's.
    pub async fn sealing(
        &self,
        message: IncomingMessage,
        language: Language,
    ) -> Result<Sealing, Failure> {
        if self.act_in(&message).await?.is_some() {
            return Ok(Sealing::Open);
        }
        let classified = self.classify(hidden(message)).await?;
        let Some(remark) = classified.filter(TableMessage::is_sealed) else {
            return Ok(Sealing::Open);
        };
        match self.host.check_remark(remark).await {
            Ok(()) => Ok(Sealing::Sealed),
            Err(host::Error::Refused(refused)) => {
                Ok(Sealing::Refused(refusal::message(language, &refused).into()))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// A quick reply to a board can arrive before the board's id is saved, so it waits a little.
    async fn classify(&self, message: ChatMessage) -> host::Result<Option<TableMessage>> {
        for _ in 0..BOARD_WAITS {
            let is_posting = self.shared.senders.is_posting(message.channel);
            match self.host.classify_message(message.clone()).await? {
                Some(found) if is_posting && found.might_reply_to_unconfirmed_board() => {}
                classified => return Ok(classified),
            }
            tokio::time::sleep(BOARD_WAIT).await;
        }
        self.host.classify_message(message).await
    }
}

impl From<IncomingMessage> for ChatMessage {
    fn from(IncomingMessage { id, channel, person, text, reply_to }: IncomingMessage) -> Self {
        Self {
            id,
            channel,
            author: Participant::from(&person),
            text,
            reply_to,
            can_be_hidden: false,
        }
    }
}

fn hidden(message: IncomingMessage) -> ChatMessage {
    ChatMessage { can_be_hidden: true, ..message.into() }
}
