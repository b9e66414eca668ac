//! Carries out what a page asks for, as the person whose cookie opened its socket.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, ready};

use super::body::{Content, Presses};
use super::error::{Refusal, Result};
use super::history::{NewMessage, require_channel, visible_message};
use super::protocol::{CHEERS, CommandRequest, Reply, Request};
use super::responder::WebResponder;
use super::room::{MAIN_CHANNEL, SERVER};
use super::{Village, limits};
use crate::ids::{ChannelId, MessageId, PersonId};
use crate::place::{ChannelKind, Place, Rights};
use crate::platform::{
    Answer, Event, IncomingMessage, Interaction, InteractionKind, Invocation, Responder, Sealing,
};
use crate::store::web::Member;
use crate::words::Language;

/// Ends once the bot has answered.
pub type PendingReply = BoxFuture<'static, Reply>;

pub struct Requester<'a> {
    pub village: &'a Village,
    pub member: Member,
}

impl Requester<'_> {
    /// Returns once the request is saved or handed to the bot, so that a page's requests are taken in order.
    pub async fn start(&self, request: Request) -> Result<PendingReply> {
        let mut reply = Reply::default();
        match request {
            Request::Command(command) => return self.command(command).await,
            Request::Press { message, button } => {
                return self.press(message, |presses| presses.for_button(&button)).await;
            }
            Request::Tap(tap) => {
                return self.press(tap.message, |presses| presses.for_tap(&tap)).await;
            }
            // The socket answers this itself.
            Request::Open { .. } => {}
            Request::Say { channel, text, reply_to } => self.say(channel, &text, reply_to).await?,
            Request::Edit { message, text } => self.edit(message, &text).await?,
            Request::Delete { message } => self.delete(message).await?,
            Request::React { message, emoji } => self.react(message, emoji).await?,
            Request::Language { language } => self.set_language(&language).await?,
            Request::Invitation { renew } => reply.invitation = Some(self.invitation(renew).await?),
            Request::Remove { person } => self.remove(person).await?,
        }
        Ok(ready(reply).boxed())
    }

    /// Shows a new member the way in, as if they had used `/play`.
    pub async fn greet(&self) {
        let play = Invocation { name: "play".to_owned(), options: Vec::new() };
        self.interact(MAIN_CHANNEL, InteractionKind::Command(play), None).await;
    }

    async fn command(&self, request: CommandRequest) -> Result<PendingReply> {
        let channel = request.channel;
        let known = self.village.room.read(move |db| {
            require_channel(db, channel)?;
            Ok((db.members()?, db.channels()?))
        });
        let (members, channels) = known.await?;
        let kind = self.village.commands.read(request, &members, &channels)?;
        Ok(self.interact(channel, kind, None))
    }

    /// Only an id that the message holds reaches the bot, and only from someone who can see it.
    async fn press(
        &self,
        id: MessageId,
        find: impl FnOnce(Presses) -> Option<String>,
    ) -> Result<PendingReply> {
        let reader = self.member.id;
        let found = self
            .village
            .room
            .read(move |db| Ok((visible_message(db, id, reader)?, db.presses(id)?)));
        let (message, presses) = found.await?;
        let button =
            find(Presses::read(&presses.unwrap_or_default())).ok_or(Refusal::MessageGone)?;
        let kind = InteractionKind::Press { id: button, message: id, private: message.is_private };
        Ok(self.interact(message.channel, kind, Some(id)))
    }

    fn interact(
        &self,
        channel: ChannelId,
        kind: InteractionKind,
        pressed: Option<MessageId>,
    ) -> PendingReply {
        let (Village { room, bot, .. }, member) = (self.village, &self.member);
        let thread = ChannelKind::Thread { parent: MAIN_CHANNEL, private: false };
        let channel_kind = if channel == MAIN_CHANNEL { ChannelKind::Channel } else { thread };
        let interaction = Interaction {
            id: room.new_id(),
            place: Place { server: SERVER, channel, kind: channel_kind },
            person: member.into(),
            rights: Rights { write: true, moderate: member.is_host, manage_server: member.is_host },
            language: member.language,
            missing_permissions: Vec::new(),
            slow_mode: Duration::ZERO,
            has_word_filter: false,
            kind,
        };
        let (responder, reply) = WebResponder::new(room.clone(), member, channel, pressed);
        bot.handle_interaction(interaction, Arc::new(responder));
        reply.boxed()
    }

    async fn say(&self, channel: ChannelId, text: &str, reply_to: Option<MessageId>) -> Result<()> {
        let said = self.incoming(MessageId(self.village.room.new_id()), channel, text, reply_to)?;
        let is_sealed = self.is_sealed(&said).await?;
        self.post(said, is_sealed).await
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

    async fn edit(&self, id: MessageId, text: &str) -> Result<()> {
        let Village { room, bot, .. } = self.village;
        let reader = self.member.id;
        let old = room.read(move |db| visible_message(db, id, reader)).await?;
        if old.is_bot || old.author != Some(reader) {
            return Err(Refusal::NotYourMessage.into());
        }
        let said = self.incoming(id, old.channel, text, old.reply_to)?;
        if self.is_sealed(&said).await? {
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
        Ok(())
    }

    fn incoming(
        &self,
        id: MessageId,
        channel: ChannelId,
        text: &str,
        reply_to: Option<MessageId>,
    ) -> Result<IncomingMessage> {
        let text = text.trim().to_owned();
        match text.chars().count() {
            0 => Err(Refusal::NotSaid.into()),
            1..=limits::TEXT_CHARS => {
                Ok(IncomingMessage { id, channel, person: (&self.member).into(), text, reply_to })
            }
            _ => Err(Refusal::TooLong { most: limits::TEXT_CHARS }.into()),
        }
    }

    /// A sealed remark is shown only to its author. One that the bot would drop is refused, or
    /// nobody would ever read it.
    async fn is_sealed(&self, said: &IncomingMessage) -> Result<bool> {
        let Village { room, bot, .. } = self.village;
        match bot.sealing(said.clone(), self.member.language).await? {
            Sealing::Open => Ok(false),
            Sealing::Sealed => Ok(true),
            Sealing::Refused(reason) => {
                let (responder, _) =
                    WebResponder::new(room.clone(), &self.member, said.channel, None);
                responder.answer(&Answer::Private(*reason)).await?;
                Err(Refusal::NotSaid.into())
            }
        }
    }

    /// A person may delete what they said and what only they can see. A host may delete anything.
    async fn delete(&self, id: MessageId) -> Result<()> {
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

    /// Only the bot's picture shows a reaction.
    async fn react(&self, message: MessageId, emoji: String) -> Result<()> {
        if !CHEERS.contains(&emoji.as_str()) {
            return Err(Refusal::Unreadable.into());
        }
        let (reader, person) = (self.member.id, (&self.member).into());
        let channel =
            self.village.room.read(move |db| visible_message(db, message, reader)).await?.channel;
        self.village.bot.handle_event(Event::Reacted { channel, message, person, emoji });
        Ok(())
    }

    async fn set_language(&self, id: &str) -> Result<()> {
        let (person, language) =
            (self.member.id, Language::from_id(id).ok_or(Refusal::Unreadable)?);
        self.village.room.write(move |change| change.set_language(person, language)).await
    }

    fn require_host(&self) -> Result<()> {
        if self.member.is_host { Ok(()) } else { Err(Refusal::NotAHost.into()) }
    }

    async fn invitation(&self, renew: bool) -> Result<String> {
        self.require_host()?;
        if renew {
            self.village.room.write(|change| change.renew_invitation()).await?;
        }
        Ok(self.village.links().await?.invitation)
    }

    async fn remove(&self, person: PersonId) -> Result<()> {
        self.require_host()?;
        // That would change the host's link, and leave nobody who knows it.
        if person == self.member.id {
            return Err(Refusal::RemovingSelf.into());
        }
        self.village.room.write(move |change| change.expel(person)).await?;
        Ok(self.village.bot.forget(SERVER, person).await?)
    }
}
