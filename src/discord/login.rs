//! Logging in: who the bot is, which intents it has, and where the gateway is.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::{StatusCode, Url};
use serde::Deserialize;
use serenity::all::{ApplicationId, GatewayIntents, Route, UserId};
use tokio::time::{Instant, timeout};
use tracing::{info, warn};

use super::application::{Application, CONTENT_INTENT_REFUSED, invitation};
use super::heartbeat::RoundTrips;
use super::newest::NewestMessages;
use super::request::ApiRequest;
use super::rest::Rest;
use super::with_id::WithId;
use super::{Settings, Shards, commands, error};
use crate::platform::{Command, Failure, Metric};
use crate::sync::lock;

const SERVERS_ON_A_SHARD: u32 = 2500;
/// How many daily logins to leave unused. Discord resets the token if the limit is exceeded.
const SPARE_LOGINS: u64 = 5;
/// The timeout for fetching the shard count and login limit before a reconnect.
const SURVEY_TIMEOUT: Duration = Duration::from_secs(5);

/// A fatal error, worded for the person who runs the bot.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "Discord refused the token: press Reset Token on the Bot page of your application at \
         https://discord.com/developers/applications, and give the new one to `cunkou setup`, or as \
         DISCORD_TOKEN or as `token` in the config file."
    )]
    Token,
    #[error("Discord refused the intents that the bot needs (close code {code}): update cunkou.")]
    Intents { code: u16 },
    #[error(
        "The bot is in too many servers for `shards` = {shards}: raise the total to at least \
         {advised}, or remove the setting."
    )]
    TooFewShards { shards: Shards, advised: u32 },
    #[error(
        "The day's logins are nearly used up, and Discord would reset the token: find out why the \
         bot keeps restarting, and start it again in {minutes} minutes."
    )]
    NoLoginsLeft { minutes: u64 },
    #[error("Discord refused {what} ({why}): check `api_url` if it is set, or else update cunkou.")]
    Refused { what: &'static str, why: String },
    #[error(
        "Discord cannot be reached ({0}): check the network, and `api_url` or HTTPS_PROXY if one is set."
    )]
    Unreachable(String),
}

impl Error {
    /// Whether restarting without a change would fail in the same way.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Unreachable(_))
    }

    fn of(what: &'static str) -> impl Fn(error::Error) -> Self {
        move |error| match error {
            error::Error::Refused { status: StatusCode::UNAUTHORIZED, .. } => Self::Token,
            error::Error::Failed(Failure::Unavailable(why)) => {
                Self::Unreachable(format!("asked {what}: {why}"))
            }
            error => Self::Refused { what, why: error.to_string() },
        }
    }
}

/// Discord's description of its gateway. A proxy may send only `url`.
#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: Option<u32>,
    session_start_limit: Option<Logins>,
}

impl Gateway {
    fn logins_left(&self) -> u64 {
        self.session_start_limit.as_ref().map_or(u64::MAX, |logins| logins.remaining)
    }
}

#[derive(Deserialize)]
struct Logins {
    remaining: u64,
    reset_after: u64,
}

/// A bot whose token Discord has accepted.
pub struct Discord {
    pub(super) rest: Rest,
    pub(super) newest: NewestMessages,
    pub(super) application: ApplicationId,
    /// The bot's user id. The gateway's `READY` event may correct it.
    user: AtomicU64,
    intents: Mutex<GatewayIntents>,
    pub(super) gateway_url: String,
    shards: Mutex<Shards>,
    /// True if `shards` is not configured, so the bot adds shards as it grows.
    pub(super) chooses_shards: bool,
    /// The earliest time for the next login. Locked during a login: Discord allows one at a time.
    pub(super) next_login: tokio::sync::Mutex<Instant>,
    /// The logins left today. Also counted locally, because asking Discord can fail.
    logins_left: AtomicU64,
    /// Keyed by shard number.
    round_trips: Mutex<BTreeMap<u32, Arc<RoundTrips>>>,
}

impl Discord {
    /// Checks the token, registers the commands, and logs the invite link.
    pub async fn log_in(settings: &Settings, commands: &[Command]) -> Result<Self, Error> {
        let rest = Rest::new(settings)?;
        let application = application(&rest).await?;
        let discord = Self::new(rest, &application, settings.shards).await?;

        // Commands belong to the application, so only the process with shard 0 registers them.
        if discord.shards().first == 0 {
            match commands::register(&discord, commands).await {
                // This route has a strict rate limit. Start anyway, so that games are not held up.
                Err(error) if error.is_transient() => warn!(
                    "The commands could not be registered ({error}). Those of the last start stay \
                     in place; if there are none, or this is an upgrade, restart in a few minutes."
                ),
                sent => sent.map_err(Error::of("to register the bot's commands"))?,
            }
        }

        info!("Invite the bot: {}", invitation(application.id));
        let faults = [
            application.intent_fault(),
            application.installation_fault(),
            application.endpoint_fault(),
        ];
        faults.into_iter().flatten().for_each(|fault| warn!("{fault}"));
        Ok(discord)
    }

