//! Sends each channel its outbox. Channels never wait for each other.

pub mod live_board;

use std::collections::{HashMap, HashSet};
use std::panic::AssertUnwindSafe;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use sha2::{Digest, Sha256};
use tokio::sync::oneshot;

use self::live_board::{LiveBoardRef, LiveBoards};
use crate::app::{self, Notice};
use crate::chat::bot::Bot;
use crate::chat::press::Press;
use crate::ids::{ChannelId, MessageId, NoticeId};
use crate::platform::{Failure, Message, Post, Urgency};
use crate::sync::lock;
use crate::time::Timestamp;

const FIRST_RETRY: Duration = Duration::from_millis(500);
/// The wait doubles this many times, to about a minute.
const DOUBLINGS: u32 = 7;

/// How many times, and for how long, a reply or reaction waits for its board's id to be saved.
pub const BOARD_WAITS: usize = 20;
pub const BOARD_WAIT: Duration = Duration::from_millis(25);

/// Each channel has a task for each lane, so that nothing slow delays a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// Boards, and then notices.
    Boards,
    /// Edits, deletions and the daily puzzle.
    Background,
    Tournaments,
}

impl Lane {
    const ALL: [Self; 3] = [Self::Boards, Self::Background, Self::Tournaments];
}

/// A lane with no work and no failures has no entry.
#[derive(Default)]
struct LaneState {
    running: bool,
    /// The outbox has changed since the running task last read it.
    dirty: bool,
    failures: u32,
    retry_at: Timestamp,
    /// The platform refused. Retrying in a loop would get the bot banned, so the lane waits
    /// until someone uses the channel.
    paused: bool,
    /// The lane's next item is not due yet.
    held: bool,
    /// Dropped, to wake the waiters, once the lane is empty or a send has failed.
    watchers: Vec<oneshot::Sender<()>>,
}

#[derive(Default)]
pub struct Senders {
    lanes: Mutex<HashMap<(ChannelId, Lane), LaneState>>,
    /// Channels that may hold a board which was posted but never confirmed in the store.
    unconfirmed: Mutex<HashSet<ChannelId>>,
    /// Channels in which the platform has forbidden a post since someone last used them.
    refused: Mutex<HashSet<ChannelId>>,
    pub live_boards: LiveBoards,
    boards_posted: AtomicU64,
}

/// A notice in a channel's outbox.
#[derive(Clone, Copy, Debug)]
pub struct PendingNotice {
    pub channel: ChannelId,
    pub id: NoticeId,
    pub notice: Notice,
}

/// One of the bot's latest messages in a channel, known by its buttons.
pub struct Prompt {
    pub id: MessageId,
    pub presses: Vec<Press>,
}

pub type Edits = Vec<(MessageId, Message)>;

/// An edit for each prompt that has a button for which `in_place_of` gives a new message.
pub fn edits(prompts: &[Prompt], in_place_of: impl Fn(&Press) -> Option<Message>) -> Edits {
    let edit = |it: &Prompt| Some((it.id, it.presses.iter().find_map(&in_place_of)?));
    prompts.iter().filter_map(edit).collect()
}

pub enum Step {
    Sent,
    Idle,
    NotBefore(Timestamp),
}

#[derive(Debug)]
pub enum SendError {
    Platform(Failure),
    App(app::Error),
}

impl From<Failure> for SendError {
    fn from(failure: Failure) -> Self {
        Self::Platform(failure)
    }
}

impl From<app::Error> for SendError {
    fn from(error: app::Error) -> Self {
        Self::App(error)
    }
}

impl Senders {
    /// Marks the channel as perhaps holding an unconfirmed board. True if it was already marked.
    pub fn mark_unconfirmed(&self, channel: ChannelId) -> bool {
        !lock(&self.unconfirmed).insert(channel)
    }

    pub fn mark_confirmed(&self, channel: ChannelId) {
        lock(&self.unconfirmed).remove(&channel);
    }

    pub fn forget(&self, channel: ChannelId) {
        self.mark_confirmed(channel);
        lock(&self.refused).remove(&channel);
        self.live_boards.get(channel).reset();
        let mut lanes = lock(&self.lanes);
        for lane in Lane::ALL {
            if lanes.get(&(channel, lane)).is_some_and(|state| !state.running) {
                lanes.remove(&(channel, lane));
            }
        }
    }

