//! Why text that was meant as moves cannot be played.

use super::TypedSquare;
use crate::rules::{Animal, Illegal, Move, Species, Square, View};

/// A message that was meant as moves, none of which is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misread {
    pub reason: MisreadReason,
    /// The view after the message's earlier moves, if it was refused in the middle of a turn.
    pub mid_turn_view: Option<Box<View>>,
}

/// Why typed moves were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MisreadReason {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("{0} is off the board")]
    OffBoard(TypedSquare),
    #[error("from {0} that direction leads off the board")]
    Edge(Square),
    #[error("it could be {}", spelt(.0, " or "))]
    Ambiguous(Vec<Move>),
    #[error("it names the mover's own piece on {0}, but not where that goes")]
    WhereTo(Square),
    #[error("nothing can move to {0}")]
    Unreachable(Square),
    #[error("there is nothing to take on {0}")]
    NothingToTake(Square),
    #[error("this game has no {}", .0.id())]
    NotInGame(Species),
    #[error("the mover shows no such animal on the board")]
    NotOnBoard(Animal),
    #[error("another animal stands on {1}")]
    NotThere(Animal, Square),
    #[error("the other side shows no such animal on the board")]
    NoVictim(Animal),
    #[error("none of the mover's animals is near enough to take that one")]
    NoTaker(Animal),
    /// `by_rank` is set if the ranks would forbid the capture even within reach.
    #[error("{at} is out of that animal's reach")]
    TooFarToTake { attacker: Animal, victim: Animal, at: Square, by_rank: Option<Illegal> },
    #[error("that animal is not beside a river")]
    NotBesideRiver(Animal),
    #[error("that animal is not in a river")]
    NotInRiver(Animal),
    #[error("the piece on {0} has no such move")]
    NoSuchMove(Square),
    #[error("the mover's hand is empty")]
    EmptyHand,
    #[error("the turn is over after {}, and more follows", spelt(.0, " "))]
    TooMany(Vec<Move>),
}

fn spelt(moves: &[Move], between: &str) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(between)
}
