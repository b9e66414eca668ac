//! Making, joining, starting and cancelling a tournament, and coming to one of its games.
//!
//! An `id` of `None` means the tournament of the actor's channel, or of their thread's parent.

use std::time::Duration;

use super::seating::check_place;
use crate::club::tournament::{Format, Stage, Summons, Tournament};
use crate::host::{Actor, Api, Refusal, Result, Transaction};
use crate::ids::{ChannelId, TournamentId};
use crate::place::{ChannelKind, Needs, Place};
use crate::record::Termination;
use crate::rules::Variant;
use crate::store::Db;
use crate::table::{NewGame, Table, Terms, TimeControl};
use crate::time::Timestamp;
use crate::words::Language;

/// For the games that have no clock unless they are given one.
const DEFAULT_CLOCK: TimeControl =
    TimeControl::Total { base: Duration::from_secs(600), increment: Duration::from_secs(5) };

pub struct NewTournament {
    pub format: Format,
    pub variant: Variant,
    pub control: Option<TimeControl>,
    pub rated: bool,
}

pub struct Ready {
    pub tournament: Tournament,
    /// When the other player must be ready.
    pub ready_by: Timestamp,
    /// The game, if they already were.
    pub table: Option<Table>,
}

impl Api {
    pub async fn create_tournament(&self, new: NewTournament) -> Result<()> {
        self.write(Needs::Write, move |tx, actor| {
            if actor.place.kind != ChannelKind::Channel {
                return Err(Refusal::TournamentNeedsThreads.into());
            }
            check_place(tx.db, actor, true)?;
            if tx.db.latest_tournament(actor.place.channel)?.is_some_and(|it| it.is_live()) {
                return Err(Refusal::TournamentAlreadyRunning.into());
            }
            if new.control == Some(TimeControl::None) {
                return Err(Refusal::TournamentNeedsClock.into());
            }
            let language = tx.db.settings(actor.server())?.language.unwrap_or(actor.language);
            let mut terms = Terms::new(new.variant, new.control, new.rated, language)?;
            if terms.control == TimeControl::None {
                terms.control = DEFAULT_CLOCK;
            }
            let mut tournament = Tournament {
                id: tx.db.next_tournament_id()?,
                place: actor.place,
                organiser: Some(actor.id()),
                format: new.format,
                terms,
                stage: Stage::Joining,
                joining_until: tx.now + Tournament::TIME_TO_JOIN,
                entrants: Vec::new(),
                pairings: Vec::new(),
            };
            tx.update_tournament(&mut tournament, |_| {})
        })
        .await
    }

    pub async fn join_tournament(&self, id: Option<TournamentId>) -> Result<()> {
        self.write(Needs::Write, move |tx, actor| {
            let mut tournament = find(tx.db, actor, id)?;
            tx.try_update_tournament(&mut tournament, |it| it.join(actor.person.clone()))
        })
        .await
    }

    /// Returns the stage at which the actor left.
    pub async fn leave_tournament(&self, id: Option<TournamentId>) -> Result<Stage> {
        self.write(Needs::Write, move |tx, actor| {
            let mut tournament = find(tx.db, actor, id)?;
            let stage = tournament.stage;
            tx.try_update_tournament(&mut tournament, |it| it.withdraw(actor.id(), tx.now))?;
            Ok(stage)
        })
        .await
    }

    pub async fn start_tournament(&self, id: Option<TournamentId>) -> Result<()> {
        self.write(Needs::WriteOrModerator, move |tx, actor| {
            let mut tournament = find_as_organiser(tx.db, actor, id)?;
            check_place(tx.db, actor, true)?;
            tx.try_update_tournament(&mut tournament, |it| it.start(tx.now, &mut rand::rng()))
        })
        .await
    }

    /// Posts the tournament's message anew, and retries any call that failed. Returns its channel.
    pub async fn repost_tournament(&self) -> Result<ChannelId> {
        self.write(Needs::Write, |tx, actor| {
            let mut tournament = find(tx.db, actor, None)?;
            tx.update_tournament(&mut tournament, Tournament::retry_summonses)?;
            if let Some(old) = tx.db.queue_new_tournament_post(tournament.id)? {
                tx.db.add_due_delete(tournament.place.channel, old)?;
            }
            Ok(tournament.place.channel)
        })
        .await
    }

    /// Also calls off its running games. Returns its language.
    pub async fn cancel_tournament(&self) -> Result<Language> {
        self.write(Needs::WriteOrModerator, |tx, actor| {
            let mut tournament = find_as_organiser(tx.db, actor, None)?;
            tx.try_update_tournament(&mut tournament, Tournament::cancel)?;
            let unfinished = tournament.pairings.iter().filter(|game| game.result.is_none());
            for id in unfinished.filter_map(|game| game.table) {
                if let Some(mut table) = tx.db.table(id)? {
                    tx.update_table(&mut table, |it| it.call_off(Termination::Cancelled, tx.now))?;
                }
            }
            Ok(tournament.terms.language)
        })
        .await
    }

    /// The actor is ready for the game of this pairing. It starts when both are.
    pub async fn ready(&self, id: TournamentId, pairing: usize) -> Result<Ready> {
        self.write(Needs::Write, move |tx, actor| {
            let mut tournament = find(tx.db, actor, Some(id))?;
            let game =
                tx.try_update_tournament(&mut tournament, |it| it.ready(pairing, actor.id()))?;
            let table = match game.zip(tournament.pairings[pairing].thread) {
                Some((game, thread)) => {
                    Some(start_game(tx, &mut tournament, pairing, game, thread)?)
                }
                None => None,
            };
            let called = &tournament.pairings[pairing];
            // The call may be answered before it has been confirmed.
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
        None => db.latest_tournament(actor.place.kind.parent().unwrap_or(actor.place.channel))?,
    };
    Ok(found.filter(|it| it.place.server == actor.server()).ok_or(Refusal::NoTournamentHere)?)
}

/// A moderator may act for the organiser.
fn find_as_organiser(db: &Db, actor: &Actor, id: Option<TournamentId>) -> Result<Tournament> {
    let tournament = find(db, actor, id)?;
    let may = tournament.organiser == Some(actor.id()) || actor.rights.moderate;
    if may { Ok(tournament) } else { Err(Refusal::NotTheOrganiser.into()) }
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
