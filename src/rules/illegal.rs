//! The rules that a move can break.

use super::{Animal, Move, Square};

/// Why a move is refused. It never depends on a face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("{0} is no kind of move that a player of this game can choose")]
    NotInThisGame(Move),
    #[error("{0} is off the board")]
    OffBoard(Square),
    #[error("{0} is empty")]
    Empty(Square),
    #[error("the piece on {0} is the other side's")]
    NotYours(Square),
    /// A stone or a dropped card needs an empty square.
    #[error("{0} is occupied")]
    Occupied(Square),
    #[error("the mover's own animal stands on {0}")]
    OwnPiece(Square),
    #[error("a move must end on another square")]
    StaysPut,
    #[error("a step is never diagonal")]
    Diagonal,
    #[error("a step goes to the next square along a file or rank")]
    TooFar,

    #[error("stones are still being placed")]
    MustPlace,
    /// `own` is true if the mover must lift their own stone, and false for an enemy stone.
    #[error("the board is full, so a stone must be lifted")]
    MustLift { own: bool },
    #[error("a stone must step")]
    MustStep,
    #[error("enemy stones must be taken first")]
    MustTake,
    #[error("each side lifts a stone of its own, and {0} is the enemy's")]
    LiftOwn(Square),
    #[error("each side lifts an enemy stone, and {0} is the mover's own")]
    LiftEnemy(Square),
    #[error("an enemy stone must be taken, and {0} is the mover's own")]
    TakeEnemy(Square),
    #[error("{0} is in a complete shape, and other stones must go first")]
    Protected(Square),
    #[error("{0} is in a complete shape, and by the house rules is never taken")]
    NeverTaken(Square),
    #[error("by the house rules the first stone goes beside a corner")]
    OpenBesideCorner,

    #[error("no animal enters its own den")]
    OwnDen,
    #[error("only the rat swims")]
    CannotSwim(Animal),
    #[error("only the lion and the tiger leap a river")]
    CannotLeap(Animal),
    #[error("by the house rules the tiger leaps only along a file")]
    LeapsLengthwise,
    #[error("the rat in the river on {rat} blocks the leap")]
    LeapBlocked { rat: Square },
    #[error("that animal cannot be taken across a river bank")]
    AcrossBank { attacker: Animal, defender: Animal },
    #[error("a trapped animal cannot take")]
    Trapped(Animal),
    #[error("an animal cannot take one of higher rank")]
    Outranked { attacker: Animal, defender: Animal },
    #[error("the elephant cannot take the rat")]
    ElephantAndRat,

    /// Leaping Animals: the target is not one of this animal's leaps.
    #[error("the animal on {from} does not leap that way")]
    OutOfReach { animal: Animal, from: Square },
    #[error("the animal's leg is blocked on {leg}")]
    LegBlocked { animal: Animal, leg: Square },

    #[error("the game begins with a flip")]
    FlipFirst,
    /// A face-down card can neither move nor be taken.
    #[error("the card on {0} is face down")]
    FaceDown(Square),
    #[error("the card on {0} is already face up")]
    FaceUp(Square),
    #[error("that card is not in the mover's hand")]
    NotInHand(Animal),
    #[error("a drop is written in upper case for w and in lower case for b")]
    WrongColour,
    #[error("the leopard flies only to take or trade")]
    FliesToEmpty,
}
