//! Resigning, and offering or answering a draw or a takeback, by a person or by the village.

use super::{Aid, GameRefusal};
use crate::app::tables::Before;
use crate::app::{Api, Asker, Result, Transaction};
use crate::computer;
use crate::crowd::{self, Motion};
use crate::ids::{PersonId, Revision, TableId};
use crate::place::Needs;
use crate::rules::Seat;
use crate::store::Db;
use crate::table::{Offer, Reply, Table, TableRefusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decided {
    Resigned,
    /// `seat` has made an offer, which the other seat has yet to answer.
    Offered {
        seat: Seat,
        offer: Offer,
        other_wants_pings: bool,
    },
    /// `seat` has answered an offer.
    Answered {
        seat: Seat,
        offer: Offer,
        reply: Reply,
    },
    /// Too few of the village back the motion so far.
    Backed {
        motion: Motion,
        by: usize,
        needed: usize,
    },
}

pub struct Decision {
    /// The table after the decision.
    pub table: Table,
    pub decided: Decided,
}

impl Api {
    /// The running table, if the actor may resign there or propose that the village resigns.
    pub async fn table_to_resign(&self) -> Result<Table> {
        self.require(Needs::Write)?;
        self.read(|db, actor| {
            let table = actor.running_table(db)?;
            seat_spoken_for(db, &table, actor.id())?;
            Ok(table)
        })
        .await
    }

    /// Carries out a player's motion, or counts a voter's support for it.
    /// With no `id`, uses the running table. A `revision` that is out of date is refused.
    pub async fn decide(
        &self,
        id: Option<TableId>,
        revision: Option<Revision>,
        motion: Motion,
    ) -> Result<Decision> {
        self.require(Needs::Write)?;
        let computer_reply = match motion {
            Motion::Ask(Offer::Draw) => self.computer_reply_to_draw(id).await?,
            _ => None,
        };
        self.write(Needs::Write, move |tx, actor| {
            let mut table = actor.table_or_running(tx.db, id)?;
            let seat = seat_spoken_for(tx.db, &table, actor.id())?;
            let is_current = |revision| match motion {
                Motion::Agree(offer) if table.offer_stands(offer, revision) => true,
                _ => revision == table.revision,
            };
            if !revision.is_none_or(is_current) {
                return Err(TableRefusal::NothingToAnswer.into());
            }
            // Only the button that confirms a takeback asks for one at a revision.
            if motion == Motion::Ask(Offer::Takeback) && revision.is_none() {
                table.may_ask(seat, Offer::Takeback)?;
                require_no_rung_at_stake(tx.db, &table, seat, Aid::Takeback)?;
            }
            let current = computer_reply.filter(|&(_, judged)| judged == table.revision);
            let computer_reply = current.map_or(Reply::Decline, |(reply, _)| reply);
            let decided = tx.decide(&mut table, seat, actor.id(), motion, computer_reply)?;
            Ok(Decision { table, decided })
        })
        .await
    }

    /// Supports another voter's motion. Refuses the village's opponent.
    pub async fn second(
        &self,
        id: TableId,
        revision: Revision,
        motion: Motion,
    ) -> Result<Decision> {
        self.require(Needs::Write)?;
        let table = self.read(move |db, actor| actor.table_here(db, id)).await?;
        if table.seat_of(self.actor().id()).is_some() {
            return Err(crowd::CrowdRefusal::OpponentVotes.into());
        }
        self.decide(Some(id), Some(revision), motion).await
    }

    pub async fn decline_offer(
        &self,
        id: TableId,
        revision: Revision,
        offer: Offer,
    ) -> Result<Decision> {
        self.write(Needs::Write, move |tx, actor| {
            let mut table = actor.table_here(tx.db, id)?;
            let seat = table.seat_of(actor.id()).ok_or(TableRefusal::NotAPlayer)?;
            if !table.offer_stands(offer, revision) {
                return Err(TableRefusal::NothingToAnswer.into());
            }
            let decided = tx.answer_offer(&mut table, seat, offer, Reply::Decline)?;
            Ok(Decision { table, decided })
        })
        .await
    }

    /// The computer's reply to a draw offer, and the revision that it judged. `None` if the
    /// opponent is not the computer. This searches, so it runs before the transaction.
    async fn computer_reply_to_draw(
        &self,
        id: Option<TableId>,
    ) -> Result<Option<(Reply, Revision)>> {
        let table = self.read(move |db, actor| actor.table_or_running(db, id)).await?;
        let Some(seat) = table.seat_of(self.actor().id()).or(table.village_seat()) else {
            return Ok(None);
        };
        let Some(level) = table.seats[!seat].level() else { return Ok(None) };
        table.may_ask(seat, Offer::Draw)?;
        let revision = table.revision;
        let accepts = move || computer::accepts_draw(table.history(), !seat, level);
        let accepts = self.judge(accepts).await?;
        Ok(Some((if accepts { Reply::Agree } else { Reply::Decline }, revision)))
    }
}

impl Transaction<'_> {
    /// Has the buttons taken off any prompt that this change to the table has closed.
    /// It must run before the village's motions are cleared.
    pub fn close_lapsed_prompts(&self, table: &Table, before: Before) -> Result<()> {
        let has_moved = table.revision != before.revision;
        // The computer answers at once, so an offer to it has no buttons.
        let has_closed_any = (table.has_closed_any(before.offers) && !table.has_computer())
            || (has_moved && !table.is_running() && !table.is_exhibition())
            || (has_moved && table.village_seat().is_some() && self.db.has_motions(table.id)?)
            || (before.is_being_cleared && table.clear_at.is_none());
        if has_closed_any {
            self.revise_prompts(table.place.channel, Asker::Table(table.id))
        } else {
            Ok(())
        }
    }

    /// `computer_reply` is what a computer in the other seat says to a draw.
    fn decide(
        &self,
        table: &mut Table,
        seat: Seat,
        person: PersonId,
        motion: Motion,
        computer_reply: Reply,
    ) -> Result<Decided> {
        let motion = match motion {
            Motion::Ask(Offer::Draw) if table.is_offered(seat, Offer::Draw) => {
                Motion::Agree(Offer::Draw)
            }
            motion => motion,
        };
        match motion {
            Motion::Resign => {}
            Motion::Ask(offer) => table.may_ask(seat, offer)?,
            Motion::Agree(offer) => table.may_answer(seat, offer)?,
        }
        if table.village_seat() == Some(seat) {
            let by = self.db.back_motion(table.id, person, motion)?;
            let needed = self.db.poll(table)?.quorum();
            if by < needed {
                return Ok(Decided::Backed { motion, by, needed });
            }
        }
        match motion {
            Motion::Resign => {
                self.update_table(table, |table| table.resign(seat, self.now))?;
                Ok(Decided::Resigned)
            }
            Motion::Agree(offer) => self.answer_offer(table, seat, offer, Reply::Agree),
            Motion::Ask(offer) => self.make_offer(table, seat, offer, computer_reply),
        }
    }

    /// The computer answers at once, and always allows a takeback.
    fn make_offer(
        &self,
        table: &mut Table,
        seat: Seat,
        offer: Offer,
        computer_reply: Reply,
    ) -> Result<Decided> {
        self.update_table(table, |table| table.ask(seat, offer))?;
        let other = &table.seats[!seat];
        match (other.level(), offer) {
            (Some(_), Offer::Draw) => self.answer_offer(table, !seat, offer, computer_reply),
            (Some(_), Offer::Takeback) => self.answer_offer(table, !seat, offer, Reply::Agree),
            (None, _) => {
                let prefs = other.person_id().map(|id| self.db.prefs(table.place.server, id));
                let other_wants_pings = prefs.transpose()?.is_some_and(|prefs| prefs.pings);
                Ok(Decided::Offered { seat, offer, other_wants_pings })
            }
        }
    }

    fn answer_offer(
        &self,
        table: &mut Table,
        seat: Seat,
        offer: Offer,
        reply: Reply,
    ) -> Result<Decided> {
        self.update_table(table, |table| table.answer(seat, offer, reply, self.now))?;
        Ok(Decided::Answered { seat, offer, reply })
    }
}

/// Refuses an aid that would cost the seat's player a rung which they do not have yet.
pub fn require_no_rung_at_stake(db: &Db, table: &Table, seat: Seat, aid: Aid) -> Result<()> {
    let Some((level, person)) = table.rung_at_stake(seat).zip(table.seats[seat].person_id()) else {
        return Ok(());
    };
    match db.player_stats(table.place.server, person, table.game())? {
        Some(stats) if stats.ladder.has(level) => Ok(()),
        _ => {
            Err(GameRefusal::CostsRung { aid, level, table: table.id, revision: table.revision }
                .into())
        }
    }
}

/// The person's own seat, or the village's if they have voted there lately.
pub fn seat_spoken_for(db: &Db, table: &Table, person: PersonId) -> Result<Seat> {
    table.require_running()?;
    if let Some(seat) = table.seat_of(person) {
        return Ok(seat);
    }
    let seat = table.village_seat().ok_or(TableRefusal::NotAPlayer)?;
    if !db.poll(table)?.recent_voters.contains(&person) {
        return Err(crowd::CrowdRefusal::NotARecentVoter.into());
    }
    Ok(seat)
}
