//! Answers one command, press or keystroke from a page.

use std::sync::Mutex;

use async_trait::async_trait;
use tokio::sync::mpsc;

use super::error::{Error, Refusal, Result};
use super::history::NewMessage;
use super::protocol::{Choice, Reply};
use super::rich_text;
use super::room::Room;
use crate::ids::{ChannelId, MessageId, PersonId};
use crate::platform::{Answer, Completion, Failure, Message, Responder};
use crate::store::web::Member;
use crate::sync::lock;
use crate::words::{Language, say};

pub struct WebResponder {
    room: Room,
    person: PersonId,
    language: Language,
    /// [`Room::erasures`] when the interaction began.
    erasures: u64,
    channel: ChannelId,
    /// The message whose button or picture was pressed.
    pressed: Option<MessageId>,
    /// For an answer that goes to the page that asked, and is no message.
    reply: mpsc::Sender<Reply>,
    public_answer: Mutex<Option<MessageId>>,
    is_greeting: bool,
}

impl WebResponder {
    /// The future ends when the bot has done with the interaction, and drops the responder.
    pub fn new(
        room: Room,
        member: &Member,
        channel: ChannelId,
        pressed: Option<MessageId>,
    ) -> (Self, impl Future<Output = Reply> + use<>) {
        let (reply, mut replies) = mpsc::channel(1);
        let replied = async move { replies.recv().await.unwrap_or_default() };
        let (person, language, erasures) = (member.id, member.language, room.erasures());
        let public_answer = None.into();
        (
            Self {
                room,
                person,
                language,
                erasures,
                channel,
                pressed,
                reply,
                public_answer,
                is_greeting: false,
            },
            replied,
        )
    }

    /// Marks its answer as the first thing that a newcomer sees.
    pub fn greeting(self) -> Self {
        Self { is_greeting: true, ..self }
    }

    /// A replay or a review takes seconds, and may show someone who has been erased meanwhile.
    fn may_be_outdated(&self, message: &Message) -> bool {
        message.file.is_some() && self.room.erasures() != self.erasures
    }

    fn reply(&self, reply: Reply) -> Result<()> {
        // The page may have closed.
        let _ = self.reply.try_send(reply);
        Ok(())
    }

    async fn add(&self, message: &Message, is_private: bool) -> Result<()> {
        let new = NewMessage {
            channel: self.channel,
            author: Some(self.person),
            is_bot: true,
            is_private,
            reply_to: None,
        };
        let mut content = self.room.content(message).await?;
        if self.is_greeting {
            content.body["isGreeting"] = true.into();
        }
        let id = self.room.write(move |change| change.add_message(new, content)).await?;
        if !is_private {
            *lock(&self.public_answer) = Some(id);
        }
        Ok(())
    }
}

#[async_trait]
impl Responder for WebResponder {
    async fn answer(&self, answer: &Answer) -> Result<(), Failure> {
        let answered = match (answer, self.pressed) {
            (Answer::Public(it) | Answer::Private(it) | Answer::Update(it), _)
                if self.may_be_outdated(it) =>
            {
                self.add(&Message::new(say!(self.language, "web-ask-again")), true).await
            }
            (Answer::Private(Message { text, bad_option: Some(option), .. }), None) => {
                let refusal = Error::from(Refusal::BadOption((*option).to_owned()));
                let reason = Some(rich_text::blocks(text));
                self.reply(Reply { reason, ..Reply::refusing(&refusal, self.language) })
            }
            (Answer::Public(message), _) => self.add(message, false).await,
            (Answer::Update(message), Some(id)) => self.room.replace(id, message).await,
            (Answer::Private(message) | Answer::Update(message), _) => {
                self.add(message, true).await
            }
            (Answer::Dismiss, Some(id)) => self.room.delete_message(id).await,
            (Answer::Completions(list), _) => {
                let choice = |Completion { label, value }| Choice { label, value };
                let completions = Some(list.iter().cloned().map(choice).collect());
                self.reply(Reply { completions, ..Reply::default() })
            }
            (Answer::Dismiss | Answer::Silent, _) => Ok(()),
        };
        match answered {
            // After `/forget-me` there is nobody left to answer.
            Err(Error::Refused(_)) if self.has_left().await => Ok(()),
            answered => Ok(answered?),
        }
    }

    async fn public_answer(&self) -> Result<MessageId, Failure> {
        lock(&self.public_answer).ok_or(Failure::MessageGone)
    }
}

impl WebResponder {
    async fn has_left(&self) -> bool {
        matches!(self.room.member(self.person).await, Err(Error::Refused(Refusal::SessionEnded(_))))
    }
}
