//! `/resign`, `/draw` and `/undo`, and the buttons that answer them.

use super::offer_messages;
use crate::app::games::GameRefusal;
use crate::app::games::offers::{Decided, Decision};
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::show::escaped_name;
use crate::crowd::Motion;
use crate::ids::{PersonId, Revision, TableId};
use crate::platform::{Answer, InteractionKind, Message};
use crate::table::Offer;
use crate::words::say;

/// Only asks for confirmation. The button resigns.
pub async fn resign(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let table = ctx.api.table_to_resign().await?;
    Ok(Answer::Private(offer_messages::private_resign_question(
        ctx.language,
        &ctx.actor().person,
        &table,
    )))
}

/// "Yes" under a question that everyone sees.
pub async fn resign_as(ctx: &CommandContext, table: TableId, asker: PersonId) -> Result<Answer> {
    require_asker(ctx, asker)?;
    decide(ctx, Some(table), None, Motion::Resign).await
}

/// "No" under a question that everyone sees.
pub async fn play_on(ctx: &CommandContext, table: TableId, asker: PersonId) -> Result<Answer> {
    require_asker(ctx, asker)?;
    let language = ctx.api.running_header(table).await?.language;
    let name = escaped_name(&ctx.actor().person.name);
    Ok(Answer::Update(Message::new(say!(language, "typed-plays-on", name = name))))
}

fn require_asker(ctx: &CommandContext, asker: PersonId) -> Result<()> {
    if ctx.actor().id() == asker { Ok(()) } else { Err(GameRefusal::NotYourQuestion.into()) }
}

pub async fn draw(ctx: &CommandContext, (): ()) -> Result<Answer> {
    decide(ctx, None, None, Motion::Ask(Offer::Draw)).await
}

pub async fn undo(ctx: &CommandContext, (): ()) -> Result<Answer> {
    decide(ctx, None, None, Motion::Ask(Offer::Takeback)).await
}

pub async fn undo_anyway(
    ctx: &CommandContext,
    table: TableId,
    revision: Revision,
) -> Result<Answer> {
    let answer = decide(ctx, Some(table), Some(revision), Motion::Ask(Offer::Takeback)).await?;
    ctx.dismiss().await;
    Ok(answer)
}

pub async fn decide(
    ctx: &CommandContext,
    table: Option<TableId>,
    revision: Option<Revision>,
    motion: Motion,
) -> Result<Answer> {
    Ok(answer(ctx, ctx.api.decide(table, revision, motion).await?))
}

/// The button under a villager's motion.
pub async fn second(
    ctx: &CommandContext,
    table: TableId,
    revision: Revision,
    motion: Motion,
) -> Result<Answer> {
    Ok(answer(ctx, ctx.api.second(table, revision, motion).await?))
}

pub async fn decline(
    ctx: &CommandContext,
    table: TableId,
    revision: Revision,
    offer: Offer,
) -> Result<Answer> {
    Ok(Answer::Update(message(ctx, &ctx.api.decline_offer(table, revision, offer).await?)))
}

fn answer(ctx: &CommandContext, decision: Decision) -> Answer {
    let message = message(ctx, &decision);
    let InteractionKind::Press { private, .. } = ctx.kind else { return Answer::Public(message) };
    match decision.decided {
        Decided::Resigned => Answer::Update(message),
        // The offer's own message stays until the village has made up its mind.
        Decided::Backed { motion: Motion::Agree(_), .. } => Answer::Public(message),
        _ if private => Answer::Public(message),
        _ => Answer::Update(message),
    }
}

fn message(ctx: &CommandContext, decision: &Decision) -> Message {
    let reader = if ctx.is_private_press() { ctx.language } else { decision.table.language };
    offer_messages::decision(reader, &ctx.actor().person, decision)
}
