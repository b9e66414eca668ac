//! Why a record is refused.

use std::fmt;

use super::{LIMIT_BYTES, REMARK_LIMIT, Termination, Verdict};
use crate::rules::typed::Misread;
use crate::rules::{
    Cause, Game, History, Illegal, MAX_MOVES, Move, PositionError, RuleError, View,
};

const START_MAY_BE_NEEDED: &str = "; the record gives no start, so ours was used: if the game began \
    from another, as some programs' games do, add it in a FEN or Position tag";

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {kind}{}", if *may_need_start { START_MAY_BE_NEEDED } else { "" })]
pub struct RecordError {
    pub line: usize,
    pub kind: ErrorKind,
    /// How many moves were read before the error, if the error is in the moves.
    pub moves_read: usize,
    /// A move is illegal and the record has no start position, so our default start may be wrong.
    pub may_need_start: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum ErrorKind {
    #[error("the record is larger than the limit of {LIMIT_BYTES} bytes")]
    TooLarge,
    #[error("a record holds at most {REMARK_LIMIT} remarks")]
    TooManyRemarks,
    #[error("a record needs a Game tag, such as [Game \"baifang\"]")]
    NoGame,
    #[error("a record of a game with hidden cards needs its deal, in a Position tag")]
    NoDeal,
    #[error("a tag is a name and a quoted value on one line, such as [Game \"baifang\"]")]
    MalformedTag,
    #[error("the {0} tag is given twice, with different values")]
    TagTwice(&'static str),
    #[error("a tag stands after the moves; a record has its tags first")]
    TagAfterMoves,
    #[error("a second game begins here, where only one can be read")]
    SeveralGames,
    #[error("these moves stand outside the record; moves go between the tags and the result")]
    StrayMoves,
    #[error("there is no game {0}; the games are {games}", games = Game::ALL.map(Game::id).join(", "))]
    UnknownGame(Excerpt),
    #[error("in the Rules tag, {1}")]
    Rules(Game, RuleError),
    #[error("in the {0} tag, {1}")]
    Position(&'static str, PositionError),
    #[error("the FEN and Position tags give different starts; keep the right one")]
    TwoStarts,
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
    #[error("the variation that opens here has no closing )")]
    UnclosedVariation,
    #[error("this ) closes no variation")]
    UnopenedVariation,
    #[error("on one line it is not clear where the comment {0} ends; put it between {{ and }}")]
    CommentHidesMoves(Excerpt),
    #[error("a remark's notes are written [%by \"name\"] and [%at c3], once each")]
    MalformedNote,
    #[error("{0} is not a move of this game; a remark goes between {{ and }}")]
    NotAMove(Excerpt),
    #[error("move {expected} is numbered {found}; is a move missing, or there twice?")]
    Misnumbered { expected: usize, found: usize },
    #[error("move {number}, {mv}, is not legal: {why}")]
    Illegal { number: usize, mv: Move, why: Illegal, view: Box<View> },
    /// An unplayable move that was written in free form, and not in the record's notation.
    #[error("move {number}, {mv}, cannot be played: {}", why.reason)]
    Misread { number: usize, mv: Excerpt, why: Box<Misread>, view: Box<View> },
    #[error("move {}, {}, is not legal: the game is over, {}", history.len() + 1, mv.text().escape_debug(), ending(history))]
    PlayedOn { mv: Excerpt, history: Box<History> },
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
        RecordError { line, kind: self, moves_read: 0, may_need_start: false }
    }
}

/// When a finished game ended, and by which rule.
fn ending(history: &History) -> String {
    let when = match history.played().last() {
        Some(last) => format!("since at move {}, {},", history.len(), last.mv),
        None => "since at the start".to_owned(),
    };
    let quiet = history.moves_without_progress();
    let rule = history.outcome().map(|outcome| match outcome.cause {
        Cause::TooFewStones => "a side had fewer than 3 stones, which loses".to_owned(),
        Cause::Smothered => "a side could not step, and whoever smothers the other loses".into(),
        Cause::NoMove => "a side had no move, which loses".into(),
        Cause::Den => "an animal entered the enemy's den, which wins".into(),
        Cause::NoPieces => "a side had no piece left, which loses".into(),
        Cause::Formation => "a side stood in its formation, which wins".into(),
        Cause::FourthTime => "the same move was played from the same position a fourth time, and that repetition loses".into(),
        Cause::Repetition => "a position occurred for the third time, a draw by repetition".into(),
        Cause::NoProgress => format!("{quiet} moves in a row had no capture or other progress, which is a draw"),
        Cause::MoveLimit => format!("the limit of {MAX_MOVES} moves was reached, which is a draw"),
    });
    format!("{when} {}", rule.unwrap_or_default())
}

/// The start of some offending text, short and safe to print on a terminal.
#[derive(Debug)]
pub struct Excerpt(String);

impl Excerpt {
    pub fn text(&self) -> &str {
        &self.0
    }
}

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
