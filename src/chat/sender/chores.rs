//! What gives way when requests are short: showing the crowd, and tidying up.

use std::time::Duration;

use super::{Stall, Step, is_final};
use crate::chat::Bot;
use crate::chat::show::board::Sitting;
use crate::host::Desk;
use crate::ids::{ChannelId, MessageId};
use crate::platform::{Failure, Urgency};
use crate::store::{self, Screen};

const BETWEEN_EDITS: Duration = Duration::from_secs(3);

impl Bot {
    pub(super) async fn do_chore(&self, channel: ChannelId) -> Result<Step, Stall> {
        let now = self.host.time.now();
        let owed = self.host.store.read(move |db| -> store::Result<_> {
            let edit = db.edit_owed(channel)?;
            let wait = edit.and_then(|screen| screen.edited_at).map(|at| at + BETWEEN_EDITS);
            let wait = wait.filter(|&at| at > now);
            let edit = edit.filter(|_| wait.is_none());
            let sitting = edit.map(|screen| Sitting::load(db, screen.table)).transpose()?;
            Ok((edit.zip(sitting.flatten()), db.ripe_litter(channel)?, wait))
        });
        match owed.await? {
            (Some((screen, sitting)), ..) => self.edit_board(channel, screen, sitting).await?,
            (None, Some(message), _) => self.sweep_up(channel, message).await?,
            (None, None, wait) => return Ok(wait.map_or(Step::Idle, Step::NotBefore)),
        }
        Ok(Step::Did)
    }

    async fn edit_board(
        &self,
        channel: ChannelId,
        screen: Screen,
        sitting: Sitting,
    ) -> Result<(), Stall> {
        let mut deleted = None;
        if let Some(id) = screen.message {
            let edit = async |sitting: &Sitting| {
                self.host
                    .platform
                    .edit(channel, id, &self.board_message(sitting), Urgency::Spare)
                    .await
            };
            let edited = match edit(&sitting).await {
                Err(Failure::Blocked) => edit(&sitting.nameless()).await,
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
        let note = move |desk: &Desk| {
            desk.db.edit_done(screen, desk.now)?;
            deleted.map_or(Ok(()), |id| desk.board_deleted(channel, id))
        };
        Ok(self.host.write(note).await?)
    }

    async fn sweep_up(&self, channel: ChannelId, message: MessageId) -> Result<(), Stall> {
        match self.host.platform.delete(channel, message).await {
            Err(failure) if !is_final(&failure) => Err(failure.into()),
            _ => Ok(self.host.write(move |desk| desk.db.delete_litter(channel, message)).await?),
        }
    }
}
