//! Schedules requests under Discord's global rate limit.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Shards;
use crate::platform::Urgency;

/// Discord's limit for a whole bot.
const PER_SECOND: u32 = 50;
/// A little over a second, because requests arrive less evenly than they leave.
const WINDOW: Duration = Duration::from_millis(1050);
/// How long requests through a proxy are paced after its global 429.
const PACED_AFTER_429: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    Always,
    /// Pace only after a global 429, because a proxy may allow more than Discord's default.
    OnceRefused,
}

#[derive(Debug)]
pub struct RateLimiter {
    pace: Pacing,
    limit: usize,
    /// The past or reserved send times of the latest `limit` requests, in order.
    send_times: VecDeque<Instant>,
    paused_until: Option<Instant>,
}

impl RateLimiter {
    pub fn new(pace: Pacing) -> Self {
        Self { pace, limit: PER_SECOND as usize, send_times: VecDeque::new(), paused_until: None }
    }

    /// Lowers the limit to this process's share, in proportion to its number of shards.
    pub fn share(&mut self, shards: Shards) {
        self.limit = (PER_SECOND * shards.count() / shards.total).max(2) as usize;
    }

    /// The earliest time for the next request. Low-urgency requests may use only 70% of the limit.
    pub fn next(&self, urgency: Urgency, now: Instant) -> Instant {
        let usable = match urgency {
            Urgency::High => self.limit,
            Urgency::Low => self.limit * 7 / 10,
        };
        let earliest = self.paused_until.map_or(now, |until| until.max(now));
        match self.send_times.len().checked_sub(usable) {
            Some(index) if self.is_paced(now) => earliest.max(self.send_times[index] + WINDOW),
            _ => earliest,
        }
    }

    /// Reserves a send time no later than `latest`. A low-urgency request goes now or not at all.
    pub fn reserve(&mut self, urgency: Urgency, now: Instant, latest: Instant) -> Option<Instant> {
        let send_at = self.next(urgency, now);
        let latest = if urgency == Urgency::Low { now } else { latest };
        if send_at > latest {
            return None;
        }
        self.send_times.push_back(send_at);
        while self.send_times.len() > self.limit {
            self.send_times.pop_front();
        }
        Some(send_at)
    }

    fn is_paced(&self, now: Instant) -> bool {
        self.pace == Pacing::Always
            || self.paused_until.is_some_and(|until| now < until + PACED_AFTER_429)
    }

    /// Pauses all requests after a global 429.
    pub fn pause(&mut self, until: Instant) {
        self.paused_until = self.paused_until.max(Some(until));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Urgency::{High, Low};

    const SECOND: Duration = Duration::from_secs(1);

    fn sent_at_once(limiter: &mut RateLimiter, urgency: Urgency, now: Instant) -> usize {
        (0..1000).take_while(|_| limiter.reserve(urgency, now, now).is_some()).count()
    }

    #[test]
    fn no_second_holds_more_than_fifty_requests() {
        let (mut limiter, start) = (RateLimiter::new(Pacing::Always), Instant::now());
        let send_times: Vec<Instant> = (0..500)
            .map(|n| limiter.reserve(High, start + SECOND * n / 130, start + 60 * SECOND).unwrap())
            .collect();
        assert!(send_times.windows(51).all(|run| run[50] - run[0] > SECOND));
        assert!(send_times[499] < start + 10 * SECOND);
    }

    #[test]
    fn spare_requests_give_way_first() {
        let (mut limiter, now) = (RateLimiter::new(Pacing::Always), Instant::now());
        assert_eq!(sent_at_once(&mut limiter, Low, now), 35);
        assert_eq!(sent_at_once(&mut limiter, High, now), 15);
        assert_eq!(limiter.reserve(Low, now, now + 9 * SECOND), None);
        assert_eq!(limiter.reserve(High, now, now + 9 * SECOND), Some(now + WINDOW));
    }

    #[test]
    fn a_proxy_sets_the_pace_by_refusing() {
        let (mut limiter, now) = (RateLimiter::new(Pacing::OnceRefused), Instant::now());
        assert_eq!(sent_at_once(&mut limiter, Low, now), 1000);
        limiter.pause(now + 2 * SECOND);
        assert_eq!(sent_at_once(&mut limiter, High, now + SECOND), 0);
        assert_eq!(sent_at_once(&mut limiter, High, now + 2 * SECOND), 50);
        assert_eq!(sent_at_once(&mut limiter, High, now + 2 * PACED_AFTER_429), 1000);
    }

    #[test]
    fn processes_share_the_limit() {
        let mut limiter = RateLimiter::new(Pacing::Always);
        limiter.share("0-3/8".parse().unwrap());
        assert_eq!(sent_at_once(&mut limiter, High, Instant::now()), 25);
    }
}
