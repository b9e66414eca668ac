//! Why a record is refused.

use std::fmt;

use super::{LIMIT_BYTES, REMARK_LIMIT, Termination, Verdict};
use crate::rules::{Game, Illegal, Move, PositionError, RuleError};

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct RecordError {
    pub line: usize,
    pub kind: ErrorKind,
}

#[derive(Debug, thiserror::Error)]
pub enum ErrorKind {
    #[error("the record is larger than the limit of {LIMIT_BYTES} bytes")]
    TooLarge,
    #[error("a record holds at most {REMARK_LIMIT} remarks")]
    TooManyRemarks,
    #[error("a record needs a Game tag, such as [Game \"baifang\"]")]
    NoGame,
    #[error("a tag is a name and a quoted value on one line, such as [Game \"baifang\"]")]
    MalformedTag,
    #[error("the {0} tag is given twice, with different values")]
    TagTwice(&'static str),
    #[error("a tag stands after the moves; a file holds one record, with its tags first")]
    TagAfterMoves,
    #[error("these moves stand outside the record; moves go between the tags and the result")]
    StrayMoves,
    #[error("there is no game {0}; the games are {games}", games = Game::ALL.map(Game::id).join(", "))]
    UnknownGame(Excerpt),
    #[error("in the Rules tag, {0}")]
    Rules(RuleError),
    #[error("in the Position tag, {0}")]
    Position(PositionError),
    #[error("{0} is not a date such as 2026.12.25")]
    Date(Excerpt),
    #[error("{0} is not a result; the results are 1-0, 0-1, 1/2-1/2 and *")]
    UnknownResult(Excerpt),
    #[error("{0} is not a termination; those are {ids}", ids = Termination::ALL.map(Termination::id).join(", "))]
    UnknownTermination(Excerpt),
    #[error("the deal can be checked only with both a DealSalt and a DealHash tag")]
    SaltOrHashMissing,
    #[error("the DealHash is not that of this salt and position, so one of the three was changed")]
    WrongHash,
    #[error("the remark that opens here has no closing }}")]
    UnclosedRemark,
    #[error("a remark's notes are written [%by \"name\"] and [%at c3], once each")]
    MalformedNote,
    #[error("{0} is not a move of this game; a remark goes between {{ and }}")]
    NotAMove(Excerpt),
    #[error("move {expected} is numbered {found}; is a move missing, or there twice?")]
    Misnumbered { expected: usize, found: usize },
    #[error("move {number}, {mv}, is not legal: {why}")]
    Illegal { number: usize, mv: Move, why: Illegal },
    #[error("move {number} is a player's fourth timeout, which is no pass: it loses")]
    TooManyPasses { number: usize },
    #[error("{0} stands after the result")]
    AfterResult(Excerpt),
    #[error("the Result tag says {}, but the moves end with {}", Verdict::notation(*tag), Verdict::notation(*end))]
    TwoResults { tag: Option<Verdict>, end: Option<Verdict> },
    #[error("the result is given as {}, but the moves lead to {}", Verdict::notation(Some(*given)), Verdict::notation(Some(*played)))]
    WrongResult { given: Verdict, played: Verdict },
    #[error("the termination is \"{}\", but the moves end the game by the rules", .0.id())]
    EndedByRules(Termination),
    #[error("the termination is \"rules\", but the game is not over after the last move")]
    NotOver,
    #[error("the termination \"{}\" cannot give the result {}", .0.id(), Verdict::notation(*.1))]
    ResultDoesNotFit(Termination, Option<Verdict>),
}

impl ErrorKind {
    pub(super) fn at(self, line: usize) -> RecordError {
        RecordError { line, kind: self }
    }
}

/// The start of some offending text, short and safe to print on a terminal.
#[derive(Debug)]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut characters = text.chars();
        let mut start: String = characters.by_ref().take(40).collect();
        start.extend(characters.next().map(|_| '…'));
        Self(start)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.escape_debug())
    }
}
