//! From an accepted challenge to a table: in this channel if it is free, or else in a thread.

use super::challenges::challenge_here;
use crate::app::games::GameRefusal;
use crate::app::tables::check_place;
use crate::app::{Actor, Api, Result, Transaction};
use crate::ids::ChallengeId;
use crate::place::{ChannelKind, Needs, Place};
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
    pub async fn accept(&self, id: ChallengeId) -> Result<Accepted> {
        let accepted = self.seat_players(id).await?;
        if let Accepted::Started(table) = &accepted {
            self.new_game.get_or_init(|| table.id);
        }
        Ok(accepted)
    }

    /// Opens any thread between two transactions. A claim stops others accepting meanwhile.
    async fn seat_players(&self, id: ChallengeId) -> Result<Accepted> {
        let game = match self.write(Needs::Write, move |tx, actor| claim(tx, actor, id)).await? {
            Claimed::Done(accepted) => return Ok(accepted),
            Claimed::NeedsThread(game) => *game,
        };
        let here = self.actor().place;
        let kind = ChannelKind::Thread { parent: here.channel, private: false };
        let thread = self.app.frontend.open_thread(here.channel, &game).await;
        let place = thread.map_or(here, |channel| Place { channel, kind, ..here });
        let started = self.write(Needs::Write, move |tx, _| start_game(tx, id, game, place)).await;
        if started.is_err() {
            self.write(Needs::Write, move |tx, _| Ok(tx.db.release_challenge(id)?)).await?;
        }
        started
    }
}

fn claim(tx: &Transaction, actor: &Actor, id: ChallengeId) -> Result<Claimed> {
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
    let can_open_thread =
        actor.place.kind == ChannelKind::Channel && actor.bot_lacks_for_threads().is_empty();
    let is_busy = tx.db.running_header(actor.place.channel)?.is_some();
    if can_open_thread && (challenge.wants_thread || is_busy) {
        return Ok(Claimed::NeedsThread(Box::new(game)));
    }
    start_game(tx, id, game, actor.place).map(Claimed::Done)
}

fn start_game(tx: &Transaction, id: ChallengeId, game: NewGame, place: Place) -> Result<Accepted> {
    if let Some(table) = tx.db.running_table(place.channel)? {
        let (board, is_idle) = (tx.db.running_board(place.channel)?, table.may_be_cleared(tx.now));
        return Err(GameRefusal::TableBusy { table: table.id, place, board, is_idle }.into());
    }
    if tx.db.tournament_in_thread(place.channel)?.is_some() {
        return Err(GameRefusal::ThreadReserved.into());
    }
    // The same rematch may have been asked for in a channel and in its thread.
    let is_played =
        game.rematch_of.map_or(Ok(None), |earlier| tx.db.last_rematch(earlier))?.is_some();
    if is_played || !tx.db.delete_challenge(id)? {
        return Err(GameRefusal::ChallengeGone.into());
    }
    Ok(Accepted::Started(Box::new(tx.open_table(game, place)?)))
}
