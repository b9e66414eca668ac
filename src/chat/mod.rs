//! Reads what people do, calls the host, and words the outcome. It works on any platform.

mod arrivals;
mod commands;
mod context;
mod error;
mod events;
mod forgetting;
mod frontend;
mod missed_messages;
mod press;
mod pressed_board;
mod privacy_url;
mod recent_ids;
mod replies;
mod routing;
mod sender;
mod show;
#[cfg(test)]
mod tests;
mod typed_acts;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use self::arrivals::Arrivals;
pub use self::commands::commands;
use self::context::CommandContext;
use self::events::EventQueues;
use self::frontend::ChatFrontend;
pub use self::privacy_url::PrivacyUrl;
use self::recent_ids::RecentIds;
use self::replies::RecentReplies;
use self::sender::Senders;
pub use self::show::replay::Replay;
use crate::host::{self, Host, StoreError};
pub use crate::narrator::read_house_rules;
use crate::platform::{Failure, Interaction, Metric, Person, Platform, Responder};
use crate::sync::lock;
use crate::table::Participant;

/// What is not sent by then stays in the outbox, and the next start sends it.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// The bot. A platform hands it interactions and events, and it answers through that platform.
#[derive(Clone)]
pub struct Bot {
    host: Arc<Host>,
    shared: Arc<Shared>,
}

struct Shared {
    platform: Arc<dyn Platform>,
    senders: Senders,
    events: EventQueues,
    replies: RecentReplies,
    arrivals: Arc<Arrivals>,
    recent_ids: Mutex<RecentIds>,
    privacy_url: Option<PrivacyUrl>,
}

impl Bot {
    pub async fn start(
        setup: host::Setup,
        platform: Arc<dyn Platform>,
        privacy_url: Option<PrivacyUrl>,
    ) -> Result<Self, StoreError> {
        let shared = Arc::new(Shared {
            platform,
            senders: Senders::default(),
            events: EventQueues::default(),
            replies: RecentReplies::default(),
            arrivals: Arc::default(),
            recent_ids: Mutex::default(),
            privacy_url,
        });
        let host = Arc::new_cyclic(|host| {
            Host::new(setup, Arc::new(ChatFrontend { host: host.clone(), shared: shared.clone() }))
        });
        let bot = Self { host, shared };
        for channel in bot.host.start().await? {
            bot.shared.senders.mark_unconfirmed(channel);
            bot.wake_sender(channel);
        }
        bot.resume_forgetting().await?;
        Ok(bot)
    }

    /// Answers an interaction, once however often it arrives. False if it is left unanswered.
    pub fn handle_interaction(
        &self,
        interaction: Interaction,
        responder: Arc<dyn Responder>,
    ) -> bool {
        if !lock(&self.shared.recent_ids).insert(interaction.id) || self.host.is_stopping() {
            return false;
        }
        let ctx = CommandContext::new(self.clone(), interaction, responder);
        if !ctx.is_autocomplete() && ctx.actor().bot_lacks_for_boards().is_empty() {
            self.unpause_sender(ctx.actor().place.channel);
        }
        self.host.tasks().spawn(ctx.run());
        true
    }

    /// Returns once no task is running and no deadline is due.
    pub async fn wait_until_idle(&self) {
        self.host.wait_until_idle().await;
    }

    /// Takes nothing new, sends what it can of the outbox, and closes the database.
    pub async fn shutdown(&self) {
        self.host.stop();
        let _ = tokio::time::timeout(SHUTDOWN_TIMEOUT, self.host.tasks().wait()).await;
        self.host.close().await;
    }

    /// Fails, with the cause, unless players can reach the bot and it can save their moves.
    pub async fn check_health(&self) -> Result<(), String> {
        match self.host.storage_fault().await {
            Some(fault) => Err(fault.to_string()),
            None if self.host.is_online() => Ok(()),
            None => Err("players are out of reach".to_owned()),
        }
    }

    pub async fn metrics(&self) -> Vec<Metric> {
        let (senders, running) = (&self.shared.senders, self.host.running_game_count().await);
        let (boards, stuck) = (senders.boards_posted(), senders.stuck_channels());
        let tasks = self.host.tasks().len() as u64;
        let mut metrics = vec![
            Metric::new("cunkou_boards_posted_total", "Boards posted since the start.", boards),
            Metric::new("cunkou_channels_stuck", "Channels in which the last post failed.", stuck),
            Metric::new("cunkou_tasks", "Acts, posts and searches in hand.", tasks),
        ];
        metrics
            .extend(running.map(|n| Metric::new("cunkou_games_running", "Games being played.", n)));
        metrics
    }
}

impl From<&Person> for Participant {
    fn from(person: &Person) -> Self {
        Self::new(person.id, person.name.clone())
    }
}

/// How the host's failure looks to a platform that called the bot.
impl From<host::Error> for Failure {
    fn from(error: host::Error) -> Self {
        Self::Unavailable(format!("{error:?}"))
    }
}
