//! The outbox: what each channel has yet to be sent, and noting what has been.
//!
//! A sender asks for the next item, sends it, and reports back. A crash between the last two steps
//! leaves the item in the outbox, so sending must be safe to repeat.

use std::sync::Arc;
use std::time::Duration;

use super::{BoardSnapshot, Host, Result, Transaction};
use crate::club::tournament::{Call, Tournament};
use crate::ids::{ChannelId, MessageId, NoticeId, PersonId, TableId, TournamentId};
use crate::store::Db;
pub use crate::store::{BoardDelivery, Notice, TournamentPost};
use crate::table::{Holder, Table};
use crate::time::Timestamp;
use crate::village::{Sealed, Visibility};
use crate::words::Language;

const BETWEEN_EDITS: Duration = Duration::from_secs(3);
/// The most sealed remarks and suggestions that are offered for one message.
const SEALED_AT_ONCE: usize = 40;
/// What is sealed beyond this many messages is left to the record and the replay.
const MAX_REVEAL_MESSAGES: usize = 10;

pub enum NextPost {
    Board(BoardDelivery, Box<BoardSnapshot>),
    /// With no content, the notice is out of date and only has to be marked as done.
    Notice(NoticeId, Notice, Option<NoticeContent>),
}

pub enum NoticeContent {
    Nudge {
        language: Language,
        mover: PersonId,
    },
    StillPlaying {
        table: Box<Table>,
        cleared_at: Timestamp,
    },
    /// The earliest of what is still sealed at a finished table.
    Reveal {
        language: Language,
        table: TableId,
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
}

/// Work that may wait when requests are short.
pub enum NextBackground {
    Edit(BoardDelivery, Box<BoardSnapshot>),
    Delete(MessageId),
    /// An edit is queued, but the last one was too recent.
    NotBefore(Timestamp),
}

pub enum NextTournamentStep {
    /// The players of this pairing need a thread, or a call to it.
    Call(Tournament, usize),
    Post(Tournament, TournamentPost),
}

/// How far a call to a tournament game has come.
#[derive(Clone, Copy)]
pub enum CallProgress {
    ThreadOpened(ChannelId),
    Made { ready_by: Timestamp },
    Refused,
}

/// A board that has reached its channel.
pub struct PostedBoard {
    pub delivery: BoardDelivery,
    pub message: MessageId,
    /// It was found in the channel, from an earlier try, so its crowd and countdown are old.
    pub was_found: bool,
    /// Other boards of this table from earlier tries.
    pub strays: Vec<MessageId>,
}

impl Host {
    /// Boards come before notices.
    pub async fn next_post(&self, channel: ChannelId) -> Result<Option<NextPost>> {
        let now = self.now();
        self.read(move |db| {
            if let Some(delivery) = db.board_owed(channel)?
                && let Some(snapshot) = snapshot(db, delivery)?
            {
                return Ok(Some(NextPost::Board(delivery, snapshot)));
            }
            let Some((id, notice)) = db.next_notice(channel)? else { return Ok(None) };
            Ok(Some(NextPost::Notice(id, notice, notice_content(db, notice, now)?)))
        })
        .await
    }

