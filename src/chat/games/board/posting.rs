//! Showing a table's current board, exactly once.

use std::time::Duration;

use super::message;
use crate::app::games::boards::{BoardDelivery, BoardSnapshot, PostedBoard};
use crate::chat::bot::Bot;
use crate::chat::press::Press;
use crate::chat::sender::{SendError, is_final};
use crate::ids::{ChannelId, MessageId, Revision};
use crate::narrator::Pick;
use crate::platform::{Failure, Message, Posted, Urgency};
use crate::table::Table;

/// If sending takes longer than this, the board is edited to correct its countdown.
const COUNTDOWN_SLACK: Duration = Duration::from_secs(2);

impl Bot {
    /// Edits the board in place if it can, and otherwise posts it.
    pub(in crate::chat) async fn send_board(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        snapshot: BoardSnapshot,
    ) -> Result<(), SendError> {
        let began_at = self.app.now();
        self.shared.senders.live_boards.sweep(began_at);
        let live = self.live_board(channel);
        live.wait_for_presses().await;
        // Until the post is confirmed in the store, a retry cannot know whether it was made.
        let may_be_posted = self.shared.senders.mark_unconfirmed(channel);
        let edited =
            if may_be_posted { None } else { self.edit_in_place(&live, delivery, &snapshot).await };
        let mut board = match edited {
            Some(message) => PostedBoard { delivery, message, is_stale: false, strays: Vec::new() },
            None => {
                live.reset();
                let posted = self.find_or_post_board(channel, delivery, &snapshot, may_be_posted);
                posted.await.inspect_err(|_| live.want_new_message())?
            }
        };
        if !board.is_stale {
            self.shared.senders.count_board();
        }
        let was_slow = self.app.now().since(began_at) > COUNTDOWN_SLACK;
        board.is_stale |=
            was_slow && snapshot.table.is_running() && snapshot.table.clock.is_timed();
        self.app.board_posted(channel, board).await?;
        self.shared.senders.mark_confirmed(channel);
        Ok(())
    }

    /// If an earlier try may have posted the board, this looks for it before posting another.
    async fn find_or_post_board(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        snapshot: &BoardSnapshot,
        may_be_posted: bool,
    ) -> Result<PostedBoard, Failure> {
        // A restored game's later boards are still in the channel, and must stay as they are.
        let strays = if may_be_posted && !snapshot.table.is_restored {
            self.stray_boards(channel, delivery, &snapshot.table).await?
        } else {
            Vec::new()
        };
        let found = strays.iter().find(|&&(_, revision)| revision == snapshot.table.revision);
        let (message, was_found) = match found {
            Some(&(message, _)) => (message, true),
            None => (self.post_board(channel, delivery, snapshot).await?, false),
        };
        let strays = strays.into_iter().map(|(id, _)| id).filter(|&id| id != message).collect();
        Ok(PostedBoard { delivery, message, is_stale: was_found, strays })
    }

    /// Finds boards that were posted but never saved, since their nonce may have expired.
    async fn stray_boards(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        table: &Table,
    ) -> Result<Vec<(MessageId, Revision)>, Failure> {
        let recent = match self.shared.platform.recent(channel, Urgency::High).await {
            // If the channel cannot be listed, only the nonce prevents a second board.
            Err(failure) if is_final(&failure) || self.shared.senders.keeps_failing(channel) => {
                Vec::new()
            }
            recent => recent?,
        };
        let newer = recent.iter().filter(|posted| Some(posted.id) > delivery.message);
        Ok(newer.filter_map(|posted| Some((posted.id, revision_shown(posted, table)?))).collect())
    }

    async fn post_board(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        snapshot: &BoardSnapshot,
    ) -> Result<MessageId, Failure> {
        // The start time keeps the nonce unique if a new database reuses the same ids.
        let Table { id, started_at, .. } = snapshot.table;
        let key = &format!("board {id} {} {}", delivery.boards_queued, started_at.0);
        let post = async |snapshot: &BoardSnapshot| {
            self.post_with(
                urgency_of(&snapshot.table),
                channel,
                self.board_message(snapshot, None),
                key,
            )
            .await
        };
        let posted = match post(snapshot).await {
            // A name that the server's moderation blocks must not stop the game.
            Err(Failure::Blocked) => post(&message::anonymous(snapshot)).await,
            posted => posted,
        };
        // Only a clear refusal proves that the board was not posted.
        if !matches!(posted, Ok(_) | Err(Failure::Unavailable(_))) {
            self.shared.senders.mark_confirmed(channel);
        }
        posted
    }

    pub(in crate::chat) fn board_message(
        &self,
        snapshot: &BoardSnapshot,
        pick: Option<Pick>,
    ) -> Message {
        message::message(snapshot, pick, self.app.now(), &*self.shared.platform)
    }
}

/// A running exhibition waits when the rate limit is near. Its last board does not, since
/// people's first may be behind it.
pub fn urgency_of(table: &Table) -> Urgency {
    if table.is_exhibition() && table.is_running() { Urgency::Low } else { Urgency::High }
}

/// The revision that a message shows, if it is one of this table's boards.
fn revision_shown(posted: &Posted, table: &Table) -> Option<Revision> {
    posted.buttons.iter().find_map(|id| match Press::parse(id)? {
        Press::Tap { table: id, revision, .. } | Press::Watch { table: id, revision } => {
            (id == table.id).then_some(revision)
        }
        // Only a game's last board has this button.
        Press::Replay { table: id } => (id == table.id).then_some(table.revision),
        _ => None,
    })
}
