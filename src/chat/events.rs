//! Events: typed moves, replies to a board, and things that are deleted.

use std::collections::{HashMap, HashSet, VecDeque};
use std::panic::AssertUnwindSafe;
use std::sync::Mutex;
use std::time::Duration;

use futures_util::FutureExt;

use super::Bot;
use super::commands::moves::{self, Moved};
use super::refusal::{Refusal, Result};
use super::sender::nonce;
use crate::host::{self, Transaction, lock};
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::platform::{Event, IncomingMessage, Message, Post, Urgency};
use crate::rules::typed::{self, Reading};
use crate::store::{self, Db, NewRemark};
use crate::table::{Player, Table};
use crate::time::Timestamp;
use crate::village::tidy_remark;

/// How often, and how long, a reply waits for the board that it answers to be noted as posted.
const BOARD_WAITS: usize = 20;
const BOARD_WAIT: Duration = Duration::from_millis(25);
const BETWEEN_ANSWERS_TO_VOTERS: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Queues {
    /// The events that wait in each channel where one is being dealt with.
    waiting: Mutex<HashMap<ChannelId, VecDeque<Event>>>,
    /// Where a voter's mistake has just been answered.
    answered: Mutex<HashMap<ChannelId, Timestamp>>,
}

/// What a typed message is to the table.
#[derive(PartialEq, Eq)]
enum Meant {
    Move,
    Vote,
    Remark,
    /// A reply that may be to a board which is posted, but not yet noted.
    Unknown,
    Nothing,
}

fn meant(db: &Db, table: &Table, said: &IncomingMessage) -> store::Result<Meant> {
    let is_player = table.seat_of(said.person.id).is_some();
    let may_move = is_player || table.is_village_turn();
    if may_move && !matches!(typed::read(&table.state, &said.text), Reading::Chat) {
        return Ok(if is_player { Meant::Move } else { Meant::Vote });
    }
    Ok(match said.reply_to {
        Some(message) if db.is_board(table.id, message)? => Meant::Remark,
        Some(message)
            if db.board_delivery(table.id)?.is_some_and(|delivery| {
                !delivery.is_current() && delivery.message < Some(message)
            }) =>
        {
            Meant::Unknown
        }
        _ => Meant::Nothing,
    })
}

/// Returns the answer that the message is owed, if any.
fn act_on(tx: &Transaction, said: &IncomingMessage) -> Result<Option<Message>> {
    let Some(mut table) = tx.db.running_table(said.channel)? else { return Ok(None) };
    if !tx.db.mark_handled(said.id.0, tx.now)? {
        return Ok(None);
    }
    let by = Player::from(&said.person);
    match meant(tx.db, &table, said)? {
        // Whoever may not vote is an onlooker, and an onlooker's move gets no answer.
        Meant::Vote if !tx.would_take_vote(&table, by.id) => Ok(None),
        Meant::Move | Meant::Vote => {
            Ok(match moves::make_typed(tx, &mut table, &by, &said.text)? {
                Moved::Loses(mv) => Some(moves::ask_if_sure(table.language, &table, mv)),
                Moved::Played(_) | Moved::Voted(_) => None,
            })
        }
        Meant::Remark => {
            let text = tidy_remark(&said.text)?;
            let at = typed::pointed_at(table.history().view(), &text);
            tx.remark(&table, &NewRemark { by, text, at, message: Some(said.id) }, true)?;
            Ok(None)
        }
        Meant::Unknown | Meant::Nothing => Ok(None),
    }
}

impl Bot {
    pub(super) fn take_in(&self, event: Event) {
        let mut seen = lock(&self.shared.seen);
        let channel = match &event {
            Event::Online => return self.host.go_online(),
            Event::Offline => return self.host.go_offline(),
            Event::Message(said) if said.text.trim().is_empty() || !seen.is_new(said.id.0) => {
                return;
            }
            // A message's deletion may overtake it, and it must not then be kept.
            Event::Deleted { channel, ids } => {
                ids.iter().for_each(|id| _ = seen.is_new(id.0));
                *channel
            }
            Event::Message(IncomingMessage { channel, .. })
            | Event::Edited { channel, .. }
            | Event::ChannelGone(channel) => *channel,
            // No channel has this id, so these have a queue to themselves.
            Event::Joined(_) | Event::Removed(_) | Event::Servers { .. } => ChannelId(0),
        };
        let mut queues = lock(&self.shared.queues.waiting);
        if let Some(queue) = queues.get_mut(&channel) {
            return queue.push_back(event);
        }
        queues.insert(channel, VecDeque::from([event]));
        self.host.tasks.spawn(self.clone().drain(channel));
    }

    async fn drain(self, channel: ChannelId) {
        let next = || {
            let mut queues = lock(&self.shared.queues.waiting);
            let event = queues.get_mut(&channel)?.pop_front();
            event.or_else(|| queues.remove(&channel).and(None))
        };
        while let Some(event) = next() {
            if let Ok(Err(error)) = AssertUnwindSafe(self.deal_with(event)).catch_unwind().await {
                tracing::warn!("an event in channel {channel} was not saved: {error:?}");
            }
        }
    }

    async fn deal_with(&self, event: Event) -> host::Result<()> {
        match event {
            Event::Message(said) => self.said(said).await,
            Event::Edited { id, text, .. } => self.edited(id, text).await,
            Event::Deleted { channel, ids } => self.deleted(channel, ids).await,
            Event::ChannelGone(channel) => self.channel_gone(channel).await,
            Event::Joined(server) => self.set_in_server(server, true).await,
            Event::Removed(server) => self.set_in_server(server, false).await,
            Event::Servers { shard, shards, servers } => {
                self.count_servers(shard, shards, servers).await
            }
            Event::Online | Event::Offline => Ok(()),
        }
    }

