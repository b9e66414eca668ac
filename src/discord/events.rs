//! Discord's messages and interactions in the bot's terms.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    self as api, ChannelType, CommandDataOption, CommandDataOptionValue, CommandInteraction,
    ComponentInteractionDataKind, MessageFlags, MessageType, Permissions,
};

use super::markup::Mention;
use crate::ids::{ChannelId, MessageId, PersonId, RoleId, ServerId};
use crate::place::{ChannelKind, Permission, Place, Rights, Role};
use crate::platform::{
    Event, IncomingMessage, Interaction, InteractionKind, Invocation, Person, Value,
};
use crate::words::Language;

/// serenity does not know this permission yet.
const BYPASS_SLOW_MODE: u64 = 1 << 52;

/// What people mention when they mean the bot.
#[derive(Clone, Copy)]
pub struct OwnNames {
    pub user: api::UserId,
    pub role: Option<api::RoleId>,
}

/// Only what names a member, so that no other field can fail to parse.
#[derive(Deserialize)]
pub struct Member {
    nick: Option<String>,
    user: api::User,
}

impl Member {
    pub fn into_person(self) -> Person {
        person(&self.user, self.nick.as_deref())
    }
}

pub fn message(message: &api::Message, bot: OwnNames) -> Option<Event> {
    let reply_to = match message.kind {
        MessageType::Regular => None,
        MessageType::InlineReply => message.message_reference.as_ref().and_then(|to| to.message_id),
        _ => return None,
    };
    if message.author.bot || message.webhook_id.is_some() {
        return None;
    }
    let nick = message.member.as_ref().and_then(|member| member.nick.as_deref());
    let incoming = || IncomingMessage {
        id: MessageId(message.id.get()),
        channel: ChannelId(message.channel_id.get()),
        person: person(&message.author, nick),
        text: mentions_as_names(&message.content, &message.mentions, bot),
        reply_to: reply_to.map(|id| MessageId(id.get())),
    };
    // Without the message-content intent, only a mention of the bot's user brings the text.
    if message.content.is_empty() {
        let is_for_bot = bot.role.is_some_and(|role| message.mention_roles.contains(&role));
        return is_for_bot.then(|| Event::Unreadable(incoming()));
    }
    Some(Event::Message(incoming()))
}

pub fn is_private(message: &api::Message) -> bool {
    message.flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL)
}

pub fn edited(update: &api::MessageUpdateEvent, bot: OwnNames) -> Option<Event> {
    if update.author.as_ref().is_some_and(|author| author.bot) {
        return None;
    }
    let content = update.content.as_deref().filter(|content| !content.is_empty())?;
    Some(Event::Edited {
        channel: ChannelId(update.channel_id.get()),
        id: MessageId(update.id.get()),
        text: mentions_as_names(content, update.mentions.as_deref().unwrap_or_default(), bot),
    })
}

fn mentions_as_names(content: &str, mentions: &[api::User], bot: OwnNames) -> String {
    let mut text = Mention::Person(bot.user).replace(content, "");
    if let Some(role) = bot.role {
        text = Mention::Role(role).replace(&text, "");
    }
    for user in mentions {
        let nick = user.member.as_ref().and_then(|member| member.nick.as_deref());
        text = Mention::Person(user.id).spell(&text, &person(user, nick).name);
    }
    text.trim().to_owned()
}

fn person(user: &api::User, nick: Option<&str>) -> Person {
    let name = nick.or(user.global_name.as_deref()).unwrap_or(&user.name);
    Person { id: PersonId(user.id.get()), name: name.to_owned(), is_bot: user.bot }
}

