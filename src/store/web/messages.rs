//! The channels of the village in a browser, with their messages and files.

use std::collections::BTreeSet;

use rusqlite::{Row, params};

use crate::ids::{ChannelId, FileId, MessageId, PersonId};
use crate::store::{Db, Result};
use crate::time::Timestamp;

#[derive(Clone, Debug)]
pub struct Channel {
    pub id: ChannelId,
    /// `None` for the main channel.
    pub name: Option<String>,
}

#[derive(Clone, Debug)]
pub struct StoredMessage {
    pub id: MessageId,
    pub channel: ChannelId,
    pub at: Timestamp,
    /// Who said it, or whom the bot answered.
    pub author: Option<PersonId>,
    pub is_bot: bool,
    /// Only its author may see it.
    pub is_private: bool,
    /// It is its channel's newest board, and the game is running.
    pub is_running_board: bool,
    /// Until then it outlasts the limits on history, and is sent to pages in every channel.
    pub pinned_until: Option<Timestamp>,
    pub reply_to: Option<MessageId>,
    /// JSON.
    pub body: String,
}

pub struct Attachment {
    pub id: FileId,
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The bot never shortens a name below this, so a shorter name's ellipsis is part of the name.
const SHORTEST_CUT: usize = 6;
const MESSAGES: &str =
    "SELECT id, channel, at, author, is_bot, is_private, is_running_board, pinned_until, reply_to, body
                        FROM web_messages";
/// Which messages the limits on history apply to. Its parameter is the time now.
const MAY_GO: &str = "NOT is_running_board AND coalesce(pinned_until, 0) <= ?";

fn message(row: &Row) -> rusqlite::Result<StoredMessage> {
    Ok(StoredMessage {
        id: row.get(0)?,
        channel: row.get(1)?,
        at: row.get(2)?,
        author: row.get(3)?,
        is_bot: row.get(4)?,
        is_private: row.get(5)?,
        is_running_board: row.get(6)?,
        pinned_until: row.get(7)?,
        reply_to: row.get(8)?,
        body: row.get(9)?,
    })
}

impl Db {
    pub fn channels(&self) -> Result<Vec<Channel>> {
        self.all("SELECT id, name FROM web_channels ORDER BY id", [], |row| {
            Ok(Channel { id: row.get(0)?, name: row.get(1)? })
        })
    }

    pub fn has_channel(&self, id: ChannelId) -> Result<bool> {
        self.exists("SELECT 1 FROM web_channels WHERE id = ?", [id])
    }

    pub fn add_thread(&self, name: &str, now: Timestamp) -> Result<ChannelId> {
        self.run("INSERT INTO web_channels VALUES (NULL, ?, ?)", params![name, now])?;
        Ok(ChannelId(self.inserted_id()))
    }

    /// Of the threads with no running game and no pin, the one that has been silent longest.
    pub fn idlest_thread(&self, now: Timestamp) -> Result<Option<ChannelId>> {
        let sql = "SELECT id FROM web_channels AS thread
                   WHERE name IS NOT NULL
                     AND NOT EXISTS (SELECT 1 FROM web_messages WHERE channel = thread.id AND is_running_board)
                     AND id NOT IN (SELECT channel FROM web_messages WHERE pinned_until > ?)
                   ORDER BY coalesce((SELECT at FROM web_messages WHERE channel = thread.id AND is_private = 0
                                      ORDER BY id DESC LIMIT 1), opened_at), id
                   LIMIT 1";
        self.value(sql, [now])
    }

    /// False if it had that name already, or is the main channel.
    pub fn rename_thread(&self, id: ChannelId, name: &str) -> Result<bool> {
        let sql = "UPDATE web_channels SET name = ?1 WHERE id = ?2 AND name != ?1";
        Ok(self.run(sql, params![name, id])? > 0)
    }

    pub fn delete_thread(&self, id: ChannelId) -> Result<()> {
        self.run("DELETE FROM web_channels WHERE id = ?", [id]).map(drop)
    }

