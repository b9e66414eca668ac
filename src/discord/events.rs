//! Converts Discord's messages and interactions to the bot's own types.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    self as api, ChannelType, CommandOptionType, InteractionType, MessageFlags, MessageType,
    Permissions,
};

use super::markup::{self, Mention};
use super::payloads::{self, CommandOption, Member, User};
use crate::ids::{ChannelId, MessageId, PersonId, RoleId, ServerId};
use crate::place::{ChannelKind, Permission, Place, Rights, Role};
use crate::platform::{
    self, Event, IncomingMessage, Interaction, InteractionKind, Invocation, Person, Value,
};
use crate::words::Language;

/// serenity does not know this permission yet.
const BYPASS_SLOW_MODE: u64 = 1 << 52;

/// The bot's user and role. A mention of either is addressed to the bot.
#[derive(Clone, Copy)]
pub struct OwnNames {
    pub user: api::UserId,
    pub role: Option<api::RoleId>,
}

impl Member {
    pub fn person(&self) -> Person {
        person(&self.user, self.nick.as_deref())
    }

    fn permission_bits(&self) -> u64 {
        self.permissions.as_ref().and_then(|bits| bits.parse().ok()).unwrap_or(0)
    }

    fn held(&self) -> Permissions {
        Permissions::from_bits_truncate(self.permission_bits())
    }
}

pub fn message(message: &payloads::Message, bot: OwnNames) -> Option<Event> {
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
        sees_turned: false,
    };
    let mention = || {
        let (server, message) = (ServerId(message.guild_id?.get()), incoming());
        Some(platform::Mention { server, language: language_of(&message.text), message })
    };
    let mentions_role = bot.role.is_some_and(|role| message.mention_roles.contains(&role));
    // Without the message content intent, the text is empty unless it mentions the bot's user.
    if message.content.is_empty() {
        return mention().filter(|_| mentions_role).map(Event::Unreadable);
    }
    // Look in the text, since a reply lists the bot among its `mentions` too.
    let is_mention =
        mentions_role || markup::mentions(&message.content).contains(&Mention::Person(bot.user));
    let mention = is_mention.then(mention).flatten();
    Some(mention.map_or_else(|| Event::Message(incoming()), Event::Mention))
}

/// A message does not say what language its writer's Discord is in.
fn language_of(text: &str) -> Language {
    if text.contains(|c| ('一'..='鿿').contains(&c)) {
        Language::Simplified
    } else {
        Language::English
    }
}

pub fn is_private(flags: Option<MessageFlags>) -> bool {
    flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL)
}

pub fn edited(update: &payloads::MessageUpdate, bot: OwnNames) -> Option<Event> {
    if update.author.as_ref().is_some_and(|author| author.bot) {
        return None;
    }
    let content = update.content.as_deref().filter(|content| !content.is_empty())?;
    Some(Event::Edited {
        channel: ChannelId(update.channel_id.get()),
        id: MessageId(update.id.get()),
        text: mentions_as_names(content, &update.mentions, bot),
    })
}

pub fn deleted(deletion: &payloads::MessageDeletion) -> Event {
    Event::Deleted {
        channel: ChannelId(deletion.channel_id.get()),
        ids: deletion.id.iter().chain(&deletion.ids).map(|id| MessageId(id.get())).collect(),
    }
}

