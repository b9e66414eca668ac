//! Which look each game has.

use crate::rules::Game;

/// The setting of a game, which decides its background and pieces. Match it without a wildcard, so
/// that the compiler lists what a new theme needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Scratched in earth, with clay and leaves.
    Earth,
    /// A printed sheet on the grass, with tiles.
    Print,
    /// Chalked on concrete, with cards.
    Concrete,
}

impl Theme {
    pub fn of(game: Game) -> Self {
        match game {
            Game::BaiFang => Self::Earth,
            Game::Jungle | Game::Xiangning | Game::Beasts | Game::Leapers => Self::Print,
            Game::Dalian => Self::Concrete,
        }
    }
}
