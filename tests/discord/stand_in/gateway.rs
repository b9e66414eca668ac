//! The gateway: logins, intents, shards, heartbeats and resuming.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::rest::wait_while;
use super::world::{APPLICATION, BOT, Id, World};
use super::{Shared, objects};

const REPLAYED_EVENTS: usize = 2000;
const FRAMES_A_MINUTE: usize = 120;
const SERVERS_ON_A_SHARD: usize = 2500;

pub mod intent {
    /// For interactions, which need none.
    pub const NONE: u64 = 0;
    pub const SERVERS: u64 = 1;
    pub const MESSAGES: u64 = 1 << 9;
    pub const REACTIONS: u64 = 1 << 10;
    pub const CONTENT: u64 = 1 << 15;
    pub const MEMBERS_AND_PRESENCES: u64 = 1 << 1 | 1 << 8;
}

/// The ways in which a connection ends.
#[derive(Clone, Copy, Debug)]
pub enum Cut {
    /// Discord asks the bot to reconnect and resume.
    Reconnect,
    /// The socket is dropped without a word. The session can be resumed.
    Hangup,
    /// The session is gone, with whatever it had not delivered.
    Invalidate,
    Close(u16),
    /// The socket stays open, and nothing more passes through it. The session can be resumed.
    Silence,
}

enum Order {
    Send(String),
    Cut(Cut),
}

type Line = mpsc::UnboundedSender<Order>;

pub struct HeldLogin(Value, Line);

pub struct Session {
    pub shard: u64,
    pub shards: u64,
    pub intents: u64,
    is_valid: bool,
    sequence: u64,
    sent: VecDeque<(u64, String)>,
    line: Line,
}

impl Session {
    pub fn is_connected(&self) -> bool {
        self.is_valid && !self.line.is_closed()
    }

    fn serves(&self, server: Id) -> bool {
        self.is_valid && (server >> 22) % self.shards == self.shard
    }

    fn send(&mut self, kind: &str, data: &Value) {
        self.sequence += 1;
        let text = format!(r#"{{"op":0,"s":{},"t":"{kind}","d":{data}}}"#, self.sequence);
        self.sent.push_back((self.sequence, text.clone()));
        if self.sent.len() > REPLAYED_EVENTS {
            self.sent.pop_front();
        }
        let _ = self.line.send(Order::Send(text));
    }
}

impl World {
    pub(super) fn dispatch(&mut self, server: Id, intent: u64, kind: &'static str, data: Value) {
        for (server, intent, kind, data) in self.faults.disturb((server, intent, kind, data)) {
            self.deliver(server, intent, kind, &data);
        }
    }

    fn deliver(&mut self, server: Id, intent: u64, kind: &str, data: &Value) {
        let hears = |it: &&mut Session| it.serves(server) && it.intents & intent == intent;
        self.sessions.iter_mut().filter(hears).for_each(|session| session.send(kind, data));
    }

    pub(super) fn hears_content(&self, server: Id) -> bool {
        self.sessions.iter().any(|it| it.serves(server) && it.intents & intent::CONTENT != 0)
    }

    pub fn is_connected(&self, server: Id) -> bool {
        self.connected_sessions(server) > 0
    }

    pub(super) fn connected_sessions(&self, server: Id) -> usize {
        self.sessions.iter().filter(|it| it.serves(server) && it.is_connected()).count()
    }

    pub fn cut_gateway(&mut self, cut: Cut) {
        (0..self.sessions.last().map_or(0, |it| it.shards)).for_each(|it| self.cut_shard(it, cut));
    }

    pub fn cut_shard(&mut self, shard: u64, cut: Cut) {
        self.excuse_interactions();
        for session in self.sessions.iter_mut().filter(|it| it.is_valid && it.shard == shard) {
            let _ = session.line.send(Order::Cut(cut));
            session.line = mpsc::unbounded_channel().0;
            session.is_valid = !matches!(cut, Cut::Invalidate | Cut::Close(4004 | 4010..=4014));
        }
    }

    /// A review takes the content intent from a running bot.
    pub fn withdraw_content_intent(&mut self) {
        self.message_content = false;
        self.cut_gateway(Cut::Close(4014));
    }

    /// Until `complete_logins`, a login gets no READY, though its heartbeats are answered.
    pub fn hold_logins(&mut self) {
        self.held_logins = Some(Vec::new());
    }

    pub fn complete_logins(&mut self) {
        for HeldLogin(data, line) in self.held_logins.take().unwrap_or_default() {
            if let Err(code) = self.open_session(&data, &line) {
                let _ = line.send(Order::Cut(Cut::Close(code)));
            }
        }
    }

    /// An error is a close code.
    fn identify(&mut self, data: &Value, line: &Line) -> Result<(), u16> {
        self.logins_left -= 1;
        let Some(held) = &mut self.held_logins else { return self.open_session(data, line) };
        held.push(HeldLogin(data.clone(), line.clone()));
        Ok(())
    }

