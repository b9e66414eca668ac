//! `/play`: the one way in, from which everything usual is reached by tapping.

pub mod greetings;
pub mod opponents;
pub mod set_up;
pub mod watching;

use crate::app::door::LastChoice;
use crate::chat::archive::lists;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::settings::prefs;
use crate::chat::show::{level_emoji, level_name};
use crate::club::settings::Settings;
use crate::narrator;
use crate::place::Needs;
use crate::platform::{Answer, Button, ButtonStyle, Message};
use crate::words::{Language, say};

/// Few enough to leave the buttons on a phone's screen.
const GAMES_LISTED: usize = 4;

pub async fn play(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let language = ctx.language;
    let (last, wants_calls) = (ctx.api.last_choice().await?, ctx.api.prefs().await?.call_me);
    let overview = lists::overview(ctx, GAMES_LISTED).await?;
    let text = match overview.text.is_empty() {
        true => say!(language, "door-quiet"),
        false => overview.text,
    };
    let run = |command| Press::run_button(language, command, ButtonStyle::Plain);
    let puzzles =
        Press::ChoosePuzzle {}.button(say!(language, "button-puzzles"), ButtonStyle::Plain);
    let set_up = ctx.actor().rights.allow(Needs::Manager).then(|| set_up::button(language));
    let mut message = Message::new(format!("{}\n{text}", say!(language, "door-heading")))
        .with_buttons(overview.accept_buttons.into_iter().chain(again_button(
            language,
            last,
            &ctx.api.settings().await?,
        )))
        .with_buttons(buttons(language))
        .with_buttons([puzzles, run("games"), run("history"), run("profile"), run("leaderboard")])
        .with_buttons(
            [prefs::call_button(language, wants_calls), run("prefs"), run("help")]
                .into_iter()
                .chain(set_up),
        );
    message.rows.push(watching::menu(language));
    Ok(ctx.privately(message))
}

/// The five ways in. They work for anyone, in a public message too.
pub fn buttons(language: Language) -> [Button; 5] {
    let primary = |press: Press, key| press.button(say!(language, key), ButtonStyle::Primary);
    [
        primary(Press::ChooseFriend { game: None }, "button-friend"),
        primary(Press::ChooseVillager { game: None, rated: false }, "button-villager"),
        primary(Press::FindGame { game: None }, "button-spectate"),
        Press::run_button(language, "learn", ButtonStyle::Primary),
        Press::run_button(language, "daily", ButtonStyle::Primary),
    ]
}

fn again_button(language: Language, last: LastChoice, settings: &Settings) -> Option<Button> {
    let (game, level) = last.game.zip(last.level)?;
    let label = say!(
        language,
        "button-again",
        face = level_emoji(level),
        name = level_name(language, level),
        game = narrator::game_name(language, game)
    );
    let press = Press::PlayVillager { variant: settings.variant(game), level, rated: false };
    Some(press.button(label, ButtonStyle::Plain))
}
