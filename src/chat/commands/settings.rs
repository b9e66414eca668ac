//! `/settings`: a server's choices. It shows what now holds.

use super::arguments::{arguments, choices};
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::show;
use crate::club::settings::SettingsChange;
use crate::club::zone::Zone;
use crate::ids::ChannelId;
use crate::narrator;
use crate::platform::{Answer, Message};
use crate::rich_text::channel_link;
use crate::rules::Game;
use crate::words::{Language, say};

pub fn on_or_off(language: Language, on: bool) -> String {
    if on { say!(language, "switch-on") } else { say!(language, "switch-off") }
}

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
    "time-zone" => time_zone: Option<String>,
});

pub async fn settings(ctx: &CommandContext, args: SettingsArgs) -> Result<Answer> {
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
        time_zone: args.time_zone.as_deref().and_then(Zone::from_name),
    };
    let (settings, language) = (ctx.api.change_settings(change).await?, ctx.language);
    let channels = match &settings.channels[..] {
        [] => say!(language, "settings-everywhere"),
        channels => {
            show::list(language, channels.iter().copied().map(channel_link), channels.len())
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
        comments =
            say!(language, if settings.free_comments { "choice-free" } else { "choice-replies" }),
    ))))
}
