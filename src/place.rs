//! Where something happens, and who may do what there.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use std::sync::Arc;

use crate::ids::{ChannelId, RoleId, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
    pub kind: ChannelKind,
}

impl Place {
    /// The channel itself, or a thread's parent, which decides who sees a public thread.
    pub fn top_channel(self) -> ChannelId {
        self.kind.parent().unwrap_or(self.channel)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Channel,
    /// A channel in which no thread can be made, such as a voice chat.
    Threadless,
    Thread {
        parent: ChannelId,
        private: bool,
    },
}

impl ChannelKind {
    pub fn parent(self) -> Option<ChannelId> {
        match self {
            Self::Thread { parent, .. } => Some(parent),
            Self::Channel | Self::Threadless => None,
        }
    }

    pub fn is_private(self) -> bool {
        matches!(self, Self::Thread { private: true, .. })
    }
}

/// Some of the bot's servers.
#[derive(Clone)]
pub enum ServerScope {
    All,
    One(ServerId),
    /// For example one shard's servers. A group is equal only to its own clones.
    Group(Arc<dyn Fn(ServerId) -> bool + Send + Sync>),
}

impl ServerScope {
    pub fn group(contains: impl Fn(ServerId) -> bool + Send + Sync + 'static) -> Self {
        Self::Group(Arc::new(contains))
    }

    pub fn contains(&self, server: ServerId) -> bool {
        match self {
            Self::All => true,
            Self::One(only) => *only == server,
            Self::Group(contains) => contains(server),
        }
    }
}

impl PartialEq for ServerScope {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::All, Self::All) => true,
            (Self::One(one), Self::One(other)) => one == other,
            (Self::Group(one), Self::Group(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }
}

impl fmt::Debug for ServerScope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ServerScope").finish_non_exhaustive()
    }
}

/// Some of a server's people, who can be pinged as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The only one in the browser and the console.
    Everyone,
    Id(RoleId),
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Everyone => f.write_str("everyone"),
            Self::Id(id) => id.fmt(f),
        }
    }
}

impl FromStr for Role {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "everyone" { Ok(Self::Everyone) } else { text.parse().map(Self::Id) }
    }
}

/// What a person may do in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rights {
    pub write: bool,
    pub moderate: bool,
    pub manage_server: bool,
}

/// The rights that a request needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// For a request that changes nothing that others see.
    Nothing,
    Write,
    WriteOrModerator,
    Moderator,
    Manager,
}

impl Rights {
    pub fn allow(self, needs: Needs) -> bool {
        match needs {
            Needs::Nothing => true,
            Needs::Write => self.write,
            Needs::WriteOrModerator => self.write || self.moderate,
            Needs::Moderator => self.moderate,
            Needs::Manager => self.manage_server,
        }
    }
}

/// A permission that the bot needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    ReadHistory,
    CreateThreads,
    SendInThreads,
}
