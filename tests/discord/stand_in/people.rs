//! What people do. A person is a name; the one named `mod` moderates and manages the server.

use std::time::Instant;

use serde_json::{Value, json};

use super::gateway::intent;
use super::interactions::{self, Interaction, Kind};
use super::objects::{self, with};
use super::world::{APPLICATION, BOT, Id, Message, World, items, permission};

/// An interaction that has been sent.
#[derive(Clone, Copy, Debug)]
pub struct Asked(Id);

pub fn id_of(name: &str) -> Id {
    let hash =
        name.bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
    (1 << 58) + hash % (1 << 58)
}

impl World {
    fn meet(&mut self, name: &str) -> Id {
        self.names.insert(id_of(name), name.to_owned());
        id_of(name)
    }

    /// `@cunkou` in the text mentions the bot.
    pub fn say(&mut self, name: &str, channel: Id, text: &str, reply_to: Option<Id>) -> Id {
        let author = self.meet(name);
        let text = text.replace("@cunkou", &format!("<@{BOT}>"));
        let message = Message { text, reply_to, ..self.draft(channel, author) };
        if self.automod_word.as_ref().is_some_and(|word| message.text.contains(word)) {
            return message.id;
        }
        let (id, place) = (message.id, self.channel(channel));
        (place.refusals, place.archived) = (0, false);
        place.members.extend(message.text.contains(&format!("<@{BOT}>")).then_some(BOT));
        self.store(message);
        if self.forgetful {
            self.channel(channel).messages.remove(&id);
        }
        id
    }

    /// Like [`say`](Self::say), but no event comes of it: it is only in the channel's history.
    pub fn say_unheard(&mut self, name: &str, channel: Id, text: &str, reply_to: Option<Id>) -> Id {
        let sessions = std::mem::take(&mut self.sessions);
        let id = self.say(name, channel, text, reply_to);
        self.sessions = sessions;
        id
    }

    pub fn reword(&mut self, channel: Id, id: Id, text: &str) {
        let old = self.channels[&channel].messages[&id].clone();
        self.store(Message { text: text.to_owned(), edits: old.edits + 1, ..old });
    }

    /// Adds a reaction, or takes it off. A server's own emoji is written `:name:`.
    pub fn react(&mut self, name: &str, message: &Message, emoji: &str, is_added: bool) {
        let (person, server) = (self.meet(name), self.channels[&message.channel].server);
        let own = emoji.strip_prefix(':').map(|name| name.trim_end_matches(':'));
        let event = json!({
            "user_id": person.to_string(), "guild_id": server.to_string(), "burst": false, "type": 0,
            "channel_id": message.channel.to_string(), "message_id": message.id.to_string(),
            "emoji": { "id": own.map(|_| "77"), "name": own.unwrap_or(emoji) },
        });
        if is_added {
            let more = json!({ "member": objects::member(self, person), "message_author_id": message.author.to_string() });
            self.dispatch(server, intent::REACTIONS, "MESSAGE_REACTION_ADD", with(event, more));
        } else {
            self.dispatch(server, intent::REACTIONS, "MESSAGE_REACTION_REMOVE", event);
        }
    }

    /// A moderator takes every reaction off a message.
    pub fn clear_reactions(&mut self, message: &Message) {
        let server = self.channels[&message.channel].server;
        let event = json!({
            "guild_id": server.to_string(), "channel_id": message.channel.to_string(),
            "message_id": message.id.to_string(),
        });
        self.dispatch(server, intent::REACTIONS, "MESSAGE_REACTION_REMOVE_ALL", event);
    }

    /// Sends a line such as `/challenge opponent:bo game:jungle`, if the bot has registered that.
    /// A line that ends in `?` is still being typed.
    pub fn command(&mut self, name: &str, channel: Id, line: &str) -> Asked {
        let kind = if line.ends_with('?') { Kind::Typing } else { Kind::Command };
        let mut words = line.trim_start_matches('/').trim_end_matches('?').split(' ');
        let declared = |among: &Value, name: &str| {
            let found = items(among).find(|it| it["name"] == name);
            found.unwrap_or_else(|| panic!("{name} is not registered, in {line}")).clone()
        };
        let command = declared(&self.commands, words.next().unwrap());
        let has_subcommands = command["options"][0]["type"] == 1;
        let subcommand =
            has_subcommands.then(|| declared(&command["options"], words.next().unwrap()));
        let offered = &subcommand.as_ref().unwrap_or(&command)["options"];

        let mut given: Vec<(Value, String)> = Vec::new();
        for word in words {
            match word.split_once(':') {
                Some((name, value)) => given.push((declared(offered, name), value.to_owned())),
                None => given.last_mut().unwrap().1 += &format!(" {word}"),
            }
        }
        let is_given = |option: &Value| given.iter().any(|(it, _)| it == option);
        assert!(
            items(offered).all(|it| it["required"] != true || is_given(it)),
            "{line} is incomplete"
        );

        let (mut resolved, server) = (json!({}), self.channels[&channel].server);
        let mut options: Vec<Value> = given
            .iter()
            .map(|(option, text)| self.option(server, option, text, &mut resolved))
            .collect();
        if kind == Kind::Typing {
            options.last_mut().unwrap()["focused"] = json!(true);
        }
        if let Some(subcommand) = subcommand {
            options = vec![json!({ "name": subcommand["name"], "type": 1, "options": options })];
        }
        let data = json!({
            "id": "1", "type": 1, "name": command["name"], "options": options, "resolved": resolved,
        });
        self.interact(name, channel, kind, data, None)
    }