    /// If the board is still the current one, this begins the turn.
    pub async fn board_posted(
        self: &Arc<Self>,
        channel: ChannelId,
        board: PostedBoard,
    ) -> Result<()> {
        let PostedBoard { delivery, message, was_found, strays } = board;
        self.write(move |tx| {
            strays.into_iter().try_for_each(|stray| tx.db.add_pending_delete(channel, stray))?;
            if was_found {
                tx.db.queue_edit(delivery.table)?;
            }
            tx.db.board_posted(channel, delivery, message)?;
            tx.notify(channel);
            if tx.db.board_delivery(delivery.table)?.is_some_and(|latest| latest.is_current()) {
                tx.begin_turn(delivery.table)?;
            }
            Ok(())
        })
        .await
    }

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
    /// A remark that the server's moderation blocked is deleted instead.
    pub async fn revealed(
        self: &Arc<Self>,
        id: NoticeId,
        notice: Notice,
        sealed: Vec<Sealed>,
        was_blocked: bool,
    ) -> Result<()> {
        self.write(move |tx| {
            tx.db.delete_notice(id)?;
            let Notice::Reveal(table, messages) = notice else { return Ok(()) };
            let Some(table) = tx.db.table(table)? else { return Ok(()) };
            sealed.iter().try_for_each(|item| match item {
                Sealed::Remark(remark) if was_blocked => tx.db.delete_remark(remark.id),
                Sealed::Remark(remark) => tx.db.set_visibility(remark.id, Visibility::Shown),
                Sealed::Suggestion(suggestion) => tx.db.unseal_suggestion(table.id, suggestion),
            })?;
            tx.redraw(&table)?;
            tx.queue_notice(table.place.channel, Notice::Reveal(table.id, messages + 1))
        })
        .await
    }

