//! Discord's JSON objects.

use serde_json::{Value, json};

use super::world::{
    APPLICATION, BOT, BOT_ROLE, ELDERS_ROLE, Id, Message, PLAYERS_ROLE, World, permission,
};

const LONG_AGO: &str = "2020-01-01T00:00:00.000000+00:00";
const OWNER: Id = 900_003;
pub const CONTENT_FLAG: u64 = 1 << 19;
pub const EPHEMERAL: u64 = 1 << 6;

pub fn with(mut object: Value, more: Value) -> Value {
    let Value::Object(more) = more else { panic!("not an object: {more}") };
    object.as_object_mut().unwrap().extend(more);
    object
}

/// Everyone wears a decoration and a nameplate with a null `sku_id`, which Discord's API allows.
pub fn user(world: &World, id: Id) -> Value {
    let nameplate = json!({ "sku_id": null, "asset": "a/", "label": "", "palette": "sky" });
    json!({
        "id": id.to_string(), "username": format!("user{id}"), "discriminator": "0",
        "global_name": world.names.get(&id), "avatar": null, "bot": id == BOT,
        "avatar_decoration_data": { "sku_id": null, "asset": "a_0123456789abcdef0123456789abcdef" },
        "collectibles": { "nameplate": nameplate },
    })
}

/// A member without its user, as it comes inside a message.
pub fn membership() -> Value {
    json!({ "roles": [], "joined_at": LONG_AGO, "deaf": false, "mute": false, "flags": 0 })
}

pub fn member(world: &World, id: Id) -> Value {
    let roles = Vec::from_iter((id == BOT).then(|| BOT_ROLE.to_string()));
    with(membership(), json!({ "user": user(world, id), "roles": roles }))
}

pub fn application(world: &World) -> Value {
    let install = json!({ "scopes": ["applications.commands", "bot"], "permissions": permission::INVITED.to_string() });
    let application = json!({
        "id": APPLICATION.to_string(), "name": "cunkou", "icon": null, "description": "",
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "", "team": null,
        "flags": if world.message_content { CONTENT_FLAG } else { 0 },
        "bot": user(world, BOT), "approximate_guild_count": world.servers.len(),
        "integration_types_config": { "0": { "oauth2_install_params": install } },
        "interactions_endpoint_url": null,
    });
    with(application, world.portal.clone())
}

pub fn channel(world: &World, id: Id) -> Value {
    let channel = &world.channels[&id];
    let common = json!({
        "id": id.to_string(), "guild_id": channel.server.to_string(), "name": channel.name,
        "rate_limit_per_user": channel.slow_mode,
    });
    let Some(parent) = channel.parent else {
        let hide = |person: &Id| json!({ "id": person.to_string(), "type": 1, "allow": "0", "deny": permission::VIEW.to_string() });
        let of_bot = json!({ "id": BOT_ROLE.to_string(), "type": 0, "allow": "0", "deny": channel.denied.to_string() });
        let overwrites: Value = channel.hidden_from.iter().map(hide).chain([of_bot]).collect();
        return with(
            common,
            json!({ "type": channel.kind, "position": 0, "permission_overwrites": overwrites }),
        );
    };
    let metadata = json!({
        "archived": channel.archived, "locked": channel.locked,
        "auto_archive_duration": 10080, "archive_timestamp": LONG_AGO,
    });
    with(
        common,
        json!({ "type": 11 + u8::from(channel.is_private), "parent_id": parent.to_string(), "thread_metadata": metadata }),
    )
}

pub fn channels(world: &World, server: Id) -> Value {
    let all = world.channels.iter();
    all.filter(|(_, it)| it.server == server && it.parent.is_none() && !it.deleted)
        .map(|(id, _)| channel(world, *id))
        .collect()
}