    fn option(&mut self, server: Id, option: &Value, text: &str, resolved: &mut Value) -> Value {
        let value = match option["type"].as_u64() {
            Some(4 | 5) => serde_json::from_str(text).unwrap(),
            Some(6) => {
                let id = self.meet(text);
                resolved["users"][id.to_string()] = objects::user(self, id);
                resolved["members"][id.to_string()] = objects::membership();
                json!(id.to_string())
            }
            Some(8) => {
                let mut roles = objects::roles(server).into_iter();
                let role = roles.find(|role| role["name"] == text).expect("no such role");
                let id = role["id"].as_str().unwrap().to_owned();
                resolved["roles"][&id] = role;
                json!(id)
            }
            _ => json!(text),
        };
        let mut choices = items(&option["choices"]).peekable();
        assert!(
            choices.peek().is_none() || choices.any(|it| it["value"] == value),
            "no choice {text}"
        );
        json!({ "name": option["name"], "type": option["type"], "value": value })
    }

    /// Presses the first green button, which accepts, agrees or confirms.
    pub fn agree(&mut self, name: &str, message: &Message) -> Asked {
        self.press_where(name, message, |control| control["style"] == 3)
    }

    /// Presses the first button, or chooses the first menu entry, whose label holds `label`.
    pub fn press(&mut self, name: &str, message: &Message, label: &str) -> Asked {
        self.press_where(name, message, |it| {
            it["label"].as_str().is_some_and(|it| it.contains(label))
        })
    }

    fn press_where(
        &mut self,
        name: &str,
        message: &Message,
        fits: impl Fn(&Value) -> bool,
    ) -> Asked {
        assert!(message.only_for.is_none_or(|it| it == id_of(name)), "{name} cannot see that");
        let data = message.controls().filter(|it| it["disabled"] != true).find_map(|control| {
            let data =
                json!({ "custom_id": control["custom_id"], "component_type": control["type"] });
            match items(&control["options"]).find(|entry| fits(entry)) {
                Some(entry) => Some(with(data, json!({ "values": [entry["value"]] }))),
                None => fits(control).then_some(data),
            }
        });
        let data = data.unwrap_or_else(|| panic!("no such button: {}", message.components));
        self.interact(name, message.channel, Kind::Press, data, Some(message))
    }

    fn interact(
        &mut self,
        name: &str,
        channel: Id,
        kind: Kind,
        data: Value,
        on: Option<&Message>,
    ) -> Asked {
        let (id, person) = (self.new_id(), self.meet(name));
        self.channel(channel).refusals = 0;
        let server = self.channels[&channel].server;
        assert!(!self.channels[&channel].archived, "an archived thread takes no commands");
        let moderating =
            permission::MANAGE_MESSAGES | permission::MANAGE_SERVER | permission::BYPASS_SLOW_MODE;
        let held = permission::INVITED | if name == "mod" { moderating } else { 0 };
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind as u8,
            "token": interactions::token(id), "version": 1, "data": data, "context": 0,
            "guild_id": server.to_string(), "channel_id": channel.to_string(),
            "guild": objects::partial_server(self, server), "channel": objects::channel(self, channel),
            "member": with(objects::member(self, person), json!({ "permissions": held.to_string() })),
            "app_permissions": self.bot_permissions(channel).to_string(),
            "locale": if name.is_ascii() { "en-GB" } else { "zh-CN" }, "guild_locale": "en-US",
            "entitlements": [], "attachment_size_limit": 10 << 20,
        });
        if let Some(message) = on {
            event["message"] = objects::message(self, message);
        }
        let interaction = Interaction {
            kind,
            channel,
            person,
            pressed: on.map(|message| message.id),
            sent: Instant::now(),
            acknowledged: false,
            original: None,
            answers: Vec::new(),
            suggestions: Value::Null,
            excused: self.faults.rate > 0.0
                || self.faults.is_banned()
                || self.connected_sessions(server) != 1,
            is_taken: false,
        };
        self.interactions.insert(id, interaction);
        self.dispatch(server, intent::NONE, "INTERACTION_CREATE", event);
        Asked(id)
    }

    /// Another copy of the bot is quicker. Call this before the world is unlocked.
    pub fn answer_as_another_copy(&mut self, asked: Asked) {
        let it = self.interactions.get_mut(&asked.0).unwrap();
        (it.acknowledged, it.excused, it.is_taken) = (true, true, true);
    }

    pub fn is_acknowledged(&self, asked: Asked) -> bool {
        self.interactions[&asked.0].acknowledged
    }

    /// The latest message that the interaction has made or changed, if it still stands.
    pub fn answer_to(&self, asked: Asked) -> Option<Message> {
        let interaction = &self.interactions[&asked.0];
        let messages = &self.channels[&interaction.channel].messages;
        let answer = messages.get(interaction.answers.last()?)?;
        (!answer.deleted && answer.text != "…").then(|| answer.clone())
    }

    pub fn suggestions_for(&self, asked: Asked) -> Option<Vec<String>> {
        let choices = self.interactions[&asked.0].suggestions.as_array()?;
        choices.iter().map(|choice| choice["value"].as_str().map(str::to_owned)).collect()
    }
}
