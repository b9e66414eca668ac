//! Draws and takebacks, which need the other side's consent.

use super::{Table, TableRefusal};
use crate::record::{Termination, Verdict};
use crate::rules::Seat;
use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Takeback,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asked {
    #[default]
    No,
    Open,
    Declined,
}

/// What one seat has asked for at this revision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    pub draw: Asked,
    pub takeback: Asked,
}

impl Offers {
    pub fn of(mut self, offer: Offer) -> Asked {
        *self.slot(offer)
    }

    fn slot(&mut self, offer: Offer) -> &mut Asked {
        match offer {
            Offer::Draw => &mut self.draw,
            Offer::Takeback => &mut self.takeback,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Agree,
    Decline,
}

impl Table {
    /// Whether `seat` has this offer before it, waiting for an answer.
    pub fn is_offered(&self, seat: Seat, offer: Offer) -> bool {
        self.offers[!seat].of(offer) == Asked::Open
    }

    pub fn may_ask(&self, seat: Seat, offer: Offer) -> Result<(), TableRefusal> {
        self.require_running()?;
        if offer == Offer::Takeback {
            if self.rated {
                return Err(TableRefusal::RatedTakeback);
            }
            self.history().takeback(seat).map_err(TableRefusal::NoTakeback)?;
        }
        match self.offers[seat].of(offer) {
            Asked::No => Ok(()),
            Asked::Open | Asked::Declined => Err(TableRefusal::AlreadyAsked(offer)),
        }
    }

    pub fn ask(&mut self, seat: Seat, offer: Offer) -> Result<(), TableRefusal> {
        self.may_ask(seat, offer)?;
        *self.offers[seat].slot(offer) = Asked::Open;
        Ok(())
    }

    pub fn may_answer(&self, seat: Seat, offer: Offer) -> Result<(), TableRefusal> {
        self.require_running()?;
        match (self.is_offered(seat, offer), self.is_offered(!seat, offer)) {
            (true, _) => Ok(()),
            (false, true) => Err(TableRefusal::OwnOffer),
            (false, false) => Err(TableRefusal::NothingToAnswer),
        }
    }

    pub fn answer(
        &mut self,
        seat: Seat,
        offer: Offer,
        reply: Reply,
        now: Timestamp,
    ) -> Result<(), TableRefusal> {
        self.may_answer(seat, offer)?;
        match (reply, offer) {
            (Reply::Decline, _) => *self.offers[!seat].slot(offer) = Asked::Declined,
            (Reply::Agree, Offer::Draw) => {
                self.end(Some(Verdict::Drawn), Termination::Agreement, now);
            }
            (Reply::Agree, Offer::Takeback) => {
                let length = self.history().takeback(!seat).map_err(TableRefusal::NoTakeback)?;
                self.clock.stop(self.history().seat_to_move(), now);
                self.state.truncate(length);
                self.next_revision(now);
            }
        }
        Ok(())
    }
}
