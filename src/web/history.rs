//! Adding, changing and deleting messages and threads, within the limits on history.

use super::body::Content;
use super::error::{Refusal, Result};
use super::limits;
use super::protocol::{Update, channel_views, to_json};
use super::room::{Change, Readers, member};
use crate::ids::{ChannelId, MessageId, PersonId};
use crate::store::Db;
use crate::store::web::StoredMessage;

/// Where a new message goes, and who may see it.
#[derive(Clone, Copy)]
pub struct NewMessage {
    pub channel: ChannelId,
    /// Who said it, or whom the bot answers.
    pub author: Option<PersonId>,
    pub is_bot: bool,
    pub is_private: bool,
    pub reply_to: Option<MessageId>,
}

/// A message as far as one person knows: another's private message does not exist.
pub fn visible_message(db: &Db, id: MessageId, reader: PersonId) -> Result<StoredMessage> {
    let message = db.message(id)?.filter(|it| !it.is_private || it.author == Some(reader));
    Ok(message.ok_or(Refusal::MessageGone)?)
}

pub fn require_channel(db: &Db, channel: ChannelId) -> Result<()> {
    if db.has_channel(channel)? { Ok(()) } else { Err(Refusal::ChannelGone.into()) }
}

impl Change<'_> {
    pub fn add_message(&mut self, new: NewMessage, content: Content) -> Result<MessageId> {
        let NewMessage { channel, author, is_bot, is_private, reply_to } = new;
        require_channel(self.db, channel)?;
        author.map(|author| member(self.db, author)).transpose()?;
        let id = MessageId(self.room.new_id());
        let message = StoredMessage {
            id,
            channel,
            at: self.room.now(),
            author,
            is_bot,
            is_private,
            // `save_message` keeps this only for a running board.
            is_running_board: !is_private,
            pinned_until: None,
            reply_to,
            body: String::new(),
        };
        self.save_message(message, content)?;
        let overflow = match author.filter(|_| is_private) {
            Some(author) => self.db.private_overflow(author, limits::PRIVATE_MESSAGES_A_PERSON)?,
            None => {
                self.db.public_overflow(channel, limits::MESSAGES_A_CHANNEL, self.room.now())?
            }
        };
        overflow.iter().try_for_each(|old| self.delete_message(old))?;
        Ok(id)
    }

    /// Gives a message this content, in place of any that it had.
    /// An edit never makes it the running board, since a newer one may have just replaced it.
    pub fn save_message(&mut self, message: StoredMessage, content: Content) -> Result<()> {
        let Content { body, presses, attachments, names, mentions, .. } = &content;
        let message = StoredMessage {
            body: body.to_string(),
            is_running_board: content.is_running_board && message.is_running_board,
            pinned_until: content.pinned_until.filter(|_| !message.is_private),
            ..message
        };
        self.db.save_message(&message, &to_json(presses))?;
        self.db.set_named(message.id, names, mentions)?;
        if let Some(title) = content.title.as_ref().filter(|_| message.is_running_board) {
            self.rename_thread(message.channel, title)?;
        }
        self.send_about(&message, &Update::Message { message: (&message).into() });
        for attachment in attachments {
            self.db.attach(message.id, attachment)?;
        }
        if !attachments.is_empty() {
            while let Some(old) = self.db.file_overflow(limits::FILE_BYTES, self.room.now())? {
                self.delete_message(&old)?;
            }
        }
        Ok(())
    }

    pub fn delete_message(&mut self, message: &StoredMessage) -> Result<()> {
        self.send_about(message, &Update::Deleted { message: message.id });
        Ok(self.db.delete_message(message.id)?)
    }

    /// Every update about a message goes through here, and so only to those who may see it.
    fn send_about(&mut self, message: &StoredMessage, update: &Update) {
        match (message.is_private, message.author) {
            (false, _) => self.send(Readers::All, update),
            (true, Some(author)) => self.send(Readers::Person(author), update),
            (true, None) => {}
        }
    }

    /// At the limit, the idlest thread makes room. The bot learns that it is gone if it posts there.
    pub fn add_thread(&mut self, name: &str) -> Result<ChannelId> {
        // The main channel is one of these, and the new thread is not.
        if self.db.channels()?.len() > limits::THREADS {
            self.db.delete_thread(self.db.idlest_thread(self.room.now())?.ok_or(Refusal::Full)?)?;
        }
        let thread = self.db.add_thread(name, self.room.now())?;
        self.announce_channels().map(|()| thread)
    }

    pub fn rename_thread(&mut self, thread: ChannelId, name: &str) -> Result<()> {
        if self.db.rename_thread(thread, name)? { self.announce_channels() } else { Ok(()) }
    }

    fn announce_channels(&mut self) -> Result<()> {
        self.send(Readers::All, &Update::Channels { channels: channel_views(self.db.channels()?) });
        Ok(())
    }
}
