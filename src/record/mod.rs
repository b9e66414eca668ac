//! The game record: a game's start, moves, remarks and result, laid out like chess PGN.

mod ending;
mod error;
mod eval;
mod game_names;
mod notes;
mod numbering;
mod read;
mod scan;
mod spelling;
mod split;
mod tags;
#[cfg(test)]
mod tests;
mod write;

use sha2::{Digest, Sha256};

pub use self::error::{ErrorKind, RecordError};
use crate::computer::Readings;
use crate::figure::Figure;
use crate::rules::{BySeat, Move, Position, Seat, Square, Variant};

/// The largest record that is read.
pub const LIMIT_BYTES: u64 = 8 * 1024 * 1024;
/// The most remarks that are read from one record.
pub const REMARK_LIMIT: usize = 100_000;

/// One game. [`Display`](std::fmt::Display) writes it, and [`Record::parse`] reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub variant: Variant,
    pub start: Position,
    /// Empty where a name is not known.
    pub names: BySeat<String>,
    pub figures: BySeat<Option<Figure>>,
    pub date: Option<jiff::civil::Date>,
    pub moves: Vec<Move>,
    pub remarks: Vec<RecordRemark>,
    /// Only the scores are written and read.
    pub readings: Readings,
    pub result: Option<Verdict>,
    pub termination: Option<Termination>,
    /// The salt of [`deal_hash`], in a game with hidden cards.
    pub salt: Option<String>,
    /// The language in which the game was played.
    pub language: Option<String>,
    /// The seat shown at the bottom of the picture, if that was not White's seat.
    pub bottom_seat: Option<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordRemark {
    /// How many moves had been played when the remark was made.
    pub after: usize,
    pub by: Option<String>,
    pub figure: Option<Figure>,
    pub at: Option<Square>,
    pub text: String,
}

/// A game's result, by seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Won(Seat),
    Drawn,
}

impl Verdict {
    const ALL: [Option<Self>; 4] =
        [Some(Self::Won(Seat::First)), Some(Self::Won(Seat::Second)), Some(Self::Drawn), None];

    /// How a record writes a result, or the lack of one.
    pub fn notation(result: Option<Self>) -> &'static str {
        match result {
            Some(Self::Won(Seat::First)) => "1-0",
            Some(Self::Won(Seat::Second)) => "0-1",
            Some(Self::Drawn) => "1/2-1/2",
            None => "*",
        }
    }

    /// The inverse of [`notation`](Self::notation). Also accepts `½` and typographic dashes.
    fn from_notation(text: &str) -> Option<Option<Self>> {
        let text = text.replace('½', "1/2").replace(['–', '—'], "-");
        Self::ALL.into_iter().find(|&result| Self::notation(result) == text)
    }
}

/// How a game came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Termination {
    Rules,
    Resignation,
    Agreement,
    Time,
    Abandoned,
    Cancelled,
}

impl Termination {
    pub const ALL: [Self; 6] = [
        Self::Rules,
        Self::Resignation,
        Self::Agreement,
        Self::Time,
        Self::Abandoned,
        Self::Cancelled,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time",
            Self::Abandoned => "abandoned",
            Self::Cancelled => "cancelled",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|termination| termination.id().eq_ignore_ascii_case(id))
    }

    fn allows(self, result: Option<Verdict>) -> bool {
        match self {
            Self::Rules => result.is_some(),
            Self::Resignation | Self::Time => matches!(result, Some(Verdict::Won(_))),
            Self::Agreement => result == Some(Verdict::Drawn),
            Self::Abandoned => true,
            Self::Cancelled => result.is_none(),
        }
    }
}

/// A commitment to the deal. It is shown before the first flip, so players can check afterwards
/// that no card was changed.
pub fn deal_hash(salt: &str, deal: &Position) -> String {
    format!("{:x}", Sha256::digest(format!("{salt} {deal}")))
}
