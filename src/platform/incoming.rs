//! What reaches the bot.

use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// As the server shows it. Untrusted text.
    pub name: String,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
    pub kind: ChannelKind,
}

/// What kind of channel a place is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Channel,
    /// A channel in which no thread can be made, such as a voice chat.
    Threadless,
    Thread {
        parent: ChannelId,
        private: bool,
    },
}

impl ChannelKind {
    pub fn parent(self) -> Option<ChannelId> {
        match self {
            Self::Thread { parent, .. } => Some(parent),
            Self::Channel | Self::Threadless => None,
        }
    }

    pub fn is_private(self) -> bool {
        matches!(self, Self::Thread { private: true, .. })
    }
}

/// What a person may do in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rights {
    pub write: bool,
    pub moderate: bool,
    pub manage_server: bool,
}

/// A permission that the bot needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    ReadHistory,
    CreateThreads,
    SendInThreads,
}

/// An act that is owed an answer, which may be private.
#[derive(Clone, Debug)]
pub struct Interaction {
    /// The same each time that one interaction is delivered.
    pub id: u64,
    pub place: Place,
    pub person: Person,
    pub rights: Rights,
    pub language: Language,
    /// The permissions that the bot lacks in this place.
    pub missing: Vec<Permission>,
    pub act: InteractionKind,
}

#[derive(Clone, Debug)]
pub enum InteractionKind {
    Command(Invocation),
    /// The person is typing into the option `focused` and wants [`Answer::Suggestions`](super::Answer).
    Autocomplete {
        invocation: Invocation,
        focused: String,
    },
    /// A button's id, or the id of a menu's chosen entry.
    Press {
        id: String,
        /// Whether the message that held it is one that only this person sees.
        private: bool,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Invocation {
    /// With its subcommand after a space, as in `tournament create`.
    pub name: String,
    pub options: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Number(u64),
    Switch(bool),
    Person(Person),
    Channel(ChannelId),
}

/// Something that happened and is owed no answer. It may arrive twice, late or never.
#[derive(Clone, Debug)]
pub enum Event {
    /// A person's message. Those of bots and webhooks are left out.
    Message(IncomingMessage),
    /// `text` is as in [`IncomingMessage`].
    Edited {
        channel: ChannelId,
        id: MessageId,
        text: String,
    },
    Deleted {
        channel: ChannelId,
        ids: Vec<MessageId>,
    },
    /// A channel or thread was deleted.
    ChannelGone(ChannelId),
    Joined(ServerId),
    /// The bot was removed from a server. An outage is not a removal.
    Removed(ServerId),
    /// All of the bot's servers on one shard, the unavailable ones too.
    Servers {
        shard: u32,
        shards: u32,
        servers: Vec<ServerId>,
    },
    /// Players cannot reach the bot, so clocks must not run out. A bot starts offline.
    Offline,
    /// Every shard is connected.
    Online,
}

#[derive(Clone, Debug)]
pub struct IncomingMessage {
    pub id: MessageId,
    pub channel: ChannelId,
    pub person: Person,
    /// Without the bot's own mention; other people's are written as `@name`.
    pub text: String,
    pub reply_to: Option<MessageId>,
}
