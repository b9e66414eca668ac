//! The button that proves a dealt game's cards were fixed from the start.

use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::ids::TableId;
use crate::platform::{Answer, Message};
use crate::record;
use crate::rich_text::lines;
use crate::words::say;

/// The hash, and once the game is over the deal and the salt that it was made from.
pub async fn show(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    let (language, table) = (ctx.language, ctx.api.game_by_number(Some(id)).await?);
    let (salt, deal) = (table.salt.as_deref().ok_or(Error::Unknown)?, table.state.start());
    let then = if table.is_running() {
        say!(language, "deal-keep")
    } else {
        say!(language, "deal-shown", deal = deal.to_string(), salt = salt)
    };
    let hash = say!(language, "deal-hash", hash = record::deal_hash(salt, deal));
    Ok(Answer::Private(Message::new(lines([hash, then]))))
}