/// `None` for one from outside a server, or of a kind that the bot never offers.
pub fn interaction(interaction: &api::Interaction) -> Option<Interaction> {
    // serenity's kinds of interaction have these fields in common, but no type for them.
    macro_rules! read {
        ($it:expr, $kind:expr) => {{
            let (member, channel) = ($it.member.as_ref()?, $it.channel.as_ref());
            let kind = channel.map_or(ChannelKind::Channel, channel_kind);
            let thread = channel.and_then(|channel| channel.thread_metadata);
            Interaction {
                id: $it.id.get(),
                place: Place {
                    server: ServerId($it.guild_id?.get()),
                    channel: ChannelId($it.channel_id.get()),
                    kind,
                },
                person: person(&member.user, member.nick.as_deref()),
                rights: rights(member, kind, thread.is_some_and(|thread| thread.locked)),
                language: Language::from_locale(&$it.locale).unwrap_or_default(),
                missing_permissions: $it
                    .app_permissions
                    .map(|held| missing(held, kind))
                    .unwrap_or_default(),
                slow_mode: Duration::ZERO,
                has_word_filter: false,
                kind: $kind,
            }
        }};
    }

    Some(match interaction {
        api::Interaction::Command(it) => read!(it, InteractionKind::Command(invocation(it))),
        api::Interaction::Autocomplete(it) => {
            let focused = it.data.autocomplete()?.name.to_owned();
            read!(it, InteractionKind::Autocomplete { invocation: invocation(it), focused })
        }
        api::Interaction::Component(it) => {
            let id = match &it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first()?,
                _ => &it.data.custom_id,
            };
            let private = is_private(&it.message);
            let message = MessageId(it.message.id.get());
            read!(it, InteractionKind::Press { id: id.clone(), message, private })
        }
        _ => return None,
    })
}

/// The slow mode that holds for an interaction's sender. serenity drops both of these fields.
pub fn slow_mode(interaction: &str) -> serde_json::Result<Duration> {
    #[derive(Deserialize)]
    struct Fields {
        channel: Option<Channel>,
        member: Sender,
    }
    #[derive(Deserialize)]
    struct Channel {
        rate_limit_per_user: Option<u64>,
    }
    #[derive(Deserialize)]
    struct Sender {
        permissions: Option<String>,
    }

    let Fields { channel, member } = serde_json::from_str(interaction)?;
    let held: u64 = member.permissions.and_then(|bits| bits.parse().ok()).unwrap_or(0);
    let exempting = Permissions::ADMINISTRATOR.bits() | BYPASS_SLOW_MODE;
    let seconds = channel.and_then(|it| it.rate_limit_per_user).filter(|_| held & exempting == 0);
    Ok(Duration::from_secs(seconds.unwrap_or(0)))
}

pub fn channel_kind(channel: &api::PartialChannel) -> ChannelKind {
    let thread = |parent: api::ChannelId, private| ChannelKind::Thread {
        parent: ChannelId(parent.get()),
        private,
    };
    match (channel.kind, channel.parent_id) {
        (ChannelType::Text, _) => ChannelKind::Channel,
        (ChannelType::PublicThread | ChannelType::NewsThread, Some(id)) => thread(id, false),
        (ChannelType::PrivateThread, Some(id)) => thread(id, true),
        _ => ChannelKind::Threadless,
    }
}

fn allows(held: Permissions, wanted: Permissions) -> bool {
    held.administrator() || held.contains(wanted)
}

fn rights(member: &api::Member, kind: ChannelKind, locked: bool) -> Rights {
    let held = member.permissions.unwrap_or_default();
    let to_write = match kind {
        ChannelKind::Thread { .. } if locked => {
            Permissions::SEND_MESSAGES_IN_THREADS | Permissions::MANAGE_THREADS
        }
        ChannelKind::Thread { .. } => Permissions::SEND_MESSAGES_IN_THREADS,
        ChannelKind::Channel | ChannelKind::Threadless => Permissions::SEND_MESSAGES,
    };
    let timed_out = member.communication_disabled_until.is_some_and(|t| t > api::Timestamp::now());
    Rights {
        write: allows(held, to_write) && (!timed_out || held.administrator()),
        moderate: allows(held, Permissions::MANAGE_MESSAGES),
        manage_server: allows(held, Permissions::MANAGE_GUILD),
    }
}

