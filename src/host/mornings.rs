//! Queueing each server's daily post when its morning comes.
//!
//! All servers share one deadline, which queues a few posts a second, so that daily posts never
//! delay a game's clock.

use std::time::Duration;

use super::deadlines::POSTPONE_BY;
use super::{Result, Transaction};
use crate::club::daily::Day;
use crate::club::settings::Settings;
use crate::ids::{ChannelId, ServerId};
use crate::store::Deadline;
use crate::time::Outage;

/// Each takes two requests, so this is a fifth of what Discord allows.
const SERVERS_IN_A_STEP: usize = 5;
const BETWEEN_STEPS: Duration = Duration::from_secs(1);

impl Transaction<'_> {
    pub(super) fn fire_mornings(&self) -> Result<()> {
        let next = self.db.next_mornings(SERVERS_IN_A_STEP)?;
        for (_, server) in next.into_iter().take_while(|&(due, _)| due <= self.now) {
            let (settings, today) = (self.db.settings(server)?, self.db.today(server, self.now)?);
            if self.db.is_removed_from(server)? {
                self.set_next_morning(server, &settings, today)?;
            } else if self.is_cut_off(server)? {
                self.db.set_morning(server, Some(self.now + POSTPONE_BY))?;
            } else {
                self.post_if_morning(server, &settings, today)?;
                self.set_next_morning(server, &settings, today)?;
            }
        }
        self.schedule_mornings()
    }

    /// Saves settings whose zone or daily channel may have changed.
    pub(super) fn update_settings(&self, server: ServerId, settings: &Settings) -> Result<()> {
        let (old, old_today) = (self.db.settings(server)?, self.db.today(server, self.now)?);
        self.db.save_settings(server, settings)?;
        let zone = &settings.time_zone;
        if (old.daily, &old.time_zone) == (settings.daily, zone) {
            return Ok(());
        }
        self.db.keep_latest_day(server)?;
        let today = self.db.today(server, self.now)?;
        if old.time_zone != *zone {
            // These days may have been cut short, or left out.
            let from = old_today.min(today).start(zone);
            let days = Outage { from, until: today.next().start(zone) };
            self.db.add_absence(Some(server), days)?;
        }
        if settings.daily.is_none() {
            self.db.cancel_daily_posts(server)?;
        } else if today <= old_today {
            self.post_if_morning(server, settings, today)?;
        }
        self.set_next_morning(server, settings, today)?;
        self.schedule_mornings()
    }

    /// Queues today's post whatever the hour, unless one stands or is on its way.
    pub(super) fn post_daily_now(&self, server: ServerId, settings: &Settings) -> Result<()> {
        let today = self.db.today(server, self.now)?;
        self.db.remove_failed_daily_post(server, today)?;
        self.queue_daily_post(server, settings, today)
    }

    /// Turns the post off if this was its channel.
    pub(super) fn close_daily_channel(&self, channel: ChannelId) -> Result<()> {
        if let Some(server) = self.db.server_posting_in(channel)? {
            self.db.daily_posts_deleted(server, channel)?;
            self.update_settings(server, &Settings { daily: None, ..self.db.settings(server)? })?;
        }
        // It may have been the channel until lately.
        while let Some(post) = self.db.pending_daily_post(channel)? {
            self.db.daily_posts_deleted(post.server, channel)?;
        }
        Ok(())
    }

    pub(super) fn queue_daily_edit(&self, server: ServerId, day: Day) -> Result<()> {
        if let Some(channel) = self.db.queue_daily_edit(server, day)? {
            self.notify(channel);
        }
        Ok(())
    }

    fn post_if_morning(&self, server: ServerId, settings: &Settings, today: Day) -> Result<()> {
        if self.now < today.morning(&settings.time_zone) {
            return Ok(());
        }
        self.queue_daily_post(server, settings, today)
    }

    fn queue_daily_post(&self, server: ServerId, settings: &Settings, day: Day) -> Result<()> {
        let Some(mut to) = settings.daily else { return Ok(()) };
        to.language = settings.language.unwrap_or(to.language);
        self.notify(to.channel);
        Ok(self.db.add_daily_post(server, day, to)?)
    }

    fn set_next_morning(&self, server: ServerId, settings: &Settings, today: Day) -> Result<()> {
        let mornings = [today, today.next()].map(|day| day.morning(&settings.time_zone));
        let due = mornings.into_iter().find(|&at| at > self.now);
        Ok(self.db.set_morning(server, settings.daily.and(due))?)
    }

    fn schedule_mornings(&self) -> Result<()> {
        let next = self.db.next_mornings(1)?.pop();
        self.schedule(Deadline::Mornings, next.map(|(due, _)| due.max(self.now + BETWEEN_STEPS)))
    }
}
