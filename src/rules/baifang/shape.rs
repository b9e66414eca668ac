//! The 36 shapes that score in Bai Fang.

use super::GRID;
use crate::rules::Square;
use crate::rules::bitboard::{Bitboard, Bitboard32, Indices};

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

static SHAPES: [Shape; 36] = Shape::ALL;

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
}

/// Some of [`Shape::ALL`], as a mask of their indices. Iterating gives the shapes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapeSet(u64);

impl ShapeSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << 36) - 1);
    /// The first and last file, and the first and last rank.
    pub const BORDER: Self = Self(0b10001 << 16 | 0b10001 << 21);
    pub const WITHOUT_BORDER: Self = Self(Self::ALL.0 & !Self::BORDER.0);

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// Those that a stone on `point` completes, together with `stones`.
    #[inline]
    pub fn made(self, stones: Bitboard, point: u8) -> Self {
        Self(self.0 & SHAPES_THROUGH[usize::from(point)]).complete(stones | Bitboard::single(point))
    }

    /// Those that `stones` fill.
    #[inline]
    pub fn complete(self, stones: Bitboard) -> Self {
        let is_filled = |index: u8| SHAPES[usize::from(index)].points().is_subset_of(stones);
        Self(Indices(self.0).fold(0, |set, index| set | u64::from(is_filled(index)) << index))
    }

    /// Those that `stones` fill except for at most two points. Uses raw 32-bit words and no
    /// branches, so that the compiler vectorises it.
    #[inline]
    pub fn nearly_complete(self, stones: Bitboard) -> Self {
        const POINTS: [u32; 36] = {
            let mut points = [0; 36];
            let mut index = 0;
            while index < 36 {
                points[index] = Shape::ALL[index].points().bits() as u32;
                index += 1;
            }
            points
        };
        let without_lowest = |set: u32| set & set.wrapping_sub(1);
        let is_near = |index: usize| {
            u32::from(without_lowest(without_lowest(POINTS[index] & !(stones.bits() as u32))) == 0)
        };
        let low = (0..32).fold(0, |near, index| near | is_near(index).wrapping_neg() & 1 << index);
        let near =
            (32..36).fold(u64::from(low), |near, index| near | u64::from(is_near(index)) << index);
        Self(self.0 & near)
    }
}

impl Iterator for ShapeSet {
    type Item = Shape;

    #[inline]
    fn next(&mut self) -> Option<Shape> {
        let index = Indices(self.0).next()?;
        self.0 &= self.0 - 1;
        Some(SHAPES[usize::from(index)])
    }
}
