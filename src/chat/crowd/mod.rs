//! Onlookers: their remarks, cheers, suggestions and predictions, and how they are drawn.

pub mod cheers;
pub mod explanation;
pub mod moderation;
pub mod onlookers;
pub mod panel;
pub mod player_choice;
pub mod predictions;
pub mod quiet;
pub mod refusals;
pub mod remarks;
pub mod suggestions;
