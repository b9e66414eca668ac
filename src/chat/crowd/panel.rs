//! The private panel under a board, for doing without typing: an onlooker's cries, suggestions and
//! predictions, and a player's hint, takeback, draw and resigning.

use super::predictions::back_button;
use crate::app::Refusal;
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::chat::show;
use crate::chat::show::{keypad, terms};
use crate::ids::TableId;
use crate::narrator::Tap;
use crate::platform::{Answer, Button, ButtonStyle, Expiry, Message};
use crate::rich_text::{lines, small};
use crate::rules::{Move, Seat, Square};
use crate::table::{Offer, Table};
use crate::words::{Language, say};

/// Ready-made remarks. A button's id holds the index, so new ones go at the end.
const CRIES: [&str; 5] = ["cry-good", "cry-bad", "cry-ouch", "cry-hurry", LOOK];
const LOOK: &str = "cry-look";

pub async fn open(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    let table = ctx.api.table_to_watch(id).await?;
    show(ctx, &table, greeting(ctx, &table), None).await
}

pub async fn open_here(ctx: &CommandContext) -> Result<Answer> {
    open(ctx, ctx.api.running_table().await?.ok_or(Refusal::NoGameHere)?.id).await
}

/// What an onlooker gets for tapping one of the players' buttons.
pub async fn pointing(ctx: &CommandContext, table: &Table, mv: Move) -> Result<Answer> {
    let pointing = mv.target().map(|at| say!(ctx.language, "panel-pointing", at = at.to_string()));
    show(ctx, table, lines([greeting(ctx, table), pointing.unwrap_or_default()]), Some(mv)).await
}

pub async fn choose_move(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    let table = ctx.api.table_to_watch(id).await?;
    let display = ctx.display_at(&table).await;
    Ok(ctx.privately(keypad::picker(ctx.language, &table, ctx.actor().id(), None, display)))
}

pub async fn cry(
    ctx: &CommandContext,
    id: TableId,
    cry: usize,
    at: Option<Square>,
) -> Result<Answer> {
    let (table, receipt) = cry_out(ctx, id, CRIES.get(cry).ok_or(Error::Unknown)?, at).await?;
    show(ctx, &table, receipt, None).await
}

/// Puts the onlooker's finger on a square. It answers in a line, which leaves the board in view.
pub async fn point(ctx: &CommandContext, id: TableId, at: Option<Square>) -> Result<Answer> {
    let (table, receipt) = cry_out(ctx, id, LOOK, at).await?;
    Ok(Answer::Private(Message::new(receipt).expiring(show::next_move(&table))))
}

async fn cry_out(
    ctx: &CommandContext,
    id: TableId,
    key: &str,
    at: Option<Square>,
) -> Result<(Table, String)> {
    let text = say!(ctx.api.running_header(id).await?.language, key);
    let table = ctx.api.cry(id, text, at).await?;
    let receipt = say!(ctx.language, if table.quiet { "comment-sealed" } else { "panel-cried" });
    Ok((table, receipt))
}

/// The panel under `text`. `tapped` is the move whose button the onlooker tapped, legal or not.
pub async fn show(
    ctx: &CommandContext,
    table: &Table,
    text: String,
    tapped: Option<Move>,
) -> Result<Answer> {
    let (language, id, at) = (ctx.language, table.id, tapped.and_then(Move::target));
    let cry = |(cry, key)| {
        Press::Cry { table: id, cry, at }.button(say!(language, key), ButtonStyle::Plain)
    };
    let sealed = table.quiet.then(|| small(&say!(language, "panel-sealed")));
    let own_seat = table.seat_of(ctx.actor().id());
    let seat = own_seat.or(table.village_seat());
    let message = Message::new(lines([text, sealed.unwrap_or_default()]))
        .expiring(Expiry::EndOfGame(id))
        .with_buttons(seat.map_or(Vec::new(), |seat| options(language, table, seat)))
        .with_buttons(CRIES.into_iter().enumerate().map(cry));
    let explain =
        Press::Explain { table: id }.button(say!(language, "button-explain"), ButtonStyle::Plain);
    let message =
        message.with_buttons([explain].into_iter().chain(terms::deal_button(language, table)));
    if own_seat.is_some() {
        return Ok(ctx.privately(message));
    }
    let back = |seat| back_button(language, table, seat);
    // A cry has been committed by now, and must not be reported as a failure.
    let backs = ctx.api.seats_to_back(table).await.unwrap_or_default().into_iter().map(back);
    let suggest = suggest_button(language, table, tapped);
    let message = message.with_buttons([suggest].into_iter().chain(backs));
    Ok(ctx.privately(Message { names_on_buttons: show::everyone(table, &[]), ..message }))
}

/// A player's or voter's buttons. Offers take effect at once, so their ids name the table.
fn options(language: Language, table: &Table, seat: Seat) -> Vec<Button> {
    let run = |command| Press::run_button(language, command, ButtonStyle::Plain);
    let ask = |offer, key| {
        let button =
            Press::Ask { table: table.id, offer }.button(say!(language, key), ButtonStyle::Plain);
        table.may_ask(seat, offer).is_ok().then_some(button)
    };
    let hint = table.has_hints().then(|| run("hint"));
    // A voter could take the short label to be about their own vote.
    let is_village = table.village_seat() == Some(seat);
    let undo = if is_village { "button-move-takeback" } else { "button-ask-takeback" };
    let (takeback, draw) = (ask(Offer::Takeback, undo), ask(Offer::Draw, "button-ask-draw"));
    [hint, takeback, draw, Some(run("resign"))].into_iter().flatten().collect()
}

fn suggest_button(language: Language, table: &Table, tapped: Option<Move>) -> Button {
    let (id, revision) = (table.id, table.revision);
    if let Some(mv) = tapped.filter(|&mv| table.history().check(mv).is_ok()) {
        return Press::Tap { table: id, revision, tap: Tap::Move(mv).to_string() }.button(
            say!(language, "button-suggest-this", mv = mv.to_string()),
            ButtonStyle::Primary,
        );
    }
    let key = if table.is_village_turn() { "button-vote" } else { "button-suggest" };
    Press::Suggest { table: id }.button(say!(language, key), ButtonStyle::Primary)
}

fn greeting(ctx: &CommandContext, table: &Table) -> String {
    let (language, names) = (ctx.language, show::names(ctx.language, table));
    match table.seat_of(ctx.actor().id()) {
        Some(_) => say!(language, "panel-player"),
        None if table.village_seat().is_some() => say!(language, "panel-villager"),
        None => say!(language, "panel-watching", first = names.first, second = names.second),
    }
}
