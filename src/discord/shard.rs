//! One shard: it logs in, resumes after a break, and says when it cannot hear its servers.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::dispatch::Dispatcher;
use super::gateway::Status;
use super::heartbeat::Heartbeats;
use super::socket::{Closed, Incoming, Outgoing, Socket};
use super::{Discord, Error};

/// A shorter silence is no outage. Discord asks for a resume every few hours, and it is quick.
pub const OUTAGE_AFTER: Duration = Duration::from_secs(6);
const RECONNECT_AFTER: Duration = Duration::from_secs(12);
const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
const FIRST_RETRY: Duration = Duration::from_millis(500);
/// The wait doubles this many times, to about half a minute.
const DOUBLINGS: u32 = 6;

#[derive(Deserialize)]
struct Session {
    session_id: String,
    resume_gateway_url: Option<String>,
    #[serde(skip)]
    sequence: u64,
}

/// Why a connection has ended.
enum End {
    Broken,
    SessionLost,
    Final(Error),
}

impl From<Closed> for End {
    fn from(Closed(code): Closed) -> Self {
        match code {
            Some(4004) => Self::Final(Error::Token),
            Some(4013) => Self::Final(Error::InvalidIntents),
            Some(4014) => Self::Final(Error::DisallowedIntents),
            Some(code @ (4010 | 4012)) => {
                Self::Final(Error::Refused { what: "the login", why: format!("close code {code}") })
            }
            // 4011 asks for more shards, which the survey before the next login explains.
            Some(4003 | 4007 | 4009 | 4011) => Self::SessionLost,
            _ => Self::Broken,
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
    /// When it last had every event. `None` during an outage.
    heard_at: Option<Instant>,
    /// Connections in a row that came to nothing.
    failures: u32,
    has_logged_in: bool,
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
            has_logged_in: false,
        }
    }

    /// Ends when told to stop, or with a reason why trying again would not help.
    pub async fn run(mut self, stop: CancellationToken) -> Option<Error> {
        let error = stop.run_until_cancelled(self.stay_connected()).await;
        if let Some(socket) = self.socket {
            socket.close().await;
        }
        error
    }

    async fn stay_connected(&mut self) -> Error {
        loop {
            let end = match self.connect().await {
                Ok(interval) => self.listen(interval).await,
                Err(end) => end,
            };
            self.socket = None;
            match end {
                End::Final(error) => return error,
                End::SessionLost => {
                    self.session = None;
                    self.go_offline();
                }
                End::Broken => {}
            }
            // Jitter keeps shards that failed together from all coming back together.
            let wait = FIRST_RETRY * ((1 << self.failures.min(DOUBLINGS)) - 1);
            self.failures += 1;
            self.while_deaf(sleep(wait.mul_f32(rand::random_range(0.5..=1.0)))).await;
        }
    }

    /// Opens a connection, and resumes or logs in. Returns the time between heartbeats.
    async fn connect(&mut self) -> Result<Duration, End> {
        let (discord, status) = (self.discord.clone(), self.status.clone());
        let token = discord.rest.token().authorization();
        if let Some(Session { session_id, resume_gateway_url, sequence }) = &self.session {
            let resume = json!({ "token": token, "session_id": session_id, "seq": sequence });
            // The session's own address may be the very thing that is broken.
            let url =
                discord.resume_url(resume_gateway_url.as_deref().filter(|_| self.failures <= 2));
            return self.open(&url, Outgoing::Resume(resume)).await;
        }
        if self.has_logged_in
            && let Some(error) = discord.diagnose().await
        {
            return Err(End::Final(error));
        }
        let mut next_login = status.next_login.lock().await;
        sleep_until(*next_login).await;
        let activity = json!({ "type": 4, "name": "cunkou", "state": "/challenge · /help" });
        let identify = json!({
            "token": token,
            "intents": discord.intents.bits(),
            "shard": [self.number, discord.shards.total],
            "properties": { "os": std::env::consts::OS, "browser": "cunkou", "device": "cunkou" },
            "presence": { "since": null, "afk": false, "status": "online", "activities": [activity] },
        });
        let interval = self.open(&discord.gateway_url, Outgoing::Identify(identify)).await?;
        (*next_login, self.has_logged_in) = (Instant::now() + BETWEEN_LOGINS, true);
        Ok(interval)
    }

