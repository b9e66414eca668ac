//! What a keypad button does, and how that is written in its id.

use std::fmt;

use crate::rules::{Animal, Game, Move, Square};

/// What a key does. A move may be illegal, and is then refused with its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tap {
    Move(Move),
    Pick(Pick),
    /// Takes a pick back.
    Back,
}

/// The first part of a move, answered with a pad of the ways to finish it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    /// Offers the moves of the mover's piece on this square, or else the moves that end there.
    Square(Square),
    Hand,
    Card(Animal),
}

impl Tap {
    /// The inverse of `Display`.
    pub fn parse(game: Game, text: &str) -> Option<Self> {
        if text.is_empty() {
            return Some(Self::Back);
        }
        let Some(pick) = text.strip_prefix('?') else {
            return game.parse_move(text).ok().filter(|&mv| mv != Move::Pass).map(Self::Move);
        };
        Some(Self::Pick(match *pick.as_bytes() {
            [] => Pick::Hand,
            [letter] => Pick::Card(Animal::from_letter(letter.into())?),
            _ => Pick::Square(pick.parse().ok()?),
        }))
    }

    pub fn square(self) -> Option<Square> {
        match self {
            Self::Move(mv) => mv.target(),
            Self::Pick(Pick::Square(square)) => Some(square),
            Self::Pick(Pick::Hand | Pick::Card(_)) | Self::Back => None,
        }
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Back => Ok(()),
            Self::Pick(Pick::Square(square)) => write!(f, "?{square}"),
            Self::Pick(Pick::Hand) => f.write_str("?"),
            Self::Pick(Pick::Card(animal)) => write!(f, "?{}", animal.letter()),
        }
    }
}
