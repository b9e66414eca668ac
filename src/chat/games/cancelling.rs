//! `/cancel`, and the buttons for clearing an idle table.

use crate::app::games::cancelling::Cancelled;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::show;
use crate::ids::TableId;
use crate::platform::{Answer, ButtonStyle, Message};
use crate::table::Table;
use crate::words::{Language, say};

pub async fn cancel(ctx: &CommandContext, (): ()) -> Result<Answer> {
    Ok(match ctx.api.cancel().await? {
        Cancelled::Challenge(language) => announce(ctx, language, "challenge-withdrawn"),
        Cancelled::Game(language) => announce(ctx, language, "cancel-done"),
        Cancelled::PlayersAsked => players_asked(ctx),
        Cancelled::NeedsConfirming(table) => Answer::Private(question(ctx.language, &table)),
    })
}

fn question(language: Language, table: &Table) -> Message {
    Message::new(say!(language, "cancel-confirm", title = show::title(language, table)))
        .with_buttons([
            Press::CallOff { table: table.id }
                .button(say!(language, "button-call-off"), ButtonStyle::Success),
            Press::Dismiss {}.button(say!(language, "button-never-mind"), ButtonStyle::Plain),
        ])
}

pub async fn call_off(ctx: &CommandContext, table: TableId) -> Result<Answer> {
    let language = ctx.api.call_off(table).await?;
    ctx.dismiss().await;
    Ok(announce(ctx, language, "cancel-done"))
}

fn announce(ctx: &CommandContext, language: Language, key: &str) -> Answer {
    let name = show::escaped_name(&ctx.actor().person.name);
    Answer::Public(Message::new(say!(language, key, name = name)))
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
