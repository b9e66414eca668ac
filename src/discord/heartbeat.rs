//! When a shard sends a heartbeat, and what the answers prove.
//!
//! Discord asks for one about every 40 seconds. More are sent while people play, to notice silence
//! early, and before a flag falls: an answer comes behind the events that were already sent.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

const WHEN_QUIET_FOR: Duration = Duration::from_secs(3);
/// Discord allows a connection 120 frames a minute.
const SHORTEST_INTERVAL: Duration = Duration::from_secs(1);

/// How the rest of the bot asks one shard to hear from Discord.
pub struct RoundTrips {
    wanted_at: watch::Sender<Instant>,
    /// When the latest heartbeat that has been answered was sent.
    made_at: watch::Sender<Instant>,
}

impl Default for RoundTrips {
    fn default() -> Self {
        let now = Instant::now();
        Self { wanted_at: watch::Sender::new(now), made_at: watch::Sender::new(now) }
    }
}

impl RoundTrips {
    /// Returns once a heartbeat that was sent after this call has been answered.
    pub async fn make(&self) {
        let now = Instant::now();
        self.wanted_at.send_modify(|at| *at = now.max(*at));
        let _ = self.made_at.subscribe().wait_for(|&at| at >= now).await;
    }
}

/// The heartbeats of one connection.
pub struct Heartbeats<'a> {
    round_trips: &'a RoundTrips,
    wanted_at: watch::Receiver<Instant>,
    interval: Duration,
    sent_at: Instant,
    heard_at: Instant,
    /// `None` for one that was sent before the missed events had been replayed, and proves nothing.
    unanswered: VecDeque<Option<Instant>>,
}

impl<'a> Heartbeats<'a> {
    pub fn new(round_trips: &'a RoundTrips, interval: Duration) -> Self {
        let (wanted_at, sent_at) = (round_trips.wanted_at.subscribe(), Instant::now());
        Self {
            round_trips,
            wanted_at,
            interval,
            sent_at,
            heard_at: sent_at,
            unanswered: VecDeque::new(),
        }
    }

    /// Returns when the next is due.
    pub async fn due(&mut self, is_in_use: bool) {
        loop {
            let is_wanted =
                *self.wanted_at.borrow_and_update() > *self.round_trips.made_at.borrow();
            let regular = self.sent_at + self.interval;
            let due = match (is_wanted, is_in_use) {
                (true, _) => self.sent_at,
                (false, true) => regular.min(self.heard_at.max(self.sent_at) + WHEN_QUIET_FOR),
                (false, false) => regular,
            };
            let due = due.max(self.sent_at + SHORTEST_INTERVAL);
            if tokio::time::timeout_at(due, self.wanted_at.changed()).await.is_err() {
                return;
            }
        }
    }

    pub fn sent(&mut self, is_up_to_date: bool) {
        self.sent_at = Instant::now();
        self.unanswered.push_back(is_up_to_date.then_some(self.sent_at));
    }

    /// Any frame has come.
    pub fn heard(&mut self) {
        self.heard_at = Instant::now();
    }

    pub fn answered(&mut self) {
        if let Some(Some(sent_at)) = self.unanswered.pop_front() {
            self.round_trips.made_at.send_replace(sent_at);
        }
    }
}
