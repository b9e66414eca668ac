//! Reactions to a board.

use crate::app;
use crate::chat::bot::Bot;
use crate::chat::sender::{BOARD_WAIT, BOARD_WAITS};
use crate::ids::{ChannelId, MessageId};
use crate::table::Participant;

impl Bot {
    /// Retries for a moment, since a reaction can arrive before its board's id is saved.
    pub(in crate::chat) async fn cheer(
        &self,
        channel: ChannelId,
        message: MessageId,
        by: Participant,
        emoji: String,
    ) -> app::Result<()> {
        for _ in 0..BOARD_WAITS {
            let is_posting = self.shared.senders.is_posting(channel);
            match self.app.cheer(channel, message, by.clone(), emoji.clone()).await {
                Ok(false) if is_posting => tokio::time::sleep(BOARD_WAIT).await,
                // A refusal is dropped, since a reaction cannot be answered.
                Ok(_) | Err(app::Error::Refused(_)) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
