//! Sends each channel what the store says it is owed. Channels never wait for each other.

mod background;
mod boards;
mod notices;
mod tournaments;

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::panic::AssertUnwindSafe;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use sha2::{Digest, Sha256};

use super::Bot;
use crate::host::{self, lock};
use crate::ids::{ChannelId, MessageId};
use crate::platform::{Failure, Message, Post, TEXT_LIMIT, Urgency};
use crate::store;
use crate::time::Timestamp;
use crate::words::shorten;

const FIRST_RETRY: Duration = Duration::from_millis(500);
/// The wait doubles this many times, to about a minute.
const DOUBLINGS: u32 = 7;

/// A channel's work is done in lanes, so that nothing slow ever stands before a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Lane {
    Boards,
    Background,
    Tournaments,
}

impl Lane {
    const ALL: [Self; 3] = [Self::Boards, Self::Background, Self::Tournaments];
}

#[derive(Default)]
struct LaneState {
    running: bool,
    /// More may be owed than the running task has seen.
    again: bool,
    failures: u32,
    retry_at: Timestamp,
    /// The platform said no. Asking again in a loop would get the bot banned.
    shut_out: bool,
}

#[derive(Default)]
pub struct Senders {
    lanes: Mutex<HashMap<(ChannelId, Lane), LaneState>>,
    /// Channels that may hold a board which the store does not know of.
    doubtful: Mutex<HashSet<ChannelId>>,
    boards_posted: AtomicU64,
}

enum Step {
    Did,
    Idle,
    NotBefore(Timestamp),
}

#[derive(Debug)]
enum SendError {
    Platform(Failure),
    Host(host::Error),
}

impl From<Failure> for SendError {
    fn from(failure: Failure) -> Self {
        Self::Platform(failure)
    }
}

impl From<host::Error> for SendError {
    fn from(error: host::Error) -> Self {
        Self::Host(error)
    }
}

impl From<store::Error> for SendError {
    fn from(error: store::Error) -> Self {
        Self::Host(error.into())
    }
}

/// The same each time that `what` is posted in `channel`, in any process.
pub fn nonce(channel: ChannelId, what: impl Debug) -> String {
    let digest = Sha256::digest(format!("{channel} {what:?}"));
    digest[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Whether trying again would fail again, for a message that the game can do without.
fn is_final(failure: &Failure) -> bool {
    !matches!(failure, Failure::Unavailable(_) | Failure::Busy | Failure::ChannelGone)
}

impl Senders {
    pub fn doubt(&self, channel: ChannelId) {
        lock(&self.doubtful).insert(channel);
    }

    pub fn forget(&self, channel: ChannelId) {
        lock(&self.doubtful).remove(&channel);
        let mut lanes = lock(&self.lanes);
        for lane in Lane::ALL {
            if lanes.get(&(channel, lane)).is_some_and(|state| !state.running) {
                lanes.remove(&(channel, lane));
            }
        }
    }

    pub fn is_posting(&self, channel: ChannelId) -> bool {
        lock(&self.lanes).get(&(channel, Lane::Boards)).is_some_and(|state| state.running)
    }

    fn keeps_failing(&self, channel: ChannelId) -> bool {
        lock(&self.lanes).get(&(channel, Lane::Boards)).is_some_and(|state| state.failures >= 3)
    }

    /// How many boards have been posted, and in how many channels the last one failed.
    pub fn figures(&self) -> (u64, u64) {
        let lanes = lock(&self.lanes);
        let stuck =
            lanes.iter().filter(|((_, lane), state)| *lane == Lane::Boards && state.failures > 0);
        (self.boards_posted.load(Ordering::Relaxed), stuck.count() as u64)
    }
}

impl Bot {
    pub(super) fn send_owed(&self, channel: ChannelId) {
        let mut lanes = lock(&self.shared.senders.lanes);
        for lane in Lane::ALL {
            let state = lanes.entry((channel, lane)).or_default();
            if state.running {
                state.again = true;
            } else if !state.shut_out {
                state.running = true;
                self.host.tasks.spawn(self.clone().run_lane(channel, lane));
            }
        }
    }

    /// Someone has acted in the channel, so a door that was shut may be open again.
    pub(super) fn try_again(&self, channel: ChannelId) {
        let mut lanes = lock(&self.shared.senders.lanes);
        let reopen = |lane| {
            lanes.get_mut(&(channel, lane)).is_some_and(|state| std::mem::take(&mut state.shut_out))
        };
        let reopened = Lane::ALL.map(reopen);
        drop(lanes);
        if reopened.contains(&true) {
            self.send_owed(channel);
        }
    }

    async fn step(&self, channel: ChannelId, lane: Lane) -> Result<Step, SendError> {
        let step = match lane {
            Lane::Boards => self.send_board_or_notice(channel).await,
            Lane::Background => self.do_chore(channel).await,
            Lane::Tournaments => self.run_tournament(channel).await,
        };
        if let Err(SendError::Platform(Failure::ChannelGone)) = step {
            self.channel_gone(channel).await?;
            return Ok(Step::Idle);
        }
        step
    }

    async fn run_lane(self, channel: ChannelId, lane: Lane) {
        loop {
            let step = AssertUnwindSafe(self.step(channel, lane)).catch_unwind().await;
            let step = step.unwrap_or_else(|_| Err(store::Error::Panicked.into()));
            if !self.goes_on(channel, lane, step) {
                return;
            }
        }
    }

    /// Notes how a step went, and says whether to take another now.
    fn goes_on(&self, channel: ChannelId, lane: Lane, step: Result<Step, SendError>) -> bool {
        let mut lanes = lock(&self.shared.senders.lanes);
        let state = lanes.entry((channel, lane)).or_default();
        let again = std::mem::take(&mut state.again);
        let stall = match step {
            Ok(step) if again || matches!(step, Step::Did) => {
                state.failures = 0;
                return true;
            }
            Ok(step) => {
                lanes.remove(&(channel, lane));
                if let Step::NotBefore(at) = step {
                    self.host.remind(channel, at);
                }
                return false;
            }
            Err(stall) => stall,
        };
        let now = self.host.time.now();
        state.running = false;
        state.shut_out = match &stall {
            SendError::Platform(failure) => is_final(failure),
            SendError::Host(error) => matches!(error, host::Error::Store(store::Error::Panicked)),
        };
        if !state.shut_out {
            // A try that someone's act brought forward must not lengthen the next wait.
            if state.retry_at > now {
                state.failures = state.failures.max(1);
                return false;
            }
            // Channels that failed together must not all come back together.
            let wait = FIRST_RETRY * (1 << state.failures.min(DOUBLINGS));
            state.retry_at = now + wait.mul_f32(rand::random_range(0.5..=1.0));
            self.host.remind(channel, state.retry_at);
        }
        state.failures += 1;
        if state.failures == 1 && lane != Lane::Background {
            let next = if state.shut_out { "when someone next acts there" } else { "shortly" };
            tracing::warn!("cannot post in channel {channel}, trying again {next}: {stall:?}");
        }
        false
    }

    async fn post(
        &self,
        channel: ChannelId,
        mut message: Message,
        what: impl Debug,
    ) -> Result<MessageId, Failure> {
        message.text = shorten(&message.text, TEXT_LIMIT);
        let post =
            Post { message, nonce: nonce(channel, what), reply_to: None, urgency: Urgency::Needed };
        self.host.platform.post(channel, &post).await
    }
}
