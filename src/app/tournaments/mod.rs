//! Making, joining, starting and cancelling a tournament, and coming to one of its games.
//!
//! An `id` of `None` means the tournament of the actor's channel, or of their thread's parent.

pub mod changes;
pub mod deadlines;
pub mod outbox;

use std::time::Duration;

use crate::app::tables::check_place;
use crate::app::{Actor, Api, Result, Transaction};
use crate::club::settings::zone::Zone;
use crate::club::tournaments::{
    Format, News, Repeat, Schedule, Stage, Starts, Summons, Tournament, TournamentRefusal,
};
use crate::ids::{ChannelId, TournamentId};
use crate::place::{ChannelKind, Needs, Place, Role};
use crate::record::Termination;
use crate::rules::Variant;
use crate::store::{Db, Notice};
use crate::table::{NewGame, Table, Terms, TimeControl};
use crate::time::Timestamp;
use crate::words::Language;

/// The clock for a game that has no default clock of its own.
const DEFAULT_CLOCK: TimeControl =
    TimeControl::Total { base: Duration::from_secs(600), increment: Duration::from_secs(5) };
/// Quicker, so that an hour holds several games.
const ARENA_CLOCK: TimeControl =
    TimeControl::Total { base: Duration::from_secs(300), increment: Duration::from_secs(3) };
const ARENA_TURN: TimeControl = TimeControl::PerTurn(Duration::from_secs(30));
const ARENA_LENGTH: Duration = Duration::from_mins(60);
/// A week, plus an hour for summer time. A pending tournament blocks others in its channel.
const FURTHEST_START_FOR_MEMBERS: Duration = Duration::from_hours(7 * 24 + 1);

pub struct NewTournament {
    pub format: Format,
    pub variant: Variant,
    pub control: Option<TimeControl>,
    pub rated: bool,
    pub starts: Option<Starts>,
    pub repeat: Option<Repeat>,
    pub ping: Option<Role>,
    pub length: Option<Duration>,
}

impl NewTournament {
    fn check(&self, actor: &Actor) -> Result<(), TournamentRefusal> {
        let may_repeat = actor.rights.moderate || actor.rights.manage_server;
        if (self.repeat.is_some() && !may_repeat) || (self.ping.is_some() && !actor.rights.moderate)
        {
            Err(TournamentRefusal::ForModerators)
        } else if self.repeat.is_some() && self.starts.is_none() {
            Err(TournamentRefusal::RepeatNeedsStart)
        } else if self.length.is_some() && self.format != Format::Arena {
            Err(TournamentRefusal::MinutesNeedArena)
        } else {
            Ok(())
        }
    }

    fn arena_length(&self) -> Option<Duration> {
        (self.format == Format::Arena).then(|| self.length.unwrap_or(ARENA_LENGTH))
    }

    fn terms(&self, language: Language) -> Result<Terms> {
        if self.control == Some(TimeControl::None) {
            return Err(TournamentRefusal::NeedsClock.into());
        }
        let default = match (self.format, self.variant.game().passes_on_timeout()) {
            (Format::Arena, true) => Some(ARENA_TURN),
            (Format::Arena, false) => Some(ARENA_CLOCK),
            (_, true) => None,
            (_, false) => Some(DEFAULT_CLOCK),
        };
        let terms = Terms::new(self.variant, self.control.or(default), self.rated, language)?;
        match (terms.control, self.arena_length()) {
            (TimeControl::PerTurn(time) | TimeControl::Total { base: time, .. }, Some(length))
                if time > length =>
            {
                Err(TournamentRefusal::ClockOutlastsArena.into())
            }
            _ => Ok(terms),
        }
    }
}

pub struct Ready {
    pub tournament: Tournament,
    /// When the other player must be ready.
    pub ready_by: Timestamp,
    /// The new game, if the other player was ready too.
    pub table: Option<Table>,
}

