//! The terminal as a [`Platform`].

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

use async_trait::async_trait;

use super::output;
use super::server::Server;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::platform::{
    Answer, Failure, Message, Platform, Post, Posted, RECENT_LIMIT, Responder, Urgency,
};
use crate::sync::lock;
use crate::time::TimeSource;

pub struct Terminal {
    server: Mutex<Server>,
    pictures: PathBuf,
    time: TimeSource,
}

impl Terminal {
    pub fn new(pictures: PathBuf, time: TimeSource) -> Self {
        Self { server: Mutex::new(Server::new()), pictures, time }
    }

    pub fn server(&self) -> MutexGuard<'_, Server> {
        lock(&self.server)
    }

    /// Saves the message's file, and says how that went. A game goes on without its pictures.
    async fn save(&self, message: &Message) -> Result<Option<String>, Failure> {
        let Some(file) = &message.file else { return Ok(None) };
        let (bytes, path) = (file.bytes().await?, self.pictures.join(&file.name));
        let saved =
            std::fs::create_dir_all(&self.pictures).and_then(|()| std::fs::write(&path, bytes));
        Ok(Some(match saved {
            Ok(()) => format!("Saved: {}", path.display()),
            Err(error) => {
                format!("{} was not saved ({error}): try --pictures DIR.", path.display())
            }
        }))
    }

    async fn show(
        &self,
        channel: ChannelId,
        only_for: Option<PersonId>,
        message: &Message,
    ) -> Result<MessageId, Failure> {
        let saved = self.save(message).await?;
        let (mut server, now) = (self.server(), self.time.now());
        let shown = server.add(channel, only_for, message);
        output::print(&output::describe(shown, message, None, saved.as_deref(), &server, now));
        Ok(shown.id)
    }

    async fn change(&self, id: MessageId, message: &Message) -> Result<(), Failure> {
        let saved = self.save(message).await?;
        let (mut server, now) = (self.server(), self.time.now());
        let (shown, old) = server.replace(id, message).ok_or(Failure::MessageGone)?;
        output::print(&output::describe(
            shown,
            message,
            Some(&old),
            saved.as_deref(),
            &server,
            now,
        ));
        Ok(())
    }
}

#[async_trait]
impl Platform for Terminal {
    async fn post(&self, channel: ChannelId, post: &Post) -> Result<MessageId, Failure> {
        self.show(channel, None, &post.message).await
    }

    async fn edit(
        &self,
        _: ChannelId,
        id: MessageId,
        new: &Message,
        _: Urgency,
    ) -> Result<(), Failure> {
        self.change(id, new).await
    }

    async fn delete(&self, _: ChannelId, id: MessageId) -> Result<(), Failure> {
        if self.server().remove(id) { Ok(()) } else { Err(Failure::MessageGone) }
    }

    async fn recent(&self, channel: ChannelId, _: Urgency) -> Result<Vec<Posted>, Failure> {
        let posted = |(id, message): (MessageId, &Message)| Posted {
            id,
            buttons: message.buttons().map(|button| button.id.clone()).collect(),
        };
        Ok(self.server().public_in(channel).take(RECENT_LIMIT).map(posted).collect())
    }

    async fn open_thread(&self, parent: ChannelId, name: &str) -> Result<ChannelId, Failure> {
        Ok(self.server().open_thread(parent, name))
    }

    async fn is_member(&self, _: ServerId, person: PersonId) -> Result<bool, Failure> {
        Ok(self.server().name(person).is_some())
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

/// Answers whoever typed a command or pressed a button.
pub struct ConsoleResponder {
    pub terminal: Arc<Terminal>,
    pub person: PersonId,
    pub channel: ChannelId,
    pub pressed: Option<MessageId>,
    pub public_answer: Mutex<Option<MessageId>>,
}

#[async_trait]
impl Responder for ConsoleResponder {
    async fn answer(&self, answer: &Answer) -> Result<(), Failure> {
        let Self { terminal, person, channel, pressed, .. } = self;
        match (answer, *pressed) {
            (Answer::Update(message), Some(id)) => terminal.change(id, message).await?,
            (Answer::Private(message) | Answer::Update(message), _) => {
                terminal.show(*channel, Some(*person), message).await?;
            }
            (Answer::Public(message), _) => {
                let id = terminal.show(*channel, None, message).await?;
                *lock(&self.public_answer) = Some(id);
            }
            (Answer::Dismiss, Some(id)) => {
                terminal.server().remove(id);
            }
            (Answer::Completions(list), _) if list.is_empty() => output::print("No suggestions.\n"),
            (Answer::Completions(list), _) => {
                let lines = list.iter().map(|it| match it.value == it.label {
                    true => format!("  {}\n", it.value),
                    false => format!("  {:8} {}\n", it.value, it.label),
                });
                output::print(&format!("Suggestions:\n{}", lines.collect::<String>()));
            }
            (Answer::Dismiss | Answer::Silent, _) => {}
        }
        Ok(())
    }

    async fn public_answer(&self) -> Result<MessageId, Failure> {
        lock(&self.public_answer).ok_or(Failure::MessageGone)
    }
}
