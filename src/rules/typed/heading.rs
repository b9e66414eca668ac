//! Which way a piece is told to go, and how far.

use crate::rules::{Side, Square};

#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub direction: Direction,
    /// In squares, counted along the direction.
    pub distance: Option<u8>,
}

impl Heading {
    /// Reverses the direction if the writer sees the board `flipped`.
    pub fn seen(self, flipped: bool) -> Self {
        if flipped { Self { direction: self.direction.flipped(), ..self } } else { self }
    }

    pub fn fits(self, mover: Side, from: Square, to: Square) -> bool {
        let ((right, up), (files, ranks)) = (self.direction.offset(mover), from.offset_to(to));
        let gained = files * i16::from(right) + ranks * i16::from(up);
        self.distance.map_or(gained > 0, |distance| gained == i16::from(distance))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    Forward,
    Back,
}

impl Direction {
    /// The direction on a flipped board. Forward and back are relative to the mover, so they stay.
    fn flipped(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Forward | Self::Back => self,
        }
    }

    /// One square that way, in files and ranks.
    pub fn offset(self, mover: Side) -> (i8, i8) {
        match (self, mover) {
            (Self::Left, _) => (-1, 0),
            (Self::Right, _) => (1, 0),
            (Self::Up, _) | (Self::Forward, Side::White) | (Self::Back, Side::Black) => (0, 1),
            (Self::Down, _) | (Self::Forward, Side::Black) | (Self::Back, Side::White) => (0, -1),
        }
    }
}
