//! Everything that the stand-in knows: servers, channels, messages and what the bot has done.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::{Duration, Instant, SystemTime};

use axum::body::Bytes;
use serde_json::{Value, json};

use super::faults::{Faults, Limits};
use super::gateway::{HeldLogin, Session, intent};
use super::interactions::Interaction;
use super::objects;

pub type Id = u64;

pub const TOKEN: &str = "stand-in.token.never-to-be-logged";
pub const APPLICATION: Id = 900_001;
pub const BOT: Id = 900_002;
/// The managed role of the bot's name, in every server.
pub const BOT_ROLE: Id = 900_004;
/// A role named Elders, in every server.
pub const ELDERS_ROLE: Id = 900_005;
/// The one role that can be pinged without Mention Everyone, which the bot is never given.
pub const PLAYERS_ROLE: Id = 900_006;
/// The server that every stand-in starts with.
pub const SERVER: Id = 1000 << 22;
const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

pub mod permission {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const ATTACH: u64 = 1 << 15;
    pub const HISTORY: u64 = 1 << 16;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const BYPASS_SLOW_MODE: u64 = 1 << 52;
    /// What the invite link asks for.
    pub const INVITED: u64 = 309_237_746_688;
}

pub struct Invitation {
    pub at: jiff::Timestamp,
    pub system_channel: Id,
}

#[derive(Default)]
pub struct Channel {
    pub server: Id,
    pub name: String,
    /// Set for a thread.
    pub parent: Option<Id>,
    /// Of a thread. The bot has no access until it is one of the `members`.
    pub is_private: bool,
    pub members: BTreeSet<Id>,
    /// In seconds.
    pub slow_mode: u64,
    /// Of a channel that is no thread. A text channel is 0.
    pub kind: u8,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    /// The permissions that the bot lacks here.
    pub denied: u64,
    /// Members who cannot see it.
    pub hidden_from: Vec<Id>,
    /// Requests about it get no answer for as long as this is set.
    pub stuck: bool,
    /// Deleted and private ones too.
    pub messages: BTreeMap<Id, Message>,
    /// The requests about it that count against the bot's limit.
    pub requests: usize,
    /// Answers of 403 or 404 since a person last did anything here.
    pub refusals: usize,
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub name: String,
    pub alt: String,
    pub bytes: Bytes,
}

#[derive(Clone, Debug)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub author: Id,
    pub text: String,
    pub components: Value,
    /// Those that it was posted with.
    pub first_components: Value,
    pub file: Option<Attachment>,
    pub reply_to: Option<Id>,
    pub only_for: Option<Id>,
    pub is_answer: bool,
    pub is_thinking: bool,
    pub hides_previews: bool,
    /// The roles whose members were notified.
    pub pinged_roles: Vec<Id>,
    pub deleted: bool,
    pub edits: usize,
}

impl Message {
    /// Its buttons and its menus.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        items(&self.components).flat_map(|row| items(&row["components"]))
    }

    pub(super) fn needs_content_intent(&self) -> bool {
        self.author != BOT && !self.text.contains(&format!("<@{BOT}>"))
    }

    pub fn has_green_button(&self) -> bool {
        self.controls().any(|control| control["style"] == 3)
    }

    pub fn has_pick(&self) -> bool {
        self.controls()
            .any(|control| control["label"].as_str().is_some_and(|it| it.starts_with('↩')))
    }

    /// For a board in the channel, the number of moves played.
    pub fn board_number(&self) -> Option<usize> {
        let name = &self.file.as_ref().filter(|_| !self.is_answer)?.name;
        let (game, number) = name.strip_suffix(".png")?.split_once('-')?;
        let games = ["baifang", "jungle", "xiangning", "beasts", "leapers", "dalian"];
        number.parse().ok().filter(|_| games.contains(&game))
    }
}

pub fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

