//! Resigning, offering and agreeing, whether by a person or by the village.

use super::{Result, Transaction};
use crate::ids::PersonId;
use crate::rules::Seat;
use crate::table::{self, Offer, Reply, Table};
use crate::village::{self, Motion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decided {
    Resigned,
    /// The other seat has yet to answer.
    Asked(Seat, Offer),
    /// This seat has answered.
    Answered(Seat, Offer, Reply),
    /// The village has yet to make up its mind.
    Backed {
        motion: Motion,
        by: usize,
        needed: usize,
    },
}

impl Transaction<'_> {
    /// The seat that a person speaks for: their own, or the village's if they vote there.
    pub fn seat_for(&self, table: &Table, person: PersonId) -> Result<Seat> {
        table.require_running()?;
        if let Some(seat) = table.seat_of(person) {
            return Ok(seat);
        }
        let seat = table.village_seat().ok_or(table::Denied::NotAPlayer)?;
        if !self.db.poll(table)?.recent_voters.contains(&person) {
            return Err(village::Denied::NotARecentVoter.into());
        }
        Ok(seat)
    }

    /// `computer_draws` is what a computer in the other seat would say to a draw.
    pub fn decide(
        &self,
        table: &mut Table,
        person: PersonId,
        motion: Motion,
        computer_draws: Reply,
    ) -> Result<Decided> {
        let seat = self.seat_for(table, person)?;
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
        let answer = |table: &mut Table, seat, offer, reply| {
            table
                .answer(seat, offer, reply, self.now)
                .map(|()| Decided::Answered(seat, offer, reply))
        };
        self.change(table, |table| match motion {
            Motion::Resign => table.resign(seat, self.now).map(|()| Decided::Resigned),
            Motion::Agree(offer) => answer(table, seat, offer, Reply::Agree),
            Motion::Ask(offer) => {
                table.ask(seat, offer)?;
                match (table.seats[!seat].level(), offer) {
                    (None, _) => Ok(Decided::Asked(seat, offer)),
                    (Some(_), Offer::Draw) => answer(table, !seat, offer, computer_draws),
                    (Some(_), Offer::Takeback) => answer(table, !seat, offer, Reply::Agree),
                }
            }
        })
    }
}
