//! What a reason says.

use crate::rules::{Animal, Cause, FormationKind, Move, Shape, Side, Square};

/// Why a move is good or bad, as something that can be checked on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub role: Role,
    /// Who gains by the claim.
    pub side: Side,
    pub claim: Claim,
    /// The moves that make the claim come true, from the position before the move. A pass stands
    /// for ignoring a threat.
    pub proof: Vec<Move>,
}

/// What the move has to do with the claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A mistake lets the opponent do it, and the better move does not.
    Allows,
    /// The better move would have done it, and the mistake does not.
    Misses,
    /// A hinted move does it, or leads to it.
    Achieves,
    /// The opponent was about to do it, and a hinted move stops that.
    Prevents,
    /// After a hinted move it follows, unless the opponent answers.
    Threatens,
    /// The opponent wins whatever is played, and a hinted move puts that off longest.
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
    /// The trap that it comes through, if nothing can take it there.
    pub open_trap: Option<Square>,
    pub formation: Option<FormationKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The loser gets no further move.
    AtOnce,
    /// Against any defence, within this many of the winner's turns.
    Forced(u8),
    /// Against any defence. The search counts moves, which do not tell how many turns that takes.
    ForcedSometime,
    /// The line ends so, but the search has not ruled out every defence.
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
    /// On which of the side's turns, from 1.
    pub turn: usize,
    /// All that the side takes in the proof, and all that it loses.
    pub won: Vec<Animal>,
    pub lost: Vec<Animal>,
    /// The side takes such an animal in the other line too, but loses its own there.
    pub is_even_otherwise: bool,
}

/// One Bai Fang turn that scores.
#[derive(Clone, Debug, PartialEq)]
pub struct Shapes {
    /// Each point that scores, with what it makes.
    pub made: Vec<(Square, Vec<Shape>)>,
    /// How many stones the turn takes. 0 while placing.
    pub takes: usize,
    pub turn: usize,
    /// The points that would each have scored when the other side last placed, if there were several.
    pub fork: Vec<Square>,
}

/// An animal gets across the rivers, and is not taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Invasion {
    pub animal: Animal,
    pub at: Square,
    pub steps_to_den: u8,
    pub turn: usize,
}

/// With some of the unseen cards, a flip sets up a capture between the new card and a neighbour.
#[derive(Clone, Debug, PartialEq)]
pub struct FlipOdds {
    pub neighbour: (Square, Animal),
    /// Whether the neighbour would take the new card, or be taken by it.
    pub is_taker: bool,
    /// The chance is the first number in the second.
    pub chance: (u32, u32),
}
