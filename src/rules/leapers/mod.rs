//! Leaping Animals: no ranks, a leap for each animal, and a formation for each size of herd.

mod formation;
mod gait;

pub use formation::{Formation, FormationKind, goals};
pub use gait::{Leap, leaps, reach};

use super::board::{Action, Board};
use super::herds::{GRID, Herds};
use super::{Bitboard, Cause, Illegal, Move, Outcome, PositionError, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leapers {
    herds: Herds,
}

impl Leapers {
    pub(super) fn start() -> Self {
        Self { herds: Herds::start(false) }
    }

    pub(super) fn parse(text: &str) -> Result<Self, PositionError> {
        Ok(Self { herds: Herds::parse(false, text)? })
    }

    #[inline]
    pub fn herds(&self) -> &Herds {
        &self.herds
    }

    pub(super) fn check(&self, mv: Move) -> Result<Action, Illegal> {
        let Move::Step { from, to } = mv else { return Err(Illegal::NotInThisGame(mv)) };
        let action = self.herds.action(from, to)?;
        let (origin, animal) = (self.herds.origin(action), self.herds.animal(action.source));
        let leap = leaps(self.turn(), animal)
            .find(|leap| GRID.shifted(origin, leap.offset) == Bitboard::single(action.to))
            .ok_or(Illegal::OutOfReach { animal, from })?;
        let leg = leap.leg.map_or(Bitboard::EMPTY, |leg| GRID.shifted(origin, leg));
        if let Some(leg) = GRID.squares(leg & self.herds.everyone()).next() {
            return Err(Illegal::LegBlocked { animal, leg });
        }
        if self.herds.occupied(self.turn()).contains(action.to) {
            return Err(Illegal::OwnPiece(to));
        }
        Ok(action)
    }
}

impl Board for Leapers {
    #[inline]
    fn turn(&self) -> Side {
        self.herds.turn()
    }

    #[inline]
    fn targets(&self, mut visit: impl FnMut(u8, Bitboard)) {
        let (us, everyone) = (self.turn(), self.herds.everyone());
        for (slot, &from) in self.herds.places(us).iter().enumerate() {
            visit(slot as u8, reach(us, slot, from, everyone) & !self.herds.occupied(us));
        }
    }

    #[inline]
    fn apply(&mut self, action: Action) {
        self.herds.apply(action);
    }

    #[inline]
    fn passed(&self) -> Self {
        Self { herds: self.herds.passed() }
    }

    #[inline]
    fn decided(&self) -> Option<Outcome> {
        [!self.turn(), self.turn()]
            .into_iter()
            .find(|&side| formation::is_formed(side, self.herds.occupied(side)))
            .map(|side| Outcome::won(side, Cause::Formation))
            .or_else(|| self.herds.wiped_out())
    }

    fn stuck(&self) -> Outcome {
        Outcome::won(!self.turn(), Cause::NoMove)
    }

    #[inline]
    fn key(&self) -> u64 {
        self.herds.key()
    }

    fn to_move(&self, action: Action) -> Move {
        self.herds.to_move(action)
    }
}
