//! Lists of games: `/games` for the running ones, `/history` for a person's finished ones.

use super::archive;
use crate::chat::context::CommandContext;
use crate::chat::press::Press;
use crate::chat::refusal::Result;
use crate::chat::show;
use crate::ids::{ChannelId, PersonId};
use crate::platform::{Answer, Message, Place, Style};
use crate::record::Verdict;
use crate::table::Table;
use crate::words::{Language, say};

const GAMES_LISTED: usize = 10;
/// Each game has a row of buttons, and the fifth row turns the page.
const GAMES_ON_A_PAGE: usize = 4;

pub async fn games(ctx: &CommandContext) -> Result<Answer> {
    let (language, here) = (ctx.language, ctx.place);
    let mut running = ctx.read(move |db, _| Ok(db.running_in_server(here.server)?)).await?;
    running.retain(|(_, place)| !place.kind.is_private() || place.channel == here.channel);
    // A public thread is seen by whoever sees its parent.
    let gate = |place: &Place| place.kind.parent().unwrap_or(place.channel);
    let mut elsewhere: Vec<ChannelId> = running
        .iter()
        .map(|(_, place)| gate(place))
        .filter(|&channel| channel != gate(&here))
        .collect();
    elsewhere.sort_unstable();
    elsewhere.dedup();
    let mut is_partial = false;
    if !elsewhere.is_empty() {
        ctx.defer(true).await;
        let visible = ctx.bot.host.platform.visible(here.server, ctx.person.id, &elsewhere).await;
        let visible = visible.unwrap_or_else(|failure| {
            tracing::warn!("/games could not find out who sees which channel: {failure}");
            is_partial = true;
            Vec::new()
        });
        running.retain(|(_, place)| gate(place) == gate(&here) || visible.contains(&gate(place)));
    }
    let text = ctx.read(move |db, _| {
        let mut lines = vec![say!(language, "games-heading", count = running.len())];
        for &(id, place) in running.iter().take(GAMES_LISTED) {
            if let Some(table) = db.table(id)? {
                let (title, link) = (archive::title(language, &table), show::link(place.channel));
                lines.push(say!(
                    language,
                    "games-line",
                    link = link,
                    title = title,
                    moves = table.moves_played()
                ));
            }
        }
        lines.extend(
            (running.len() > GAMES_LISTED)
                .then(|| show::aside(&say!(language, "games-newest", count = GAMES_LISTED))),
        );
        lines.extend(is_partial.then(|| show::aside(&say!(language, "games-only-here"))));
        Ok(show::lines(lines))
    });
    Ok(Answer::Private(Message::new(text.await?)))
}

pub async fn history(ctx: &CommandContext) -> Result<Answer> {
    history_page(ctx, ctx.named("player").unwrap_or(&ctx.person).id, 0).await
}

fn history_line(language: Language, table: &Table, person: PersonId) -> String {
    let result = match table.ending.and_then(|ending| ending.verdict) {
        Some(Verdict::Won(seat)) if table.seat_of(person) == Some(seat) => "won",
        Some(Verdict::Won(_)) => "lost",
        Some(Verdict::Drawn) => "drawn",
        None => "none",
    };
    let (title, date) =
        (archive::title(language, table), format!("<t:{}:d>", table.started_at.seconds()));
    say!(language, "history-line", result = result, title = title, date = date)
}

pub async fn history_page(ctx: &CommandContext, person: PersonId, page: u16) -> Result<Answer> {
    let skip = usize::from(page) * GAMES_ON_A_PAGE;
    let mut tables = ctx
        .read(move |db, asked| Ok(db.history(asked.place, person, skip, GAMES_ON_A_PAGE + 1)?))
        .await?;
    let older = page.checked_add(1).filter(|_| tables.len() > GAMES_ON_A_PAGE);
    tables.truncate(GAMES_ON_A_PAGE);

    let (language, who) = (ctx.language, show::mention(person));
    let heading = say!(
        language,
        if tables.is_empty() { "history-empty" } else { "history-heading" },
        who = who
    );
    let lines = tables.iter().map(|table| history_line(language, table, person));
    let mut message = Message::new(show::lines([heading].into_iter().chain(lines)));
    for &Table { id: table, .. } in &tables {
        message = message.with_buttons([
            Press::Replay { table }
                .button(format!("{} #{table}", say!(language, "button-replay")), Style::Primary),
            Press::Review { table }.button(say!(language, "button-review"), Style::Plain),
            Press::Export { table }.button(say!(language, "button-export"), Style::Plain),
        ]);
    }
    let turn = |page: Option<u16>, label| {
        page.map(|page| Press::History { person, page }.button(label, Style::Plain))
    };
    let turns = [
        turn(page.checked_sub(1), say!(language, "button-newer")),
        turn(older, say!(language, "button-older")),
    ];
    Ok(ctx.privately(message.with_buttons(turns.into_iter().flatten())))
}
