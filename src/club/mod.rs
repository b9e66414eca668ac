//! What outlasts a game: ratings, tournaments, lessons, puzzles, studies and settings. No I/O.

pub mod attempt;
pub mod daily;
pub mod lessons;
pub mod puzzles;
pub mod rating;
pub mod settings;
pub mod stats;
pub mod streak;
pub mod study;
pub mod tournament;
pub mod zone;
