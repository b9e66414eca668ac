//! Removing what is no longer wanted: of a deleted channel, or just old.

use std::sync::Arc;
use std::time::Duration;

use super::{Host, Result, Transaction};
use crate::club::tournament::Tournament;
use crate::ids::ChannelId;
use crate::record::Termination;

/// Longer than a platform may take to deliver an event again.
const KEEP_EVENT_IDS: Duration = Duration::from_secs(20 * 60);
/// An expired challenge is kept a while, so that a late tap is told what became of it.
const KEEP_EXPIRED_CHALLENGES: Duration = Duration::from_secs(86_400);
const KEEP_STUDIES: Duration = Duration::from_secs(30 * 86_400);

impl Host {
    /// Ends all that went on in a deleted channel, and in its threads.
    pub async fn channel_deleted(self: &Arc<Self>, channel: ChannelId) -> Result<()> {
        self.write(move |tx| tx.close_channel(channel)).await
    }
}

impl Transaction<'_> {
    pub fn delete_expired(&self) -> Result<()> {
        self.db.forget_handled_before(self.now - KEEP_EVENT_IDS)?;
        self.db.delete_studies_opened_before(self.now - KEEP_STUDIES)?;
        Ok(self.db.delete_challenges_expired_by(self.now - KEEP_EXPIRED_CHALLENGES)?)
    }

    fn close_channel(&self, channel: ChannelId) -> Result<()> {
        for mut tournament in self.db.live_tournaments(channel)? {
            self.try_update_tournament(&mut tournament, Tournament::cancel)?;
        }
        for mut table in self.db.running_under(channel)? {
            self.update_table(&mut table, |it| it.call_off(Termination::Abandoned, self.now))?;
            self.db.clear_outbox(table.place.channel)?;
        }
        if let Some(mut tournament) = self.db.tournament_in_thread(channel)? {
            self.update_tournament(&mut tournament, |it| it.thread_gone(channel, self.now))?;
        }
        self.close_daily_channel(channel)?;
        self.db.drop_allowed_channel(channel)?;
        Ok(self.db.clear_outbox(channel)?)
    }
}
