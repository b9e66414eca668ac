//! The 36 shapes that score in Bai Fang.

use super::Square;
use super::baifang::GRID;
use super::grid::{Bits, bit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ShapeKind {
    Square,
    Line,
    ThreeDiagonal,
    FourDiagonal,
    FiveDiagonal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    kind: ShapeKind,
    points: u32,
}

/// For each point, the set of indices into [`Shape::ALL`] of the shapes that hold it.
static THROUGH: [u64; 25] = {
    let mut table = [0; 25];
    let mut entry = 0;
    while entry < 25 * 36 {
        let (point, shape) = (entry / 36, entry % 36);
        table[point] |= (Shape::ALL[shape].points() >> point & 1) << shape;
        entry += 1;
    }
    table
};

impl Shape {
    pub const ALL: [Self; 36] = {
        let mut all = [Self::new(ShapeKind::Square, 0); 36];
        let mut n = 0;
        while n < 16 {
            all[n] = Self::new(ShapeKind::Square, GRID.set("a1 b1 a2 b2") << (n / 4 * 5 + n % 4));
            n += 1;
        }
        n = 0;
        while n < 5 {
            all[16 + n] = Self::new(ShapeKind::Line, GRID.run(n as u8, (0, 1), 5));
            all[21 + n] = Self::new(ShapeKind::Line, GRID.run(n as u8 * 5, (1, 0), 5));
            n += 1;
        }
        all[26] = Self::new(ShapeKind::ThreeDiagonal, GRID.set("a3 b2 c1"));
        all[27] = Self::new(ShapeKind::ThreeDiagonal, GRID.set("c1 d2 e3"));
        all[28] = Self::new(ShapeKind::ThreeDiagonal, GRID.set("a3 b4 c5"));
        all[29] = Self::new(ShapeKind::ThreeDiagonal, GRID.set("c5 d4 e3"));
        all[30] = Self::new(ShapeKind::FourDiagonal, GRID.set("a4 b3 c2 d1"));
        all[31] = Self::new(ShapeKind::FourDiagonal, GRID.set("b1 c2 d3 e4"));
        all[32] = Self::new(ShapeKind::FourDiagonal, GRID.set("a2 b3 c4 d5"));
        all[33] = Self::new(ShapeKind::FourDiagonal, GRID.set("b5 c4 d3 e2"));
        all[34] = Self::new(ShapeKind::FiveDiagonal, GRID.set("a1 b2 c3 d4 e5"));
        all[35] = Self::new(ShapeKind::FiveDiagonal, GRID.set("a5 b4 c3 d2 e1"));
        all
    };

    const fn new(kind: ShapeKind, points: u64) -> Self {
        Self { kind, points: points as u32 }
    }

    /// The shapes through `point` that `stones` would fill with a stone there.
    #[inline]
    pub fn made(stones: u64, point: u8) -> impl Iterator<Item = Self> {
        static SHAPES: [Shape; 36] = Shape::ALL;
        Bits(THROUGH[usize::from(point)])
            .map(|index| SHAPES[usize::from(index)])
            .filter(move |shape| shape.points() & !(stones | bit(point)) == 0)
    }

    pub fn kind(self) -> ShapeKind {
        self.kind
    }

    /// Its points as a bitboard.
    pub const fn points(self) -> u64 {
        self.points as u64
    }

    /// Its points, from the bottom rank up and then from left to right.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        GRID.squares(self.points())
    }

    /// How many stones it places or takes.
    pub const fn worth(self) -> u8 {
        match self.kind {
            ShapeKind::Line | ShapeKind::FiveDiagonal => 2,
            ShapeKind::Square | ShapeKind::ThreeDiagonal | ShapeKind::FourDiagonal => 1,
        }
    }
}
