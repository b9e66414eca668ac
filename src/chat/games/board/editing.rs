//! Editing a board in place: for a move if it is the last message, for a pick, or for the crowd.

use super::message;
use super::posting::urgency_of;
use crate::app::games::boards::{BoardDelivery, BoardSnapshot};
use crate::chat::bot::Bot;
use crate::chat::sender::live_board::LiveBoard;
use crate::chat::sender::{SendError, is_final};
use crate::ids::{ChannelId, MessageId};
use crate::platform::{Failure, Message, Urgency};

impl Bot {
    /// Shows a new position by editing the board. `None` if it has to be posted instead.
    /// The end of a game is always posted, since an edit notifies nobody.
    pub(in crate::chat) async fn edit_in_place(
        &self,
        live: &LiveBoard,
        delivery: BoardDelivery,
        snapshot: &BoardSnapshot,
    ) -> Option<MessageId> {
        let id = delivery.message.filter(|_| snapshot.table.is_running())?;
        let _editing = live.begin_edit().await?;
        let channel = snapshot.table.place.channel;
        if live.wants_new_message() || !self.shared.platform.is_last(channel, id).await {
            return None;
        }
        self.edit_board(live, id, snapshot, urgency_of(&snapshot.table)).await.ok().map(|()| id)
    }

    /// The caller must hold [`LiveBoard::begin_edit`]. For a pick or the crowd it must read
    /// `snapshot` after taking that lock, or the edit could show an older position.
    pub(in crate::chat) async fn edit_board(
        &self,
        live: &LiveBoard,
        id: MessageId,
        snapshot: &BoardSnapshot,
        urgency: Urgency,
    ) -> Result<(), Failure> {
        let (channel, pick) = (snapshot.table.place.channel, live.pick(&snapshot.table));
        let edit = async |snapshot: &BoardSnapshot| {
            self.edit_message(live, channel, id, &self.board_message(snapshot, pick), urgency).await
        };
        let edited = match edit(snapshot).await {
            Err(Failure::Blocked) => edit(&message::anonymous(snapshot)).await,
            edited => edited,
        };
        // An unanswered edit may still land on top of a later one, so post the next board anew.
        if let Err(Failure::Unavailable(_)) = edited {
            live.want_new_message();
        }
        edited
    }

    /// Edits through a press's handle if there is one, since that is not rate limited.
    async fn edit_message(
        &self,
        live: &LiveBoard,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
        urgency: Urgency,
    ) -> Result<(), Failure> {
        if let Some(handle) = live.use_handle(id, self.app.now()) {
            match handle.responder.edit_pressed(message).await {
                edited @ (Ok(()) | Err(Failure::Blocked)) => return edited,
                Err(unanswered @ Failure::Unavailable(_)) => {
                    live.give_up_handle();
                    return Err(unanswered);
                }
                Err(_) => live.give_up_handle(),
            }
        }
        self.shared.platform.edit(channel, id, message, urgency).await
    }

    pub(in crate::chat) async fn redraw_crowd(&self, channel: ChannelId) -> Result<(), SendError> {
        let live = self.live_board(channel);
        let _editing = live.begin_edit().await.ok_or(Failure::Busy)?;
        let Some((delivery, snapshot)) = self.app.pending_edit(channel).await? else {
            return Ok(());
        };
        let mut was_gone = false;
        if let Some(id) = delivery.message {
            match self.edit_board(&live, id, &snapshot, Urgency::Low).await {
                Err(Failure::MessageGone) => was_gone = true,
                Err(Failure::Rejected(why)) => {
                    tracing::warn!("An edit in channel {channel} was refused: {why}");
                }
                Err(failure) if !is_final(&failure) => return Err(failure.into()),
                _ => {}
            }
        }
        Ok(self.app.edit_done(channel, delivery, was_gone).await?)
    }
}
