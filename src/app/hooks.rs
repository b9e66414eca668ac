//! Where the core, or one feature, calls other features. Each function handles one event.

use std::sync::Arc;
use std::time::Duration;

use super::games::boards::{self, BoardSnapshot};
use super::tables::Before;
use super::{Actor, App, Result, Transaction, daily, puzzles};
use crate::club::solving::{Progress, PuzzleId, Tried};
use crate::ids::{ChannelId, MessageId, NoticeId, PersonId, ServerId};
use crate::store::{Asker, BoardDelivery, DailyPost, Db, Deadline, Notice, Quote};
use crate::table::Table;
use crate::time::{Interval, Timestamp};

/// Longer than a platform may take to deliver an event again.
const KEEP_EVENT_IDS: Duration = Duration::from_secs(20 * 60);

impl Transaction<'_> {
    /// Cleans up after the last process. Returns the channels whose outbox it left unfinished.
    pub fn on_start(&self) -> Result<Vec<ChannelId>> {
        self.db.delete_pending_remarks()?;
        self.db.release_all_challenges()?;
        self.load_outages()?;
        Ok([self.db.channels_with_pending_posts()?, self.db.channels_owed_daily_posts()?].concat())
    }

    pub fn on_minute(&self) -> Result<()> {
        self.report_long_outages()?;
        self.save_outages()?;
        self.db.forget_handled_before(self.now - KEEP_EVENT_IDS)?;
        self.db.remove_old_upgrade_copy();
        self.delete_old_studies()?;
        self.delete_old_challenges()
    }

    pub fn on_deadline(&self, deadline: Deadline) -> Result<()> {
        match deadline {
            Deadline::Table(id) => self.fire_table(id, None),
            Deadline::Challenge(id) => self.fire_challenge(id),
            Deadline::Tournament(id) => self.fire_tournament(id),
            Deadline::Mornings => self.fire_mornings(),
            Deadline::Erasure(server) => self.fire_erasure(server),
        }
    }

    /// Runs when a game begins, or resumes after an outage.
    pub fn on_table_ready(&self, table: &Table) -> Result<()> {
        self.queue_search(table)
    }

    /// Runs after every [`update_table`](Self::update_table).
    pub fn on_table_changed(&self, table: &Table, before: Before) -> Result<()> {
        self.close_lapsed_prompts(table, before)?;
        if table.revision != before.revision {
            self.queue_search(table)?;
            self.update_crowd(table, before)?;
            if let Some(ending) = table.ending {
                self.count_result(table, ending)?;
                self.settle_with_crowd(table, ending)?;
                self.score_tournament_game(table, ending)?;
            }
        }
        Ok(())
    }

    pub fn on_vote(&self, server: ServerId, voter: PersonId) -> Result<()> {
        // Close the voter's daily puzzle, or their `/move` would answer it for the rest of the day.
        Ok(self.db.close_daily_puzzle(server, voter)?)
    }

    /// A person has one puzzle open at a time, of any kind.
    pub fn on_puzzle_opened(&self, actor: &Actor) -> Result<()> {
        self.db.close_puzzles(actor.server(), actor.id())?;
        Ok(self.db.close_daily_puzzle(actor.server(), actor.id())?)
    }

    pub fn on_puzzle_tried(&self, actor: &Actor, id: PuzzleId, tried: &Tried) -> Result<()> {
        match id {
            PuzzleId::Practice { game, number } => self.save_try(actor, game, number, tried),
            PuzzleId::Daily(day) => self.save_daily_try(actor, day, tried),
        }
    }

    pub fn on_channel_deleted(&self, channel: ChannelId) -> Result<()> {
        // Cancel tournaments first, so that ending their games makes no new pairings.
        self.cancel_tournaments_in(channel)?;
        self.abandon_games_in(channel)?;
        self.db.delete_challenges_in(channel)?;
        self.release_tournament_thread(channel)?;
        self.close_daily_channel(channel)?;
        Ok(self.db.drop_allowed_channel(channel)?)
    }

    /// Runs when the bot is added back to a server that had removed it.
    pub fn on_server_returned(&self, server: ServerId, away: Interval) -> Result<()> {
        self.on_long_outage(Some(server), away)?;
        let mut own = others_with_timers(self.db)?.into_iter().filter(|&(_, it)| it == server);
        own.try_for_each(|(deadline, _)| self.on_resume(deadline, Some(self.now)))
    }

    /// Resumes an item of [`others_with_timers`] after an outage.
    /// `until` is the end of an extra outage that is not in the log.
    pub fn on_resume(&self, of: Deadline, until: Option<Timestamp>) -> Result<()> {
        let Deadline::Tournament(id) = of else { return Ok(()) };
        self.resume_tournament(id, until)
    }

    /// Runs once the bot can hear some servers again.
    pub fn on_outage_ended(&self) -> Result<()> {
        self.report_long_outages()?;
        self.hurry_mornings()
    }

    /// Keeps a long outage from breaking streaks. `None` stands for every server.
    /// The same outage may be reported again with a later end.
    pub fn on_long_outage(&self, server: Option<ServerId>, outage: Interval) -> Result<()> {
        Ok(self.db.excuse(server, outage)?)
    }

    /// Runs when the system clock has been set back from `from` to `to`.
    pub fn on_clock_set_back(&self, from: Timestamp, to: Timestamp) -> Result<()> {
        self.set_days_back(to)?;
        self.set_tournaments_back(from, to)
    }
}

