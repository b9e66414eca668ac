pub mod lessons;
pub mod puzzles;
