//! Challenges, and games running and finished.

pub mod boards;
pub mod challenges;
pub mod tables;
