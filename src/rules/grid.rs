//! The geometry of bitboards: bit `rank * files + file` is a square.

use super::{Bitboard, Illegal, Square};

/// The size of a board of at most 63 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub files: u8,
    pub ranks: u8,
}

pub const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

impl Grid {
    pub const fn area(self) -> u8 {
        self.files * self.ranks
    }

    /// Every square of the board.
    pub const fn all(self) -> Bitboard {
        Bitboard::from_bits((1 << self.area()) - 1)
    }

    pub const fn square(self, index: u8) -> Square {
        Square::new(index % self.files, index / self.files)
    }

    pub fn index(self, square: Square) -> Result<u8, Illegal> {
        if square.file() < self.files && square.rank() < self.ranks {
            Ok(square.rank() * self.files + square.file())
        } else {
            Err(Illegal::OffBoard(square))
        }
    }

    pub fn squares(self, set: Bitboard) -> impl Iterator<Item = Square> + Clone {
        set.iter().map(move |index| self.square(index))
    }

    /// The squares named in `names`, such as `"c1 d2"`.
    pub const fn bitboard(self, names: &str) -> Bitboard {
        let names = names.as_bytes();
        let (mut set, mut at) = (Bitboard::EMPTY, 0);
        while at < names.len() {
            let index = (names[at + 1] - b'1') * self.files + names[at] - b'a';
            set = set.union(Bitboard::single(index));
            at += 3;
        }
        set
    }

    /// The square at an offset from `index`, or the empty set if that is off the board.
    pub const fn offset(self, index: u8, (right, up): (i8, i8)) -> Bitboard {
        let file = (index % self.files) as i8 + right;
        let rank = (index / self.files) as i8 + up;
        if file < 0 || rank < 0 || file >= self.files as i8 || rank >= self.ranks as i8 {
            return Bitboard::EMPTY;
        }
        Bitboard::single(rank as u8 * self.files + file as u8)
    }

    /// `length` squares in a row from `index`, or none if they do not fit.
    pub const fn line(self, index: u8, (right, up): (i8, i8), length: i8) -> Bitboard {
        let (mut set, mut along) = (Bitboard::EMPTY, 0);
        while along < length {
            let next = self.offset(index, (right * along, up * along));
            if next.is_empty() {
                return Bitboard::EMPTY;
            }
            set = set.union(next);
            along += 1;
        }
        set
    }

    /// For each square, the squares exactly `distance` away along its file and rank.
    pub const fn orthogonals(self, distance: i8) -> [Bitboard; 64] {
        let mut table = [Bitboard::EMPTY; 64];
        let mut entry = 0;
        while entry < self.area() as usize * 4 {
            let (right, up) = DIRECTIONS[entry % 4];
            let target = self.offset((entry / 4) as u8, (right * distance, up * distance));
            table[entry / 4] = table[entry / 4].union(target);
            entry += 1;
        }
        table
    }
}

/// Why `from` to `to` is not a single step along a file or rank.
pub(super) fn step_error(from: Square, to: Square) -> Illegal {
    match from.offset_to(to) {
        (0, 0) => Illegal::StaysPut,
        (0, _) | (_, 0) => Illegal::TooFar,
        (right, up) if right.abs() == up.abs() => Illegal::Diagonal,
        _ => Illegal::TooFar,
    }
}
