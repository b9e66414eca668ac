//! Discord's users, messages and interactions, with only the fields that the bot uses.
//!
//! serenity's types refuse a whole event for a field that the bot never reads, such as a null
//! `sku_id` in someone's nameplate.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{
    ChannelId, ChannelType, CommandOptionType, GuildId, InteractionId, InteractionType,
    MessageFlags, MessageId, MessageType, Permissions, RoleId, Timestamp, UserId, WebhookId,
};

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
    /// Present only for users in a message's `mentions`.
    pub member: Option<Nickname>,
}

#[derive(Deserialize)]
pub struct Nickname {
    pub nick: Option<String>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    pub nick: Option<String>,
    /// Only in an interaction. Kept as text, because serenity drops bits that it does not know.
    pub permissions: Option<String>,
    pub communication_disabled_until: Option<Timestamp>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    #[serde(default)]
    pub mentionable: bool,
    tags: Option<RoleTags>,
}

#[derive(Deserialize)]
struct RoleTags {
    bot_id: Option<UserId>,
}

impl Role {
    /// Whether this is the role that Discord created for `bot`.
    pub fn belongs_to(&self, bot: UserId) -> bool {
        self.tags.as_ref().is_some_and(|tags| tags.bot_id == Some(bot))
    }
}

#[derive(Deserialize)]
pub struct Server {
    pub id: GuildId,
    #[serde(default)]
    pub unavailable: bool,
    /// When the bot was added.
    pub joined_at: Option<Timestamp>,
    #[serde(default)]
    pub roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Channel {
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub parent_id: Option<ChannelId>,
    pub thread_metadata: Option<ThreadMetadata>,
    pub rate_limit_per_user: Option<u64>,
}

#[derive(Deserialize)]
pub struct ThreadMetadata {
    #[serde(default)]
    pub locked: bool,
}

/// A message fetched from a channel's history has no `guild_id` or `member`.
#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub channel_id: ChannelId,
    pub guild_id: Option<GuildId>,
    #[serde(rename = "type")]
    pub kind: MessageType,
    pub author: User,
    pub member: Option<Nickname>,
    pub webhook_id: Option<WebhookId>,
    pub content: String,
    pub edited_timestamp: Option<IgnoredAny>,
    #[serde(default)]
    pub mentions: Vec<User>,
    #[serde(default)]
    pub mention_roles: Vec<RoleId>,
    pub message_reference: Option<MessageReference>,
    pub flags: Option<MessageFlags>,
}

#[derive(Deserialize)]
pub struct MessageReference {
    pub message_id: Option<MessageId>,
}

#[derive(Deserialize)]
pub struct MessageUpdate {
    pub id: MessageId,
    pub channel_id: ChannelId,
    pub guild_id: Option<GuildId>,
    pub author: Option<User>,
    pub content: Option<String>,
    #[serde(default)]
    pub mentions: Vec<User>,
}

/// Has `id` for one deleted message, or `ids` for several.
#[derive(Deserialize)]
pub struct MessageDeletion {
    pub channel_id: ChannelId,
    pub id: Option<MessageId>,
    #[serde(default)]
    pub ids: Vec<MessageId>,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    #[serde(default)]
    pub data: InteractionData,
    pub guild_id: Option<GuildId>,
    pub guild: Option<ServerFeatures>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    pub app_permissions: Option<Permissions>,
    pub locale: Option<String>,
    pub message: Option<PressedMessage>,
}

#[derive(Deserialize)]
pub struct ServerFeatures {
    #[serde(default)]
    pub features: Vec<String>,
}

#[derive(Deserialize)]
pub struct PressedMessage {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

/// A command sets the first three fields. A button press or menu choice sets the others.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct InteractionData {
    pub name: String,
    pub options: Vec<CommandOption>,
    pub resolved: Resolved,
    pub custom_id: String,
    pub values: Vec<String>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: serde_json::Value,
    #[serde(default)]
    pub focused: bool,
    /// The nested options, if this is a subcommand.
    #[serde(default)]
    pub options: Vec<CommandOption>,
}

/// The people and roles that a command's options name.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub users: HashMap<UserId, User>,
    pub members: HashMap<UserId, Nickname>,
    pub roles: HashMap<RoleId, Role>,
}
