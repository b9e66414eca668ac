//! Leaping Animals: no ranks, a leap for each animal, and a formation for each number of animals.

mod formation;
mod leap;

pub use formation::{Formation, FormationKind, goals};
pub use leap::{Leap, leap_targets, leaps};

use super::animal_board::{AnimalBoard, GRID};
use super::board::{Action, Board};
use super::{Bitboard, Cause, Illegal, Move, Outcome, PositionError, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leapers {
    animals: AnimalBoard,
}

impl Leapers {
    pub(super) fn start() -> Self {
        Self { animals: AnimalBoard::start(false) }
    }

    pub(super) fn parse(text: &str) -> Result<Self, PositionError> {
        Ok(Self { animals: AnimalBoard::parse(false, text)? })
    }

    #[inline]
    pub fn animals(&self) -> &AnimalBoard {
        &self.animals
    }

    pub(super) fn check(&self, mv: Move) -> Result<Action, Illegal> {
        let Move::Step { from, to } = mv else { return Err(Illegal::NotInThisGame(mv)) };
        let action = self.animals.action(from, to)?;
        let (origin, animal) = (self.animals.origin(action), self.animals.animal(action.source));
        let leap = leaps(self.turn(), animal)
            .find(|leap| GRID.offset(origin, leap.offset) == Bitboard::single(action.to))
            .ok_or(Illegal::OutOfReach { animal, from })?;
        let leg = leap.leg.map_or(Bitboard::EMPTY, |leg| GRID.offset(origin, leg));
        if let Some(leg) = GRID.squares(leg & self.animals.occupied()).next() {
            return Err(Illegal::LegBlocked { animal, leg });
        }
        if self.animals.occupied_by(self.turn()).contains(action.to) {
            return Err(Illegal::OwnPiece(to));
        }
        Ok(action)
    }
}

impl Board for Leapers {
    #[inline]
    fn turn(&self) -> Side {
        self.animals.turn()
    }

    #[inline]
    fn targets(&self, mut visit: impl FnMut(u8, Bitboard)) {
        let (us, occupied) = (self.turn(), self.animals.occupied());
        for (slot, &from) in self.animals.squares(us).iter().enumerate() {
            visit(
                slot as u8,
                leap_targets(us, slot, from, occupied) & !self.animals.occupied_by(us),
            );
        }
    }

    #[inline]
    fn apply(&mut self, action: Action) {
        self.animals.apply(action);
    }

    #[inline]
    fn with_turn_passed(&self) -> Self {
        Self { animals: self.animals.with_turn_passed() }
    }

    #[inline]
    fn immediate_outcome(&self) -> Option<Outcome> {
        [!self.turn(), self.turn()]
            .into_iter()
            .find(|&side| formation::is_formed(side, self.animals.occupied_by(side)))
            .map(|side| Outcome::won(side, Cause::Formation))
            .or_else(|| self.animals.no_pieces_outcome())
    }

    fn no_move_outcome(&self) -> Outcome {
        Outcome::won(!self.turn(), Cause::NoMove)
    }

    #[inline]
    fn key(&self) -> u64 {
        self.animals.key()
    }

    fn decode(&self, action: Action) -> Move {
        self.animals.decode(action)
    }
}
