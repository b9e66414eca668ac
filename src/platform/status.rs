//! What a message means just now, for a platform that lays out a screen and not only a channel.

use std::time::Duration;

use crate::ids::{PersonId, TableId};
use crate::rich_text::RichText;
use crate::time::Timestamp;

/// How a table stands, as of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableStatus {
    pub id: TableId,
    pub moves: usize,
    /// What its thread is to be called. `None` in a tournament, which names its own.
    pub title: Option<String>,
    pub is_running: bool,
    pub seats: [SeatStatus; 2],
    /// The part of the board's text that the picture and the seats do not show.
    pub summary: RichText,
    /// Each onlooker's emoji, while the picture shows it.
    pub cheers: Vec<(PersonId, String)>,
    /// Whether `/hint` works at this table.
    pub has_hints: bool,
    pub has_takebacks: bool,
    /// Whether onlookers may still stake seeds.
    pub takes_stakes: bool,
    /// Whether a player has asked for quiet.
    pub is_quiet: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatStatus {
    pub name: String,
    /// The colour that it plays. Empty until that is known.
    pub emoji: &'static str,
    /// `None` for the computer and the village.
    pub person: Option<PersonId>,
    pub is_to_move: bool,
    /// Whether it is the [`turned`](super::File::turned) picture that has this seat at the bottom.
    pub is_at_top: bool,
    pub clock: Option<SeatClock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatClock {
    Stopped(Duration),
    RunsOutAt(Timestamp),
}

/// Keeps a public message within reach, until it expires or is edited into one with no pin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    pub emoji: &'static str,
    /// A few plain words.
    pub label: String,
    /// Whose answer it waits for. Empty if anyone may answer.
    pub people: Vec<PersonId>,
    /// A time to count down to.
    pub due_at: Option<Timestamp>,
}

impl Pin {
    pub fn new(emoji: &'static str, label: String) -> Self {
        Self { emoji, label, people: Vec::new(), due_at: None }
    }

    pub fn waiting_for(self, people: impl IntoIterator<Item = PersonId>) -> Self {
        Self { people: people.into_iter().collect(), ..self }
    }
}

/// When a message stops being true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expiry {
    At(Timestamp),
    /// As soon as this table has not had exactly this many moves.
    NextMove {
        table: TableId,
        moves: usize,
    },
    EndOfGame(TableId),
}