impl Api {
    /// Returns the tournament's schedule, if it has one, and the zone in which it was read.
    pub async fn create_tournament(&self, new: NewTournament) -> Result<Option<(Schedule, Zone)>> {
        self.write(Needs::Write, move |tx, actor| {
            if actor.place.kind != ChannelKind::Channel {
                return Err(TournamentRefusal::NeedsThreads.into());
            }
            check_place(tx.db, actor, true)?;
            if !tx.db.live_tournaments(actor.place.channel)?.is_empty() {
                return Err(TournamentRefusal::AlreadyRunning.into());
            }
            new.check(actor)?;
            let settings = tx.db.settings(actor.server())?;
            let terms = new.terms(settings.language.unwrap_or(actor.language))?;
            let start = new.starts.map(|starts| starts.resolve(&settings.time_zone, tx.now));
            let start = start.transpose().map_err(TournamentRefusal::Starts)?;
            if !actor.rights.moderate
                && start.is_some_and(|(at, _)| at > tx.now + FURTHEST_START_FOR_MEMBERS)
            {
                return Err(TournamentRefusal::StartTooFar.into());
            }
            let mut tournament = Tournament {
                id: tx.db.next_tournament_id()?,
                place: actor.place,
                organiser: Some(actor.id()),
                format: new.format,
                terms,
                stage: Stage::Joining,
                joining_until: start.map_or(tx.now + Tournament::TIME_TO_JOIN, |(at, _)| at),
                schedule: start.map(|(at, local)| Schedule::new(at, local, new.repeat)),
                ping: new.ping,
                length: new.arena_length(),
                ends_at: None,
                entrants: Vec::new(),
                pairings: Vec::new(),
            };
            tx.update_tournament(&mut tournament, |_| {})?;
            // With no set time, the role is told now.
            if new.ping.is_some() && start.is_none() {
                let notice =
                    Notice::Tournament(tournament.id, News::Reminder(tournament.joining_until));
                tx.queue_notice(actor.place.channel, notice)?;
            }
            Ok(tournament.schedule.map(|schedule| (schedule, settings.time_zone)))
        })
        .await
    }

    pub async fn join_tournament(&self, id: Option<TournamentId>) -> Result<()> {
        self.write(Needs::Write, move |tx, actor| {
            let mut tournament = find(tx.db, actor, id)?;
            tx.try_update_tournament(&mut tournament, |it| it.join(actor.person.clone(), tx.now))
        })
        .await
    }

    /// Returns the tournament's format, and the stage at which the actor left.
    pub async fn leave_tournament(&self, id: Option<TournamentId>) -> Result<(Format, Stage)> {
        self.write(Needs::Write, move |tx, actor| {
            let mut tournament = find(tx.db, actor, id)?;
            if id.is_none() && tournament.find_entrant(actor.id()).is_none() {
                // They may be in an earlier edition that is still being played.
                let mut live = tx.db.live_tournaments(tournament.place.channel)?.into_iter();
                tournament =
                    live.find(|it| it.find_entrant(actor.id()).is_some()).unwrap_or(tournament);
            }
            let stage = tournament.stage;
            tx.try_update_tournament(&mut tournament, |it| it.withdraw(actor.id(), tx.now))?;
            Ok((tournament.format, stage))
        })
        .await
    }

    /// Returns the announced start time, if the tournament is an edition of a series.
    pub async fn start_tournament(&self, id: Option<TournamentId>) -> Result<Option<Timestamp>> {
        self.write(Needs::WriteOrModerator, move |tx, actor| {
            let mut tournament = find_as_organiser(tx.db, actor, id)?;
            check_place(tx.db, actor, true)?;
            let announced = tournament.repeat().map(|_| tournament.joining_until);
            tx.try_update_tournament(&mut tournament, |it| it.start(tx.now, &mut rand::rng()))?;
            Ok(announced)
        })
        .await
    }

    /// Reposts the tournament's message, and retries any failed summons. Returns its channel.
    pub async fn repost_tournament(&self) -> Result<ChannelId> {
        self.write(Needs::Write, |tx, actor| {
            let mut tournament = find(tx.db, actor, None)?;
            tx.update_tournament(&mut tournament, Tournament::retry_summonses)?;
            tx.repost_tournament(&tournament)?;
            Ok(tournament.place.channel)
        })
        .await
    }

