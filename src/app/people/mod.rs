//! What is kept of each person: results, ratings, a profile, and forgetting it all.

pub mod forgetting;
pub mod profiles;
pub mod results;
