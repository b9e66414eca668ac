//! What a chat platform (Discord, the browser, the console) and the bot say to each other.

mod command;
mod hotspot;
mod incoming;
mod outgoing;
mod status;

use std::time::Duration;

use async_trait::async_trait;

pub use self::command::*;
pub use self::hotspot::*;
pub use self::incoming::*;
pub use self::outgoing::*;
pub use self::status::*;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::place::Place;

/// The bot's requests to a platform. Each call ends in bounded time, retries included.
#[async_trait]
pub trait Platform: Send + Sync + 'static {
    /// Whether the bot can read a message that does not mention it.
    fn reads_messages(&self) -> bool {
        true
    }

    /// Whether each person has a screen of their own, on which the board stays in view. If so a
    /// board has a [`summary`](TableStatus::summary) and a [`turned`](File::turned) picture.
    fn keeps_boards_in_view(&self) -> bool {
        false
    }

    /// What someone wrote, without the platform's own tags, as it is kept in a remark.
    /// Moves are read from the original text, where the emoji `:e4:` cannot be taken for one.
    async fn without_tags(&self, _server: ServerId, written: &str) -> String {
        written.to_owned()
    }

    async fn post(&self, channel: ChannelId, post: &Post) -> Result<MessageId, Failure>;

    /// Whether this is the channel's latest public message, as far as is known without a request.
    async fn is_last(&self, _channel: ChannelId, _id: MessageId) -> bool {
        false
    }

    /// Replaces the whole message, its file too. If no answer comes it is not sent again, since
    /// the first try could then land after a later edit.
    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
        urgency: Urgency,
    ) -> Result<(), Failure>;

    /// Deletes one of the bot's own messages, with [`Urgency::Low`].
    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure>;

    /// The bot's own messages among the channel's latest hundred, newest first.
    async fn recent(&self, channel: ChannelId, urgency: Urgency) -> Result<Vec<Posted>, Failure>;

    /// What people have written since that message, oldest first, for a bot that could not hear it.
    /// A message that was edited is left out. The list is empty on a platform where nobody
    /// can write while the bot is down.
    async fn written_after(
        &self,
        _place: Place,
        _after: MessageId,
        _urgency: Urgency,
    ) -> Result<Vec<IncomingMessage>, Failure> {
        Ok(Vec::new())
    }

    /// Opens a public thread. A name that is too long for the platform is cut.
    async fn open_thread(&self, channel: ChannelId, name: &str) -> Result<ChannelId, Failure>;

    /// Adds the person to a thread, on a platform that lists threads only for their members.
    async fn add_to_thread(&self, _thread: ChannelId, _person: PersonId) -> Result<(), Failure> {
        Ok(())
    }

    /// Waits until the bot has received every earlier event of this channel, and the platform has
    /// answered a request about the channel.
    async fn catch_up(&self, _place: Place) -> Result<(), Failure> {
        Ok(())
    }

    /// Whether the bot itself is in the server.
    async fn is_in_server(&self, _server: ServerId) -> Result<bool, Failure> {
        Ok(true)
    }

    /// The address at which an admin adds the bot to a server, on a platform that has one.
    fn invitation(&self) -> Option<String> {
        None
    }

    async fn is_member(&self, server: ServerId, person: PersonId) -> Result<bool, Failure>;

    /// Whether [`forget`](Self::forget) also ends the person's membership.
    fn forgets_members(&self) -> bool {
        false
    }

    /// Erases what the platform itself keeps of a person, where that is the bot's to erase.
    async fn forget(&self, _server: ServerId, _person: PersonId) -> Result<(), Failure> {
        Ok(())
    }

    /// Those of `channels`, none of which is a thread, that the person may see.
    async fn visible(
        &self,
        server: ServerId,
        person: PersonId,
        channels: &[ChannelId],
    ) -> Result<Vec<ChannelId>, Failure>;

    /// Those of `people` who may see this place and write there.
    async fn writers(
        &self,
        place: Place,
        people: &[PersonId],
        _urgency: Urgency,
    ) -> Result<Vec<PersonId>, Failure> {
        let mut members = Vec::new();
        for &person in people {
            members.extend(self.is_member(place.server, person).await?.then_some(person));
        }
        Ok(members)
    }
}

/// Answers one [`Interaction`].
///
/// If the platform has a deadline for the first answer and the bot is late, the responder sends
/// an acknowledgement by itself.
#[async_trait]
pub trait Responder: Send + Sync + 'static {
    /// Says that a slow answer is coming: an [`Answer::Private`] or an [`Answer::Public`].
    /// A platform with no deadline need do nothing.
    async fn defer(&self, _private: bool) -> Result<(), Failure> {
        Ok(())
    }

    /// May be called again, to follow one answer with another.
    async fn answer(&self, answer: &Answer) -> Result<(), Failure>;

    /// The message that the latest [`Answer::Public`] became.
    async fn public_answer(&self) -> Result<MessageId, Failure>;

    /// Whether the platform had stopped waiting for the first answer, and told the person so.
    fn was_too_late(&self) -> bool {
        false
    }

    /// Whether another copy of the bot answered first.
    fn was_answered_elsewhere(&self) -> bool {
        false
    }

    /// For how long [`edit_pressed`](Self::edit_pressed) works.
    /// `None` where it would be no cheaper than [`Platform::edit`].
    fn edits_pressed_for(&self) -> Option<Duration> {
        None
    }

    /// Like [`Platform::edit`] for the message that was pressed, but outside the rate limit.
    /// It also answers the press, if nothing has yet.
    async fn edit_pressed(&self, _message: &Message) -> Result<(), Failure> {
        Err(Failure::Forbidden)
    }
}

/// One number for the host's `/metrics`. A name that ends in `_total` is a counter.
#[derive(Clone, Copy, Debug)]
pub struct Metric {
    pub name: &'static str,
    pub help: &'static str,
    pub value: u64,
}

impl Metric {
    pub fn new(name: &'static str, help: &'static str, value: u64) -> Self {
        Self { name, help, value }
    }
}

/// Why a request failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the message is gone")]
    MessageGone,
    /// No access, a missing permission, or an archived or locked thread.
    #[error("the bot is not allowed to do that there")]
    Forbidden,
    #[error("blocked by the server's moderation")]
    Blocked,
    /// Nothing was done, and it is worth trying later. Usually a low-urgency request was held back,
    /// to save the rate limit for boards.
    #[error("the request budget is short")]
    Busy,
    /// Worth trying later. The request may have been carried out all the same.
    #[error("no answer: {0}")]
    Unavailable(String),
    /// Trying again would fail again.
    #[error("refused: {0}")]
    Rejected(String),
}
