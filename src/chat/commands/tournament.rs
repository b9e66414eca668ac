//! `/tournament`, and its buttons.

use super::arguments::{HouseRulesText, arguments};
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::show::{escaped_name, terms, tournament};
use crate::club::tournament::{Format, Stage};
use crate::host::NewTournament;
use crate::ids::TournamentId;
use crate::platform::{Answer, Message};
use crate::rich_text::channel_link;
use crate::rules::Game;
use crate::table::TimeControl;
use crate::words::say;

arguments!(CreateArgs {
    "format" => format: Option<Format>,
    "game" => game: Option<Game>,
    "clock" => clock: Option<TimeControl>,
    "rules" => rules: Option<HouseRulesText>,
    "rated" => rated: Option<bool>,
});

pub async fn create(ctx: &CommandContext, args: CreateArgs) -> Result<Answer> {
    let new = NewTournament {
        format: args.format.unwrap_or(Format::RoundRobin),
        variant: args.rules.unwrap_or_default().variant(ctx.game_or_default(args.game).await?)?,
        control: args.clock,
        rated: args.rated.unwrap_or(false),
    };
    ctx.api.create_tournament(new).await?;
    Ok(Answer::Private(Message::new(say!(ctx.language, "tournament-created"))))
}

pub async fn join_here(ctx: &CommandContext, (): ()) -> Result<Answer> {
    join(ctx, None).await
}

pub async fn join(ctx: &CommandContext, id: Option<TournamentId>) -> Result<Answer> {
    ctx.api.join_tournament(id).await?;
    Ok(Answer::Private(Message::new(say!(ctx.language, "tournament-joined"))))
}

pub async fn leave_here(ctx: &CommandContext, (): ()) -> Result<Answer> {
    leave(ctx, None).await
}

pub async fn leave(ctx: &CommandContext, id: Option<TournamentId>) -> Result<Answer> {
    let stage = ctx.api.leave_tournament(id).await?;
    let key = if stage == Stage::Joining { "tournament-left" } else { "tournament-withdrawn" };
    Ok(Answer::Private(Message::new(say!(ctx.language, key))))
}

pub async fn start_here(ctx: &CommandContext, (): ()) -> Result<Answer> {
    start(ctx, None).await
}

pub async fn start(ctx: &CommandContext, id: Option<TournamentId>) -> Result<Answer> {
    ctx.api.start_tournament(id).await?;
    Ok(Answer::Private(Message::new(say!(ctx.language, "tournament-begun"))))
}

pub async fn show(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let channel = channel_link(ctx.api.repost_tournament().await?);
    Ok(Answer::Private(Message::new(say!(ctx.language, "tournament-shown", channel = channel))))
}

pub async fn cancel(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let language = ctx.api.cancel_tournament().await?;
    let name = escaped_name(&ctx.actor().person.name);
    Ok(Answer::Public(Message::new(say!(language, "tournament-called-off", name = name))))
}

pub async fn ready(ctx: &CommandContext, id: TournamentId, pairing: usize) -> Result<Answer> {
    let ready = ctx.api.ready(id, pairing).await?;
    let summons =
        tournament::summons(&ready.tournament, pairing, ready.ready_by, ready.table.as_ref());
    let update = Answer::Update(Message { pings: Vec::new(), ..summons });
    let lacking = ctx.actor().bot_lacks_for_boards();
    if lacking.is_empty() {
        return Ok(update);
    }
    // They are ready all the same, or they would forfeit for the bot's lack.
    let _ = ctx.answer(update).await;
    let language = ready.tournament.terms.language;
    let missing = terms::permissions(language, &lacking);
    Ok(Answer::Public(Message::new(say!(language, "tournament-cannot-show", missing = missing))))
}