/// Of the permissions that have any use in this kind of channel, those that the bot lacks.
pub fn missing(held: Permissions, kind: ChannelKind) -> Vec<Permission> {
    let in_thread = kind.parent().is_some();
    [
        (Permission::ViewChannel, Permissions::VIEW_CHANNEL, true),
        (Permission::SendMessages, Permissions::SEND_MESSAGES, !in_thread),
        (Permission::AttachFiles, Permissions::ATTACH_FILES, true),
        (Permission::ReadHistory, Permissions::READ_MESSAGE_HISTORY, true),
        (
            Permission::CreateThreads,
            Permissions::CREATE_PUBLIC_THREADS,
            kind == ChannelKind::Channel,
        ),
        (
            Permission::SendInThreads,
            Permissions::SEND_MESSAGES_IN_THREADS,
            kind != ChannelKind::Threadless,
        ),
    ]
    .into_iter()
    .filter(|&(_, bit, has_use)| has_use && !allows(held, bit))
    .map(|(permission, ..)| permission)
    .collect()
}

fn invocation(command: &CommandInteraction) -> Invocation {
    let data = &command.data;
    let (mut name, mut options) = (data.name.clone(), &data.options);
    if let Some(first) = options.first()
        && let CommandDataOptionValue::SubCommand(inner) = &first.value
    {
        name = format!("{name} {}", first.name);
        options = inner;
    }
    let read = |option: &CommandDataOption| Some((option.name.clone(), value(option, command)?));
    Invocation { name, options: options.iter().filter_map(read).collect() }
}

fn value(option: &CommandDataOption, command: &CommandInteraction) -> Option<Value> {
    let data = &command.data;
    Some(match &option.value {
        CommandDataOptionValue::String(text)
        | CommandDataOptionValue::Autocomplete { value: text, .. } => Value::Text(text.clone()),
        CommandDataOptionValue::Integer(number) => Value::Number((*number).try_into().ok()?),
        CommandDataOptionValue::Boolean(on) => Value::Switch(*on),
        CommandDataOptionValue::Channel(id) => Value::Channel(ChannelId(id.get())),
        CommandDataOptionValue::User(id) => {
            let nick = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
            Value::Person(person(data.resolved.users.get(id)?, nick))
        }
        CommandDataOptionValue::Role(id) => role(*id, command),
        _ => return None,
    })
}

/// A role that is not mentionable takes Mention Everyone. The person must hold that too, so that
/// the bot lends nobody a permission.
fn role(id: api::RoleId, command: &CommandInteraction) -> Value {
    let held = [command.app_permissions, command.member.as_ref().and_then(|it| it.permissions)];
    let may_ping_any =
        held.iter().all(|held| allows(held.unwrap_or_default(), Permissions::MENTION_EVERYONE));
    if command.guild_id.is_some_and(|server| server.everyone_role() == id) {
        return Value::Role { role: Role::Everyone, can_be_pinged: may_ping_any };
    }
    let is_mentionable = command.data.resolved.roles.get(&id).is_some_and(|role| role.mentionable);
    Value::Role { role: Role::Id(RoleId(id.get())), can_be_pinged: is_mentionable || may_ping_any }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREAD: ChannelKind = ChannelKind::Thread { parent: ChannelId(1), private: false };

    #[test]
    fn a_thread_asks_for_its_own_permissions() {
        let mut member = api::Member::default();
        member.permissions = Some(Permissions::SEND_MESSAGES_IN_THREADS);
        assert!(rights(&member, THREAD, false).write);
        assert!(!rights(&member, THREAD, true).write);
        assert!(!rights(&member, ChannelKind::Channel, false).write);

        let held = Permissions::VIEW_CHANNEL
            | Permissions::ATTACH_FILES
            | Permissions::READ_MESSAGE_HISTORY;
        assert_eq!(missing(held, THREAD), [Permission::SendInThreads]);
        assert_eq!(missing(held, ChannelKind::Threadless), [Permission::SendMessages]);
        assert_eq!(missing(Permissions::ADMINISTRATOR, ChannelKind::Channel), []);
    }

    #[test]
    fn the_bots_mention_goes_and_others_become_names() {
        let mut bo = api::User::default();
        (bo.id, bo.name, bo.global_name) = (8.into(), "bo_99".into(), Some("Bo".into()));
        let bot = OwnNames { user: 7.into(), role: Some(9.into()) };
        assert_eq!(mentions_as_names("<@7> well played <@!8>", &[bo], bot), "well played @Bo");
        assert_eq!(mentions_as_names("<@&9> c3 <@&10>", &[], bot), "c3 <@&10>");
    }
}