pub struct World {
    /// The servers that the bot has not been in for years.
    pub invitations: BTreeMap<Id, Invitation>,
    /// The token that is valid now.
    pub token: String,
    /// The switch in the developer portal.
    pub message_content: bool,
    /// Closes the gateway with this code at each login.
    pub refuse_logins: Option<u16>,
    pub logins_left: u64,
    pub heartbeat_interval: Duration,
    /// Fields of the application that differ from a well set up one's.
    pub portal: Value,
    /// AutoMod blocks a person's message that holds this. It does not check the bot's.
    /// While it is set, every server has the feature `AUTO_MODERATION`.
    pub automod_word: Option<String>,
    pub faults: Faults,
    /// `None` while the rate limits are lifted.
    pub limits: Option<Limits>,
    /// Operations that have one bucket between them. Each of the others has its own.
    pub shared_bucket: Vec<&'static str>,
    /// Keeps no file and no deleted message, for long runs.
    pub forgetful: bool,
    /// Hears of each board that is posted or edited, and when.
    pub on_board: Option<std::sync::mpsc::Sender<(Instant, Message)>>,

    pub servers: BTreeSet<Id>,
    pub channels: BTreeMap<Id, Channel>,
    pub names: HashMap<Id, String>,
    /// People who have left the server.
    pub departed: Vec<Id>,
    pub commands: Value,
    pub nonces: HashMap<String, (Id, Id)>,
    pub interactions: HashMap<Id, Interaction>,
    pub sessions: Vec<Session>,
    pub(super) held_logins: Option<Vec<HeldLogin>>,
    pub gateway_url: String,

    /// Where each connection to the gateway was made.
    pub gateway_paths: Vec<String>,
    pub resumes: usize,
    pub heartbeats: usize,
    /// How often each operation was asked for, as in `POST /channels/{channel_id}/messages`.
    pub requests: BTreeMap<&'static str, usize>,
    pub violations: Vec<String>,
    last_id: Id,
}

impl World {
    pub(super) fn new(gateway_url: String) -> Self {
        Self {
            token: TOKEN.to_owned(),
            message_content: true,
            refuse_logins: None,
            logins_left: 1000,
            heartbeat_interval: Duration::from_millis(41_250),
            portal: json!({}),
            automod_word: None,
            faults: Faults::none(),
            limits: None,
            shared_bucket: Vec::new(),
            forgetful: false,
            on_board: None,
            servers: BTreeSet::from([SERVER]),
            channels: BTreeMap::new(),
            names: HashMap::from([(BOT, "cunkou".to_owned())]),
            departed: Vec::new(),
            commands: json!([]),
            nonces: HashMap::new(),
            interactions: HashMap::new(),
            sessions: Vec::new(),
            held_logins: None,
            gateway_url,
            gateway_paths: Vec::new(),
            resumes: 0,
            heartbeats: 0,
            requests: BTreeMap::new(),
            invitations: BTreeMap::new(),
            violations: Vec::new(),
            last_id: 0,
        }
    }

    pub fn enforce_rate_limits(&mut self) {
        self.limits = Some(Limits::default());
    }

    pub(super) fn new_id(&mut self) -> Id {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
        self.last_id = (self.last_id + 1).max((now - DISCORD_EPOCH_MS) << 22);
        self.last_id
    }

    pub fn add_channel(&mut self, server: Id, parent: Option<Id>, name: &str) -> Id {
        let id = self.new_id();
        self.channels
            .insert(id, Channel { server, parent, name: name.to_owned(), ..Channel::default() });
        if self.servers.insert(server) {
            self.dispatch(server, intent::SERVERS, "GUILD_CREATE", objects::server(self, server));
        }
        id
    }

    /// The bot is added to a new server just now. Returns its system channel.
    pub fn invite(&mut self, server: Id) -> Id {
        // It is the channel that is added next.
        let system_channel = self.new_id() + 1;
        self.invitations.insert(server, Invitation { at: jiff::Timestamp::now(), system_channel });
        assert_eq!(self.add_channel(server, None, "general"), system_channel);
        system_channel
    }

    pub fn channel(&mut self, id: Id) -> &mut Channel {
        self.channels.get_mut(&id).unwrap()
    }

    pub fn threads(&self, parent: Id) -> Vec<Id> {
        self.channels
            .iter()
            .filter(|(_, it)| it.parent == Some(parent))
            .map(|(id, _)| *id)
            .collect()
    }

    /// A thread has its parent's permissions.
    pub(super) fn bot_permissions(&self, channel: Id) -> u64 {
        let governing = self.channels[&channel].parent.unwrap_or(channel);
        permission::INVITED & !self.channels[&governing].denied
    }

