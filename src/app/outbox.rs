//! What each channel has yet to be sent, and confirming what has been.
//!
//! A sender asks for the next item, sends it, and reports back. A crash between the last two steps
//! leaves the item in the outbox, so sending must be safe to repeat.

use std::sync::Arc;

use super::Result;
use crate::app::{App, Asker, Transaction};
use crate::ids::{ChannelId, MessageId, NoticeId};

impl App {
    /// Marks a bot message for deletion once a newer board or marked message is posted.
    pub async fn delete_when_outdated(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<()> {
        self.write(move |tx| tx.delete_when_outdated(channel, message)).await
    }

    /// Takes a notice out of the outbox, whether or not it could be sent.
    pub async fn notice_done(self: &Arc<Self>, id: NoticeId) -> Result<()> {
        self.write(move |tx| Ok(tx.db.delete_notice(id)?)).await
    }

    /// Takes a deletion out of the outbox, whether or not it succeeded.
    pub async fn delete_done(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<()> {
        self.write(move |tx| Ok(tx.db.remove_pending_delete(channel, message)?)).await
    }
}

impl Transaction<'_> {
    /// Has the asker's prompts in this channel brought up to date, since some may have lapsed.
    pub fn revise_prompts(&self, channel: ChannelId, asker: Asker) -> Result<()> {
        self.notify(channel);
        Ok(self.db.add_revision(channel, asker)?)
    }

    pub fn delete_when_outdated(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.notify(channel);
        self.db.add_pending_delete(channel, message)?;
        let board = self.db.running_board(channel)?;
        Ok(self.db.make_deletes_due(channel, board.map_or(message, |board| board.max(message)))?)
    }
}
