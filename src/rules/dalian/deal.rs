//! The face-down cards, and the position text that shows them.

use std::fmt::{self, Write};

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Card, Dalian, FLIP, GRID};
use crate::rules::bitboard::{Bitboard, Bitboard16};
use crate::rules::board::{Action, Board};
use crate::rules::position_text::{self, Layout, PieceLetter};
use crate::rules::{Animal, BySide, Cause, Outcome, Piece, PositionError, Side};

/// The card that lies face down on each square.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Deal([Option<Card>; 16]);

const NO_CARDS: Bitboard16 = Bitboard16::new(Bitboard::EMPTY);

const ALL_FACE_DOWN: Dalian = Dalian {
    animals: [NO_CARDS; 8],
    sides: BySide { white: NO_CARDS, black: NO_CARDS },
    face_down: Bitboard16::new(GRID.all()),
    hands: BySide { white: [0; 8], black: [0; 8] },
    turn: None,
    unseen: Some(BySide { white: u8::MAX, black: u8::MAX }),
};

impl Deal {
    /// The fixed deal that `startpos` means.
    pub fn standard() -> (Dalian, Self) {
        let cards = b"dLRpWteCrPDlEcwT".map(char::from).map(|letter| {
            Some(Card { side: Side::of_case(letter), animal: Animal::from_letter(letter)? })
        });
        (ALL_FACE_DOWN, Self(cards))
    }

    /// Shuffles the face-down cards among the squares that they occupy.
    pub fn shuffle(&mut self, rng: &mut impl Rng) {
        let mut cards: Vec<Card> = self.0.into_iter().flatten().collect();
        cards.shuffle(rng);
        self.0.iter_mut().flatten().zip(cards).for_each(|(place, card)| *place = card);
    }

    pub fn parse(text: &str) -> Result<(Dalian, Self), PositionError> {
        let [ranks, side, white, black] = position_text::fields(text, Layout::Cards)?;
        let mut board = Dalian { face_down: NO_CARDS, ..ALL_FACE_DOWN };
        let mut deal = Self::default();
        let mut copies = [0_usize; 8];
        for (index, piece) in position_text::read_ranks(GRID, ranks)? {
            let card = Card { side: piece.side(), animal: piece.animal()? };
            copies[card.animal as usize] += 1;
            if piece.face_down {
                board.face_down.toggle(index);
                deal.0[usize::from(index)] = Some(card);
            } else {
                board.toggle(index, card);
            }
        }
        for (side, hand) in Side::ALL.into_iter().zip([white, black]) {
            for letter in hand.chars().filter(|_| hand != "-") {
                let kind =
                    Animal::from_letter(letter).ok_or(PositionError::Letter(letter))? as usize;
                if Side::of_case(letter) != side {
                    return Err(PositionError::EnemyInHand(letter));
                }
                copies[kind] += 1;
                board.hands[side][kind] = board.hands[side][kind].saturating_add(1);
            }
        }
        if let Some(animal) = Animal::ALL.into_iter().find(|&animal| copies[animal as usize] != 2) {
            return Err(PositionError::NotAPair(animal));
        }
        let untouched = board.face_down() == GRID.all();
        board.unseen = board.unseen.filter(|_| untouched);
        board.turn = match side {
            "-" if untouched => None,
            "-" => return Err(PositionError::NoSideToMove),
            side => Some(position_text::read_side(side)?),
        };
        Ok((board, deal))
    }

    /// Plays a legal action, turning up the real card if it is a flip.
    pub fn apply(&mut self, board: &mut Dalian, action: Action) {
        match self.0[usize::from(action.to)].take_if(|_| action.source == FLIP) {
            Some(card) => board.flip(action.to, card),
            None => board.apply(action),
        }
    }

    /// This deal without the cards that `board` has turned up.
    pub fn remaining(mut self, board: &Dalian) -> Self {
        for index in GRID.all() & !board.face_down() {
            self.0[usize::from(index)] = None;
        }
        self
    }

    pub fn outcome(&self, board: &Dalian) -> Option<Outcome> {
        // Nobody can lose before the first flip, which assigns the colours.
        board.turn?;
        let hides = |side| self.0.iter().flatten().any(|card| card.side == side);
        match Side::ALL.into_iter().find(|&side| !board.has_visible_card(side) && !hides(side)) {
            Some(loser) => Some(Outcome::won(!loser, Cause::NoPieces)),
            None => (board.count_actions() == 0).then(|| board.no_move_outcome()),
        }
    }

    pub fn write(&self, board: &Dalian, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        position_text::write_ranks(f, GRID, |index| {
            let (card, face_down) = match board.piece_at(index)? {
                Piece::Animal(side, animal) => (Card { side, animal }, false),
                _ => (self.0[usize::from(index)]?, true),
            };
            Some(PieceLetter { letter: card.side.cased(card.animal.letter()), face_down })
        })?;
        write!(f, " {}", board.turn.map_or('-', Side::letter))?;
        for side in Side::ALL {
            f.write_str(if board.hands[side] == [0; 8] { " -" } else { " " })?;
            board.hand(side).try_for_each(|animal| f.write_char(side.cased(animal.letter())))?;
        }
        Ok(())
    }
}
