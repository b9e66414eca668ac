//! What goes wrong on purpose: random faults, and Discord's rate limits.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde_json::Value;

use super::world::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Limited,
    /// A 500, with nothing done.
    Broken,
    /// A 503, with nothing done. It is never chosen at random.
    Unavailable,
    /// A 502, though the request was carried out.
    BrokenAfter,
    /// The request is carried out, and the connection drops.
    Lost,
    /// The request is carried out, and the answer is late.
    Slow,
    Doubled,
    /// An event comes after the next one.
    Overtaken,
}

impl Fault {
    /// Those of requests, then those of events.
    pub const ALL: [Self; 7] = [
        Self::Limited,
        Self::Broken,
        Self::BrokenAfter,
        Self::Lost,
        Self::Slow,
        Self::Doubled,
        Self::Overtaken,
    ];
}

/// Its server, the intent that it needs, its kind and its data.
type Event = (Id, u64, &'static str, Value);

pub struct Faults {
    rng: SmallRng,
    /// The share of requests and of events that go wrong.
    pub rate: f64,
    /// Makes every answer to a new channel message wait for as long as it is set.
    pub hold_posts: bool,
    /// An operation that only ever gets a 500.
    pub broken: Option<&'static str>,
    /// An operation that is not carried out for as long as it is named here, and how many wait so.
    pub delayed: Option<&'static str>,
    pub waiting: usize,
    /// Gives the next request a global 429.
    pub limit_globally: bool,
    /// What happens to every request.
    pub always: Option<Fault>,
    /// Until then every route answers 429, in HTML.
    pub banned_until: Option<Instant>,
    pub requests_while_banned: usize,
    /// Cloudflare answers this operation alone with a 429 for an hour.
    pub blocked: Option<&'static str>,
    /// This many of the next edits get 30046.
    pub too_many_edits: usize,
    /// The bot's own text or thread name gets 200000 or 200001 if it holds this.
    pub blocked_word: Option<String>,
    /// A handshake that begins while this is set never ends, and how many have begun so.
    pub stall_handshakes: bool,
    pub stalled: usize,
    /// Whatever the gateway has to say waits for as long as this is set.
    pub hold_gateway: bool,
    /// The next first response comes too late.
    pub expire_interaction: bool,
    /// Closes the gateway with this code at each resume.
    pub refuse_resumes: Option<u16>,
    /// An edit of the application is refused if it has one of these.
    pub refused_fields: Vec<&'static str>,
    pub injected: Vec<Fault>,
    held: Option<Event>,
}

impl Faults {
    pub fn none() -> Self {
        Self::random(0, 0.0)
    }

    pub fn random(rng_seed: u64, rate: f64) -> Self {
        let rng = SmallRng::seed_from_u64(rng_seed);
        Self {
            rng,
            rate,
            hold_posts: false,
            broken: None,
            delayed: None,
            waiting: 0,
            limit_globally: false,
            always: None,
            banned_until: None,
            requests_while_banned: 0,
            blocked: None,
            too_many_edits: 0,
            blocked_word: None,
            stall_handshakes: false,
            stalled: 0,
            hold_gateway: false,
            expire_interaction: false,
            refuse_resumes: None,
            refused_fields: Vec::new(),
            injected: Vec::new(),
            held: None,
        }
    }

    pub fn is_banned(&self) -> bool {
        self.banned_until.is_some_and(|until| until > Instant::now())
    }

    fn roll(&mut self, among: &[Fault]) -> Option<Fault> {
        let fault = among[self.rng.random_range(..among.len())];
        let fault = self.rng.random_bool(self.rate).then_some(fault);
        self.injected.extend(fault);
        fault
    }

    pub(super) fn for_request(&mut self, operation: &str) -> Option<Fault> {
        if self.broken == Some(operation) {
            return Some(Fault::Broken);
        }
        if self.is_banned() || self.blocked == Some(operation) {
            return Some(Fault::Limited);
        }
        self.always.or_else(|| self.roll(&Fault::ALL[..5]))
    }

    /// The events to deliver now in place of `event`.
    pub(super) fn disturb(&mut self, event: Event) -> Vec<Event> {
        let overtaken = self.held.take();
        let mut events = match self.roll(&Fault::ALL[5..]) {
            Some(Fault::Doubled) => vec![event.clone(), event],
            Some(_) => {
                self.held = Some(event);
                Vec::new()
            }
            None => vec![event],
        };
        events.extend(overtaken);
        events
    }
}

const PER_SECOND: usize = 50;
const PER_LANE: usize = 5;
const LANE_WINDOW: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Limits {
    latest: VecDeque<Instant>,
    /// For each bucket in each channel: when its window opened, and the requests since.
    lanes: HashMap<(&'static str, Id), (Instant, usize)>,
    pub refusals: usize,
}

pub enum Verdict {
    Passed(Allowance),
    Refused(Allowance),
    RefusedGlobally(Duration),
}

/// What the headers of an answer say of its bucket.
pub struct Allowance {
    pub limit: usize,
    pub remaining: usize,
    pub reset: Duration,
}

impl Allowance {
    /// While the rate limits are lifted.
    pub const AMPLE: Self = Self { limit: 1000, remaining: 999, reset: Duration::from_millis(1) };
}

impl Limits {
    pub(super) fn judge(&mut self, bucket: &'static str, channel: Id) -> Verdict {
        let (now, second) = (Instant::now(), Duration::from_secs(1));
        self.latest.retain(|at| now - *at < second);
        if self.latest.len() >= PER_SECOND {
            self.refusals += 1;
            return Verdict::RefusedGlobally(self.latest[0] + second - now);
        }
        self.latest.push_back(now);
        let (opened, used) = self.lanes.entry((bucket, channel)).or_insert((now, 0));
        if now - *opened >= LANE_WINDOW {
            (*opened, *used) = (now, 0);
        }
        let reset = *opened + LANE_WINDOW - now;
        let allowance = |remaining| Allowance { limit: PER_LANE, remaining, reset };
        if *used == PER_LANE {
            self.refusals += 1;
            return Verdict::Refused(allowance(0));
        }
        *used += 1;
        Verdict::Passed(allowance(PER_LANE - *used))
    }
}
