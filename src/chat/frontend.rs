//! What the host asks of the chat layer.

use std::sync::{Arc, Weak};

use async_trait::async_trait;

use super::{Bot, Shared, show};
use crate::host::{Frontend, Host};
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::narrator;
use crate::platform::Failure;
use crate::rules::{BySeat, History};
use crate::table::NewGame;
use crate::village::ElderLine;
use crate::words::{Language, say};

pub struct ChatFrontend {
    /// Weak, because the host owns this.
    pub host: Weak<Host>,
    pub shared: Arc<Shared>,
}

#[async_trait]
impl Frontend for ChatFrontend {
    fn notify(&self, channel: ChannelId) {
        if let Some(host) = self.host.upgrade() {
            Bot { host, shared: self.shared.clone() }.wake_sender(channel);
        }
    }

    async fn has_left(&self, server: ServerId, person: PersonId) -> bool {
        self.shared.platform.is_member(server, person).await == Ok(false)
    }

    async fn open_thread(&self, channel: ChannelId, game: &NewGame) -> Option<ChannelId> {
        let language = game.terms.language;
        let title = narrator::game_name(language, game.terms.variant.game());
        let BySeat { first, second } =
            BySeat::from_fn(|seat| show::plain_name(language, &game.seats[seat]));
        let name = say!(language, "thread-name", game = &title, first = first, second = second);
        self.shared.open_thread(channel, &name, &title).await.ok()
    }

    fn elder_lines(&self, language: Language, history: &History, since: usize) -> Vec<ElderLine> {
        let Some(seats) = history.seats() else { return Vec::new() };
        // He speaks of sides, so that his lines hold no name that someone may want forgotten.
        let side_name = |seat| narrator::side_name(language, history.game(), seats.side_of(seat));
        narrator::elder::lines(language, history, since, &BySeat::from_fn(side_name))
    }
}

impl Shared {
    /// Uses `fallback` if the server's moderation blocks `name`, which holds people's names.
    pub async fn open_thread(
        &self,
        channel: ChannelId,
        name: &str,
        fallback: &str,
    ) -> Result<ChannelId, Failure> {
        match self.platform.open_thread(channel, name).await {
            Err(Failure::Blocked) => self.platform.open_thread(channel, fallback).await,
            thread => thread,
        }
    }
}
