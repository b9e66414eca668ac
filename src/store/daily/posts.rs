//! Each server's day, when its next daily post is due, and which posts and edits are owed.

use rusqlite::{Row, params};

use crate::club::daily::Day;
use crate::club::settings::DailyChannel;
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::store::{Db, Result};
use crate::time::Timestamp;
use crate::words::Language;

/// One day's message in one server.
#[derive(Clone, Copy, Debug)]
pub struct DailyPost {
    pub server: ServerId,
    pub day: Day,
    pub channel: ChannelId,
    pub language: Language,
    /// Rises with each change to what it should show.
    pub version: u64,
    /// The version that was last sent, or given up on.
    pub shown: u64,
    /// `None` until it is posted, and if it was refused or has been deleted.
    pub message: Option<MessageId>,
    pub edited_at: Option<Timestamp>,
}

impl Db {
    /// The date in the server's zone, but never earlier than a day used before a zone change.
    pub fn today(&self, server: ServerId, now: Timestamp) -> Result<Day> {
        let local = Day::from(self.settings(server)?.time_zone.local(now).date());
        let earliest = self.value("SELECT earliest_day FROM servers WHERE id = ?", [server])?;
        Ok(local.max(earliest.unwrap_or(local)))
    }

    /// Keeps [`today`](Self::today) from going back past a puzzle that has been posted or opened.
    pub fn keep_latest_day(&self, server: ServerId) -> Result<()> {
        let sql = "UPDATE servers SET earliest_day = (
                       SELECT max(day) FROM (SELECT day FROM daily_posts WHERE server = ?1
                       UNION ALL SELECT day FROM daily_attempts WHERE server = ?1
                       UNION ALL SELECT earliest_day FROM servers WHERE id = ?1))
                   WHERE id = ?1";
        self.run(sql, [server]).map(drop)
    }

    pub fn set_morning(&self, server: ServerId, due: Option<Timestamp>) -> Result<()> {
        self.run("UPDATE servers SET daily_due = ? WHERE id = ?", params![due, server]).map(drop)
    }

    /// Makes every post that is due by `until` due `now`. False if there is none.
    pub fn hurry_mornings(&self, now: Timestamp, until: Timestamp) -> Result<bool> {
        let sql = "UPDATE servers SET daily_due = ?1 WHERE daily_due > ?1 AND daily_due <= ?2";
        Ok(self.run(sql, [now, until])? > 0)
    }

    /// The servers whose posts are due first, in order.
    pub fn next_mornings(&self, most: usize) -> Result<Vec<(Timestamp, ServerId)>> {
        let sql = "SELECT daily_due, id FROM servers WHERE daily_due IS NOT NULL
                   ORDER BY daily_due LIMIT ?";
        self.all(sql, [most], |row| row.try_into())
    }

    pub fn server_posting_in(&self, channel: ChannelId) -> Result<Option<ServerId>> {
        self.value("SELECT id FROM servers WHERE daily_channel = ?", [channel])
    }

    pub fn daily_post(&self, server: ServerId, day: Day) -> Result<Option<DailyPost>> {
        let sql = "SELECT * FROM daily_posts WHERE server = ? AND day = ?";
        self.first(sql, params![server, day], daily_post)
    }

    /// Queues a day's post, unless it has had one.
    pub fn add_daily_post(&self, server: ServerId, day: Day, to: DailyChannel) -> Result<()> {
        // Keep an older row only if the post names solvers, who may ask to be forgotten.
        let sql = "DELETE FROM daily_posts WHERE server = ?1 AND day = ?2 AND NOT EXISTS (
                       SELECT 1 FROM daily_attempts
                       WHERE server = ?1 AND day = ?2 AND streak IS NOT NULL) AND shown = version";
        self.run(sql, params![server, day.previous().previous()])?;
        let sql = "INSERT OR IGNORE INTO daily_posts (server, day, channel, language)
                   VALUES (?, ?, ?, ?)";
        self.run(sql, params![server, day, to.channel, to.language]).map(drop)
    }

    /// Queues a day's post anew if it was refused or has been deleted. If it seems to stand, queues
    /// an edit, which finds out whether it does.
    pub fn renew_daily_post(
        &self,
        server: ServerId,
        day: Day,
        to: DailyChannel,
    ) -> Result<Option<ChannelId>> {
        let sql = "UPDATE daily_posts SET version = version + 1, edited_at = NULL,
                       channel = iif(message IS NULL, ?3, channel), language = iif(message IS NULL, ?4, language)
                   WHERE server = ?1 AND day = ?2 AND shown = version RETURNING channel";
        self.value(sql, params![server, day, to.channel, to.language])
    }

    /// Whether the day's puzzle was posted in the server, or solved there.
    pub fn had_daily(&self, server: ServerId, day: Day) -> Result<bool> {
        let sql = "SELECT 1 FROM daily_posts WHERE server = ?1 AND day = ?2 UNION ALL
                   SELECT 1 FROM daily_attempts WHERE server = ?1 AND day = ?2 AND streak IS NOT NULL";
        self.exists(sql, params![server, day])
    }

    /// Cancels the server's daily posts that have not been sent yet.
    pub fn cancel_daily_posts(&self, server: ServerId) -> Result<()> {
        let sql = "UPDATE daily_posts SET shown = version WHERE server = ? AND message IS NULL";
        self.run(sql, [server]).map(drop)
    }

    /// Deletes the daily posts' rows for a deleted channel.
    pub fn daily_posts_deleted(&self, server: ServerId, channel: ChannelId) -> Result<()> {
        let sql = "DELETE FROM daily_posts WHERE server = ? AND channel = ?";
        self.run(sql, params![server, channel]).map(drop)
    }

    /// Returns the post's channel, if there is a post to edit.
    pub fn queue_daily_edit(&self, server: ServerId, day: Day) -> Result<Option<ChannelId>> {
        let sql = "UPDATE daily_posts SET version = version + 1
                   WHERE server = ? AND day = ? AND (message IS NOT NULL OR shown < version)
                   RETURNING channel";
        self.value(sql, params![server, day])
    }

    /// The channel's pending daily post that has waited longest since its last edit.
    pub fn pending_daily_post(&self, channel: ChannelId) -> Result<Option<DailyPost>> {
        let sql =
            "SELECT * FROM daily_posts WHERE channel = ? AND shown < version ORDER BY edited_at";
        self.first(sql, [channel], daily_post)
    }

    pub fn channels_owed_daily_posts(&self) -> Result<Vec<ChannelId>> {
        self.column("SELECT DISTINCT channel FROM daily_posts WHERE shown < version", [])
    }

    /// Records that this version is in `message`. `None` gives up on the post.
    pub fn daily_post_shown(
        &self,
        post: DailyPost,
        message: Option<MessageId>,
        now: Timestamp,
    ) -> Result<()> {
        let edited_at = post.message.map(|_| now);
        let sql = "UPDATE daily_posts
                   SET shown = iif(?1 IS NULL, version, ?2), message = ?1, edited_at = ?3
                   WHERE server = ?4 AND day = ?5 AND channel = ?6";
        self.run(
            sql,
            params![message, post.version, edited_at, post.server, post.day, post.channel],
        )
        .map(drop)
    }

    /// Lets the post's next edit go out at once, however recent the last was.
    pub fn hurry_daily_edit(&self, server: ServerId, day: Day) -> Result<()> {
        let sql = "UPDATE daily_posts SET edited_at = NULL WHERE server = ? AND day = ?";
        self.run(sql, params![server, day]).map(drop)
    }
}

fn daily_post(row: &Row) -> rusqlite::Result<DailyPost> {
    Ok(DailyPost {
        server: row.get("server")?,
        day: row.get("day")?,
        channel: row.get("channel")?,
        language: row.get("language")?,
        version: row.get("version")?,
        shown: row.get("shown")?,
        message: row.get("message")?,
        edited_at: row.get("edited_at")?,
    })
}
