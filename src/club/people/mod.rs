//! What is counted for each person in a server.

pub mod rating;
pub mod stats;
pub mod villager_ratings;
