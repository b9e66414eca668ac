//! Converts Discord's four reaction events to the bot's own events.

use serde::Deserialize;
use serenity::all as api;

use super::payloads::Member;
use crate::ids::{ChannelId, MessageId, PersonId};
use crate::platform::Event;

/// Which of these fields an event has depends on its kind.
#[derive(Deserialize)]
pub struct Reaction {
    channel_id: api::ChannelId,
    message_id: api::MessageId,
    message_author_id: Option<api::UserId>,
    user_id: Option<api::UserId>,
    member: Option<Member>,
    emoji: Option<Emoji>,
}

#[derive(Deserialize)]
struct Emoji {
    /// Present only for a custom emoji.
    id: Option<api::EmojiId>,
    /// Missing for a custom emoji that has been deleted.
    name: Option<String>,
}

impl Emoji {
    fn into_text(self) -> String {
        let name = self.name.unwrap_or_default();
        if self.id.is_some() { format!(":{name}:") } else { name }
    }
}

impl Reaction {
    /// `None` if a bot reacted, or if the message is not this bot's.
    pub fn added(self, bot: api::UserId) -> Option<Event> {
        let person = self.member?.person();
        let counts = !person.is_bot && self.message_author_id.is_none_or(|author| author == bot);
        counts.then_some(Event::Reacted {
            channel: ChannelId(self.channel_id.get()),
            message: MessageId(self.message_id.get()),
            person,
            emoji: self.emoji?.into_text(),
        })
    }

    pub fn removed(self) -> Event {
        Event::ReactionsRemoved {
            channel: ChannelId(self.channel_id.get()),
            message: MessageId(self.message_id.get()),
            person: self.user_id.map(|id| PersonId(id.get())),
            emoji: self.emoji.map(Emoji::into_text),
        }
    }
}
