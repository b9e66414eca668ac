//! The 36 shapes that score in Bai Fang.

use super::Square;
use super::baifang::GRID;
use super::bitboard::{Bitboard, Bitboard32, Indices};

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
    points: Bitboard32,
}

/// For each point, a mask with bit `n` set if `Shape::ALL[n]` contains the point.
static SHAPES_THROUGH: [u64; 25] = {
    let mut table = [0; 25];
    let mut entry = 0;
    while entry < 25 * 36 {
        let (point, shape) = (entry / 36, entry % 36);
        table[point] |= (Shape::ALL[shape].points().contains(point as u8) as u64) << shape;
        entry += 1;
    }
    table
};

impl Shape {
    pub const ALL: [Self; 36] = {
        let mut all = [Self::new(ShapeKind::Square, Bitboard::EMPTY); 36];
        let mut n = 0;
        while n < 16 {
            let cell = GRID.bitboard("a1 b1 a2 b2").bits() << (n / 4 * 5 + n % 4);
            all[n] = Self::new(ShapeKind::Square, Bitboard::from_bits(cell));
            n += 1;
        }
        n = 0;
        while n < 5 {
            all[16 + n] = Self::new(ShapeKind::Line, GRID.line(n as u8, (0, 1), 5));
            all[21 + n] = Self::new(ShapeKind::Line, GRID.line(n as u8 * 5, (1, 0), 5));
            n += 1;
        }
        all[26] = Self::new(ShapeKind::ThreeDiagonal, GRID.bitboard("a3 b2 c1"));
        all[27] = Self::new(ShapeKind::ThreeDiagonal, GRID.bitboard("c1 d2 e3"));
        all[28] = Self::new(ShapeKind::ThreeDiagonal, GRID.bitboard("a3 b4 c5"));
        all[29] = Self::new(ShapeKind::ThreeDiagonal, GRID.bitboard("c5 d4 e3"));
        all[30] = Self::new(ShapeKind::FourDiagonal, GRID.bitboard("a4 b3 c2 d1"));
        all[31] = Self::new(ShapeKind::FourDiagonal, GRID.bitboard("b1 c2 d3 e4"));
        all[32] = Self::new(ShapeKind::FourDiagonal, GRID.bitboard("a2 b3 c4 d5"));
        all[33] = Self::new(ShapeKind::FourDiagonal, GRID.bitboard("b5 c4 d3 e2"));
        all[34] = Self::new(ShapeKind::FiveDiagonal, GRID.bitboard("a1 b2 c3 d4 e5"));
        all[35] = Self::new(ShapeKind::FiveDiagonal, GRID.bitboard("a5 b4 c3 d2 e1"));
        all
    };

    const fn new(kind: ShapeKind, points: Bitboard) -> Self {
        Self { kind, points: Bitboard32::new(points) }
    }

    /// The shapes that a stone on `point` completes, together with `stones`.
    #[inline]
    pub fn made(stones: Bitboard, point: u8) -> impl Iterator<Item = Self> {
        static SHAPES: [Shape; 36] = Shape::ALL;
        Indices(SHAPES_THROUGH[usize::from(point)])
            .map(|index| SHAPES[usize::from(index)])
            .filter(move |shape| shape.points().is_subset_of(stones | Bitboard::single(point)))
    }

    pub fn kind(self) -> ShapeKind {
        self.kind
    }

    pub const fn points(self) -> Bitboard {
        self.points.get()
    }

    /// The shape's points, from the bottom rank up and then from left to right.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        GRID.squares(self.points())
    }

    /// How many stones the shape lets its maker place or take.
    pub const fn worth(self) -> u8 {
        match self.kind {
            ShapeKind::Line | ShapeKind::FiveDiagonal => 2,
            ShapeKind::Square | ShapeKind::ThreeDiagonal | ShapeKind::FourDiagonal => 1,
        }
    }
}
