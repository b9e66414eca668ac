//! `/resign`, `/draw` and `/undo`, and the buttons that answer them.

use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::show;
use crate::host::{Decided, Decision};
use crate::ids::{Revision, TableId};
use crate::platform::{Answer, ButtonStyle, InteractionKind, Message};
use crate::rich_text::mention;
use crate::table::{Offer, Reply};
use crate::village::Motion;
use crate::words::say;

/// Only asks for confirmation. The button resigns.
pub async fn resign(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let (table, language) = (ctx.api.table_to_resign().await?, ctx.language);
    let is_player = table.seat_of(ctx.actor().id()).is_some();
    let key = if is_player { "resign-confirm" } else { "resign-confirm-village" };
    Ok(Answer::Private(
        Message::new(say!(language, key)).with_buttons([
            Press::Resign { table: table.id }
                .button(say!(language, "button-resign"), ButtonStyle::Success),
            Press::Dismiss {}.button(say!(language, "button-play-on"), ButtonStyle::Plain),
        ]),
    ))
}

pub async fn draw(ctx: &CommandContext, (): ()) -> Result<Answer> {
    decide(ctx, None, None, Motion::Ask(Offer::Draw)).await
}

pub async fn undo(ctx: &CommandContext, (): ()) -> Result<Answer> {
    decide(ctx, None, None, Motion::Ask(Offer::Takeback)).await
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

/// As the catalogue's keys and selectors name it.
fn offer_key(offer: Offer) -> &'static str {
    match offer {
        Offer::Draw => "draw",
        Offer::Takeback => "takeback",
    }
}

fn message(ctx: &CommandContext, Decision { table, decided }: &Decision) -> Message {
    let (language, id, revision) = (table.language, table.id, table.revision);
    let names = show::names(language, table);
    let agree = |press: Press| press.button(say!(language, "button-agree"), ButtonStyle::Success);
    match *decided {
        Decided::Resigned => Message::new(say!(ctx.language, "resign-done")),
        Decided::Offered { seat, offer, other_wants_pings } => {
            let other = table.seats[!seat].person_id();
            let who = other.map_or(names[!seat].clone(), mention);
            let key = format!("offer-{}", offer_key(offer));
            let refuse = Press::DeclineOffer { table: id, revision, offer }
                .button(say!(language, "button-decline"), ButtonStyle::Plain);
            let agree = agree(Press::Agree { table: id, revision, offer });
            Message::new(say!(language, &key, name = &names[seat], other = who))
                .pinging(other.filter(|_| other_wants_pings))
                .with_buttons([agree].into_iter().chain(other.map(|_| refuse)))
        }
        Decided::Answered { seat, offer, reply } => {
            let reply = if reply == Reply::Agree { "agreed" } else { "declined" };
            let key = format!("offer-{}-{reply}", offer_key(offer));
            Message::new(say!(language, &key, name = &names[seat], other = &names[!seat]))
        }
        Decided::Backed { motion, by, needed } => {
            let what = match motion {
                Motion::Resign => "resign",
                Motion::Ask(offer) | Motion::Agree(offer) => offer_key(offer),
            };
            let name = show::escaped_name(&ctx.actor().person.name);
            let text =
                say!(language, "motion-backed", name = name, what = what, by = by, needed = needed);
            Message::new(text).with_buttons([agree(Press::SupportMotion {
                table: id,
                revision,
                motion,
            })])
        }
    }
}
