//! Commands in, worded replies out, for any platform.

mod commands;
mod context;
mod events;
mod options;
mod press;
mod recent_ids;
mod refusal;
mod routing;
mod sender;
mod show;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

pub use self::commands::commands;
use self::events::Queues;
use self::recent_ids::RecentIds;
use self::sender::Senders;
pub use self::show::replay::Replay;
use crate::host::{Host, lock};
use crate::platform::{Event, Interaction, InteractionKind, Platform, Responder};
use crate::store::{self, Store};
use crate::time::TimeSource;

/// What is not sent by then is still owed, and the next start sends it.
const TIME_TO_FINISH: Duration = Duration::from_secs(5);

/// The bot. A platform hands it what happens, and it answers through that platform.
#[derive(Clone)]
pub struct Bot {
    host: Arc<Host>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    senders: Senders,
    queues: Queues,
    seen: Mutex<RecentIds>,
}

impl Bot {
    pub async fn start(
        store: Store,
        platform: Arc<dyn Platform>,
        time: TimeSource,
    ) -> store::Result<Self> {
        let shared = Arc::<Shared>::default();
        let host = Arc::new_cyclic(|host: &Weak<Host>| {
            let (host, shared) = (host.clone(), shared.clone());
            Host::new(store, platform, time, move |channel| {
                if let Some(host) = host.upgrade() {
                    Self { host, shared: shared.clone() }.send_owed(channel);
                }
            })
        });
        let bot = Self { host, shared };
        for channel in bot.host.start().await? {
            bot.shared.senders.doubt(channel);
            bot.send_owed(channel);
        }
        Ok(bot)
    }

    /// Answers an interaction, once however often it arrives.
    pub fn handle_interaction(&self, interaction: Interaction, responder: Arc<dyn Responder>) {
        if !lock(&self.shared.seen).is_new(interaction.id) || self.host.is_stopping() {
            return;
        }
        if !matches!(interaction.act, InteractionKind::Autocomplete { .. })
            && interaction.lacks().is_empty()
        {
            self.try_again(interaction.place.channel);
        }
        self.host
            .tasks
            .spawn(context::CommandContext::new(self.clone(), interaction, responder).attend());
    }

    /// Takes in an event. Those of one channel are dealt with in the order of these calls.
    pub fn handle_event(&self, event: Event) {
        if !self.host.is_stopping() {
            self.take_in(event);
        }
    }

    /// Returns once nothing is left that could be done now.
    pub async fn wait_until_idle(&self) {
        self.host.wait_until_idle().await;
    }

    /// Takes nothing new, sends what it can of what is committed, and closes the database.
    pub async fn shutdown(&self) {
        self.host.stop();
        let _ = tokio::time::timeout(TIME_TO_FINISH, self.host.tasks.idle()).await;
        self.host.store.close().await;
    }

    /// Whether players can reach the bot, and it can keep their moves.
    pub async fn is_healthy(&self) -> bool {
        self.host.is_online() && self.host.can_save().await
    }

    /// Metrics: each one's name, what it counts, and its value.
    pub async fn metrics(&self) -> Vec<(&'static str, &'static str, u64)> {
        let running = self.host.store.read(|db| db.running_count()).await;
        let (boards, stuck) = self.shared.senders.figures();
        let mut figures = vec![
            ("cunkou_boards_posted_total", "Boards posted since the start.", boards),
            ("cunkou_channels_stuck", "Channels in which the last post failed.", stuck),
            ("cunkou_tasks", "Acts, posts and searches in hand.", self.host.tasks.count() as u64),
        ];
        figures.extend(running.map(|count| ("cunkou_games_running", "Games being played.", count)));
        figures
    }
}
