//! `/history`: a person's finished games, and what can be done with one of them.

use crate::app::archive::Seen;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::games::board::ending;
use crate::chat::options::PlayerArgs;
use crate::chat::press::Press;
use crate::chat::show::{self, scene};
use crate::ids::{PersonId, TableId};
use crate::narrator;
use crate::platform::{Answer, Button, ButtonStyle, Message, ROW_LIMIT};
use crate::record::Verdict;
use crate::rich_text::{date, lines, mention, small};
use crate::table::Table;
use crate::words::{Language, say};

const GAMES_ON_A_PAGE: usize = ROW_LIMIT;

pub async fn history(ctx: &CommandContext, args: PlayerArgs) -> Result<Answer> {
    page(ctx, args.player.map_or(ctx.actor().id(), |player| player.id), 0).await
}

pub async fn page(ctx: &CommandContext, person: PersonId, page: u16) -> Result<Answer> {
    let skip = usize::from(page) * GAMES_ON_A_PAGE;
    let Seen { games: mut tables, is_complete } =
        ctx.api.finished_games(person, skip, GAMES_ON_A_PAGE + 1).await?;
    let older = page.checked_add(1).filter(|_| tables.len() > GAMES_ON_A_PAGE);
    tables.truncate(GAMES_ON_A_PAGE);

    let (language, who) = (ctx.language, mention(person));
    let key = if tables.is_empty() { "history-empty" } else { "history-heading" };
    let games = tables.iter().map(|table| history_line(language, table, person));
    let left_out = (!is_complete).then(|| small(&say!(language, "games-only-here")));
    let text = lines([say!(language, key, who = who)].into_iter().chain(games).chain(left_out));
    let open = |(table, line): (&Table, usize)| {
        let press = Press::PastGame { table: table.id, person, page };
        Button { line: Some(line), ..press.button(format!("#{}", table.id), ButtonStyle::Primary) }
    };
    let turn = |page: Option<u16>, key| {
        let label = say!(language, key);
        page.map(|page| Press::History { person, page }.button(label, ButtonStyle::Plain))
    };
    let turns = [turn(page.checked_sub(1), "button-newer"), turn(older, "button-older")];
    let message = Message::new(text).with_buttons(tables.iter().zip(1..).map(open));
    Ok(ctx.privately(message.with_buttons(turns.into_iter().flatten())))
}

/// One game's last position, with a way back to that `page` of the person's history.
pub async fn game(
    ctx: &CommandContext,
    id: TableId,
    person: PersonId,
    page: u16,
) -> Result<Answer> {
    let (language, table) = (ctx.language, ctx.api.game_by_number(Some(id)).await?);
    let (history, names) = (table.history(), show::names(language, &table));
    let result = table.ending.map(|ending| narrator::result(language, history, ending, &names));
    let scene = scene::of_table(language, &table, ctx.display().await);
    let back = Press::History { person, page }
        .button(say!(language, "button-go-back"), ButtonStyle::Plain);
    let message = Message::new(lines([show::title(language, &table)].into_iter().chain(result)))
        .with_file(scene::lazy_png(language, "game.png".to_owned(), history, scene, None))
        .with_buttons(ending::afterwards(language, &table))
        .with_buttons([back]);
    Ok(ctx.privately(message))
}

fn history_line(language: Language, table: &Table, person: PersonId) -> String {
    let result = match table.ending.and_then(|ending| ending.verdict) {
        _ if table.is_unplayed() => "unplayed",
        Some(Verdict::Won(seat)) if table.seat_of(person) == Some(seat) => "won",
        Some(Verdict::Won(_)) => "lost",
        Some(Verdict::Drawn) => "drawn",
        None => "none",
    };
    let (title, date) = (show::title(language, table), date(table.started_at));
    let line = say!(language, "history-line", result = result, title = title, date = date);
    match !matches!(result, "none" | "unplayed") && !table.counts() {
        true => say!(language, "history-uncounted", line = line),
        false => line,
    }
}
