//! The gateway's shards, and their events on the way to the bot.
//!
//! serenity spawns a task for each event. They run here on a thread of their own, which starts
//! tasks in the order of spawning, so events keep their order and load never delays a heartbeat.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use serenity::all::{
    self as api, ClientBuilder, ConnectionStage, Context, GatewayError, RawEventHandler,
    ShardManager,
};
use tokio::sync::{mpsc, oneshot, watch};
use tracing::{info, warn};

use super::responder::InteractionResponder;
use super::{Discord, Error, events};
use crate::chat::Bot;
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::platform::{Event, ServerScope};

/// A shard with no event and no answer to a heartbeat for this long counts as offline.
const SHARD_TIMEOUT: Duration = Duration::from_secs(90);
const LONG_OUTAGE: Duration = Duration::from_secs(60);
/// serenity can spin on a closed socket until its next heartbeat, and then it reports no status.
const STATUS_TIMEOUT: Duration = Duration::from_secs(5);
const REMEMBERED_INTERACTIONS: usize = 4096;

enum Signal {
    Event {
        shard: u32,
        event: Box<api::Event>,
        arrived: Instant,
    },
    /// The connected shards, each with the round trip of its last heartbeat.
    Status(Vec<(u32, Option<Duration>)>),
    Closed(Error),
}

#[derive(Clone)]
struct Relay(mpsc::UnboundedSender<Signal>);

impl Relay {
    fn send(&self, signal: Signal) {
        // Nobody listens once the bot is stopping.
        let _ = self.0.send(signal);
    }
}

#[async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, context: Context, event: api::Event) {
        let (shard, arrived) = (context.shard_id.0, Instant::now());
        self.send(Signal::Event { shard, event: Box::new(event), arrived });
    }
}

async fn run_shards(
    discord: &Discord,
    relay: &Relay,
    stop: oneshot::Receiver<()>,
) -> serenity::Result<()> {
    let mut client = ClientBuilder::new_with_http(discord.rest.for_gateway(), discord.intents)
        .raw_event_handler(relay.clone())
        .activity(api::ActivityData::custom("/challenge · /help"))
        .await?;
    // Overrides serenity's address, which falls back to Discord's even when a proxy is set.
    discord.gateway_url.clone_into(&mut *client.ws_url.lock().await);

    let (manager, shards) = (Arc::clone(&client.shard_manager), discord.shards);
    tokio::select! {
        // serenity treats the end of this range as inclusive.
        result = client.start_shard_range(shards.first..shards.last, shards.total) => result,
        () = report_status(&manager, relay) => Ok(()),
        _ = stop => {
            manager.shutdown_all().await;
            Ok(())
        }
    }
}

async fn report_status(manager: &ShardManager, relay: &Relay) {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let runners = manager.runners.lock().await;
        let connected = runners.iter().filter(|(_, it)| it.stage == ConnectionStage::Connected);
        relay.send(Signal::Status(connected.map(|(id, it)| (id.0, it.latency)).collect()));
    }
}

/// A shard that has logged in.
struct ShardState {
    latency: Option<Duration>,
    last_event_at: Instant,
}

pub struct Gateway {
    discord: Arc<Discord>,
    bot: Bot,
    signals: mpsc::UnboundedReceiver<Signal>,
    stop: oneshot::Sender<()>,
    connected: HashMap<u32, ShardState>,
    has_status: bool,
    online: watch::Sender<bool>,
    /// Servers that a login has listed, so that their `GuildCreate` is not taken for a join.
    listed_at_login: HashSet<api::GuildId>,
    recent_interactions: VecDeque<api::InteractionId>,
}

impl Gateway {
    pub fn open(discord: Arc<Discord>, bot: Bot) -> std::io::Result<Self> {
        let (sender, signals) = mpsc::unbounded_channel();
        let (stop, stopped) = oneshot::channel();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (relay, for_shards) = (Relay(sender), Arc::clone(&discord));
        std::thread::Builder::new().name("gateway".to_owned()).spawn(move || {
            if let Err(error) = runtime.block_on(run_shards(&for_shards, &relay, stopped)) {
                relay.send(Signal::Closed(explain(&error)));
            }
        })?;
        Ok(Self {
            discord,
            bot,
            signals,
            stop,
            connected: HashMap::new(),
            has_status: true,
            online: watch::Sender::new(false),
            listed_at_login: HashSet::new(),
            recent_interactions: VecDeque::new(),
        })
    }

    /// Hands events to the bot, until there is a reason why it cannot go on.
    pub async fn run(&mut self) -> Error {
        let (discord, online) = (Arc::clone(&self.discord), self.online.subscribe());
        tokio::select! {
            error = self.relay() => error,
            error = watch_outages(&discord, online) => error,
            () = discord.rest.token_refused() => Error::Token,
        }
    }

    async fn relay(&mut self) -> Error {
        loop {
            let signal = tokio::time::timeout(STATUS_TIMEOUT, self.signals.recv()).await;
            self.has_status = signal.is_ok();
            match signal {
                Ok(Some(Signal::Event { shard, event, arrived })) => {
                    self.handle(shard, *event, arrived)
                }
                Ok(Some(Signal::Status(connected))) => self.update_shards(&connected),
                Ok(Some(Signal::Closed(error))) => return error,
                Ok(None) => return Error::Unreachable("the gateway stopped".to_owned()),
                Err(_) => {}
            }
            self.update_online();
        }
    }

    /// Closes the connections, so that the bot is shown as offline at once.
    pub async fn close(mut self) {
        drop(self.stop);
        let closed = async { while self.signals.recv().await.is_some() {} };
        let _ = tokio::time::timeout(Duration::from_secs(1), closed).await;
    }