    /// Without access the bot gets a channel's commands, and nothing else of it.
    pub(super) fn bot_has_access(&self, id: Id) -> bool {
        let channel = &self.channels[&id];
        self.servers.contains(&channel.server)
            && self.bot_permissions(id) & permission::VIEW != 0
            && (!channel.is_private || channel.members.contains(&BOT))
    }

    /// All that the bot has ever shown to everyone in the channel, oldest first.
    pub fn posts(&self, channel: Id) -> impl DoubleEndedIterator<Item = &Message> {
        let messages = self.channels[&channel].messages.values();
        messages.filter(|message| message.author == BOT && message.only_for.is_none())
    }

    pub fn boards(&self, channel: Id) -> impl DoubleEndedIterator<Item = &Message> {
        self.posts(channel).filter(|message| message.board_number().is_some())
    }

    pub(super) fn draft(&mut self, channel: Id, author: Id) -> Message {
        Message {
            id: self.new_id(),
            channel,
            author,
            text: String::new(),
            pinged_roles: Vec::new(),
            components: json!([]),
            first_components: Value::Null,
            file: None,
            reply_to: None,
            only_for: None,
            is_answer: false,
            is_thinking: false,
            hides_previews: false,
            deleted: false,
            edits: 0,
        }
    }

    /// Adds or replaces a message, tells the gateway, and gives the message's object.
    pub(super) fn store(&mut self, mut message: Message) -> Value {
        if message.first_components.is_null() {
            message.first_components = message.components.clone();
        }
        if let Some(listener) = self.on_board.as_ref().filter(|_| message.board_number().is_some())
        {
            let _ = listener.send((Instant::now(), message.clone()));
        }
        let object = objects::message(self, &message);
        let is_heard = message.only_for.is_none() && self.bot_has_access(message.channel);
        let server = self.channels[&message.channel].server;
        let is_readable = !message.needs_content_intent();
        let is_new = self.channel(message.channel).messages.insert(message.id, message).is_none();
        if is_heard {
            let kind = if is_new { "MESSAGE_CREATE" } else { "MESSAGE_UPDATE" };
            let mut seen = object.clone();
            if !is_readable && !self.hears_content(server) {
                seen["content"] = json!("");
            }
            self.dispatch(server, intent::MESSAGES, kind, seen);
        }
        object
    }

    pub fn delete_message(&mut self, channel: Id, id: Id) {
        let (server, forgetful) = (self.channels[&channel].server, self.forgetful);
        let messages = &mut self.channel(channel).messages;
        let message = messages.get_mut(&id).unwrap();
        message.deleted = true;
        let is_public = message.only_for.is_none();
        if forgetful {
            messages.remove(&id);
        }
        if is_public {
            let event = json!({
                "id": id.to_string(), "channel_id": channel.to_string(), "guild_id": server.to_string(),
            });
            self.dispatch(server, intent::MESSAGES, "MESSAGE_DELETE", event);
        }
    }

    pub fn delete_channel(&mut self, id: Id) {
        let channel = self.channel(id);
        channel.deleted = true;
        let kind = if channel.parent.is_some() { "THREAD_DELETE" } else { "CHANNEL_DELETE" };
        let server = channel.server;
        self.dispatch(server, intent::SERVERS, kind, objects::channel(self, id));
        // Its threads go with it, and no event says so.
        for thread in self.threads(id) {
            self.channel(thread).deleted = true;
        }
    }

    /// The bot is removed from the server, or with `is_outage` only loses sight of it.
    pub fn lose_server(&mut self, server: Id, is_outage: bool) {
        let mut event = json!({ "id": server.to_string() });
        if is_outage {
            event["unavailable"] = json!(true);
        } else {
            self.servers.remove(&server);
        }
        self.dispatch(server, intent::SERVERS, "GUILD_DELETE", event);
    }

    /// The latest messages of a few channels, for a failed test to show.
    pub(super) fn transcript(&self) -> String {
        let mut text = String::new();
        for (id, channel) in self.channels.iter().take(12) {
            text += &format!("--- #{} {id}\n", channel.name);
            for message in channel.messages.values().rev().take(10).rev() {
                let marks =
                    [(message.deleted, " (deleted)"), (message.only_for.is_some(), " (private)")];
                let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
                let file = message.file.as_ref().map_or("", |file| &file.name);
                text +=
                    &format!("{}{marks}: {:?} {file}\n", self.names[&message.author], message.text);
            }
        }
        text
    }
}
