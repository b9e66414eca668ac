//! What can stand on a square.

use super::Side;

/// One of the eight animals, independent of the game. [`Species`] is what a game calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Animal {
    Elephant,
    Lion,
    Tiger,
    Leopard,
    Wolf,
    Dog,
    Cat,
    Rat,
}

impl Animal {
    pub const ALL: [Self; 8] = [
        Self::Elephant,
        Self::Lion,
        Self::Tiger,
        Self::Leopard,
        Self::Wolf,
        Self::Dog,
        Self::Cat,
        Self::Rat,
    ];

    /// The animal's letter, in upper case.
    pub fn letter(self) -> char {
        char::from(b"ELTPWDCR"[self as usize])
    }

    /// Reads a letter of either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|animal| animal.letter() == letter.to_ascii_uppercase())
    }

    /// Like `from_letter`, but also reads other programs' `M` (mouse) and `J` (jaguar).
    pub(super) fn from_any_letter(letter: char) -> Option<Self> {
        match letter {
            'm' | 'M' => Some(Self::Rat),
            'j' | 'J' => Some(Self::Leopard),
            _ => Self::from_letter(letter),
        }
    }
}

/// An animal as it is named and drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Species {
    Elephant,
    Lion,
    Tiger,
    Leopard,
    Wolf,
    Dog,
    Cat,
    Rat,
    Fox,
    Rhino,
    Ox,
}

impl Species {
    pub fn id(self) -> &'static str {
        match self {
            Self::Elephant => "elephant",
            Self::Lion => "lion",
            Self::Tiger => "tiger",
            Self::Leopard => "leopard",
            Self::Wolf => "wolf",
            Self::Dog => "dog",
            Self::Cat => "cat",
            Self::Rat => "rat",
            Self::Fox => "fox",
            Self::Rhino => "rhino",
            Self::Ox => "ox",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Stone(Side),
    Animal(Side, Animal),
    FaceDown,
}

impl Piece {
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Stone(side) | Self::Animal(side, _) => Some(side),
            Self::FaceDown => None,
        }
    }

    pub fn animal(self) -> Option<Animal> {
        match self {
            Self::Animal(_, animal) => Some(animal),
            Self::Stone(_) | Self::FaceDown => None,
        }
    }
}
