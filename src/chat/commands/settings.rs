//! `/settings` for a server and `/prefs` for a person. Each shows what now holds.

use crate::chat::context::CommandContext;
use crate::chat::refusal::{Result, refuse};
use crate::chat::show;
use crate::club::settings::{Prefs, Settings};
use crate::narrator;
use crate::platform::{Answer, Interaction, Message};
use crate::words::{Language, say};

fn on_or_off(language: Language, on: bool) -> String {
    if on { say!(language, "switch-on") } else { say!(language, "switch-off") }
}

fn choose_channels(asked: &Interaction, settings: &mut Settings) -> Result<()> {
    let channels = &mut settings.channels;
    match asked.switch("everywhere") {
        Some(true) => channels.clear(),
        Some(false) if channels.is_empty() && asked.channel("allow").is_none() => {
            return Err(refuse!("no-channels-listed"));
        }
        _ => {}
    }
    channels.extend(asked.channel("allow").filter(|channel| !channels.contains(channel)));
    if let Some(channel) = asked.channel("disallow") {
        channels.retain(|&allowed| allowed != channel);
        // An empty list allows every channel, which is the opposite of what was asked.
        if channels.is_empty() {
            return Err(refuse!("no-channels-listed"));
        }
    }
    if channels.len() > Settings::MOST_CHANNELS {
        return Err(refuse!("no-many-channels", most = Settings::MOST_CHANNELS));
    }
    Ok(())
}

pub async fn settings(ctx: &CommandContext) -> Result<Answer> {
    let settings = ctx.write(|tx, asked| {
        let old = tx.db.settings(asked.place.server)?;
        let language = asked.choice("language", |id| {
            if id == "auto" { Some(None) } else { Language::from_id(id).map(Some) }
        })?;
        let mut settings = Settings {
            language: language.unwrap_or(old.language),
            game: asked.game(tx.db)?,
            threads: asked.switch("threads").unwrap_or(old.threads),
            predictions: asked.switch("predictions").unwrap_or(old.predictions),
            elder: asked.switch("old-villager").unwrap_or(old.elder),
            ..old
        };
        choose_channels(asked, &mut settings)?;
        tx.db.save_settings(asked.place.server, &settings)?;
        Ok(settings)
    });
    let (settings, language) = (settings.await?, ctx.language);
    let channels = match &settings.channels[..] {
        [] => say!(language, "settings-everywhere"),
        channels => {
            show::some_of(language, channels.iter().copied().map(show::link), channels.len())
        }
    };
    Ok(Answer::Private(Message::new(say!(
        language,
        "settings-shown",
        tongue =
            say!(language, &format!("choice-{}", settings.language.map_or("auto", Language::id))),
        game = narrator::game_name(language, settings.game),
        channels = channels,
        threads = on_or_off(language, settings.threads),
        predictions = on_or_off(language, settings.predictions),
        elder = on_or_off(language, settings.elder),
    ))))
}

pub async fn prefs(ctx: &CommandContext) -> Result<Answer> {
    let prefs = ctx.write(|tx, asked| {
        let (server, person) = (asked.place.server, asked.player());
        let old = tx.db.prefs(server, person.id)?;
        let prefs = Prefs {
            pings: asked.switch("pings").unwrap_or(old.pings),
            text_board: asked.switch("text-board").unwrap_or(old.text_board),
            high_contrast: asked.switch("high-contrast").unwrap_or(old.high_contrast),
            challenges: asked.switch("challenges").unwrap_or(old.challenges),
        };
        if prefs != old {
            tx.db.save_prefs(server, &person, prefs)?;
            tx.db.running_with(server, person.id)?.iter().try_for_each(|table| tx.redraw(table))?;
        }
        Ok(prefs)
    });
    let (prefs, language) = (prefs.await?, ctx.language);
    Ok(Answer::Private(Message::new(say!(
        language,
        "prefs-shown",
        pings = on_or_off(language, prefs.pings),
        text = on_or_off(language, prefs.text_board),
        contrast = on_or_off(language, prefs.high_contrast),
        challenges = on_or_off(language, prefs.challenges),
    ))))
}