    async fn said(&self, said: IncomingMessage) -> host::Result<()> {
        let (channel, id) = (said.channel, said.id);
        // Most messages are other talk, which never comes near a write.
        let mut waits = 0;
        let (meaning, language) = loop {
            let is_posting = self.shared.senders.is_posting(channel);
            let said = said.clone();
            let read = self.host.store.read(move |db| -> store::Result<_> {
                let Some(table) = db.running_table(channel)? else { return Ok(None) };
                Ok(Some((meant(db, &table, &said)?, table.language)))
            });
            match read.await? {
                Some((Meant::Unknown, _)) if is_posting && waits < BOARD_WAITS => waits += 1,
                None | Some((Meant::Unknown | Meant::Nothing, _)) => return Ok(()),
                Some(found) => break found,
            }
            tokio::time::sleep(BOARD_WAIT).await;
        };
        let outcome = self.host.write(move |tx| act_on(tx, &said)).await;
        // A refusal of a remark could not be private, so there is none.
        if meaning == Meant::Remark {
            return Ok(());
        }
        self.try_again(channel);
        let reply = outcome.unwrap_or_else(|refusal: Refusal| refusal.message(language));
        if let Some(reply) =
            reply.filter(|_| meaning == Meant::Move || self.may_answer_voter(channel))
        {
            self.host.tasks.spawn(self.clone().reply(channel, id, reply));
        }
        Ok(())
    }

    /// A whole village's mistakes would use up the requests that its boards need.
    fn may_answer_voter(&self, channel: ChannelId) -> bool {
        let (now, mut answered) = (self.host.time.now(), lock(&self.shared.queues.answered));
        answered.retain(|_, at| now.since(*at) < BETWEEN_ANSWERS_TO_VOTERS);
        !answered.contains_key(&channel) && answered.insert(channel, now).is_none()
    }

    /// Answers a typed message. The answer outdates the last, and goes with the next board.
    async fn reply(self, channel: ChannelId, to: MessageId, message: Message) {
        let nonce = nonce(channel, ("reply", to));
        let post = Post { message, nonce, reply_to: Some(to), urgency: Urgency::Needed };
        let Ok(id) = self.host.platform.post(channel, &post).await else { return };
        let _: store::Result<()> =
            self.host.write(move |tx| tx.delete_when_outdated(channel, id)).await;
    }

    async fn edited(&self, message: MessageId, text: String) -> host::Result<()> {
        // Without the right to read messages an edit arrives with no text, which changes nothing.
        if text.is_empty() {
            return Ok(());
        }
        let Some(id) = self.host.store.read(move |db| db.remark_from(message)).await? else {
            return Ok(());
        };
        let reword = move |tx: &Transaction| {
            let Some((table, by)) = tx.table_of(id)?.zip(tx.db.remark_author(id)?) else {
                return Ok(());
            };
            match tidy_remark(&text) {
                Ok(text) if !tx.db.is_barred(table.place.server, by)? => {
                    tx.reword(&table, id, &text, |view| typed::pointed_at(view, &text))
                }
                _ => Ok(tx.remove_remark(&table, id)?),
            }
        };
        self.host.write(reword).await
    }

    async fn deleted(&self, channel: ChannelId, messages: Vec<MessageId>) -> host::Result<()> {
        let ours = self.host.store.read(move |db| -> store::Result<_> {
            let remarks =
                messages.iter().filter_map(|&message| db.remark_from(message).transpose());
            let board = db.running_board(channel)?.filter(|board| messages.contains(board));
            Ok((remarks.collect::<store::Result<Vec<_>>>()?, board))
        });
        let (remarks, board) = ours.await?;
        if remarks.is_empty() && board.is_none() {
            return Ok(());
        }
        let remove = move |tx: &Transaction| {
            for id in remarks {
                tx.table_of(id)?.map_or(Ok(()), |table| tx.remove_remark(&table, id))?;
            }
            Ok(board.map_or(Ok(()), |board| tx.board_deleted(channel, board))?)
        };
        self.host.write(remove).await
    }

    pub(super) async fn channel_gone(&self, channel: ChannelId) -> host::Result<()> {
        self.shared.senders.forget(channel);
        self.host.write(move |tx| tx.channel_gone(channel)).await
    }

    async fn set_in_server(&self, server: ServerId, present: bool) -> host::Result<()> {
        // Every server is announced at each login, and nearly all of those are no news.
        let erasure = self.host.store.read(move |db| db.deadline(store::Deadline::Erasure(server)));
        if erasure.await?.is_none() == present {
            return Ok(());
        }
        Ok(self.host.write(move |tx| tx.set_in_server(server, present)).await?)
    }

    /// Finds the servers that removed the bot, or took it back, while it was not there to hear.
    async fn count_servers(
        &self,
        shard: u32,
        shards: u32,
        present: Vec<ServerId>,
    ) -> host::Result<()> {
        let present: HashSet<ServerId> = present.into_iter().collect();
        let count = move |tx: &Transaction| {
            let on_shard =
                |server: &ServerId| (server.0 >> 22) % u64::from(shards.max(1)) == u64::from(shard);
            let mut servers = tx.db.servers()?.into_iter().filter(on_shard);
            servers.try_for_each(|server| tx.set_in_server(server, present.contains(&server)))
        };
        Ok(self.host.write(count).await?)
    }
}
