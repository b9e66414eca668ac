//! The list of games, and the plain facts about each.

use super::grid::Grid;
use super::{Animal, Species, baifang, dalian, herds};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    #[default]
    BaiFang,
    Jungle,
    Xiangning,
    Beasts,
    Leapers,
    Dalian,
}

impl Game {
    /// Where a late player passes, the timeout after this many loses instead.
    pub const MOST_PASSES: u8 = 3;

    pub const ALL: [Self; 6] =
        [Self::BaiFang, Self::Jungle, Self::Xiangning, Self::Beasts, Self::Leapers, Self::Dalian];

    pub fn id(self) -> &'static str {
        match self {
            Self::BaiFang => "baifang",
            Self::Jungle => "jungle",
            Self::Xiangning => "xiangning",
            Self::Beasts => "beasts",
            Self::Leapers => "leapers",
            Self::Dalian => "dalian",
        }
    }

    /// Reads an id in any case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.id().eq_ignore_ascii_case(id))
    }

    /// Files, then ranks.
    pub fn size(self) -> (u8, u8) {
        (self.grid().files, self.grid().ranks)
    }

    pub(super) fn grid(self) -> Grid {
        match self {
            Self::BaiFang => baifang::GRID,
            Self::Jungle | Self::Xiangning | Self::Beasts | Self::Leapers => herds::GRID,
            Self::Dalian => dalian::GRID,
        }
    }

    /// Whether the game starts from shuffled, hidden cards.
    pub fn is_dealt(self) -> bool {
        self == Self::Dalian
    }

    /// Whether running out of time is a pass, not a loss.
    pub fn passes_on_timeout(self) -> bool {
        self == Self::Beasts
    }

    /// Whether the same move from the same position loses the fourth time. In the other games a
    /// position's third occurrence draws.
    pub fn fourth_time_loses(self) -> bool {
        matches!(self, Self::Xiangning | Self::Beasts)
    }

    /// How many moves in a row without progress draw the game.
    pub fn quiet_limit(self) -> Option<u16> {
        match self {
            Self::BaiFang | Self::Dalian => Some(100),
            Self::Jungle | Self::Leapers => Some(200),
            Self::Xiangning | Self::Beasts => None,
        }
    }

    pub fn species(self, animal: Animal) -> Species {
        match (self, animal) {
            (Self::Xiangning, Animal::Wolf) => Species::Fox,
            (Self::Leapers, Animal::Cat) => Species::Rhino,
            (Self::Leapers, Animal::Rat) => Species::Ox,
            (_, Animal::Elephant) => Species::Elephant,
            (_, Animal::Lion) => Species::Lion,
            (_, Animal::Tiger) => Species::Tiger,
            (_, Animal::Leopard) => Species::Leopard,
            (_, Animal::Wolf) => Species::Wolf,
            (_, Animal::Dog) => Species::Dog,
            (_, Animal::Cat) => Species::Cat,
            (_, Animal::Rat) => Species::Rat,
        }
    }
}
