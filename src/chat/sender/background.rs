//! What gives way when requests are short: showing the crowd, and tidying up.

use std::time::Duration;

use super::{SendError, Step, is_final};
use crate::chat::Bot;
use crate::chat::show::board::BoardSnapshot;
use crate::host::Transaction;
use crate::ids::{ChannelId, MessageId};
use crate::platform::{Failure, Urgency};
use crate::store::{self, BoardDelivery};

const BETWEEN_EDITS: Duration = Duration::from_secs(3);

impl Bot {
    pub(super) async fn do_chore(&self, channel: ChannelId) -> Result<Step, SendError> {
        let now = self.host.time.now();
        let owed = self.host.store.read(move |db| -> store::Result<_> {
            let edit = db.edit_owed(channel)?;
            let wait = edit.and_then(|delivery| delivery.edited_at).map(|at| at + BETWEEN_EDITS);
            let wait = wait.filter(|&at| at > now);
            let edit = edit.filter(|_| wait.is_none());
            let snapshot =
                edit.map(|delivery| BoardSnapshot::load(db, delivery.table)).transpose()?;
            Ok((edit.zip(snapshot.flatten()), db.next_due_delete(channel)?, wait))
        });
        match owed.await? {
            (Some((delivery, snapshot)), ..) => {
                self.edit_board(channel, delivery, snapshot).await?
            }
            (None, Some(message), _) => self.sweep_up(channel, message).await?,
            (None, None, wait) => return Ok(wait.map_or(Step::Idle, Step::NotBefore)),
        }
        Ok(Step::Did)
    }

    async fn edit_board(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        snapshot: BoardSnapshot,
    ) -> Result<(), SendError> {
        let mut deleted = None;
        if let Some(id) = delivery.message {
            let edit = async |snapshot: &BoardSnapshot| {
                self.host
                    .platform
                    .edit(channel, id, &self.board_message(snapshot), Urgency::Spare)
                    .await
            };
            let edited = match edit(&snapshot).await {
                Err(Failure::Blocked) => edit(&snapshot.nameless()).await,
                edited => edited,
            };
            match edited {
                Err(Failure::MessageGone) => deleted = Some(id),
                Err(Failure::Rejected(why)) => {
                    tracing::warn!("An edit in channel {channel} was refused: {why}")
                }
                Err(failure) if !is_final(&failure) => return Err(failure.into()),
                _ => {}
            }
        }
        let note = move |tx: &Transaction| {
            tx.db.edit_done(delivery, tx.now)?;
            deleted.map_or(Ok(()), |id| tx.board_deleted(channel, id))
        };
        Ok(self.host.write(note).await?)
    }

    async fn sweep_up(&self, channel: ChannelId, message: MessageId) -> Result<(), SendError> {
        match self.host.platform.delete(channel, message).await {
            Err(failure) if !is_final(&failure) => Err(failure.into()),
            _ => {
                Ok(self.host.write(move |tx| tx.db.remove_pending_delete(channel, message)).await?)
            }
        }
    }
}
