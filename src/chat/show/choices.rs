//! Choosing a game or a villager from a picture, with a button for each.

use super::scene;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::narrator;
use crate::picture::{self, CHOICES_IN_A_ROW, Choice, Emblem};
use crate::platform::{Area, Button, ButtonStyle, Message, Row};
use crate::rich_text::{RichText, lines};
use crate::rules::Game;
use crate::words::{Language, list, say};

/// The six games, with the server's own first. `marked` stands out, and a game's button is its `press`.
pub async fn games(
    ctx: &CommandContext,
    question: String,
    marked: Option<Game>,
    press: impl Fn(Game) -> Press,
) -> Result<Message> {
    let (language, own) = (ctx.language, ctx.game_or_default(None).await?);
    let mut games = Game::ALL;
    games.sort_by_key(|&game| game != own);
    let offer = |game| {
        let name = narrator::game_name(language, game);
        let choice = Choice {
            emblem: Emblem::Game(game),
            name: name.clone(),
            line: say!(language, &format!("game-{}-line", game.id())),
            note: say!(language, "game-length", minutes = narrator::usual_minutes(game)),
            is_marked: game == marked.unwrap_or(own),
        };
        (choice, press(game), name)
    };
    Ok(message(language, question, say!(language, "games-title"), games.map(offer)))
}

/// Each offer is a card in the picture, and its button's press and label.
pub fn message(
    language: Language,
    text: String,
    title: String,
    offers: [(Choice, Press, String); 6],
) -> Message {
    let button = |(place, (choice, press, label)): (usize, &(Choice, Press, String))| {
        let style = if choice.is_marked { ButtonStyle::Success } else { ButtonStyle::Plain };
        let [left, top, width, height] = picture::choice_area(place);
        let area = Some(Area { left, top, width, height });
        Button { area, ..press.clone().button(label.clone(), style) }
    };
    let buttons = Vec::from_iter(offers.iter().enumerate().map(button));
    let rows = buttons.chunks(CHOICES_IN_A_ROW).map(|row| Row::Buttons(row.to_vec())).collect();
    let choices = offers.map(|(choice, ..)| choice);
    let described = choices.each_ref().map(|it| format!("{} · {} · {}", it.name, it.line, it.note));
    let draw = move || picture::choices(&title, &choices);
    let mut file =
        scene::sheet("choices.png".to_owned(), &list::semicolons(language, &described), draw);
    file.as_text = Some(RichText::new(lines(described)));
    Message { rows, ..Message::new(text) }.with_file(file)
}
