//! The bot's state, which every handler shares.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;

use super::arrivals::Arrivals;
use super::event_queues::EventQueues;
use super::privacy_url::PrivacyUrl;
use super::recent_ids::RecentIds;
use super::replies::RecentReplies;
use super::sender::Senders;
use crate::app::{self, App};
use crate::ids::{ChannelId, PersonId};
use crate::platform::{Failure, Metric, Person, Platform};
use crate::table::Participant;

/// Whatever is unsent after this long stays in the outbox for the next start.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// The bot. A platform hands it interactions and events, and it answers through that platform.
#[derive(Clone)]
pub struct Bot {
    pub(super) app: Arc<App>,
    pub(super) shared: Arc<Shared>,
}

pub(super) struct Shared {
    pub(super) platform: Arc<dyn Platform>,
    pub(super) senders: Senders,
    pub(super) events: EventQueues,
    pub(super) replies: RecentReplies,
    pub(super) arrivals: Arc<Arrivals>,
    pub(super) recent_ids: Mutex<RecentIds>,
    pub(super) privacy_url: Option<PrivacyUrl>,
}

impl From<&Person> for Participant {
    fn from(person: &Person) -> Self {
        Self::new(person.id, person.name.clone())
    }
}

/// Reports an app error to the platform that called the bot.
impl From<app::Error> for Failure {
    fn from(error: app::Error) -> Self {
        Self::Unavailable(format!("{error:?}"))
    }
}

impl Bot {
    /// Returns once no task is running and no deadline is due.
    pub async fn wait_until_idle(&self) {
        self.app.wait_until_idle().await;
    }

    /// Takes nothing new, sends what it can of the outbox, and closes the database.
    pub async fn shutdown(&self) {
        self.app.stop();
        let _ = tokio::time::timeout(SHUTDOWN_TIMEOUT, self.app.tasks().wait()).await;
        self.app.close().await;
    }

    /// Fails, with the cause, unless players can reach the bot and it can save their moves.
    pub async fn check_health(&self) -> Result<(), String> {
        match self.app.storage_fault().await {
            Some(fault) => Err(fault.to_string()),
            None if self.app.is_online() => Ok(()),
            None => Err("players are out of reach".to_owned()),
        }
    }

    pub async fn metrics(&self) -> Vec<Metric> {
        let (senders, running) = (&self.shared.senders, self.app.running_game_count().await);
        let (boards, stuck) = (senders.boards_posted(), senders.stuck_channels());
        let tasks = self.app.tasks().len() as u64;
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

impl Shared {
    /// Opens a thread and adds these people, whose lists of channels then show it.
    /// Uses `fallback` if the server's moderation blocks `name`, which holds people's names.
    pub async fn open_thread(
        &self,
        channel: ChannelId,
        name: &str,
        fallback: &str,
        people: BTreeSet<PersonId>,
    ) -> Result<ChannelId, Failure> {
        let thread = match self.platform.open_thread(channel, name).await {
            Err(Failure::Blocked) => self.platform.open_thread(channel, fallback).await,
            thread => thread,
        }?;
        // Ignore failures: anyone who is not added can still follow the link.
        join_all(people.into_iter().map(|it| self.platform.add_to_thread(thread, it))).await;
        Ok(thread)
    }
}
