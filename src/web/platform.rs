//! The village in a browser as a [`Platform`].

use std::time::Duration;

use async_trait::async_trait;

use super::body::{Content, Presses};
use super::error::{Refusal, Result};
use super::history::NewMessage;
use super::room::Room;
use crate::ids::{ChannelId, FileId, MessageId, PersonId, ServerId};
use crate::platform::{Failure, Message, Platform, Post, Posted, RECENT_LIMIT, Urgency};

const NONCE_LIFETIME: Duration = Duration::from_secs(300);

impl Room {
    pub(super) async fn content(&self, message: &Message) -> Result<Content> {
        Ok(Content::of_bot(message, || FileId(self.new_id())).await?)
    }

    pub(super) async fn replace(&self, id: MessageId, message: &Message) -> Result<()> {
        let mut content = self.content(message).await?;
        self.write(move |change| {
            let old = change.db.message(id)?.ok_or(Refusal::MessageGone)?;
            content.keep_pings(&old.body);
            if content.is_running_board {
                content
                    .presses
                    .allow_late_taps(Presses::read(&change.db.presses(id)?.unwrap_or_default()));
            }
            change.save_message(old, content)
        })
        .await
    }

    pub(super) async fn delete_message(&self, id: MessageId) -> Result<()> {
        self.write(move |change| {
            change.delete_message(&change.db.message(id)?.ok_or(Refusal::MessageGone)?)
        })
        .await
    }
}

#[async_trait]
impl Platform for Room {
    fn keeps_boards_in_view(&self) -> bool {
        true
    }

    fn forgets_members(&self) -> bool {
        true
    }

    async fn post(&self, channel: ChannelId, post: &Post) -> Result<MessageId, Failure> {
        let (content, nonce) = (self.content(&post.message).await?, post.nonce.clone());
        let new = NewMessage {
            channel,
            author: None,
            is_bot: true,
            is_private: false,
            reply_to: post.reply_to,
        };
        let posted = self.write(move |change| {
            let since = change.room.now() - NONCE_LIFETIME;
            if let Some(first) = change.db.message_with_nonce(channel, &nonce, since)? {
                return Ok(first);
            }
            let id = change.add_message(new, content)?;
            change.db.set_nonce(id, &nonce)?;
            Ok(id)
        });
        Ok(posted.await?)
    }

    async fn is_last(&self, channel: ChannelId, id: MessageId) -> bool {
        let last = self.read(move |db| Ok(db.last_public_message(channel)?)).await;
        last.is_ok_and(|last| last == Some(id))
    }

    async fn edit(
        &self,
        _: ChannelId,
        id: MessageId,
        message: &Message,
        _: Urgency,
    ) -> Result<(), Failure> {
        Ok(self.replace(id, message).await?)
    }

    async fn delete(&self, _: ChannelId, id: MessageId) -> Result<(), Failure> {
        Ok(self.delete_message(id).await?)
    }

    async fn recent(&self, channel: ChannelId, _: Urgency) -> Result<Vec<Posted>, Failure> {
        let posts = self.read(move |db| Ok(db.recent_posts(channel, RECENT_LIMIT)?)).await?;
        let posted =
            |(id, presses): (_, String)| Posted { id, buttons: Presses::read(&presses).buttons };
        Ok(posts.into_iter().map(posted).collect())
    }

    async fn open_thread(&self, _: ChannelId, name: &str) -> Result<ChannelId, Failure> {
        let name = name.to_owned();
        Ok(self.write(move |change| change.add_thread(&name)).await?)
    }

    async fn is_member(&self, _: ServerId, person: PersonId) -> Result<bool, Failure> {
        Ok(self.read(move |db| Ok(db.member(person)?.is_some())).await?)
    }

    async fn forget(&self, _: ServerId, person: PersonId) -> Result<(), Failure> {
        Ok(self.erase_member(person).await?)
    }

    async fn visible(
        &self,
        _: ServerId,
        _: PersonId,
        channels: &[ChannelId],
    ) -> Result<Vec<ChannelId>, Failure> {
        Ok(channels.to_vec())
    }
}
