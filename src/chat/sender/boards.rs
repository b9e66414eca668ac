//! Posting a table's current board, exactly once.

use std::sync::atomic::Ordering;

use super::{SendError, Step, is_final};
use crate::chat::Bot;
use crate::chat::press::Press;
use crate::chat::show::board::BoardSnapshot;
use crate::host::{self, lock};
use crate::ids::{ChannelId, MessageId, Revision};
use crate::platform::{Failure, Posted};
use crate::store::{self, BoardDelivery};
use crate::table::Table;

/// The revision that a message shows, if it is one of this table's boards.
fn revision_shown(posted: &Posted, table: &Table) -> Option<Revision> {
    posted.buttons.iter().find_map(|id| match Press::parse(id)? {
        Press::Tap { table: id, revision, .. } | Press::Watch { table: id, revision } => {
            (id == table.id).then_some(revision)
        }
        Press::Replay { table: id } => (id == table.id).then_some(table.revision),
        _ => None,
    })
}

impl Bot {
    pub(super) async fn send_board_or_notice(&self, channel: ChannelId) -> Result<Step, SendError> {
        let owed = self.host.store.read(move |db| -> store::Result<_> {
            let board = db.board_owed(channel)?;
            let snapshot =
                board.map(|delivery| BoardSnapshot::load(db, delivery.table)).transpose()?;
            Ok((board.zip(snapshot.flatten()), db.next_notice(channel)?))
        });
        match owed.await? {
            (Some((delivery, snapshot)), _) => self.send_board(channel, delivery, snapshot).await?,
            (None, Some((id, notice))) => self.send_notice(channel, id, notice).await?,
            (None, None) => {
                lock(&self.shared.senders.doubtful).remove(&channel);
                return Ok(Step::Idle);
            }
        }
        Ok(Step::Did)
    }

    async fn send_board(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        snapshot: BoardSnapshot,
    ) -> Result<(), SendError> {
        // Until the post is noted in the store, nobody knows whether it was made.
        let was_doubtful = !lock(&self.shared.senders.doubtful).insert(channel);
        let strays = if was_doubtful {
            self.stray_boards(channel, delivery, &snapshot.table).await?
        } else {
            Vec::new()
        };
        let current = strays.iter().find(|&&(_, revision)| revision == snapshot.table.revision);
        let is_adopted = current.is_some();
        let message = match current {
            Some(&(message, _)) => message,
            None => self.post_board(channel, delivery, snapshot).await?,
        };
        let note = move |tx: &host::Transaction| {
            for (stray, _) in strays.into_iter().filter(|&(stray, _)| stray != message) {
                tx.db.add_pending_delete(channel, stray)?;
            }
            // It was drawn a while ago, with that moment's crowd and countdown.
            if is_adopted {
                tx.db.want_edit(delivery.table)?;
            }
            tx.board_posted(channel, delivery, message)
        };
        self.host.write(note).await?;
        lock(&self.shared.senders.doubtful).remove(&channel);
        Ok(())
    }

    /// The table's boards that were posted but never noted. A nonce lasts only a few minutes.
    async fn stray_boards(
        &self,
        channel: ChannelId,
        delivery: BoardDelivery,
        table: &Table,
    ) -> Result<Vec<(MessageId, Revision)>, Failure> {
        let recent = match self.host.platform.recent(channel).await {
            // If only looking keeps failing, the nonce must do.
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
        snapshot: BoardSnapshot,
    ) -> Result<MessageId, Failure> {
        let what = ("board", delivery.table, delivery.edition, snapshot.table.started_at);
        let posted = match self.post(channel, self.board_message(&snapshot), what).await {
            // A name that the server's moderation dislikes must not stop the game.
            Err(Failure::Blocked) => {
                self.post(channel, self.board_message(&snapshot.nameless()), what).await
            }
            posted => posted,
        };
        match &posted {
            Ok(_) => drop(self.shared.senders.boards_posted.fetch_add(1, Ordering::Relaxed)),
            Err(Failure::Unavailable(_)) => {}
            Err(_) => drop(lock(&self.shared.senders.doubtful).remove(&channel)),
        }
        posted
    }

    pub(super) fn board_message(&self, snapshot: &BoardSnapshot) -> crate::platform::Message {
        snapshot.message(self.host.time.now(), self.host.platform.reads_messages())
    }
}