/// What, besides games, has timers that must be moved past an outage.
pub fn others_with_timers(db: &Db) -> Result<Vec<(Deadline, ServerId)>> {
    let tournaments = db.tournaments_with_timers()?.into_iter();
    Ok(tournaments.map(|(id, server)| (Deadline::Tournament(id), server)).collect())
}

/// The puzzle that the actor has open in this channel. `has_game` says whether a game runs there.
pub fn open_puzzle(
    db: &Db,
    actor: &Actor,
    now: Timestamp,
    has_game: bool,
) -> Result<Option<Progress>> {
    match db.open_attempt(actor.server(), actor.id(), actor.place.channel)? {
        Some(attempt) => Ok(Some(attempt.into())),
        None => daily::open_here(db, actor, now, has_game),
    }
}

/// The actor's progress in a puzzle. Refuses if it is solved, given up or out of date.
pub fn progress_in(db: &Db, actor: &Actor, id: PuzzleId, now: Timestamp) -> Result<Progress> {
    Ok(match id {
        PuzzleId::Practice { game, number } => {
            puzzles::current_attempt(db, actor, game, number)?.into()
        }
        PuzzleId::Daily(day) => daily::unsolved(db, actor, day, now)?.into(),
    })
}

/// Whether its day is over, but it can still be finished.
pub fn is_in_extra_time(db: &Db, actor: &Actor, id: PuzzleId, now: Timestamp) -> Result<bool> {
    Ok(daily::day_in_extra_time(db, actor.server(), now)?.map(PuzzleId::Daily) == Some(id))
}

/// The next urgent item in a channel's outbox.
pub enum NextPost {
    Board(BoardDelivery, Box<BoardSnapshot>),
    Notice(NoticeId, Notice),
    /// Hold the board until then, so that it can also show the computer's reply.
    NotBefore(Timestamp),
}

/// The next outbox item that may wait when the rate limit is near.
pub enum NextBackground {
    /// [`App::pending_edit`] gives what the board is to show.
    Edit,
    /// Some of the asker's prompts here may be out of date.
    RevisePrompts(NoticeId, Asker),
    /// [`App::redacted`] gives what is to be left of the message.
    Redact(NoticeId, Quote),
    Delete(MessageId),
    /// The daily puzzle is to be posted, or its score edited.
    Daily(DailyPost),
    /// An edit is queued, but the last one was too recent.
    NotBefore(Timestamp),
}

impl App {
    pub async fn on_messages_deleted(
        self: &Arc<Self>,
        channel: ChannelId,
        messages: Vec<MessageId>,
    ) -> Result<()> {
        self.daily_post_deleted(channel, messages.clone()).await?;
        self.messages_deleted(channel, messages).await
    }

    /// Boards come before notices.
    pub async fn next_post(&self, channel: ChannelId) -> Result<Option<NextPost>> {
        let now = self.now();
        self.read(move |db| {
            if let Some(delivery) = db.pending_board(channel)?
                && let Some(snapshot) = boards::snapshot(db, delivery)?
            {
                return Ok(Some(match snapshot.table.shows_thinking_at().filter(|&at| at > now) {
                    Some(at) => NextPost::NotBefore(at),
                    None => NextPost::Board(delivery, snapshot),
                }));
            }
            Ok(db.next_notice(channel)?.map(|(id, notice)| NextPost::Notice(id, notice)))
        })
        .await
    }

    pub async fn next_background(&self, channel: ChannelId) -> Result<Option<NextBackground>> {
        let now = self.now();
        self.read(move |db| {
            let edit_at = boards::next_edit_at(db, channel)?;
            if edit_at.is_some_and(|at| at <= now) {
                return Ok(Some(NextBackground::Edit));
            } else if let Some((id, asker)) = db.next_revision(channel)? {
                return Ok(Some(NextBackground::RevisePrompts(id, asker)));
            } else if let Some((id, quote)) = db.next_redaction(channel)? {
                return Ok(Some(NextBackground::Redact(id, quote)));
            } else if let Some(message) = db.next_due_delete(channel)? {
                return Ok(Some(NextBackground::Delete(message)));
            }
            Ok(match daily::post::next(db, channel)? {
                Some((post, at)) if at <= now => Some(NextBackground::Daily(post)),
                post => edit_at
                    .into_iter()
                    .chain(post.map(|(_, at)| at))
                    .min()
                    .map(NextBackground::NotBefore),
            })
        })
        .await
    }
}
