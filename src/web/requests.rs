//! Carries out what a page asks for, as the person whose cookie opened its socket.

mod membership;
mod talk;

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, ready};

use super::Village;
use super::body::Presses;
use super::error::{Refusal, Result};
use super::history::{require_channel, visible_message};
use super::protocol::{CommandRequest, Reply, Request};
use super::responder::WebResponder;
use super::room::{MAIN_CHANNEL, SERVER};
use crate::ids::{ChannelId, MessageId, SessionId};
use crate::place::{ChannelKind, Place, Rights};
use crate::platform::{Interaction, InteractionKind, Invocation};
use crate::store::web::Member;

/// Ends once the bot has answered.
pub type PendingReply = BoxFuture<'static, Reply>;

pub struct Requester<'a> {
    pub village: &'a Village,
    pub member: Member,
    /// `None` for what the server does in their name.
    pub session: Option<SessionId>,
    /// Their page shows the running game's turned picture.
    pub sees_turned: bool,
    pub device_zone: Option<String>,
}

impl<'a> Requester<'a> {
    pub fn new(village: &'a Village, member: Member) -> Self {
        Self { village, member, session: None, sees_turned: false, device_zone: None }
    }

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
            Request::Say { channel, text, reply_to, board } => {
                return self.say_or_play(channel, &text, reply_to, board).await;
            }
            Request::Edit { message, text } => self.edit(message, &text).await?,
            Request::Delete { message } => self.delete(message).await?,
            Request::React { message, emoji } => self.react(message, Some(emoji)).await?,
            Request::Unreact { message } => self.react(message, None).await?,
            Request::Language { language } => self.set_language(&language).await?,
            Request::Invitation { renew } => {
                reply.link = Some(self.invitation(renew).await?.into())
            }
            Request::RenewHostLink => reply.link = Some(self.renew_host_link().await?.into()),
            Request::SignInLink => reply.link = Some(self.sign_in_link().await?.into()),
            Request::Devices => reply.devices = Some(self.devices().await?),
            Request::SignOut { device } => self.sign_out(device).await?,
            Request::Remove { person } => self.remove(person).await?,
        }
        Ok(ready(reply).boxed())
    }

    /// Shows a new member the way in, as if they had used `/play`.
    pub async fn greet(&self) {
        let play = Invocation { name: "play".to_owned(), options: Vec::new() };
        let room = self.village.room.clone();
        let (responder, reply) = WebResponder::new(room, &self.member, MAIN_CHANNEL, None);
        let interaction = self.interaction(MAIN_CHANNEL, InteractionKind::Command(play));
        self.village.bot.handle_interaction(interaction, Arc::new(responder.greeting()));
        reply.await;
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
        Ok(self.press_if_found(id, find).await?.ok_or(Refusal::MessageGone)?)
    }

    async fn press_if_found(
        &self,
        id: MessageId,
        find: impl FnOnce(Presses) -> Option<String>,
    ) -> Result<Option<PendingReply>> {
        let (room, reader) = (&self.village.room, self.member.id);
        let found = room.read(move |db| Ok((visible_message(db, id, reader)?, db.presses(id)?)));
        let (message, presses) = found.await?;
        Ok(find(Presses::read(&presses.unwrap_or_default())).map(|button| {
            let kind =
                InteractionKind::Press { id: button, message: id, private: message.is_private };
            self.interact(message.channel, kind, Some(id))
        }))
    }

    async fn say_or_play(
        &self,
        channel: ChannelId,
        text: &str,
        reply_to: Option<MessageId>,
        board: Option<MessageId>,
    ) -> Result<PendingReply> {
        let said = self.incoming(MessageId(self.village.room.new_id()), channel, text, reply_to)?;
        if let Some(board) = board
            && let Some(reply) = self.press_if_found(board, |it| it.for_text(&said.text)).await?
        {
            return Ok(reply);
        }
        self.say(said).await.map(|()| ready(Reply::default()).boxed())
    }

    fn interact(
        &self,
        channel: ChannelId,
        kind: InteractionKind,
        pressed: Option<MessageId>,
    ) -> PendingReply {
        let Village { room, bot, .. } = self.village;
        let (responder, reply) = WebResponder::new(room.clone(), &self.member, channel, pressed);
        bot.handle_interaction(self.interaction(channel, kind), Arc::new(responder));
        reply.boxed()
    }

    fn interaction(&self, channel: ChannelId, kind: InteractionKind) -> Interaction {
        let (room, member) = (&self.village.room, &self.member);
        let thread = ChannelKind::Thread { parent: MAIN_CHANNEL, private: false };
        let channel_kind = if channel == MAIN_CHANNEL { ChannelKind::Channel } else { thread };
        Interaction {
            id: room.new_id(),
            place: Place { server: SERVER, channel, kind: channel_kind },
            person: member.into(),
            rights: Rights { write: true, moderate: member.is_host, manage_server: member.is_host },
            language: member.language,
            missing_permissions: Vec::new(),
            slow_mode: Duration::ZERO,
            has_word_filter: false,
            sees_turned: self.sees_turned,
            device_zone: self.device_zone.clone(),
            kind,
        }
    }
}
