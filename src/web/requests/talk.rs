//! Saying, editing and deleting a message, and reacting to one.

use super::Requester;
use crate::ids::{ChannelId, MessageId};
use crate::platform::{Answer, Event, IncomingMessage, Message, Responder, Sealing};
use crate::store::web::Member;
use crate::web::body::Content;
use crate::web::error::{Refusal, Result};
use crate::web::history::{NewMessage, visible_message};
use crate::web::protocol::CHEERS;
use crate::web::responder::WebResponder;
use crate::web::room::SERVER;
use crate::web::{Village, limits};
use crate::words::say;

impl Requester<'_> {
    pub(super) async fn say(&self, said: IncomingMessage) -> Result<()> {
        let (channel, sealing) = (said.channel, self.sealing(&said).await?);
        self.post(said, matches!(sealing, Sealing::Sealed)).await?;
        self.tell_if_not_drawn(channel, sealing).await
    }

    async fn post(&self, said: IncomingMessage, is_private: bool) -> Result<()> {
        let Village { room, bot, .. } = self.village;
        let IncomingMessage { channel, reply_to, .. } = said;
        let new = NewMessage {
            channel,
            author: Some(self.member.id),
            is_bot: false,
            is_private,
            reply_to,
        };
        let content = Content::said(&said.text, false);
        // It is saved under a later id, so that ids follow the order of the commits.
        let id = room.write(move |change| change.add_message(new, content)).await?;
        let said = IncomingMessage { id, ..said };
        bot.handle_event(match is_private {
            true => Event::Sealed(said),
            false => Event::typed(SERVER, said, self.member.language),
        });
        Ok(())
    }

    pub(super) async fn edit(&self, id: MessageId, text: &str) -> Result<()> {
        let Village { room, bot, .. } = self.village;
        let reader = self.member.id;
        let old = room.read(move |db| visible_message(db, id, reader)).await?;
        if old.is_bot || old.author != Some(reader) {
            return Err(Refusal::NotYourMessage.into());
        }
        let said = self.incoming(id, old.channel, text, old.reply_to)?;
        let sealing = self.sealing(&said).await?;
        if let Sealing::Sealed = sealing {
            // Delete the old message, since it may be public, or drawn on an earlier game's board.
            self.post(said, true).await?;
            return self.delete(id).await;
        }
        let content = Content::said(&said.text, true);
        room.write(move |change| {
            change.save_message(visible_message(change.db, id, reader)?, content)
        })
        .await?;
        bot.handle_event(Event::Edited { channel: said.channel, id, text: said.text });
        self.tell_if_not_drawn(said.channel, sealing).await
    }

    pub(super) fn incoming(
        &self,
        id: MessageId,
        channel: ChannelId,
        text: &str,
        reply_to: Option<MessageId>,
    ) -> Result<IncomingMessage> {
        let text = text.trim().to_owned();
        match text.chars().count() {
            0 => Err(Refusal::NotSaid.into()),
            1..=limits::TEXT_CHARS => Ok(IncomingMessage {
                id,
                channel,
                person: (&self.member).into(),
                text,
                reply_to,
                sees_turned: self.sees_turned,
            }),
            _ => Err(Refusal::TooLong { most: limits::TEXT_CHARS }.into()),
        }
    }

    /// A sealed remark is shown only to its author. One that the bot would drop is refused, or
    /// nobody would ever read it.
    async fn sealing(&self, said: &IncomingMessage) -> Result<Sealing> {
        match self.village.bot.sealing(said.clone(), self.member.language).await? {
            Sealing::Refused(reason) => {
                self.tell(said.channel, *reason).await?;
                Err(Refusal::NotSaid.into())
            }
            sealing => Ok(sealing),
        }
    }

    async fn tell_if_not_drawn(&self, channel: ChannelId, sealing: Sealing) -> Result<()> {
        let Sealing::NotDrawn(reason) = sealing else { return Ok(()) };
        let text = reason.text.after(&say!(self.member.language, "web-not-drawn"));
        self.tell(channel, Message { text, ..*reason }).await
    }

    async fn tell(&self, channel: ChannelId, message: Message) -> Result<()> {
        let (responder, _) =
            WebResponder::new(self.village.room.clone(), &self.member, channel, None);
        Ok(responder.answer(&Answer::Private(message)).await?)
    }

    /// A person may delete what they said and what only they can see. A host may delete anything.
    pub(super) async fn delete(&self, id: MessageId) -> Result<()> {
        let Member { id: reader, is_host, .. } = self.member;
        let deleted = self.village.room.write(move |change| {
            let message = visible_message(change.db, id, reader)?;
            let is_theirs =
                message.is_private || (!message.is_bot && message.author == Some(reader));
            if !is_theirs && !is_host {
                return Err(Refusal::NotYourMessage.into());
            }
            change.delete_message(&message).map(|()| message.channel)
        });
        let channel = deleted.await?;
        self.village.bot.handle_event(Event::Deleted { channel, ids: vec![id] });
        Ok(())
    }

    /// Only the bot's picture shows a reaction. `None` takes this person's off.
    pub(super) async fn react(&self, message: MessageId, emoji: Option<String>) -> Result<()> {
        if emoji.as_ref().is_some_and(|emoji| !CHEERS.contains(&emoji.as_str())) {
            return Err(Refusal::Unreadable.into());
        }
        let (Village { room, bot, .. }, reader) = (self.village, self.member.id);
        let channel = room.read(move |db| visible_message(db, message, reader)).await?.channel;
        bot.handle_event(match emoji {
            Some(emoji) => {
                Event::Reacted { channel, message, person: (&self.member).into(), emoji }
            }
            None => Event::ReactionsRemoved { channel, message, person: Some(reader), emoji },
        });
        Ok(())
    }
}
