//! `/help` and `/rules`.

use super::DECLARATIONS;
use super::arguments::GameArgs;
use super::declaration::{Declaration, Group};
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::show::{self, scene};
use crate::platform::{Answer, Button, ButtonStyle, File, Message};
use crate::rich_text::{lines, small};
use crate::rules::{Game, Variant};
use crate::words::{Language, say};
use crate::{narrator, picture};

fn learn_button(language: Language, game: Game) -> Button {
    let label = say!(language, "button-learn-game", game = narrator::game_name(language, game));
    Press::Learn { game, step: 0, tap: None }.button(label, ButtonStyle::Primary)
}

pub async fn help(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let (language, game) = (ctx.language, ctx.game_or_default(None).await?);
    let line = |group: &[Declaration]| {
        let mut names: Vec<String> =
            group.iter().map(|command| format!("`/{}`", command.command())).collect();
        names.dedup();
        let commands = names.join(" ");
        match group[0].group {
            Group::Start => say!(language, "help-start", commands = commands),
            Group::Play => say!(language, "help-play", commands = commands),
            Group::Watch => say!(language, "help-watch", commands = commands),
            Group::Learn => say!(language, "help-learn", commands = commands),
            Group::Afterwards => say!(language, "help-afterwards", commands = commands),
            Group::Manage => say!(language, "help-manage", commands = commands),
        }
    };
    let groups = DECLARATIONS.chunk_by(|a, b| a.group == b.group).map(line);
    let games = show::list(
        language,
        Game::ALL.map(|game| narrator::game_name(language, game)),
        Game::ALL.len(),
    );
    let footer = small(&say!(language, "help-games", games = games));
    let text = lines([say!(language, "help-top")].into_iter().chain(groups).chain([footer]));
    Ok(Answer::Private(Message::new(text).with_buttons([learn_button(language, game)])))
}

/// The game that was named, or else the one running here, or else the server's default.
/// It has the running game's house rules, if that is the same game.
pub async fn variant_to_explain(ctx: &CommandContext, named: Option<Game>) -> Result<Variant> {
    let here = ctx.api.running_table().await?.map(|table| table.history().variant());
    match here.filter(|variant| named.is_none_or(|game| game == variant.game())) {
        Some(variant) => Ok(variant),
        None => Ok(Variant::new(ctx.game_or_default(named).await?)),
    }
}

pub async fn rules(ctx: &CommandContext, args: GameArgs) -> Result<Answer> {
    let (variant, display) = (variant_to_explain(ctx, args.game).await?, ctx.display().await);
    let (language, game) = (ctx.language, variant.game());
    let diagram = tokio::task::spawn_blocking(move || picture::rules_diagram(game, display))
        .await
        .ok()
        .flatten();
    let file = |png: Vec<u8>| -> File {
        let alt = say!(language, "rules-diagram-alt", game = narrator::game_name(language, game));
        scene::sheet(format!("rules-of-{}.png", game.id()), &alt, move || png.clone())
    };
    let message = Message {
        file: diagram.map(file),
        ..Message::new(narrator::rules_page(language, variant))
    };
    Ok(Answer::Private(message.with_buttons([learn_button(language, game)])))
}