    /// Drops the shards that have disconnected, and takes a new latency as a sign of life.
    /// A quick resume is no outage: Discord asks for one every few hours, and replays what was
    /// missed. Calling it one would start every long clock afresh.
    fn update_shards(&mut self, connected: &[(u32, Option<Duration>)]) {
        self.connected.retain(|shard, state| {
            let Some(&(_, latency)) = connected.iter().find(|(id, _)| id == shard) else {
                return false;
            };
            if latency != state.latency {
                *state = ShardState { latency, last_event_at: Instant::now() };
            }
            true
        });
    }

    fn update_online(&mut self) {
        let alive = self
            .connected
            .values()
            .filter(|state| state.last_event_at.elapsed() < SHARD_TIMEOUT)
            .count();
        let is_online = self.has_status && alive == self.discord.shards.count() as usize;
        if is_online == *self.online.borrow() {
            return;
        }
        self.online.send_replace(is_online);
        if is_online {
            info!("Connected to Discord (shards {}).", self.discord.shards);
            self.bot.handle_event(Event::Online);
        } else {
            warn!("The connection to Discord is lost. Clocks wait until it is back.");
            self.bot.handle_event(Event::Offline);
        }
    }

    fn handle(&mut self, shard: u32, event: api::Event, arrived: Instant) {
        // A new login may be the first sign that a session, and its last events, were lost.
        if matches!(event, api::Event::Ready(_)) && self.connected.remove(&shard).is_some() {
            self.update_online();
        }
        self.connected
            .entry(shard)
            .or_insert(ShardState { latency: None, last_event_at: arrived })
            .last_event_at = arrived;
        if let api::Event::InteractionCreate(event) = &event {
            self.handle_interaction(&event.interaction, arrived);
        } else if let Some(event) = self.translate(shard, event) {
            self.bot.handle_event(event);
        }
    }

    fn handle_interaction(&mut self, raw: &api::Interaction, arrived: Instant) {
        // The bot would ignore a repeat, but its responder would answer it.
        if self.recent_interactions.contains(&raw.id()) {
            return;
        }
        self.recent_interactions.truncate(REMEMBERED_INTERACTIONS - 1);
        self.recent_interactions.push_front(raw.id());
        if let Some(interaction) = events::interaction(raw) {
            self.bot.handle_interaction(
                interaction,
                InteractionResponder::start(Arc::clone(&self.discord), raw, arrived),
            );
        }
    }

    fn translate(&mut self, shard: u32, event: api::Event) -> Option<Event> {
        let channel = |id: api::ChannelId| ChannelId(id.get());
        let deleted = |at, ids: &[api::MessageId]| Event::Deleted {
            channel: channel(at),
            ids: ids.iter().map(|id| MessageId(id.get())).collect(),
        };
        Some(match event {
            api::Event::MessageCreate(event) => {
                if !events::is_private(&event.message) {
                    let (at, id) =
                        (channel(event.message.channel_id), MessageId(event.message.id.get()));
                    self.discord.newest.saw(at, id);
                }
                events::message(&event.message, self.discord.user())?
            }
            api::Event::MessageUpdate(event) => events::edited(&event, self.discord.user())?,
            api::Event::MessageDelete(event) => deleted(event.channel_id, &[event.message_id]),
            api::Event::MessageDeleteBulk(event) => deleted(event.channel_id, &event.ids),
            api::Event::ChannelDelete(event) => Event::ChannelGone(channel(event.channel.id)),
            api::Event::ThreadDelete(event) => Event::ChannelGone(channel(event.thread.id)),
            api::Event::GuildCreate(event) if !self.listed_at_login.remove(&event.guild.id) => {
                Event::Joined(ServerId(event.guild.id.get()))
            }
            api::Event::GuildDelete(event) if !event.guild.unavailable => {
                self.listed_at_login.remove(&event.guild.id);
                Event::Removed(ServerId(event.guild.id.get()))
            }
            api::Event::Ready(event) => {
                // Messages may have come and gone unseen since the last session.
                self.discord.newest.clear();
                self.discord.set_user(event.ready.user.id);
                let ids = event.ready.guilds.iter().map(|guild| guild.id);
                self.listed_at_login.extend(ids.clone());
                let servers = ids.map(|id| ServerId(id.get())).collect();
                let shards = self.discord.shards;
                let scope = ServerScope::new(move |server| shards.shard_of(server) == shard);
                Event::Servers { scope, servers }
            }
            api::Event::Unknown(event) => {
                if matches!(&*event.kind, "READY" | "INTERACTION_CREATE" | "MESSAGE_CREATE") {
                    warn!("Discord sent a {} that cannot be read: update cunkou.", event.kind);
                }
                return None;
            }
            _ => return None,
        })
    }
}

/// Ends if an outage turns out to have a cause that trying again will not fix.
async fn watch_outages(discord: &Discord, mut online: watch::Receiver<bool>) -> Error {
    loop {
        let changed = tokio::time::timeout(LONG_OUTAGE, online.changed()).await.is_ok();
        if !changed && !*online.borrow() {
            warn!("Not every shard is connected to Discord yet. The bot keeps trying.");
            if let Some(error) = discord.diagnose().await {
                return error;
            }
        }
    }
}

fn explain(error: &serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Error::Token,
        serenity::Error::Gateway(GatewayError::InvalidGatewayIntents) => Error::InvalidIntents,
        serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => {
            Error::DisallowedIntents
        }
        error => Error::Unreachable(error.to_string()),
    }
}
