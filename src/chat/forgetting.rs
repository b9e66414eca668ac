//! Forgetting a person: in the games, then in the bot's messages, then in what the platform keeps.

use std::time::Duration;

use futures_util::future::join_all;

use super::Bot;
use crate::host::StoreError;
use crate::ids::{PersonId, ServerId};
use crate::platform::Failure;

/// How long the messages that are written again without the person are waited for.
const PATIENCE: Duration = Duration::from_secs(5);

impl Bot {
    /// What `/forget-me` does. If it fails part way, the next start finishes it.
    pub async fn forget(&self, server: ServerId, person: PersonId) -> Result<(), Failure> {
        let (senders, channels) = (&self.shared.senders, self.host.forget(server, person).await?);
        // The platform may delete what still names the person, and a corrected board is better.
        let rewritten = channels.into_iter().map(async |channel| {
            self.unpause_sender(channel);
            senders.wait_for_posts(channel, PATIENCE).await;
            senders.wait_for_background(channel, PATIENCE).await;
        });
        join_all(rewritten).await;
        self.shared.platform.forget(server, person).await?;
        // They may have acted during the wait.
        self.host.forget(server, person).await?;
        Ok(self.host.forgotten(server, person).await?)
    }

    pub(super) async fn resume_forgetting(&self) -> Result<(), StoreError> {
        for (server, person) in self.host.being_forgotten().await? {
            let bot = self.clone();
            self.host.tasks().spawn(async move {
                if let Err(failure) = bot.forget(server, person).await {
                    tracing::warn!("Forgetting someone goes on at the next start: {failure}");
                }
            });
        }
        Ok(())
    }
}