    /// Waits until the channel's posts are made or have failed.
    pub async fn wait_for_posts(&self, channel: ChannelId, patience: Duration) {
        self.wait_for(channel, &[Lane::Boards, Lane::Tournaments], patience).await;
    }

    /// Waits for the channel's posts. True if one was forbidden.
    pub async fn is_refused(&self, channel: ChannelId, patience: Duration) -> bool {
        self.wait_for_posts(channel, patience).await;
        lock(&self.refused).contains(&channel)
    }

    /// Waits until the channel's edits, deletions and daily puzzle are made or have failed.
    pub async fn wait_for_background(&self, channel: ChannelId, patience: Duration) {
        self.wait_for(channel, &[Lane::Background], patience).await;
    }

    async fn wait_for(&self, channel: ChannelId, lanes: &[Lane], patience: Duration) {
        let watch = |&lane| {
            let (watcher, ended) = oneshot::channel();
            let mut lanes = lock(&self.lanes);
            lanes
                .get_mut(&(channel, lane))
                .filter(|state| state.running || state.held)?
                .watchers
                .push(watcher);
            Some(ended)
        };
        let ended = join_all(lanes.iter().filter_map(watch));
        let _ = tokio::time::timeout(patience, ended).await;
    }

    pub fn is_posting(&self, channel: ChannelId) -> bool {
        lock(&self.lanes).get(&(channel, Lane::Boards)).is_some_and(|state| state.running)
    }

    pub fn keeps_failing(&self, channel: ChannelId) -> bool {
        lock(&self.lanes).get(&(channel, Lane::Boards)).is_some_and(|state| state.failures >= 3)
    }

    pub fn count_board(&self) {
        self.boards_posted.fetch_add(1, Ordering::Relaxed);
    }

    pub fn boards_posted(&self) -> u64 {
        self.boards_posted.load(Ordering::Relaxed)
    }

    /// In how many channels the last board or notice failed.
    pub fn stuck_channels(&self) -> u64 {
        let lanes = lock(&self.lanes);
        let stuck =
            lanes.iter().filter(|((_, lane), state)| *lane == Lane::Boards && state.failures > 0);
        stuck.count() as u64
    }
}

