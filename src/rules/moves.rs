//! Moves, their notation, and the effects of a played move.

use std::fmt;

use arrayvec::ArrayVec;

use super::{Animal, Game, Piece, Seat, Shape, Side, Square};

/// One action. A Bai Fang turn may hold several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Square),
    /// Lifts or takes a stone.
    Remove(Square),
    /// Any move from square to square: a step, leap, capture or trade.
    Step {
        from: Square,
        to: Square,
    },
    Flip(Square),
    Drop {
        side: Side,
        animal: Animal,
        to: Square,
    },
    /// The move recorded when a Beast Battle player runs out of time. Players cannot choose it.
    Pass,
}

impl Move {
    /// The square that a piece leaves for another.
    pub fn origin(self) -> Option<Square> {
        match self {
            Self::Step { from, .. } => Some(from),
            _ => None,
        }
    }

    /// The square that the move acts on.
    pub fn target(self) -> Option<Square> {
        match self {
            Self::Place(at) | Self::Remove(at) | Self::Flip(at) => Some(at),
            Self::Step { to, .. } | Self::Drop { to, .. } => Some(to),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(at) | Self::Flip(at) => write!(f, "{at}"),
            Self::Remove(at) => write!(f, "x{at}"),
            Self::Step { from, to } => write!(f, "{from}{to}"),
            Self::Drop { side, animal, to } => write!(f, "{}@{to}", side.cased(animal.letter())),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// Text that is not the notation of a move or a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot read {0:?} as a move of this game")]
pub struct NotationError(pub String);

impl Game {
    /// Reads strict notation. It does not check that the move is legal, or on the board.
    pub fn parse_move(self, text: &str) -> Result<Move, NotationError> {
        self.read_move(text).ok_or_else(|| NotationError(text.to_owned()))
    }

    fn read_move(self, text: &str) -> Option<Move> {
        let square = |at: usize| text.get(at..at + 2)?.parse().ok();
        let step =
            || Some(Move::Step { from: square(0)?, to: square(2)? }).filter(|_| text.len() == 4);
        if text == "pass" {
            return self.passes_on_timeout().then_some(Move::Pass);
        }
        match self {
            Self::BaiFang => match text.as_bytes() {
                [_, _] => square(0).map(Move::Place),
                [b'x', _, _] => square(1).map(Move::Remove),
                _ => step(),
            },
            Self::Jungle | Self::Xiangning | Self::Beasts | Self::Leapers => step(),
            Self::Dalian => match *text.as_bytes() {
                [_, _] => square(0).map(Move::Flip),
                [letter, b'@', _, _] => Some(Move::Drop {
                    side: Side::of_case(letter.into()),
                    animal: Animal::from_letter(letter.into())?,
                    to: square(2)?,
                }),
                _ => step(),
            },
        }
    }
}

/// A move that was played, with what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub mv: Move,
    /// The mover's side. For a first flip, the colour that was turned up.
    pub side: Side,
    pub seat: Seat,
    /// What was moved, placed, removed, dropped or turned up. For a pass, [`Piece::FaceDown`].
    pub piece: Piece,
    /// The enemy piece that left the board.
    pub taken: Option<(Square, Piece)>,
    /// Whether this was a trade, in which the mover's card leaves the board too.
    pub traded: bool,
    /// Whether a lion or tiger leapt a river, or a Dalian leopard flew.
    pub leapt: bool,
    /// The Bai Fang shapes that the move scored.
    pub shapes: ArrayVec<Shape, 8>,
}
