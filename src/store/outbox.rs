//! The outbox: what each channel has been sent, and what is still pending.
//!
//! The SQL keeps its released names: `screens` holds each [`BoardDelivery`], and `litter` the
//! pending deletes, of which those that are `ripe` are due.

use rusqlite::{Row, params};

use super::{Db, Result};
use crate::ids::{ChannelId, MessageId, NoticeId, Revision, TableId, TournamentId};
use crate::time::Timestamp;

/// A reply to any of a table's latest boards counts as a remark.
const BOARDS_REMEMBERED: usize = 20;

/// Which of a table's boards its channel has been sent.
#[derive(Clone, Copy, Debug)]
pub struct BoardDelivery {
    pub table: TableId,
    /// Queueing a board only raises this count. One is pending while `boards_posted` is behind it.
    pub boards_queued: u64,
    /// What `boards_queued` was for the latest board that was posted.
    pub boards_posted: u64,
    pub edits_queued: u64,
    pub message: Option<MessageId>,
    pub edited_at: Option<Timestamp>,
}

impl BoardDelivery {
    pub fn is_current(&self) -> bool {
        self.boards_posted == self.boards_queued
    }
}

/// A pending message other than a board. It is worded when it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Nudge(TableId, Revision),
    /// What was sealed at a quiet table, and how many messages of it have been read out.
    Reveal(TableId, usize),
    /// Someone wants this idle table, and its players must be asked.
    Clear(TableId),
    /// A tournament game that was decided without play, by its pairing's number.
    Forfeit(TournamentId, usize),
    TournamentOver(TournamentId),
    /// That a tournament starts at this time, or with no schedule is open until then.
    Reminder(TournamentId, Timestamp),
    /// Why a tournament did not start.
    CalledOff(TournamentId),
    /// This edition was the last, though nobody cancelled it.
    SeriesStopped(TournamentId),
}

fn delivery(row: &Row) -> rusqlite::Result<BoardDelivery> {
    Ok(BoardDelivery {
        table: row.get("table_id")?,
        boards_queued: row.get("edition")?,
        boards_posted: row.get("shown")?,
        edits_queued: row.get("crowd")?,
        message: row.get("message")?,
        edited_at: row.get("edited_at")?,
    })
}

impl Db {
    pub fn board_delivery(&self, table: TableId) -> Result<Option<BoardDelivery>> {
        self.first("SELECT * FROM screens WHERE table_id = ?", [table], delivery)
    }

    /// The board of the game that is running in a channel.
    pub fn running_board(&self, channel: ChannelId) -> Result<Option<MessageId>> {
        let sql = "SELECT message FROM tables JOIN screens ON table_id = id
                   WHERE tables.channel = ? AND termination IS NULL";
        self.value(sql, [channel])
    }

    pub fn pending_board(&self, channel: ChannelId) -> Result<Option<BoardDelivery>> {
        let sql = "SELECT * FROM screens WHERE channel = ? AND shown < edition ORDER BY table_id";
        self.first(sql, [channel], delivery)
    }

    pub fn pending_edit(&self, channel: ChannelId) -> Result<Option<BoardDelivery>> {
        let sql = "SELECT * FROM screens INDEXED BY edits_owed
                   WHERE channel = ? AND crowd_shown < crowd AND shown = edition";
        self.first(sql, [channel], delivery)
    }

    pub fn queue_board(&self, table: TableId) -> Result<()> {
        self.run("UPDATE screens SET edition = edition + 1 WHERE table_id = ?", [table]).map(drop)
    }

    pub fn queue_edit(&self, table: TableId) -> Result<()> {
        self.run("UPDATE screens SET crowd = crowd + 1 WHERE table_id = ?", [table]).map(drop)
    }

