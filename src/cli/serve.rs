//! Runs the bot on Discord until it is told to stop, or cannot go on.

use std::sync::Arc;

use tracing::info;

use super::config::Config;
use super::exit::{Exit, Status};
use super::signal::stop_signal;
use super::{backup, metrics};
use crate::app::Setup;
use crate::chat::{self, Bot};
use crate::discord::{Discord, Gateway};
use crate::store::Store;
use crate::time::TimeSource;

pub async fn run(config: Config) -> Result<(), Exit> {
    let settings = config.for_discord()?;
    let stop = stop_signal()?;
    tokio::pin!(stop);

    // Do everything that can fail locally first, since Discord allows only 1,000 logins a day.
    let store = Store::open_discord(&config.database, &|server| config.runs(server))
        .map_err(|error| Exit::new(Status::Database, backup::refusal(&error, config.shards)))?;
    let Config { database, metrics_address, privacy_url, .. } = config;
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
    let bot =
        Bot::start(Setup::new(store, TimeSource::system()), discord.clone(), privacy_url).await?;
    if let Some(listener) = listener {
        tokio::spawn(metrics::serve(listener, bot.clone(), Arc::clone(&discord)));
    }

    let mut gateway = Gateway::open(discord, bot.clone());
    let result = tokio::select! {
        error = gateway.run() => Err(error.into()),
        () = &mut stop => Ok(()),
    };
    info!("Stopping.");
    tokio::join!(gateway.close(), bot.shutdown());
    result
}
