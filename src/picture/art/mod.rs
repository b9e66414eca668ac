//! The things that pictures are made of. Each is drawn once and cached.

pub mod animals;
mod appearance;
pub mod pieces;
mod poses;
pub mod props;
mod rng;
pub mod scenery;
pub mod signs;
pub mod stones;
mod theme;
mod villager_parts;
pub mod villagers;

pub use rng::SeededRng;
pub use theme::Theme;
