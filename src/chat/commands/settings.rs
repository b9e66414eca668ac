//! `/settings`: a server's choices. It shows what now holds.

use std::time::Duration;

use super::arguments::{MessageChannel, arguments, choices};
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::chat::show::on_or_off;
use crate::club::daily::MORNING;
use crate::club::settings::{DailyChannel, Settings, SettingsChange};
use crate::club::zone::Zone;
use crate::ids::ChannelId;
use crate::narrator;
use crate::place::Needs;
use crate::platform::{Answer, ButtonStyle, Failure, Message, Urgency};
use crate::rich_text::{RichText, channel_link, lines, message_link};
use crate::rules::Game;
use crate::words::{Language, list, say};

/// How long the answer waits to say whether the daily puzzle was posted.
const POST_PATIENCE: Duration = Duration::from_secs(5);

/// `None` gives each table its challenger's language.
pub struct ServerLanguage(Option<Language>);

choices!(ServerLanguage {
    "auto" => ServerLanguage(None),
    "en" => ServerLanguage(Some(Language::English)),
    "zh-CN" => ServerLanguage(Some(Language::Simplified)),
    "zh-TW" => ServerLanguage(Some(Language::Traditional)),
});

/// Whether `/comment` works, besides replies and cries.
pub struct FreeComments(bool);

choices!(FreeComments { "free" => FreeComments(true), "replies" => FreeComments(false) });

arguments!(SettingsArgs {
    "language" => language: Option<ServerLanguage>,
    "game" => game: Option<Game>,
    "allow" => allow: Option<ChannelId>,
    "disallow" => disallow: Option<ChannelId>,
    "everywhere" => everywhere: Option<bool>,
    "threads" => threads: Option<bool>,
    "predictions" => predictions: Option<bool>,
    "old-villager" => elder: Option<bool>,
    "comments" => comments: Option<FreeComments>,
    "daily" => daily: Option<MessageChannel>,
    "time-zone" => time_zone: Option<Zone>,
});

pub async fn settings(ctx: &CommandContext, args: SettingsArgs) -> Result<Answer> {
    let daily = args.daily.map(|MessageChannel(channel)| channel);
    let change = SettingsChange {
        language: args.language.map(|ServerLanguage(language)| language),
        game: args.game,
        allow: args.allow,
        disallow: args.disallow,
        everywhere: args.everywhere,
        threads: args.threads,
        predictions: args.predictions,
        elder: args.elder,
        free_comments: args.comments.map(|FreeComments(are_free)| are_free),
        time_zone: args.time_zone,
        daily: daily.map(|channel| Some(DailyChannel { channel, language: ctx.language })),
    };
    if let Some(channel) = daily.filter(|_| ctx.actor().rights.allow(Needs::Manager)) {
        ctx.defer(true).await;
        check_access(ctx, channel).await?;
    }
    let settings = ctx.api.change_settings(change).await?;
    if let Some(channel) = daily {
        ctx.bot.shared.senders.wait_for_background(channel, POST_PATIENCE).await;
    }
    show_settings(ctx, &settings).await
}

pub async fn stop_daily(ctx: &CommandContext) -> Result<Answer> {
    let change = SettingsChange { daily: Some(None), ..SettingsChange::default() };
    show_settings(ctx, &ctx.api.change_settings(change).await?).await
}

/// Only a post shows whether the bot may write in another channel, but this shows that it may not.
async fn check_access(ctx: &CommandContext, channel: ChannelId) -> Result<()> {
    match ctx.platform().recent(channel, Urgency::High).await {
        Err(Failure::Forbidden | Failure::ChannelGone) => Err(Error::CannotPostIn(channel)),
        _ => Ok(()),
    }
}

/// Where the daily puzzle goes, and what became of today's.
async fn daily_status(ctx: &CommandContext, channel: ChannelId) -> String {
    let (language, time) = (ctx.language, MORNING.strftime("%H:%M").to_string());
    // The settings have been saved, so this must not fail.
    let post = ctx.api.todays_post().await.ok().flatten();
    let today = post.map(|post| match post.message {
        Some(message) => {
            let key = if post.channel == channel { "daily-is-up" } else { "daily-is-elsewhere" };
            say!(language, key, link = message_link(post.server, post.channel, message))
        }
        None if post.is_owed => say!(language, "daily-is-coming"),
        None => say!(language, "daily-is-not-up"),
    });
    let place = say!(language, "daily-posted-in", channel = channel_link(channel), time = time);
    lines([place].into_iter().chain(today))
}

async fn show_settings(ctx: &CommandContext, settings: &Settings) -> Result<Answer> {
    let (language, zone) = (ctx.language, &settings.time_zone);
    let daily = match settings.daily {
        Some(daily) => daily_status(ctx, daily.channel).await,
        None => say!(language, "daily-not-posted"),
    };
    let channels = match &settings.channels[..] {
        [] => say!(language, "settings-everywhere"),
        channels => list::commas(language, channels.iter().copied().map(channel_link)),
    };
    let has_comments = settings.allows_comments(ctx.actor().has_word_filter);
    let text = say!(
        language,
        "settings-shown",
        tongue =
            say!(language, &format!("choice-{}", settings.language.map_or("auto", Language::id))),
        game = narrator::game_name(language, settings.game),
        channels = channels,
        threads = on_or_off(language, settings.threads),
        predictions = on_or_off(language, settings.predictions),
        elder = on_or_off(language, settings.elder),
        comments = say!(language, if has_comments { "choice-free" } else { "choice-replies" }),
        zone = zone.name(),
        time = zone.local(ctx.now()).strftime("%H:%M").to_string(),
        daily = daily,
    );
    let stop = Press::StopDaily {}.button(say!(language, "button-stop-daily"), ButtonStyle::Plain);
    // Fifty links are too long as markup, but not as a platform writes them.
    let message = Message { text: RichText::new(text), ..Message::default() };
    Ok(ctx.privately(message.with_buttons(settings.daily.map(|_| stop))))
}
