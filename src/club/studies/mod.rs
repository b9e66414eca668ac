//! A study board: a game to step through, and one line of other moves that branches off it.

#[cfg(test)]
mod tests;

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::computer::{Readings, TurningPoint};
use crate::ids::PersonId;
use crate::record::Record;
use crate::rules::{BySeat, GameState, Illegal, Move, Position, Seat};
use crate::table::Table;

/// What is studied.
pub enum Subject {
    /// A finished game.
    Table(Box<Table>),
    /// A pasted record and its game. A position is a record with no moves.
    Record(Box<(Record, GameState)>),
}

impl Subject {
    pub fn position(start: Position) -> Self {
        Self::line(start, &[])
    }

    /// The moves up to any that is illegal.
    pub fn line(start: Position, moves: &[Move]) -> Self {
        let mut state = GameState::new(start);
        let moves = moves.iter().copied().take_while(|&mv| state.push(mv).is_ok()).collect();
        let record = Record {
            variant: start.view().variant(),
            start,
            names: BySeat::default(),
            figures: BySeat::default(),
            date: None,
            moves,
            remarks: Vec::new(),
            readings: Readings::default(),
            result: None,
            termination: None,
            salt: None,
            language: None,
            bottom_seat: None,
        };
        Self::record(record, state)
    }

    /// Drops the salt, since the deal's hash has been checked, and the readings, which may be
    /// another program's.
    pub fn record(record: Record, state: GameState) -> Self {
        Self::Record(Box::new((
            Record { salt: None, readings: Readings::default(), ..record },
            state,
        )))
    }

    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::Table(table) => Some(table),
            Self::Record(_) => None,
        }
    }

    pub fn state(&self) -> &GameState {
        match self {
            Self::Table(table) => &table.state,
            Self::Record(recorded) => &recorded.1,
        }
    }

    /// `None` unless they played this game here.
    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        self.table()?.seat_of(person)
    }
}

pub struct Study {
    pub subject: Subject,
    pub side_line: SideLine,
    /// Its owner has turned the board round.
    pub is_flipped: bool,
    /// In the order of play.
    pub turning_points: Vec<TurningPoint>,
}

/// The moves that were tried last. Trying another replaces those that would have followed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SideLine {
    /// How many of the game's moves come before it.
    pub fork: usize,
    pub moves: Vec<Move>,
}

/// A position of a study. It stands in button ids, as `12` or `12+`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// How many moves have been played, the game's before a fork included.
    pub moves: usize,
    pub is_on_side_line: bool,
}

impl Cursor {
    pub fn in_game(moves: usize) -> Self {
        Self { moves, is_on_side_line: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::First, Self::Previous, Self::Next, Self::Last];

    pub fn id(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Previous => "previous",
            Self::Next => "next",
            Self::Last => "last",
        }
    }
}

impl Study {
    pub fn game_length(&self) -> usize {
        self.subject.state().history().len()
    }

    /// The nearest position that the study has. A button may be older than the side line.
    pub fn clamp(&self, cursor: Cursor) -> Cursor {
        let SideLine { fork, ref moves } = self.side_line;
        let on_side_line = cursor.moves.min(fork + moves.len());
        if cursor.is_on_side_line && on_side_line > fork {
            Cursor { moves: on_side_line, ..cursor }
        } else if cursor.is_on_side_line {
            Cursor::in_game(on_side_line)
        } else {
            Cursor::in_game(cursor.moves.min(self.game_length()))
        }
    }

    pub fn step(&self, from: Cursor, step: Step) -> Cursor {
        let from = self.clamp(from);
        // At the game's end, stepping forward enters a side line that starts there.
        let is_at_last_fork = from.moves == self.game_length() && from.moves == self.side_line.fork;
        let is_on_side_line = from.is_on_side_line || is_at_last_fork;
        let moves = match step {
            Step::First => 0,
            Step::Previous => from.moves.saturating_sub(1),
            Step::Next => from.moves + 1,
            Step::Last => usize::MAX,
        };
        self.clamp(Cursor { moves, is_on_side_line })
    }

    /// The moves that lead to the cursor, played out.
    pub fn state_at(&self, cursor: Cursor) -> GameState {
        let (cursor, mut state) = (self.clamp(cursor), self.subject.state().clone());
        let fork = if cursor.is_on_side_line { self.side_line.fork } else { cursor.moves };
        state.truncate(fork);
        for &mv in &self.side_line.moves[..cursor.moves - fork] {
            // Each was legal when it was tried, but a later version may correct a rule.
            if state.push(mv).is_err() {
                break;
            }
        }
        state
    }

    /// Plays a move at the cursor, and returns where that leads.
    pub fn try_move(&mut self, at: Cursor, mv: Move) -> Result<Cursor, Illegal> {
        let at = self.clamp(at);
        self.state_at(at).history().check(mv)?;
        let moves = at.moves + 1;
        if !at.is_on_side_line {
            if self.subject.state().moves().nth(at.moves) == Some(mv) {
                return Ok(Cursor::in_game(moves));
            } else if self.side_line.fork != at.moves {
                self.side_line = SideLine { fork: at.moves, moves: Vec::new() };
            }
        }
        let kept = at.moves - self.side_line.fork;
        if self.side_line.moves.get(kept) != Some(&mv) {
            self.side_line.moves.truncate(kept);
            self.side_line.moves.push(mv);
        }
        Ok(Cursor { moves, is_on_side_line: true })
    }

    /// The mistake that was made from this position, if one was.
    pub fn turning_point_at(&self, cursor: Cursor) -> Option<&TurningPoint> {
        self.turning_points.iter().find(|point| Cursor::in_game(point.index) == cursor)
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.moves, if self.is_on_side_line { "+" } else { "" })
    }
}

impl FromStr for Cursor {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let moves = text.strip_suffix('+');
        Ok(Self { moves: moves.unwrap_or(text).parse()?, is_on_side_line: moves.is_some() })
    }
}
