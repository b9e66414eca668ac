//! What a board picture shows, as plain values. All text arrives already translated.

use crate::figure::Figure;
use crate::figure::Reaction;

use crate::rules::{Animal, BySeat, BySide, Move, Played, Seat, Square, View};

/// How many remarks are drawn as full speech bubbles.
pub const BUBBLES: usize = 2;
/// How many suggested moves are drawn.
pub const SUGGESTIONS_SHOWN: usize = 3;

#[derive(Clone, Debug)]
pub struct Scene {
    pub view: View,
    /// The moves of the latest turn, oldest first.
    pub last: Vec<Played>,
    /// The animals that each side has taken in this game, in the order of [`Animal::ALL`].
    pub taken: BySide<Vec<Animal>>,
    pub players: BySeat<Player>,
    /// Which seat holds which side. Unknown before the first flip of a dealt game.
    pub seats: Option<BySide<Seat>>,
    /// Whose turn it is, or `None` once the game is over.
    pub to_move: Option<Seat>,
    pub winner: Option<Seat>,
    /// A few words: what the mover must do, or the result.
    pub caption: String,
    /// Such as "Move 12", so that what is said of a move can be placed. May be empty.
    pub move_label: String,
    /// A chosen piece and where it may go, or the squares that a lesson is about.
    pub marks: Vec<Square>,
    /// Suggested moves, most popular first. Drawn as arrows or translucent pieces.
    pub suggestions: Vec<SuggestedMove>,
    /// A bad move that was played from this position.
    pub mistake: Option<Move>,
    /// The first seat's expected result, from -1 to 1. Drawn as a tug of war.
    pub advantage: Option<f32>,
    pub crowd: Crowd,
    pub display: DisplayOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DisplayOptions {
    pub flipped: bool,
    /// In Dalian the two hands change places, and the grid stays as it is.
    pub hands_swapped: bool,
    pub high_contrast: bool,
    /// Animals are labelled in traditional characters.
    pub traditional: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub face: Face,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Chosen(Figure),
    /// A person who has chosen no figure. The number is the RNG seed for their appearance.
    Villager(u64),
    /// A computer level, from 1 (the toddler) to 6 (the old master).
    Level(u8),
    /// The whole channel playing as one team.
    Village,
    /// The old villager who comments.
    Elder,
}

impl Face {
    /// Whether this is one of the seven villagers whom the bot plays.
    pub(super) fn is_computer(self) -> bool {
        matches!(self, Self::Level(_) | Self::Elder)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuggestedMove {
    pub mv: Move,
    /// How many people suggested the move. `None` for a hint.
    pub count: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crowd {
    /// Most recently active first. The picture draws as many as fit, and counts the rest.
    /// Villagers come last. They take only the places that people leave, and are never counted.
    pub onlookers: Vec<Onlooker>,
    /// How many more onlookers are present but not listed.
    pub others: u32,
    /// The melon seeds bet on each seat.
    pub staked_seeds: Option<BySeat<u64>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Onlooker {
    pub name: String,
    pub face: Face,
    /// The onlooker's remark. Only the first [`BUBBLES`] remarks are drawn, truncated if long. The
    /// rest get a small bubble. A run of `█` is drawn as a grey bar.
    pub bubble: Option<String>,
    /// The emoji that they hold up.
    pub cheer: Option<String>,
    /// Where a speaker's finger points.
    pub points_at: Option<Square>,
    pub reaction: Reaction,
}
