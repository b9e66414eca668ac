//! Translates one shard's gateway events and passes them to the bot, in order.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::from_str;
use serenity::all::{self as api, GuildId, RoleId};

use super::arrival::{self, NewServer};
use super::payloads::{self, Role, Server};
use super::reactions::Reaction;
use super::responder::InteractionResponder;
use super::with_id::WithId;
use super::{Discord, events};
use crate::chat::Bot;
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::place::ServerScope;
use crate::platform::Event;

#[derive(Deserialize)]
struct Ready {
    user: WithId<api::UserId>,
    guilds: Vec<WithId<GuildId>>,
}

#[derive(Deserialize)]
struct NewRole {
    guild_id: GuildId,
    role: Role,
}

pub struct Dispatcher {
    discord: Arc<Discord>,
    bot: Bot,
    scope: ServerScope,
    /// The servers listed in `READY`. Their `GUILD_CREATE` does not mean that the bot just joined.
    listed_at_login: HashSet<GuildId>,
    /// The servers that Discord has reported as unavailable.
    unavailable: HashSet<GuildId>,
    /// The bot's own role in each server. It has the bot's name, so people mention it by mistake.
    own_roles: HashMap<GuildId, RoleId>,
}

impl Dispatcher {
    pub fn new(discord: Arc<Discord>, bot: Bot, scope: ServerScope) -> Self {
        let (listed_at_login, unavailable, own_roles) = Default::default();
        Self { discord, bot, scope, listed_at_login, unavailable, own_roles }
    }

    /// Ends the outage of each unavailable server, since this dispatcher will get no more events.
    pub fn close(mut self) {
        for server in self.unavailable.clone() {
            self.mark_available(server);
        }
    }

    pub fn handle(&mut self, kind: &str, data: &str) {
        match self.translate(kind, data) {
            Ok(Some(event)) => self.bot.handle_event(event),
            Ok(None) => {}
            // Do not log serde's error, which may quote a user's text.
            Err(_) => tracing::warn!("Discord sent a {kind} that cannot be read: update cunkou."),
        }
    }

    fn translate(&mut self, kind: &str, data: &str) -> serde_json::Result<Option<Event>> {
        Ok(match kind {
            "INTERACTION_CREATE" => self.interaction(data).map(|()| None)?,
            "MESSAGE_CREATE" => self.message(&from_str(data)?),
            "MESSAGE_UPDATE" => {
                let update: payloads::MessageUpdate = from_str(data)?;
                events::edited(&update, self.own_names(update.guild_id))
            }
            "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK" => Some(events::deleted(&from_str(data)?)),
            "MESSAGE_REACTION_ADD" => from_str::<Reaction>(data)?.added(self.discord.user()),
            "MESSAGE_REACTION_REMOVE"
            | "MESSAGE_REACTION_REMOVE_EMOJI"
            | "MESSAGE_REACTION_REMOVE_ALL" => Some(from_str::<Reaction>(data)?.removed()),
            "CHANNEL_DELETE" | "THREAD_DELETE" => Some(Event::ChannelGone(ChannelId(
                from_str::<WithId<api::ChannelId>>(data)?.id.get(),
            ))),
            "GUILD_CREATE" => {
                let server: Server = from_str(data)?;
                self.server_came(&server);
                match server.joined_at.is_some_and(arrival::is_new) {
                    true => from_str::<NewServer>(data)?.arrival(server.id, self.discord.user()),
                    false => None,
                }
            }
            "GUILD_DELETE" => self.server_went(&from_str(data)?),
            "GUILD_ROLE_CREATE" => {
                let NewRole { guild_id, role } = from_str(data)?;
                self.note_role(guild_id, &role);
                None
            }
            "READY" => Some(self.ready(from_str(data)?)),
            _ => None,
        })
    }

    fn interaction(&mut self, data: &str) -> serde_json::Result<()> {
        let raw: payloads::Interaction = from_str(data)?;
        let Some(interaction) = events::interaction(&raw) else { return Ok(()) };
        self.mark_available(interaction.place.server.0.into());
        let responder = InteractionResponder::new(self.discord.clone(), &raw);
        if self.bot.handle_interaction(interaction, responder.clone()) {
            tokio::spawn(responder.acknowledge_if_late());
        }
        Ok(())
    }

    fn message(&mut self, message: &payloads::Message) -> Option<Event> {
        message.guild_id.inspect(|&server| self.mark_available(server));
        if !events::is_private(message.flags) {
            let (channel, id) = (ChannelId(message.channel_id.get()), MessageId(message.id.get()));
            self.discord.newest.saw(channel, id);
        }
        events::message(message, self.own_names(message.guild_id))
    }

    fn own_names(&self, server: Option<GuildId>) -> events::OwnNames {
        let role = server.and_then(|server| self.own_roles.get(&server).copied());
        events::OwnNames { user: self.discord.user(), role }
    }

    fn ready(&mut self, Ready { user, guilds }: Ready) -> Event {
        // The cache is stale: messages may have been missed since the last session.
        self.discord.newest.clear();
        self.discord.set_user(user.id);
        self.listed_at_login = guilds.iter().map(|server| server.id).collect();
        let servers = guilds.iter().map(|server| ServerId(server.id.get())).collect();
        Event::Servers { scope: self.scope.clone(), servers }
    }

    fn server_came(&mut self, server: &Server) {
        if server.unavailable {
            self.mark_unavailable(server.id);
        } else {
            self.mark_available(server.id);
        }
        server.roles.iter().for_each(|role| self.note_role(server.id, role));
        if !self.listed_at_login.remove(&server.id) {
            self.bot.handle_event(Event::Joined(ServerId(server.id.get())));
        }
    }

    fn server_went(&mut self, server: &Server) -> Option<Event> {
        if server.unavailable {
            self.mark_unavailable(server.id);
            return None;
        }
        self.mark_available(server.id);
        self.listed_at_login.remove(&server.id);
        self.own_roles.remove(&server.id);
        Some(Event::Removed(ServerId(server.id.get())))
    }

    fn note_role(&mut self, server: GuildId, role: &Role) {
        if role.belongs_to(self.discord.user()) {
            self.own_roles.insert(server, role.id);
        }
    }

    fn mark_unavailable(&mut self, server: GuildId) {
        self.unavailable.insert(server);
        let scope = ServerScope::One(ServerId(server.get()));
        self.bot.handle_event(Event::Offline { scope, silent_for: Duration::ZERO });
    }

    /// Ends a server's outage. Messages and interactions do too: `GUILD_CREATE` may never come.
    fn mark_available(&mut self, server: GuildId) {
        if self.unavailable.remove(&server) {
            self.bot.handle_event(Event::Online(ServerScope::One(ServerId(server.get()))));
        }
    }
}
