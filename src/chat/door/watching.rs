//! The Watch button: a running game, or else an exhibition.

use crate::app::door::Watching;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::games::board::message::crowd_buttons;
use crate::chat::games::invitation;
use crate::chat::press::Press;
use crate::chat::show;
use crate::narrator;
use crate::platform::{Answer, ButtonStyle, Message, Row};
use crate::rich_text::{channel_link, lines, message_link, small};
use crate::rules::Game;
use crate::words::{Language, say};

pub async fn watch(ctx: &CommandContext, game: Option<Game>) -> Result<Answer> {
    let (language, here) = (ctx.language, ctx.actor().place.channel);
    let watching = ctx.api.watch(game).await?;
    // The menu would stand between the onlooker and the board.
    ctx.dismiss().await;
    let (table, board) = match watching {
        Watching::Found(table, board) => (table, board),
        Watching::Started(table) => {
            return Ok(Answer::Public(invitation::game_started(&table, here)));
        }
    };
    let place = table.place;
    let link = board
        .map_or(channel_link(place.channel), |it| message_link(place.server, place.channel, it));
    let is_another = game.is_some_and(|game| game != table.game());
    let text = lines([
        say!(language, "watch-found", title = show::title(language, &table), link = link),
        if is_another { small(&say!(language, "watch-one-at-a-time")) } else { String::new() },
    ]);
    let buttons = crowd_buttons(language, &table, ButtonStyle::Primary);
    Ok(Answer::Private(
        Message::new(text).with_buttons(buttons.into_iter().filter(|_| place.channel == here)),
    ))
}

/// For someone who wants to watch one game in particular.
pub fn menu(language: Language) -> Row {
    let entry = |game| {
        Press::FindGame { game: Some(game) }
            .button(narrator::game_name(language, game), ButtonStyle::Plain)
    };
    Row::Menu { prompt: say!(language, "watch-menu"), entries: Game::ALL.map(entry).into() }
}
