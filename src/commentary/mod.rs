//! What the villagers notice in a game, and when they speak of it. No I/O, and no words.

mod events;
pub mod story;
mod talk;
mod villager;
mod watched;

pub use self::events::{Event, Topic, Weight};
pub use self::talk::{Cue, GAMES_REMEMBERED, RECENT_MOVES, Talk, still_drawn};
pub use self::villager::{Villager, VillagerLine, audience};
pub use self::watched::{Watched, shown_readings};
