//! A server's settings and a person's preferences.

use super::{Refusal, Result};
use crate::app::Api;
use crate::club::settings::{Prefs, PrefsChange, Settings, SettingsChange};
use crate::place::Needs;

impl Api {
    /// Returns the new settings. Setting the daily channel also posts today's puzzle if needed.
    pub async fn change_settings(&self, change: SettingsChange) -> Result<Settings> {
        self.write(Needs::Manager, move |tx, actor| {
            let daily_channel = change.daily.flatten().map(|it| it.channel);
            let lacking = actor.bot_lacks_for_boards();
            if daily_channel == Some(actor.place.channel) && !lacking.is_empty() {
                return Err(Refusal::BotLacksPermissions(lacking).into());
            }
            let old = tx.db.settings(actor.server())?;
            let settings = old.clone().changed(change)?;
            tx.save_settings_and_reschedule(actor.server(), &settings)?;
            if settings.time_zone != old.time_zone {
                tx.move_series_to_zone(actor.server(), &settings.time_zone)?;
            }
            if settings.rules != old.rules {
                tx.move_series_to_rules(actor.server(), &settings)?;
            }
            if daily_channel.is_some() {
                tx.post_daily_now(actor.server(), &settings)?;
            }
            Ok(settings)
        })
        .await
    }

    /// Returns the new preferences, and redraws the running games that they affect.
    pub async fn change_prefs(&self, change: PrefsChange) -> Result<Prefs> {
        self.write(Needs::Nothing, move |tx, actor| {
            let old = tx.db.prefs(actor.server(), actor.id())?;
            let prefs = old.changed(change);
            if prefs != old {
                tx.db.save_prefs(actor.server(), &actor.person, prefs)?;
                let tables = tx.db.running_with(actor.server(), actor.id())?;
                tables.iter().try_for_each(|table| tx.queue_edit(table))?;
            }
            if prefs.figure != old.figure {
                let tables = tx.db.running_watched_by(actor.server(), actor.id())?;
                tables.iter().try_for_each(|table| tx.queue_edit(table))?;
            }
            Ok(prefs)
        })
        .await
    }
}
