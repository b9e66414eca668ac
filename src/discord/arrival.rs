//! Whether the bot has just been added to a server, and where it may greet it.

use serde::Deserialize;
use serenity::all::{ChannelType, GenericId, GuildId, Timestamp, UserId};

use super::permissions::{Channel, Member, Server};
use super::with_id::WithId;
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::platform::Event;
use crate::words::Language;

/// A host often invites the bot a little before they start it.
const IS_NEW_FOR_SECONDS: i64 = 3600;

/// The parts of `GUILD_CREATE` that are read only for a new server.
#[derive(Deserialize)]
pub struct NewServer {
    #[serde(flatten)]
    server: Server,
    system_channel_id: Option<GenericId>,
    preferred_locale: Option<String>,
    #[serde(default)]
    channels: Vec<ListedChannel>,
    #[serde(default)]
    members: Vec<ListedMember>,
}

#[derive(Deserialize)]
struct ListedChannel {
    #[serde(flatten)]
    channel: Channel,
    #[serde(rename = "type")]
    kind: ChannelType,
    #[serde(default)]
    position: i64,
}

#[derive(Deserialize)]
struct ListedMember {
    #[serde(flatten)]
    member: Member,
    user: WithId<UserId>,
}

/// `GUILD_CREATE` also comes at each login and after an outage, with the same `joined_at`.
pub fn is_new(joined_at: Timestamp) -> bool {
    Timestamp::now().unix_timestamp() - joined_at.unix_timestamp() < IS_NEW_FOR_SECONDS
}

impl NewServer {
    /// `None` if there is nowhere to greet it.
    pub fn arrival(&self, id: GuildId, bot: UserId) -> Option<Event> {
        let language = self.preferred_locale.as_deref().and_then(Language::from_locale);
        Some(Event::Arrived {
            server: ServerId(id.get()),
            channel: ChannelId(self.channel_to_greet(bot)?.get()),
            language: language.unwrap_or_default(),
        })
    }

    /// The system channel, or else the top one in which everyone may talk. A system channel that
    /// people can only read comes last, since they could start no game there.
    fn channel_to_greet(&self, bot: UserId) -> Option<GenericId> {
        let plain = Member::default();
        let own = self.members.iter().find(|it| it.user.id == bot).map_or(&plain, |it| &it.member);
        // No role and no overwrite has this id, so it stands for any member.
        let anyone = PersonId(u64::MAX);
        let rank = |it: &ListedChannel| {
            let is_open = self.server.can_write(anyone, &plain, &it.channel, false);
            let is_read_only = !is_open && self.server.can_view(anyone, &plain, &it.channel);
            match Some(it.channel.id) == self.system_channel_id {
                true => Some(if is_read_only { 2 } else { 0 }),
                false => is_open.then_some(1),
            }
        };
        let usable = self.channels.iter().filter(|it| {
            it.kind == ChannelType::Text
                && self.server.can_write(PersonId(bot.get()), own, &it.channel, false)
        });
        usable
            .filter_map(|it| Some((rank(it)?, it.position, it.channel.id)))
            .min()
            .map(|(.., id)| id)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    const WRITE: &str = "3072";

    fn greeted(system: Option<&str>, closed_to_bot: &[&str]) -> Option<u64> {
        let channel = |id: &str, kind: u8, position: u8| {
            let mut overwrites = Vec::new();
            // Only the bot may write in the rules.
            if id == "10" {
                overwrites.push(json!({ "id": "1", "allow": "0", "deny": "2048" }));
                overwrites.push(json!({ "id": "2", "allow": WRITE, "deny": "0" }));
            }
            if closed_to_bot.contains(&id) {
                overwrites.push(json!({ "id": "7", "allow": "0", "deny": WRITE }));
            }
            json!({ "id": id, "type": kind, "position": position, "permission_overwrites": overwrites })
        };
        let channels =
            [channel("13", 0, 3), channel("10", 0, 0), channel("11", 2, 1), channel("12", 0, 2)];
        let server: Value = json!({
            "id": "1",
            "owner_id": "9",
            "roles": [{ "id": "1", "permissions": WRITE }, { "id": "2", "permissions": "0" }],
            "members": [{ "user": { "id": "7" }, "roles": ["2"] }],
            "system_channel_id": system,
            "channels": channels,
        });
        from_value::<NewServer>(server)
            .unwrap()
            .channel_to_greet(UserId::new(7))
            .map(GenericId::get)
    }

    #[test]
    fn the_system_channel_comes_first_and_then_the_top_one_for_talk() {
        assert_eq!(greeted(Some("13"), &[]), Some(13));
        assert_eq!(greeted(Some("10"), &[]), Some(12));
        assert_eq!(greeted(Some("10"), &["12", "13"]), Some(10));
        assert_eq!(greeted(Some("13"), &["13"]), Some(12));
        assert_eq!(greeted(None, &["12"]), Some(13));
        assert_eq!(greeted(None, &["12", "13"]), None);
    }
}
