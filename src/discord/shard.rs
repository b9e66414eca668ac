//! One shard: logs in, resumes after a disconnect, and reports outages of its servers.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::all::GatewayIntents;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::dispatch::Dispatcher;
use super::gateway::Status;
use super::heartbeat::Heartbeats;
use super::socket::{Closed, Incoming, Outgoing, Socket};
use super::{Discord, Error};

/// Both timeouts start at the first heartbeat after which nothing was received.
const OUTAGE_AFTER: Duration = Duration::from_secs(2);
const RECONNECT_AFTER: Duration = Duration::from_secs(9);
const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
const MAX_RESUMES: u32 = 3;
/// A connection that ends sooner counts as a failure, so that reconnects back off.
const SHORTEST_SUCCESS: Duration = Duration::from_secs(1);
const FIRST_RETRY: Duration = Duration::from_millis(500);
/// The retry delay doubles this many times, to about half a minute.
const DOUBLINGS: u32 = 6;

#[derive(Deserialize)]
struct Session {
    session_id: String,
    resume_gateway_url: Option<String>,
    #[serde(skip)]
    sequence: u64,
    /// Consecutive attempts to resume that did not complete.
    #[serde(skip)]
    resumes: u32,
}

/// Why a connection has ended.
pub enum End {
    /// Discord asked for a reconnect, which it does every few hours.
    AskedToResume,
    Broken(String),
    SessionLost(String),
    IntentRefused,
    TooFewShards,
    Final(Error),
}

impl From<Closed> for End {
    fn from(Closed(code): Closed) -> Self {
        let Some(code) = code else { return Self::Broken("the connection broke".to_owned()) };
        let why = format!("close code {code}");
        match code {
            4004 => Self::Final(Error::Token),
            4011 => Self::TooFewShards,
            4013 => Self::Final(Error::Intents { code }),
            4014 => Self::IntentRefused,
            4010 | 4012 => Self::Final(Error::Refused { what: "the login", why }),
            4003 | 4006 | 4007 | 4009 => Self::SessionLost(why),
            _ => Self::Broken(why),
        }
    }
}

pub struct Shard {
    number: u32,
    discord: Arc<Discord>,
    status: Arc<Status>,
    dispatcher: Dispatcher,
    socket: Option<Socket>,
    session: Option<Session>,
    /// When the shard was last known to be up to date. `None` during an outage.
    heard_at: Option<Instant>,
    /// Consecutive failed connections.
    failures: u32,
    /// The intents that the latest login requested.
    intents: Option<GatewayIntents>,
}

impl Shard {
    pub fn new(
        number: u32,
        discord: Arc<Discord>,
        status: Arc<Status>,
        dispatcher: Dispatcher,
    ) -> Self {
        Self {
            number,
            discord,
            status,
            dispatcher,
            socket: None,
            session: None,
            heard_at: None,
            failures: 0,
            intents: None,
        }
    }

    /// Runs until `stop` is cancelled or a fatal error occurs.
    pub async fn run(mut self, stop: CancellationToken) -> (Self, Option<Error>) {
        let error = stop.run_until_cancelled(self.stay_connected()).await;
        if let Some(socket) = self.socket.take() {
            socket.close().await;
        }
        (self, error)
    }

    /// Ends this shard's outages after resharding. The new shards must already have begun theirs.
    pub fn retire(mut self) {
        self.go_offline();
        self.status.shard_is_retired(self.number);
        self.dispatcher.close();
    }

    async fn stay_connected(&mut self) -> Error {
        loop {
            let end = match self.connect().await {
                Ok(interval) => self.listen(interval).await,
                Err(end) => end,
            };
            self.socket = None;
            self.session.take_if(|session| session.resumes >= MAX_RESUMES);
            match end {
                End::Final(error) => return error,
                End::TooFewShards => {
                    self.go_offline();
                    return self.discord.too_few_shards().await;
                }
                End::IntentRefused if self.intents.is_some_and(GatewayIntents::message_content) => {
                    self.discord.give_up_content_intent();
                    self.session = None;
                }
                End::IntentRefused => return Error::Intents { code: 4014 },
                End::AskedToResume => info!("Discord asks shard {} to reconnect.", self.number),
                End::Broken(why) => self.warn(&why),
                End::SessionLost(why) => {
                    self.warn(&why);
                    self.session = None;
                }
            }
            self.go_offline();
            // Jitter keeps shards that failed together from all coming back together.
            let wait = FIRST_RETRY * ((1 << self.failures.min(DOUBLINGS)) - 1);
            self.failures += 1;
            sleep(wait.mul_f32(rand::random_range(0.5..=1.0))).await;
        }
    }

    /// Opens a connection, and resumes or logs in. Returns the time between heartbeats.
    async fn connect(&mut self) -> Result<Duration, End> {
        let discord = &self.discord;
        if let Some(session) = &mut self.session {
            // After three failures use the main URL, in case the resume URL is what is broken.
            let own_url = session.resume_gateway_url.as_deref().filter(|_| self.failures <= 2);
            let (socket, interval) = discord.connect(&discord.resume_url(own_url)).await?;
            let token = discord.rest.token().authorization();
            let resume = json!({ "token": token, "session_id": session.session_id, "seq": session.sequence });
            session.resumes += 1;
            self.socket.insert(socket).send(Outgoing::Resume(resume)).await?;
            return Ok(interval);
        }
        if self.intents.is_some()
            && let Some(error) = discord.diagnose().await
        {
            return Err(End::Final(error));
        }
        let mut next_login = discord.next_login.lock().await;
        sleep_until(*next_login).await;
        let (socket, interval) = discord.connect(&discord.gateway_url).await?;
        *next_login = Instant::now() + BETWEEN_LOGINS;
        let intents = *self.intents.insert(discord.intents());
        let identify = discord.identify(self.number, intents).map_err(End::Final)?;
        self.socket.insert(socket).send(identify).await?;
        Ok(interval)
    }

