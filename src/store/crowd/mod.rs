//! Onlookers, and all that they say, suggest, stake and vote for.

pub mod onlookers;
pub mod polls;
pub mod readings;
pub mod remarks;
pub mod stakes;
pub mod villagers;
