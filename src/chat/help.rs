//! `/help`.

use super::context::CommandContext;
use super::door;
use super::error::Result;
use super::press::{Group, Press};
use super::privacy_url::PrivacyUrl;
use super::routes::commands::DECLARATIONS;
use super::routes::declaration;
use crate::narrator;
use crate::platform::{Answer, ButtonStyle, Message, Row};
use crate::rich_text::{bold, lines, small, url};
use crate::rules::Game;
use crate::words::{Language, list, say};

pub async fn help(ctx: &CommandContext, (): ()) -> Result<Answer> {
    Ok(page(ctx, None))
}

/// What a group's commands do or, with no group, how to start.
pub fn page(ctx: &CommandContext, group: Option<Group>) -> Answer {
    let language = ctx.language;
    let text = match group {
        Some(group) => commands_of(language, group),
        None => introduction(language, ctx.privacy_url()),
    };
    let play = Press::run_button(language, "play", ButtonStyle::Plain);
    let mut message = Message::new(text).with_buttons(door::buttons(language)).with_buttons([play]);
    let pages = [None].into_iter().chain(Group::ALL.map(Some));
    let entry = |group| Press::Help { group }.button(title(language, group), ButtonStyle::Plain);
    let prompt = say!(language, "help-menu");
    message.rows.push(Row::Menu { prompt, entries: pages.map(entry).collect() });
    ctx.privately(message)
}

fn title(language: Language, group: Option<Group>) -> String {
    say!(language, &format!("help-{}", group.map_or("first-page", Group::id)))
}

fn introduction(language: Language, privacy_url: Option<&PrivacyUrl>) -> String {
    let games = Game::ALL.map(|game| narrator::game_name(language, game));
    let games = list::commas(language, games);
    let games = small(&say!(language, "help-games", games = games));
    let privacy =
        privacy_url.map(|it| small(&say!(language, "help-privacy", link = url(it.as_str()))));
    lines([say!(language, "help-top"), games].into_iter().chain(privacy))
}

fn commands_of(language: Language, group: Group) -> String {
    let commands = DECLARATIONS.iter().filter(|command| command.group == group).map(|command| {
        let name = language.command_name(command.name);
        format!("`/{name}` · {}", declaration::about(language, command.name))
    });
    lines([bold(&title(language, Some(group)))].into_iter().chain(commands))
}
