//! What reaches the bot.

use std::time::Duration;

use super::Message;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::place::{Permission, Place, Rights, Role, ServerScope};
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
    /// How long this person must wait between two messages here.
    pub slow_mode: Duration,
    /// The server filters what people write, but not what the bot repeats for them.
    pub has_word_filter: bool,
    /// This person sees the running game's [`turned`](super::File::turned) picture.
    pub sees_turned: bool,
    /// The name of their device's time zone, on a platform that knows it. Untrusted text.
    pub device_zone: Option<String>,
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
    Role {
        role: Role,
        /// Whether both the bot and the person who chose the role may ping it in this channel.
        can_be_pinged: bool,
    },
}

/// Something that happened and needs no answer. It may arrive twice, late or never.
#[derive(Clone, Debug)]
pub enum Event {
    /// A person's message. Those of bots and webhooks are left out.
    Message(IncomingMessage),
    /// A message that only its author sees, because [`Sealing::Sealed`] said so.
    Sealed(IncomingMessage),
    /// A message that mentions the bot. Its text may be empty.
    Mention(Mention),
    /// A mention whose text the platform does not let the bot read.
    Unreadable(Mention),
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
    /// A person's reaction to a message. A server's own emoji is written `:name:`.
    Reacted {
        channel: ChannelId,
        message: MessageId,
        person: Person,
        emoji: String,
    },
    /// `None` stands for everyone, or for every emoji.
    ReactionsRemoved {
        channel: ChannelId,
        message: MessageId,
        person: Option<PersonId>,
        emoji: Option<String>,
    },
    /// A person has chosen another language, on a platform that says so.
    LanguageChosen {
        server: ServerId,
        person: PersonId,
        language: Language,
    },
    /// A channel or thread was deleted.
    ChannelGone(ChannelId),
    /// The bot is in this server, and may have been for a long time.
    Joined(ServerId),
    /// The bot has just been added to this server, and may greet it in that channel.
    Arrived {
        server: ServerId,
        channel: ChannelId,
        language: Language,
    },
    /// The bot was removed from a server. An outage is not a removal.
    Removed(ServerId),
    /// Of the servers in `scope`, the bot is in exactly these.
    Servers {
        scope: ServerScope,
        servers: Vec<ServerId>,
    },
    /// Players in these servers cannot reach the bot. The duration is how long that has been so.
    Offline {
        scope: ServerScope,
        silent_for: Duration,
    },
    /// Ends the outage of the same scope. A bot starts with [`ServerScope::All`] offline.
    Online(ServerScope),
}

impl Event {
    /// A message on a platform that has no mentions of its own, where one is typed as `@Cunkou`.
    pub fn typed(server: ServerId, message: IncomingMessage, language: Language) -> Self {
        let after_name = ["@cunkou", "@村口"].into_iter().find_map(|name| {
            let (start, rest) = message.text.split_at_checked(name.len())?;
            start.eq_ignore_ascii_case(name).then(|| rest.trim().to_owned())
        });
        match after_name {
            Some(text) => Self::Mention(Mention {
                server,
                message: IncomingMessage { text, ..message },
                language,
            }),
            None => Self::Message(message),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub server: ServerId,
    pub message: IncomingMessage,
    /// The writer's, as far as the platform can tell.
    pub language: Language,
}

#[derive(Clone, Debug)]
pub struct IncomingMessage {
    pub id: MessageId,
    pub channel: ChannelId,
    pub person: Person,
    /// Without the bot's own mention. Other people's are written as `@name`.
    pub text: String,
    pub reply_to: Option<MessageId>,
    /// This person sees the running game's [`turned`](super::File::turned) picture.
    pub sees_turned: bool,
}

/// What would become of a message as a remark.
pub enum Sealing {
    Open,
    /// It is for everyone to read, but cannot be drawn on the board. The message tells its author why.
    NotDrawn(Box<Message>),
    /// It would be hidden until its game ends.
    Sealed,
    /// It would be hidden, but the bot cannot keep it. The message tells its author why.
    Refused(Box<Message>),
}
