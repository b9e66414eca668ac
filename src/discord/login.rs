//! Logging in: who the bot is, which intents it has, and where the gateway is.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serenity::all::{
    ApplicationFlags, ApplicationId, GatewayIntents, LightMethod, Permissions, Route, UserId,
};
use tracing::{info, warn};

use super::newest::NewestMessages;
use super::request::ApiRequest;
use super::rest::Rest;
use super::{Settings, Shards, commands, error};
use crate::platform::{Command, Failure, Metric};

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

const SERVERS_ON_A_SHARD: u32 = 2500;
/// Logins kept back from the day's allowance, past which Discord resets the token.
const SPARE_LOGINS: u64 = 5;

/// Why the bot cannot go on, as a sentence for its operator.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "Discord refused the token: press Reset Token on the Bot page of your application at \
         https://discord.com/developers/applications, and give the new one as DISCORD_TOKEN or as \
         `token` in the config file."
    )]
    Token,
    #[error(
        "Discord refused the message-content intent (close code 4014): check Message Content \
         Intent on the Bot page of your application, then start again."
    )]
    DisallowedIntents,
    #[error(
        "Discord does not know the intents that were asked for (close code 4013): update cunkou."
    )]
    InvalidIntents,
    #[error(
        "The bot is in {servers} servers, too many for `shards` = {shards}: raise the total to at \
         least {advised}, or remove the setting."
    )]
    TooFewShards { servers: u32, shards: Shards, advised: u32 },
    #[error(
        "The day's logins are nearly used up, and Discord would reset the token: find out why the \
         bot keeps restarting, and start it again in {minutes} minutes."
    )]
    NoLoginsLeft { minutes: u64 },
    #[error("Discord refused {what} ({why}): check `api_url` if it is set, or else update cunkou.")]
    Refused { what: &'static str, why: String },
    #[error("Discord cannot be reached ({0}): check the network, and `api_url` if it is set.")]
    Unreachable(String),
}

impl Error {
    /// Whether starting again unchanged would only fail again.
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

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    flags: Option<ApplicationFlags>,
    bot: Option<BotUser>,
    approximate_guild_count: Option<u32>,
}

#[derive(Deserialize)]
struct BotUser {
    id: UserId,
}

/// A proxy may give only the address.
#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: Option<u32>,
    session_start_limit: Option<Logins>,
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
    /// The bot's own user. The gateway's `Ready` may correct it.
    user: AtomicU64,
    pub(super) intents: GatewayIntents,
    pub(super) gateway_url: String,
    pub(super) shards: Shards,
}

impl Discord {
    /// Checks the token, registers the commands, and tells the operator how to invite the bot.
    pub async fn log_in(settings: &Settings, commands: &[Command]) -> Result<Self, Error> {
        let rest = Rest::new(settings).map_err(|error| Error::Unreachable(error.to_string()))?;
        let (application, gateway, shards) = survey(&rest, settings.shards).await?;
        rest.share_rate_limit(shards);

        // Commands belong to the application, so one process registers them for all.
        if shards.first == 0 {
            let declared: Vec<_> = commands.iter().map(commands::declare).collect();
            let route = Route::Commands { application_id: application.id };
            let call = ApiRequest::new(LightMethod::Put, route).body(&serde_json::json!(declared));
            match rest.send(call).await {
                // Discord limits this route hard, and no game should wait for it.
                Err(error) if error.is_transient() => warn!(
                    "The commands could not be registered ({error}). Those of the last start stay \
                     in place; if there are none, or this is an upgrade, restart in a few minutes."
                ),
                sent => drop(sent.map_err(Error::of("to register the bot's commands"))?),
            }
        }

        info!(
            "Invite the bot: https://discord.com/oauth2/authorize?client_id={}\
             &scope=bot+applications.commands&permissions={}",
            application.id,
            PERMISSIONS.bits()
        );
        let user = match application.bot {
            Some(bot) => Some(bot),
            None => rest.fetch(ApiRequest::get(Route::UserMe)).await.ok(),
        };
        Ok(Self {
            rest,
            newest: NewestMessages::default(),
            application: application.id,
            user: user.map_or(application.id.get(), |bot| bot.id.get()).into(),
            intents: intents(application.flags.unwrap_or_default()),
            gateway_url: gateway.url,
            shards,
        })
    }

    pub(super) fn user(&self) -> UserId {
        self.user.load(Ordering::Relaxed).into()
    }

    pub(super) fn set_user(&self, user: UserId) {
        self.user.store(user.get(), Ordering::Relaxed);
    }

    /// Looks for a reason why logins to the gateway keep failing. serenity would repeat them for
    /// ever, and hides the close code.
    pub(super) async fn diagnose(&self) -> Option<Error> {
        let survey =
            tokio::time::timeout(Duration::from_secs(5), survey(&self.rest, Some(self.shards)));
        let error = survey.await.ok()?.err()?;
        matches!(error, Error::Token | Error::TooFewShards { .. } | Error::NoLoginsLeft { .. })
            .then_some(error)
    }

    /// The counts of requests.
    pub fn metrics(&self) -> Vec<Metric> {
        self.rest.metrics()
    }
}

async fn survey(
    rest: &Rest,
    shards: Option<Shards>,
) -> Result<(Application, Gateway, Shards), Error> {
    let application = rest.fetch(ApiRequest::get(Route::Oauth2ApplicationCurrent)).await;
    let application: Application = application.map_err(Error::of("to describe the application"))?;
    let gateway = match rest.fetch(ApiRequest::get(Route::GatewayBot)).await {
        Err(error) if error.is_not_found() => rest.fetch(ApiRequest::get(Route::Gateway)).await,
        gateway => gateway,
    };
    let gateway: Gateway = gateway.map_err(Error::of("to name its gateway"))?;

    let advised = gateway.shards.unwrap_or(1);
    let shards = shards.unwrap_or(Shards::all(advised));
    let servers = application.approximate_guild_count.unwrap_or(0);
    if servers > shards.total * SERVERS_ON_A_SHARD {
        return Err(Error::TooFewShards { servers, shards, advised });
    }
    if let Some(logins) = &gateway.session_start_limit
        && logins.remaining < u64::from(shards.count()) + SPARE_LOGINS
    {
        return Err(Error::NoLoginsLeft { minutes: logins.reset_after.div_ceil(60_000) });
    }
    Ok((application, gateway, shards))
}

/// Asking for an intent that is not granted closes the gateway for good.
fn intents(flags: ApplicationFlags) -> GatewayIntents {
    let intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES;
    let granted = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
        | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
    if flags.intersects(granted) {
        return intents | GatewayIntents::MESSAGE_CONTENT;
    }
    warn!(
        "Message Content Intent is off. Commands, buttons and messages that mention the bot work. \
         Switch it on, on the Bot page of your application, and restart, to let players also type \
         a bare move such as c3."
    );
    intents
}
