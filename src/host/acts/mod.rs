//! What people do. Each act checks who may, changes the store, and returns a typed outcome.

mod cancelling;
mod challenges;
mod cheers;
mod daily;
mod messages;
mod moderation;
mod moves;
mod offers;
mod onlookers;
mod puzzles;
mod seating;
mod settings;
mod studies;
mod tournaments;

pub use self::cancelling::Cancelled;
pub use self::challenges::{ChallengeOutcome, Declined, Invitation, NewChallenge, Opponent};
pub use self::daily::DailyResult;
pub use self::messages::{ChatMessage, TableMessage};
pub(super) use self::moves::role;
pub use self::moves::{Chosen, MoveOutcome, OnlookerIntent};
pub(super) use self::offers::seat_spoken_for;
pub use self::offers::{Decided, Decision};
pub(super) use self::onlookers::require_backer;
pub use self::onlookers::{Comment, Prediction};
pub use self::seating::Accepted;
pub use self::studies::StudyBoard;
pub use self::tournaments::NewTournament;
