//! Reads one line of the protocol.

use std::time::Duration;

use super::MAX_LINE_BYTES;
use crate::computer::Level;
use crate::computer::search::{Limits, MAX_DEPTH};
use crate::rules::{
    BySide, GameState, Illegal, MAX_PERFT_DEPTH, Move, NotationError, Position, PositionError,
    Variant,
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("a line may have at most {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("unknown command {0:?}")]
    Unknown(String),
    #[error("expected: {0}")]
    Usage(&'static str),
    #[error("perft goes no deeper than {MAX_PERFT_DEPTH}")]
    TooDeep,
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("move {number}, {mv}: {why}")]
    Illegal { number: usize, mv: Move, why: Illegal },
}

pub enum Command {
    Ugi,
    IsReady,
    NewGame,
    SetLevel(Level),
    Position(Box<GameState>),
    Query(Query),
    /// `stopped` is set if a `stop` arrived while this command was still queued.
    Go {
        task: Task,
        stopped: bool,
    },
    Stop,
    Quit,
}

#[derive(Clone, Copy)]
pub enum Query {
    P1Turn,
    GameOver,
    Result,
    Moves,
    Fen,
}

#[derive(Clone, Copy)]
pub enum Task {
    Perft(u8),
    /// A bare `go`: search with the level's own limits.
    LevelBudget,
    Infinite,
    Search {
        limits: Limits,
        clocks: BySide<Clock>,
    },
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Clock {
    left: Option<Duration>,
    increment: Duration,
}

impl Clock {
    /// The time to spend on one move.
    pub fn time_for_move(self) -> Option<Duration> {
        self.left.map(|left| (left / 30 + self.increment / 2).min(left / 2))
    }
}

impl Command {
    /// `None` for a blank line.
    pub fn parse(variant: Variant, line: &str) -> Result<Option<Self>, Error> {
        let words: Vec<_> = line.split_whitespace().collect();
        let Some((&name, rest)) = words.split_first() else { return Ok(None) };
        Ok(Some(match name {
            "ugi" => Self::Ugi,
            "isready" => Self::IsReady,
            "uginewgame" => Self::NewGame,
            "setoption" => Self::SetLevel(level(rest)?),
            "position" => Self::Position(Box::new(position(variant, rest)?)),
            "query" => Self::Query(query(rest)?),
            "go" => Self::Go { task: task(rest)?, stopped: false },
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            _ => return Err(Error::Unknown(name.to_owned())),
        }))
    }
}

fn level(words: &[&str]) -> Result<Level, Error> {
    match words {
        ["name", name, "value", value] if name.eq_ignore_ascii_case("level") => {
            value.parse().ok().and_then(Level::new)
        }
        _ => None,
    }
    .ok_or(Error::Usage("setoption name Level value N, with N from 1 to 6"))
}

fn position(variant: Variant, words: &[&str]) -> Result<GameState, Error> {
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut state = GameState::new(match start {
        ["startpos"] => Position::start(variant),
        ["fen", text @ ..] => Position::parse(variant, &text.join(" "))?,
        _ => return Err(Error::Usage("position startpos|fen TEXT [moves ...]")),
    });
    for (number, word) in moves.iter().enumerate().skip(1) {
        let mv = variant.game().parse_move(word)?;
        state.push(mv).map_err(|why| Error::Illegal { number, mv, why })?;
    }
    Ok(state)
}

fn query(words: &[&str]) -> Result<Query, Error> {
    match words {
        ["p1turn"] => Ok(Query::P1Turn),
        ["gameover"] => Ok(Query::GameOver),
        ["result"] => Ok(Query::Result),
        ["moves"] => Ok(Query::Moves),
        ["fen"] => Ok(Query::Fen),
        _ => Err(Error::Usage("query p1turn|gameover|result|moves|fen")),
    }
}

fn task(words: &[&str]) -> Result<Task, Error> {
    const USAGE: &str = "go perft N, go infinite, or go with any of movetime, depth, nodes, \
                         p1time, p2time, p1inc and p2inc, each followed by a whole number";
    let number = |word: &str| word.parse::<u64>().map_err(|_| Error::Usage(USAGE));
    match words {
        [] => return Ok(Task::LevelBudget),
        ["infinite"] => return Ok(Task::Infinite),
        ["perft", depth] => {
            let depth = u8::try_from(number(depth)?).ok().filter(|&depth| depth <= MAX_PERFT_DEPTH);
            return depth.map(Task::Perft).ok_or(Error::TooDeep);
        }
        _ => {}
    }
    let (mut limits, mut clocks) = (Limits::NONE, BySide::<Clock>::default());
    for pair in words.chunks(2) {
        let &[name, value] = pair else { return Err(Error::Usage(USAGE)) };
        let value = number(value)?;
        let time = Duration::from_millis(value);
        match name {
            "movetime" => limits.time = Some(time),
            "depth" => limits.depth = value.min(MAX_DEPTH.into()) as u8,
            "nodes" => limits.nodes = value,
            "p1time" => clocks.white.left = Some(time),
            "p2time" => clocks.black.left = Some(time),
            "p1inc" => clocks.white.increment = time,
            "p2inc" => clocks.black.increment = time,
            _ => return Err(Error::Usage(USAGE)),
        }
    }
    Ok(Task::Search { limits, clocks })
}