    pub(super) async fn new(
        rest: Rest,
        application: &Application,
        shards: Option<Shards>,
    ) -> Result<Self, Error> {
        let chooses_shards = shards.is_none();
        let (gateway, shards) = gateway(&rest, application, shards).await?;
        rest.share_rate_limit(shards);
        let user = match &application.bot {
            Some(bot) => Some(bot.id),
            None => {
                rest.fetch::<WithId<_>>(ApiRequest::get(Route::UserMe)).await.ok().map(|it| it.id)
            }
        };
        Ok(Self {
            rest,
            newest: NewestMessages::default(),
            application: application.id,
            user: user.map_or(application.id.get(), UserId::get).into(),
            intents: application.intents().into(),
            logins_left: gateway.logins_left().into(),
            gateway_url: gateway.url,
            shards: shards.into(),
            chooses_shards,
            next_login: Instant::now().into(),
            round_trips: Mutex::default(),
        })
    }

    pub(super) fn intents(&self) -> GatewayIntents {
        *lock(&self.intents)
    }

    /// Drops the message content intent until a restart, since each refusal wastes a login.
    pub(super) fn give_up_content_intent(&self) {
        let mut intents = lock(&self.intents);
        if intents.message_content() {
            intents.remove(GatewayIntents::MESSAGE_CONTENT);
            warn!("{CONTENT_INTENT_REFUSED}");
        }
    }

    pub(super) fn shards(&self) -> Shards {
        *lock(&self.shards)
    }

    pub(super) fn set_shards(&self, shards: Shards) {
        *lock(&self.shards) = shards;
    }

    pub(super) fn round_trips(&self, shard: u32) -> Arc<RoundTrips> {
        lock(&self.round_trips).entry(shard).or_default().clone()
    }

    /// The URL to resume a session at. With `api_url` set, ignores a URL on another host name.
    pub(super) fn resume_url(&self, named: Option<&str>) -> String {
        let host = |url: &str| Url::parse(url).ok().map(|url| url.host().map(|it| it.to_owned()));
        let is_allowed =
            |url: &&str| !self.rest.has_api_url() || host(url) == host(&self.gateway_url);
        named.filter(is_allowed).unwrap_or(&self.gateway_url).to_owned()
    }

    pub(super) fn user(&self) -> UserId {
        self.user.load(Ordering::Relaxed).into()
    }

    pub(super) fn set_user(&self, user: UserId) {
        self.user.store(user.get(), Ordering::Relaxed);
    }

    pub(super) fn count_login(&self) -> Result<(), Error> {
        let spend = |left: u64| (left > SPARE_LOGINS).then(|| left - 1);
        let spent = self.logins_left.fetch_update(Ordering::SeqCst, Ordering::SeqCst, spend);
        spent.map(drop).map_err(|_| Error::NoLoginsLeft { minutes: 24 * 60 })
    }

    /// Before a new login, checks for a bad token, too few shards or too few logins left.
    pub(super) async fn diagnose(&self) -> Option<Error> {
        match self.survey(Some(self.shards())).await? {
            Ok((gateway, _)) => self.logins_left.store(gateway.logins_left(), Ordering::SeqCst),
            Err(
                error @ (Error::Token | Error::TooFewShards { .. } | Error::NoLoginsLeft { .. }),
            ) => {
                return Some(error);
            }
            Err(_) => {}
        }
        None
    }

    /// The error for close code 4011. Advises at least one more shard: Discord's count may lag.
    pub(super) async fn too_few_shards(&self) -> Error {
        let advised = self.survey(None).await.and_then(Result::ok).map_or(0, |(_, it)| it.total);
        let shards = self.shards();
        Error::TooFewShards { shards, advised: advised.max(shards.total + 1) }
    }

    /// Fetches the gateway's description and the shards to run. `None` on a timeout.
    async fn survey(&self, shards: Option<Shards>) -> Option<Result<(Gateway, Shards), Error>> {
        let survey = async { gateway(&self.rest, &application(&self.rest).await?, shards).await };
        timeout(SURVEY_TIMEOUT, survey).await.ok()
    }

    pub fn metrics(&self) -> Vec<Metric> {
        self.rest.metrics()
    }
}

pub async fn application(rest: &Rest) -> Result<Application, Error> {
    let application = rest.fetch(ApiRequest::get(Route::Oauth2ApplicationCurrent)).await;
    application.map_err(Error::of("to describe the application"))
}

/// Fetches the gateway's description. Fails if there are too few shards or too few logins left.
async fn gateway(
    rest: &Rest,
    application: &Application,
    shards: Option<Shards>,
) -> Result<(Gateway, Shards), Error> {
    let gateway = match rest.fetch(ApiRequest::get(Route::GatewayBot)).await {
        Err(error) if error.is_not_found() => rest.fetch(ApiRequest::get(Route::Gateway)).await,
        gateway => gateway,
    };
    let gateway: Gateway = gateway.map_err(Error::of("to name its gateway"))?;

    let needed = application.approximate_guild_count.unwrap_or(0).div_ceil(SERVERS_ON_A_SHARD);
    let advised = gateway.shards.unwrap_or(1).max(needed);
    let shards = shards.unwrap_or(Shards::all(advised));
    if shards.total < needed {
        return Err(Error::TooFewShards { shards, advised });
    }
    if let Some(logins) = &gateway.session_start_limit
        && logins.remaining < u64::from(shards.count()) + SPARE_LOGINS
    {
        return Err(Error::NoLoginsLeft { minutes: logins.reset_after.div_ceil(60_000) });
    }
    Ok((gateway, shards))
}
