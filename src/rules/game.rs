//! The list of games, and the properties of each.
//!
//! A match on [`Game`] or [`AnyBoard`](super::AnyBoard) names all the variants,
//! so that the compiler lists what a new game needs.

use super::grid::Grid;
use super::{Animal, Side, Species, Square, animal_board, baifang, dalian};

/// One of the games that the bot plays. A new one must also be added to [`Game::ALL`].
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
    /// How many timeouts a player may pass on, if [`Game::passes_on_timeout`]. The next one loses.
    pub const MAX_PASSES: u8 = 3;

    pub const ALL: [Self; 6] =
        [Self::BaiFang, Self::Jungle, Self::Xiangning, Self::Beasts, Self::Leapers, Self::Dalian];

    /// The game's name in commands, records, the database and message keys.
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

    /// Parses an id, ignoring case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.id().eq_ignore_ascii_case(id))
    }

    /// The number of files and the number of ranks.
    pub fn size(self) -> (u8, u8) {
        (self.grid().files, self.grid().ranks)
    }

    /// The corner across the board from `a1`.
    pub fn last_square(self) -> Square {
        let (files, ranks) = self.size();
        Square::new(files - 1, ranks - 1)
    }

    pub(super) fn grid(self) -> Grid {
        match self {
            Self::BaiFang => baifang::GRID,
            Self::Jungle | Self::Xiangning | Self::Beasts | Self::Leapers => animal_board::GRID,
            Self::Dalian => dalian::GRID,
        }
    }

    /// Whether the game starts from shuffled, hidden cards.
    pub fn has_hidden_cards(self) -> bool {
        match self {
            Self::Dalian => true,
            Self::BaiFang | Self::Jungle | Self::Xiangning | Self::Beasts | Self::Leapers => false,
        }
    }

    /// Whether each side has a hand of cards beside the board.
    pub fn has_hands(self) -> bool {
        match self {
            Self::Dalian => true,
            Self::BaiFang | Self::Jungle | Self::Xiangning | Self::Beasts | Self::Leapers => false,
        }
    }

    /// Whether the board must be rotated to show `side` at the bottom. False in games where neither
    /// side has a home end.
    pub fn is_flipped_for(self, side: Side) -> bool {
        match self {
            Self::Jungle | Self::Xiangning | Self::Beasts | Self::Leapers => side == Side::Black,
            Self::BaiFang | Self::Dalian => false,
        }
    }

    /// Whether running out of time is a pass, not a loss.
    pub fn passes_on_timeout(self) -> bool {
        match self {
            Self::Beasts => true,
            Self::BaiFang | Self::Jungle | Self::Xiangning | Self::Leapers | Self::Dalian => false,
        }
    }

    /// Whether a player loses by playing the same move from the same position four times. In the
    /// other games, the third occurrence of a position is a draw.
    pub fn fourth_time_loses(self) -> bool {
        match self {
            Self::Xiangning | Self::Beasts => true,
            Self::BaiFang | Self::Jungle | Self::Leapers | Self::Dalian => false,
        }
    }

    /// After how many moves in a row without a capture, placement, shape or flip the game is drawn.
    pub fn no_progress_limit(self) -> Option<u16> {
        match self {
            Self::BaiFang | Self::Dalian => Some(100),
            Self::Jungle | Self::Leapers => Some(200),
            Self::Xiangning | Self::Beasts => None,
        }
    }

    /// What this game calls `animal`.
    pub fn species(self, animal: Animal) -> Species {
        let (wolf, cat, rat) = match self {
            Self::Xiangning => (Species::Fox, Species::Cat, Species::Rat),
            Self::Leapers => (Species::Wolf, Species::Rhino, Species::Ox),
            Self::BaiFang | Self::Jungle | Self::Beasts | Self::Dalian => {
                (Species::Wolf, Species::Cat, Species::Rat)
            }
        };
        match animal {
            Animal::Elephant => Species::Elephant,
            Animal::Lion => Species::Lion,
            Animal::Tiger => Species::Tiger,
            Animal::Leopard => Species::Leopard,
            Animal::Wolf => wolf,
            Animal::Dog => Species::Dog,
            Animal::Cat => cat,
            Animal::Rat => rat,
        }
    }
}
