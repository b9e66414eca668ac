//! Notices: what each is about when it is sent, and what follows from sending it.

use std::sync::Arc;

use crate::club::tournament::{Stage, Tournament};
use crate::host::{Host, Result, Transaction};
use crate::ids::{ChannelId, MessageId, NoticeId, PersonId, TableId, TournamentId};
use crate::store::{Db, Notice, Quote};
use crate::table::Table;
use crate::time::Timestamp;
use crate::village::{Remark, Sealed, Suggestion};
use crate::words::Language;

/// The most sealed remarks and suggestions that are offered for one message.
const SEALED_AT_ONCE: usize = 40;
/// What is sealed beyond this many messages is left to the record and the replay.
const MAX_REVEAL_MESSAGES: usize = 10;

pub enum NoticeContent {
    Nudge(Box<Table>),
    StillPlaying {
        table: Box<Table>,
        cleared_at: Timestamp,
    },
    /// The earliest of what is still sealed at a finished table.
    Reveal {
        language: Language,
        table: TableId,
        /// How many messages have been read out so far.
        messages: usize,
        sealed: Vec<Sealed>,
    },
    /// More is sealed than will be read out.
    RevealCutShort {
        language: Language,
        table: TableId,
    },
    Forfeit {
        tournament: Box<Tournament>,
        pairing: usize,
    },
    TournamentOver(Box<Tournament>),
    Reminder {
        tournament: Box<Tournament>,
        /// Those who have joined, and want pings.
        people: Vec<PersonId>,
    },
    CalledOff(Box<Tournament>),
    SeriesStopped(Box<Tournament>),
}

impl Host {
    /// Removes a notice from the outbox. `message` is `None` if it was not posted.
    pub async fn notice_done(
        self: &Arc<Self>,
        channel: ChannelId,
        id: NoticeId,
        notice: Notice,
        message: Option<MessageId>,
    ) -> Result<()> {
        self.write(move |tx| {
            match (notice, message) {
                (Notice::Nudge(..), Some(message)) => tx.delete_when_outdated(channel, message)?,
                (Notice::Clear(table), Some(_)) => tx.start_clearing(table)?,
                _ => {}
            }
            Ok(tx.db.delete_notice(id)?)
        })
        .await
    }

    /// Unseals what a [`Notice::Reveal`] has read out, and queues the next one.
    /// With no `message` the server's moderation blocked it, and a remark is deleted instead.
    pub async fn revealed(
        self: &Arc<Self>,
        id: NoticeId,
        table: TableId,
        messages: usize,
        sealed: Vec<Sealed>,
        message: Option<MessageId>,
    ) -> Result<()> {
        self.write(move |tx| {
            tx.db.delete_notice(id)?;
            let Some(table) = tx.db.table(table)? else { return Ok(()) };
            sealed.iter().try_for_each(|item| match (item, message) {
                (Sealed::Remark(remark), None) => tx.db.delete_remark(remark.id),
                (Sealed::Remark(remark), Some(message)) => tx.db.unseal_remark(remark.id, message),
                (Sealed::Suggestion(it), _) => tx.db.unseal_suggestion(table.id, it, message),
            })?;
            if let Some(message) = message {
                let quote = Quote { table: table.id, channel: table.place.channel, message };
                tx.add_quote(quote, sealed.iter().filter_map(Sealed::author).collect())?;
            }
            tx.queue_edit(&table)?;
            tx.queue_notice(table.place.channel, Notice::Reveal(table.id, messages + 1))
        })
        .await
    }
}

impl Transaction<'_> {
    fn start_clearing(&self, id: TableId) -> Result<()> {
        let Some(mut table) = self.db.table(id)? else { return Ok(()) };
        self.update_table(&mut table, |table| {
            table.start_clearing(self.now);
            Ok(())
        })
    }
}

/// `None` for a notice that is out of date.
pub fn content(db: &Db, notice: Notice, now: Timestamp) -> Result<Option<NoticeContent>> {
    Ok(match notice {
        Notice::Nudge(id, revision) => {
            let table = db.table(id)?.filter(|table| table.revision == revision);
            table.map(Box::new).map(NoticeContent::Nudge)
        }
        Notice::Clear(id) => db.table(id)?.and_then(|table| {
            let cleared_at = table.clearing_time(now).ok()?;
            Some(NoticeContent::StillPlaying { table: Box::new(table), cleared_at })
        }),
        Notice::Reveal(id, messages) => match db.table(id)? {
            Some(table) => reveal_content(db, &table, messages)?,
            None => None,
        },
        Notice::Forfeit(id, pairing) => db
            .tournament(id)?
            .map(|it| NoticeContent::Forfeit { tournament: Box::new(it), pairing }),
        Notice::TournamentOver(id) => {
            db.tournament(id)?.map(|it| NoticeContent::TournamentOver(Box::new(it)))
        }
        Notice::Reminder(id, at) => reminder_content(db, id, at)?,
        Notice::CalledOff(id) => db.tournament(id)?.map(Box::new).map(NoticeContent::CalledOff),
        Notice::SeriesStopped(id) => {
            db.tournament(id)?.map(Box::new).map(NoticeContent::SeriesStopped)
        }
    })
}

/// `None` once it has started, or its start is no longer `at`.
fn reminder_content(db: &Db, id: TournamentId, at: Timestamp) -> Result<Option<NoticeContent>> {
    let is_current = |it: &Tournament| {
        it.stage == Stage::Joining && it.schedule.is_none_or(|schedule| schedule.starts_at == at)
    };
    let Some(tournament) = db.tournament(id)?.filter(is_current) else { return Ok(None) };
    let mut people = Vec::new();
    for person in tournament.entrants.iter().filter_map(|it| it.holder.person_id()) {
        if db.prefs(tournament.place.server, person)?.pings {
            people.push(person);
        }
    }
    Ok(Some(NoticeContent::Reminder { tournament: Box::new(tournament), people }))
}

/// `messages` is how many have been read out so far.
fn reveal_content(db: &Db, table: &Table, messages: usize) -> Result<Option<NoticeContent>> {
    let remarks = db.sealed_remarks(table.id, SEALED_AT_ONCE)?;
    let mut sealed = in_order(remarks, db.sealed_suggestions(table, SEALED_AT_ONCE)?);
    sealed.truncate(SEALED_AT_ONCE);
    let (language, table) = (table.language, table.id);
    Ok(if sealed.is_empty() {
        None
    } else if messages < MAX_REVEAL_MESSAGES {
        Some(NoticeContent::Reveal { language, table, messages, sealed })
    } else {
        Some(NoticeContent::RevealCutShort { language, table })
    })
}

pub(super) fn in_order(remarks: Vec<Remark>, suggestions: Vec<Suggestion>) -> Vec<Sealed> {
    let suggestions = suggestions.into_iter().map(Sealed::Suggestion);
    let mut sealed: Vec<_> = remarks.into_iter().map(Sealed::Remark).chain(suggestions).collect();
    sealed.sort_by_key(Sealed::after);
    sealed
}
