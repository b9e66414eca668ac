//! Reads what people do, calls the app, and words the outcome. It works on any platform.
//!
//! A feature has the same name here as in `app`. The other modules are the core, which reaches the
//! features only through `routes`.

mod advice;
mod archive;
mod arrivals;
mod bot;
mod context;
mod crowd;
mod daily;
mod door;
mod error;
mod event_queues;
mod games;
mod help;
mod lessons;
mod options;
mod people;
mod press;
mod privacy_url;
mod puzzles;
mod recent_ids;
mod replies;
mod routes;
mod sender;
mod settings;
mod show;
mod studies;
#[cfg(test)]
mod tests;
mod tournaments;

pub use self::archive::replay::Replay;
pub use self::bot::Bot;
pub use self::privacy_url::PrivacyUrl;
pub use self::routes::commands::commands;
pub use crate::narrator::read_house_rules;