    /// The greatest id of any message or file.
    pub fn last_message_id(&self) -> Result<u64> {
        let sql = "SELECT max(coalesce((SELECT max(id) FROM web_messages), 0),
                              coalesce((SELECT max(id) FROM web_files), 0))";
        Ok(self.value(sql, [])?.unwrap_or(0))
    }

    /// Inserts the message or replaces it, and deletes any file that it had.
    pub fn save_message(&self, it: &StoredMessage, presses: &str) -> Result<()> {
        self.run("DELETE FROM web_files WHERE message = ?", [it.id])?;
        if it.is_running_board {
            let sql = "UPDATE web_messages SET is_running_board = 0
                       WHERE channel = ? AND is_running_board";
            self.run(sql, [it.channel])?;
        }
        let sql = "INSERT INTO web_messages VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?)
                   ON CONFLICT DO UPDATE
                   SET is_private = excluded.is_private, is_running_board = excluded.is_running_board,
                       body = excluded.body, presses = excluded.presses,
                       pinned_until = excluded.pinned_until";
        let StoredMessage {
            id,
            channel,
            at,
            author,
            is_bot,
            is_private,
            is_running_board,
            pinned_until,
            reply_to,
            body,
        } = it;
        let values = params![
            id,
            channel,
            at,
            author,
            is_bot,
            is_private,
            is_running_board,
            reply_to,
            body,
            presses,
            pinned_until
        ];
        self.run(sql, values).map(drop)
    }

    pub fn set_nonce(&self, id: MessageId, nonce: &str) -> Result<()> {
        self.run("UPDATE web_messages SET nonce = ? WHERE id = ?", params![nonce, id]).map(drop)
    }

    pub fn message_with_nonce(
        &self,
        channel: ChannelId,
        nonce: &str,
        since: Timestamp,
    ) -> Result<Option<MessageId>> {
        let sql = "SELECT id FROM web_messages WHERE channel = ? AND nonce = ? AND at >= ?";
        self.value(sql, params![channel, nonce, since])
    }

    pub fn message(&self, id: MessageId) -> Result<Option<StoredMessage>> {
        self.first(&format!("{MESSAGES} WHERE id = ?"), [id], message)
    }

    pub fn last_public_message(&self, channel: ChannelId) -> Result<Option<MessageId>> {
        self.value(
            "SELECT max(id) FROM web_messages WHERE channel = ? AND is_private = 0",
            [channel],
        )
    }

    /// The `presses` JSON that was saved with the message.
    pub fn presses(&self, id: MessageId) -> Result<Option<String>> {
        self.value("SELECT presses FROM web_messages WHERE id = ?", [id])
    }

    /// The messages that `reader` may see in `channel`. From other channels, adds the running
    /// boards, the pins, and the messages from `pinged_since` on that ping the reader.
    pub fn messages_for(
        &self,
        reader: PersonId,
        channel: ChannelId,
        pinged_since: MessageId,
        now: Timestamp,
    ) -> Result<Vec<StoredMessage>> {
        let sql = format!(
            "{MESSAGES} WHERE channel = ?2 AND is_private = 0
             UNION ALL {MESSAGES} WHERE author = ?1 AND is_private = 1 AND channel = ?2
             UNION ALL {MESSAGES} WHERE is_running_board AND channel != ?2
             UNION ALL {MESSAGES} WHERE pinned_until > ?4 AND channel != ?2
             UNION ALL {MESSAGES} WHERE id >= ?3 AND channel != ?2 AND NOT is_private AND NOT is_running_board
                 AND (body ->> 'pingsEveryone' OR ?1 IN (SELECT value FROM json_each(body, '$.pings')))"
        );
        self.all(&sql, params![reader, channel, pinged_since, now], message)
    }

    /// Replaces the list of people whom a message names. A name ending in `…` matches as a prefix.
    pub fn set_named(
        &self,
        id: MessageId,
        names: &BTreeSet<String>,
        mentions: &BTreeSet<PersonId>,
    ) -> Result<()> {
        self.run("DELETE FROM web_names WHERE message = ?", [id])?;
        for name in names {
            let start =
                name.strip_suffix('…').filter(|start| start.chars().count() >= SHORTEST_CUT);
            let last = start.map_or(name.clone(), |start| format!("{start}{}", char::MAX));
            let sql = "INSERT OR IGNORE INTO web_names
                       SELECT id, ? FROM web_members WHERE name BETWEEN ? AND ?";
            self.run(sql, params![id, start.unwrap_or(name), last])?;
        }
        let sql = "INSERT OR IGNORE INTO web_names SELECT id, ? FROM web_members WHERE id = ?";
        mentions.iter().try_for_each(|person| self.run(sql, params![id, person]).map(drop))
    }

