//! The 7×9 board and the animals on it, shared by the river games and Leaping Animals.

use std::fmt;

use super::board::{Action, mix_hash};
use super::grid::Grid;
use super::position_text::{self, PieceLetter};
use super::{Animal, Bitboard, BySide, Cause, Illegal, Move, Outcome, PositionError, Side, Square};

pub const GRID: Grid = Grid { files: 7, ranks: 9 };
pub const RIVERS: [Bitboard; 2] =
    [GRID.bitboard("b4 c4 b5 c5 b6 c6"), GRID.bitboard("e4 f4 e5 f5 e6 f6")];
pub const WATER: Bitboard = RIVERS[0].union(RIVERS[1]);
/// Each side's own den and traps.
pub const DEN: BySide<Bitboard> = BySide { white: GRID.bitboard("d1"), black: GRID.bitboard("d9") };
pub const TRAPS: BySide<Bitboard> =
    BySide { white: GRID.bitboard("c1 e1 d2"), black: GRID.bitboard("c9 e9 d8") };
/// The square index of a captured animal. It is off the board and every move table is empty there,
/// so move generation needs no check for captured animals.
pub const CAPTURED: u8 = 63;

/// White's starting squares in the order of [`Animal::ALL`]. Black's are [`rotated`].
const START_SQUARES: [u8; 8] = [14, 6, 0, 18, 16, 12, 8, 20];

/// A piece list for each side, and the side to move.
///
/// A *slot* is an index into the list, strongest first: the order of [`Animal::ALL`], with the dog
/// and the wolf swapped where the dog is stronger. An [`Action::source`] is a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnimalBoard {
    squares: [[u8; 8]; 2],
    occupied: [Bitboard; 2],
    turn: Side,
    is_dog_stronger: bool,
}

/// The square `index` after turning the board by 180 degrees.
#[inline]
pub const fn rotated(index: u8) -> u8 {
    62 - index
}

impl AnimalBoard {
    fn empty(is_dog_stronger: bool) -> Self {
        Self {
            squares: [[CAPTURED; 8]; 2],
            occupied: [Bitboard::EMPTY; 2],
            turn: Side::White,
            is_dog_stronger,
        }
    }

    pub(super) fn start(is_dog_stronger: bool) -> Self {
        let mut animals = Self::empty(is_dog_stronger);
        for (animal, start) in Animal::ALL.into_iter().zip(START_SQUARES) {
            animals.put(Side::White, animal, start);
            animals.put(Side::Black, animal, rotated(start));
        }
        animals
    }

    pub(super) fn parse(is_dog_stronger: bool, text: &str) -> Result<Self, PositionError> {
        let [ranks, side] = position_text::board_and_side(text)?;
        let mut animals = Self::empty(is_dog_stronger);
        let mut letters = BySide::<[Option<char>; 8]>::default();
        for (index, piece) in position_text::read_ranks(GRID, ranks)? {
            let letter = piece.face_up()?.letter;
            let animal = Animal::from_any_letter(letter).ok_or(PositionError::Letter(letter))?;
            match letters[piece.side()][animal as usize].replace(letter) {
                Some(other) if other != letter => {
                    return Err(PositionError::TwoLetters(other, letter));
                }
                Some(_) => return Err(PositionError::Twins(animal)),
                None => animals.put(piece.side(), animal, index),
            }
        }
        // Other programs write `r` for red.
        animals.turn = if side == "r" { Side::White } else { position_text::read_side(side)? };
        Ok(animals)
    }

    /// Whether both sides have six or more animals, all in the enemy's half: a sign of a swap.
    pub(super) fn looks_swapped(&self) -> bool {
        let is_across = |side, ranks: std::ops::Range<u8>| {
            let squares = || GRID.squares(self.occupied_by(side));
            squares().count() >= 6 && squares().all(|square| ranks.contains(&square.rank()))
        };
        is_across(Side::White, 4..9) && is_across(Side::Black, 0..5)
    }

