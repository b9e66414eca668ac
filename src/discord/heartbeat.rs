//! Schedules a shard's heartbeats, and tracks Discord's acknowledgements.
//!
//! Heartbeats follow Discord's interval. The bot also asks for one before a player loses on time:
//! once that is acknowledged, every move that was sent earlier has arrived.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

/// Discord allows a connection 120 frames a minute.
const SHORTEST_INTERVAL: Duration = Duration::from_secs(1);

/// Lets the rest of the bot request a heartbeat from one shard, and wait for its acknowledgement.
pub struct RoundTrips {
    wanted_at: watch::Sender<Instant>,
    /// The send time of the latest acknowledged heartbeat.
    made_at: watch::Sender<Instant>,
}

impl Default for RoundTrips {
    fn default() -> Self {
        let now = Instant::now();
        Self { wanted_at: watch::Sender::new(now), made_at: watch::Sender::new(now) }
    }
}

impl RoundTrips {
    /// Returns once Discord has acknowledged a heartbeat that was sent after this call.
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
    /// The send time of the latest heartbeat that counts as a round trip.
    round_trip_sent_at: Instant,
    /// Send times. `None` for a heartbeat sent before the shard was up to date.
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
            round_trip_sent_at: *round_trips.made_at.borrow(),
            unanswered: VecDeque::new(),
        }
    }

    /// Waits until a heartbeat is due. A requested one is delayed until the shard is up to date.
    pub async fn due(&mut self, is_up_to_date: bool) {
        loop {
            let due = self.next_at(is_up_to_date);
            if tokio::time::timeout_at(due, self.wanted_at.changed()).await.is_err() {
                return;
            }
        }
    }

    fn next_at(&mut self, is_up_to_date: bool) -> Instant {
        let is_wanted = *self.wanted_at.borrow_and_update() > self.round_trip_sent_at;
        let wait = if is_wanted && is_up_to_date { Duration::ZERO } else { self.interval };
        self.sent_at + wait.max(SHORTEST_INTERVAL)
    }

    pub fn sent(&mut self, is_up_to_date: bool) {
        self.sent_at = Instant::now();
        if is_up_to_date {
            self.round_trip_sent_at = self.sent_at;
        }
        self.unanswered.push_back(is_up_to_date.then_some(self.sent_at));
    }

    pub fn answered(&mut self) {
        if let Some(Some(sent_at)) = self.unanswered.pop_front() {
            self.round_trips.made_at.send_replace(sent_at);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_round_trip_costs_one_early_beat_and_none_before_the_shard_is_up_to_date() {
        const INTERVAL: Duration = Duration::from_secs(40);
        let long_ago = || watch::Sender::new(Instant::now() - SHORTEST_INTERVAL);
        let round_trips = RoundTrips { wanted_at: long_ago(), made_at: long_ago() };
        let mut beats = Heartbeats::new(&round_trips, INTERVAL);
        let wait = |beats: &mut Heartbeats, up_to_date| beats.next_at(up_to_date) - beats.sent_at;
        assert_eq!(wait(&mut beats, true), INTERVAL);

        let mut round_trip = Box::pin(round_trips.make());
        assert!((&mut round_trip).now_or_never().is_none());
        assert_eq!(wait(&mut beats, false), INTERVAL);
        assert_eq!(wait(&mut beats, true), SHORTEST_INTERVAL);
        beats.sent(true);
        assert_eq!(wait(&mut beats, true), INTERVAL);
        beats.answered();
        assert!(round_trip.now_or_never().is_some());
    }
}
