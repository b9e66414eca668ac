//! Leaving and rejoining a server, erasing one that the bot has left, and deleted channels.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::Result;
use crate::app::{App, Transaction};
use crate::ids::{ChannelId, ServerId};
use crate::place::{Place, ServerScope};
use crate::store::Deadline;
use crate::time::Interval;

/// A server's games are kept this long after it removes the bot, in case that was a mistake.
pub(super) const KEEP_AFTER_REMOVAL: Duration = Duration::from_secs(30 * 86_400);

impl App {
    /// Records that the bot is in a server, or has been removed from it.
    pub async fn set_in_server(self: &Arc<Self>, server: ServerId, present: bool) -> Result<()> {
        // Every request calls this, so check with a read and write only on a change.
        if self.read(move |db| Ok(db.is_removed_from(server)?)).await? != present {
            return Ok(());
        }
        if !present {
            return self.write(move |tx| tx.leave_server(server)).await;
        }
        let places = self.write(move |tx| tx.return_to_server(server)).await?;
        places.iter().for_each(|place| self.frontend.start_afresh(place.channel));
        self.read_missed_messages(places);
        Ok(())
    }

    /// Finds the servers in scope that removed the bot, or took it back, while it was offline.
    pub async fn sync_servers(
        self: &Arc<Self>,
        scope: ServerScope,
        present: HashSet<ServerId>,
    ) -> Result<()> {
        for (server, was_present) in self.read_slowly(|db| Ok(db.servers()?)).await? {
            if scope.contains(server) && present.contains(&server) != was_present {
                self.set_in_server(server, !was_present).await?;
            }
        }
        Ok(())
    }

    /// Asks the platform first, since the bot may have missed the event that added it back.
    async fn erase_if_removed(self: &Arc<Self>, server: ServerId) -> Result<()> {
        match self.frontend.is_in_server(server).await {
            Some(true) => self.set_in_server(server, true).await,
            Some(false) => {
                while !self.is_stopping() && !self.write(move |tx| tx.erase_some(server)).await? {}
                Ok(())
            }
            None => Ok(()),
        }
    }

    /// Ends all that went on in a deleted channel, and in its threads.
    pub async fn channel_deleted(self: &Arc<Self>, channel: ChannelId) -> Result<()> {
        self.write(move |tx| {
            tx.on_channel_deleted(channel)?;
            Ok(tx.db.clear_outbox(channel)?)
        })
        .await
    }
}

impl Transaction<'_> {
    pub fn fire_erasure(&self, server: ServerId) -> Result<()> {
        self.check_later(Deadline::Erasure(server), move |app| async move {
            app.erase_if_removed(server).await
        })
    }

    fn leave_server(&self, server: ServerId) -> Result<()> {
        if self.db.is_removed_from(server)? || !self.db.has_server(server)? {
            return Ok(());
        }
        self.stop_clocks_in(server)?;
        self.schedule(Deadline::Erasure(server), Some(self.now + KEEP_AFTER_REMOVAL))
    }

    /// Cancels the erasure and queues new boards. Returns the places of the running games.
    fn return_to_server(&self, server: ServerId) -> Result<Vec<Place>> {
        let Some(erasure) = self.db.deadline(Deadline::Erasure(server))? else {
            return Ok(Vec::new());
        };
        self.schedule(Deadline::Erasure(server), None)?;
        self.on_server_returned(
            server,
            Interval { from: erasure - KEEP_AFTER_REMOVAL, until: self.now },
        )?;
        self.stop_clocks_in(server)?;
        let running = self.db.running_in_server(server)?;
        running.iter().try_for_each(|&(id, _)| self.db.queue_board(id))?;
        Ok(running.into_iter().map(|(_, place)| place).collect())
    }

    fn stop_clocks_in(&self, server: ServerId) -> Result<()> {
        for (id, _) in self.db.running_in_server(server)? {
            if let Some(mut table) = self.db.table(id)? {
                self.pause_clock(&mut table, self.now)?;
            }
        }
        Ok(())
    }

    /// True once nothing is left, or the erasure has been called off.
    fn erase_some(&self, server: ServerId) -> Result<bool> {
        let is_done = !self.db.is_removed_from(server)? || self.db.erase_some(server)?;
        if is_done {
            self.schedule(Deadline::Erasure(server), None)?;
        }
        Ok(is_done)
    }
}