    /// Returns their channels.
    pub fn queue_edits_of_running_clocks(&self) -> Result<Vec<ChannelId>> {
        let sql = "UPDATE screens SET crowd = crowd + 1 WHERE table_id IN (
                       SELECT id FROM tables WHERE termination IS NULL AND running_since IS NOT NULL)
                   RETURNING channel";
        self.column(sql, [])
    }

    /// Confirms that this board was posted, and queues the deletion of the one before.
    pub fn board_posted(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        message: MessageId,
    ) -> Result<()> {
        if let Some(old) = delivery.message.filter(|&old| old != message) {
            self.add_pending_delete(channel, old)?;
        }
        self.make_deletes_due(channel, message)?;
        self.run(
            "UPDATE screens SET shown = ?, crowd_shown = ?, message = ? WHERE table_id = ?",
            params![delivery.boards_queued, delivery.edits_queued, message, delivery.table],
        )?;
        self.run("INSERT OR IGNORE INTO boards VALUES (?, ?)", params![delivery.table, message])?;
        self.keep_boards(delivery.table, BOARDS_REMEMBERED)
    }

    pub fn give_up_boards(&self, table: TableId) -> Result<()> {
        self.run("UPDATE screens SET shown = edition WHERE table_id = ?", [table]).map(drop)
    }

    pub fn forget_boards(&self, table: TableId) -> Result<()> {
        self.keep_boards(table, 0)
    }

    /// Forgets all but a table's latest boards.
    fn keep_boards(&self, table: TableId, count: usize) -> Result<()> {
        let sql = "DELETE FROM boards WHERE table_id = ?1 AND message <= (
                       SELECT message FROM boards WHERE table_id = ?1
                       ORDER BY message DESC LIMIT 1 OFFSET ?2)";
        self.run(sql, params![table, count]).map(drop)
    }

    pub fn is_board(&self, table: TableId, message: MessageId) -> Result<bool> {
        self.exists(
            "SELECT 1 FROM boards WHERE table_id = ? AND message = ?",
            params![table, message],
        )
    }

    /// Confirms that this edit was made, or never can be.
    pub fn edit_done(&self, delivery: BoardDelivery, now: Timestamp) -> Result<()> {
        let sql = "UPDATE screens SET crowd_shown = max(crowd_shown, ?), edited_at = ?
                   WHERE table_id = ? AND shown = ?";
        self.run(sql, params![delivery.edits_queued, now, delivery.table, delivery.boards_posted])
            .map(drop)
    }

    /// Someone deleted a message. If it was the table's board, a new one is queued, but only
    /// once for each revision: whoever deleted it may be another bot, which would delete every one.
    pub fn board_deleted(
        &self,
        table: TableId,
        message: MessageId,
        revision: Revision,
    ) -> Result<()> {
        let sql = "UPDATE screens SET message = NULL, restored = ?3,
                                      edition = edition + (restored IS NOT ?3 AND shown = edition)
                   WHERE table_id = ?1 AND message = ?2";
        self.run(sql, params![table, message, revision]).map(drop)
    }

    pub fn add_notice(&self, channel: ChannelId, notice: Notice) -> Result<()> {
        let (kind, subject, detail) = match notice {
            Notice::Nudge(table, revision) => ("nudge", table.0, revision.0),
            Notice::Reveal(table, read) => ("reveal", table.0, read as u64),
            Notice::Clear(table) => ("clear", table.0, 0),
            Notice::Forfeit(tournament, pairing) => ("forfeit", tournament.0, pairing as u64),
            Notice::TournamentOver(tournament) => ("tournament-over", tournament.0, 0),
            Notice::Reminder(tournament, at) => ("reminder", tournament.0, at.0.cast_unsigned()),
            Notice::CalledOff(tournament) => ("called-off", tournament.0, 0),
            Notice::SeriesStopped(tournament) => ("series-stopped", tournament.0, 0),
        };
        let sql = "INSERT INTO notices (channel, kind, subject, detail) VALUES (?, ?, ?, ?)";
        self.run(sql, params![channel, kind, subject, detail]).map(drop)
    }

    pub fn next_notice(&self, channel: ChannelId) -> Result<Option<(NoticeId, Notice)>> {
        let sql = "SELECT id, kind, subject, detail FROM notices
                   WHERE channel = ? AND kind NOT IN ('lapse', 'redact') ORDER BY id";
        self.first(sql, [channel], |row| {
            let notice = match row.get_ref(1)?.as_str()? {
                "nudge" => Notice::Nudge(row.get(2)?, row.get(3)?),
                "reveal" => Notice::Reveal(row.get(2)?, row.get(3)?),
                "clear" => Notice::Clear(row.get(2)?),
                "forfeit" => Notice::Forfeit(row.get(2)?, row.get(3)?),
                "reminder" => Notice::Reminder(row.get(2)?, row.get(3)?),
                "called-off" => Notice::CalledOff(row.get(2)?),
                "series-stopped" => Notice::SeriesStopped(row.get(2)?),
                _ => Notice::TournamentOver(row.get(2)?),
            };
            Ok((row.get(0)?, notice))
        })
    }

    /// Queues taking the buttons off a table's offers that are no longer open.
    pub fn add_lapse(&self, channel: ChannelId, table: TableId) -> Result<()> {
        let sql = "INSERT INTO notices (channel, kind, subject, detail) VALUES (?, 'lapse', ?, 0)";
        self.run(sql, params![channel, table]).map(drop)
    }

    pub fn next_lapse(&self, channel: ChannelId) -> Result<Option<(NoticeId, TableId)>> {
        let sql = "SELECT id, subject FROM notices WHERE channel = ? AND kind = 'lapse'";
        self.first(sql, [channel], |row| row.try_into())
    }

    pub fn delete_notice(&self, id: NoticeId) -> Result<()> {
        self.run("DELETE FROM notices WHERE id = ?", [id]).map(drop)
    }

    /// Marks one of the bot's messages for deletion once a later one outdates it.
    pub fn add_pending_delete(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.run("INSERT OR IGNORE INTO litter VALUES (?, ?, 0)", params![channel, message])
            .map(drop)
    }

    /// Marks one of the bot's messages for deletion now.
    pub fn add_due_delete(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.run("REPLACE INTO litter VALUES (?, ?, 1)", params![channel, message]).map(drop)
    }

    pub fn make_deletes_due(&self, channel: ChannelId, before: MessageId) -> Result<()> {
        let sql = "UPDATE litter SET ripe = 1 WHERE channel = ? AND message < ? AND NOT ripe";
        self.run(sql, params![channel, before]).map(drop)
    }

    pub fn next_due_delete(&self, channel: ChannelId) -> Result<Option<MessageId>> {
        self.value("SELECT message FROM litter WHERE channel = ? AND ripe", [channel])
    }

    pub fn remove_pending_delete(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.run("DELETE FROM litter WHERE channel = ? AND message = ?", params![channel, message])
            .map(drop)
    }

    /// Gives up on everything that is pending for a channel.
    pub fn clear_outbox(&self, channel: ChannelId) -> Result<()> {
        [
            "UPDATE screens SET shown = edition WHERE channel = ? AND shown < edition",
            "UPDATE screens SET crowd_shown = crowd WHERE channel = ? AND crowd_shown < crowd",
            "UPDATE tournaments SET shown = version WHERE channel = ?",
            "DELETE FROM notices WHERE channel = ?",
            "DELETE FROM litter WHERE channel = ?",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, [channel]).map(drop))
    }

    pub fn channels_with_pending_posts(&self) -> Result<Vec<ChannelId>> {
        self.column(
            "SELECT channel FROM screens WHERE shown < edition
             UNION SELECT channel FROM screens WHERE crowd_shown < crowd
             UNION SELECT channel FROM tournaments WHERE shown < version OR stage = 'playing'
             UNION SELECT channel FROM notices
             UNION SELECT channel FROM litter WHERE ripe",
            [],
        )
    }
}
