//! `/settings`: changes a server's settings, and shows them.

pub mod prefs;
pub mod rules;
pub mod zones;

use std::time::Duration;

use crate::chat::context::CommandContext;
use crate::chat::daily::post::status;
use crate::chat::error::Result;
use crate::chat::options::{HouseRulesText, MessageChannel, ZoneText, arguments, choices};
use crate::chat::press::Press;
use crate::club::settings::{DailyChannel, RulesChange, Settings, SettingsChange, SettingsRefusal};
use crate::ids::ChannelId;
use crate::narrator;
use crate::place::Needs;
use crate::platform::{Answer, ButtonStyle, Failure, Message, Urgency};
use crate::rich_text::channel_link;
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
    "rules" => rules: Option<HouseRulesText>,
    "rules-for" => rules_for: Option<Game>,
    "allow" => allow: Option<ChannelId>,
    "disallow" => disallow: Option<ChannelId>,
    "everywhere" => everywhere: Option<bool>,
    "threads" => threads: Option<bool>,
    "predictions" => predictions: Option<bool>,
    "old-villager" => villagers: Option<bool>,
    "comments" => comments: Option<FreeComments>,
    "daily" => daily: Option<MessageChannel>,
    "time-zone" => time_zone: Option<ZoneText>,
});

pub async fn settings(ctx: &CommandContext, args: SettingsArgs) -> Result<Answer> {
    let daily = args.daily.map(|MessageChannel(channel)| channel);
    let variant = match args.rules {
        Some(rules) => {
            Some(rules.variant(ctx.game_or_default(args.rules_for.or(args.game)).await?)?)
        }
        None => None,
    };
    let change = SettingsChange {
        language: args.language.map(|ServerLanguage(language)| language),
        game: args.game,
        rules: variant.map(RulesChange::All),
        allow: args.allow,
        disallow: args.disallow,
        everywhere: args.everywhere,
        threads: args.threads,
        predictions: args.predictions,
        villagers: args.villagers,
        free_comments: args.comments.map(|FreeComments(are_free)| are_free),
        time_zone: args.time_zone.map(|ZoneText(typed)| zones::read(ctx, typed)).transpose()?,
        daily: daily.map(|channel| Some(DailyChannel { channel, language: ctx.language })),
    };
    if let Some(channel) = daily.filter(|_| ctx.actor().rights.allow(Needs::Manager)) {
        ctx.defer(true).await;
        check_access(ctx, channel).await?;
    }
    let settings = self::change(ctx, change).await?;
    match (args.rules_for, variant) {
        (Some(game), None) => Ok(rules::overview(ctx, settings.variant(game))),
        _ => show_settings(ctx, &settings).await,
    }
}

/// Waits a little for the daily puzzle, if the change posts it, so that the answer can say so.
pub async fn change(ctx: &CommandContext, change: SettingsChange) -> Result<Settings> {
    let daily = change.daily.flatten();
    let settings = ctx.api.change_settings(change).await?;
    if let Some(daily) = daily {
        ctx.bot.shared.senders.wait_for_background(daily.channel, POST_PATIENCE).await;
    }
    Ok(settings)
}

pub async fn stop_daily(ctx: &CommandContext) -> Result<Answer> {
    let change = SettingsChange { daily: Some(None), ..SettingsChange::default() };
    show_settings(ctx, &ctx.api.change_settings(change).await?).await
}

pub async fn repost_daily(ctx: &CommandContext) -> Result<Answer> {
    let daily = ctx.api.settings().await?.daily.map(Some);
    show_settings(ctx, &change(ctx, SettingsChange { daily, ..SettingsChange::default() }).await?)
        .await
}

/// Refuses a channel that the bot cannot read. Only a post can show whether it may write there.
async fn check_access(ctx: &CommandContext, channel: ChannelId) -> Result<()> {
    match ctx.platform().recent(channel, Urgency::High).await {
        Err(Failure::Forbidden | Failure::ChannelGone) => {
            Err(SettingsRefusal::CannotPostIn(channel).into())
        }
        _ => Ok(()),
    }
}

async fn show_settings(ctx: &CommandContext, settings: &Settings) -> Result<Answer> {
    let (language, zone) = (ctx.language, &settings.time_zone);
    let (daily, again) = match settings.daily {
        Some(daily) => status(ctx, daily.channel).await,
        None => (say!(language, "daily-not-posted"), None),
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
        rules = rules::summary(language, settings),
        channels = channels,
        threads = on_or_off(language, settings.threads),
        predictions = on_or_off(language, settings.predictions),
        villagers = on_or_off(language, settings.villagers),
        comments = say!(language, if has_comments { "choice-free" } else { "choice-replies" }),
        zone = zone.name(),
        time = zone.clock(ctx.now()),
        daily = daily,
    );
    let stop = Press::StopDaily {}.button(say!(language, "button-stop-daily"), ButtonStyle::Plain);
    let buttons = again.into_iter().chain(settings.daily.map(|_| stop));
    Ok(ctx.privately(
        Message::new(text).with_buttons(buttons.chain([rules::button(language, settings)])),
    ))
}

pub fn on_or_off(language: Language, on: bool) -> String {
    if on { say!(language, "switch-on") } else { say!(language, "switch-off") }
}

pub fn refusal(language: Language, refusal: SettingsRefusal) -> String {
    match refusal {
        SettingsRefusal::CannotPostIn(channel) => {
            say!(language, "no-daily-channel", channel = channel_link(channel))
        }
        SettingsRefusal::NoChannelLeft => say!(language, "no-channels-listed"),
        SettingsRefusal::TooManyChannels => {
            say!(language, "no-many-channels", most = Settings::MAX_CHANNELS)
        }
    }
}
