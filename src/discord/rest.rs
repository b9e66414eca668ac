//! Sends requests to Discord, with rate limits, timeouts and retries.
//!
//! serenity builds each request, but its rate limiter is not used: it ignores a proxy, retries
//! forever and never frees a route. Discord, a proxy and the tests all use this same code.

use std::collections::HashMap;
use std::error::Error as _;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use reqwest::header::HeaderMap;
use reqwest::{Client, ClientBuilder, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::Route;
use tokio::sync::{Notify, Semaphore, SemaphorePermit, watch};
use tokio::time::{sleep, sleep_until, timeout_at};
use twilight_http_ratelimiting::Permit;

use super::buckets::{self, Buckets, header, seconds};
use super::error::{Error, code};
use super::rate_limit::{Pacing, RateLimiter};
use super::request::ApiRequest;
use super::{ApiUrl, Settings, Shards, Token, login};
use crate::platform::{Failure, File, Metric, Urgency};
use crate::sync::lock;

const ATTEMPTS: u32 = 4;
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(10);
/// No attempt starts later than this after the first.
const RETRY_WINDOW: Duration = Duration::from_secs(20);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// Limits how many sockets and rendered pictures are held when Discord is slow.
const MAX_IN_FLIGHT: usize = 256;
/// How long a Cloudflare block is assumed to last if the response does not say.
const DEFAULT_BLOCK: Duration = Duration::from_secs(10);

/// Why one attempt brought no result.
enum AttemptError {
    Limited(Instant),
    /// Cloudflare has blocked this route, or all routes, until this time.
    Blocked(Instant),
    Unsent(String),
    /// No usable response came, but Discord may have carried out the request.
    Unanswered(String),
    Final(Error),
}

#[derive(Default)]
struct Counter(AtomicU64);

impl Counter {
    fn add(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

#[derive(Default)]
struct Counters {
    counted: Counter,
    answers: Counter,
    dropped: Counter,
    limited: Counter,
    invalid: Counter,
    unanswered: Counter,
}

pub struct Rest {
    client: Client,
    /// Has no request timeout, because the gateway connection stays open.
    gateway_client: Client,
    token: Token,
    api_url: Option<ApiUrl>,
    limiter: Mutex<RateLimiter>,
    buckets: Buckets,
    in_flight: Semaphore,
    counters: Counters,
    token_refused: Notify,
    /// When each Cloudflare block ends, by route name.
    blocked_routes: Mutex<HashMap<String, Instant>>,
    banned_until: watch::Sender<Instant>,
}

/// The client uses `HTTPS_PROXY`, unless `api_url` is set.
pub fn client_builder(api_url: Option<&ApiUrl>) -> ClientBuilder {
    let builder = Client::builder()
        .use_rustls_tls()
        .http1_only()
        .redirect(reqwest::redirect::Policy::none())
        .connect_timeout(ATTEMPT_TIMEOUT / 2)
        .pool_max_idle_per_host(32);
    if api_url.is_some() { builder.no_proxy() } else { builder }
}

/// The innermost error's message. Omits the URL, which may contain an interaction's token.
pub fn root_cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    let root = std::iter::successors(error.source(), |&cause| cause.source()).last();
    root.map_or_else(|| error.to_string(), ToString::to_string)
}

impl Rest {
    pub fn new(settings: &Settings) -> Result<Self, login::Error> {
        let builder = || client_builder(settings.api_url.as_ref());
        let build = |builder: ClientBuilder| {
            builder.build().map_err(|error| login::Error::Unreachable(root_cause(error)))
        };
        let pace = if settings.api_url.is_some() { Pacing::OnceRefused } else { Pacing::Always };
        Ok(Self {
            client: build(builder().timeout(ATTEMPT_TIMEOUT))?,
            gateway_client: build(builder())?,
            token: settings.token.clone(),
            api_url: settings.api_url.clone(),
            limiter: Mutex::new(RateLimiter::new(pace)),
            buckets: Buckets::default(),
            in_flight: Semaphore::new(MAX_IN_FLIGHT),
            counters: Counters::default(),
            token_refused: Notify::new(),
            blocked_routes: Mutex::default(),
            banned_until: watch::Sender::new(Instant::now()),
        })
    }

    pub fn gateway_client(&self) -> &Client {
        &self.gateway_client
    }

    pub fn token(&self) -> &Token {
        &self.token
    }

    pub fn has_api_url(&self) -> bool {
        self.api_url.is_some()
    }

    /// Waits until Discord bans the bot's IP address, and returns when the ban will end.
    pub async fn next_ban(&self) -> tokio::time::Instant {
        let _ = self.banned_until.subscribe().wait_for(|&until| until > Instant::now()).await;
        (*self.banned_until.borrow()).into()
    }

    pub fn share_rate_limit(&self, shards: Shards) {
        self.limiter().share(shards);
    }

    /// Waits until Discord rejects the bot's token.
    pub async fn token_refused(&self) {
        self.token_refused.notified().await;
    }

    pub fn metrics(&self) -> Vec<Metric> {
        let Counters { counted, answers, dropped, limited, invalid, unanswered } = &self.counters;
        [
            ("cunkou_requests_total", "Requests that count against Discord's limit", counted),
            ("cunkou_answers_total", "Requests that answer an interaction", answers),
            ("cunkou_requests_dropped_total", "Spare requests that gave way", dropped),
            ("cunkou_requests_limited_total", "Answers of 429", limited),
            ("cunkou_requests_invalid_total", "Answers of 401, 403 or 429", invalid),
            ("cunkou_requests_unanswered_total", "Timeouts, network and 5xx errors", unanswered),
        ]
        .map(|(name, help, counter)| Metric::new(name, help, counter.0.load(Ordering::Relaxed)))
        .to_vec()
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: ApiRequest<'_>) -> Result<T, Error> {
        serde_json::from_slice(&self.send(call).await?).map_err(|error| {
            // Omit serde's message, which may quote a user's text.
            Failure::Unavailable(format!("unreadable answer ({:?})", error.classify())).into()
        })
    }

    /// Sends the request, with retries, and returns the response body.
    pub async fn send(&self, call: ApiRequest<'_>) -> Result<Vec<u8>, Error> {
        let latest = Instant::now() + RETRY_WINDOW;
        let mut file = None;
        let mut last_error = None;
        let mut may_have_arrived = false;
        for attempt in 1..=ATTEMPTS {
            self.check_not_blocked(&call)?;
            let Ok(permits) = self.wait_for_permits(&call, latest).await else { break };
            let (bucket, in_flight) = permits.unzip();
            if file.is_none() {
                file = call.draw().await?;
            }
            // Reserve the send time after rendering, so that slow renders cannot cause a burst.
            if self.wait_for_slot(&call, latest).await.is_err() {
                break;
            }
            let outcome = self.attempt(&call, file.as_ref(), bucket).await;
            drop(in_flight);
            may_have_arrived |= matches!(outcome, Err(AttemptError::Unanswered(_)));
            match outcome {
                Ok(body) => return Ok(body),
                // An earlier attempt that got no response did succeed.
                Err(AttemptError::Final(error))
                    if may_have_arrived && error.code() == Some(code::ALREADY_ANSWERED) =>
                {
                    return Ok(Vec::new());
                }
                Err(AttemptError::Final(error)) => return Err(error),
                Err(AttemptError::Blocked(until)) => {
                    self.block(&call, until, latest).await;
                    return Err(blocked());
                }
                Err(AttemptError::Limited(until)) => {
                    if until > latest || call.urgency == Some(Urgency::Low) {
                        break;
                    }
                    sleep_until(until.into()).await;
                }
                Err(AttemptError::Unanswered(why)) if !call.repeatable => {
                    return Err(Failure::Unavailable(why).into());
                }
                Err(AttemptError::Unanswered(why) | AttemptError::Unsent(why)) => {
                    last_error = Some(why);
                    if attempt == ATTEMPTS || Instant::now() > latest {
                        break;
                    }
                    sleep(FIRST_PAUSE * 3_u32.pow(attempt - 1)).await;
                }
            }
        }
        Err(Error::Failed(match last_error {
            Some(why) => Failure::Unavailable(why),
            None if call.urgency == Some(Urgency::Low) => {
                self.counters.dropped.add();
                Failure::Busy
            }
            None => Failure::Unavailable("held back by rate limits".to_owned()),
        }))
    }

    fn limiter(&self) -> MutexGuard<'_, RateLimiter> {
        lock(&self.limiter)
    }

    /// Fails early during a block or ban, because each rejected request counts towards another ban.
    fn check_not_blocked(&self, call: &ApiRequest<'_>) -> Result<(), Error> {
        let route = lock(&self.blocked_routes).get(&call.route_name()).copied();
        let until = route.max(Some(*self.banned_until.borrow()));
        if until > Some(Instant::now()) { Err(blocked()) } else { Ok(()) }
    }

    /// Records a Cloudflare block on a route, and probes another route to detect a full IP ban.
    async fn block(&self, call: &ApiRequest<'_>, until: Instant, latest: Instant) {
        let (route, now) = (call.route_name(), Instant::now());
        let was_blocked = lock(&self.blocked_routes).insert(route.clone(), until) > Some(now);
        let other = ApiRequest::get(Route::Gateway);
        if was_blocked || self.wait_for_slot(&other, latest).await.is_err() {
            return;
        }
        match self.attempt(&other, None, None).await {
            Err(AttemptError::Blocked(until)) => _ = self.banned_until.send_replace(until),
            _ => {
                let seconds = until.saturating_duration_since(now).as_secs();
                tracing::warn!("Discord has blocked the route {route} for {seconds} s.");
            }
        }
    }

    /// Waits for the bucket before the semaphore, so a stuck bucket holds no semaphore permit.
    async fn wait_for_permits(
        &self,
        call: &ApiRequest<'_>,
        latest: Instant,
    ) -> Result<Option<(Permit, SemaphorePermit<'_>)>, Failure> {
        let Some(urgency) = call.urgency else { return Ok(None) };
        let now = Instant::now();
        let is_crowded = self.in_flight.available_permits() < MAX_IN_FLIGHT / 2;
        if urgency == Urgency::Low && (is_crowded || self.limiter().next(urgency, now) > now) {
            return Err(Failure::Busy);
        }
        let bucket = self.buckets.acquire(call.endpoint(), urgency, latest).await;
        let bucket = bucket.ok_or(Failure::Busy)?;
        let in_flight = timeout_at(latest.into(), self.in_flight.acquire()).await;
        Ok(Some((bucket, in_flight.ok().and_then(Result::ok).ok_or(Failure::Busy)?)))
    }

    /// Waits until the bot's global limit allows the call.
    async fn wait_for_slot(&self, call: &ApiRequest<'_>, latest: Instant) -> Result<(), Failure> {
        let Some(urgency) = call.urgency else {
            self.counters.answers.add();
            return Ok(());
        };
        let send_at = self.limiter().reserve(urgency, Instant::now(), latest);
        wait_until(send_at.ok_or(Failure::Busy)?).await;
        self.counters.counted.add();
        Ok(())
    }

    async fn attempt(
        &self,
        call: &ApiRequest<'_>,
        file: Option<&File>,
        bucket: Option<Permit>,
    ) -> Result<Vec<u8>, AttemptError> {
        // A block may have begun while this request waited.
        self.check_not_blocked(call).map_err(AttemptError::Final)?;
        let request = call.build(file, &self.client, &self.token, self.api_url.as_ref());
        let request = request.map_err(|failure| AttemptError::Final(failure.into()))?;
        let response =
            self.client.execute(request).await.map_err(|error| self.network_error(error))?;
        let (status, headers) = (response.status(), response.headers().clone());
        let body = response.bytes().await.map_err(|error| self.network_error(error))?;

        if matches!(status.as_u16(), 401 | 403 | 429) {
            self.counters.invalid.add();
        }
        let refusal = || Error::refusal(status, &body);
        if status == StatusCode::TOO_MANY_REQUESTS && refusal().code() != Some(code::TOO_MANY_EDITS)
        {
            return Err(self.limited(call, &headers, &body, bucket));
        }
        if let Some(bucket) = bucket {
            bucket.complete(buckets::state(&headers, Instant::now()));
        }
        if status.is_success() {
            return Ok(body.into());
        }
        if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT {
            self.counters.unanswered.add();
            return Err(AttemptError::Unanswered(status.to_string()));
        }
        // On an interaction route, a 401 refers to the interaction's token and not the bot's.
        if status == StatusCode::UNAUTHORIZED && call.urgency.is_some() {
            self.token_refused.notify_one();
        }
        Err(AttemptError::Final(refusal()))
    }

    fn limited(
        &self,
        call: &ApiRequest<'_>,
        headers: &HeaderMap,
        body: &[u8],
        bucket: Option<Permit>,
    ) -> AttemptError {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct RateLimited {
            retry_after: Option<f64>,
            global: bool,
        }

        self.counters.limited.add();
        let limited: RateLimited = serde_json::from_slice(body).unwrap_or_default();
        let wait = limited.retry_after.or_else(|| header(headers, "retry-after")).and_then(seconds);
        // A 429 without the API's rate-limit headers or body comes from Cloudflare.
        let has_marks = headers.keys().any(|name| name.as_str().starts_with("x-ratelimit-"));
        if limited.retry_after.is_none() && !has_marks {
            return AttemptError::Blocked(Instant::now() + wait.unwrap_or(DEFAULT_BLOCK));
        }
        let reset = Instant::now() + wait.unwrap_or(Duration::from_secs(1));
        if limited.global || headers.contains_key("x-ratelimit-global") {
            self.limiter().pause(reset);
        } else if let Some(bucket) = bucket {
            bucket.complete(Some(buckets::spent(headers, &call.route_name(), reset)));
        }
        AttemptError::Limited(reset)
    }

    fn network_error(&self, error: reqwest::Error) -> AttemptError {
        self.counters.unanswered.add();
        let kind = if error.is_connect() { AttemptError::Unsent } else { AttemptError::Unanswered };
        kind(root_cause(error))
    }
}

fn blocked() -> Error {
    Failure::Unavailable("Discord has blocked this route or address for a while".to_owned()).into()
}

/// Like `sleep_until`, but returns at once for a past time, without waiting for a timer tick.
async fn wait_until(time: Instant) {
    if time > Instant::now() {
        sleep_until(time.into()).await;
    }
}
