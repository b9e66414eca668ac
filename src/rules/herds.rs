//! The 7×9 board and the two herds on it, shared by the river games and Leaping Animals.

use std::fmt;

use super::board::{Action, stir};
use super::grid::Grid;
use super::text::{self, Token};
use super::{Animal, Bitboard, BySide, Cause, Illegal, Move, Outcome, PositionError, Side, Square};

pub const GRID: Grid = Grid { files: 7, ranks: 9 };
pub const RIVERS: [Bitboard; 2] = [GRID.set("b4 c4 b5 c5 b6 c6"), GRID.set("e4 f4 e5 f5 e6 f6")];
pub const WATER: Bitboard = RIVERS[0].union(RIVERS[1]);
/// Each side's own den and traps.
pub const DEN: BySide<Bitboard> = BySide { white: GRID.set("d1"), black: GRID.set("d9") };
pub const TRAPS: BySide<Bitboard> =
    BySide { white: GRID.set("c1 e1 d2"), black: GRID.set("c9 e9 d8") };
/// Where a taken animal stands: the one bit that is no square. Every table is empty there, so
/// move generation need not ask who is alive.
pub const GONE: u8 = 63;

/// White's starting squares in the order of [`Animal::ALL`]. Black's are turned half round.
const HOME: [u8; 8] = [14, 6, 0, 18, 16, 12, 8, 20];

/// Each side's animals by *slot*: the order of [`Animal::ALL`], unless the dog outranks the wolf
/// and takes its place. An [`Action::source`] is a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Herds {
    places: [[u8; 8]; 2],
    occupied: [Bitboard; 2],
    turn: Side,
    dog_first: bool,
}

/// The square that `index` is to the other side.
#[inline]
pub const fn turned(index: u8) -> u8 {
    62 - index
}

impl Herds {
    fn empty(dog_first: bool) -> Self {
        Self {
            places: [[GONE; 8]; 2],
            occupied: [Bitboard::EMPTY; 2],
            turn: Side::White,
            dog_first,
        }
    }

    pub(super) fn start(dog_first: bool) -> Self {
        let mut herds = Self::empty(dog_first);
        for (animal, home) in Animal::ALL.into_iter().zip(HOME) {
            herds.put(Side::White, animal, home);
            herds.put(Side::Black, animal, turned(home));
        }
        herds
    }

    pub(super) fn parse(dog_first: bool, text: &str) -> Result<Self, PositionError> {
        let [ranks, side] = text::fields(text, "board and side")?;
        let mut herds = Self::empty(dog_first);
        for (index, token) in text::read_ranks(GRID, ranks)? {
            let animal = token.face_up()?.animal()?;
            if herds.has(token.side(), animal) {
                return Err(PositionError::Twins(animal));
            }
            herds.put(token.side(), animal, index);
        }
        herds.turn = text::read_side(side)?;
        Ok(herds)
    }

    fn put(&mut self, side: Side, animal: Animal, index: u8) {
        self.places[side as usize][self.reorder(animal as usize)] = index;
        self.occupied[side as usize] |= Bitboard::single(index);
    }

    /// Turns an animal's number into its slot, and back.
    fn reorder(&self, number: usize) -> usize {
        if self.dog_first && matches!(number, 4 | 5) { number ^ 1 } else { number }
    }

    pub(super) fn animal(&self, slot: u8) -> Animal {
        Animal::ALL[self.reorder(slot.into())]
    }

    pub(super) fn has(&self, side: Side, animal: Animal) -> bool {
        self.places(side)[self.reorder(animal as usize)] != GONE
    }

    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The square of each slot, or [`GONE`].
    #[inline]
    pub fn places(&self, side: Side) -> &[u8; 8] {
        &self.places[side as usize]
    }

    #[inline]
    pub fn occupied(&self, side: Side) -> Bitboard {
        self.occupied[side as usize]
    }

    #[inline]
    pub fn everyone(&self) -> Bitboard {
        self.occupied[0] | self.occupied[1]
    }

    #[inline]
    pub fn slot_at(&self, side: Side, index: u8) -> Option<u8> {
        if !self.occupied(side).contains(index) {
            return None;
        }
        self.places(side).iter().position(|&place| place == index).map(|slot| slot as u8)
    }

    pub(super) fn animal_at(&self, index: u8) -> Option<(Side, Animal)> {
        Side::ALL.into_iter().find_map(|side| Some((side, self.animal(self.slot_at(side, index)?))))
    }

    /// The action that would take the mover's animal on `from` to `to`, however it may move.
    pub(super) fn action(&self, from: Square, to: Square) -> Result<Action, Illegal> {
        let (origin, target) = (GRID.index(from)?, GRID.index(to)?);
        match self.slot_at(self.turn, origin) {
            Some(_) if from == to => Err(Illegal::StaysPut),
            Some(source) => Ok(Action { source, to: target }),
            None if !self.everyone().contains(origin) => Err(Illegal::Empty(from)),
            None => Err(Illegal::NotYours(from)),
        }
    }

    /// The square that an action leaves.
    #[inline]
    pub fn origin(&self, action: Action) -> u8 {
        self.places(self.turn)[usize::from(action.source & 7)]
    }

    #[inline]
    pub(super) fn apply(&mut self, action: Action) {
        let (us, them) = (self.turn as usize, !self.turn as usize);
        if let Some(victim) = self.slot_at(!self.turn, action.to) {
            self.places[them][usize::from(victim)] = GONE;
            self.occupied[them] ^= Bitboard::single(action.to);
        }
        self.occupied[us] ^= Bitboard::single(self.origin(action)) | Bitboard::single(action.to);
        self.places[us][usize::from(action.source & 7)] = action.to;
        self.turn = !self.turn;
    }

    #[inline]
    pub(super) fn passed(self) -> Self {
        Self { turn: !self.turn, ..self }
    }

    #[inline]
    pub(super) fn wiped_out(&self) -> Option<Outcome> {
        let loser =
            [self.turn, !self.turn].into_iter().find(|&side| self.occupied(side).is_empty())?;
        Some(Outcome::won(!loser, Cause::NoPieces))
    }

    #[inline]
    pub(super) fn key(&self) -> u64 {
        let [white, black] = self.places.map(u64::from_le_bytes);
        stir(stir(0, white), black | (self.turn as u64) << 63)
    }

    pub(super) fn to_move(self, action: Action) -> Move {
        Move::Step { from: GRID.square(self.origin(action)), to: GRID.square(action.to) }
    }
}

impl fmt::Display for Herds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_ranks(f, GRID, |index| {
            let (side, animal) = self.animal_at(index)?;
            Some(Token { letter: side.cased(animal.letter()), face_down: false })
        })?;
        write!(f, " {}", self.turn.letter())
    }
}