pub fn roles(server: Id) -> [Value; 4] {
    let everyone = json!({
        "id": server.to_string(), "name": "@everyone", "color": 0, "colors": { "primary_color": 0 },
        "hoist": false, "managed": false, "mentionable": false, "position": 0, "flags": 0,
        "permissions": permission::INVITED.to_string(),
    });
    let own = json!({ "id": BOT_ROLE.to_string(), "managed": true, "tags": { "bot_id": BOT.to_string() } });
    let elders = json!({ "id": ELDERS_ROLE.to_string(), "name": "Elders" });
    let players = json!({ "id": PLAYERS_ROLE.to_string(), "name": "Players", "mentionable": true });
    [json!({}), own, elders, players].map(|role| with(everyone.clone(), role))
}

/// A server as an interaction names it.
pub fn partial_server(world: &World, id: Id) -> Value {
    json!({ "id": id.to_string(), "locale": "en-US", "features": features(world) })
}

fn features(world: &World) -> Vec<&'static str> {
    Vec::from_iter(world.automod_word.as_ref().map(|_| "AUTO_MODERATION"))
}

pub fn server(world: &World, id: Id) -> Value {
    let invited = world.invitations.get(&id);
    let server = json!({
        "system_channel_id": invited.map(|it| it.system_channel.to_string()),
        "id": id.to_string(), "name": "Village", "owner_id": OWNER.to_string(), "roles": roles(id),
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "emojis": [], "stickers": [], "features": features(world), "mfa_level": 0, "system_channel_flags": 0,
        "premium_tier": 0, "preferred_locale": "en-US", "nsfw_level": 0,
        "premium_progress_bar_enabled": false,
    });
    let on_the_gateway = json!({
        "joined_at": invited.map_or(LONG_AGO.to_owned(), |it| it.at.to_string()), "large": false, "member_count": 100, "members": [member(world, BOT)],
        "channels": channels(world, id), "threads": [], "voice_states": [], "presences": [],
        "stage_instances": [], "guild_scheduled_events": [],
    });
    with(server, on_the_gateway)
}

pub fn message(world: &World, message: &Message) -> Value {
    let attachments = message.file.iter().map(|file| {
        json!({
            "id": message.id.to_string(), "filename": file.name, "description": file.alt,
            "size": file.bytes.len(), "url": "", "proxy_url": "",
        })
    });
    let tags = message.text.split("<@").skip(1).filter_map(|rest| rest.split_once('>'));
    let mentions = tags.filter_map(|(id, _)| id.parse().ok()).map(|id| user(world, id));
    let roles = Vec::from_iter(
        message.text.contains(&format!("<@&{BOT_ROLE}>")).then(|| BOT_ROLE.to_string()),
    );
    // A link's preview may hold a video with no `url`.
    let has_preview = !message.hides_previews && message.text.contains("https://");
    let embeds = Vec::from_iter(has_preview.then(|| json!({ "type": "video", "video": {} })));
    let channel = message.channel.to_string();
    let object = json!({
        "id": message.id.to_string(), "channel_id": channel, "type": 0,
        "guild_id": world.channels[&message.channel].server.to_string(),
        "author": user(world, message.author), "member": membership(), "content": message.text,
        "timestamp": LONG_AGO, "edited_timestamp": (message.edits > 0).then_some(LONG_AGO),
        "tts": false, "pinned": false, "mention_everyone": false, "mention_roles": roles,
        "mentions": mentions.collect::<Value>(), "attachments": attachments.collect::<Value>(),
        "embeds": embeds, "components": message.components,
        "flags": if message.only_for.is_some() { EPHEMERAL } else { 0 },
    });
    let Some(to) = message.reply_to else { return object };
    let reference = json!({ "type": 0, "message_id": to.to_string(), "channel_id": channel });
    with(object, json!({ "type": 19, "message_reference": reference }))
}

/// A message as a channel's history shows it.
pub fn listed_message(world: &World, listed: &Message) -> Value {
    let mut object = message(world, listed);
    object.as_object_mut().unwrap().retain(|name, _| name != "member" && name != "guild_id");
    if listed.needs_content_intent() && !world.message_content {
        object["content"] = json!("");
    }
    object
}
