//! Runs the bot on Discord until it is told to stop, or cannot go on.

use std::sync::Arc;

use tracing::info;

use super::config::Config;
use super::exit::{Exit, Status};
use super::metrics;
use super::signal::stop_signal;
use crate::chat::{self, Bot};
use crate::discord::{Discord, Gateway, Settings};
use crate::host::Setup;
use crate::store::Store;
use crate::time::TimeSource;

const NO_TOKEN: &str = "There is no token: copy one from the Bot page of an application at \
    https://discord.com/developers/applications into DISCORD_TOKEN or `token` in config.toml, or \
    try the games without Discord by running `cunkou web` or `cunkou console`.";

pub async fn run(config: Config) -> Result<(), Exit> {
    let Config { token, database, api_url, shards, metrics_address } = config;
    let token = token.ok_or_else(|| Exit::new(Status::Settings, NO_TOKEN))?;
    let settings = Settings { token, api_url, shards };
    let stop = stop_signal()?;
    tokio::pin!(stop);

    // Whatever can fail on this machine fails before a login is spent.
    let store = Store::open(&database)?;
    let listener = match metrics_address {
        Some(address) => Some(metrics::listen(address).await?),
        None => None,
    };

    info!("cunkou {} keeps its games in {}.", env!("CARGO_PKG_VERSION"), database.display());
    let commands = chat::commands();
    let discord = tokio::select! {
        discord = Discord::log_in(&settings, &commands) => Arc::new(discord?),
        () = &mut stop => return Ok(()),
    };
    let bot = Bot::start(Setup::new(store, TimeSource::system()), discord.clone()).await?;
    if let Some(listener) = listener {
        tokio::spawn(metrics::serve(listener, bot.clone(), Arc::clone(&discord)));
    }

    let mut gateway = Gateway::open(discord, bot.clone()).map_err(Exit::cannot_start)?;
    let result = tokio::select! {
        error = gateway.run() => Err(error.into()),
        () = &mut stop => Ok(()),
    };
    info!("Stopping.");
    tokio::join!(gateway.close(), bot.shutdown());
    result
}
