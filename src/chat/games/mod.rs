//! Playing a game, from the challenge to the closing message.

pub mod board;
pub mod cancelling;
pub mod challenges;
pub mod deal;
pub mod invitation;
pub mod missed_messages;
pub mod moves;
pub mod notices;
pub mod offer_messages;
pub mod offers;
mod prompts;
pub mod refusals;
pub mod typed_acts;
pub mod typed_messages;
pub mod waiting;
