//! What Discord would keep, for the village in a browser: people, channels, messages and files.

mod members;
mod messages;
mod sessions;

pub use self::members::{Keys, Member};
pub use self::messages::{Attachment, Channel, StoredMessage};
pub use self::sessions::{Device, SessionEnd};
