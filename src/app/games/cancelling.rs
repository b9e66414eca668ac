//! Withdrawing a challenge, calling off a game, and clearing an idle table.

use std::sync::Arc;

use super::waiting::Answered;
use crate::app::games::GameRefusal;
use crate::app::{Api, App, Refusal, Result, Transaction};
use crate::ids::{ChannelId, NoticeId, TableId};
use crate::place::Needs;
use crate::record::Termination;
use crate::store::Notice;
use crate::table::{Table, TableRefusal};
use crate::words::Language;

/// The outcome of `/cancel`. Each `Language` is the challenge's or the table's.
pub enum Cancelled {
    Challenge(Language),
    Game(Language),
    /// The actor may not call the game off, so its players are asked whether they still play.
    PlayersAsked,
    /// Nothing was done. A moderator may confirm with [`Api::call_off`].
    NeedsConfirming(Box<Table>),
}

impl Api {
    /// Withdraws the actor's newest challenge here, or else ends the running game.
    pub async fn cancel(&self) -> Result<Cancelled> {
        self.write(Needs::WriteOrModerator, |tx, actor| {
            let open = tx.db.open_challenges(actor.place.channel, tx.now)?;
            if let Some(challenge) = open.iter().find(|it| it.challenger.id == actor.id()) {
                tx.close_challenge(challenge, Answered::InItsChannel)?;
                return Ok(Cancelled::Challenge(challenge.terms.language));
            }
            let table = tx.db.running_table(actor.place.channel)?;
            let mut table = table.ok_or(GameRefusal::NothingToCancel)?;
            let is_player = table.seat_of(actor.id()).is_some();
            let is_theirs = is_player || table.opened_by == Some(actor.id());
            if table.is_exhibition() && tx.db.stakes(table.id)?.is_empty() {
                tx.end_exhibition(&mut table)?;
                return Ok(Cancelled::Game(table.language));
            } else if table.is_exhibition() && !actor.rights.moderate {
                return Err(GameRefusal::ExhibitionBacked.into());
            } else if is_theirs && actor.rights.write && table.may_cancel().is_ok() {
                tx.update_table(&mut table, |table| table.cancel(tx.now))?;
                return Ok(Cancelled::Game(table.language));
            } else if actor.rights.moderate && !is_player {
                return Ok(Cancelled::NeedsConfirming(Box::new(table)));
            } else if !actor.rights.write {
                return Err(Refusal::Needs(Needs::Write).into());
            }
            // A player who is too late to cancel may still clear an idle table, as anyone may.
            if is_theirs && !table.may_be_cleared(tx.now) {
                table.may_cancel()?;
            }
            ask_players(tx, &table).map(|()| Cancelled::PlayersAsked)
        })
        .await
    }

    /// A moderator ends other people's game with no result. Returns the table's language.
    pub async fn call_off(&self, id: TableId) -> Result<Language> {
        self.write(Needs::Moderator, move |tx, actor| {
            let mut table = actor.table_here(tx.db, id)?;
            if table.seat_of(actor.id()).is_some() {
                return Err(TableRefusal::TooLateToCancel.into());
            }
            tx.update_table(&mut table, |it| it.call_off(Termination::Cancelled, tx.now))?;
            Ok(table.language)
        })
        .await
    }

    /// Asks the players of an idle table whether they still play. If nobody answers, the game ends.
    pub async fn ask_for_table(&self, id: TableId) -> Result<()> {
        self.write(Needs::Write, move |tx, actor| ask_players(tx, &actor.table_here(tx.db, id)?))
            .await
    }

    /// A player or a voter says that the game is still on. Returns the table's language.
    pub async fn keep_table(&self, id: TableId) -> Result<Language> {
        self.write(Needs::Write, move |tx, actor| {
            let mut table = actor.table_here(tx.db, id)?;
            if table.seat_of(actor.id()).is_none() && !tx.db.has_voted(id, actor.id())? {
                return Err(TableRefusal::NotAPlayer.into());
            }
            tx.update_table(&mut table, |table| table.mark_active(tx.now))?;
            Ok(table.language)
        })
        .await
    }
}

impl App {
    /// The question to an idle table's players has been posted, so their time to answer starts.
    pub async fn players_asked(self: &Arc<Self>, notice: NoticeId, id: TableId) -> Result<()> {
        self.write(move |tx| {
            tx.db.delete_notice(notice)?;
            let Some(mut table) = tx.db.table(id)? else { return Ok(()) };
            tx.update_table(&mut table, |table| {
                table.start_clearing(tx.now);
                Ok(())
            })
        })
        .await
    }
}

impl Transaction<'_> {
    /// Ends the games in a deleted channel and in its threads.
    pub fn abandon_games_in(&self, channel: ChannelId) -> Result<()> {
        for mut table in self.db.running_under(channel)? {
            self.update_table(&mut table, |it| it.call_off(Termination::Abandoned, self.now))?;
            self.db.clear_outbox(table.place.channel)?;
        }
        Ok(())
    }
}

/// Queues the question to an idle table's players. Their time starts once it is posted.
fn ask_players(tx: &Transaction, table: &Table) -> Result<()> {
    table.clearing_time(tx.now)?;
    tx.queue_notice(table.place.channel, Notice::Clear(table.id))
}
