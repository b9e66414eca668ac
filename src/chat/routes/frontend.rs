//! What the app asks of the chat layer.

use std::sync::{Arc, Weak};

use async_trait::async_trait;

use crate::app::{App, Frontend, Reach};
use crate::chat::bot::{Bot, Shared};
use crate::chat::games::invitation;
use crate::chat::show;
use crate::commentary::{Cue, VillagerLine};
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::narrator;
use crate::place::Place;
use crate::platform::{Event, Failure, Urgency};
use crate::rules::Seat;
use crate::table::NewGame;
use crate::words::Language;

pub struct ChatFrontend {
    /// Weak, because the app owns this.
    pub app: Weak<App>,
    pub shared: Arc<Shared>,
}

impl ChatFrontend {
    fn bot(&self) -> Option<Bot> {
        Some(Bot { app: self.app.upgrade()?, shared: self.shared.clone() })
    }

    async fn has_read(&self, place: Place, urgency: Urgency) -> bool {
        let Some(bot) = self.bot() else { return true };
        bot.read_missed(place, urgency).await.is_ok()
    }
}

#[async_trait]
impl Frontend for ChatFrontend {
    fn notify(&self, channel: ChannelId) {
        if let Some(bot) = self.bot() {
            bot.wake_sender(channel);
        }
    }

    fn start_afresh(&self, channel: ChannelId) {
        if let Some(bot) = self.bot() {
            bot.live_board(channel).want_new_message();
            bot.unpause_sender(channel);
            bot.wake_sender(channel);
        }
    }

    async fn catch_up(&self, place: Place) -> Reach {
        let reach = match self.shared.platform.catch_up(place).await {
            Err(Failure::Unavailable(_) | Failure::Busy) => Reach::Unknown,
            Err(Failure::Forbidden) => Reach::Denied,
            Err(Failure::ChannelGone) => {
                self.bot().inspect(|bot| bot.handle_event(Event::ChannelGone(place.channel)));
                Reach::Denied
            }
            // Any other refusal still shows that the platform is reachable.
            Ok(()) | Err(_) if self.has_read(place, Urgency::High).await => Reach::Heard,
            Ok(()) | Err(_) => Reach::Unknown,
        };
        self.shared.arrivals.wait_for(place.channel).await;
        reach
    }

    async fn read_missed(&self, place: Place) -> bool {
        self.has_read(place, Urgency::Low).await
    }

    async fn is_in_server(&self, server: ServerId) -> Option<bool> {
        self.shared.platform.is_in_server(server).await.ok()
    }

    async fn has_left(&self, server: ServerId, person: PersonId) -> bool {
        self.shared.platform.is_member(server, person).await == Ok(false)
    }

    async fn visible(
        &self,
        server: ServerId,
        person: PersonId,
        channels: &[ChannelId],
    ) -> Option<Vec<ChannelId>> {
        let visible = self.shared.platform.visible(server, person, channels).await;
        visible.inspect_err(|it| tracing::warn!("Who sees which channel is unknown: {it}")).ok()
    }

    async fn may_write(&self, place: Place, person: PersonId) -> Option<bool> {
        let writers = self.shared.platform.writers(place, &[person], Urgency::High).await;
        writers.ok().map(|writers| writers.contains(&person))
    }

    async fn open_thread(&self, channel: ChannelId, game: &NewGame) -> Option<ChannelId> {
        let language = game.terms.language;
        let title = narrator::game_name(language, game.terms.variant.game());
        let name = show::thread_name(language, game.terms.variant.game(), &game.seats);
        let players = Seat::ALL.into_iter().filter_map(|seat| game.seats[seat].person_id());
        let people = players.chain(game.opened_by).collect();
        let thread = self.shared.open_thread(channel, &name, &title, people).await.ok()?;
        if let Some((bot, opening)) = self.bot().zip(invitation::thread_opening(game)) {
            // The game can do without it.
            let _ = bot.post(thread, opening, "opening").await;
        }
        Some(thread)
    }

    fn villager_lines(&self, language: Language, cue: &Cue) -> Vec<VillagerLine> {
        narrator::villagers::lines(language, cue)
    }
}
