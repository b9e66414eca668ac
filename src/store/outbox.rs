//! The messages other than boards that a channel is owed, and those that are to be deleted.

use rusqlite::params;

use super::{Result, tournaments};
use crate::club::tournaments::News;
use crate::ids::{ChallengeId, ChannelId, MessageId, NoticeId, Revision, TableId, TournamentId};
use crate::store::Db;
use crate::words::Language;

/// A pending message other than a board. It is worded when it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Nudge(TableId, Revision),
    /// Read out a quiet table's sealed items. The number counts the messages posted so far.
    Reveal(TableId, usize),
    /// Someone wants this idle table, and its players must be asked.
    Clear(TableId),
    /// This game comes of a challenge whose maker may not have seen it accepted.
    ChallengeTaken(TableId),
    Tournament(TournamentId, News),
    /// The bot has joined the server.
    Welcome(Language),
}

/// Whatever posts prompts: messages with buttons that can be answered only for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// It may have been deleted, so its language is kept here.
    Challenge(ChallengeId, Language),
    Table(TableId),
    Tournament(TournamentId),
}

impl Db {
    pub fn add_notice(&self, channel: ChannelId, notice: Notice) -> Result<()> {
        let language = if let Notice::Welcome(language) = notice { Some(language) } else { None };
        let (kind, subject, detail) = match notice {
            Notice::Nudge(table, revision) => ("nudge", table.0, revision.0),
            Notice::Reveal(table, read) => ("reveal", table.0, read as u64),
            Notice::Clear(table) => ("clear", table.0, 0),
            Notice::ChallengeTaken(table) => ("taken", table.0, 0),
            Notice::Welcome(_) => ("welcome", 0, 0),
            Notice::Tournament(tournament, news) => {
                let (kind, detail) = tournaments::news_columns(news);
                (kind, tournament.0, detail)
            }
        };
        let sql =
            "INSERT INTO notices (channel, kind, subject, detail, language) VALUES (?, ?, ?, ?, ?)";
        self.run(sql, params![channel, kind, subject, detail, language]).map(drop)
    }

    pub fn next_notice(&self, channel: ChannelId) -> Result<Option<(NoticeId, Notice)>> {
        let sql = "SELECT id, kind, subject, detail, language FROM notices
                   WHERE channel = ? AND kind NOT IN ('challenge', 'lapse', 'prompts', 'redact')
                   ORDER BY id";
        self.first(sql, [channel], |row| {
            let notice = match row.get_ref(1)?.as_str()? {
                "nudge" => Notice::Nudge(row.get(2)?, row.get(3)?),
                "reveal" => Notice::Reveal(row.get(2)?, row.get(3)?),
                "clear" => Notice::Clear(row.get(2)?),
                "taken" => Notice::ChallengeTaken(row.get(2)?),
                "welcome" => Notice::Welcome(row.get(4)?),
                kind => Notice::Tournament(row.get(2)?, tournaments::news(kind, row.get(3)?)),
            };
            Ok((row.get(0)?, notice))
        })
    }

    /// Queues bringing the asker's prompts in this channel up to date.
    pub fn add_revision(&self, channel: ChannelId, asker: Asker) -> Result<()> {
        let (kind, subject, language) = match asker {
            Asker::Challenge(id, language) => ("challenge", id.0, Some(language)),
            Asker::Table(id) => ("lapse", id.0, None),
            Asker::Tournament(id) => ("prompts", id.0, None),
        };
        let sql =
            "INSERT INTO notices (channel, kind, subject, detail, language) VALUES (?, ?, ?, 0, ?)";
        self.run(sql, params![channel, kind, subject, language]).map(drop)
    }

    pub fn next_revision(&self, channel: ChannelId) -> Result<Option<(NoticeId, Asker)>> {
        let sql = "SELECT id, kind, subject, language FROM notices
                   WHERE channel = ? AND kind IN ('challenge', 'lapse', 'prompts')";
        self.first(sql, [channel], |row| {
            let asker = match row.get_ref(1)?.as_str()? {
                "challenge" => Asker::Challenge(row.get(2)?, row.get(3)?),
                "lapse" => Asker::Table(row.get(2)?),
                _ => Asker::Tournament(row.get(2)?),
            };
            Ok((row.get(0)?, asker))
        })
    }

    pub fn delete_notice(&self, id: NoticeId) -> Result<()> {
        self.run("DELETE FROM notices WHERE id = ?", [id]).map(drop)
    }

    /// Marks one of the bot's messages for deletion once a later one outdates it.
    pub fn add_pending_delete(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO pending_deletes VALUES (?, ?, 0)",
            params![channel, message],
        )
        .map(drop)
    }

    /// Marks one of the bot's messages for deletion now.
    pub fn add_due_delete(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.run("REPLACE INTO pending_deletes VALUES (?, ?, 1)", params![channel, message])
            .map(drop)
    }

    pub fn make_deletes_due(&self, channel: ChannelId, before: MessageId) -> Result<()> {
        let sql = "UPDATE pending_deletes SET is_due = 1 WHERE channel = ? AND message < ? AND NOT is_due";
        self.run(sql, params![channel, before]).map(drop)
    }

    pub fn next_due_delete(&self, channel: ChannelId) -> Result<Option<MessageId>> {
        self.value("SELECT message FROM pending_deletes WHERE channel = ? AND is_due", [channel])
    }

    pub fn remove_pending_delete(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.run(
            "DELETE FROM pending_deletes WHERE channel = ? AND message = ?",
            params![channel, message],
        )
        .map(drop)
    }

    /// Gives up on everything that is pending for a channel.
    pub fn clear_outbox(&self, channel: ChannelId) -> Result<()> {
        [
            "UPDATE board_deliveries SET boards_posted = boards_queued WHERE channel = ? AND boards_posted < boards_queued",
            "UPDATE board_deliveries SET edits_done = edits_queued WHERE channel = ? AND edits_done < edits_queued",
            "UPDATE tournaments SET shown = version WHERE channel = ?",
            "DELETE FROM notices WHERE channel = ?",
            "DELETE FROM pending_deletes WHERE channel = ?",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, [channel]).map(drop))
    }

    pub fn channels_with_pending_posts(&self) -> Result<Vec<ChannelId>> {
        self.column(
            "SELECT channel FROM board_deliveries WHERE boards_posted < boards_queued
             UNION SELECT channel FROM board_deliveries WHERE edits_done < edits_queued
             UNION SELECT channel FROM tournaments WHERE shown < version OR stage = 'playing'
             UNION SELECT channel FROM notices
             UNION SELECT channel FROM pending_deletes WHERE is_due",
            [],
        )
    }
}
