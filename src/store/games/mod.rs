//! Challenges, games running and finished, and the delivery of their boards.

pub mod boards;
mod calls;
pub mod challenges;
pub mod tables;
