//! What the senders keep in memory about a channel's board message, so that it can be edited in
//! place. None of it outlasts a restart, and without it a move's board is simply posted anew.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{MutexGuard, RwLock, RwLockReadGuard, oneshot};

use crate::ids::{ChannelId, MessageId, Revision, TableId};
use crate::narrator::Pick;
use crate::platform::Responder;
use crate::sync::lock;
use crate::table::Table;
use crate::time::Timestamp;

/// How long a move or a pick waits for an earlier edit of the board to end.
const EDIT_PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_SWEEPS: Duration = Duration::from_secs(600);

/// A channel has an entry only while something is kept for it, or a task is using it.
#[derive(Default)]
pub struct LiveBoards {
    channels: Mutex<HashMap<ChannelId, Arc<LiveBoard>>>,
    swept_at: Mutex<Timestamp>,
}

#[derive(Default)]
pub struct LiveBoard {
    /// Each press holds a read lock from before its commit until it has stored its handle.
    presses: RwLock<()>,
    /// Held for each edit, so that none overtakes another.
    editing: tokio::sync::Mutex<()>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    handle: Option<PressHandle>,
    pick: Option<(TableId, Revision, Pick)>,
    wants_new_message: bool,
}

/// A button press's responder, which can edit the board outside the rate limit.
pub struct PressHandle {
    message: MessageId,
    pub responder: Arc<dyn Responder>,
    expires_at: Timestamp,
    /// Dropping this tells the press to stop waiting for a board.
    waiting: Option<oneshot::Sender<()>>,
}

pub struct LiveBoardRef<'a> {
    all: &'a LiveBoards,
    channel: ChannelId,
    /// `None` only while this is dropped.
    board: Option<Arc<LiveBoard>>,
}

impl LiveBoards {
    pub fn get(&self, channel: ChannelId) -> LiveBoardRef<'_> {
        let board = Some(lock(&self.channels).entry(channel).or_default().clone());
        LiveBoardRef { all: self, channel, board }
    }

    /// Now and then drops the handles that have expired, such as those of abandoned games.
    pub fn sweep(&self, now: Timestamp) {
        let mut swept_at = lock(&self.swept_at);
        if now.distance(*swept_at) >= BETWEEN_SWEEPS {
            *swept_at = now;
            lock(&self.channels).retain(|_, board| {
                lock(&board.state).handle.take_if(|handle| handle.expires_at <= now);
                !is_unused(board)
            });
        }
    }
}

impl Deref for LiveBoardRef<'_> {
    type Target = LiveBoard;

    fn deref(&self) -> &LiveBoard {
        self.board.as_ref().expect("it has not been dropped")
    }
}

impl Drop for LiveBoardRef<'_> {
    fn drop(&mut self) {
        let mut all = lock(&self.all.channels);
        // Drop under the lock, so that the last of several references sees a count of one.
        self.board = None;
        if all.get(&self.channel).is_some_and(is_unused) {
            all.remove(&self.channel);
        }
    }
}

fn is_unused(board: &Arc<LiveBoard>) -> bool {
    Arc::strong_count(board) == 1
        && matches!(
            *lock(&board.state),
            State { handle: None, pick: None, wants_new_message: false }
        )
}

impl LiveBoard {
    pub async fn begin_press(&self) -> RwLockReadGuard<'_, ()> {
        self.presses.read().await
    }

    /// Returns once every press in progress has stored its handle.
    pub async fn wait_for_presses(&self) {
        drop(self.presses.write().await);
    }

    /// Locks the board for an edit. `None` if an earlier edit takes too long.
    pub async fn begin_edit(&self) -> Option<MutexGuard<'_, ()>> {
        tokio::time::timeout(EDIT_PATIENCE, self.editing.lock()).await.ok()
    }

    /// Stores a press's handle. The receiver resolves when it is used, replaced or given up.
    pub fn keep_handle(
        &self,
        message: MessageId,
        responder: Arc<dyn Responder>,
        expires_at: Timestamp,
    ) -> oneshot::Receiver<()> {
        let (waiting, released) = oneshot::channel();
        lock(&self.state).handle =
            Some(PressHandle { message, responder, expires_at, waiting: Some(waiting) });
        released
    }

    /// The unexpired handle for this message, if any. Its press waits until the result is dropped.
    pub fn use_handle(&self, message: MessageId, now: Timestamp) -> Option<PressHandle> {
        let handle = &mut lock(&self.state).handle;
        handle.take_if(|handle| handle.message != message || handle.expires_at <= now);
        handle.as_mut().map(|handle| PressHandle {
            responder: handle.responder.clone(),
            waiting: handle.waiting.take(),
            ..*handle
        })
    }

    pub fn give_up_handle(&self) {
        lock(&self.state).handle = None;
    }

    /// What the player to move has picked on the board's own keys.
    pub fn pick(&self, table: &Table) -> Option<Pick> {
        let (id, revision, pick) = lock(&self.state).pick?;
        ((id, revision) == (table.id, table.revision)).then_some(pick)
    }

    pub fn set_pick(&self, table: &Table, pick: Option<Pick>) {
        lock(&self.state).pick = pick.map(|pick| (table.id, table.revision, pick));
    }

    /// Has the next board posted as a new message.
    pub fn want_new_message(&self) {
        lock(&self.state).wants_new_message = true;
    }

    pub fn wants_new_message(&self) -> bool {
        lock(&self.state).wants_new_message
    }

    /// Forgets everything, when the board moves to a new message or its channel is deleted.
    pub fn reset(&self) {
        *lock(&self.state) = State::default();
    }
}
