//! Messages other than boards: a nudge, the reading out of sealed words, a tournament's news.

use super::{Stall, is_final};
use crate::chat::Bot;
use crate::chat::show::{self, sealed::Sealed};
use crate::host::Desk;
use crate::ids::{ChannelId, NoticeId, TableId};
use crate::platform::{Failure, Message};
use crate::store::{self, Db, Notice};
use crate::words::say;

/// `None` for a notice that is out of date.
fn word(db: &Db, notice: Notice) -> store::Result<Option<Message>> {
    Ok(match notice {
        Notice::Nudge(id, revision) => {
            let table = db.table(id)?.filter(|table| table.revision == revision);
            table.and_then(|table| {
                let person = table.mover()?.person()?;
                let text = say!(table.language, "nudge", who = show::mention(person));
                Some(Message::new(text).pinging([person]))
            })
        }
        Notice::Forfeit(id, number) => {
            db.tournament(id)?.and_then(|event| show::tournament::forfeit(&event, number))
        }
        Notice::TournamentOver(id) => {
            db.tournament(id)?.map(|event| show::tournament::farewell(&event))
        }
        Notice::Reveal(_) => None,
    })
}

impl Bot {
    pub(super) async fn send_notice(
        &self,
        channel: ChannelId,
        id: NoticeId,
        notice: Notice,
    ) -> Result<(), Stall> {
        if let Notice::Reveal(table) = notice
            && self.reveal_some(channel, table).await?
        {
            return Ok(());
        }
        let posted = match self.host.store.read(move |db| word(db, notice)).await? {
            Some(message) => match self.post(channel, message, (id, notice)).await {
                Err(failure) if !is_final(&failure) => return Err(failure.into()),
                posted => posted.ok(),
            },
            None => None,
        };
        let note = move |desk: &Desk| {
            if let (Notice::Nudge(..), Some(message)) = (notice, posted) {
                desk.litter(channel, message)?;
            }
            desk.db.delete_notice(id)
        };
        Ok(self.host.write(note).await?)
    }

    /// Reads out one message's worth of what was sealed. False once nothing is left.
    async fn reveal_some(&self, channel: ChannelId, id: TableId) -> Result<bool, Stall> {
        let Some(mut sealed) = self.host.store.read(move |db| Sealed::load(db, id)).await? else {
            return Ok(false);
        };
        // Halving finds the one line that the server's moderation blocks.
        let blocked = loop {
            let message = sealed.message();
            let what = ("reveal", id, sealed.identity());
            match self.post(channel, message, what).await {
                Ok(_) => break false,
                Err(Failure::Blocked) if sealed.halve() => {}
                Err(Failure::Blocked) => break true,
                Err(failure) => return Err(failure.into()),
            }
        };
        self.host.write(move |desk| sealed.settle(desk, blocked)).await?;
        Ok(true)
    }
}