fn mentions_as_names(content: &str, mentions: &[User], bot: OwnNames) -> String {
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

fn person(user: &User, nick: Option<&str>) -> Person {
    let name = nick.or(user.global_name.as_deref()).unwrap_or(&user.username);
    Person { id: PersonId(user.id.get()), name: name.to_owned(), is_bot: user.bot }
}

/// `None` for an interaction from outside a server, or of a kind that the bot does not use.
pub fn interaction(it: &payloads::Interaction) -> Option<Interaction> {
    let (member, channel) = (it.member.as_ref()?, it.channel.as_ref());
    let kind = channel.map_or(ChannelKind::Channel, channel_kind);
    let thread = channel.and_then(|channel| channel.thread_metadata.as_ref());
    let mut features = it.guild.iter().flat_map(|server| &server.features);
    Some(Interaction {
        id: it.id.get(),
        place: Place {
            server: ServerId(it.guild_id?.get()),
            channel: ChannelId(it.channel_id?.get()),
            kind,
        },
        person: member.person(),
        rights: rights(member, kind, thread.is_some_and(|thread| thread.locked)),
        language: it.locale.as_deref().and_then(Language::from_locale).unwrap_or_default(),
        missing_permissions: it.app_permissions.map(|held| missing(held, kind)).unwrap_or_default(),
        slow_mode: channel.map_or(Duration::ZERO, |channel| slow_mode(channel, member)),
        has_word_filter: features.any(|feature| feature == "AUTO_MODERATION"),
        device_zone: None,
        sees_turned: false,
        kind: interaction_kind(it)?,
    })
}

fn interaction_kind(it: &payloads::Interaction) -> Option<InteractionKind> {
    Some(match it.kind {
        InteractionType::Command => InteractionKind::Command(invocation(it)),
        InteractionType::Autocomplete => {
            let focused = command(it).1.iter().find(|option| option.focused)?.name.clone();
            InteractionKind::Autocomplete { invocation: invocation(it), focused }
        }
        InteractionType::Component => {
            let pressed = it.message.as_ref()?;
            InteractionKind::Press {
                id: it.data.values.first().unwrap_or(&it.data.custom_id).clone(),
                message: MessageId(pressed.id.get()),
                private: is_private(pressed.flags),
            }
        }
        _ => return None,
    })
}

fn slow_mode(channel: &payloads::Channel, member: &Member) -> Duration {
    let exempting = Permissions::ADMINISTRATOR.bits() | BYPASS_SLOW_MODE;
    let seconds = channel.rate_limit_per_user.filter(|_| member.permission_bits() & exempting == 0);
    Duration::from_secs(seconds.unwrap_or(0))
}

pub fn channel_kind(channel: &payloads::Channel) -> ChannelKind {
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

fn rights(member: &Member, kind: ChannelKind, locked: bool) -> Rights {
    let held = member.held();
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

/// The permissions that the bot needs in this kind of channel and does not have.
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

/// The command's name, including any subcommand, and the options that were given.
fn command(it: &payloads::Interaction) -> (String, &[CommandOption]) {
    match it.data.options.first() {
        Some(sub) if sub.kind == CommandOptionType::SubCommand => {
            (format!("{} {}", it.data.name, sub.name), &sub.options)
        }
        _ => (it.data.name.clone(), &it.data.options),
    }
}

fn invocation(it: &payloads::Interaction) -> Invocation {
    let (name, options) = command(it);
    let read = |option: &CommandOption| Some((option.name.clone(), value(option, it)?));
    Invocation { name, options: options.iter().filter_map(read).collect() }
}

fn value(option: &CommandOption, it: &payloads::Interaction) -> Option<Value> {
    let (value, resolved) = (&option.value, &it.data.resolved);
    Some(match option.kind {
        CommandOptionType::String => Value::Text(value.as_str()?.to_owned()),
        CommandOptionType::Integer => Value::Number(value.as_u64()?),
        CommandOptionType::Boolean => Value::Switch(value.as_bool()?),
        CommandOptionType::Channel => {
            Value::Channel(ChannelId(api::ChannelId::deserialize(value).ok()?.get()))
        }
        CommandOptionType::User => {
            let id = api::UserId::deserialize(value).ok()?;
            let nick = resolved.members.get(&id).and_then(|member| member.nick.as_deref());
            Value::Person(person(resolved.users.get(&id)?, nick))
        }
        CommandOptionType::Role => role(api::RoleId::deserialize(value).ok()?, it),
        _ => return None,
    })
}

/// Pinging an unmentionable role needs Mention Everyone. The user must have that permission too, so
/// that nobody can use the bot to get around it.
fn role(id: api::RoleId, it: &payloads::Interaction) -> Value {
    let held = [it.app_permissions, it.member.as_ref().map(Member::held)];
    let may_ping_any =
        held.iter().all(|held| allows(held.unwrap_or_default(), Permissions::MENTION_EVERYONE));
    if it.guild_id.is_some_and(|server| server.everyone_role() == id) {
        return Value::Role { role: Role::Everyone, can_be_pinged: may_ping_any };
    }
    let is_mentionable = it.data.resolved.roles.get(&id).is_some_and(|role| role.mentionable);
    Value::Role { role: Role::Id(RoleId(id.get())), can_be_pinged: is_mentionable || may_ping_any }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    const THREAD: ChannelKind = ChannelKind::Thread { parent: ChannelId(1), private: false };

    fn bo() -> serde_json::Value {
        json!({ "id": "8", "username": "bo_99", "global_name": "Bo" })
    }

    #[test]
    fn a_server_has_a_word_filter_if_automod_is_among_its_features() {
        let has_word_filter = |server| {
            let command = json!({
                "id": "1", "token": "", "type": 2, "data": { "name": "comment" }, "guild_id": "2",
                "guild": server, "channel_id": "3", "member": { "user": bo() },
            });
            interaction(&from_value(command).unwrap()).unwrap().has_word_filter
        };
        assert!(has_word_filter(json!({ "features": ["COMMUNITY", "AUTO_MODERATION"] })));
        assert!(!has_word_filter(json!({ "features": ["COMMUNITY"] })));
        assert!(!has_word_filter(json!(null)));
    }

    #[test]
    fn a_thread_asks_for_its_own_permissions() {
        let member = json!({ "user": bo(), "permissions": Permissions::SEND_MESSAGES_IN_THREADS });
        let member: Member = from_value(member).unwrap();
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
        let bo = from_value(bo()).unwrap();
        let bot = OwnNames { user: 7.into(), role: Some(9.into()) };
        assert_eq!(mentions_as_names("<@7> well played <@!8>", &[bo], bot), "well played @Bo");
        assert_eq!(mentions_as_names("<@&9> c3 <@&10>", &[], bot), "c3 <@&10>");
    }
}
