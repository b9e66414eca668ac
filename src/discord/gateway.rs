//! Starts the gateway's shards, and tells the bot when their servers go offline and come back.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::dispatch::Dispatcher;
use super::shard::Shard;
use super::{Discord, Error, Shards};
use crate::chat::Bot;
use crate::place::ServerScope;
use crate::platform::Event;
use crate::sync::lock;

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// What the shards share.
pub struct Status {
    bot: Bot,
    shards: Shards,
    scopes: BTreeMap<u32, ServerScope>,
    offline: Mutex<BTreeSet<u32>>,
}

impl Status {
    pub fn shard_is_lost(&self, number: u32, silent_for: Duration) {
        lock(&self.offline).insert(number);
        self.bot.handle_event(Event::Offline { scope: self.scopes[&number].clone(), silent_for });
    }

    pub fn shard_is_retired(&self, number: u32) {
        self.bot.handle_event(Event::Online(self.scopes[&number].clone()));
    }

    pub fn shard_is_back(&self, number: u32) {
        self.bot.handle_event(Event::Online(self.scopes[&number].clone()));
        let mut offline = lock(&self.offline);
        offline.remove(&number);
        match offline.len() {
            0 => info!("Connected to Discord (shards {}).", self.shards),
            others => info!("Shard {number} is up, and {others} more are not yet."),
        }
    }
}

pub struct Gateway {
    discord: Arc<Discord>,
    bot: Bot,
    shards: JoinSet<(Shard, Option<Error>)>,
    stop: CancellationToken,
}

impl Gateway {
    pub fn open(discord: Arc<Discord>, bot: Bot) -> Self {
        let mut gateway =
            Self { discord, bot, shards: JoinSet::new(), stop: CancellationToken::new() };
        gateway.start_shards();
        // End the startup outage. From here on, each shard's outage ends when it connects.
        gateway.bot.handle_event(Event::Online(ServerScope::All));
        gateway
    }

    fn start_shards(&mut self) {
        let (discord, bot, shards) = (&self.discord, &self.bot, self.discord.shards());
        let scope = |number| ServerScope::group(move |server| shards.shard_of(server) == number);
        let status = Arc::new(Status {
            bot: bot.clone(),
            shards,
            scopes: shards.numbers().map(|number| (number, scope(number))).collect(),
            offline: Mutex::new(shards.numbers().collect()),
        });
        for (&number, scope) in &status.scopes {
            bot.handle_event(Event::Offline { scope: scope.clone(), silent_for: Duration::ZERO });
            let dispatcher = Dispatcher::new(discord.clone(), bot.clone(), scope.clone());
            let shard = Shard::new(number, discord.clone(), status.clone(), dispatcher);
            self.shards.spawn(shard.run(self.stop.clone()));
        }
    }

    /// Passes events to the bot until a fatal error, which it returns.
    pub async fn run(&mut self) -> Error {
        let (discord, bot) = (self.discord.clone(), self.bot.clone());
        tokio::select! {
            error = self.keep_shards_running() => error,
            () = discord.rest.token_refused() => Error::Token,
            never = report_bans(&discord, &bot) => match never {},
        }
    }

    async fn keep_shards_running(&mut self) -> Error {
        loop {
            match self.shards.join_next().await {
                Some(Ok((shard, Some(Error::TooFewShards { advised, .. }))))
                    if self.discord.chooses_shards =>
                {
                    self.reshard(shard, Shards::all(advised)).await;
                }
                Some(Ok((_, Some(error)))) => return error,
                _ => return Error::Unreachable("a shard stopped".to_owned()),
            }
        }
    }

    /// Restarts every shard, because changing the shard count moves servers between all of them.
    async fn reshard(&mut self, ended: Shard, shards: Shards) {
        info!("The bot has outgrown its shards, and logs in again as shards {shards}.");
        std::mem::take(&mut self.stop).cancel();
        let mut old = vec![ended];
        while let Some(joined) = self.shards.join_next().await {
            old.extend(joined.ok().map(|(shard, _)| shard));
        }
        self.discord.set_shards(shards);
        self.start_shards();
        old.into_iter().for_each(Shard::retire);
    }

    /// Closes the connections, so that the bot is shown as offline at once.
    pub async fn close(mut self) {
        self.stop.cancel();
        let closed = async { while self.shards.join_next().await.is_some() {} };
        let _ = tokio::time::timeout(CLOSE_TIMEOUT, closed).await;
    }
}

/// Reports each IP ban as an outage of every server, since the bot cannot answer anyone during one.
async fn report_bans(discord: &Discord, bot: &Bot) -> std::convert::Infallible {
    let scope = ServerScope::group(|_| true);
    loop {
        let until = discord.rest.next_ban().await;
        let seconds = until.saturating_duration_since(Instant::now()).as_secs();
        warn!(
            "Discord has banned this address for {seconds} s. Requests and clocks wait until then."
        );
        bot.handle_event(Event::Offline { scope: scope.clone(), silent_for: Duration::ZERO });
        tokio::time::sleep_until(until).await;
        bot.handle_event(Event::Online(scope.clone()));
    }
}
