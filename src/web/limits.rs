//! How much the village in a browser takes. `docs/reference.md` states each of these.

use std::time::Duration;

pub const NAME_CHARS: usize = 32;
/// Of a message.
pub const TEXT_CHARS: usize = crate::platform::TEXT_LIMIT;
/// Of an option's value, as in Discord. A pasted record may be this long.
pub const OPTION_CHARS: usize = 6000;
/// Of one request on the socket.
pub const REQUEST_BYTES: usize = 64 * 1024;

/// A person may make this many requests at once, and gets one back after each interval.
pub const REQUEST_BURST: u32 = 200;
pub const REQUEST_INTERVAL: Duration = Duration::from_millis(50);

pub const MEMBERS: usize = 1000;
pub const SOCKETS: usize = 1000;
pub const SOCKETS_A_PERSON: usize = 10;
/// Connections other than sockets. A browser opens up to six, and closes them when idle.
pub const CONNECTIONS: usize = 3000;

pub const THREADS: usize = 200;
pub const MESSAGES_A_CHANNEL: usize = 500;
pub const PRIVATE_MESSAGES_A_PERSON: usize = 50;
pub const FILE_BYTES: u64 = 256 << 20;

/// Signing in on one more signs the oldest out.
pub const DEVICES_A_PERSON: usize = 10;
/// How long a link for another device works.
pub const SIGN_IN_LINK_LIFE: Duration = Duration::from_mins(10);
