//! `/rules`.

use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::GameArgs;
use crate::chat::press::Press;
use crate::chat::show::{choices, scene};
use crate::club::settings::Settings;
use crate::narrator;
use crate::picture::{self, DiagramLabel};
use crate::platform::{Answer, ButtonStyle, Message};
use crate::rules::{Game, Variant};
use crate::words::say;

pub async fn rules(ctx: &CommandContext, args: GameArgs) -> Result<Answer> {
    let (running, settings) = (running_variant(ctx).await?, ctx.api.settings().await?);
    Ok(match args.game.or(running.map(Variant::game)) {
        Some(game) => explain(ctx, as_played(game, running, &settings)).await,
        None => offer_rules(ctx, running).await?,
    })
}

pub async fn choose_rules(ctx: &CommandContext) -> Result<Answer> {
    offer_rules(ctx, running_variant(ctx).await?).await
}

async fn offer_rules(ctx: &CommandContext, running: Option<Variant>) -> Result<Answer> {
    let settings = ctx.api.settings().await?;
    let press = |game| Press::Rules { variant: as_played(game, running, &settings) };
    let (question, marked) = (say!(ctx.language, "rules-which"), running.map(Variant::game));
    Ok(ctx.privately(choices::games(ctx, question, marked, press).await?))
}

async fn running_variant(ctx: &CommandContext) -> Result<Option<Variant>> {
    Ok(ctx.api.running_table().await?.map(|table| table.history().variant()))
}

/// With the house rules of the running game, if that is the same game, or else the server's.
fn as_played(game: Game, running: Option<Variant>, settings: &Settings) -> Variant {
    running.filter(|variant| variant.game() == game).unwrap_or(settings.variant(game))
}

/// A game's rules with their diagram, and every one of its house rules.
pub async fn explain(ctx: &CommandContext, variant: Variant) -> Answer {
    let (language, game, display) = (ctx.language, variant.game(), ctx.display().await);
    let name = narrator::game_name(language, game);
    let words = move |label: DiagramLabel| match label {
        DiagramLabel::Animal(species) => narrator::species_name(language, species),
        _ => say!(language, &format!("diagram-{}", label.id())),
    };
    let diagram = scene::sheet(
        format!("rules-of-{}.png", game.id()),
        &say!(language, "rules-diagram-alt", game = &name),
        move || picture::rules_diagram(variant, display, &words),
    );
    let buttons = [
        Press::Learn { game, step: 0, tap: None }
            .button(say!(language, "button-learn-game", game = name), ButtonStyle::Primary),
        Press::ChooseRules {}.button(say!(language, "button-other-games"), ButtonStyle::Plain),
    ];
    let page = Message::new(narrator::rules_page(language, variant));
    ctx.privately(page.with_file(diagram).with_buttons(buttons))
}
