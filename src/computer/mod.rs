//! The computer player. Everything here blocks, and sees only a [`History`](crate::rules::History).

mod advice;
mod families;
mod level;
pub mod proof;
mod review;
mod score;
pub mod search;
#[cfg(test)]
mod tests;
pub mod tuning;

pub use advice::{Hint, Why, accepts_draw, hint};
#[cfg(feature = "workshop")]
pub use families::quiet_terms;
pub use level::{Level, turn};
pub use review::{TurningPoint, review};
pub use score::Score;
