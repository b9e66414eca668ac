//! Replies to typed messages. Unlike answers to commands, they are public and use the rate limit.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use super::sender::nonce;
use crate::chat::bot::Bot;
use crate::ids::{ChannelId, MessageId, PersonId};
use crate::platform::{Failure, Message, Post, Urgency};
use crate::rules::typed::ActWord;
use crate::sync::lock;
use crate::time::Timestamp;

/// The reason for a reply. Each is rate limited separately in each channel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Occasion {
    /// A mistake by this player, or with `None` by any voter.
    Mistake(Option<PersonId>),
    /// A word that can be typed again and again, and is never refused.
    Word(PersonId, ActWord),
    /// Anyone's mention of the bot that is not a move.
    Mention,
}

impl Occasion {
    fn between_replies(self) -> Duration {
        Duration::from_secs(if self == Self::Mention { 60 } else { 3 })
    }
}

/// When each occasion was last replied to, if that was lately.
#[derive(Default)]
pub struct RecentReplies(Mutex<HashMap<(ChannelId, Occasion), Timestamp>>);

impl Bot {
    /// Rate limits replies, which would otherwise use up the requests that boards need.
    pub(super) fn may_reply(&self, channel: ChannelId, occasion: Occasion) -> bool {
        let (now, mut replies) = (self.app.now(), lock(&self.shared.replies.0));
        replies.retain(|(_, occasion), at| now.distance(*at) < occasion.between_replies());
        !replies.contains_key(&(channel, occasion))
            && replies.insert((channel, occasion), now).is_none()
    }

    /// A reply that is deleted when the next such reply or board is posted.
    pub(super) fn reply(
        &self,
        channel: ChannelId,
        to: MessageId,
        message: Message,
        urgency: Urgency,
    ) {
        let bot = self.clone();
        self.app.tasks().spawn(async move {
            if let Ok(id) = bot.post_reply(channel, to, message, urgency).await {
                let _ = bot.app.delete_when_outdated(channel, id).await;
            }
        });
    }

    /// A reply that stays.
    pub(super) async fn post_reply(
        &self,
        channel: ChannelId,
        to: MessageId,
        message: Message,
        urgency: Urgency,
    ) -> Result<MessageId, Failure> {
        let nonce = nonce(channel, &format!("reply {to}"));
        let post = Post { message, nonce, reply_to: Some(to), urgency };
        self.shared.platform.post(channel, &post).await
    }
}
