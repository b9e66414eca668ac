//! `/cancel`, and the buttons for clearing an idle table.

use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::show;
use crate::host::Cancelled;
use crate::ids::TableId;
use crate::platform::{Answer, Message};
use crate::words::say;

pub async fn cancel(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let name = show::escaped_name(&ctx.actor().person.name);
    let text = match ctx.api.cancel().await? {
        Cancelled::Challenge(language) => say!(language, "challenge-withdrawn", name = name),
        Cancelled::Game(language) => say!(language, "cancel-done", name = name),
        Cancelled::PlayersAsked => return Ok(players_asked(ctx)),
    };
    Ok(Answer::Public(Message::new(text)))
}

pub async fn ask_for_table(ctx: &CommandContext, table: TableId) -> Result<Answer> {
    ctx.api.ask_for_table(table).await?;
    Ok(players_asked(ctx))
}

pub async fn keep_table(ctx: &CommandContext, table: TableId) -> Result<Answer> {
    let language = ctx.api.keep_table(table).await?;
    let name = show::escaped_name(&ctx.actor().person.name);
    Ok(Answer::Update(Message::new(say!(language, "clear-kept", name = name))))
}

fn players_asked(ctx: &CommandContext) -> Answer {
    Answer::Private(Message::new(say!(ctx.language, "clear-asking")))
}