    /// Has one of the bot's messages deleted once a board, or another such message, follows it.
    pub async fn delete_when_outdated(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<()> {
        self.write(move |tx| tx.delete_when_outdated(channel, message)).await
    }

    pub async fn next_background(&self, channel: ChannelId) -> Result<Option<NextBackground>> {
        let now = self.now();
        self.read(move |db| {
            let edit = db.edit_owed(channel)?;
            let not_before = edit.and_then(|edit| edit.edited_at).map(|at| at + BETWEEN_EDITS);
            let not_before = not_before.filter(|&at| at > now);
            if let Some(delivery) = edit.filter(|_| not_before.is_none())
                && let Some(snapshot) = snapshot(db, delivery)?
            {
                return Ok(Some(NextBackground::Edit(delivery, snapshot)));
            }
            let delete = db.next_due_delete(channel)?.map(NextBackground::Delete);
            Ok(delete.or(not_before.map(NextBackground::NotBefore)))
        })
        .await
    }

    /// The edit was made, or never can be. `was_gone` says that the board had been deleted.
    pub async fn edit_done(
        self: &Arc<Self>,
        channel: ChannelId,
        delivery: BoardDelivery,
        was_gone: bool,
    ) -> Result<()> {
        self.write(move |tx| {
            tx.db.edit_done(delivery, tx.now)?;
            let deleted = delivery.message.filter(|_| was_gone);
            deleted.map_or(Ok(()), |message| tx.board_deleted(channel, message))
        })
        .await
    }

    /// The message was deleted, or never can be.
    pub async fn delete_done(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<()> {
        self.write(move |tx| Ok(tx.db.remove_pending_delete(channel, message)?)).await
    }

    /// Calls come before the tournament's post, so that one edit shows all of a round's threads.
    pub async fn next_tournament_step(
        &self,
        channel: ChannelId,
    ) -> Result<Option<NextTournamentStep>> {
        self.read(move |db| {
            if let Some(tournament) = db.latest_tournament(channel)?
                && let Some(pairing) = tournament.next_to_call()
            {
                return Ok(Some(NextTournamentStep::Call(tournament, pairing)));
            }
            let Some(post) = db.tournament_post_owed(channel)? else { return Ok(None) };
            Ok(db.tournament(post.tournament)?.map(|it| NextTournamentStep::Post(it, post)))
        })
        .await
    }

    pub async fn call_progressed(
        self: &Arc<Self>,
        id: TournamentId,
        pairing: usize,
        progress: CallProgress,
    ) -> Result<()> {
        self.write(move |tx| {
            let Some(mut tournament) = tx.db.tournament(id)? else { return Ok(()) };
            tx.update_tournament(&mut tournament, |it| match progress {
                CallProgress::ThreadOpened(thread) => it.pairings[pairing].thread = Some(thread),
                CallProgress::Made { ready_by } => it.call(pairing, ready_by),
                CallProgress::Refused => it.pairings[pairing].call = Call::Refused,
            })
        })
        .await
    }

    /// This version of the tournament's post is in `message`, or never can be shown.
    pub async fn tournament_post_done(
        self: &Arc<Self>,
        post: TournamentPost,
        message: Option<MessageId>,
    ) -> Result<()> {
        self.write(move |tx| Ok(tx.db.tournament_post_shown(post, message)?)).await
    }

    /// Someone deleted the tournament's post, so a new one is queued.
    pub async fn tournament_post_deleted(self: &Arc<Self>, id: TournamentId) -> Result<()> {
        self.write(move |tx| Ok(tx.db.queue_new_tournament_post(id).map(drop)?)).await
    }
}

impl Transaction<'_> {
    /// Someone has deleted a message that may be the board of the channel's running game.
    pub fn board_deleted(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        let Some(table) = self.db.running_table(channel)? else { return Ok(()) };
        self.notify(channel);
        Ok(self.db.board_deleted(table.id, message, table.revision)?)
    }

    fn delete_when_outdated(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.notify(channel);
        self.db.add_pending_delete(channel, message)?;
        let board = self.db.running_board(channel)?;
        Ok(self.db.make_deletes_due(channel, board.map_or(message, |board| board.max(message)))?)
    }

    /// Starts the clock or the computer's search. A village with one legal move plays it at once.
    fn begin_turn(&self, id: TableId) -> Result<()> {
        let Some(mut table) = self.db.table(id)? else { return Ok(()) };
        let Some(seat) = table.turn() else { return Ok(self.db.keep_boards(id, 0)?) };
        self.queue_search(&table);
        let choices = table.is_village_turn().then(|| table.history().legal_moves());
        self.update_table(&mut table, |table| {
            table.begin_turn(self.now);
            match choices.as_deref() {
                Some(only @ [_]) => table.play(seat, only, self.now),
                _ => Ok(()),
            }
        })
    }

    fn start_clearing(&self, id: TableId) -> Result<()> {
        let Some(mut table) = self.db.table(id)? else { return Ok(()) };
        self.update_table(&mut table, |table| {
            table.start_clearing(self.now);
            Ok(())
        })
    }
}

fn snapshot(db: &Db, delivery: BoardDelivery) -> Result<Option<Box<BoardSnapshot>>> {
    let table = db.table(delivery.table)?;
    table.map(|table| BoardSnapshot::load(db, table).map(Box::new)).transpose()
}

fn notice_content(db: &Db, notice: Notice, now: Timestamp) -> Result<Option<NoticeContent>> {
    Ok(match notice {
        Notice::Nudge(id, revision) => {
            db.table(id)?.filter(|table| table.revision == revision).and_then(|table| {
                let mover = table.mover().and_then(Holder::person)?;
                Some(NoticeContent::Nudge { language: table.language, mover })
            })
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
    })
}

/// `messages` is how many have been read out so far.
fn reveal_content(db: &Db, table: &Table, messages: usize) -> Result<Option<NoticeContent>> {
    let remarks = db.sealed_remarks(table.id, SEALED_AT_ONCE)?.into_iter().map(Sealed::Remark);
    let suggestions = db.sealed_suggestions(table, SEALED_AT_ONCE)?;
    let mut sealed: Vec<_> =
        remarks.chain(suggestions.into_iter().map(Sealed::Suggestion)).collect();
    sealed.sort_by_key(Sealed::after);
    sealed.truncate(SEALED_AT_ONCE);
    let (language, table) = (table.language, table.id);
    Ok(if sealed.is_empty() {
        None
    } else if messages < MAX_REVEAL_MESSAGES {
        Some(NoticeContent::Reveal { language, table, sealed })
    } else {
        Some(NoticeContent::RevealCutShort { language, table })
    })
}
