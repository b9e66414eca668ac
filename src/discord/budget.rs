//! When the next request may go out, under Discord's limits for the bot and for each route.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use reqwest::Method;
use serenity::http::RatelimitingBucket;

use super::Shards;
use crate::platform::Urgency;

/// Discord's limit for a whole bot.
const PER_SECOND: u32 = 50;
/// A little over a second, because requests arrive less evenly than they leave.
const WINDOW: Duration = Duration::from_millis(1050);
/// How long a proxy's global 429 keeps the pace on.
const LESSON: Duration = Duration::from_secs(600);

/// One kind of request to one channel or server.
pub type Lane = (Method, RatelimitingBucket);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Always,
    /// A proxy may allow more than Discord does by default, so its first refusal sets the pace.
    OnceRefused,
}

/// What the headers of the last answer in a lane said.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub remaining: u32,
    pub reset: Instant,
}

#[derive(Debug)]
pub struct Budget {
    pace: Pace,
    limit: usize,
    /// When the latest `limit` requests left or will leave, in order.
    departures: VecDeque<Instant>,
    paused_until: Option<Instant>,
    lanes: HashMap<Lane, Allowance>,
    swept_at_size: usize,
}

impl Budget {
    pub fn new(pace: Pace) -> Self {
        Self {
            pace,
            limit: PER_SECOND as usize,
            departures: VecDeque::new(),
            paused_until: None,
            lanes: HashMap::new(),
            swept_at_size: 0,
        }
    }

    /// Processes that share a token share its limit, by their number of shards.
    pub fn share(&mut self, shards: Shards) {
        self.limit = (PER_SECOND * shards.count() / shards.total).max(2) as usize;
    }

    /// When the lane has room. A spare request neither waits nor takes a lane's last place.
    pub fn lane_opens(&self, lane: &Lane, urgency: Urgency, now: Instant) -> Option<Instant> {
        let Some(allowance) = self.lanes.get(lane).filter(|allowance| allowance.reset > now) else {
            return Some(now);
        };
        match (urgency, allowance.remaining) {
            (Urgency::Needed, 0) => Some(allowance.reset),
            (Urgency::Spare, 0) => None,
            (Urgency::Spare, 1) if lane.0 == Method::POST => None,
            _ => Some(now),
        }
    }

    /// When the next request could leave. Spare requests leave the last 30% to the others.
    pub fn next(&self, urgency: Urgency, now: Instant) -> Instant {
        let share = match urgency {
            Urgency::Needed => self.limit,
            Urgency::Spare => self.limit * 7 / 10,
        };
        let earliest = self.paused_until.map_or(now, |until| until.max(now));
        match self.departures.len().checked_sub(share) {
            Some(index) if self.is_paced(now) => earliest.max(self.departures[index] + WINDOW),
            _ => earliest,
        }
    }

    /// Books a departure no later than `latest`, or for a spare request no later than now.
    pub fn book(&mut self, urgency: Urgency, now: Instant, latest: Instant) -> Option<Instant> {
        let departure = self.next(urgency, now);
        let latest = if urgency == Urgency::Spare { now } else { latest };
        if departure > latest {
            return None;
        }
        self.departures.push_back(departure);
        while self.departures.len() > self.limit {
            self.departures.pop_front();
        }
        Some(departure)
    }

    fn is_paced(&self, now: Instant) -> bool {
        self.pace == Pace::Always || self.paused_until.is_some_and(|until| now < until + LESSON)
    }

    /// Takes note of a global 429.
    pub fn pause(&mut self, until: Instant) {
        self.paused_until = self.paused_until.max(Some(until));
    }

    pub fn note(&mut self, lane: Lane, allowance: Allowance, now: Instant) {
        self.lanes.insert(lane, allowance);
        if self.lanes.len() > 2 * self.swept_at_size.max(64) {
            self.lanes.retain(|_, allowance| allowance.reset > now);
            self.swept_at_size = self.lanes.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::*;
    use crate::platform::Urgency::{Needed, Spare};

    const SECOND: Duration = Duration::from_secs(1);

    fn posts_in(channel: u64) -> Lane {
        (Method::POST, Route::ChannelMessages { channel_id: channel.into() }.ratelimiting_bucket())
    }

    fn leave_at_once(budget: &mut Budget, urgency: Urgency, now: Instant) -> usize {
        (0..1000).take_while(|_| budget.book(urgency, now, now).is_some()).count()
    }

    #[test]
    fn no_second_holds_more_than_fifty_requests() {
        let (mut budget, start) = (Budget::new(Pace::Always), Instant::now());
        let departures: Vec<Instant> = (0..500)
            .map(|n| budget.book(Needed, start + SECOND * n / 130, start + 60 * SECOND).unwrap())
            .collect();
        assert!(departures.windows(51).all(|run| run[50] - run[0] > SECOND));
        assert!(departures[499] < start + 10 * SECOND);
    }

    #[test]
    fn spare_requests_give_way_first() {
        let (mut budget, now) = (Budget::new(Pace::Always), Instant::now());
        assert_eq!(leave_at_once(&mut budget, Spare, now), 35);
        assert_eq!(leave_at_once(&mut budget, Needed, now), 15);
        assert_eq!(budget.book(Spare, now, now + 9 * SECOND), None);
        assert_eq!(budget.book(Needed, now, now + 9 * SECOND), Some(now + WINDOW));
    }

    #[test]
    fn a_proxy_sets_the_pace_by_refusing() {
        let (mut budget, now) = (Budget::new(Pace::OnceRefused), Instant::now());
        assert_eq!(leave_at_once(&mut budget, Spare, now), 1000);
        budget.pause(now + 2 * SECOND);
        assert_eq!(leave_at_once(&mut budget, Needed, now + SECOND), 0);
        assert_eq!(leave_at_once(&mut budget, Needed, now + 2 * SECOND), 50);
        assert_eq!(leave_at_once(&mut budget, Needed, now + 2 * LESSON), 1000);
    }

    #[test]
    fn processes_share_the_limit() {
        let mut budget = Budget::new(Pace::Always);
        budget.share("0-3/8".parse().unwrap());
        assert_eq!(leave_at_once(&mut budget, Needed, Instant::now()), 25);
    }

    #[test]
    fn a_spent_lane_holds_up_only_itself_and_is_forgotten() {
        let (mut budget, now) = (Budget::new(Pace::Always), Instant::now());
        budget.note(posts_in(1), Allowance { remaining: 0, reset: now + SECOND }, now);
        assert_eq!(budget.lane_opens(&posts_in(1), Needed, now), Some(now + SECOND));
        assert_eq!(budget.lane_opens(&posts_in(1), Spare, now), None);
        assert_eq!(budget.lane_opens(&posts_in(2), Spare, now), Some(now));
        for channel in 2..2000 {
            let now = now + SECOND * channel;
            budget.note(posts_in(channel.into()), Allowance { remaining: 4, reset: now }, now);
        }
        assert!(budget.lanes.len() < 200);
    }
}
