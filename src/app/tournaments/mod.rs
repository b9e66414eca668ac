//! Making, joining, starting and cancelling a tournament, and coming to one of its games.
//!
//! An `id` of `None` means a tournament of the actor's channel, or of their thread's parent.

pub mod changes;
pub mod deadlines;
pub mod outbox;

use std::time::Duration;

use crate::app::games::GameRefusal;
use crate::app::tables::check_place;
use crate::app::{Actor, Api, Asker, Result, Transaction};
use crate::club::settings::Settings;
use crate::club::settings::zone::Zone;
use crate::club::tournaments::{
    Format, News, Repeat, Schedule, Stage, Starts, Summons, Tournament, TournamentRefusal,
};
use crate::ids::{ChannelId, TournamentId};
use crate::place::{ChannelKind, Needs, Place, Role};
use crate::record::Termination;
use crate::rules::{Game, Variant};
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
    pub game: Game,
    /// Rules of `game`. `None` leaves them to the server.
    pub rules: Option<Variant>,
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

    fn terms(&self, settings: &Settings, language: Language) -> Result<Terms> {
        let variant = self.rules.unwrap_or(settings.variant(self.game));
        if self.rated && !settings.can_rate(variant) {
            return Err(GameRefusal::RatedRules.into());
        }
        if self.control == Some(TimeControl::None) {
            return Err(TournamentRefusal::NeedsClock.into());
        }
        let default = match (self.format, self.game.passes_on_timeout()) {
            (Format::Arena, true) => Some(ARENA_TURN),
            (Format::Arena, false) => Some(ARENA_CLOCK),
            (_, true) => None,
            (_, false) => Some(DEFAULT_CLOCK),
        };
        let terms = Terms::new(variant, self.control.or(default), self.rated, language)?;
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

pub struct Created {
    pub schedule: Option<Schedule>,
    /// The zone in which its start was read.
    pub zone: Zone,
    /// When the channel's series next starts, whether or not this one is over by then.
    pub series_starts_at: Option<Timestamp>,
}

pub struct Ready {
    pub tournament: Tournament,
    /// When the other player must be ready.
    pub ready_by: Timestamp,
    /// The new game, if the other player was ready too.
    pub table: Option<Table>,
}

impl Api {
    pub async fn create_tournament(&self, new: NewTournament) -> Result<Created> {
        self.write(Needs::Write, move |tx, actor| {
            if actor.place.kind != ChannelKind::Channel {
                return Err(TournamentRefusal::NeedsThreads.into());
            }
            check_place(tx.db, actor, true)?;
            // A series that is only taking names leaves room for a one-off.
            let leaves_room = |it: &Tournament| {
                it.stage == Stage::Joining && it.repeat().is_some() && new.repeat.is_none()
            };
            let others = tx.db.live_tournaments(actor.place.channel)?;
            if !others.iter().all(leaves_room) {
                return Err(TournamentRefusal::AlreadyRunning.into());
            }
            new.check(actor)?;
            let settings = tx.db.settings(actor.server())?;
            let terms = new.terms(&settings, settings.language.unwrap_or(actor.language))?;
            let start =
                new.starts.as_ref().map(|starts| starts.resolve(&settings.time_zone, tx.now));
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
                follows_server: new.rules.is_none() && new.repeat.is_some(),
                stays_even: false,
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
            let series_starts_at = others.first().map(|series| series.joining_until);
            Ok(Created {
                schedule: tournament.schedule,
                zone: settings.time_zone,
                series_starts_at,
            })
        })
        .await
    }

    pub async fn make_tournament_even(&self, id: TournamentId) -> Result<()> {
        self.write(Needs::WriteOrModerator, move |tx, actor| {
            let mut tournament = find(tx.db, actor, Some(id))?;
            require_organiser(&tournament, actor)?;
            tx.try_update_tournament(&mut tournament, Tournament::make_even)
        })
        .await
    }

    /// Returns the tournament.
    pub async fn join_tournament(&self, id: Option<TournamentId>) -> Result<Tournament> {
        self.write(Needs::Write, move |tx, actor| {
            let mut found = find_all(tx.db, actor, id)?;
            let is_open =
                |it: &Tournament| it.takes_entrants() && it.may_withdraw(actor.id()).is_err();
            let mut tournament = found.swap_remove(found.iter().position(is_open).unwrap_or(0));
            tx.try_update_tournament(&mut tournament, |it| it.join(actor.person.clone(), tx.now))?;
            Ok(tournament)
        })
        .await
    }

    /// Those here that the actor is in. It changes nothing, and refuses if there is none.
    pub async fn tournaments_to_leave(&self) -> Result<Vec<Tournament>> {
        self.require(Needs::Write)?;
        self.read(|db, actor| {
            those_that(find_all(db, actor, None)?, |it| it.may_withdraw(actor.id()))
        })
        .await
    }

    /// Does nothing if the actor could not join again, unless it `is_confirmed`.
    /// Returns the tournament as it was.
    pub async fn leave_tournament(
        &self,
        id: TournamentId,
        is_confirmed: bool,
    ) -> Result<Tournament> {
        self.write(Needs::Write, move |tx, actor| {
            let before = find(tx.db, actor, Some(id))?;
            before.may_withdraw(actor.id())?;
            if is_confirmed || before.takes_entrants() {
                tx.try_update_tournament(&mut before.clone(), |it| {
                    it.withdraw(actor.id(), tx.now)
                })?;
            }
            Ok(before)
        })
        .await
    }

    /// Returns the announced start time, if the tournament is an edition of a series.
    pub async fn start_tournament(&self, id: Option<TournamentId>) -> Result<Option<Timestamp>> {
        self.write(Needs::WriteOrModerator, move |tx, actor| {
            let mut tournament = find(tx.db, actor, id)?;
            require_organiser(&tournament, actor)?;
            check_place(tx.db, actor, true)?;
            let announced = tournament.repeat().map(|_| tournament.joining_until);
            tx.try_update_tournament(&mut tournament, |it| it.start(tx.now, &mut rand::rng()))?;
            Ok(announced)
        })
        .await
    }

    /// Reposts the message of each tournament here, and any call that failed or has been deleted.
    /// Returns their channel.
    pub async fn repost_tournament(&self) -> Result<ChannelId> {
        self.write(Needs::Write, |tx, actor| {
            let mut found = find_all(tx.db, actor, None)?;
            for tournament in &mut found {
                let called = tournament
                    .pairings
                    .iter()
                    .filter(|it| it.is_waiting() && it.summons == Summons::Made);
                for thread in called.filter_map(|game| game.thread) {
                    tx.revise_prompts(thread, Asker::Tournament(tournament.id))?;
                }
                tx.update_tournament(tournament, Tournament::retry_summonses)?;
                tx.repost_tournament(tournament)?;
            }
            Ok(found[0].place.channel)
        })
        .await
    }

    /// Those here that the actor may cancel. It changes nothing, and refuses if there is none.
    pub async fn tournaments_to_cancel(&self) -> Result<Vec<Tournament>> {
        self.require(Needs::WriteOrModerator)?;
        self.read(|db, actor| {
            those_that(find_all(db, actor, None)?, |it| {
                require_organiser(it, actor)?;
                if it.is_live() { Ok(()) } else { Err(TournamentRefusal::Ended) }
            })
        })
        .await
    }

    /// Cancels the tournament and its games. Rated games under way go on, or the actor could
    /// escape a loss. Returns the tournament as it was.
    pub async fn cancel_tournament(
        &self,
        id: TournamentId,
        ends_series: bool,
    ) -> Result<Tournament> {
        self.write(Needs::WriteOrModerator, move |tx, actor| {
            let before = find(tx.db, actor, Some(id))?;
            require_organiser(&before, actor)?;
            let mut tournament = before.clone();
            tx.try_update_tournament(&mut tournament, |it| {
                if ends_series {
                    it.stop_series();
                }
                it.cancel()
            })?;
            let unfinished = tournament.pairings.iter().filter(|game| game.result.is_none());
            for id in unfinished.filter_map(|game| game.table) {
                if let Some(mut table) = tx.db.table(id)?.filter(|it| !it.needs_result()) {
                    tx.update_table(&mut table, |it| it.call_off(Termination::Cancelled, tx.now))?;
                }
            }
            Ok(before)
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
    Ok(find_all(db, actor, id)?.swap_remove(0))
}

/// At least one, the likeliest first.
fn find_all(db: &Db, actor: &Actor, id: Option<TournamentId>) -> Result<Vec<Tournament>> {
    let mut found = match id {
        Some(id) => Vec::from_iter(db.tournament(id)?),
        None => tournaments_here(db, actor.place)?,
    };
    found.retain(|it| it.place.server == actor.server());
    if found.is_empty() { Err(TournamentRefusal::NoneHere.into()) } else { Ok(found) }
}

/// The tournament that uses this thread, or else the channel's live ones, or its last.
fn tournaments_here(db: &Db, place: Place) -> Result<Vec<Tournament>> {
    if let Some(tournament) = db.tournament_in_thread(place.channel)? {
        return Ok(vec![tournament]);
    }
    let mut live = db.live_tournaments(place.top_channel())?;
    live.sort_by_key(|it| it.repeat().is_some());
    Ok(if live.is_empty() {
        Vec::from_iter(db.latest_tournament(place.top_channel())?)
    } else {
        live
    })
}

/// Those that pass the check. If none does, the first one's refusal.
fn those_that<T>(
    mut found: Vec<Tournament>,
    check: impl Fn(&Tournament) -> Result<T, TournamentRefusal>,
) -> Result<Vec<Tournament>> {
    let refusal = found.first().and_then(|it| check(it).err());
    found.retain(|it| check(it).is_ok());
    refusal.filter(|_| found.is_empty()).map_or(Ok(found), |refusal| Err(refusal.into()))
}

/// A moderator may act for the organiser.
fn require_organiser(tournament: &Tournament, actor: &Actor) -> Result<(), TournamentRefusal> {
    let may = tournament.organiser == Some(actor.id()) || actor.rights.moderate;
    if may { Ok(()) } else { Err(TournamentRefusal::NotTheOrganiser) }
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