    /// Cancels the tournament and its games. Rated games under way go on, or the actor could
    /// escape a loss. Returns the language, and whether this ended a series.
    pub async fn cancel_tournament(&self) -> Result<(Language, bool)> {
        self.write(Needs::WriteOrModerator, |tx, actor| {
            let mut tournament = find_as_organiser(tx.db, actor, None)?;
            let was_series = tournament.repeat().is_some();
            tx.try_update_tournament(&mut tournament, Tournament::cancel)?;
            let unfinished = tournament.pairings.iter().filter(|game| game.result.is_none());
            for id in unfinished.filter_map(|game| game.table) {
                if let Some(mut table) = tx.db.table(id)?.filter(|it| !it.needs_result()) {
                    tx.update_table(&mut table, |it| it.call_off(Termination::Cancelled, tx.now))?;
                }
            }
            Ok((tournament.terms.language, was_series))
        })
        .await
    }

    /// Marks the actor as ready for this pairing's game, and starts it if both are.
    pub async fn ready(&self, id: TournamentId, pairing: usize) -> Result<Ready> {
        self.write(Needs::Write, move |tx, actor| {
            let mut tournament = find(tx.db, actor, Some(id))?;
            let game = tx.try_update_tournament(&mut tournament, |it| {
                it.ready(pairing, actor.id(), tx.now)
            })?;
            let table = match game.zip(tournament.pairings[pairing].thread) {
                Some((game, thread)) => {
                    Some(start_game(tx, &mut tournament, pairing, game, thread)?)
                }
                None => None,
            };
            let called = &tournament.pairings[pairing];
            // A player can press Ready before the summons has been saved as posted.
            let ready_by = if called.summons == Summons::Made {
                called.ready_by
            } else {
                tournament.ready_by(tx.now)
            };
            Ok(Ready { tournament, ready_by, table })
        })
        .await
    }
}

fn find(db: &Db, actor: &Actor, id: Option<TournamentId>) -> Result<Tournament> {
    let found = match id {
        Some(id) => db.tournament(id)?,
        None => tournament_here(db, actor.place)?,
    };
    Ok(found.filter(|it| it.place.server == actor.server()).ok_or(TournamentRefusal::NoneHere)?)
}

/// The tournament that uses this thread, or else the channel's newest live one, or its last.
fn tournament_here(db: &Db, place: Place) -> Result<Option<Tournament>> {
    if let Some(tournament) = db.tournament_in_thread(place.channel)? {
        return Ok(Some(tournament));
    }
    let channel = place.top_channel();
    match db.live_tournaments(channel)?.into_iter().next() {
        Some(tournament) => Ok(Some(tournament)),
        None => Ok(db.latest_tournament(channel)?),
    }
}

/// A moderator may act for the organiser.
fn find_as_organiser(db: &Db, actor: &Actor, id: Option<TournamentId>) -> Result<Tournament> {
    let tournament = find(db, actor, id)?;
    let may = tournament.organiser == Some(actor.id()) || actor.rights.moderate;
    if may { Ok(tournament) } else { Err(TournamentRefusal::NotTheOrganiser.into()) }
}

/// Any other game in the pairing's thread is called off.
fn start_game(
    tx: &Transaction,
    tournament: &mut Tournament,
    pairing: usize,
    game: NewGame,
    thread: ChannelId,
) -> Result<Table> {
    if let Some(mut other) = tx.db.running_table(thread)? {
        tx.update_table(&mut other, |it| it.call_off(Termination::Cancelled, tx.now))?;
    }
    let Place { server, channel: parent, .. } = tournament.place;
    let kind = ChannelKind::Thread { parent, private: false };
    let table = tx.open_table(game, Place { server, channel: thread, kind })?;
    tx.update_tournament(tournament, |it| it.pairings[pairing].table = Some(table.id))?;
    Ok(table)
}
