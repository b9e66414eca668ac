//! Messages other than boards: a nudge, the reading out of sealed words, a tournament's news.

use super::{SendError, is_final};
use crate::chat::Bot;
use crate::chat::press::Press;
use crate::chat::show::{self, sealed::Sealed};
use crate::host::{self, Transaction};
use crate::ids::{ChannelId, NoticeId, TableId};
use crate::platform::{Failure, Message, Style};
use crate::store::{self, Db, Notice};
use crate::table::Table;
use crate::time::Timestamp;
use crate::words::say;

/// What is sealed beyond this many messages is left to the record and the replay.
const MOST_READ_OUT: usize = 10;

fn nudge(table: &Table) -> Option<Message> {
    let person = table.mover()?.person()?;
    Some(Message::new(say!(table.language, "nudge", who = show::mention(person))).pinging([person]))
}

/// Their game is at stake, so this pings even those who turned pings off.
fn still_playing(table: &Table, now: Timestamp) -> Option<Message> {
    let (language, when) = (table.language, show::countdown(table.clearing_time(now).ok()?));
    let players = table.people().map(show::mention).collect::<Vec<_>>().join(" ");
    let text = say!(language, "clear-asked", players = players, when = when);
    let keep =
        Press::Keep { table: table.id }.button(say!(language, "button-keep"), Style::Success);
    Some(Message::new(text.trim()).pinging(table.people()).with_buttons([keep]))
}

/// `None` for a notice that is out of date.
fn word(db: &Db, notice: Notice, now: Timestamp) -> store::Result<Option<Message>> {
    Ok(match notice {
        Notice::Nudge(id, revision) => {
            db.table(id)?.filter(|table| table.revision == revision).as_ref().and_then(nudge)
        }
        Notice::Clear(id) => db.table(id)?.and_then(|table| still_playing(&table, now)),
        Notice::Reveal(id, _) => Sealed::load(db, id)?.map(|sealed| sealed.pointer_to_the_rest()),
        Notice::Forfeit(id, number) => {
            db.tournament(id)?.and_then(|event| show::tournament::forfeit(&event, number))
        }
        Notice::TournamentOver(id) => {
            db.tournament(id)?.map(|event| show::tournament::farewell(&event))
        }
    })
}

impl Bot {
    pub(super) async fn send_notice(
        &self,
        channel: ChannelId,
        id: NoticeId,
        notice: Notice,
    ) -> Result<(), SendError> {
        if let Notice::Reveal(table, read @ ..MOST_READ_OUT) = notice {
            return self.read_out(channel, id, table, read).await;
        }
        let now = self.host.time.now();
        let posted = match self.host.store.read(move |db| word(db, notice, now)).await? {
            Some(message) => match self.post(channel, message, (id, notice)).await {
                Err(failure) if !is_final(&failure) => return Err(failure.into()),
                posted => posted.ok(),
            },
            None => None,
        };
        let note = move |tx: &Transaction| -> host::Result<()> {
            match (notice, posted) {
                (Notice::Nudge(..), Some(message)) => tx.delete_when_outdated(channel, message)?,
                (Notice::Clear(table), Some(_)) => tx.asked_to_clear(table)?,
                _ => {}
            }
            Ok(tx.db.delete_notice(id)?)
        };
        Ok(self.host.write(note).await?)
    }

    /// Reads out one message's worth of what was sealed, and then goes to the back of the queue.
    async fn read_out(
        &self,
        channel: ChannelId,
        notice: NoticeId,
        id: TableId,
        read: usize,
    ) -> Result<(), SendError> {
        let Some(mut sealed) = self.host.store.read(move |db| Sealed::load(db, id)).await? else {
            return Ok(self.host.write(move |tx| tx.db.delete_notice(notice)).await?);
        };
        // Halving finds the one line that the server's moderation blocks.
        let blocked = loop {
            match self.post(channel, sealed.message(), ("reveal", id, sealed.identity())).await {
                Ok(_) => break false,
                Err(Failure::Blocked) if sealed.halve() => {}
                Err(Failure::Blocked) => break true,
                Err(failure) => return Err(failure.into()),
            }
        };
        let note = move |tx: &Transaction| {
            sealed.settle(tx, blocked)?;
            tx.db.delete_notice(notice)?;
            tx.db.add_notice(channel, Notice::Reveal(id, read + 1))
        };
        Ok(self.host.write(note).await?)
    }
}
