//! What people may look at. A query checks who may see it, and changes nothing.

mod archive;
mod board;
mod club;
mod sight;
mod tables;
mod typed_acts;

pub use self::archive::ArchivedCrowd;
pub use self::board::{BoardSnapshot, GameResults};
pub use self::club::{GameProfile, Leaderboard, Profile};
pub use self::sight::Seen;
pub use self::typed_acts::{Intent, TypedAct};
pub use crate::store::TableHeader;
