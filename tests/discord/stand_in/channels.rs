//! The routes under `/channels`.

use std::cmp::Reverse;

use axum::body::Bytes;
use serde_json::Value;

use super::checks::{self, ensure};
use super::objects;
use super::rest::{Call, Outcome, Refusal};
use super::world::{Attachment, BOT, Id, Message, PLAYERS_ROLE, World, items, permission};

const ACTIVE_THREADS: usize = 1000;
const FORUM: u8 = 15;
const SUPPRESS_EMBEDS: u64 = 1 << 2;

fn unknown_message() -> Refusal {
    Refusal::new(404, 10008, "Unknown Message")
}

impl World {
    /// The call's channel, if the bot has the `needed` permissions there.
    fn reach(&self, call: &Call, needed: u64) -> Result<Id, Refusal> {
        let id = call.id(0);
        let channel = self.channels.get(&id).filter(|channel| !channel.deleted);
        channel.ok_or_else(|| Refusal::new(404, 10003, "Unknown Channel"))?;
        let held = self.bot_permissions(id);
        if !self.bot_has_access(id) {
            return Err(Refusal::new(403, 50001, "Missing Access"));
        }
        if held & needed != needed {
            return Err(Refusal::new(403, 50013, "Missing Permissions"));
        }
        Ok(id)
    }

    /// Writes into `message` the fields that `body` gives. As an edit, it keeps the others.
    pub(super) fn fill(
        &self,
        message: &mut Message,
        body: &Value,
        call: &Call,
    ) -> Result<(), Refusal> {
        checks::message(body, &call.uploads)?;
        if let Some(flags) = body["flags"].as_u64() {
            message.hides_previews = flags & SUPPRESS_EMBEDS != 0;
        }
        ensure(message.hides_previews, "link previews are on")?;
        if let Some(text) = body["content"].as_str() {
            if self.faults.blocked_word.as_ref().is_some_and(|word| text.contains(word))
                && message.only_for.is_none()
            {
                return Err(Refusal::new(
                    400,
                    200_000,
                    "Message was blocked by automatic moderation",
                ));
            }
            // An edit pings nobody, and neither does a role that is not mentionable.
            if message.text.is_empty() {
                let allowed = items(&body["allowed_mentions"]["roles"]);
                let allowed = allowed.filter_map(|role| role.as_str()?.parse().ok());
                message.pinged_roles = allowed.filter(|&role| role == PLAYERS_ROLE).collect();
            }
            text.clone_into(&mut message.text);
        }
        if body["components"].is_array() {
            message.components = body["components"].clone();
        }
        if let Some(upload) = call.uploads.first() {
            let alt = body["attachments"][0]["description"].as_str().unwrap_or_default().to_owned();
            let bytes = if self.forgetful { Bytes::new() } else { upload.bytes.clone() };
            message.file = Some(Attachment { name: upload.name.clone(), alt, bytes });
        } else if body["attachments"].is_array() && items(&body["attachments"]).count() == 0 {
            message.file = None;
        }
        let is_empty = message.text.trim().is_empty()
            && message.file.is_none()
            && message.controls().count() == 0;
        if is_empty {
            return Err(Refusal::new(400, 50006, "Cannot send an empty message").blaming(true));
        }
        message.is_thinking = false;
        Ok(())
    }

    pub(super) fn post_message(&mut self, call: &Call) -> Outcome {
        let is_thread = self.channels.get(&call.id(0)).is_some_and(|it| it.parent.is_some());
        let reference = &call.body["message_reference"];
        let needed = if is_thread { permission::SEND_IN_THREADS } else { permission::SEND }
            | if call.uploads.is_empty() { 0 } else { permission::ATTACH }
            | if reference.is_null() { 0 } else { permission::HISTORY };
        let channel = self.reach(call, needed)?;
        if self.channels[&channel].kind == FORUM {
            return Err(Refusal::new(400, 50008, "Cannot send messages in a non-text channel"));
        }
        if self.channels[&channel].locked {
            return Err(Refusal::new(403, 160_005, "Thread is locked"));
        }

        let nonce = call.body["nonce"].as_str().unwrap_or_default();
        ensure((1..=25).contains(&nonce.chars().count()), "a nonce has 1 to 25 characters")?;
        ensure(call.body["enforce_nonce"] == true, "a post that would be doubled by a retry")?;
        // A nonce is the author's, not the channel's.
        if let Some(&(first_channel, first)) = self.nonces.get(nonce) {
            ensure(first_channel == channel, "one nonce for posts in two channels")?;
            if let Some(first) = self.channels[&channel].messages.get(&first) {
                return Ok(objects::message(self, first));
            }
        }

        let mut message = self.draft(channel, BOT);
        self.fill(&mut message, &call.body, call)?;
        let to = reference["message_id"].as_str().and_then(|id| id.parse().ok());
        message.reply_to = to.filter(|id| self.visible_message(channel, *id).is_ok());
        let may_fail = !reference.is_null() && reference["fail_if_not_exists"] != false;
        ensure(message.reply_to.is_some() || !may_fail, "a reply to a message that is gone")?;
        self.nonces.insert(nonce.to_owned(), (channel, message.id));
        // Writing in a thread opens it again.
        self.channel(channel).archived = false;
        Ok(self.store(message))
    }

