//! `/help` and `/rules`.

use super::declaration::{Declaration, Group};
use super::{DECLARATIONS, moves};
use crate::chat::context::CommandContext;
use crate::chat::press::Press;
use crate::chat::refusal::Result;
use crate::chat::show::{self, scene};
use crate::platform::{Answer, Button, File, Message, Style};
use crate::rules::Game;
use crate::words::{Language, say};
use crate::{narrator, picture};

fn learn(language: Language, game: Game) -> Button {
    let label = say!(language, "button-learn-game", game = narrator::game_name(language, game));
    Press::Learn { game, step: 0, tap: None }.button(label, Style::Primary)
}

pub async fn help(ctx: &CommandContext) -> Result<Answer> {
    let (language, game) = (ctx.language, ctx.read(|db, asked| asked.game(db)).await?);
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
    let games = show::some_of(
        language,
        Game::ALL.map(|game| narrator::game_name(language, game)),
        Game::ALL.len(),
    );
    let footer = show::aside(&say!(language, "help-games", games = games));
    let text = show::lines([say!(language, "help-top")].into_iter().chain(groups).chain([footer]));
    Ok(Answer::Private(Message::new(text).with_buttons([learn(language, game)])))
}

pub async fn rules(ctx: &CommandContext) -> Result<Answer> {
    let (variant, look) =
        ctx.read(|db, asked| Ok((asked.game_at_hand(db)?, moves::look(db, asked)?))).await?;
    let (language, game) = (ctx.language, variant.game());
    let diagram = tokio::task::spawn_blocking(move || picture::rules_diagram(game, look))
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
    Ok(Answer::Private(message.with_buttons([learn(language, game)])))
}
