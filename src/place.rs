//! Where something happens, and who may do what there.

use crate::ids::{ChannelId, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
    pub kind: ChannelKind,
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

/// What a person may do in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rights {
    pub write: bool,
    pub moderate: bool,
    pub manage_server: bool,
}

/// The rights that an act needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// It changes nothing that others see.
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
