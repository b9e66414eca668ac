//! What reaches the bot.

use std::fmt;
use std::sync::Arc;

use super::Message;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::place::{Permission, Place, Rights};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// As the server shows it. Untrusted text.
    pub name: String,
    pub is_bot: bool,
}

/// A command, a keystroke in an option, or a press. It must be answered, and may be in private.
#[derive(Clone, Debug)]
pub struct Interaction {
    /// The same each time that one interaction is delivered.
    pub id: u64,
    pub place: Place,
    pub person: Person,
    pub rights: Rights,
    pub language: Language,
    /// The permissions that the bot lacks in this place.
    pub missing_permissions: Vec<Permission>,
    pub kind: InteractionKind,
}

#[derive(Clone, Debug)]
pub enum InteractionKind {
    Command(Invocation),
    /// The person is typing into the option `focused` and wants [`Answer::Completions`](super::Answer).
    Autocomplete {
        invocation: Invocation,
        focused: String,
    },
    /// A button's id, or the id of a menu's chosen entry.
    Press {
        id: String,
        /// The message that held it.
        message: MessageId,
        /// Whether that message is one that only this person sees.
        private: bool,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Invocation {
    /// With its subcommand after a space, as in `tournament create`.
    pub name: String,
    pub options: Vec<(String, Value)>,
}

impl Invocation {
    pub fn option(&self, name: &str) -> Option<&Value> {
        self.options.iter().find(|(option, _)| option == name).map(|(_, value)| value)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Number(u64),
    Switch(bool),
    Person(Person),
    Channel(ChannelId),
}

/// Something that happened and needs no answer. It may arrive twice, late or never.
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
    /// Of the servers in `scope`, the bot is in exactly these.
    Servers {
        scope: ServerScope,
        servers: Vec<ServerId>,
    },
    /// Players cannot reach the bot, so clocks must not run out. A bot starts offline.
    Offline,
    /// Players can reach the bot.
    Online,
}

#[derive(Clone, Debug)]
pub struct IncomingMessage {
    pub id: MessageId,
    pub channel: ChannelId,
    pub person: Person,
    /// Without the bot's own mention. Other people's are written as `@name`.
    pub text: String,
    pub reply_to: Option<MessageId>,
}

/// Whether a message would be a remark that is hidden until its game ends.
pub enum Sealing {
    Open,
    Sealed,
    /// It would be, but cannot be kept, for this reason.
    Refused(Box<Message>),
}

/// The servers that one connection to the platform speaks for.
#[derive(Clone)]
pub struct ServerScope(Arc<dyn Fn(ServerId) -> bool + Send + Sync>);

impl ServerScope {
    pub fn new(contains: impl Fn(ServerId) -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(contains))
    }

    pub fn contains(&self, server: ServerId) -> bool {
        (self.0)(server)
    }
}

impl fmt::Debug for ServerScope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ServerScope").finish_non_exhaustive()
    }
}