    fn put(&mut self, side: Side, animal: Animal, index: u8) {
        self.squares[side as usize][self.swap_dog_and_wolf(animal as usize)] = index;
        self.occupied[side as usize] |= Bitboard::single(index);
    }

    /// Converts an index into [`Animal::ALL`] to a slot, or a slot to that index.
    fn swap_dog_and_wolf(&self, number: usize) -> usize {
        if self.is_dog_stronger && matches!(number, 4 | 5) { number ^ 1 } else { number }
    }

    pub(super) fn animal(&self, slot: u8) -> Animal {
        Animal::ALL[self.swap_dog_and_wolf(slot.into())]
    }

    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The square of each slot, or [`CAPTURED`].
    #[inline]
    pub fn squares(&self, side: Side) -> &[u8; 8] {
        &self.squares[side as usize]
    }

    #[inline]
    pub fn occupied_by(&self, side: Side) -> Bitboard {
        self.occupied[side as usize]
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.occupied[0] | self.occupied[1]
    }

    #[inline]
    pub fn slot_at(&self, side: Side, index: u8) -> Option<u8> {
        if !self.occupied_by(side).contains(index) {
            return None;
        }
        self.squares(side).iter().position(|&square| square == index).map(|slot| slot as u8)
    }

    pub(super) fn animal_at(&self, index: u8) -> Option<(Side, Animal)> {
        Side::ALL.into_iter().find_map(|side| Some((side, self.animal(self.slot_at(side, index)?))))
    }

    /// Packs a move of the mover's animal on `from`. Does not check that it can reach `to`.
    pub(super) fn action(&self, from: Square, to: Square) -> Result<Action, Illegal> {
        let (origin, target) = (GRID.index(from)?, GRID.index(to)?);
        match self.slot_at(self.turn, origin) {
            Some(_) if from == to => Err(Illegal::StaysPut),
            Some(source) => Ok(Action { source, to: target }),
            None if !self.occupied().contains(origin) => Err(Illegal::Empty(from)),
            None => Err(Illegal::NotYours(from)),
        }
    }

    /// The square that an action leaves.
    #[inline]
    pub fn origin(&self, action: Action) -> u8 {
        self.squares(self.turn)[usize::from(action.source & 7)]
    }

    #[inline]
    pub(super) fn apply(&mut self, action: Action) {
        let (us, them) = (self.turn as usize, !self.turn as usize);
        if let Some(victim) = self.slot_at(!self.turn, action.to) {
            self.squares[them][usize::from(victim)] = CAPTURED;
            self.occupied[them] ^= Bitboard::single(action.to);
        }
        self.occupied[us] ^= Bitboard::single(self.origin(action)) | Bitboard::single(action.to);
        self.squares[us][usize::from(action.source & 7)] = action.to;
        self.turn = !self.turn;
    }

    #[inline]
    pub(super) fn with_turn_passed(self) -> Self {
        Self { turn: !self.turn, ..self }
    }

    #[inline]
    pub(super) fn no_pieces_outcome(&self) -> Option<Outcome> {
        let loser =
            [self.turn, !self.turn].into_iter().find(|&side| self.occupied_by(side).is_empty())?;
        Some(Outcome::won(!loser, Cause::NoPieces))
    }

    #[inline]
    pub(super) fn key(&self) -> u64 {
        let [white, black] = self.squares.map(u64::from_le_bytes);
        mix_hash(mix_hash(0, white), black | (self.turn as u64) << 63)
    }

    pub(super) fn decode(self, action: Action) -> Move {
        Move::Step { from: GRID.square(self.origin(action)), to: GRID.square(action.to) }
    }
}

impl fmt::Display for AnimalBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        position_text::write_ranks(f, GRID, |index| {
            let (side, animal) = self.animal_at(index)?;
            Some(PieceLetter { letter: side.cased(animal.letter()), face_down: false })
        })?;
        write!(f, " {}", self.turn.letter())
    }
}
