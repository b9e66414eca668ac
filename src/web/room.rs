//! The village's shared state. Each change is committed, and only then broadcast to the sockets.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::broadcast;

use super::error::{Refusal, Result};
use super::presence::Connections;
use super::protocol::Update;
use super::sessions::Session;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId, SessionId};
use crate::store::web::{Member, SessionEnd};
use crate::store::{self, Db, Store};
use crate::sync::lock;
use crate::time::{TimeSource, Timestamp};

/// The whole village is one server.
pub const SERVER: ServerId = ServerId(1);
/// The other channels are its threads.
pub const MAIN_CHANNEL: ChannelId = ChannelId(1);
/// A socket that is further behind than this is sent a snapshot instead.
const UPDATES_KEPT: usize = 1024;

/// An update on its way to the sockets. Its JSON is made once, and shared.
#[derive(Clone)]
pub struct Envelope {
    pub readers: Readers,
    pub json: Utf8Bytes,
    /// The readers' sockets close.
    pub is_farewell: bool,
}

#[derive(Clone, Copy)]
pub enum Readers {
    All,
    Person(PersonId),
    Device(SessionId),
}

/// By the digest of their cookie.
type Sessions = Arc<Mutex<HashMap<[u8; 32], Session>>>;

#[derive(Clone)]
pub struct Room {
    store: Store,
    time: TimeSource,
    last_id: Arc<AtomicU64>,
    erasures: Arc<AtomicU64>,
    updates: broadcast::Sender<Envelope>,
    sessions: Arc<Mutex<Sessions>>,
    pub presence: Arc<Connections>,
}

impl Room {
    pub async fn open(store: Store, time: TimeSource) -> Result<Self, store::Error> {
        let last_id = Arc::new(store.read(Db::last_message_id).await?.into());
        let updates = broadcast::Sender::new(UPDATES_KEPT);
        Ok(Self {
            store,
            time,
            last_id,
            erasures: Arc::default(),
            updates,
            sessions: Arc::default(),
            presence: Arc::default(),
        })
    }

    pub fn now(&self) -> Timestamp {
        self.time.now()
    }

    /// For a message, a file or an interaction. Ids follow the time, as the bot needs them to rise
    /// across restarts, and stay below 2⁵³, so JavaScript holds them exactly.
    pub fn new_id(&self) -> u64 {
        self.last_id.fetch_max(self.first_id_at(self.now()).0, Ordering::SeqCst);
        self.last_id.fetch_add(1, Ordering::SeqCst) + 1
    }

    pub fn first_id_at(&self, time: Timestamp) -> MessageId {
        MessageId(time.0.cast_unsigned() * 1000)
    }

    /// How many members have been erased. A file that was cached before the latest may name one.
    pub fn erasures(&self) -> u64 {
        self.erasures.load(Ordering::SeqCst)
    }

    pub fn count_erasure(&self) {
        self.erasures.fetch_add(1, Ordering::SeqCst);
    }

    /// Receives every update that is committed from now on. Earlier ones are already in the store.
    pub fn subscribe(&self) -> broadcast::Receiver<Envelope> {
        self.updates.subscribe()
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.store.read(work).await
    }

    /// One transaction. Its updates are broadcast if it commits, in the order of the commits.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Change) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let room = self.clone();
        let change = move |db: &Db| {
            let mut change =
                Change { db, room: &room, changes_member: false, envelopes: Vec::new() };
            work(&mut change).map(|value| (value, change.changes_member, change.envelopes))
        };
        let Self { updates, sessions, .. } = self.clone();
        let broadcast = move |(value, changes_member, envelopes): (T, bool, Vec<Envelope>)| {
            if changes_member {
                *lock(&sessions) = Sessions::default();
            }
            envelopes.into_iter().for_each(|envelope| _ = updates.send(envelope));
            value
        };
        self.store.write_then(change, broadcast).await
    }

    /// A cache that is replaced whenever a member changes. Take it before reading what goes into
    /// it: a read from before the change then lands in the old one.
    pub fn sessions(&self) -> Sessions {
        lock(&self.sessions).clone()
    }

    pub async fn member(&self, id: PersonId) -> Result<Member> {
        self.read(move |db| member(db, id)).await
    }
}

pub fn member(db: &Db, id: PersonId) -> Result<Member> {
    Ok(db.member(id)?.ok_or(Refusal::SessionEnded(SessionEnd::Left))?)
}

/// A transaction, with the updates that it will broadcast.
pub struct Change<'a> {
    pub db: &'a Db,
    pub room: &'a Room,
    pub changes_member: bool,
    envelopes: Vec<Envelope>,
}

impl Change<'_> {
    pub fn send(&mut self, readers: Readers, update: &Update) {
        let is_farewell = matches!(update, Update::Closing { .. });
        self.envelopes.push(Envelope { readers, json: update.to_json(), is_farewell });
    }
}