    /// Some of the messages that a person wrote, was answered with or is named in.
    pub fn messages_of(&self, person: PersonId, most: usize) -> Result<Vec<StoredMessage>> {
        let sql = format!(
            "{MESSAGES} WHERE id IN (SELECT id FROM web_messages WHERE author = ?1
                                     UNION ALL SELECT message FROM web_names WHERE person = ?1 LIMIT ?2)"
        );
        self.all(&sql, params![person, most], message)
    }

    /// The bot's messages among a channel's `latest` public ones, and its pins.
    /// Newest first, with `presses`.
    pub fn recent_posts(
        &self,
        channel: ChannelId,
        latest: usize,
    ) -> Result<Vec<(MessageId, String)>> {
        let sql = "SELECT id, presses FROM
                       (SELECT * FROM web_messages WHERE channel = ?1 AND is_private = 0 ORDER BY id DESC LIMIT ?2)
                   WHERE is_bot
                   UNION SELECT id, presses FROM web_messages WHERE pinned_until > 0 AND +channel = ?1
                   ORDER BY id DESC";
        self.all(sql, params![channel, latest], |row| row.try_into())
    }

    /// A channel's public messages that are older than the latest `keep`, except its running
    /// board and its pins.
    pub fn public_overflow(
        &self,
        channel: ChannelId,
        keep: usize,
        now: Timestamp,
    ) -> Result<Vec<StoredMessage>> {
        let sql = format!(
            "{MESSAGES} WHERE {MAY_GO} AND id IN (SELECT id FROM web_messages
                 WHERE channel = ? AND is_private = 0 ORDER BY id DESC LIMIT -1 OFFSET ?)"
        );
        self.all(&sql, params![now, channel, keep], message)
    }

    /// A person's private messages that are older than the latest `keep`.
    pub fn private_overflow(&self, author: PersonId, keep: usize) -> Result<Vec<StoredMessage>> {
        let sql = format!(
            "{MESSAGES} WHERE author = ? AND is_private = 1 ORDER BY id DESC LIMIT -1 OFFSET ?"
        );
        self.all(&sql, params![author, keep], message)
    }

    pub fn delete_message(&self, id: MessageId) -> Result<()> {
        self.run("DELETE FROM web_messages WHERE id = ?", [id]).map(drop)
    }

    pub fn attach(
        &self,
        message: MessageId,
        Attachment { id, name, bytes }: &Attachment,
    ) -> Result<()> {
        let sql = "INSERT INTO web_files VALUES (?, ?, ?, ?, ?)";
        self.run(sql, params![id, message, bytes.len(), name, bytes]).map(drop)
    }

    /// A file, and if its message is private the person who may see it.
    pub fn file(&self, id: FileId) -> Result<Option<(Attachment, Option<PersonId>)>> {
        let sql = "SELECT name, bytes, iif(is_private, author, NULL)
                   FROM web_files JOIN web_messages ON web_messages.id = message WHERE web_files.id = ?";
        self.first(sql, [id], |row| {
            let (name, bytes, reader) = row.try_into()?;
            Ok((Attachment { id, name, bytes }, reader))
        })
    }

    /// If all files together hold more than `bytes`, the oldest message with one that may go.
    pub fn file_overflow(&self, bytes: u64, now: Timestamp) -> Result<Option<StoredMessage>> {
        if self.value("SELECT sum(size) FROM web_files", [])?.unwrap_or(0_u64) <= bytes {
            return Ok(None);
        }
        let sql = format!(
            "{MESSAGES} WHERE {MAY_GO} AND id IN (SELECT message FROM web_files) ORDER BY id LIMIT 1"
        );
        self.first(&sql, [now], message)
    }
}
