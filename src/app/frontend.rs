//! The trait through which the app calls the chat layer.

use async_trait::async_trait;

use crate::commentary::{Cue, VillagerLine};
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::place::Place;
use crate::table::NewGame;
use crate::words::Language;

/// What the app needs from the chat layer, which has the wording and the platform.
#[async_trait]
pub trait Frontend: Send + Sync {
    /// Wakes the channel's sender, because its outbox may hold something new.
    fn notify(&self, channel: ChannelId);

    /// After an outage, posts the board as a new message, even if the last post was refused.
    fn start_afresh(&self, channel: ChannelId);

    /// Checks that the platform answers, then handles all pending and missed messages here.
    async fn catch_up(&self, place: Place) -> Reach;

    /// Handles the messages missed under the running board. False if the caller should retry.
    async fn read_missed(&self, place: Place) -> bool;

    /// Whether the bot is in a server. `None` if the platform does not say.
    async fn is_in_server(&self, server: ServerId) -> Option<bool>;

    /// Whether a person is known to have left a server.
    async fn has_left(&self, server: ServerId, person: PersonId) -> bool;

    /// Those of these channels that a person can see. `None` if the platform does not say.
    async fn visible(
        &self,
        server: ServerId,
        person: PersonId,
        channels: &[ChannelId],
    ) -> Option<Vec<ChannelId>>;

    /// Whether a person may write in a place. `None` if the platform does not say.
    async fn may_write(&self, place: Place, person: PersonId) -> Option<bool>;

    /// Opens a thread for a game. `None` if that failed.
    async fn open_thread(&self, channel: ChannelId, game: &NewGame) -> Option<ChannelId>;

    /// What the villagers say next.
    fn villager_lines(&self, language: Language, cue: &Cue) -> Vec<VillagerLine>;
}

/// Whether the people in a place can reach the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Heard,
    /// The platform does not let the bot in there.
    Denied,
    /// The platform did not answer.
    Unknown,
}
