//! The rules of each feature that outlasts a game. No I/O.

pub mod daily;
pub mod lessons;
pub mod people;
pub mod puzzles;
pub mod settings;
pub mod solving;
pub mod studies;
pub mod tournaments;
