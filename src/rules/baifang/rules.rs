//! Bai Fang's house rules, and what shapes are worth under them.

use std::fmt;
use std::str::FromStr;

use super::GRID;
use super::shape::{Shape, ShapeKind, ShapeSet};
use crate::rules::Bitboard;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BaiFangRules {
    pub worths: Worths,
    /// Whether the four border lines are shapes.
    pub border: bool,
    pub opening: Opening,
    pub placing: Placing,
    pub lift: Lift,
    pub protect: Protect,
    /// Whether a step that reverses its side's previous step can score.
    pub again: bool,
    pub ends_at: EndsAt,
    pub blocked: Blocked,
}

/// Where a stone may go on an empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opening {
    Free,
    /// Beside a corner, which makes the default game about even.
    Edge,
}

/// What a shape gives while stones are being placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Placing {
    Extra,
    Nothing,
}

/// What each side removes from the full board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lift {
    Own,
    Enemy,
    /// As many enemy stones as its own shapes are worth, and at least one.
    Earned,
}

/// Whether an enemy stone in a complete shape may be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Protect {
    No,
    /// Only when no other is left.
    Yes,
    /// Never, except as with `Yes` in a lift.
    Always,
}

/// A side loses when it is down to this many stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EndsAt {
    Two = 2,
    Zero = 0,
}

/// Who loses when a side cannot step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blocked {
    BlockerLoses,
    BlockedLoses,
}

impl BaiFangRules {
    pub const DEFAULT: Self = Self {
        worths: Worths::USUAL,
        border: true,
        opening: Opening::Free,
        placing: Placing::Extra,
        lift: Lift::Own,
        protect: Protect::No,
        again: true,
        ends_at: EndsAt::Two,
        blocked: Blocked::BlockerLoses,
    };

    /// The shapes that count.
    #[inline]
    pub fn shapes(&self) -> ShapeSet {
        if self.border { ShapeSet::ALL } else { ShapeSet::WITHOUT_BORDER }
    }

    /// What the shapes are worth together.
    #[inline]
    pub fn worth(&self, shapes: impl IntoIterator<Item = Shape>) -> u8 {
        shapes.into_iter().map(|shape| self.worths.of(shape.kind())).sum()
    }

    /// Where the first stone may go.
    #[inline]
    pub fn opening_points(&self) -> Bitboard {
        match self.opening {
            Opening::Free => GRID.all(),
            Opening::Edge => const { GRID.bitboard("a2 a4 b1 b5 d1 d5 e2 e4") },
        }
    }

    /// Whether a shape that is made while placing wins stones, at once or on the full board.
    pub fn rewards_placing(&self) -> bool {
        self.placing == Placing::Extra || self.lift == Lift::Earned
    }
}

/// How many stones each kind of shape wins, from 1 to 5. It is written as `1-1-1-2-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Worths([u8; 5]);

impl Worths {
    pub const USUAL: Self = Self([1, 1, 1, 2, 2]);
    pub const FLAT: Self = Self([1; 5]);
    pub const RISING: Self = Self([1, 2, 3, 4, 5]);

    #[inline]
    pub fn of(self, kind: ShapeKind) -> u8 {
        self.0[match kind {
            ShapeKind::Square => 0,
            ShapeKind::ThreeDiagonal => 1,
            ShapeKind::FourDiagonal => 2,
            ShapeKind::Line => 3,
            ShapeKind::FiveDiagonal => 4,
        }]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("worths are five digits from 1 to 5, with dashes between them")]
pub struct ParseWorthsError;

impl FromStr for Worths {
    type Err = ParseWorthsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digit = |part: &str| match *part.as_bytes() {
            [digit @ b'1'..=b'5'] => Some(digit - b'0'),
            _ => None,
        };
        let digits: Option<Vec<u8>> = text.split('-').map(digit).collect();
        digits.and_then(|digits| digits.try_into().ok()).map(Self).ok_or(ParseWorthsError)
    }
}

impl fmt::Display for Worths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|worth| worth.to_string()).join("-"))
    }
}
