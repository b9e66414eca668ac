//! Answering a button press on a board by editing that board.

use std::time::Duration;

use tokio::sync::oneshot;

use crate::app;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::sender::live_board::LiveBoard;
use crate::ids::{MessageId, Revision, TableId};
use crate::narrator::Pick;
use crate::platform::{InteractionKind, Urgency};

/// How long a press waits to be answered with the new board. The computer may take a second
/// of this. After it the press is acknowledged, and the board follows through its handle.
const BOARD_PATIENCE: Duration = Duration::from_millis(1400);

impl CommandContext {
    /// Runs `act`. If `has_moved` says that it moved, and it came from a press on the board,
    /// gives the sender the press's handle, to answer with the new board.
    pub async fn move_on_board<T>(
        &self,
        act: impl Future<Output = app::Result<T>>,
        has_moved: impl FnOnce(&T) -> bool,
    ) -> Result<T> {
        let live = self.bot.live_board(self.actor().place.channel);
        let press = live.begin_press().await;
        let outcome = act.await?;
        let mut released = None;
        if has_moved(&outcome) {
            if !self.actor().bot_lacks_for_boards().is_empty() {
                // Post instead of editing, so that the missing permission shows up now.
                live.want_new_message();
            } else if let Some(message) = self.pressed_in_public() {
                released = self.lend_handle(&live, message);
            }
        }
        drop(press);
        if let Some(released) = released {
            let _ = tokio::time::timeout(BOARD_PATIENCE, released).await;
        }
        Ok(outcome)
    }

    /// Shows a player's pick on the board itself, or with `None` takes it back.
    /// False for an onlooker, and where the board cannot be changed just now.
    pub async fn pick_on_board(
        &self,
        id: TableId,
        revision: Revision,
        pick: Option<Pick>,
    ) -> Result<bool> {
        // Where each person has their own side, the keys' arrows cannot be shared.
        let pressed = self.pressed_in_public().filter(|_| !self.platform().keeps_boards_in_view());
        let Some(message) = pressed else { return Ok(false) };
        let live = self.bot.live_board(self.actor().place.channel);
        let Some(editing) = live.begin_edit().await else { return Ok(false) };
        let Some(snapshot) = self.api.board_to_pick_on(id, revision, message).await? else {
            return Ok(false);
        };
        live.set_pick(&snapshot.table, pick);
        self.lend_handle(&live, message);
        let edited = self.bot.edit_board(&live, message, &snapshot, Urgency::High).await;
        drop(editing);
        if let Err(failure) = &edited {
            live.set_pick(&snapshot.table, None);
            self.stop_clock_after(failure).await;
        }
        Ok(edited.is_ok())
    }

    /// Makes the channel's next board a new message, even if the old board could be edited.
    pub fn want_new_board_message(&self) {
        self.bot.live_board(self.actor().place.channel).want_new_message();
    }

    fn pressed_in_public(&self) -> Option<MessageId> {
        match self.kind {
            InteractionKind::Press { message, private: false, .. } => Some(message),
            _ => None,
        }
    }

    fn lend_handle(&self, live: &LiveBoard, message: MessageId) -> Option<oneshot::Receiver<()>> {
        let expires_at = self.now() + self.responder.edits_pressed_for()?;
        Some(live.keep_handle(message, self.responder.clone(), expires_at))
    }
}
