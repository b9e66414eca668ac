//! A square or point, named as on a chessboard.

use std::fmt;
use std::str::FromStr;

use super::NotationError;

/// A file and a rank. It may lie off a given board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    file: u8,
    rank: u8,
}

impl Square {
    /// Both count from zero: `a1` is `(0, 0)`.
    pub const fn new(file: u8, rank: u8) -> Self {
        Self { file, rank }
    }

    pub const fn file(self) -> u8 {
        self.file
    }

    pub const fn rank(self) -> u8 {
        self.rank
    }

    /// How many files to the right and ranks up `to` lies.
    pub fn offset_to(self, to: Self) -> (i16, i16) {
        (i16::from(to.file) - i16::from(self.file), i16::from(to.rank) - i16::from(self.rank))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a'.saturating_add(self.file)), u16::from(self.rank) + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'z', rank @ b'1'..=b'9'] => Ok(Self::new(file - b'a', rank - b'1')),
            _ => Err(NotationError(text.to_owned())),
        }
    }
}
