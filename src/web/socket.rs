//! One page's WebSocket. Each has a task of its own, so a stalled one delays only itself.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, Utf8Bytes, WebSocket};
use futures_util::future::{BoxFuture, ready};
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use tokio::sync::broadcast::{self, error::RecvError};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::error::{Error, Refusal, Result};
use super::protocol::{
    NumberedRequest, PersonView, Reply, Request, Snapshot, Update, channel_views,
};
use super::requests::{PendingReply, Requester};
use super::room::{Envelope, MAIN_CHANNEL, Readers};
use super::sessions::{Session, session};
use super::{Village, limits};
use crate::ids::{ChannelId, PersonId, SessionId};
use crate::store::web::{Member, StoredMessage};
use crate::words::Language;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// A socket that neither answers a ping nor takes an update for this long is closed.
const PATIENCE: Duration = Duration::from_secs(60);

/// A page that connects is told of pings in other channels that are at most this old.
const PINGS_SHOWN_FOR: Duration = Duration::from_secs(600);
const HISTORY_PART_BYTES: usize = 16 * 1024;

/// The socket cannot be used any more.
struct Closed;

struct Connection {
    village: Arc<Village>,
    socket: WebSocket,
    person: PersonId,
    session: SessionId,
    language: Language,
    /// The channel whose history the page shows.
    channel: ChannelId,
    updates: broadcast::Receiver<Envelope>,
    /// Each gives an [`Update::Done`].
    replies: FuturesUnordered<BoxFuture<'static, Utf8Bytes>>,
}

pub async fn serve(village: Arc<Village>, socket: WebSocket, session: Session, channel: ChannelId) {
    let Village { room, stopping, .. } = &*village;
    let person = session.member.id;
    let mut connection = Connection {
        village: village.clone(),
        socket,
        person,
        session: session.id,
        language: session.member.language,
        channel,
        updates: room.subscribe(),
        replies: FuturesUnordered::new(),
    };
    // Ignore a failure: the person may have been removed, and only their online mark is at stake.
    let announce = || room.write(move |change| change.announce(person)).map(drop);
    match room.presence.count_request(person, room.now()).and_then(|()| room.presence.enter(person))
    {
        Err(refusal) => _ = connection.close(refusal.into()).await,
        Ok(open) => {
            announce().await;
            stopping.run_until_cancelled(connection.run()).await;
            drop(open);
            announce().await;
        }
    }
}