    async fn open(&mut self, url: &str, greeting: Outgoing) -> Result<Duration, End> {
        let discord = self.discord.clone();
        let connected = self.while_deaf(Socket::connect(discord.rest.gateway_client(), url)).await;
        let (socket, interval) = connected.map_err(|why| {
            warn!("Shard {} cannot reach Discord's gateway ({why}), and tries again.", self.number);
            End::Broken
        })?;
        self.socket.insert(socket).send(greeting).await?;
        Ok(interval)
    }

    async fn listen(&mut self, interval: Duration) -> End {
        let discord = self.discord.clone();
        let mut heartbeats = Heartbeats::new(&discord.round_trips[&self.number], interval);
        // A resumed session is behind until what it missed has been replayed.
        let (mut is_up_to_date, mut frame_at) = (false, Instant::now());
        loop {
            let Some(socket) = &mut self.socket else { return End::Broken };
            let give_up_at = frame_at + RECONNECT_AFTER;
            let look_at = self.heard_at.map_or(give_up_at, |at| at + OUTAGE_AFTER);
            let incoming = tokio::select! {
                biased;
                () = heartbeats.due(frame_at) => Ok(Incoming::HeartbeatWanted),
                incoming = socket.receive() => incoming.inspect(|_| frame_at = Instant::now()),
                () = sleep_until(look_at) => Ok(Incoming::Unknown),
            };
            // Before the frame is handled, so that a move in it is not charged for the silence.
            if self.heard_at.is_some_and(|at| at.elapsed() >= OUTAGE_AFTER) {
                self.go_offline();
            }
            match incoming {
                Err(closed) => return closed.into(),
                Ok(Incoming::Event { sequence, kind, data }) => {
                    if kind == "READY" {
                        self.session = serde_json::from_str(data.get()).ok();
                    }
                    if let Some(session) = &mut self.session {
                        session.sequence = sequence.max(session.sequence);
                    }
                    self.dispatcher.handle(&kind, data.get());
                    is_up_to_date |= kind == "READY" || kind == "RESUMED";
                }
                Ok(Incoming::HeartbeatAck) => heartbeats.answered(),
                Ok(Incoming::Reconnect | Incoming::InvalidSession { is_resumable: true }) => {
                    return End::Broken;
                }
                Ok(Incoming::InvalidSession { is_resumable: false }) => return End::SessionLost,
                _ if frame_at.elapsed() >= RECONNECT_AFTER => return End::Broken,
                Ok(Incoming::HeartbeatWanted) => {
                    heartbeats.sent(is_up_to_date);
                    match self.send_heartbeat().await {
                        Ok(()) => continue,
                        Err(closed) => return closed.into(),
                    }
                }
                Ok(Incoming::Hello { .. } | Incoming::Unknown) => continue,
            }
            if is_up_to_date {
                self.failures = 0;
                if self.heard_at.replace(frame_at).is_none() {
                    self.status.shard_is_back(self.number);
                }
            }
        }
    }

    async fn send_heartbeat(&mut self) -> Result<(), Closed> {
        let sequence = self.session.as_ref().map(|session| session.sequence);
        self.socket.as_mut().ok_or(Closed(None))?.send(Outgoing::Heartbeat(sequence)).await
    }

    /// Awaits `work`, and reports an outage if that takes too long.
    async fn while_deaf<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        if let Some(heard_at) = self.heard_at
            && let Ok(done) = tokio::time::timeout_at(heard_at + OUTAGE_AFTER, &mut work).await
        {
            return done;
        }
        self.go_offline();
        work.await
    }

    fn go_offline(&mut self) {
        if let Some(heard_at) = self.heard_at.take() {
            self.status.shard_is_lost(self.number, heard_at.elapsed());
        }
    }
}
