//! A set of squares in one machine word.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

/// A set of square indices from 0 to 63. A [`Grid`](super::grid::Grid) says which square is which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    /// Every index, including those that are no square of a smaller board.
    pub const ALL: Self = Self(u64::MAX);

    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The raw word, for hashing and for bit tricks.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub const fn single(index: u8) -> Self {
        Self(1 << (index & 63))
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn contains(self, index: u8) -> bool {
        self.intersects(Self::single(index))
    }

    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn is_subset_of(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The same as `|`, but usable in `const` code.
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether `self.count() <= limit`. For a small limit it is faster than counting.
    #[inline]
    pub fn has_at_most(self, limit: usize) -> bool {
        (0..limit).fold(self.0, |rest, _| rest & rest.wrapping_sub(1)) == 0
    }

    /// The lowest index, or 64 if the set is empty.
    #[inline]
    pub const fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// The indices, lowest first.
    #[inline]
    pub fn iter(self) -> Indices {
        Indices(self.0)
    }
}

macro_rules! operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident) => {
        impl $op for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assign for Bitboard {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                self.0.$assign_method(other.0);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(BitOr::bitor, BitOrAssign::bitor_assign);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Shl<u8> for Bitboard {
    type Output = Self;

    #[inline]
    fn shl(self, by: u8) -> Self {
        Self(self.0 << by)
    }
}

impl Shr<u8> for Bitboard {
    type Output = Self;

    #[inline]
    fn shr(self, by: u8) -> Self {
        Self(self.0 >> by)
    }
}

impl IntoIterator for Bitboard {
    type Item = u8;
    type IntoIter = Indices;

    #[inline]
    fn into_iter(self) -> Indices {
        self.iter()
    }
}

/// The indices of the set bits of a word, lowest first.
#[derive(Clone)]
pub struct Indices(pub u64);

impl Iterator for Indices {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let index = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(index)
    }
}

macro_rules! narrow_bitboard {
    ($name:ident, $word:ty) => {
        /// Stores a small board's [`Bitboard`] in fewer bytes, since the search copies positions.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name($word);

        impl $name {
            /// Drops the indices that do not fit.
            #[inline]
            pub const fn new(set: Bitboard) -> Self {
                Self(set.0 as $word)
            }

            #[inline]
            pub const fn get(self) -> Bitboard {
                Bitboard(self.0 as u64)
            }

            /// Adds `index` if it is absent, and removes it if it is present.
            #[inline]
            pub fn toggle(&mut self, index: u8) {
                self.0 ^= 1 << index;
            }
        }
    };
}

narrow_bitboard!(Bitboard16, u16);
narrow_bitboard!(Bitboard32, u32);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bitboard_is_the_set_of_its_indices() {
        let set = Bitboard::single(63) | Bitboard::single(0) | Bitboard::single(17);
        assert!(set.iter().eq([0, 17, 63]));
        assert_eq!((set.count(), set.lowest(), Bitboard::EMPTY.lowest()), (3, 0, 64));
        assert_eq!([2, 3].map(|limit| set.has_at_most(limit)), [false, true]);
        assert_eq!([16, 17].map(|index| set.contains(index)), [false, true]);
        assert!(Bitboard::single(17).is_subset_of(set) && !set.is_subset_of(Bitboard::single(17)));
        assert!(Bitboard32::new(set).get().iter().eq([0, 17]));
        assert!(Bitboard16::new(set).get().iter().eq([0]));
    }
}