impl Connection {
    async fn run(&mut self) -> Result<(), Closed> {
        self.send_snapshot().await?;
        let mut heard_at = Instant::now();
        let mut heartbeat = interval_at(heard_at + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                // Updates come first, so that a request's `Done` follows its answers.
                biased;
                update = self.updates.recv() => self.forward(update).await?,
                Some(done) = self.replies.next() => self.send(Frame::Text(done)).await?,
                frame = self.socket.recv() => {
                    heard_at = Instant::now();
                    self.receive(frame).await?;
                }
                _ = heartbeat.tick() => {
                    if heard_at.elapsed() > PATIENCE {
                        return Err(Closed);
                    }
                    // A page cannot see WebSocket pings, so it is sent a heartbeat as well.
                    self.send(Frame::Ping(Default::default())).await?;
                    let now = self.village.room.now().0;
                    self.send(Frame::Text(Update::Heartbeat { now }.to_json())).await?;
                }
            }
        }
    }

    async fn send(&mut self, frame: Frame) -> Result<(), Closed> {
        timeout(PATIENCE, self.socket.send(frame)).await.map_err(|_| Closed)?.map_err(|_| Closed)
    }

    async fn close(&mut self, error: Error) -> Closed {
        let is_final = matches!(error, Error::Refused(Refusal::SessionEnded(_)));
        let closing = Update::Closing { reason: error.report(self.language), is_final };
        let _ = self.send(Frame::Text(closing.to_json())).await;
        let _ = self.send(Frame::Close(None)).await;
        Closed
    }

    async fn forward(&mut self, update: Result<Envelope, RecvError>) -> Result<(), Closed> {
        match update {
            Ok(Envelope { readers: Readers::Person(it), .. }) if it != self.person => Ok(()),
            Ok(Envelope { readers: Readers::Device(it), .. }) if it != self.session => Ok(()),
            Ok(Envelope { json, is_farewell, .. }) => {
                self.send(Frame::Text(json)).await?;
                if is_farewell { Err(Closed) } else { Ok(()) }
            }
            Err(RecvError::Lagged(_)) => self.send_snapshot().await,
            Err(RecvError::Closed) => Err(Closed),
        }
    }

    async fn send_snapshot(&mut self) -> Result<(), Closed> {
        // Subscribing first may repeat an update, which does no harm, and never misses one.
        self.updates = self.village.room.subscribe();
        match self.snapshot().await {
            Ok(parts) => {
                for json in parts {
                    self.send(Frame::Text(json)).await?;
                }
                Ok(())
            }
            Err(error) => Err(self.close(error).await),
        }
    }

    async fn snapshot(&mut self) -> Result<Vec<Utf8Bytes>> {
        let (village, id, wanted) = (&self.village, self.session, self.channel);
        let now = village.room.now();
        let pinged_since = village.room.first_id_at(now - PINGS_SHOWN_FOR);
        let read = village.room.read(move |db| {
            let person = session(db, id)?.member.id;
            let channel = if db.has_channel(wanted)? { wanted } else { MAIN_CHANNEL };
            Ok((
                channel,
                db.channels()?,
                db.members()?,
                db.messages_for(person, channel, pinged_since, now)?,
            ))
        });
        let (channel, channels, members, messages) = read.await?;
        let person = |member: Member| {
            let is_here = village.room.presence.is_here(member.id);
            PersonView::new(member, is_here)
        };
        let snapshot = Snapshot {
            version: &village.version,
            now: village.room.now().0,
            channel,
            channels: channel_views(channels),
            people: members.into_iter().map(person).collect(),
        };
        let history = in_parts(&messages)
            .map(|part| Update::History { messages: part.iter().map(Into::into).collect() });
        Ok(history.chain([Update::Snapshot(snapshot)]).map(|update| update.to_json()).collect())
    }

    async fn receive(&mut self, frame: Option<Result<Frame, axum::Error>>) -> Result<(), Closed> {
        let request = match frame {
            None | Some(Ok(Frame::Close(_))) => return Err(Closed),
            Some(Ok(Frame::Ping(_) | Frame::Pong(_))) => return Ok(()),
            // If the socket can still be written to, the cause was a request over the size limit.
            Some(Err(_)) => {
                return Err(self.close(Refusal::TooLong { most: limits::TEXT_CHARS }.into()).await);
            }
            Some(Ok(frame)) => serde_json::from_slice(&frame.into_data()),
        };
        let Ok(NumberedRequest { number, sees_turned, device_zone, request }) = request else {
            return Err(self.close(Refusal::Unreadable.into()).await);
        };
        let opened = if let Request::Open { channel } = request { Some(channel) } else { None };
        let reply = self.start(request, sees_turned, device_zone).await;
        if let Some(channel) = opened.filter(|_| reply.is_ok()) {
            self.channel = channel;
            self.send_snapshot().await?;
        }
        let reply = reply.unwrap_or_else(|it| ready(Reply::refusing(&it, self.language)).boxed());
        self.replies.push(reply.map(move |reply| Update::Done { number, reply }.to_json()).boxed());
        Ok(())
    }

    /// The session is read each time, so a removal or a new right counts at once.
    async fn start(
        &mut self,
        request: Request,
        sees_turned: bool,
        device_zone: Option<String>,
    ) -> Result<PendingReply> {
        let (village, id) = (&*self.village, self.session);
        village.room.presence.count_request(self.person, village.room.now())?;
        let member = village.room.read(move |db| session(db, id)).await?.member;
        self.language = member.language;
        Requester { village, member, session: Some(id), sees_turned, device_zone }
            .start(request)
            .await
    }
}

/// Runs of messages of about [`HISTORY_PART_BYTES`].
fn in_parts(messages: &[StoredMessage]) -> impl Iterator<Item = &[StoredMessage]> {
    let mut bytes = 0;
    messages.split_inclusive(move |message| {
        bytes += size_of_val(message) + message.body.len();
        bytes >= HISTORY_PART_BYTES && std::mem::take(&mut bytes) > 0
    })
}
