//! Setting a server up by tapping: its time zone, the daily puzzle and a weekly game night.

use jiff::civil::Weekday;

use crate::app::tournaments::NewTournament;
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::chat::tournaments::schedule;
use crate::chat::{daily, settings};
use crate::club::settings::zone::Zone;
use crate::club::settings::{DailyChannel, SettingsChange};
use crate::club::tournaments::{Format, Repeat, Starts};
use crate::place::ChannelKind;
use crate::platform::{Answer, Button, ButtonStyle, Message, Row};
use crate::rich_text::{lines, small};
use crate::words::{Language, say};

pub fn button(language: Language) -> Button {
    Press::SetUp {}.button(say!(language, "button-set-up"), ButtonStyle::Plain)
}

pub async fn show(ctx: &CommandContext) -> Result<Answer> {
    let (language, here) = (ctx.language, ctx.actor().place);
    let (settings, tournament) = ctx.api.server_set_up().await?;
    let (daily, again) = match settings.daily {
        Some(daily) => daily::post::status(ctx, daily.channel).await,
        None => (say!(language, "set-up-none"), None),
    };
    let night = match &tournament {
        Some(it) => schedule::when(language, it, &settings.time_zone)
            .unwrap_or(say!(language, "set-up-tournament")),
        None => say!(language, "set-up-none"),
    };
    let (zone, is_channel) = (&settings.time_zone, here.kind == ChannelKind::Channel);
    let mut message = Message::new(lines([
        say!(
            language,
            "set-up",
            zone = zone.name(),
            time = zone.clock(ctx.now()),
            daily = daily,
            night = night
        ),
        small(&say!(language, if is_channel { "set-up-more" } else { "set-up-elsewhere" })),
    ]));

    let entry = |press: Press, label| press.button(label, ButtonStyle::Plain);
    message.rows.push(settings::zones::menu(ctx, Zone::main(ctx.now())));
    if is_channel && tournament.is_none() {
        let time = format!("{}:00", Starts::NIGHT_HOUR);
        let night = |weekday| {
            entry(
                Press::StartNight { weekday },
                say!(language, "set-up-night", day = weekday, time = &time),
            )
        };
        message.rows.push(Row::Menu {
            prompt: say!(language, "set-up-night-menu"),
            entries: (1..=7).map(night).collect(),
        });
    }
    let is_daily_here = settings.daily.is_some_and(|it| it.channel == here.channel);
    let daily =
        Press::StartDaily {}.button(say!(language, "button-start-daily"), ButtonStyle::Primary);
    let daily = (is_channel && !is_daily_here).then_some(daily).into_iter().chain(again);
    let rules = settings::rules::button(language, &settings);
    Ok(ctx.privately(message.with_buttons(daily.chain([rules]))))
}

pub async fn set_zone(ctx: &CommandContext, name: &str) -> Result<Answer> {
    let time_zone = Some(Zone::from_name(name).ok_or(Error::Unknown)?);
    settings::change(ctx, SettingsChange { time_zone, ..SettingsChange::default() }).await?;
    show(ctx).await
}

pub async fn start_daily(ctx: &CommandContext) -> Result<Answer> {
    let daily = DailyChannel { channel: ctx.actor().place.channel, language: ctx.language };
    settings::change(ctx, SettingsChange { daily: Some(Some(daily)), ..SettingsChange::default() })
        .await?;
    show(ctx).await
}

/// A weekly arena of the server's own game, in this channel.
pub async fn start_night(ctx: &CommandContext, weekday: i8) -> Result<Answer> {
    let weekday = Weekday::from_monday_one_offset(weekday).map_err(|_| Error::Unknown)?;
    let (settings, _) = ctx.api.server_set_up().await?;
    let night = NewTournament {
        format: Format::Arena,
        game: settings.game,
        rules: None,
        control: None,
        rated: false,
        starts: Some(Starts::night(weekday)),
        repeat: Some(Repeat::Weekly),
        ping: None,
        length: None,
    };
    ctx.api.create_tournament(night).await?;
    show(ctx).await
}