    /// Handles frames until the connection ends. A slow login has no timeout while heartbeats are
    /// acknowledged, because Discord's logins can take long during an outage.
    async fn listen(&mut self, interval: Duration) -> End {
        let round_trips = self.discord.round_trips(self.number);
        let mut heartbeats = Heartbeats::new(&round_trips, interval);
        // A resumed session is behind until what it missed has been replayed.
        let (opened_at, mut is_up_to_date) = (Instant::now(), false);
        let mut unanswered_since: Option<Instant> = None;
        let mut has_said_it_waits = false;
        loop {
            let Some(socket) = &mut self.socket else { return Closed(None).into() };
            let patience = if self.heard_at.is_some() { OUTAGE_AFTER } else { RECONNECT_AFTER };
            let limit = unanswered_since.map(|at| at + patience);
            let incoming = tokio::select! {
                biased;
                () = heartbeats.due(is_up_to_date) => Ok(Incoming::HeartbeatWanted),
                incoming = socket.receive() => {
                    unanswered_since = None;
                    // A close frame also shows that the connection worked until now.
                    if !matches!(incoming, Err(Closed(None))) {
                        self.heard_at = self.heard_at.map(|_| Instant::now());
                    }
                    incoming
                }
                () = sleep_until(limit.unwrap_or(opened_at)), if limit.is_some() => {
                    if self.heard_at.is_none() {
                        let what = if is_up_to_date { "it stays silent" } else { "the login got no answer" };
                        return End::Broken(what.to_owned());
                    }
                    self.warn("a heartbeat got no answer");
                    self.go_offline();
                    continue;
                }
            };
            if is_up_to_date && opened_at.elapsed() > SHORTEST_SUCCESS {
                self.failures = 0;
            }
            match incoming {
                Err(closed) => return closed.into(),
                Ok(Incoming::Event { sequence, kind, data }) => {
                    is_up_to_date |= self.handle_event(sequence, &kind, data.get());
                }
                Ok(Incoming::HeartbeatAck) => {
                    heartbeats.answered();
                    if !is_up_to_date && !std::mem::replace(&mut has_said_it_waits, true) {
                        warn!("Shard {} waits for Discord to complete its login.", self.number);
                    }
                }
                Ok(Incoming::Reconnect | Incoming::InvalidSession { is_resumable: true }) => {
                    return End::AskedToResume;
                }
                Ok(Incoming::InvalidSession { is_resumable: false }) => {
                    return End::SessionLost("the session is invalid".to_owned());
                }
                Ok(Incoming::HeartbeatWanted) => {
                    heartbeats.sent(is_up_to_date);
                    unanswered_since.get_or_insert_with(Instant::now);
                    let sequence = self.session.as_ref().map(|session| session.sequence);
                    match socket.send(Outgoing::Heartbeat(sequence)).await {
                        Ok(()) => continue,
                        Err(closed) => return closed.into(),
                    }
                }
                Ok(Incoming::Hello { .. } | Incoming::Unknown) => {}
            }
            if is_up_to_date && self.heard_at.is_none() {
                self.heard_at = Some(Instant::now());
                self.status.shard_is_back(self.number);
            }
        }
    }

    /// Returns whether the event completes a login or a resume.
    fn handle_event(&mut self, sequence: u64, kind: &str, data: &str) -> bool {
        if kind == "READY" {
            self.session = serde_json::from_str(data).ok();
        }
        if let Some(session) = &mut self.session {
            session.sequence = sequence.max(session.sequence);
            if kind == "RESUMED" {
                session.resumes = 0;
            }
        }
        self.dispatcher.handle(kind, data);
        kind == "READY" || kind == "RESUMED"
    }

    fn warn(&self, why: &str) {
        let number = self.number;
        if self.heard_at.is_some() {
            warn!("The connection to Discord is lost (shard {number}: {why}). Its clocks wait.");
        } else {
            warn!("Shard {number} is not connected to Discord ({why}), and tries again.");
        }
    }

    fn go_offline(&mut self) {
        if let Some(heard_at) = self.heard_at.take() {
            self.status.shard_is_lost(self.number, heard_at.elapsed());
        }
    }
}

impl Discord {
    pub(super) async fn connect(&self, url: &str) -> Result<(Socket, Duration), End> {
        Socket::connect(self.rest.gateway_client(), url).await.map_err(End::Broken)
    }

    /// Builds the Identify payload, and counts it against the daily login limit.
    pub(super) fn identify(&self, shard: u32, intents: GatewayIntents) -> Result<Outgoing, Error> {
        self.count_login()?;
        let activity = json!({ "type": 4, "name": "cunkou", "state": "/challenge · /help" });
        Ok(Outgoing::Identify(json!({
            "token": self.rest.token().authorization(),
            "intents": intents.bits(),
            "shard": [shard, self.shards().total],
            "properties": { "os": std::env::consts::OS, "browser": "cunkou", "device": "cunkou" },
            "presence": { "since": null, "afk": false, "status": "online", "activities": [activity] },
        })))
    }
}
