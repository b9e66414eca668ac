//! Discord's rate limits for each route and channel, read from its response headers.

use std::str::FromStr;
use std::time::{Duration, Instant};

use reqwest::header::HeaderMap;
use twilight_http_ratelimiting::{Bucket, Endpoint, Method, Permit, RateLimitHeaders, RateLimiter};

use crate::platform::Urgency;

pub struct Buckets(RateLimiter);

impl Default for Buckets {
    /// Disables twilight's global limit. Ours (`rate_limit`) handles urgency, proxies and shards.
    fn default() -> Self {
        Self(RateLimiter::new(u16::MAX))
    }
}

impl Buckets {
    /// Waits for a permit from the endpoint's bucket, until `latest` at most. A low-urgency request
    /// does not wait for an empty bucket, and does not take the bucket's last POST.
    pub async fn acquire(
        &self,
        endpoint: Endpoint,
        urgency: Urgency,
        latest: Instant,
    ) -> Option<Permit> {
        let kept_back = u16::from(endpoint.method == Method::Post);
        let has_room = move |bucket: Option<Bucket>| {
            bucket.is_none_or(|bucket| match urgency {
                Urgency::High => bucket.remaining > 0 || bucket.reset_at <= latest,
                Urgency::Low => bucket.remaining > kept_back,
            })
        };
        let permit = self.0.acquire_if(endpoint.clone(), has_room);
        let permit = tokio::time::timeout_at(latest.into(), permit).await.ok()??;
        // Check again, because the requests queued ahead may have emptied the bucket.
        (urgency == Urgency::High || has_room(self.0.bucket(endpoint).await)).then_some(permit)
    }
}

/// Reads a bucket's state from a response's headers.
pub fn state(headers: &HeaderMap, now: Instant) -> Option<RateLimitHeaders> {
    Some(RateLimitHeaders {
        bucket: headers.get(RateLimitHeaders::BUCKET)?.as_bytes().to_vec(),
        limit: header(headers, RateLimitHeaders::LIMIT)?,
        remaining: header(headers, RateLimitHeaders::REMAINING)?,
        reset_at: now + header(headers, RateLimitHeaders::RESET_AFTER).and_then(seconds)?,
    })
}

/// An empty bucket, to record a 429. Uses the route as its name if the headers give none.
pub fn spent(headers: &HeaderMap, route: &str, reset_at: Instant) -> RateLimitHeaders {
    let name = headers.get(RateLimitHeaders::BUCKET).map_or(route.as_bytes(), |it| it.as_bytes());
    RateLimitHeaders { bucket: name.to_vec(), limit: 0, remaining: 0, reset_at }
}

pub fn header<T: FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

pub fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(3600.0)).ok()
}

#[cfg(test)]
mod tests {
    use serenity::all::LightMethod;

    use super::*;
    use crate::discord::channels::{message, messages};
    use crate::discord::request::ApiRequest;
    use crate::ids::{ChannelId, MessageId};
    use crate::platform::Urgency::{High, Low};

    const HOUR: Duration = Duration::from_secs(3600);

    fn post(channel: u64) -> Endpoint {
        ApiRequest::new(LightMethod::Post, messages(ChannelId(channel))).endpoint()
    }

    fn edit(id: u64) -> Endpoint {
        ApiRequest::new(LightMethod::Patch, message(ChannelId(1), MessageId(id))).endpoint()
    }

    async fn acquire(buckets: &Buckets, endpoint: Endpoint, urgency: Urgency) -> Option<Permit> {
        buckets.acquire(endpoint, urgency, Instant::now() + HOUR / 2).await
    }

    /// Completes a request. Every response names the same bucket, which resets in an hour.
    fn answer(permit: Option<Permit>, remaining: u16) {
        let headers = [
            (RateLimitHeaders::BUCKET, "writes".to_owned()),
            (RateLimitHeaders::LIMIT, "5".to_owned()),
            (RateLimitHeaders::REMAINING, remaining.to_string()),
            (RateLimitHeaders::RESET_AFTER, HOUR.as_secs().to_string()),
        ];
        let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        permit.unwrap().complete(state(&HeaderMap::from_iter(headers), Instant::now()));
    }

    #[tokio::test]
    async fn routes_that_name_one_bucket_share_it_within_a_channel() {
        let buckets = Buckets::default();
        answer(acquire(&buckets, edit(7), High).await, 1);
        answer(acquire(&buckets, post(1), High).await, 0);
        tokio::task::yield_now().await;
        assert!(acquire(&buckets, edit(8), High).await.is_none());
        assert!(acquire(&buckets, post(2), Low).await.is_some());
    }

    #[tokio::test]
    async fn a_spare_request_leaves_the_last_post_even_if_it_had_to_queue() {
        let buckets = Buckets::default();
        let ahead = acquire(&buckets, post(1), High).await;
        let (spare, ()) = tokio::join!(acquire(&buckets, post(1), Low), async {
            tokio::task::yield_now().await;
            answer(ahead, 1);
        });
        assert!(spare.is_none());
        assert!(acquire(&buckets, post(1), High).await.is_some());
    }
}
