//! From an accepted challenge to a table: in this channel if it is free, or else in a thread.

use super::challenges::challenge_here;
use super::waiting::Answered;
use crate::app::games::GameRefusal;
use crate::app::tables::check_place;
use crate::app::{Actor, Api, Asker, Refusal, Result, Transaction};
use crate::ids::{ChallengeId, ChannelId};
use crate::place::{ChannelKind, Needs, Place};
use crate::store::{Db, Notice};
use crate::table::{Holder, NewGame, Table, TableRefusal};
use crate::words::Language;

pub enum Accepted {
    Started(Box<Table>),
    /// The challenge had expired. Holds the challenge's language.
    Expired(Language),
}

/// How far the first transaction got.
enum Claimed {
    Done(Accepted),
    NeedsThread(Box<NewGame>),
}

impl Api {
    /// Accepts a challenge that was made in the actor's channel.
    pub async fn accept(&self, id: ChallengeId, how: Answered) -> Result<Accepted> {
        self.seat_players(id, how).await.inspect(|accepted| self.note_new_game(accepted))
    }

    /// Accepts a challenge from a list. The game is played where the challenge was made.
    pub async fn accept_listed(&self, id: ChallengeId) -> Result<Accepted> {
        self.require(Needs::Write)?;
        let challenge = self.read(move |db, _| Ok(db.challenge(id)?)).await?;
        let place = challenge.map(|it| it.place).filter(|&place| self.actor().may_see(place));
        let place = place.ok_or(GameRefusal::ChallengeGone)?;
        if place.channel == self.actor().place.channel {
            return self.accept(id, Answered::FromList).await;
        }
        let may_write = self.app.frontend.may_write(place, self.actor().id()).await;
        if !may_write.ok_or(Refusal::VisibilityUnknown)? {
            return Err(GameRefusal::CannotWriteThere(place.channel).into());
        }
        let accepted = self.at(place).seat_players(id, Answered::FromList).await;
        accepted.inspect(|accepted| self.note_new_game(accepted))
    }

    fn note_new_game(&self, accepted: &Accepted) {
        if let Accepted::Started(table) = accepted {
            self.new_game.get_or_init(|| table.id);
        }
    }

    /// Opens any thread between two transactions. A claim stops others accepting meanwhile.
    async fn seat_players(&self, id: ChallengeId, how: Answered) -> Result<Accepted> {
        let game =
            match self.write(Needs::Write, move |tx, actor| claim(tx, actor, id, how)).await? {
                Claimed::Done(accepted) => return Ok(accepted),
                Claimed::NeedsThread(game) => *game,
            };
        let place = self.open_thread(&game).await;
        let started =
            self.write(Needs::Write, move |tx, _| start_game(tx, id, how, game, place)).await;
        if started.is_err() {
            self.write(Needs::Write, move |tx, _| Ok(tx.db.release_challenge(id)?)).await?;
        }
        started
    }

    /// A new thread for the game, or the actor's own place if none could be opened.
    pub(super) async fn open_thread(&self, game: &NewGame) -> Place {
        let here = self.actor().place;
        let kind = ChannelKind::Thread { parent: here.channel, private: false };
        let thread = self.app.frontend.open_thread(here.channel, game).await;
        thread.map_or(here, |channel| Place { channel, kind, ..here })
    }
}

fn claim(tx: &Transaction, actor: &Actor, id: ChallengeId, how: Answered) -> Result<Claimed> {
    let challenge = challenge_here(tx.db, actor, id)?;
    let game = match &challenge.guest {
        Some(computer @ Holder::Computer(_)) => {
            challenge.against(computer.clone(), &mut rand::rng())
        }
        _ => match challenge.accept(&actor.person, tx.now, &mut rand::rng()) {
            Err(TableRefusal::ChallengeExpired) => {
                return Ok(Claimed::Done(Accepted::Expired(challenge.terms.language)));
            }
            game => game?,
        },
    };
    check_place(tx.db, actor, false)?;
    if !tx.db.claim_challenge(id, tx.now)? {
        return Err(GameRefusal::ChallengeGone.into());
    }
    if actor.can_open_thread() && (challenge.wants_thread || is_taken(tx.db, actor.place.channel)?)
    {
        return Ok(Claimed::NeedsThread(Box::new(game)));
    }
    start_game(tx, id, how, game, actor.place).map(Claimed::Done)
}

fn start_game(
    tx: &Transaction,
    id: ChallengeId,
    how: Answered,
    game: NewGame,
    place: Place,
) -> Result<Accepted> {
    // The same rematch may have been asked for in a channel and in its thread.
    let is_played =
        game.rematch_of.map_or(Ok(None), |earlier| tx.db.last_rematch(earlier))?.is_some();
    let table = open_table_if_free(tx, game, place)?;
    let challenge =
        tx.db.challenge(id)?.filter(|_| !is_played).ok_or(GameRefusal::ChallengeGone)?;
    tx.close_challenge(&challenge, how)?;
    if let Some(earlier) = table.rematch_of.map(|id| tx.db.table(id)).transpose()?.flatten()
        && earlier.score().goes_on()
    {
        tx.revise_prompts(earlier.place.channel, Asker::Table(earlier.id))?;
    }
    if how == Answered::FromList || challenge.offers_villager(tx.now) {
        tx.queue_notice(challenge.place.channel, Notice::ChallengeTaken(table.id))?;
    }
    Ok(Accepted::Started(Box::new(table)))
}

/// Whether people are playing in the channel. Villagers give their table up.
pub(super) fn is_taken(db: &Db, channel: ChannelId) -> Result<bool> {
    let Some(table) = db.running_header(channel)? else { return Ok(false) };
    Ok(!db.holders(table.id)?.are_both_computer())
}

pub(super) fn open_table_if_free(tx: &Transaction, game: NewGame, place: Place) -> Result<Table> {
    match tx.db.running_table(place.channel)? {
        Some(mut table) if table.is_exhibition() => tx.end_exhibition(&mut table)?,
        Some(table) => {
            let (board, is_idle) =
                (tx.db.running_board(place.channel)?, table.may_be_cleared(tx.now));
            return Err(GameRefusal::TableBusy { table: table.id, place, board, is_idle }.into());
        }
        None => {}
    }
    if tx.db.tournament_in_thread(place.channel)?.is_some() {
        return Err(GameRefusal::ThreadReserved.into());
    }
    tx.open_table(game, place)
}
