//! The computer player. Every call blocks its thread. The computer is given only a
//! [`History`](crate::rules::History), so it cannot see face-down cards.

mod advice;
pub mod chains;
mod families;
mod forced_draw;
mod lead;
mod level;
mod line;
#[cfg(any(test, feature = "workshop"))]
pub mod mining;
pub mod proof;
mod reading;
pub mod reason;
mod review;
mod score;
mod scratch_board;
pub mod search;
#[cfg(test)]
mod tests;
pub mod tuning;

pub use advice::{Hint, accepts_draw, explain_win, hint};
#[cfg(feature = "workshop")]
pub use families::count_terms_if_quiet;
pub use forced_draw::{ForcedDraw, forced_draw};
pub use lead::Lead;
pub use level::{Level, choose_turn};
pub use line::{Line, best_line};
pub use reading::{Mark, Reading, Readings};
pub use review::{Review, Slide, TurningPoint, review};
pub use score::Score;
pub use scratch_board::{ScratchBoard, Step, turns};
