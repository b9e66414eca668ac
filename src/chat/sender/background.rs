//! What waits when the rate limit is near: editing a board to show its crowd, and deleting old messages.

use super::{SendError, Step, is_final};
use crate::chat::Bot;
use crate::chat::show::board;
use crate::host::{BoardDelivery, BoardSnapshot, NextBackground};
use crate::ids::{ChannelId, MessageId};
use crate::platform::{Failure, Urgency};

impl Bot {
    pub(super) async fn send_next_background(&self, channel: ChannelId) -> Result<Step, SendError> {
        match self.host.next_background(channel).await? {
            Some(NextBackground::Edit(delivery, snapshot)) => {
                self.edit_board(channel, delivery, *snapshot).await?;
            }
            Some(NextBackground::Delete(message)) => self.delete(channel, message).await?,
            Some(NextBackground::NotBefore(at)) => return Ok(Step::NotBefore(at)),
            None => return Ok(Step::Idle),
        }
        Ok(Step::Sent)
    }

    async fn edit_board(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        snapshot: BoardSnapshot,
    ) -> Result<(), SendError> {
        let mut was_gone = false;
        if let Some(id) = delivery.message {
            let edit = async |snapshot: &BoardSnapshot| {
                let message = self.board_message(snapshot);
                self.shared.platform.edit(channel, id, &message, Urgency::Low).await
            };
            let edited = match edit(&snapshot).await {
                Err(Failure::Blocked) => edit(&board::anonymous(snapshot)).await,
                edited => edited,
            };
            match edited {
                Err(Failure::MessageGone) => was_gone = true,
                Err(Failure::Rejected(why)) => {
                    tracing::warn!("An edit in channel {channel} was refused: {why}");
                }
                Err(failure) if !is_final(&failure) => return Err(failure.into()),
                _ => {}
            }
        }
        Ok(self.host.edit_done(channel, delivery, was_gone).await?)
    }

    async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), SendError> {
        match self.shared.platform.delete(channel, message).await {
            Err(failure) if !is_final(&failure) => Err(failure.into()),
            _ => Ok(self.host.delete_done(channel, message).await?),
        }
    }
}
