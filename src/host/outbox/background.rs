//! Edits of a board or an offer, the daily puzzle, and deletions of the bot's old messages.

use std::sync::Arc;
use std::time::Duration;

use super::boards::snapshot;
use crate::host::{BoardSnapshot, Host, Result, Transaction};
use crate::ids::{ChannelId, MessageId, NoticeId, TableId};
use crate::store::{BoardDelivery, DailyPost, Quote};
use crate::table::Table;
use crate::time::Timestamp;

const BETWEEN_EDITS: Duration = Duration::from_secs(3);
const BETWEEN_SCORES: Duration = Duration::from_secs(15);

/// Work that may wait when the rate limit is near.
pub enum NextBackground {
    /// [`Host::pending_edit`] gives what it is to show.
    Edit,
    Delete(MessageId),
    /// An offer at this table is no longer open, and its message may still have buttons.
    Lapse(NoticeId, TableId),
    /// [`Host::redacted`] gives what is to be left of the message.
    Redact(NoticeId, Quote),
    /// The daily puzzle is to be posted, or its score edited.
    Daily(DailyPost),
    /// An edit is queued, but the last one was too recent.
    NotBefore(Timestamp),
}

impl Host {
    /// Has one of the bot's messages deleted once a board, or another such message, follows it.
    pub async fn delete_when_outdated(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<()> {
        self.write(move |tx| tx.delete_when_outdated(channel, message)).await
    }

    pub async fn next_background(&self, channel: ChannelId) -> Result<Option<NextBackground>> {
        let now = self.now();
        self.read(move |db| {
            let edit = db.pending_edit(channel)?;
            let not_before = edit.and_then(|edit| edit.edited_at).map(|at| at + BETWEEN_EDITS);
            let not_before = not_before.filter(|&at| at > now);
            if edit.is_some() && not_before.is_none() {
                return Ok(Some(NextBackground::Edit));
            }
            if let Some((id, table)) = db.next_lapse(channel)? {
                return Ok(Some(NextBackground::Lapse(id, table)));
            }
            if let Some((id, quote)) = db.next_redaction(channel)? {
                return Ok(Some(NextBackground::Redact(id, quote)));
            }
            if let Some(message) = db.next_due_delete(channel)? {
                return Ok(Some(NextBackground::Delete(message)));
            }
            let daily = db.pending_daily_post(channel)?;
            let score_at = daily.and_then(|post| post.edited_at).map(|at| at + BETWEEN_SCORES);
            if let Some(post) = daily.filter(|_| score_at.is_none_or(|at| at <= now)) {
                return Ok(Some(NextBackground::Daily(post)));
            }
            Ok(not_before.into_iter().chain(score_at).min().map(NextBackground::NotBefore))
        })
        .await
    }

    /// `None` if a move has been made since, whose board will show the crowd anyway.
    pub async fn pending_edit(
        &self,
        channel: ChannelId,
    ) -> Result<Option<(BoardDelivery, Box<BoardSnapshot>)>> {
        self.read(move |db| {
            let Some(delivery) = db.pending_edit(channel)? else { return Ok(None) };
            Ok(snapshot(db, delivery)?.map(|snapshot| (delivery, snapshot)))
        })
        .await
    }

    /// The edit was made, or never can be. `was_gone` says that the board had been deleted.
    pub async fn edit_done(
        self: &Arc<Self>,
        channel: ChannelId,
        delivery: BoardDelivery,
        was_gone: bool,
    ) -> Result<()> {
        self.write(move |tx| {
            tx.db.edit_done(delivery, tx.now)?;
            let deleted = delivery.message.filter(|_| was_gone);
            deleted.map_or(Ok(()), |message| tx.board_deleted(channel, message))
        })
        .await
    }

    /// For telling which of its offers are open.
    pub async fn table_with_offers(&self, id: TableId) -> Result<Option<Table>> {
        self.read(move |db| Ok(db.table(id)?)).await
    }

    /// For a lapse or a redaction.
    pub async fn background_done(self: &Arc<Self>, id: NoticeId) -> Result<()> {
        self.write(move |tx| Ok(tx.db.delete_notice(id)?)).await
    }

    /// The message was deleted, or never can be.
    pub async fn delete_done(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<()> {
        self.write(move |tx| Ok(tx.db.remove_pending_delete(channel, message)?)).await
    }
}

impl Transaction<'_> {
    pub fn delete_when_outdated(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.notify(channel);
        self.db.add_pending_delete(channel, message)?;
        let board = self.db.running_board(channel)?;
        Ok(self.db.make_deletes_due(channel, board.map_or(message, |board| board.max(message)))?)
    }
}