impl Bot {
    pub(super) fn live_board(&self, channel: ChannelId) -> LiveBoardRef<'_> {
        self.shared.senders.live_boards.get(channel)
    }

    /// Has each of the channel's lanes look at the outbox.
    pub(super) fn wake_sender(&self, channel: ChannelId) {
        let mut lanes = lock(&self.shared.senders.lanes);
        for lane in Lane::ALL {
            let state = lanes.entry((channel, lane)).or_default();
            if state.running {
                state.dirty = true;
            } else if !state.paused {
                (state.running, state.held) = (true, false);
                self.app.tasks().spawn(self.clone().run_lane(channel, lane));
            }
        }
    }

    /// Resumes paused lanes when someone uses the channel, since a permission may be back.
    pub(super) fn unpause_sender(&self, channel: ChannelId) {
        lock(&self.shared.senders.refused).remove(&channel);
        let mut lanes = lock(&self.shared.senders.lanes);
        let unpause = |lane| {
            lanes.get_mut(&(channel, lane)).is_some_and(|state| std::mem::take(&mut state.paused))
        };
        let were_paused = Lane::ALL.map(unpause);
        drop(lanes);
        if were_paused.contains(&true) {
            self.wake_sender(channel);
        }
    }

    async fn run_lane(self, channel: ChannelId, lane: Lane) {
        loop {
            let step = AssertUnwindSafe(self.step(channel, lane)).catch_unwind().await;
            let step = step.unwrap_or_else(|_| Err(app::Error::Panicked.into()));
            if !self.should_continue(channel, lane, step) {
                return;
            }
        }
    }

    /// Updates the lane's state after a step, and says whether to take another now.
    fn should_continue(
        &self,
        channel: ChannelId,
        lane: Lane,
        step: Result<Step, SendError>,
    ) -> bool {
        let mut lanes = lock(&self.shared.senders.lanes);
        let state = lanes.entry((channel, lane)).or_default();
        let was_dirty = std::mem::take(&mut state.dirty);
        match step {
            Ok(step) if was_dirty || matches!(step, Step::Sent) => {
                state.failures = 0;
                return true;
            }
            Ok(Step::NotBefore(at)) => {
                (state.running, state.held, state.failures) = (false, true, 0);
                self.app.notify_at(channel, at);
            }
            Ok(_) => drop(lanes.remove(&(channel, lane))),
            Err(error) => self.back_off(channel, lane, state, &error),
        }
        false
    }

    /// Pauses a lane that has failed, or schedules its retry.
    fn back_off(&self, channel: ChannelId, lane: Lane, state: &mut LaneState, error: &SendError) {
        let now = self.app.now();
        state.running = false;
        state.watchers.clear();
        state.paused = match error {
            SendError::Platform(failure) => is_final(failure),
            SendError::App(error) => matches!(error, app::Error::Panicked),
        };
        if !state.paused {
            // An early attempt, caused by a request, must not lengthen the backoff.
            // A `retry_at` beyond the longest wait is ignored: the system clock has gone back.
            if state.retry_at > now && state.retry_at <= now + FIRST_RETRY * (1 << DOUBLINGS) {
                state.failures = state.failures.max(1);
                return;
            }
            // Jitter keeps channels that failed together from all retrying together.
            let wait = FIRST_RETRY * (1 << state.failures.min(DOUBLINGS));
            state.retry_at = now + wait.mul_f32(rand::random_range(0.5..=1.0));
            self.app.notify_at(channel, state.retry_at);
        }
        state.failures += 1;
        let is_waiting = matches!(error, SendError::Platform(Failure::Busy));
        if state.failures == 1 && lane != Lane::Background && !is_waiting {
            let next = if state.paused { "when someone next acts there" } else { "shortly" };
            tracing::warn!("cannot post in channel {channel}, trying again {next}: {error:?}");
        }
    }

    /// Posts a message at once. `key` makes its nonce, and must be unique in the channel.
    pub(super) async fn post(
        &self,
        channel: ChannelId,
        message: Message,
        key: &str,
    ) -> Result<MessageId, Failure> {
        self.post_with(Urgency::High, channel, message, key).await
    }

    pub(super) async fn post_with(
        &self,
        urgency: Urgency,
        channel: ChannelId,
        message: Message,
        key: &str,
    ) -> Result<MessageId, Failure> {
        let post = Post { message, nonce: nonce(channel, key), reply_to: None, urgency };
        let posted = self.shared.platform.post(channel, &post).await;
        if posted == Err(Failure::Forbidden) {
            lock(&self.shared.senders.refused).insert(channel);
        }
        posted
    }

    /// Returns `None` if there is no message, or the platform refuses it for good. A game can do
    /// without a notice, so the caller then drops it.
    pub(super) async fn post_notice(
        &self,
        pending: PendingNotice,
        message: Option<Message>,
    ) -> Result<Option<MessageId>, Failure> {
        let Some(message) = message else { return Ok(None) };
        match self.post(pending.channel, message, &format!("{pending:?}")).await {
            Err(failure) if !is_final(&failure) => Err(failure),
            posted => Ok(posted.ok()),
        }
    }

    /// The bot's recent message that has this button. It finds a post whose id the bot was not told.
    pub(super) async fn find_post(
        &self,
        channel: ChannelId,
        button: Press,
    ) -> Result<Option<MessageId>, Failure> {
        let (recent, id) =
            (self.shared.platform.recent(channel, Urgency::Low).await?, button.to_string());
        Ok(recent.into_iter().find(|posted| posted.buttons.contains(&id)).map(|posted| posted.id))
    }

    pub(super) async fn delete(
        &self,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<(), SendError> {
        match self.shared.platform.delete(channel, message).await {
            Err(failure) if !is_final(&failure) => Err(failure.into()),
            _ => Ok(self.app.delete_done(channel, message).await?),
        }
    }
}

/// Whether a retry would fail too. A deleted channel is handled in `routes/outbox.rs`.
pub fn is_final(failure: &Failure) -> bool {
    !matches!(failure, Failure::Unavailable(_) | Failure::Busy | Failure::ChannelGone)
}

/// A platform drops a second post with the same nonce, so a post is safe to retry.
pub fn nonce(channel: ChannelId, key: &str) -> String {
    let digest = Sha256::digest(format!("{channel} {key}"));
    digest[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}