    fn visible_message(&self, channel: Id, id: Id) -> Result<&Message, Refusal> {
        let message = self.channels[&channel].messages.get(&id);
        message.filter(|it| !it.deleted && it.only_for.is_none()).ok_or_else(unknown_message)
    }

    fn own_message(&self, call: &Call, needed: u64) -> Result<Message, Refusal> {
        let channel = self.reach(call, needed)?;
        let message = self.visible_message(channel, call.id(1))?;
        if message.author != BOT {
            return Err(Refusal::new(403, 50005, "Not the bot's own message").blaming(true));
        }
        if self.channels[&channel].archived {
            return Err(Refusal::new(400, 50083, "Thread is archived"));
        }
        Ok(message.clone())
    }

    pub(super) fn edit_own_message(&mut self, call: &Call) -> Outcome {
        let needed = if call.uploads.is_empty() { 0 } else { permission::ATTACH };
        let mut message = self.own_message(call, needed)?;
        if self.faults.too_many_edits > 0 {
            self.faults.too_many_edits -= 1;
            return Err(Refusal::new(429, 30046, "Too many edits to messages older than an hour"));
        }
        self.fill(&mut message, &call.body, call)?;
        message.edits += 1;
        Ok(self.store(message))
    }

    pub(super) fn delete_own_message(&mut self, call: &Call) -> Outcome {
        let message = self.own_message(call, 0)?;
        self.delete_message(message.channel, message.id);
        Ok(Value::Null)
    }

    pub(super) fn list_messages(&mut self, call: &Call) -> Outcome {
        let channel = self.reach(call, 0)?;
        let limit = call.parameter("limit").map_or(Ok(50), str::parse).unwrap_or(0);
        ensure((1..=100).contains(&limit), "a page holds 1 to 100 messages")?;
        let after = call.parameter("after").map(str::parse::<Id>).transpose();
        let after = after.map_err(|_| "`after` is not an id".to_owned())?;
        // Without the permission the list is empty, not refused.
        let may_read = self.bot_permissions(channel) & permission::HISTORY != 0;
        let messages = self.channels[&channel].messages.values();
        let visible = messages.filter(|it| may_read && !it.deleted && it.only_for.is_none());
        let mut page: Vec<&Message> = match after {
            Some(after) => visible.filter(|it| it.id > after).take(limit).collect(),
            None => visible.rev().take(limit).collect(),
        };
        page.sort_by_key(|message| Reverse(message.id));
        Ok(page.into_iter().map(|message| objects::listed_message(self, message)).collect())
    }

    pub(super) fn describe_channel(&mut self, call: &Call) -> Outcome {
        Ok(objects::channel(self, self.reach(call, 0)?))
    }

    pub(super) fn add_thread_member(&mut self, call: &Call) -> Outcome {
        let thread = self.reach(call, permission::SEND_IN_THREADS)?;
        ensure(
            self.channels[&thread].parent.is_some(),
            "a member for a channel that is no thread",
        )?;
        self.channel(thread).members.insert(call.id(1));
        Ok(Value::Null)
    }

    pub(super) fn open_thread(&mut self, call: &Call) -> Outcome {
        let parent = self.reach(call, permission::CREATE_THREADS)?;
        let name = checks::text(&call.body["name"], 1..=100, "a thread's name")?;
        // Left out, the type is that of a private thread.
        ensure(call.body["type"] == 11, "not a public thread")?;
        let server = self.channels[&parent].server;
        if self.channels[&parent].parent.is_some() {
            return Err(Refusal::new(400, 50024, "A thread in a thread").blaming(true));
        }
        if self.faults.blocked_word.as_ref().is_some_and(|word| name.contains(word)) {
            return Err(Refusal::new(400, 200_001, "Title was blocked by automatic moderation"));
        }
        let active = self.channels.values().filter(|it| it.parent.is_some() && !it.archived);
        if active.filter(|thread| thread.server == server).count() >= ACTIVE_THREADS {
            return Err(Refusal::new(400, 160_006, "Maximum number of active threads reached"));
        }
        let thread = self.add_channel(server, Some(parent), name);
        Ok(objects::channel(self, thread))
    }
}
