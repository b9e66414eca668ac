//! Removing what is no longer wanted: of a deleted channel, of a person, or just old.

use std::sync::Arc;
use std::time::Duration;

use super::{Api, Host, Result, Transaction};
use crate::club::tournament::Tournament;
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::place::Needs;
use crate::record::Termination;

/// Longer than a platform may take to deliver an event again.
const KEEP_EVENT_IDS: Duration = Duration::from_secs(20 * 60);
/// An expired challenge is kept a while, so that a late tap is told what became of it.
const KEEP_EXPIRED_CHALLENGES: Duration = Duration::from_secs(86_400);
const KEEP_STUDIES: Duration = Duration::from_secs(30 * 86_400);
/// How many of a forgotten person's latest boards are drawn again without them.
const BOARDS_REDRAWN: usize = 20;

impl Host {
    /// Ends all that went on in a deleted channel, and in its threads.
    pub async fn channel_deleted(self: &Arc<Self>, channel: ChannelId) -> Result<()> {
        self.write(move |tx| tx.close_channel(channel)).await
    }

    /// As if the person had asked to be forgotten.
    pub async fn forget(self: &Arc<Self>, server: ServerId, person: PersonId) -> Result<()> {
        self.write(move |tx| tx.forget(server, person)).await
    }
}

impl Api {
    /// Resigns the actor's games and tournaments in this server, and removes what is kept of them.
    pub async fn forget_me(&self) -> Result<()> {
        self.write(Needs::Nothing, |tx, actor| tx.forget(actor.server(), actor.id())).await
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

    fn forget(&self, server: ServerId, person: PersonId) -> Result<()> {
        for mut tournament in self.db.tournaments_with(server, person)? {
            self.update_tournament(&mut tournament, |it| _ = it.withdraw(person, self.now))?;
            // Even where it is too late to withdraw, its picture must be drawn again without them.
            self.db.queue_tournament_edit(tournament.id)?;
        }
        for mut table in self.db.running_with(server, person)? {
            if let Some(seat) = table.seat_of(person) {
                self.update_table(&mut table, |table| table.resign(seat, self.now))?;
            }
        }
        for day in self.db.days_solved(server, person)? {
            self.queue_daily_edit(server, day)?;
        }
        let shown_at = self.db.tables_showing(server, person)?;
        self.db.forget(server, person)?;
        for id in shown_at.into_iter().take(BOARDS_REDRAWN) {
            if let Some(table) = self.db.table(id)? {
                self.schedule_table(&table)?;
                self.queue_edit(&table)?;
            }
        }
        Ok(())
    }
}
