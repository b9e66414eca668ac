//! Playing a game, from the challenge to the result.

pub mod boards;
pub mod cancelling;
pub mod challenges;
pub mod clocks;
pub mod computer;
mod exhibitions;
pub mod moves;
pub mod offers;
pub mod seating;
pub mod typed_acts;
pub mod typed_messages;
pub mod waiting;

use crate::computer::Level;
use crate::ids::{ChannelId, MessageId, Revision, TableId};
use crate::place::Place;
use crate::rules::History;
use crate::table::{Holder, Participant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Takeback,
}

/// Why a challenge, a move or an answer is refused, beyond the table's own rules.
#[derive(Debug)]
pub enum GameRefusal {
    /// A game is running here, and no thread could be opened for another.
    TableBusy {
        table: TableId,
        place: Place,
        board: Option<MessageId>,
        is_idle: bool,
    },
    /// The thread is kept for a tournament game.
    ThreadReserved,
    BotOpponent,
    SelfChallenge,
    AlreadyPlayingHere,
    OpponentAndLevel,
    TooManyChallenges {
        most: usize,
    },
    ChallengesTurnedOff(Participant),
    ChallengeGone,
    /// The person on the button has since been forgotten, or has turned challenges off.
    OpponentUnknown,
    /// The challenge was made in this channel, where the actor may not write.
    CannotWriteThere(ChannelId),
    /// A server has one at a time.
    ExhibitionRunning,
    ExhibitionBacked,
    RatedPosition,
    /// The rules are neither the default nor the server's own.
    RatedRules,
    NotTheChallenger,
    /// A rated game against the computer has its seats by lot.
    RatedSeat,
    /// Nothing was done. The aid would keep a win over this level off the ladder, so it has to be
    /// confirmed.
    CostsRung {
        aid: Aid,
        level: Level,
        table: TableId,
        revision: Revision,
    },
    /// The rules have already ended the game in the position that it was to start from.
    PositionFinished(Box<History>),
    /// A challenge that is open to anyone cannot be declined.
    ChallengeIsOpen,
    RematchOpponentGone,
    RematchAlreadyOffered,
    RematchAlreadyRunning,
    NothingToCancel,
    TheirTurn(Holder),
    /// A typed "accept" or "decline" could be meant for more than one offer or challenge.
    SeveralToAnswer,
    /// The button answers a question that someone else was asked.
    NotYourQuestion,
}
