//! Lists of games: `/games` for the running ones, `/history` for a person's finished ones.

use crate::app::archive::Seen;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::games::board::ending;
use crate::chat::options::PlayerArgs;
use crate::chat::press::Press;
use crate::chat::show;
use crate::ids::PersonId;
use crate::platform::{Answer, ButtonStyle, Message};
use crate::record::Verdict;
use crate::rich_text::{channel_link, countdown, date, lines, mention, small};
use crate::table::Table;
use crate::words::{Language, say};

const GAMES_LISTED: usize = 10;
const OTHERS_AT_LEAST: usize = 2;
/// Each game has a row of buttons, and the fifth row turns the page.
const GAMES_ON_A_PAGE: usize = 4;

pub async fn games(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let language = ctx.language;
    let mut own = ctx.api.own_games().await?;
    let Seen { games: mut running, is_complete } = ctx.api.running_games().await?;
    running.retain(|&id| own.iter().all(|table| table.id != id));
    let mut text = own_games(language, &mut own, ctx.actor().id());
    match (own.is_empty(), running.len()) {
        (true, count) => text.push(say!(language, "games-heading", count = count)),
        (false, 0) => {}
        (false, count) => text.push(say!(language, "games-others", count = count)),
    }
    let room = GAMES_LISTED.saturating_sub(own.len()).max(OTHERS_AT_LEAST);
    let listed = running.iter().take(room).copied().collect();
    for table in ctx.api.tables(listed).await? {
        let (title, link) = (show::title(language, &table), channel_link(table.place.channel));
        let moves = table.moves_played();
        text.push(say!(language, "games-line", link = link, title = title, moves = moves));
    }
    if running.len() > room {
        text.push(small(&say!(language, "games-newest", count = room)));
    }
    if !is_complete {
        text.push(small(&say!(language, "games-only-here")));
    }
    Ok(Answer::Private(Message::new(lines(text))))
}

/// The person's games: those where it is their turn first, and then by nearest timeout.
fn own_games(language: Language, tables: &mut [Table], person: PersonId) -> Vec<String> {
    const LISTED: usize = GAMES_LISTED - OTHERS_AT_LEAST;
    let deadline = Table::runs_out_at;
    let is_waiting = |table: &Table| table.turn() != table.seat_of(person);
    tables.sort_by_key(|table| (is_waiting(table), deadline(table).is_none(), deadline(table)));
    let line = |table: &Table| {
        let key = if is_waiting(table) { "games-own-waiting" } else { "games-own-move" };
        let name = table.mover().map(|mover| show::name(language, mover)).unwrap_or_default();
        let (title, link) = (show::title(language, table), channel_link(table.place.channel));
        let deadline = deadline(table)
            .map(|at| small(&say!(language, "games-own-deadline", when = countdown(language, at))));
        lines(
            [say!(language, key, name = name, link = link, title = title)]
                .into_iter()
                .chain(deadline),
        )
    };
    let heading = (!tables.is_empty()).then(|| say!(language, "games-own"));
    let more = (tables.len() > LISTED)
        .then(|| small(&say!(language, "games-own-more", count = tables.len() - LISTED)));
    heading.into_iter().chain(tables.iter().take(LISTED).map(line)).chain(more).collect()
}

pub async fn history(ctx: &CommandContext, args: PlayerArgs) -> Result<Answer> {
    history_page(ctx, args.player.map_or(ctx.actor().id(), |player| player.id), 0).await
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

pub async fn history_page(ctx: &CommandContext, person: PersonId, page: u16) -> Result<Answer> {
    let skip = usize::from(page) * GAMES_ON_A_PAGE;
    let Seen { games: mut tables, is_complete } =
        ctx.api.finished_games(person, skip, GAMES_ON_A_PAGE + 1).await?;
    let older = page.checked_add(1).filter(|_| tables.len() > GAMES_ON_A_PAGE);
    tables.truncate(GAMES_ON_A_PAGE);

    let (language, who) = (ctx.language, mention(person));
    let heading = say!(
        language,
        if tables.is_empty() { "history-empty" } else { "history-heading" },
        who = who
    );
    let games = tables.iter().map(|table| history_line(language, table, person));
    let left_out = (!is_complete).then(|| small(&say!(language, "games-only-here")));
    let mut message = Message::new(lines([heading].into_iter().chain(games).chain(left_out)));
    for table in &tables {
        let mut buttons = ending::afterwards(language, table.id);
        buttons[0].label += &format!(" #{}", table.id);
        buttons[0].style = ButtonStyle::Primary;
        message = message.with_buttons(buttons);
    }
    let turn = |page: Option<u16>, label| {
        page.map(|page| Press::History { person, page }.button(label, ButtonStyle::Plain))
    };
    let turns = [
        turn(page.checked_sub(1), say!(language, "button-newer")),
        turn(older, say!(language, "button-older")),
    ];
    Ok(ctx.privately(message.with_buttons(turns.into_iter().flatten())))
}
