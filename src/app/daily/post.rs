//! Each server's daily post: queueing it when its morning comes, and keeping its score up to date.
//!
//! All servers share one deadline, which queues a few posts a second, so that daily posts never
//! delay a game's clock.

use std::sync::Arc;
use std::time::Duration;

use crate::app::timers::POSTPONE_BY;
use crate::app::{Api, App, Result, Transaction};
use crate::club::daily::{DailyScore, Day};
use crate::club::settings::zone::Zone;
use crate::club::settings::{DailyChannel, Settings};
use crate::ids::{ChannelId, MessageId, ServerId};
pub use crate::store::DailyPost;
use crate::store::{Db, Deadline};
use crate::time::{Interval, Timestamp};

const BETWEEN_SCORES: Duration = Duration::from_secs(15);
/// A post takes two requests, so this uses a fifth of Discord's limit per second.
const SERVERS_IN_A_STEP: usize = 5;
const BETWEEN_STEPS: Duration = Duration::from_secs(1);

impl Api {
    pub async fn todays_post(&self) -> Result<Option<DailyPost>> {
        let today = self.today().await?;
        self.read(move |db, actor| Ok(db.daily_post(actor.server(), today)?)).await
    }
}

impl App {
    /// The score to show in a post. `None` if the day is over and it was never posted.
    pub async fn daily_score(&self, post: DailyPost) -> Result<Option<DailyScore>> {
        let now = self.now();
        self.read_slowly(move |db| {
            let is_wanted = post.message.is_some() || post.day == db.today(post.server, now)?;
            Ok(is_wanted.then(|| db.daily_score(post.server, post.day)).transpose()?)
        })
        .await
    }

    pub async fn had_daily(&self, server: ServerId, day: Day) -> Result<bool> {
        self.read(move |db| Ok(db.had_daily(server, day)?)).await
    }

    /// Notes it if today's post is among these. It is posted again only when someone asks.
    pub(in crate::app) async fn daily_post_deleted(
        self: &Arc<Self>,
        channel: ChannelId,
        messages: Vec<MessageId>,
    ) -> Result<()> {
        let now = self.now();
        let todays = self.read(move |db| {
            let Some(server) = db.server_posting_in(channel)? else { return Ok(None) };
            Ok(db.daily_post(server, db.today(server, now)?)?)
        });
        match todays.await?.filter(|it| it.message.is_some_and(|id| messages.contains(&id))) {
            Some(post) => self.daily_post_done(post, None).await,
            None => Ok(()),
        }
    }

    pub async fn end_of_day(&self, server: ServerId, day: Day) -> Result<Timestamp> {
        self.read(move |db| Ok(day.next().start(&db.settings(server)?.time_zone))).await
    }

    /// Records that this version of the post is in `message`, or with `None` gives up on it.
    pub async fn daily_post_done(
        self: &Arc<Self>,
        post: DailyPost,
        message: Option<MessageId>,
    ) -> Result<()> {
        self.write(move |tx| Ok(tx.db.daily_post_shown(post, message, tx.now)?)).await
    }
}

impl Transaction<'_> {
    pub fn fire_mornings(&self) -> Result<()> {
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

    /// Makes the posts that an outage has put off due now. Any other that is due soon keeps its hour,
    /// since [`fire_mornings`](Self::fire_mornings) checks that.
    pub fn hurry_mornings(&self) -> Result<()> {
        if self.db.hurry_mornings(self.now, self.now + POSTPONE_BY)? {
            self.schedule(Deadline::Mornings, Some(self.now))?;
        }
        Ok(())
    }

    /// Saves settings, and reschedules the daily post if the zone or its channel has changed.
    pub fn save_settings_and_reschedule(
        &self,
        server: ServerId,
        settings: &Settings,
    ) -> Result<()> {
        let (old, old_today) = (self.db.settings(server)?, self.db.today(server, self.now)?);
        self.db.save_settings(server, settings)?;
        let zone = &settings.time_zone;
        if (old.daily, &old.time_zone) == (settings.daily, zone) {
            return Ok(());
        }
        self.db.keep_latest_day(server)?;
        let today = self.db.today(server, self.now)?;
        if old.time_zone != *zone {
            // A new zone may shorten or skip a day, so these days must not break a streak.
            let from = old_today.min(today).start(zone);
            let days = Interval { from, until: today.next().start(zone) };
            self.db.excuse(Some(server), days)?;
        }
        if settings.daily.is_none() {
            self.db.cancel_daily_posts(server)?;
        } else if today <= old_today {
            self.post_if_morning(server, settings, today)?;
        }
        self.set_next_morning(server, settings, today)?;
        self.schedule_mornings()
    }

    /// Queues today's post whatever the hour, unless it is already posted or queued.
    pub fn post_daily_now(&self, server: ServerId, settings: &Settings) -> Result<()> {
        let today = self.db.today(server, self.now)?;
        if let Some(to) = daily_channel(settings)
            && let Some(channel) = self.db.renew_daily_post(server, today, to)?
        {
            self.notify(channel);
        }
        self.queue_daily_post(server, settings, today)
    }

    /// Turns the daily post off if it goes to this deleted channel.
    pub fn close_daily_channel(&self, channel: ChannelId) -> Result<()> {
        if let Some(server) = self.db.server_posting_in(channel)? {
            self.db.daily_posts_deleted(server, channel)?;
            self.save_settings_and_reschedule(
                server,
                &Settings { daily: None, ..self.db.settings(server)? },
            )?;
        }
        // Posts may still be queued here from before the daily channel was changed.
        while let Some(post) = self.db.pending_daily_post(channel)? {
            self.db.daily_posts_deleted(post.server, channel)?;
        }
        Ok(())
    }

    /// Rewinds the daily schedule after the system clock was set back to `now`.
    pub fn set_days_back(&self, now: Timestamp) -> Result<()> {
        self.db.set_calendar_back(now, Day::from(Zone::default().local(now).date()).next())?;
        self.schedule(Deadline::Mornings, Some(now))
    }

    pub fn queue_daily_edit(&self, server: ServerId, day: Day) -> Result<()> {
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
        let Some(to) = daily_channel(settings) else { return Ok(()) };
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

fn daily_channel(settings: &Settings) -> Option<DailyChannel> {
    settings
        .daily
        .map(|to| DailyChannel { language: settings.language.unwrap_or(to.language), ..to })
}

/// The post or the edit that a channel is owed, and when it may be sent.
pub(in crate::app) fn next(db: &Db, channel: ChannelId) -> Result<Option<(DailyPost, Timestamp)>> {
    let allowed_at =
        |post: DailyPost| post.edited_at.map_or(Timestamp::default(), |at| at + BETWEEN_SCORES);
    Ok(db.pending_daily_post(channel)?.map(|post| (post, allowed_at(post))))
}