    fn open_session(&mut self, data: &Value, line: &Line) -> Result<(), u16> {
        let intents = data["intents"].as_u64().ok_or(4013_u16)?;
        let shard = data["shard"][0].as_u64().unwrap_or(0);
        let shards = data["shard"][1].as_u64().unwrap_or(1);
        self.check_token(data)?;
        self.refuse_logins.map_or(Ok(()), Err)?;
        let ungranted = if self.message_content { 0 } else { intent::CONTENT };
        if intents & (ungranted | intent::MEMBERS_AND_PRESENCES) != 0 {
            self.violations.push(format!("asked for intents that are not granted: {intents}"));
            return Err(4014);
        }
        if shard >= shards {
            self.violations.push(format!("logged in as shard {shard} of {shards}"));
            return Err(4010);
        }
        let (line, sent) = (line.clone(), VecDeque::new());
        let mut session =
            Session { shard, shards, intents, is_valid: true, sequence: 0, sent, line };
        let servers: Vec<Id> =
            self.servers.iter().copied().filter(|id| session.serves(*id)).collect();
        if servers.len() > SERVERS_ON_A_SHARD {
            return Err(4011);
        }

        let listed = servers.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true }));
        let ready = json!({
            "v": 10, "user": objects::user(self, BOT), "guilds": listed.collect::<Value>(),
            "session_id": self.sessions.len().to_string(),
            "resume_gateway_url": format!("{}/resume", self.gateway_url),
            "shard": [shard, shards], "application": { "id": APPLICATION.to_string(), "flags": 0 },
        });
        session.send("READY", &ready);
        for server in servers {
            session.send("GUILD_CREATE", &objects::server(self, server));
        }
        // A shard may have several sessions, and each gets every event.
        for old in self.sessions.iter_mut().filter(|old| old.shard == shard && !old.is_connected())
        {
            (old.is_valid, old.sent) = (false, VecDeque::new());
        }
        self.sessions.push(session);
        Ok(())
    }

    fn resume(&mut self, data: &Value, line: &Line) -> Result<(), u16> {
        self.check_token(data)?;
        self.faults.refuse_resumes.map_or(Ok(()), Err)?;
        let index = data["session_id"].as_str().and_then(|id| id.parse::<usize>().ok());
        let Some(session) = index.and_then(|i| self.sessions.get_mut(i)).filter(|it| it.is_valid)
        else {
            let _ = line.send(Order::Cut(Cut::Invalidate));
            return Ok(());
        };
        let seen = data["seq"].as_u64().filter(|seen| *seen <= session.sequence).ok_or(4007_u16)?;
        session.line = line.clone();
        for (_, text) in session.sent.iter().filter(|(sequence, _)| *sequence > seen) {
            let _ = line.send(Order::Send(text.clone()));
        }
        session.send("RESUMED", &json!({}));
        self.resumes += 1;
        Ok(())
    }

    fn check_token(&self, data: &Value) -> Result<(), u16> {
        let token = data["token"].as_str().unwrap_or_default();
        if token.trim_start_matches("Bot ") == self.token { Ok(()) } else { Err(4004) }
    }

    fn receive(&mut self, text: &str, line: &Line) -> Result<(), u16> {
        let payload: Value = serde_json::from_str(text).map_err(|_| 4002_u16)?;
        match payload["op"].as_u64() {
            Some(1) => {
                self.heartbeats += 1;
                line.send(Order::Send(json!({ "op": 11 }).to_string())).map_err(|_| 4000)
            }
            Some(2) => self.identify(&payload["d"], line),
            Some(6) => self.resume(&payload["d"], line),
            op => {
                self.violations.push(format!("sent the gateway opcode {op:?}"));
                Err(4001)
            }
        }
    }
}

pub async fn accept(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let is_stalled = shared.change(|world| {
        world.gateway_paths.push(uri.path().to_owned());
        if uri.query() != Some("v=10&encoding=json") {
            world.violations.push(format!("a connection to the gateway at {uri}"));
        }
        world.faults.stalled += usize::from(world.faults.stall_handshakes);
        world.faults.stall_handshakes
    });
    if is_stalled {
        std::future::pending::<()>().await;
    }
    upgrade.on_upgrade(async move |socket| {
        converse(socket, &shared).await;
        shared.change(World::excuse_interactions);
    })
}

async fn converse(mut socket: WebSocket, shared: &Shared) -> Option<()> {
    let text = |value: Value| Message::text(value.to_string());
    let (line, mut orders) = mpsc::unbounded_channel();
    let interval = shared.world().heartbeat_interval.as_millis();
    socket.send(text(json!({ "op": 10, "d": { "heartbeat_interval": interval } }))).await.ok()?;
    let mut received = VecDeque::new();
    let cut = loop {
        tokio::select! {
            message = socket.recv() => {
                received.push_back(Instant::now());
                received.retain(|at| at.elapsed() < Duration::from_secs(60));
                if received.len() > FRAMES_A_MINUTE {
                    shared.change(|world| world.violations.push("too many frames".to_owned()));
                    break Cut::Close(4008);
                }
                if let Message::Text(payload) = message?.ok()?
                    && let Err(code) = shared.change(|world| world.receive(&payload, &line))
                {
                    break Cut::Close(code);
                }
            }
            order = orders.recv() => match order? {
                Order::Send(payload) => {
                    wait_while(shared, |world| world.faults.hold_gateway).await;
                    socket.send(Message::text(payload)).await.ok()?;
                }
                Order::Cut(cut) => break cut,
            },
        }
    };
    drop(orders);
    let farewell = match cut {
        Cut::Hangup => return None,
        Cut::Silence => loop {
            socket.recv().await?.ok()?;
        },
        Cut::Reconnect => text(json!({ "op": 7, "d": null })),
        Cut::Invalidate => text(json!({ "op": 9, "d": false })),
        Cut::Close(code) => Message::Close(Some(CloseFrame { code, reason: "".into() })),
    };
    socket.send(farewell).await.ok()?;
    let hung_up = async { while let Some(Ok(_)) = socket.recv().await {} };
    tokio::time::timeout(Duration::from_secs(10), hung_up).await.ok()
}
