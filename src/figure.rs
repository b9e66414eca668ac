//! How an onlooker is drawn: the figure that a person has chosen, and its reaction.

use std::fmt;
use std::str::FromStr;

/// Its number is stored, and written in records, so a figure keeps its number for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure(u8);

impl Figure {
    pub const COUNT: u8 = 24;

    /// Numbers start at 1.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Figure {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse().ok().and_then(Self::new).ok_or(())
    }
}

/// How an onlooker takes the last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reaction {
    #[default]
    Calm,
    Gasp,
    Cheer,
    CoverEyes,
}
