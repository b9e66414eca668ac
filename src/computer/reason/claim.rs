//! The types that describe why a move is good or bad.

use crate::rules::{Animal, Cause, FormationKind, Move, Shape, Side, Square};

/// Why a move is good or bad, as something that can be checked on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub role: Role,
    /// The side that benefits from the claim.
    pub side: Side,
    pub claim: Claim,
    /// The moves that demonstrate the claim, starting before the explained move. A pass stands for
    /// ignoring a threat.
    pub proof: Vec<Move>,
}

/// How the explained move relates to the claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The mistake lets the opponent achieve the claim, and the better move does not.
    Allows,
    /// The better move achieves the claim, and the mistake does not.
    Misses,
    /// The hinted move achieves the claim, now or later.
    Achieves,
    /// The hinted move stops the opponent from achieving the claim.
    Prevents,
    /// The hinted move achieves the claim unless the opponent answers it.
    Threatens,
    /// The opponent wins whatever is played, and the hinted move delays the loss longest.
    Delays,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Win(Win),
    /// The position comes up a third time.
    Draw,
    Capture(Capture),
    Shapes(Shapes),
    /// A placement after which each of these shapes lacks at most two stones, on empty points.
    Prospects {
        at: Square,
        shapes: Vec<Shape>,
    },
    Invasion(Invasion),
    FlipOdds(FlipOdds),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Win {
    pub cause: Cause,
    pub pace: Pace,
    /// The animal that enters the den.
    pub animal: Option<Animal>,
    /// The trap that the animal passes through, if nothing can capture it there.
    pub open_trap: Option<Square>,
    pub formation: Option<FormationKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The loser gets no further move.
    AtOnce,
    /// Against any defence, within this many of the winner's turns.
    Forced(u8),
    /// Forced, in an unknown number of turns: the search counts moves, and a turn may have several.
    ForcedSometime,
    /// The line ends in a win, but the search has not ruled out every defence.
    Expected,
}

/// An exchange that ends in a gain.
#[derive(Clone, Debug, PartialEq)]
pub struct Capture {
    pub taker: Animal,
    pub from: Square,
    pub victim: Animal,
    pub at: Square,
    /// Dalian: both cards go to the taker's hand.
    pub is_trade: bool,
    /// Which of the side's turns makes the capture, counting from 1.
    pub turn: usize,
    /// The animals that the side captures and loses in the proof.
    pub won: Vec<Animal>,
    pub lost: Vec<Animal>,
    /// The other line captures the same kind of animal, but only in an even trade.
    pub is_even_otherwise: bool,
}

/// One Bai Fang turn that scores.
#[derive(Clone, Debug, PartialEq)]
pub struct Shapes {
    /// Each point that scores, with the shapes that it completes.
    pub made: Vec<(Square, Vec<Shape>)>,
    /// How many stones the turn takes. 0 while placing.
    pub takes: usize,
    pub turn: usize,
    /// The scoring points that the opponent's last placement had to block, if there were several.
    pub fork: Vec<Square>,
}

/// An animal crosses the rivers and is not captured.
#[derive(Clone, Debug, PartialEq)]
pub struct Invasion {
    pub animal: Animal,
    pub at: Square,
    pub steps_to_den: u8,
    pub turn: usize,
}

/// The odds that a flip sets up a capture between the revealed card and a neighbour.
#[derive(Clone, Debug, PartialEq)]
pub struct FlipOdds {
    pub neighbour: (Square, Animal),
    /// True if the neighbour would capture the revealed card, and false for the reverse.
    pub is_taker: bool,
    /// The probability, as (numerator, denominator).
    pub chance: (u32, u32),
}
