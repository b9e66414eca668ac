//! Sides (the colours on the board) and seats (who moved first).

use std::ops::{Index, IndexMut, Not};

/// Declares an enum of two opposites, and a struct that holds one value for each.
macro_rules! pair {
    ($(#[$doc:meta])* $name:ident { $one:ident, $other:ident }, $by:ident { $a:ident, $b:ident }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $one,
            $other,
        }

        impl $name {
            pub const ALL: [Self; 2] = [Self::$one, Self::$other];
        }

        impl Not for $name {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                match self {
                    Self::$one => Self::$other,
                    Self::$other => Self::$one,
                }
            }
        }

        #[doc = concat!("One value for each [`", stringify!($name), "`].")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $by<T> {
            pub $a: T,
            pub $b: T,
        }

        impl<T> $by<T> {
            #[inline]
            pub fn from_fn(mut make: impl FnMut($name) -> T) -> Self {
                Self { $a: make($name::$one), $b: make($name::$other) }
            }

            pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> $by<U> {
                $by { $a: change(self.$a), $b: change(self.$b) }
            }
        }

        impl<T> Index<$name> for $by<T> {
            type Output = T;

            #[inline]
            fn index(&self, which: $name) -> &T {
                match which {
                    $name::$one => &self.$a,
                    $name::$other => &self.$b,
                }
            }
        }

        impl<T> IndexMut<$name> for $by<T> {
            #[inline]
            fn index_mut(&mut self, which: $name) -> &mut T {
                match which {
                    $name::$one => &mut self.$a,
                    $name::$other => &mut self.$b,
                }
            }
        }
    };
}

pair! {
    /// A colour. White is `w` in position texts, and starts at the bottom.
    Side { White, Black }, BySide { white, black }
}

pair! {
    /// A player, by who moves first. In Dalian the first seat may get either colour.
    Seat { First, Second }, BySeat { first, second }
}

impl BySide<Seat> {
    pub fn side_of(self, seat: Seat) -> Side {
        if self.white == seat { Side::White } else { Side::Black }
    }
}

impl Side {
    /// `w` or `b`.
    pub fn letter(self) -> char {
        match self {
            Self::White => 'w',
            Self::Black => 'b',
        }
    }

    /// `letter` in this side's case: upper for White.
    pub(super) fn cased(self, letter: char) -> char {
        match self {
            Self::White => letter.to_ascii_uppercase(),
            Self::Black => letter.to_ascii_lowercase(),
        }
    }

    pub(super) fn of_case(letter: char) -> Self {
        if letter.is_ascii_uppercase() { Self::White } else { Self::Black }
    }
}
