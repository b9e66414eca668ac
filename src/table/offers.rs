//! Draws and takebacks, which need the other side's consent.

use super::{Table, TableRefusal};
use crate::ids::Revision;
use crate::record::{Termination, Verdict};
use crate::rules::{BySeat, Move, Seat};
use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Takeback,
}

impl Offer {
    pub const ALL: [Self; 2] = [Self::Draw, Self::Takeback];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asked {
    #[default]
    No,
    Open,
    Declined,
}

/// What one seat has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    pub draw: Asked,
    pub takeback: Asked,
    /// The revision at which the draw was offered.
    pub draw_since: Revision,
}

impl Offers {
    pub fn of(mut self, offer: Offer) -> Asked {
        *self.slot(offer)
    }

    /// The offers that survive the seat's own move: only an open draw offer does.
    pub(super) fn after_own_move(self) -> Self {
        if self.draw == Asked::Open {
            Self { takeback: Asked::No, ..self }
        } else {
            Self::default()
        }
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
    /// Whether the opponent has made this offer, and `seat` has yet to answer.
    pub fn is_offered(&self, seat: Seat, offer: Offer) -> bool {
        self.offers[!seat].of(offer) == Asked::Open
    }

    /// Whether the offer whose buttons carry `revision` is still open.
    pub fn offer_stands(&self, offer: Offer, revision: Revision) -> bool {
        Seat::ALL.into_iter().map(|seat| self.offers[seat]).any(|offers| {
            let since = if offer == Offer::Draw { offers.draw_since } else { self.revision };
            offers.of(offer) == Asked::Open && (since..=self.revision).contains(&revision)
        })
    }

    /// Whether an offer that was open in `before` no longer is.
    pub fn has_closed_any(&self, before: BySeat<Offers>) -> bool {
        let has_closed = |seat: Seat, offer| {
            before[seat].of(offer) == Asked::Open && self.offers[seat].of(offer) != Asked::Open
        };
        Seat::ALL.into_iter().any(|seat| Offer::ALL.into_iter().any(|it| has_closed(seat, it)))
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
        if offer == Offer::Draw {
            self.offers[seat].draw_since = self.revision;
        }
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
                self.take_back(length, now);
            }
        }
        Ok(())
    }

    /// Goes back to `length` moves, with the clocks as they stood when that turn began.
    fn take_back(&mut self, length: usize, now: Timestamp) {
        let history = self.state.history();
        let undone = &history.played()[length..];
        let movers = undone.chunk_by(|one, next| one.seat == next.seat).map(|turn| turn[0].seat);
        let is_in_mid_turn = undone.last().is_some_and(|last| last.seat == history.seat_to_move());
        self.clock.take_back(movers.rev().skip(usize::from(is_in_mid_turn)));
        for pass in undone.iter().filter(|played| played.mv == Move::Pass) {
            self.clock.timeouts[pass.seat] = self.clock.timeouts[pass.seat].saturating_sub(1);
        }
        self.state.truncate(length);
        self.aided = true;
        self.next_revision(now);
    }
}
